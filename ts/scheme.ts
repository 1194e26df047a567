// Keys, ECDH and signatures on the papers' curves, over the exports of wasm/src/scheme.rs.

import {
  type BatchItem,
  checkBoolean,
  checkBytes,
  checkLength,
  checkMessage,
  checkOptions,
  randomBytes,
} from './arguments.js';
import { putItem, verifyItems } from './batch.js';
import { failure } from './errors.js';
import { EXTRA, type Io, POINT, SECRET } from './io.js';
import { type CoordinateCodec, createPointClass, type PointClass, type PointExports } from './point.js';

export interface KeyPair {
  /** 32 random bytes. */
  secretKey: Uint8Array<ArrayBuffer>;
  /** Compressed. */
  publicKey: Uint8Array<ArrayBuffer>;
}

export interface SignOptions {
  /** 32 bytes to mix into the nonce, against fault attacks. Without them, signing is deterministic. */
  extraEntropy?: Uint8Array;
}

/** A secret key made ready for many signatures. */
export interface Signer {
  /** The compressed public key. Signing uses a private copy, so changing these bytes does no harm. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** The same signature as `sign(message, secretKey, options)`. */
  sign(message: Uint8Array, options?: SignOptions): Uint8Array<ArrayBuffer>;
  /** Overwrites the signer's copy of the key. After this, `sign` throws `DESTROYED`. */
  destroy(): void;
}

/** Key generation, ECDH and Schnorr signatures on one curve. No standard covers the scheme, and it is unaudited. */
export interface Scheme<Coordinate> {
  /**
   * Makes a key pair from `crypto.getRandomValues`.
   *
   * @example
   * const { secretKey, publicKey } = ted127.keygen();
   */
  keygen(): KeyPair;

  /**
   * The public key of any 32 secret bytes. An uncompressed key is 64 bytes, and spares its user a square root.
   *
   * @example
   * ted127.getPublicKey(secretKey); // 32 bytes
   * ted127.getPublicKey(secretKey, false); // 64 bytes
   */
  getPublicKey(secretKey: Uint8Array, compressed?: boolean): Uint8Array<ArrayBuffer>;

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
   * Signs a message, which it hashes itself.
   *
   * @example
   * const signature = ted127.sign(new TextEncoder().encode('hello'), secretKey);
   */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions): Uint8Array<ArrayBuffer>;

  /**
   * Whether the signature is valid. Bytes that are no signature or key give false; other types throw.
   *
   * @example
   * if (!ted127.verify(signature, message, publicKey)) throw new Error('forged');
   */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;

  /**
   * Whether `verify` would accept every item, found faster than by a loop. An empty batch is true.
   *
   * @example
   * ted127.verifyBatch([{ signature, message, publicKey }]);
   */
  verifyBatch(items: readonly BatchItem[]): boolean;

  /**
   * Derives the public key once, which halves the work of each signature.
   *
   * @example
   * const signer = ted127.signer(secretKey);
   * const signatures = messages.map((message) => signer.sign(message));
   * signer.destroy();
   */
  signer(secretKey: Uint8Array): Signer;

  readonly Point: PointClass<Coordinate>;
}

/** Each takes the index of a curve in its module, and returns a verdict or the length of its output, or 0. */
export interface SchemeExports extends PointExports {
  public_key(curve: number, compressed: boolean): number;
  shared_secret(curve: number): number;
  sign(curve: number): number;
  signer_new(curve: number): number;
  signer_sign(curve: number): number;
  verify(curve: number): number;
  verify_batch(curve: number, count: number): number;
}

const SECRET_LENGTH = 32;
const ENTROPY_LENGTH = 32;
/** A signer's state is the secret key and its scalar, then the public key. */
const PUBLIC_KEY_OFFSET = 64;
const NO_ENTROPY = new Uint8Array(ENTROPY_LENGTH);

function readEntropy(options: SignOptions | undefined): Uint8Array {
  if (options === undefined) return NO_ENTROPY;
  checkOptions(options, ['extraEntropy']);
  const { extraEntropy = NO_ENTROPY } = options;
  checkLength(extraEntropy, 'options.extraEntropy', ENTROPY_LENGTH);
  return extraEntropy;
}

/** @param curve The curve's index in its module. */
export function createScheme<Coordinate>(
  instance: () => Io<SchemeExports>,
  curve: number,
  coordinates: CoordinateCodec<Coordinate>,
): Scheme<Coordinate> {
  function getPublicKey(secretKey: Uint8Array, compressed = true) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    checkBoolean(compressed, 'compressed');
    const io = instance();
    io.put(SECRET, secretKey);
    return io.take(io.exports.public_key(curve, compressed));
  }

  function keygen() {
    const secretKey = randomBytes(SECRET_LENGTH);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  }

  function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const peerLength = checkBytes(publicKey, 'publicKey');
    const io = instance();
    io.put(POINT, publicKey);
    io.put(SECRET, secretKey);
    const length = io.exports.shared_secret(curve);
    if (length === 0) {
      const expected = 'the compressed or uncompressed encoding of a point of the curve, not of small order';
      throw failure('INVALID_POINT', `publicKey (${peerLength} bytes) must be ${expected}`);
    }
    return io.take(length);
  }

  function prepareToSign(message: Uint8Array, secret: Uint8Array, entropy: Uint8Array) {
    const io = instance();
    io.putMessageToSign(message);
    io.put(EXTRA, entropy);
    io.put(SECRET, secret);
    return io;
  }

  function sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) {
    const entropy = readEntropy(options);
    checkMessage(message);
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const io = prepareToSign(message, secretKey, entropy);
    return io.take(io.exports.sign(curve));
  }

  function signer(secretKey: Uint8Array): Signer {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const deriving = instance();
    deriving.put(SECRET, secretKey);
    // Held here, not in linear memory, so that an abandoned signer is collected like any other object.
    let state: Uint8Array<ArrayBuffer> | undefined = deriving.take(deriving.exports.signer_new(curve));
    return {
      publicKey: state.slice(PUBLIC_KEY_OFFSET),
      sign(message, options) {
        const entropy = readEntropy(options);
        checkMessage(message);
        if (state === undefined)
          throw failure('DESTROYED', 'this signer was destroyed: make another from the secret key');
        const io = prepareToSign(message, state, entropy);
        return io.take(io.exports.signer_sign(curve));
      },
      destroy() {
        state?.fill(0);
        state = undefined;
      },
    };
  }

  function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    const io = instance();
    putItem(io, signature, message, publicKey);
    return io.exports.verify(curve) === 1;
  }

  function verifyBatch(items: readonly BatchItem[]) {
    return verifyItems(instance, items, (exports, count) => exports.verify_batch(curve, count));
  }

  const Point = createPointClass({ instance, curve, coordinates });
  return { keygen, getPublicKey, getSharedSecret, sign, verify, verifyBatch, signer, Point };
}
