// What ECDSA and BIP-340 share: secret keys, and the points that they give.

import { checkBoolean, checkLength, randomBytes } from '../arguments.js';
import { failure } from '../errors.js';
import { SECRET } from '../io.js';
import { COMPRESSED, type Form, instance, type Module, UNCOMPRESSED } from './module.js';

export const SECRET_KEY_LENGTH = 32;
export const SEED_LENGTH = 48;

export function formOf(compressed: boolean): Form {
  checkBoolean(compressed, 'compressed');
  return compressed ? COMPRESSED : UNCOMPRESSED;
}

export function invalidSecretKey(): Error {
  return failure('INVALID_SCALAR', 'secretKey must be a big-endian integer from 1 to n - 1');
}

/** The output of an export that fails only on a secret key out of range. */
export function takeForSecretKey(io: Module, length: number): Uint8Array<ArrayBuffer> {
  if (length === 0) throw invalidSecretKey();
  return io.take(length);
}

export function derivePublicKey(secretKey: Uint8Array, form: Form): Uint8Array<ArrayBuffer> {
  checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
  const io = instance();
  io.put(SECRET, secretKey);
  return takeForSecretKey(io, io.exports.public_key(form));
}

/** A secret key: `seed` modulo n - 1, plus 1. The seed is 48 bytes, by default from the system's generator. */
export function randomSecretKey(seed?: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = seed === undefined ? randomBytes(SEED_LENGTH) : seed;
  checkLength(bytes, 'seed', SEED_LENGTH);
  const io = instance();
  io.put(SECRET, bytes);
  if (seed === undefined) bytes.fill(0);
  return io.take(io.exports.secret_key_from_seed());
}
