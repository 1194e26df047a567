// `fourfold/key-formats`: secp256k1 keys as OpenSSL, key services and JOSE write them.

import { readDer, writeDer } from '../key-formats/der.js';
import { type Jwk, type JwkInput, readJwk, writeJwk } from '../key-formats/jwk.js';
import { completed, type Key, type KeyParts } from '../key-formats/key.js';
import { readPem, writePem } from '../key-formats/pem.js';
import { checkBytes, isBytes, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';

export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export { backend, init } from '../secp256k1/module.js';
export type { Jwk, JwkInput, Key, KeyParts };

/** Room for a key after a chain of certificates with their text dumps. */
const MAX_INPUT_LENGTH = 65536;

function checkSize(length: number, unit: string): void {
  if (length > MAX_INPUT_LENGTH)
    throw failure('TOO_LARGE', `input must be at most ${MAX_INPUT_LENGTH} ${unit}`);
}

/**
 * Reads PEM text, DER bytes or a JWK. PEM and DER may hold SPKI, PKCS#8 or SEC 1.
 *
 * @example
 * const { publicKey, secretKey } = importKey(readFileSync('key.pem', 'utf8'));
 */
export function importKey(input: string | Uint8Array | JwkInput): Key {
  if (typeof input === 'string') {
    checkSize(input.length, 'characters');
    return readPem(input);
  }
  if (isBytes(input)) {
    checkSize(checkBytes(input, 'input'), 'bytes');
    return readDer(new Uint8Array(input));
  }
  if (Object.prototype.toString.call(input) === '[object Object]') return readJwk(input);
  throw wrongType('input', 'PEM text, DER in a Uint8Array, or a JWK', input);
}

/** Writes a secret key as PKCS#8, and a key that has no secret as SPKI. The point is written uncompressed. */
export function exportKey(key: KeyParts, format: 'pem'): string;
export function exportKey(key: KeyParts, format: 'der'): Uint8Array<ArrayBuffer>;
export function exportKey(key: KeyParts, format: 'jwk'): Jwk;
export function exportKey(
  key: KeyParts,
  format: 'pem' | 'der' | 'jwk',
): string | Uint8Array<ArrayBuffer> | Jwk;
export function exportKey(key: KeyParts, format: string): unknown {
  if (typeof key !== 'object' || key === null || isBytes(key)) {
    throw wrongType('key', 'an object { publicKey, secretKey? }', key);
  }
  const write = new Map<string, (key: Key) => unknown>([
    ['pem', writePem],
    ['der', writeDer],
    ['jwk', writeJwk],
  ]).get(format);
  if (!write) throw failure('INVALID_OPTION', "format must be 'pem', 'der' or 'jwk'");
  const whole = completed(key.secretKey, key.publicKey);
  try {
    return write(whole);
  } finally {
    whole.secretKey?.fill(0);
  }
}
