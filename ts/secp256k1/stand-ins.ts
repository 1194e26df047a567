// How an application asks the stand-ins, which lie deep among its dependencies, what they are running.

import type { FourfoldError } from '../runtime/errors.js';

export interface StandInStatus {
  /** `'@noble/curves@1'`, `'@noble/curves@2'` or `'secp256k1'`. */
  replaces: string;
  running: 'fourfold' | 'original';
  /** Why the original is running. */
  cause?: FourfoldError;
}

/** A global, since each stand-in is a package of its own and may be loaded by both `import` and `require`. */
const REGISTRY = Symbol.for('fourfold.standIns');
const host = globalThis as { [REGISTRY]?: (() => StandInStatus)[] };

export function registerStandIn(status: () => StandInStatus): void {
  // A hardened realm has a frozen global object. There the stand-in works, unlisted.
  Reflect.set(host, REGISTRY, [...(host[REGISTRY] ?? []), status]);
}

/** The stand-ins that have been loaded so far. One that is missing was not imported, or its override did not take. */
export function standIns(): StandInStatus[] {
  // An installer may make many copies of one stand-in.
  const copies = (host[REGISTRY] ?? []).map((status) => status());
  return [...new Map(copies.map((copy) => [copy.replaces + copy.running, copy])).values()];
}
