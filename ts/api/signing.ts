// Keys and Schnorr signatures in format 1 and on FourQ, over the exports of wasm/src/signing.rs.

import {
  checkBoolean,
  checkBytes,
  checkLength,
  checkMessage,
  checkOptions,
  isBytes,
  randomBytes,
  readPublicKeys,
} from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { type Bytes, EXTRA, type Io, SECRET, SIGNATURE } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';
import { testBytes } from '../runtime/self-test.js';
import { putItem, type SignExample, verificationExample } from './batch.js';
import { createSigner, type Signer as SignerOf, unlessChanged } from './signer.js';
import { createChecks, type Verifier, verifierOf } from './verifier.js';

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
   * @throws `MESSAGE_CHANGED` if something else wrote to a long message meanwhile.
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

  /**
   * Makes a key ready for many signatures, which halves the work of each.
   *
   * @example
   * const verifier = ted127.verifier(publicKey);
   * verifier.verify(signature, message);
   */
  verifier(publicKey: Uint8Array): Verifier;
}

export interface Agreeing {
  /**
   * `getSharedSecret` with each public key, or null for one that it would refuse.
   *
   * @example
   * const secrets = ted127.getSharedSecretEach(secretKey, publicKeys);
   */
  getSharedSecretEach(
    secretKey: Uint8Array,
    publicKeys: readonly Uint8Array[],
  ): (Uint8Array<ArrayBuffer> | null)[];
}

/** Each takes the index of a scheme in its module, and returns a verdict or the length of its output. */
export interface SigningExports {
  public_key(scheme: number, compressed: boolean): number;
  sign(scheme: number): number;
  signer_new(scheme: number): number;
  signer_sign(scheme: number): number;
  verify(scheme: number): number;
  prepare_key(scheme: number): number;
  verify_prepared(scheme: number): number;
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

/** The calls into the module, for the scheme with this index. */
export function signingCalls(scheme: number) {
  function publicKey(io: Io<SigningExports>, secretKey: Uint8Array, compressed: boolean) {
    io.put(SECRET, secretKey);
    return io.take(io.exports.public_key(scheme, compressed));
  }

  function signerState(io: Io<SigningExports>, secretKey: Uint8Array) {
    io.put(SECRET, secretKey);
    return io.take(io.exports.signer_new(scheme));
  }

  const signingBy =
    (name: 'sign' | 'signer_sign') =>
    (io: Io<SigningExports>, message: Uint8Array, secret: Uint8Array, entropy: Uint8Array) => {
      io.putMessage(message);
      io.put(EXTRA, entropy);
      io.put(SECRET, secret);
      return io.takeSignature(io.exports[name](scheme)) as Bytes | null;
    };
  const sign = signingBy('sign');

  const signExample: SignExample<SigningExports> = (seed, io, message) => ({
    signature: sign(io, message, testBytes(seed), NO_ENTROPY) as Bytes,
    message,
    publicKey: publicKey(io, testBytes(seed), true),
  });

  return { publicKey, signerState, sign, signWithState: signingBy('signer_sign'), signExample };
}

/**
 * @param scheme The scheme's index in its module.
 * @param knownOptions The options of signing that the scheme has a place for.
 */
export function createSigning(
  wasm: GuardedModule<SigningExports>,
  scheme: number,
  knownOptions: readonly (keyof SignOptions)[],
): Signing {
  const calls = signingCalls(scheme);
  const derivePublicKey = wasm.guard(`public key ${scheme}`, {
    run: calls.publicKey,
    example: (seed) => [testBytes(seed), seed % 2 === 0],
  });
  const deriveState = wasm.guard(`signer ${scheme}`, {
    run: calls.signerState,
    example: (seed) => [testBytes(seed)],
  });
  const signWithKey = wasm.guardHashing(`sign ${scheme}`, {
    run: calls.sign,
    example: (seed) => [testBytes(seed), testBytes(seed + 1)],
  });
  const signWithState = wasm.guardHashing(`signer's sign ${scheme}`, {
    run: calls.signWithState,
    example: (seed, io) => [calls.signerState(io, testBytes(seed)), testBytes(seed + 1)],
  });
  const example = verificationExample(calls.signExample);
  const isValid = wasm.guardHashing(`verify ${scheme}`, {
    run(io, message, signature: Uint8Array, publicKey: Uint8Array) {
      putItem(io, signature, message, publicKey);
      return io.exports.verify(scheme) === 1;
    },
    example,
  });
  const verifier = verifierOf(
    createChecks(wasm, `verifier ${scheme}`, {
      isValid,
      prepare: (exports) => exports.prepare_key(scheme),
      run(io, message, signature) {
        io.putMessage(message);
        io.put(SIGNATURE, signature);
        return io.exports.verify_prepared(scheme);
      },
      example,
    }),
  );

  function getPublicKey(secretKey: Uint8Array, compressed = true) {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    checkBoolean(compressed, 'compressed');
    return derivePublicKey(secretKey, compressed);
  }

  function sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) {
    const entropy = readEntropy(options, knownOptions);
    checkMessage(message);
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    return unlessChanged(signWithKey(message, secretKey, entropy));
  }

  function derive(secretKey: Uint8Array) {
    const state = deriveState(secretKey);
    return { state, publicKey: state.slice(PUBLIC_KEY_OFFSET) };
  }

  function signer(secretKey: Uint8Array): Signer {
    checkLength(secretKey, 'secretKey', SECRET_LENGTH);
    return createSigner(wasm, secretKey, derive, (message, options?: SignOptions) => {
      const entropy = readEntropy(options, knownOptions);
      checkMessage(message);
      return (state) => unlessChanged(signWithState(message, state, entropy));
    });
  }

  function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    return isValid(message, signature, publicKey);
  }

  return { keygen: createKeygen(getPublicKey), getPublicKey, sign, verify, signer, verifier };
}

/** `getSharedSecretEach` by a loop. `agree` gives undefined for a refusal, and `checkSecretKey` throws. */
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
