// The interface of tiny-secp256k1 2.2, for bip32, ecpair and bitcoinjs-lib: the same bytes, nulls and errors.
//
// Where several arguments are wrong, the error is the one that tiny-secp256k1 gives: it looks at shapes and
// ranges first, in the order of the parameters, and last at whether a point is on the curve.

import {
  COMPRESSED,
  type Form,
  INFINITY,
  LOW_S,
  RECOVERED,
  UNCOMPRESSED,
  X_ONLY,
} from '../operations/secp256k1.js';
import { isBytes, lengthOf } from '../runtime/arguments.js';
import type { ErrorCode } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import { calls } from '../secp256k1/module.js';
import { signEcdsa } from '../secp256k1/signing.js';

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
  return hasLength(value, 32) && calls.is_tweak(value);
}

/** Checks the length of a point, and converts a hybrid one (prefix 6 or 7, by the parity of y) to uncompressed. */
function readPoint(p: Uint8Array): Uint8Array {
  // As in tiny-secp256k1, 32 bytes pass this check, and fail later together with points that are off the curve.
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

/** Copies a signature `r || s`, and requires both halves to be below n. */
function readSignature(signature: Uint8Array): Bytes {
  demand(hasLength(signature, 64), 'Expected Signature');
  const copy = new Uint8Array(signature);
  // n starts with the byte 0xff, so a half that starts with any other is below it.
  for (const start of [0, 32]) {
    demand(copy[start] < 0xff || isBelowOrder(copy.slice(start, start + 32)), 'Expected Signature');
  }
  return copy;
}

/** The encoding that `compressed` asks for, or by default that of the given point. */
function formOf(compressed: boolean | undefined, point?: Uint8Array): Form {
  return (compressed === undefined ? !hasLength(point, UNCOMPRESSED) : compressed)
    ? COMPRESSED
    : UNCOMPRESSED;
}

function convert(point: Uint8Array, form: Form): Bytes {
  const result = calls.public_key_convert(point, form);
  demand(result, 'Expected Point');
  return result;
}

function pointOrNull(result: Bytes | undefined): Bytes | null {
  demand(result, 'Expected Point');
  return result.length === INFINITY ? null : result;
}

function tweakPoint(
  call: typeof calls.public_key_add_tweak,
  p: Uint8Array,
  tweak: Uint8Array,
  compressed?: boolean,
) {
  const point = readPoint(p);
  demand(isBelowOrder(tweak), 'Expected Tweak');
  return pointOrNull(call(point, tweak, formOf(compressed, point)));
}

/** Returns the result of a call on a secret key, or throws if the key had the wrong length or was out of range. */
function ofPrivate(result: Bytes | false | null | undefined): Bytes {
  demand(result, 'Expected Private');
  return result;
}

/** Nothing needs initializing: this exists because tiny-secp256k1 exports it. */
export function __initializeContext(): void {}

/** Whether the bytes are a point of the curve, in 33 or 65 bytes. */
export function isPoint(p: Uint8Array): boolean {
  return (hasLength(p, COMPRESSED) || hasLength(p, UNCOMPRESSED)) && calls.is_public_key(readPoint(p));
}

/** Whether the bytes are a point of the curve, in 33 bytes. */
export function isPointCompressed(p: Uint8Array): boolean {
  return hasLength(p, COMPRESSED) && isPoint(p);
}

/** Whether the bytes are the 32-byte x coordinate of a point of the curve. */
export function isXOnlyPoint(p: Uint8Array): boolean {
  return hasLength(p, X_ONLY) && isPoint(prefixed(2, p));
}

/** Whether the bytes are a secret key: 32 bytes, from 1 to n - 1. It takes constant time. */
export function isPrivate(d: Uint8Array): boolean {
  return hasLength(d, 32) && calls.is_secret_key(d);
}

/** A + B, or null at infinity. */
export function pointAdd(pA: Uint8Array, pB: Uint8Array, compressed?: boolean): Bytes | null {
  const [first, second] = [readPoint(pA), readPoint(pB)];
  return pointOrNull(calls.public_key_add(first, second, formOf(compressed, first)));
}

/** P + [tweak]G, or null at infinity. */
export function pointAddScalar(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Bytes | null {
  return tweakPoint(calls.public_key_add_tweak, p, tweak, compressed);
}

/** [tweak]P, or null for a tweak of zero. */
export function pointMultiply(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Bytes | null {
  return tweakPoint(calls.public_key_multiply, p, tweak, compressed);
}

/** Encodes a point in 33 or 65 bytes. By default it keeps its length. */
export function pointCompress(p: Uint8Array, compressed?: boolean): Bytes {
  const point = readPoint(p);
  return convert(point, formOf(compressed, point));
}

/** The public key [d]G, by default compressed. */
export function pointFromScalar(d: Uint8Array, compressed?: boolean): Bytes | null {
  return ofPrivate(hasLength(d, 32) && calls.public_key(d, formOf(compressed)));
}

/** The 32-byte x coordinate of [d]G. */
export function xOnlyPointFromScalar(d: Uint8Array): Bytes {
  return ofPrivate(hasLength(d, 32) && calls.public_key(d, X_ONLY));
}

/** The 32-byte x coordinate of a point. */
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
  const sum = hasLength(d, 32) && hasLength(tweak, 32) && calls.secret_key_add(d, tweak, subtract);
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

/** n - d. */
export function privateNegate(d: Uint8Array): Bytes {
  return ofPrivate(hasLength(d, 32) && calls.secret_key_negate(d));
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

/** Signs the 32-byte digest `h` with ECDSA, and returns `r || s` with a low S. `e` is extra entropy for RFC 6979. */
export function sign(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Bytes {
  return signDigest(h, d, e, LOW_S);
}

/** Signs as `sign` does, and also returns the recovery id. */
export function signRecoverable(h: Uint8Array, d: Uint8Array, e?: Uint8Array): RecoverableSignature {
  const bytes = signDigest(h, d, e, LOW_S | RECOVERED);
  return { signature: bytes.slice(1), recoveryId: bytes[0] as RecoveryIdType };
}

/** Signs a 32-byte message with BIP-340. Without `e` the auxiliary bytes are zeros. */
export function signSchnorr(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Bytes {
  checkSigning(h, d, e);
  return ofPrivate(calls.schnorr_sign(h, d, e ?? new Uint8Array(32)));
}

/** Verifies an ECDSA signature of the 32-byte digest `h`. It accepts a high S unless `strict` is set. */
export function verify(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict = false): boolean {
  demand(hasLength(h, 32), 'Expected Hash');
  const [point, compact] = [readPoint(Q), readSignature(signature)];
  if (calls.ecdsa_verify(h, compact, point, strict === true ? LOW_S : 0)) return true;
  demand(isPoint(point), 'Expected Point');
  return false;
}

/** Verifies a BIP-340 signature of a 32-byte message, under the x coordinate `Q`. */
export function verifySchnorr(h: Uint8Array, Q: Uint8Array, signature: Uint8Array): boolean {
  demand(hasLength(h, 32), 'Expected Hash');
  demand(hasLength(Q, X_ONLY), 'Expected Point');
  const compact = readSignature(signature);
  if (calls.schnorr_verify(h, compact, Q)) return true;
  demand(isXOnlyPoint(Q), 'Expected Point');
  return false;
}

/** Recovers the public key under which an ECDSA signature verifies, or gives null if there is none. */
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
    demand(calls.ecdsa_has_second_x(compact), 'Bad Recovery Id');
    // Although R.x is then r + n, tiny-secp256k1 wants r to be an x as well.
    demand(isXOnlyPoint(r), 'Expected Signature');
  }
  const publicKey = calls.ecdsa_recover(h, prefixed(recoveryId, compact), 0, formOf(compressed));
  if (publicKey !== undefined) return publicKey;
  demand(isXOnlyPoint(r), 'Expected Signature');
  return null;
}
