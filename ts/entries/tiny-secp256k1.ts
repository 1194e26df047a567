// The interface of tiny-secp256k1 2.2, for bip32, ecpair and bitcoinjs-lib: the same bytes, nulls and errors.
//
// Where several arguments are wrong, the error is the one that tiny-secp256k1 gives: it looks at shapes and
// ranges first, in the order of the parameters, and last at whether a point is on the curve.

import { isBytes, lengthOf } from '../runtime/arguments.js';
import type { ErrorCode } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import {
  addPublicKeys,
  addToPublicKey,
  addToSecretKey,
  convertPublicKey,
  isPublicKey,
  isSecretKey,
  isTweak,
  multiplyPublicKey,
  negateSecretKey,
  publicKeyOf,
} from '../secp256k1/key-calls.js';
import {
  COMPRESSED,
  type Form,
  INFINITY,
  LOW_S,
  RECOVERED,
  UNCOMPRESSED,
  X_ONLY,
} from '../secp256k1/module.js';
import {
  hasSecondX,
  recoverEcdsa,
  signEcdsa,
  signSchnorrWithKey,
  verifyEcdsa,
  verifySchnorrItem,
} from '../secp256k1/signature-calls.js';

export { backend, init } from '../secp256k1/module.js';

export type TweakParity = 1 | 0;
export type RecoveryIdType = 0 | 1 | 2 | 3;

export interface XOnlyPointAddTweakResult {
  parity: TweakParity;
  xOnlyPubkey: Bytes;
}

export interface RecoverableSignature {
  signature: Bytes;
  recoveryId: RecoveryIdType;
}

const CODES = {
  'Expected Private': 'INVALID_SCALAR',
  'Expected Point': 'INVALID_POINT',
  'Expected Tweak': 'INVALID_SCALAR',
  'Expected Hash': 'INVALID_LENGTH',
  'Expected Signature': 'INVALID_SIGNATURE',
  'Expected Extra Data (32 bytes)': 'INVALID_LENGTH',
  'Expected Parity (1 | 0)': 'INVALID_OPTION',
  'Bad Recovery Id': 'INVALID_SIGNATURE',
} satisfies Record<string, ErrorCode>;

function demand(condition: unknown, message: keyof typeof CODES): asserts condition {
  if (!condition) throw Object.assign(new TypeError(message), { code: CODES[message] });
}

function hasLength(value: unknown, length: number): value is Uint8Array {
  return isBytes(value) && lengthOf(value) === length;
}

/** Whether the value is 32 bytes below n. */
function isBelowOrder(value: unknown): boolean {
  return hasLength(value, 32) && isTweak(value);
}

/** The point in a form of SEC 1: a hybrid one (prefix 6 or 7, by the parity of y) becomes uncompressed. */
function readPoint(p: Uint8Array): Uint8Array {
  // 32 bytes pass here and fail with the points that are not on the curve.
  demand(hasLength(p, COMPRESSED) || hasLength(p, UNCOMPRESSED) || hasLength(p, X_ONLY), 'Expected Point');
  const isHybrid = lengthOf(p) === UNCOMPRESSED && p[0] === (6 | (p[64] & 1));
  return isHybrid ? new Uint8Array(p).fill(4, 0, 1) : p;
}

function prefixed(prefix: number, bytes: Uint8Array): Bytes {
  const result = new Uint8Array(1 + lengthOf(bytes));
  result[0] = prefix;
  result.set(bytes, 1);
  return result;
}

/** The compressed point with this x and an even y. */
function readXOnly(x: Uint8Array): Bytes {
  demand(hasLength(x, X_ONLY), 'Expected Point');
  return prefixed(2, x);
}

/** A copy of `r || s`, both below n. */
function readSignature(signature: Uint8Array): Bytes {
  demand(hasLength(signature, 64), 'Expected Signature');
  const copy = new Uint8Array(signature);
  // Only a half that starts like n needs a closer look.
  for (const start of [0, 32]) {
    demand(copy[start] < 0xff || isBelowOrder(copy.slice(start, start + 32)), 'Expected Signature');
  }
  return copy;
}

/** The form that was asked for, else that of the first point argument. */
function formOf(compressed: boolean | undefined, point?: Uint8Array): Form {
  return (compressed === undefined ? !hasLength(point, UNCOMPRESSED) : compressed)
    ? COMPRESSED
    : UNCOMPRESSED;
}

