// JSON Web Keys: RFC 7518, section 6.2, with the curve name of RFC 8812.

import { pointCompress } from '../entries/tiny-secp256k1.js';
import { wrongType } from '../runtime/arguments.js';
import { fromBase64, toBase64Url } from './base64.js';
import { completed, encryptedKey, invalidKey, type Key, otherCurve, toWord } from './key.js';

export type Jwk = { kty: 'EC'; crv: 'secp256k1'; x: string; y: string; d?: string };

/** Other members are ignored. */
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

/** A name that is short enough to be no secret. */
const isName = (value: unknown): value is string => typeof value === 'string' && /^[\w-]{1,20}$/.test(value);

function readInteger(text: unknown, name: string): Uint8Array {
  if (typeof text !== 'string') throw wrongType(`the JWK's ${name}`, 'a string', text);
  if (text.length > 64) throw invalidKey(`the JWK's ${name} must be 32 bytes in base64url, and is longer`);
  const integer = fromBase64(text, `the JWK's ${name}`);
  try {
    return toWord(integer, `the JWK's ${name}`);
  } finally {
    integer.fill(0);
  }
}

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
  const point = hasPoint ? Uint8Array.of(4, ...readInteger(x, 'x'), ...readInteger(y, 'y')) : undefined;
  const secretKey = d === undefined ? d : readInteger(d, 'd');
  try {
    return completed(secretKey, point);
  } finally {
    secretKey?.fill(0);
  }
}

export function writeJwk({ publicKey, secretKey }: Key): Jwk {
  const point = pointCompress(publicKey, false);
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map(toBase64Url);
  return { kty: 'EC', crv: 'secp256k1', x, y, ...(secretKey && { d: toBase64Url(secretKey) }) };
}
