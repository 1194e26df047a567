// Keys, ECDH and signatures on the papers' curves.

import { SCHEME_OPERATIONS } from '../operations/scheme.js';
import { checkBytes, checkLength } from '../runtime/arguments.js';
import { invalidPeer } from '../runtime/errors.js';
import type { GuardedModule } from '../runtime/module.js';
import { SCHEME_SELF_TESTS } from '../self-tests/scheme.js';
import { type Batching, createBatching } from './batch.js';
import type { CoordinateCodec } from './coordinates.js';
import { createPointClass, type PointClass } from './point.js';
import {
  type Agreeing,
  createSharedSecretEach,
  createSigning,
  SECRET_LENGTH,
  type Signing,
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

  /** The curve's points, for building other protocols. */
  readonly Point: PointClass<Coordinate>;
}

/** @param curve The curve's index in its module. */
export function createScheme<Coordinate>(
  wasm: GuardedModule,
  curve: number,
  coordinates: CoordinateCodec<Coordinate>,
): Scheme<Coordinate> {
  const calls = wasm.bind(SCHEME_OPERATIONS, SCHEME_SELF_TESTS, curve);

  function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const peerLength = checkBytes(publicKey, 'publicKey');
    const secret = calls.shared_secret(secretKey, publicKey);
    if (secret === undefined) throw invalidPeer(peerLength);
    return secret;
  }

  return {
    ...createSigning(wasm, calls, ['extraEntropy']),
    ...createBatching(calls.verify_batch, calls.verify_each),
    getSharedSecret,
    getSharedSecretEach: createSharedSecretEach(calls.shared_secret),
    Point: createPointClass(wasm, calls, coordinates),
  };
}