function convert(point: Uint8Array, form: Form): Bytes {
  const result = convertPublicKey(point, form);
  demand(result, 'Expected Point');
  return result;
}

function pointOrNull(result: Bytes | undefined): Bytes | null {
  demand(result, 'Expected Point');
  return result.length === INFINITY ? null : result;
}

function tweakPoint(call: typeof addToPublicKey, p: Uint8Array, tweak: Uint8Array, compressed?: boolean) {
  const point = readPoint(p);
  demand(isBelowOrder(tweak), 'Expected Tweak');
  return pointOrNull(call(point, tweak, formOf(compressed, point)));
}

/** The result of a call that refuses only a key out of range, or false where the key is not 32 bytes. */
function ofPrivate(result: Bytes | false | null | undefined): Bytes {
  demand(result, 'Expected Private');
  return result;
}

/** Nothing needs initializing: this exists because tiny-secp256k1 exports it. */
export function __initializeContext(): void {}

export function isPoint(p: Uint8Array): boolean {
  return (hasLength(p, COMPRESSED) || hasLength(p, UNCOMPRESSED)) && isPublicKey(readPoint(p));
}

export function isPointCompressed(p: Uint8Array): boolean {
  return hasLength(p, COMPRESSED) && isPoint(p);
}

export function isXOnlyPoint(p: Uint8Array): boolean {
  return hasLength(p, X_ONLY) && isPoint(prefixed(2, p));
}

export function isPrivate(d: Uint8Array): boolean {
  if (!hasLength(d, 32)) return false;
  // n starts with fifteen bytes of ones. Nothing branches on a key but this verdict, which one in 2^120 fails.
  let any = 0;
  let all = 0xff;
  for (let index = 0; index < 15; index++) {
    any |= d[index] | d[index + 15];
    all &= d[index];
  }
  return ((any | d[30] | d[31]) !== 0 && all !== 0xff) || isSecretKey(d);
}

/** A + B, or null at infinity. */
export function pointAdd(pA: Uint8Array, pB: Uint8Array, compressed?: boolean): Bytes | null {
  const [first, second] = [readPoint(pA), readPoint(pB)];
  return pointOrNull(addPublicKeys(first, second, formOf(compressed, first)));
}

