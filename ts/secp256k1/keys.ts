// What ECDSA and BIP-340 share: secret keys, and the points that they give.

import { COMPRESSED, type Form, UNCOMPRESSED } from '../operations/secp256k1.js';
import { checkBoolean, checkLength } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { calls } from './module.js';

export const SECRET_KEY_LENGTH = 32;
export const SEED_LENGTH = 48;

export function formOf(compressed: boolean): Form {
  checkBoolean(compressed, 'compressed');
  return compressed ? COMPRESSED : UNCOMPRESSED;
}

export function invalidSecretKey(): Error {
  return failure('INVALID_SCALAR', 'secretKey must be a big-endian integer from 1 to n - 1');
}

/** Returns the result of a call that can refuse only a secret key out of range, or throws if it did refuse. */
export function ofValidKey<Result>(result: Result | undefined): Result {
  if (result === undefined) throw invalidSecretKey();
  return result;
}

export function derivePublicKey(secretKey: Uint8Array, form: Form): Uint8Array<ArrayBuffer> {
  checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
  return ofValidKey(calls.public_key(secretKey, form));
}

/** A secret key: `seed` modulo n - 1, plus 1. The seed is 48 bytes, by default from the system's generator. */
export function randomSecretKey(seed?: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = seed === undefined ? randomBytes(SEED_LENGTH) : seed;
  checkLength(bytes, 'seed', SEED_LENGTH);
  const secretKey = calls.secret_key_from_seed(bytes);
  if (seed === undefined) bytes.fill(0);
  return secretKey;
}
