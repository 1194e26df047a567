// `fourfold/secp256k1`.

import type { Point as PointOf } from '../api/point.js';
import type { Signer as SignerOf } from '../api/signer.js';
import type { Verifier as VerifierOf } from '../api/verifier.js';
import type { SignOptions, VerifyOptions } from '../secp256k1/ecdsa.js';

export type { Affine, PointClass } from '../api/point.js';
export type { ScalarArithmetic } from '../api/scalar.js';
export type { BatchItem } from '../runtime/arguments.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';
export type { RecoverItem } from '../secp256k1/each.js';
export { type RecoverOptions, type SignOptions, secp256k1, type VerifyOptions } from '../secp256k1/ecdsa.js';
export { type Backend, backend, init } from '../secp256k1/module.js';
export { schnorr } from '../secp256k1/schnorr.js';
export type { Signature, SignatureFormat } from '../secp256k1/signature.js';
export { type StandInStatus, standIns } from '../secp256k1/stand-ins.js';

/** A point of secp256k1. */
export type Point<Coordinate = bigint> = PointOf<Coordinate>;

/** A signer of ECDSA, whose `sign` takes options, or of BIP-340, whose `sign` takes auxiliary bytes. */
export type Signer<Extra = SignOptions | Uint8Array> = SignerOf<Extra>;

/** A public key made ready for many signatures, by `secp256k1.verifier` or `schnorr.verifier`. */
export type Verifier<Options = VerifyOptions> = VerifierOf<Options>;
