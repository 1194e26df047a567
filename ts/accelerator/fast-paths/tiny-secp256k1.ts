// The fast paths of the package `tiny-secp256k1`. They are the functions of `fourfold/tiny-secp256k1`, called after
// the release has checked its arguments.

import * as ecc from '../../entries/tiny-secp256k1.js';
import type { FourfoldError } from '../../runtime/errors.js';
import { N, readUint256 } from './inputs.js';

export interface TinyContext {
  kind: 'tiny';
  /** Whether the release has the libsecp256k1 of 2021, whose nonces differ in two cases. */
  hasOldNonces: boolean;
}

/** Makes a function of `fourfold/tiny-secp256k1` decline the input that it refuses, for the release to refuse. */
export function declining<Args extends unknown[], Result>(call: (...args: Args) => Result) {
  return (...args: Args): Result | undefined => {
    try {
      return call(...args);
    } catch (error) {
      if (error instanceof TypeError && (error as FourfoldError).code?.startsWith('INVALID_'))
        return undefined;
      throw error;
    }
  };
}

/** Old releases of libsecp256k1 derive a nonce from the digest as it stands, and RFC 6979 from the digest modulo n. */
export const isReduced = (digest: Uint8Array): boolean => readUint256(digest, 0) < N;

const OLD_NONCES = {
  sign: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) => (isReduced(h) ? ecc.sign(h, d, e) : undefined),
  signRecoverable: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) =>
    isReduced(h) ? ecc.signRecoverable(h, d, e) : undefined,
  /** Without auxiliary bytes, these releases derive the nonce in a way that BIP-340 does not have. */
  signSchnorr: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) => e && ecc.signSchnorr(h, d, e),
};

export function tinyPaths({ hasOldNonces }: TinyContext) {
  const paths = {
    _isPoint: (p: Uint8Array) => ecc.isPoint(p) || ecc.isXOnlyPoint(p),
    pointAdd: ecc.pointAdd,
    pointAddScalar: ecc.pointAddScalar,
    pointCompress: ecc.pointCompress,
    pointFromScalar: ecc.pointFromScalar,
    pointMultiply: ecc.pointMultiply,
    sign: ecc.sign,
    verify: ecc.verify,
    xOnlyPointFromScalar: ecc.xOnlyPointFromScalar,
    xOnlyPointAddTweak: ecc.xOnlyPointAddTweak,
    xOnlyPointAddTweakCheck: ecc.xOnlyPointAddTweakCheck,
    signSchnorr: ecc.signSchnorr,
    verifySchnorr: ecc.verifySchnorr,
    signRecoverable: ecc.signRecoverable,
    recover: ecc.recover,
    ...(hasOldNonces && OLD_NONCES),
  };
  return Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [name, declining(path as (...args: never[]) => unknown)]),
  );
}
