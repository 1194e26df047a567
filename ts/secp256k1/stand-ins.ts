// Lets an application ask which of its libraries run on fourfold.

import type { FourfoldError } from '../runtime/errors.js';

/** One installed copy of a library that `fourfold/register` or `fourfold/plugin` has recognised. */
export interface StandInStatus {
  /** The package's name, with the major version for noble's: `'@noble/curves@1'`, `'secp256k1'` and so on. */
  replaces: string;
  /** The exact version of this copy. */
  version: string;
  /** The copy's folder, relative to the outermost `node_modules`. */
  path: string;
  running: 'fourfold' | 'original';
  /** Why the original is running. */
  reason?: string;
  /** fourfold's error, if the reason is that WebAssembly is unavailable or faulty. */
  cause?: FourfoldError;
}

/** The list is a global, because the libraries and the application may load different builds of fourfold. */
const REGISTRY = Symbol.for('fourfold.standIns');
const host = globalThis as { [REGISTRY]?: (() => StandInStatus)[] };

/** Adds a copy to `standIns()`. In a hardened realm the global object is frozen, and the copy stays unlisted. */
export function registerStandIn(status: () => StandInStatus): void {
  Reflect.set(host, REGISTRY, [...(host[REGISTRY] ?? []), status]);
}

/**
 * Lists each copy of a supported library that has been loaded so far, and says whether it runs on fourfold.
 * The list is empty without `fourfold/register` or `fourfold/plugin`.
 */
export function standIns(): StandInStatus[] {
  // A copy that is loaded by both `import` and `require` registers twice.
  const copies = (host[REGISTRY] ?? []).map((status) => status());
  return [...new Map(copies.map((copy) => [copy.path + copy.version + copy.running, copy])).values()];
}
