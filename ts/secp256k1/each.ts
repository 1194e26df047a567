// ECDSA and ECDH on lists, whose items are already checked. A short list is faster by a loop.

import { type Form, MIN_BATCH_AFFINE_ITEMS } from '../operations/secp256k1.js';
import type { BatchItem } from '../runtime/arguments.js';
import type { Bytes } from '../runtime/io.js';
import { calls } from './module.js';

/** A signature that has a recovery id, with its message. */
export type RecoverItem = Pick<BatchItem, 'signature' | 'message'>;

export function verifyEach(items: BatchItem[], flags: number): boolean[] {
  if (items.length >= MIN_BATCH_AFFINE_ITEMS) return calls.ecdsa_verify_each(items, flags);
  return items.map(({ signature, message, publicKey }) =>
    calls.ecdsa_verify(message, signature, publicKey, flags),
  );
}

/** Recovers the key of each signature, which is in the `recovered` format, or gives null for it. */
export function recoverEach(items: RecoverItem[], flags: number, form: Form): (Bytes | null)[] {
  if (items.length >= MIN_BATCH_AFFINE_ITEMS)
    return calls.ecdsa_recover_each(items, flags, form) as (Bytes | null)[];
  return items.map(({ signature, message }) => calls.ecdsa_recover(message, signature, flags, form) ?? null);
}

/** The shared point with each public key, or null for an invalid one. Returns undefined if the secret key is out of range. */
export function agreeEach(
  publicKeys: Uint8Array[],
  secretKey: Uint8Array,
  form: Form,
): (Bytes | null)[] | undefined {
  if (publicKeys.length >= MIN_BATCH_AFFINE_ITEMS)
    return calls.shared_secret_each(publicKeys, secretKey, form);
  if (!calls.is_secret_key(secretKey)) return undefined;
  return publicKeys.map((publicKey) => calls.public_key_multiply(publicKey, secretKey, form) ?? null);
}
