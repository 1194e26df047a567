// Keys and Schnorr signatures in format 1 and on FourQ, over the exports of wasm/src/signing.rs.

import {
  checkBoolean,
  checkBytes,
  checkLength,
  checkMessage,
  checkOptions,
  isBytes,
  randomBytes,
} from './arguments.js';
import { putItem } from './batch.js';
import { failure } from './errors.js';
import { EXTRA, type Io, SECRET } from './io.js';
import { createSigner, type Signer as SignerOf } from './signer.js';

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
export type Signer<Options = SignOptions> = SignerOf<Options>;

export interface Signing<Options = SignOptions> {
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
   * Signs a message, which it hashes itself.
   *
   * @example
   * const signature = ted127.sign(new TextEncoder().encode('hello'), secretKey);
   */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: Options): Uint8Array<ArrayBuffer>;

  /**
   * Whether the signature is valid. Bytes that are no signature or key give false; other types throw.
   *
   * @example
   * if (!ted127.verify(signature, message, publicKey)) throw new Error('forged');
   */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;

  /**
   * Derives the public key once, which halves the work of each signature.
   *
   * @example
   * const signer = ted127.signer(secretKey);
   * const signatures = messages.map((message) => signer.sign(message));
   * signer.destroy();
   */
  signer(secretKey: Uint8Array): Signer<Options>;
}

/** Each takes the index of a scheme in its module, and returns a verdict or the length of its output. */
export interface SigningExports {
  public_key(scheme: number, compressed: boolean): number;
  sign(scheme: number): number;
  signer_new(scheme: number): number;
  signer_sign(scheme: number): number;
  verify(scheme: number): number;
}

export const SECRET_LENGTH = 32;
const ENTROPY_LENGTH = 32;
/** A signer's state is its nonce key and its scalar, then the public key. */
const PUBLIC_KEY_OFFSET = 64;
const NO_ENTROPY = new Uint8Array(ENTROPY_LENGTH);

function readEntropy(options: SignOptions | undefined, known: readonly string[]): Uint8Array {
  if (options === undefined) return NO_ENTROPY;
  checkOptions(options, known);
  const { extraEntropy = NO_ENTROPY } = options;
  checkLength(extraEntropy, 'options.extraEntropy', ENTROPY_LENGTH);
  return extraEntropy;
}

/** The `keygen` of a scheme whose secret key is any 32 bytes. */
export function createKeygen(getPublicKey: Signing['getPublicKey']): () => KeyPair {
  return function keygen(seed?: unknown) {
    // Other libraries take a seed here. To ignore one would give a key that its owner cannot derive again.
    if (isBytes(seed) || typeof seed === 'string') {
      throw failure(
        'INVALID_OPTION',
        'keygen takes no seed: pass 32 bytes to getPublicKey as the secret key',
      );
    }
    const secretKey = randomBytes(SECRET_LENGTH);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  };
}

/**
 * @param scheme The scheme's index in its module.
 * @param knownOptions The options of signing that the scheme has a place for.
 */
export function createSigning(
  instance: () => Io<SigningExports>,
  scheme: number,
  knownOptions: readonly (keyof SignOptions)[],
): Signing {
  function getPublicKey(secretKey: Uint8Array, compressed = true) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    checkBoolean(compressed, 'compressed');
    const io = instance();
    io.put(SECRET, secretKey);
    return io.take(io.exports.public_key(scheme, compressed));
  }

  function prepareToSign(message: Uint8Array, secret: Uint8Array, entropy: Uint8Array) {
    const io = instance();
    io.putMessageToSign(message);
    io.put(EXTRA, entropy);
    io.put(SECRET, secret);
    return io;
  }

  function sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) {
    const entropy = readEntropy(options, knownOptions);
    checkMessage(message);
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const io = prepareToSign(message, secretKey, entropy);
    return io.take(io.exports.sign(scheme));
  }

  function signer(secretKey: Uint8Array): Signer {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    const deriving = instance();
    deriving.put(SECRET, secretKey);
    const state = deriving.take(deriving.exports.signer_new(scheme));
    return createSigner(state, state.slice(PUBLIC_KEY_OFFSET), (message, secret, options?: SignOptions) => {
      const entropy = readEntropy(options, knownOptions);
      checkMessage(message);
      const io = prepareToSign(message, secret(), entropy);
      return io.take(io.exports.signer_sign(scheme));
    });
  }

  function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    const io = instance();
    putItem(io, signature, message, publicKey);
    return io.exports.verify(scheme) === 1;
  }

  return { keygen: createKeygen(getPublicKey), getPublicKey, sign, verify, signer };
}
