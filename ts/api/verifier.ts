// A public key that is prepared for verifying many signatures, on any scheme.

import type { PreparedKey } from '../operations/verification.js';
import { checkBytes, checkMessage } from '../runtime/arguments.js';

/** A public key that is prepared for verifying many signatures. It holds nothing that needs freeing. */
export interface Verifier<Options = Record<string, never>> {
  /** Gives the same verdict as `verify(signature, message, publicKey, options)`. */
  verify(signature: Uint8Array, message: Uint8Array, options?: Options): boolean;
}

/** Preparing a key takes about as long as this many verifications, so a key that is used less is never prepared. */
const USES_BEFORE_PREPARING = 16;

/** No curve has a longer public key, so longer input need not be copied. */
const MAX_KEY_LENGTH = 65;

/** Verifies a signature under some form of key. The arguments are checked, and only ECDSA has flags. */
type Verify<Key> = (message: Uint8Array, signature: Uint8Array, key: Key, flags: number) => boolean;

interface Verification {
  verify: Verify<Uint8Array>;
  verifyPrepared: Verify<PreparedKey>;
  /** Converts a public key to the encoding that `prepare_key` reads, if that is another. */
  pointOf?(publicKey: Uint8Array): Uint8Array;
}

/** Copies a public key, and returns a function that verifies checked arguments under it. */
export function verifyingUnder(
  given: Uint8Array,
  { verify, verifyPrepared, pointOf }: Verification,
): (message: Uint8Array, signature: Uint8Array, flags: number) => boolean {
  const publicKey =
    checkBytes(given, 'publicKey') <= MAX_KEY_LENGTH ? new Uint8Array(given) : new Uint8Array();
  const key = { point: pointOf?.(publicKey) ?? publicKey };
  let uses = 0;
  // A refusal is confirmed without the table. Otherwise a table from a faulty engine would refuse for good.
  return (message, signature, flags) =>
    (++uses > USES_BEFORE_PREPARING && verifyPrepared(message, signature, key, flags)) ||
    verify(message, signature, publicKey, flags);
}

/** Makes the `Verifier` of a scheme whose `verify` has no options. */
export function createVerifier(publicKey: Uint8Array, verification: Verification): Verifier {
  const isValid = verifyingUnder(publicKey, verification);
  return {
    verify(signature, message) {
      checkBytes(signature, 'signature');
      checkMessage(message);
      return isValid(message, signature, 0);
    },
  };
}
