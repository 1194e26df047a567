// The key that every format holds, and the checks on it.

import { isPoint, pointCompress } from '../entries/tiny-secp256k1.js';
import { COMPRESSED } from '../operations/secp256k1.js';
import { checkBytes } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { derivePublicKey } from '../secp256k1/keys.js';
import { calls } from '../secp256k1/module.js';

/** A key of secp256k1, as `importKey` gives it. */
export interface Key {
  /** The compressed public key, in 33 bytes. */
  publicKey: Uint8Array<ArrayBuffer>;
  /** The secret key, in 32 bytes, if the input has one. */
  secretKey?: Uint8Array<ArrayBuffer>;
}

/** A public key, a secret key, or both. The public key may be compressed or not. */
export interface KeyParts {
  publicKey?: Uint8Array;
  secretKey?: Uint8Array;
}

export const invalidKey = (message: string): Error => failure('INVALID_KEY', message);

export const encryptedKey = (): Error =>
  invalidKey('the key is encrypted: decrypt it first, as with `openssl pkey -in key.pem`');

export const otherCurve = (found: string): Error =>
  failure('INVALID_CURVE', `the key must be for secp256k1, not ${found}`);

export const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

function compressed(publicKey: Uint8Array): Key['publicKey'] {
  const length = checkBytes(publicKey, 'publicKey');
  if (isPoint(publicKey)) return pointCompress(publicKey, true);
  throw failure('INVALID_POINT', `the public key (${length} bytes) is not a point of secp256k1`);
}

/** Derives the public key of a secret key, and checks that all the given public keys agree. It copies the secret. */
export function completed(secretKey: Uint8Array | undefined, ...publicKeys: (Uint8Array | undefined)[]): Key {
  const stated = publicKeys.filter((key) => key !== undefined).map(compressed);
  const publicKey = secretKey === undefined ? stated[0] : derivePublicKey(secretKey, COMPRESSED);
  if (publicKey === undefined) throw invalidKey('the key has neither a publicKey nor a secretKey');
  if (!stated.every((key) => areEqual(key, publicKey))) {
    throw invalidKey('the key is mismatched: its parts belong to different keys');
  }
  return secretKey === undefined ? { publicKey } : { publicKey, secretKey: new Uint8Array(secretKey) };
}

/** Pads an integer to 32 bytes. Some writers drop its leading zeros, and some put a zero in front for a sign. */
export function toWord(integer: Uint8Array, name: string): Uint8Array {
  const digits = integer.length === 33 && integer[0] === 0 ? integer.subarray(1) : integer;
  if (digits.length > 32) throw invalidKey(`${name} must be 32 bytes, not ${digits.length}`);
  const word = new Uint8Array(32);
  word.set(digits, 32 - digits.length);
  return word;
}

/**
 * Completes a key from the secret integer that a file holds. A short integer may have lost its leading zeros or its
 * end, and only a public key can tell which.
 */
export function fromSecretInteger(
  integer: Uint8Array,
  name: string,
  ...points: (Uint8Array | undefined)[]
): Key {
  const secretKey = toWord(integer, name);
  try {
    if (integer.length < 32 && !points.some((point) => point && isKeyPair(secretKey, point))) {
      throw invalidKey(
        `${name} must be 32 bytes, not ${integer.length}: it seems to be cut short, since no public key confirms it`,
      );
    }
    return completed(secretKey, ...points);
  } finally {
    secretKey.fill(0);
  }
}

const isKeyPair = (secretKey: Uint8Array, point: Uint8Array): boolean =>
  calls.is_secret_key(secretKey) && areEqual(derivePublicKey(secretKey, COMPRESSED), compressed(point));
