// Keys, ECDH and signatures on the papers' curves, over the exports of wasm/src/scheme.rs.

import { type BatchItem, checkBytes, checkLength } from './arguments.js';
import { verifyItems } from './batch.js';
import { invalidPeer } from './errors.js';
import { type Io, POINT, SECRET } from './io.js';
import { type CoordinateCodec, createPointClass, type PointClass, type PointExports } from './point.js';
import { createSigning, SECRET_LENGTH, type Signing, type SigningExports } from './signing.js';

/** Key generation, ECDH and Schnorr signatures on one curve. No standard covers the scheme, and it is unaudited. */
export interface Scheme<Coordinate> extends Signing {
  /**
   * ECDH: a hashed 32-byte key, the same for both parties. As with X25519, several public keys give the same
   * result, so a protocol that needs more binds both public keys in its key derivation.
   *
   * @throws `INVALID_POINT` if `publicKey` is not a point of the curve, or has small order.
   * @example
   * ted127.getSharedSecret(alice.secretKey, bob.publicKey);
   */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array<ArrayBuffer>;

  /**
   * Whether `verify` would accept every item, found faster than by a loop. An empty batch is true.
   *
   * @example
   * ted127.verifyBatch([{ signature, message, publicKey }]);
   */
  verifyBatch(items: readonly BatchItem[]): boolean;

  readonly Point: PointClass<Coordinate>;
}

/** Each takes the index of a curve in its module, and returns a verdict or the length of its output, or 0. */
export interface SchemeExports extends SigningExports, PointExports {
  shared_secret(curve: number): number;
  verify_batch(curve: number, count: number): number;
}

/** @param curve The curve's index in its module. */
export function createScheme<Coordinate>(
  instance: () => Io<SchemeExports>,
  curve: number,
  coordinates: CoordinateCodec<Coordinate>,
): Scheme<Coordinate> {
  function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const peerLength = checkBytes(publicKey, 'publicKey');
    const io = instance();
    io.put(POINT, publicKey);
    io.put(SECRET, secretKey);
    const length = io.exports.shared_secret(curve);
    if (length === 0) throw invalidPeer(peerLength);
    return io.take(length);
  }

  function verifyBatch(items: readonly BatchItem[]) {
    return verifyItems(instance, items, (exports, count) => exports.verify_batch(curve, count));
  }

  const Point = createPointClass({ instance, curve, coordinates });
  return { ...createSigning(instance, curve, ['extraEntropy']), getSharedSecret, verifyBatch, Point };
}
