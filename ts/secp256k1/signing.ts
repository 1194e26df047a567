// ECDSA signing on checked arguments, for both `fourfold/secp256k1` and `fourfold/tiny-secp256k1`.

import { PREHASH } from '../operations/secp256k1.js';
import type { Bytes } from '../runtime/io.js';
import { calls } from './module.js';

const NO_BYTES = new Uint8Array();

/** Signs a message, or without `PREHASH` a digest. Returns undefined if the secret key is out of range. */
export function signEcdsa(
  message: Uint8Array,
  secretKey: Uint8Array,
  flags: number,
  entropy?: Uint8Array,
): Bytes | undefined {
  if (flags & PREHASH && entropy === undefined) return calls.ecdsa_sign(message, secretKey, flags, NO_BYTES);
  // Entropy can have any length, so it takes the message's slot, and the message is hashed first.
  const digest = flags & PREHASH ? calls.sha256(message) : message;
  return calls.ecdsa_sign(entropy ?? NO_BYTES, secretKey, flags & ~PREHASH, digest);
}
