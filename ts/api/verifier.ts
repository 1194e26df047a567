// A public key made ready for many signatures, on any scheme.

import { checkBytes, checkMessage, lengthOf } from '../runtime/arguments.js';
import { type Io, POINT, SLOT_LENGTH } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';

/** A public key made ready for many signatures. It holds nothing that needs freeing. */
export interface Verifier<Options = Record<string, never>> {
  /** The same verdict as `verify(signature, message, publicKey, options)`. */
  verify(signature: Uint8Array, message: Uint8Array, options?: Options): boolean;
}

/** Preparing a key takes about as long as so many verifications. A key that is used less is never prepared. */
const USES_BEFORE_PREPARING = 16;

/** A key's bytes, and what the instance with this id prepared from them. */
interface Key {
  point: Uint8Array;
  prepared?: Uint8Array;
  preparedOn?: symbol;
}

/** Gives a verdict on checked arguments. Only ECDSA has flags. */
type Check = (message: Uint8Array, signature: Uint8Array, flags: number) => boolean;

interface Verification<Exports> {
  /** The ordinary way. */
  isValid(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array, flags: number): boolean;
  /** The key as `prepare` reads it, where that differs. */
  pointOf?(publicKey: Uint8Array): Uint8Array;
  prepare(exports: Exports): number;
  /** Verifies under the key in the workspace. */
  run(io: Io<Exports>, message: Uint8Array, signature: Uint8Array, flags: number): number;
  /** The known-answer test of `isValid`. */
  example(
    seed: number,
    io: Io<Exports>,
    message: Uint8Array,
  ): [signature: Uint8Array, publicKey: Uint8Array, flags?: number];
}

/** The function that makes a key's `Check`. The prepared key is held here, not in linear memory, so that it is collected. */
export function createChecks<Exports>(
  wasm: GuardedModule<Exports>,
  name: string,
  { isValid, pointOf = (publicKey) => publicKey, prepare, run, example }: Verification<Exports>,
): (publicKey: Uint8Array) => Check {
  const isValidIfPrepared = wasm.guardHashing(name, {
    run(io, message, signature: Uint8Array, key: Key, flags: number) {
      if (key.prepared === undefined || key.preparedOn !== io.id) {
        io.put(POINT, key.point);
        key.prepared = io.takePrepared(prepare(io.exports));
        key.preparedOn = io.id;
      }
      io.putPrepared(key.prepared);
      return key.prepared.length > 0 && run(io, message, signature, flags) === 1;
    },
    example(seed, io, message) {
      const [signature, publicKey, flags = 0] = example(seed, io, message);
      return [signature, { point: pointOf(publicKey) }, flags];
    },
  });
  return (given) => {
    checkBytes(given, 'publicKey');
    const publicKey = lengthOf(given) <= SLOT_LENGTH ? new Uint8Array(given) : new Uint8Array();
    const key = { point: pointOf(publicKey) };
    let uses = 0;
    // A refusal is confirmed the ordinary way, or a key that a faulty engine prepared would go on refusing.
    return (message, signature, flags) =>
      (++uses > USES_BEFORE_PREPARING && isValidIfPrepared(message, signature, key, flags)) ||
      isValid(message, signature, publicKey, flags);
  };
}

/** The `verifier` of a scheme whose `verify` has no options. */
export function verifierOf(checkOf: (publicKey: Uint8Array) => Check): (publicKey: Uint8Array) => Verifier {
  return function verifier(publicKey) {
    const check = checkOf(publicKey);
    return {
      verify(signature, message) {
        checkBytes(signature, 'signature');
        checkMessage(message);
        return check(message, signature, 0);
      },
    };
  };
}
