// The fast paths of the package `tiny-secp256k1`. They are the functions of `fourfold/tiny-secp256k1`, called after
// the release has checked its arguments.

import * as ecc from '../../entries/tiny-secp256k1.js';
import { LOW_S, RECOVERED, UNREDUCED_NONCE_INPUT } from '../../operations/secp256k1.js';
import { isBytes, lengthOf } from '../../runtime/arguments.js';
import type { FourfoldError } from '../../runtime/errors.js';
import { signEcdsa } from '../../secp256k1/signing.js';

export interface TinyContext {
  kind: 'tiny';
  /** Whether the release has an old libsecp256k1, whose nonces differ from the standards' in two cases. */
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

/** Signs as libsecp256k1 does. Its old releases derive the nonce from a digest that they have not reduced modulo n. */
export function signRecoverable(
  hasOldNonces: boolean,
  digest: Uint8Array,
  key: Uint8Array,
  entropy?: Uint8Array,
) {
  if (![digest, key, entropy ?? key].every((bytes) => isBytes(bytes) && lengthOf(bytes) === 32))
    return undefined;
  const bytes = signEcdsa(
    digest,
    key,
    LOW_S | RECOVERED | (hasOldNonces ? UNREDUCED_NONCE_INPUT : 0),
    entropy,
  );
  return bytes && { signature: bytes.slice(1), recoveryId: bytes[0] };
}

export function tinyPaths({ hasOldNonces }: TinyContext) {
  const paths = {
    _isPoint: (p: Uint8Array) => ecc.isPoint(p) || ecc.isXOnlyPoint(p),
    pointAdd: ecc.pointAdd,
    pointAddScalar: ecc.pointAddScalar,
    pointCompress: ecc.pointCompress,
    pointFromScalar: ecc.pointFromScalar,
    pointMultiply: ecc.pointMultiply,
    sign: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) => signRecoverable(hasOldNonces, h, d, e)?.signature,
    verify: ecc.verify,
    xOnlyPointFromScalar: ecc.xOnlyPointFromScalar,
    xOnlyPointAddTweak: ecc.xOnlyPointAddTweak,
    xOnlyPointAddTweakCheck: ecc.xOnlyPointAddTweakCheck,
    // Without auxiliary bytes, the old releases derive the nonce in a way that BIP-340 does not have.
    signSchnorr: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) =>
      e || !hasOldNonces ? ecc.signSchnorr(h, d, e) : undefined,
    verifySchnorr: ecc.verifySchnorr,
    signRecoverable: (h: Uint8Array, d: Uint8Array, e?: Uint8Array) => signRecoverable(hasOldNonces, h, d, e),
    recover: ecc.recover,
  };
  return Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [name, declining(path as (...args: never[]) => unknown)]),
  );
}
