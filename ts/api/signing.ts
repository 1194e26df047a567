// Keys and Schnorr signatures in format 1 and on FourQ.

import type { SigningOperations } from '../operations/signing.js';
import {
  checkBoolean,
  checkBytes,
  checkLength,
  checkMessage,
  checkOptions,
  isBytes,
  readPublicKeys,
} from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';
import type { Calls } from '../runtime/operation.js';
import { randomBytes } from '../runtime/random.js';
import { createSigner, type Signer as SignerOf, unlessChanged } from './signer.js';
import { createVerifier, type Verifier } from './verifier.js';

export interface KeyPair {
  /** 32 random bytes. */
  secretKey: Uint8Array<ArrayBuffer>;
  /** The compressed public key. */
  publicKey: Uint8Array<ArrayBuffer>;
}

export interface SignOptions {
  /** 32 bytes to mix into the nonce, against fault attacks. Without them, signing is deterministic. */
  extraEntropy?: Uint8Array;
}

/** A secret key that is prepared for making many signatures. */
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
   * The public key of any 32 secret bytes. An uncompressed key is 64 bytes, and saves whoever decodes it a square root.
   *
   * @example
   * ted127.getPublicKey(secretKey); // 32 bytes
   * ted127.getPublicKey(secretKey, false); // 64 bytes
   */
  getPublicKey(secretKey: Uint8Array, compressed?: boolean): Uint8Array<ArrayBuffer>;

  /**
   * Signs a message, which it hashes itself.
   *
   * @throws `MESSAGE_CHANGED` if something else wrote to a long message meanwhile.
   * @example
   * const signature = ted127.sign(new TextEncoder().encode('hello'), secretKey);
   */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: Options): Uint8Array<ArrayBuffer>;

  /**
   * Whether the signature is valid. A malformed signature or key gives false, and an argument that is not bytes throws.
   *
   * @example
   * if (!ted127.verify(signature, message, publicKey)) throw new Error('forged');
   */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;

  /**
   * Prepares a secret key for many signatures. It derives the public key once, which halves the work of each.
   *
   * @example
   * const signer = ted127.signer(secretKey);
   * const signatures = messages.map((message) => signer.sign(message));
   * signer.destroy();
   */
  signer(secretKey: Uint8Array): Signer<Options>;

  /**
   * Prepares a public key for verifying many signatures, which halves the work of each.
   *
   * @example
   * const verifier = ted127.verifier(publicKey);
   * verifier.verify(signature, message);
   */
  verifier(publicKey: Uint8Array): Verifier;
}

export interface Agreeing {
  /**
   * The result of `getSharedSecret` with each public key, or null for a key that it would refuse.
   *
   * @example
   * const secrets = ted127.getSharedSecretEach(secretKey, publicKeys);
   */
  getSharedSecretEach(
    secretKey: Uint8Array,
    publicKeys: readonly Uint8Array[],
  ): (Uint8Array<ArrayBuffer> | null)[];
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

/** Makes the `keygen` of a scheme whose secret key is any 32 bytes. */
export function createKeygen(getPublicKey: Signing['getPublicKey']): () => KeyPair {
  return function keygen(seed?: unknown) {
    // Other libraries take a seed here. Ignoring it would give a key that its owner cannot derive again.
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

/** @param knownOptions The options of `sign` that the scheme supports. */
export function createSigning(
  wasm: GuardedModule,
  calls: Calls<SigningOperations>,
  knownOptions: readonly (keyof SignOptions)[],
): Signing {
  function getPublicKey(secretKey: Uint8Array, compressed = true) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    checkBoolean(compressed, 'compressed');
    return calls.public_key(secretKey, compressed);
  }

  function sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) {
    const entropy = readEntropy(options, knownOptions);
    checkMessage(message);
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    return unlessChanged(calls.sign(message, secretKey, entropy));
  }

  function derive(secretKey: Uint8Array) {
    const state = calls.signer_new(secretKey);
    return { state, publicKey: state.slice(PUBLIC_KEY_OFFSET) };
  }

  function signer(secretKey: Uint8Array): Signer {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    return createSigner(wasm, secretKey, derive, (message, options?: SignOptions) => {
      const entropy = readEntropy(options, knownOptions);
      checkMessage(message);
      return (state) => unlessChanged(calls.signer_sign(message, state, entropy));
    });
  }

  function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    return calls.verify(message, signature, publicKey);
  }

  function verifier(publicKey: Uint8Array) {
    return createVerifier(publicKey, { verify: calls.verify, verifyPrepared: calls.verify_prepared });
  }

  return { keygen: createKeygen(getPublicKey), getPublicKey, sign, verify, signer, verifier };
}

/**
 * Makes a `getSharedSecretEach` that loops over the keys.
 *
 * @param agree Returns the shared secret, or undefined for an invalid public key.
 * @param checkSecretKey Throws if the secret key is invalid.
 */
export function createSharedSecretEach(
  agree: (secretKey: Uint8Array, publicKey: Uint8Array) => Bytes | undefined,
  checkSecretKey = (secretKey: Uint8Array): unknown => checkLength(secretKey, 'secretKey', SECRET_LENGTH),
): Agreeing['getSharedSecretEach'] {
  return function getSharedSecretEach(secretKey, publicKeys) {
    const peers = readPublicKeys(publicKeys);
    checkSecretKey(secretKey);
    return peers.map((peer) => agree(secretKey, peer) ?? null);
  };
}
