// Keys, ECDH and signatures on the papers' curves, over the exports of wasm/src/scheme.rs.

import { checkBytes, checkLength } from '../runtime/arguments.js';
import { invalidPeer } from '../runtime/errors.js';
import { POINT, SECRET } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';
import { testBytes } from '../runtime/self-test.js';
import { type Batching, createBatching } from './batch.js';
import type { CoordinateCodec } from './coordinates.js';
import { createPointClass, type PointClass } from './point.js';
import { encodedBase, type PointExports } from './point-calls.js';
import {
  type Agreeing,
  createSharedSecretEach,
  createSigning,
  SECRET_LENGTH,
  type Signing,
  type SigningExports,
  signingCalls,
} from './signing.js';

/** Key generation, ECDH and Schnorr signatures on one curve. No standard covers the scheme, and it is unaudited. */
export interface Scheme<Coordinate> extends Signing, Batching, Agreeing {
  /**
   * ECDH: a hashed 32-byte key, the same for both parties. As with X25519, several public keys give the same
   * result, so a protocol that needs more binds both public keys in its key derivation.
   *
   * @throws `INVALID_POINT` if `publicKey` is not a point of the curve, or has small order.
   * @example
   * ted127.getSharedSecret(alice.secretKey, bob.publicKey);
   */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array<ArrayBuffer>;

  readonly Point: PointClass<Coordinate>;
}

/** Each takes the index of a curve in its module, and returns a verdict or the length of its output, or 0. */
export interface SchemeExports extends SigningExports, PointExports {
  shared_secret(curve: number): number;
  verify_batch(curve: number, count: number): number;
  verify_each(curve: number, count: number): number;
}

/** @param curve The curve's index in its module. */
export function createScheme<Coordinate>(
  wasm: GuardedModule<SchemeExports>,
  curve: number,
  coordinates: CoordinateCodec<Coordinate>,
): Scheme<Coordinate> {
  const agree = wasm.guard(`shared secret ${curve}`, {
    run(io, secretKey: Uint8Array, publicKey: Uint8Array) {
      io.put(POINT, publicKey);
      io.put(SECRET, secretKey);
      return io.takeIfAny(io.exports.shared_secret(curve));
    },
    example: (seed, io) => [testBytes(seed), encodedBase(io, curve, seed % 2 === 0)],
  });

  function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const peerLength = checkBytes(publicKey, 'publicKey');
    const secret = agree(secretKey, publicKey);
    if (secret === undefined) throw invalidPeer(peerLength);
    return secret;
  }

  return {
    ...createSigning(wasm, curve, ['extraEntropy']),
    ...createBatching(
      wasm,
      curve,
      (exports, name, count) => exports[name](curve, count),
      signingCalls(curve).signExample,
    ),
    getSharedSecret,
    getSharedSecretEach: createSharedSecretEach(agree),
    Point: createPointClass({ wasm, curve, coordinates }),
  };
}