/** P + [tweak]G, or null at infinity. */
export function pointAddScalar(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Bytes | null {
  return tweakPoint(addToPublicKey, p, tweak, compressed);
}

/** [tweak]P, or null for a tweak of zero. */
export function pointMultiply(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Bytes | null {
  return tweakPoint(multiplyPublicKey, p, tweak, compressed);
}

export function pointCompress(p: Uint8Array, compressed?: boolean): Bytes {
  const point = readPoint(p);
  return convert(point, formOf(compressed, point));
}

export function pointFromScalar(d: Uint8Array, compressed?: boolean): Bytes | null {
  return ofPrivate(hasLength(d, 32) && publicKeyOf(d, formOf(compressed)));
}

export function xOnlyPointFromScalar(d: Uint8Array): Bytes {
  return ofPrivate(hasLength(d, 32) && publicKeyOf(d, X_ONLY));
}

export function xOnlyPointFromPoint(p: Uint8Array): Bytes {
  return convert(readPoint(p), X_ONLY);
}

/** The x and the parity of P + [tweak]G, where P has an even y, or null at infinity. */
export function xOnlyPointAddTweak(p: Uint8Array, tweak: Uint8Array): XOnlyPointAddTweakResult | null {
  const sum = pointAddScalar(readXOnly(p), tweak);
  return sum && { parity: (sum[0] & 1) as TweakParity, xOnlyPubkey: sum.slice(1) };
}

/** Whether `xOnlyPointAddTweak` gives this x and, if one is named, this parity. */
export function xOnlyPointAddTweakCheck(
  point: Uint8Array,
  tweak: Uint8Array,
  resultToCheck: Uint8Array,
  tweakParity?: TweakParity,
): boolean {
  const [start, expected] = [readXOnly(point), readXOnly(resultToCheck)];
  if (tweakParity !== undefined) {
    demand(isBelowOrder(tweak), 'Expected Tweak');
    demand(tweakParity === 0 || tweakParity === 1, 'Expected Parity (1 | 0)');
  }
  const sum = pointAddScalar(start, tweak);
  const sameX = sum?.every((byte, index) => index === 0 || byte === expected[index]) ?? false;
  if (tweakParity === undefined) return sameX;
  demand(sameX || isPoint(expected), 'Expected Point');
  return sameX && sum?.[0] === 2 + tweakParity;
}

function addToPrivate(d: Uint8Array, tweak: Uint8Array, subtract: boolean): Bytes | null {
  const sum = hasLength(d, 32) && hasLength(tweak, 32) && addToSecretKey(d, tweak, subtract);
  if (sum) return sum;
  demand(isPrivate(d), 'Expected Private');
  demand(isBelowOrder(tweak), 'Expected Tweak');
  return null;
}

/** d + tweak modulo n, or null for zero. */
export function privateAdd(d: Uint8Array, tweak: Uint8Array): Bytes | null {
  return addToPrivate(d, tweak, false);
}

/** d - tweak modulo n, or null for zero. */
export function privateSub(d: Uint8Array, tweak: Uint8Array): Bytes | null {
  return addToPrivate(d, tweak, true);
}

export function privateNegate(d: Uint8Array): Bytes {
  return ofPrivate(hasLength(d, 32) && negateSecretKey(d));
}

function checkSigning(h: Uint8Array, d: Uint8Array, e: Uint8Array | undefined): void {
  demand(hasLength(h, 32), 'Expected Hash');
  demand(hasLength(d, 32), 'Expected Private');
  if (e !== undefined && !hasLength(e, 32)) {
    demand(isPrivate(d), 'Expected Private');
    demand(false, 'Expected Extra Data (32 bytes)');
  }
}

function signDigest(h: Uint8Array, d: Uint8Array, e: Uint8Array | undefined, flags: number): Bytes {
  checkSigning(h, d, e);
  return ofPrivate(signEcdsa(h, d, flags, e));
}

/** ECDSA on the 32-byte digest `h`: RFC 6979 with `e` as extra entropy, low S, `r || s`. */
export function sign(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Bytes {
  return signDigest(h, d, e, LOW_S);
}

export function signRecoverable(h: Uint8Array, d: Uint8Array, e?: Uint8Array): RecoverableSignature {
  const bytes = signDigest(h, d, e, LOW_S | RECOVERED);
  return { signature: bytes.slice(1), recoveryId: bytes[0] as RecoveryIdType };
}

/** BIP-340 on 32 bytes. Without `e` the auxiliary bytes are zeros. */
export function signSchnorr(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Bytes {
  checkSigning(h, d, e);
  return ofPrivate(signSchnorrWithKey(h, d, e ?? new Uint8Array(32)));
}

/** ECDSA on the 32-byte digest `h`. High S passes unless `strict`. */
export function verify(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict = false): boolean {
  demand(hasLength(h, 32), 'Expected Hash');
  const [point, compact] = [readPoint(Q), readSignature(signature)];
  if (verifyEcdsa(h, compact, point, strict === true ? LOW_S : 0)) return true;
  demand(isPoint(point), 'Expected Point');
  return false;
}

export function verifySchnorr(h: Uint8Array, Q: Uint8Array, signature: Uint8Array): boolean {
  demand(hasLength(h, 32), 'Expected Hash');
  demand(hasLength(Q, X_ONLY), 'Expected Point');
  const compact = readSignature(signature);
  if (verifySchnorrItem(h, compact, Q)) return true;
  demand(isXOnlyPoint(Q), 'Expected Point');
  return false;
}

/** The key under which the signature verifies, or null if there is none. */
export function recover(
  h: Uint8Array,
  signature: Uint8Array,
  recoveryId: RecoveryIdType,
  compressed = false,
): Bytes | null {
  demand(hasLength(h, 32), 'Expected Hash');
  const compact = readSignature(signature);
  demand([0, 1, 2, 3].includes(recoveryId), 'Bad Recovery Id');
  const [r, s] = [compact.slice(0, 32), compact.slice(32)];
  demand(r.some(Boolean) && s.some(Boolean), 'Expected Signature');
  if (recoveryId >= 2) {
    demand(hasSecondX(compact), 'Bad Recovery Id');
    // Although R.x is then r + n, tiny-secp256k1 wants r to be an x as well.
    demand(isXOnlyPoint(r), 'Expected Signature');
  }
  const publicKey = recoverEcdsa(h, prefixed(recoveryId, compact), 0, formOf(compressed));
  if (publicKey !== undefined) return publicKey;
  demand(isXOnlyPoint(r), 'Expected Signature');
  return null;
}
