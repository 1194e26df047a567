// `fourfold/fourq`.

import { embedded } from 'embedded:fourq';
import { type Fp2, OVER_FP2 } from '../api/coordinates.js';
import { createPointClass, type PointClass, type Point as PointOf } from '../api/point.js';
import {
  type Agreeing,
  createKeygen,
  createSharedSecretEach,
  createSigning,
  type KeyPair,
  SECRET_LENGTH,
  type Signing,
} from '../api/signing.js';
import { FOURQ_OPERATIONS } from '../operations/fourq.js';
import { SIGNING_OPERATIONS } from '../operations/signing.js';
import { type BatchItem, checkBoolean, checkBytes, checkLength, readBatch } from '../runtime/arguments.js';
import { failure, invalidPeer } from '../runtime/errors.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/fourq.json';
import { FOURQ_SELF_TESTS } from '../self-tests/fourq.js';
import { SIGNING_SELF_TESTS } from '../self-tests/signing.js';

export type { Fp2 } from '../api/coordinates.js';
export type { Affine, PointClass } from '../api/point.js';
export type { ScalarArithmetic } from '../api/scalar.js';
export type { KeyPair, Signer } from '../api/signing.js';
export type { Verifier } from '../api/verifier.js';
export type { BatchItem } from '../runtime/arguments.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';

/** A point of FourQ. */
export type Point<Coordinate = Fp2> = PointOf<Coordinate>;

/**
 * The back ends, fastest first. `fma` needs relaxed SIMD with a fused multiply-add. `wide` needs wide arithmetic, and
 * is embedded only for Bun. `simd` runs wherever WebAssembly has SIMD.
 */
export type Backend = 'fma' | 'wide' | 'simd';

/** Keys and SchnorrQ signatures on FourQ. Signing is deterministic and has no options. */
export interface SchnorrQ extends Signing<Record<string, never>> {
  /**
   * The verdict of `verify` on each item. SchnorrQ's equation does not clear the cofactor, so a batch could accept
   * what `verify` refuses. Each item is therefore verified alone, and there is no `verifyBatch`.
   */
  verifyEach(items: readonly BatchItem[]): boolean[];

  /** The points of FourQ, for building other protocols. */
  readonly Point: PointClass<Fp2>;
}

/** Key agreement on FourQ. The secret key is the scalar itself, so SchnorrQ derives another public key from the same bytes. */
export interface Curve4Q extends Agreeing {
  /** Makes a key pair from `crypto.getRandomValues`. */
  keygen(): KeyPair;

  /**
   * The public key of 32 secret bytes, by default compressed.
   *
   * @throws `INVALID_SCALAR` if the secret key is a multiple of the group's order, such as zero.
   */
  getPublicKey(secretKey: Uint8Array, compressed?: boolean): Uint8Array<ArrayBuffer>;

  /**
   * ECDH: the 32 bytes of the shared point's y, **not hashed**. Put them through a key derivation function.
   *
   * @throws `INVALID_POINT` if `publicKey` is not a point of the curve, or has small order.
   */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array<ArrayBuffer>;

  /** The points of FourQ, for building other protocols. */
  readonly Point: PointClass<Fp2>;
}

const wasm = createModule<Backend>(embedded, answers);
const calls = wasm.bind(FOURQ_OPERATIONS, FOURQ_SELF_TESTS);
const Point = createPointClass(wasm, calls, OVER_FP2);

function createVariant(index: number): SchnorrQ {
  const signing = createSigning(wasm, wasm.bind(SIGNING_OPERATIONS, SIGNING_SELF_TESTS, index), []);
  const { verify } = signing;
  const verifyEach: SchnorrQ['verifyEach'] = (items) =>
    readBatch(items).map(({ signature, message, publicKey }) => verify(signature, message, publicKey));
  return { ...signing, verifyEach, Point };
}

/**
 * SchnorrQ with SHA-512, as in FourQlib. Verification is stricter: s must be reduced, and the key canonical
 * and not of small order.
 *
 * @example
 * import { schnorrq } from 'fourfold/fourq';
 *
 * const { secretKey, publicKey } = schnorrq.keygen();
 * schnorrq.verify(schnorrq.sign(message, secretKey), message, publicKey); // true
 */
export const schnorrq: SchnorrQ = createVariant(0);

/**
 * SchnorrQ with KangarooTwelve, as Qubic uses it. The secret key is the 32-byte subseed, and the message of
 * a transaction is its 32-byte digest.
 *
 * @example
 * import { qubic } from 'fourfold/fourq';
 *
 * const signature = qubic.sign(digest, subseed);
 */
export const qubic: SchnorrQ = createVariant(1);

function getPublicKey(secretKey: Uint8Array, compressed = true) {
  checkLength(secretKey, 'secretKey', SECRET_LENGTH);
  checkBoolean(compressed, 'compressed');
  const publicKey = calls.curve4q_public_key(secretKey, compressed);
  if (publicKey !== undefined) return publicKey;
  throw failure('INVALID_SCALAR', "secretKey must not be a multiple of the group's order");
}

function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array) {
  checkLength(secretKey, 'secretKey', SECRET_LENGTH);
  const peerLength = checkBytes(publicKey, 'publicKey');
  const secret = calls.curve4q_shared_secret(secretKey, publicKey);
  if (secret !== undefined) return secret;
  // If the secret key is the invalid one, this throws.
  getPublicKey(secretKey);
  throw invalidPeer(peerLength);
}

/**
 * The key agreement of the Curve4Q draft.
 *
 * @example
 * import { curve4q } from 'fourfold/fourq';
 *
 * const [alice, bob] = [curve4q.keygen(), curve4q.keygen()];
 * const y = curve4q.getSharedSecret(alice.secretKey, bob.publicKey);
 */
export const curve4q: Curve4Q = {
  keygen: createKeygen(getPublicKey),
  getPublicKey,
  getSharedSecret,
  getSharedSecretEach: createSharedSecretEach(calls.curve4q_shared_secret, getPublicKey),
  Point,
};

/**
 * Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it.
 *
 * @example
 * await init({ backend: 'simd' });
 */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
