// JSON Web Keys: RFC 7518, section 6.2, with the curve name of RFC 8812.

import { pointCompress } from '../entries/tiny-secp256k1.js';
import { wrongType } from '../runtime/arguments.js';
import { fromBase64, toBase64Url } from './base64.js';
import {
  completed,
  encryptedKey,
  fromSecretInteger,
  invalidKey,
  type Key,
  otherCurve,
  toWord,
} from './key.js';

/** A JSON Web Key, as `exportKey` writes it. Only a secret key has `d`. */
export type Jwk = { kty: 'EC'; crv: 'secp256k1'; x: string; y: string; d?: string };

/** The members of a JWK that `importKey` reads. It ignores any others. */
export interface JwkInput {
  kty?: string;
  crv?: string;
  x?: string;
  y?: string;
  d?: string;
}

/** Azure Key Vault has names of its own. */
const KEY_TYPES: unknown[] = ['EC', 'EC-HSM'];
const CURVE_NAMES: unknown[] = ['secp256k1', 'P-256K', 'SECP256K1'];
const OURS_IN_ANY_CASE = new RegExp(`^(${[...KEY_TYPES, ...CURVE_NAMES].join('|')})$`, 'i');

/** Whether a value is short enough to be a name and not a secret, so that an error may quote it. */
const isName = (value: unknown): value is string => typeof value === 'string' && /^[\w-]{1,20}$/.test(value);

function readInteger(text: unknown, name: string): Uint8Array {
  if (typeof text !== 'string') throw wrongType(name, 'a string', text);
  if (text.length > 64) throw invalidKey(`${name} must be 32 bytes in base64url, and is longer`);
  return fromBase64(text, name);
}

/** A coordinate may be short, since one that lost its end puts the point off the curve. */
const readCoordinate = (text: unknown, name: string) => toWord(readInteger(text, name), name);

export function readJwk(jwk: JwkInput): Key {
  const { kty, crv, x, y, d } = jwk;
  if ('ciphertext' in jwk) throw encryptedKey();
  if (!KEY_TYPES.includes(kty) || !CURVE_NAMES.includes(crv)) {
    const found = [crv, kty].find((name) => isName(name) && !OURS_IN_ANY_CASE.test(name));
    if (found) throw otherCurve(found);
    const hint = 'keys' in jwk ? ': this is a set, so pass one of its keys' : '';
    throw invalidKey(`a JWK must have kty 'EC' and crv 'secp256k1', spelt exactly so${hint}`);
  }
  const hasPoint = x !== undefined || y !== undefined || d === undefined;
  const point = hasPoint
    ? Uint8Array.of(4, ...readCoordinate(x, "the JWK's x"), ...readCoordinate(y, "the JWK's y"))
    : undefined;
  if (d === undefined) return completed(undefined, point);
  const secret = readInteger(d, "the JWK's d");
  try {
    return fromSecretInteger(secret, "the JWK's d", point);
  } finally {
    secret.fill(0);
  }
}

export function writeJwk({ publicKey, secretKey }: Key): Jwk {
  const point = pointCompress(publicKey, false);
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map(toBase64Url);
  return { kty: 'EC', crv: 'secp256k1', x, y, ...(secretKey && { d: toBase64Url(secretKey) }) };
}
