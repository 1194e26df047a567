// The fast paths of the package `secp256k1`, versions 4 and 5.
//
// That package checks its arguments and then calls one of two implementations: a native add-on, or `elliptic`.
// These functions have the interface of those implementations, which write to `output` and return a status.

import { sha256 } from '@noble/hashes/sha2.js';
import * as ecc from '../../entries/tiny-secp256k1.js';
import { COMPRESSED } from '../../operations/secp256k1.js';
import { isBytes, lengthOf } from '../../runtime/arguments.js';
import { isPlainBytes } from './inputs.js';
import { declining, signRecoverable } from './tiny-secp256k1.js';

export interface AddonContext {
  kind: 'addon';
  /** Whether the implementation is the native add-on. */
  isNative: boolean;
}

type Bytes = Uint8Array;
type HashFunction = (x: Bytes, y: Bytes, data?: Bytes | null) => unknown;

/** The statuses that the package expects. */
const SUCCESS = 0;
const NOT_VALID = 1;
const HASH_FAILED = 2;
const WRONG_SIGNATURE = 3;

const isCompressed = (output: Bytes) => lengthOf(output) === COMPRESSED;

/** Moves a result to the caller's array. For the identity or a zero key it declines, and the release reports that. */
function deliver(output: Bytes, result: Bytes | null | undefined): number | undefined {
  if (!result || !isPlainBytes(output) || output.length !== result.length) return undefined;
  output.set(result);
  result.fill(0);
  return SUCCESS;
}

/** These multiply no point. The add-on is as quick at them, so they replace only `elliptic`'s. */
const LIGHT = {
  privateKeyVerify: (secretKey: Bytes) => (ecc.isPrivate(secretKey) ? SUCCESS : NOT_VALID),

  privateKeyNegate: (secretKey: Bytes) => deliver(secretKey, ecc.privateNegate(secretKey)),

  privateKeyTweakAdd: (secretKey: Bytes, tweak: Bytes) =>
    deliver(secretKey, ecc.privateAdd(secretKey, tweak)),

  /** Early releases accept some keys that are not on the curve, so each release gives its own refusals. */
  publicKeyVerify: (publicKey: Bytes) => (ecc.isPoint(publicKey) ? SUCCESS : undefined),

  publicKeyConvert: (output: Bytes, publicKey: Bytes) =>
    deliver(output, ecc.pointCompress(publicKey, isCompressed(output))),

  publicKeyNegate(output: Bytes, publicKey: Bytes) {
    const negated = ecc.pointCompress(publicKey, true);
    negated[0] ^= 1;
    return deliver(output, isCompressed(output) ? negated : ecc.pointCompress(negated, false));
  },

  publicKeyCombine(output: Bytes, [first, ...others]: Bytes[]) {
    const sum = others.reduce<Bytes | null>(
      (partial, key) => partial && ecc.pointAdd(partial, key, false),
      first,
    );
    return deliver(output, sum && ecc.pointCompress(sum, isCompressed(output)));
  },
};

const MULTIPLYING = {
  publicKeyCreate: (output: Bytes, secretKey: Bytes) =>
    deliver(output, ecc.pointFromScalar(secretKey, isCompressed(output))),

  publicKeyTweakAdd: (output: Bytes, publicKey: Bytes, tweak: Bytes) =>
    deliver(output, ecc.pointAddScalar(publicKey, tweak, isCompressed(output))),

  publicKeyTweakMul: (output: Bytes, publicKey: Bytes, tweak: Bytes) =>
    deliver(output, ecc.pointMultiply(publicKey, tweak, isCompressed(output))),

  ecdsaVerify: (signature: Bytes, digest: Bytes, publicKey: Bytes) =>
    ecc.verify(digest, publicKey, signature, true) ? SUCCESS : WRONG_SIGNATURE,

  ecdsaRecover: (output: Bytes, signature: Bytes, recoveryId: ecc.RecoveryIdType, digest: Bytes) =>
    deliver(output, ecc.recover(digest, signature, recoveryId, isCompressed(output))),
};

const multiply = declining(ecc.pointMultiply);

export function addonPaths({ isNative }: AddonContext) {
  function ecdsaSign(
    result: { signature: Bytes; recid: number },
    digest: Bytes,
    secretKey: Bytes,
    data?: Bytes,
    noncefn?: unknown,
  ) {
    // The add-on has an old libsecp256k1, while `elliptic` follows RFC 6979.
    const signed = noncefn === undefined && signRecoverable(isNative, digest, secretKey, data);
    if (!signed) return undefined;
    result.recid = signed.recoveryId;
    return deliver(result.signature, signed.signature);
  }

  function ecdh(
    output: Bytes,
    publicKey: Bytes,
    secretKey: Bytes,
    data?: Bytes,
    hashfn?: HashFunction,
    x: Bytes = new Uint8Array(32),
    y: Bytes = new Uint8Array(32),
  ) {
    const point = [output, x, y].every(isPlainBytes) && multiply(publicKey, secretKey, hashfn === undefined);
    if (!point) return undefined;
    if (hashfn === undefined) {
      const secret = sha256(point);
      point.fill(0);
      return deliver(output, secret);
    }
    x.set(point.subarray(1, 33));
    y.set(point.subarray(33));
    point.fill(0);
    const hash = hashfn(x, y, isNative ? (data ?? null) : data);
    if (!isBytes(hash) || lengthOf(hash) !== output.length) return HASH_FAILED;
    output.set(hash);
    return SUCCESS;
  }

  const paths = Object.entries({ ...(!isNative && LIGHT), ...MULTIPLYING, ecdsaSign }).map(
    ([name, path]) => [name, declining(path as (...args: never[]) => unknown)] as const,
  );
  // An error from the caller's hash function must reach the caller, so `ecdh` as a whole does not decline on errors.
  return { ...Object.fromEntries(paths), ecdh };
}
