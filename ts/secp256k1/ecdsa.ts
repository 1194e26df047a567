// ECDSA and ECDH, with the options and bytes of @noble/curves.

import { createSigner, type Signer } from '../api/signer.js';
import { type Verifier, verifyingUnder } from '../api/verifier.js';
import { COMPRESSED, type Form, LOW_S, PREHASH, RECOVERED, UNCOMPRESSED } from '../operations/secp256k1.js';
import {
  type BatchItem,
  checkBoolean,
  checkBytes,
  checkLength,
  checkMessage,
  checkOptions,
  isBytes,
  lengthOf,
  readItems,
  readPublicKeys,
} from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { agreeEach, type RecoverItem, recoverEach, verifyEach } from './each.js';
import { ETHEREUM, fromEthereum, toEthereum } from './ethereum.js';
import {
  derivePublicKey,
  formOf,
  invalidSecretKey,
  ofValidKey,
  randomSecretKey,
  SECRET_KEY_LENGTH,
  SEED_LENGTH,
} from './keys.js';
import { calls, wasm } from './module.js';
import { Point } from './point.js';
import { formatFlag, recover, Signature, type SignatureFormat, withLowS } from './signature.js';
import { signEcdsa } from './signing.js';

interface MessageOptions {
  /**
   * By default the message is hashed with SHA-256. With `false` it is a digest of exactly 32 bytes. The format
   * `'ethereum'` has no default: pass `false` with a Keccak digest.
   */
  prehash?: boolean;
}

export interface RecoverOptions extends MessageOptions {
  /** A format that has a recovery id. By default `'recovered'`. */
  format?: 'recovered' | 'ethereum';
  /** With `true`, s must be at most n / 2, as in an Ethereum transaction. By default any s is accepted. */
  lowS?: boolean;
  /** By default the key has 33 bytes. With `false` it has the 65 that an Ethereum address is made from. */
  compressed?: boolean;
}

export interface VerifyOptions extends MessageOptions {
  /** By default s is at most n / 2. Signatures from OpenSSL or a KMS need `false`. */
  lowS?: boolean;
  /** By default `'compact'`. */
  format?: SignatureFormat;
}

export interface SignOptions extends VerifyOptions {
  /** Bytes to mix into the nonce, or `true` for 32 random ones. By default signing is deterministic. */
  extraEntropy?: boolean | Uint8Array;
}

const VERIFY_OPTIONS = ['prehash', 'format', 'lowS'];
const RECOVER_OPTIONS = [...VERIFY_OPTIONS, 'compressed'];
const SIGN_OPTIONS = [...VERIFY_OPTIONS, 'extraEntropy'];

type Defaults = Required<Pick<VerifyOptions, 'lowS' | 'format'>>;
const DEFAULTS: Defaults = { lowS: true, format: 'compact' };
const RECOVER_DEFAULTS: Defaults = { lowS: false, format: 'recovered' };

function readFlags(options: VerifyOptions | undefined, known: string[], defaults = DEFAULTS): number {
  if (options === undefined) return PREHASH | LOW_S;
  checkOptions(options, known);
  const { prehash, lowS = defaults.lowS, format = defaults.format } = options;
  if (prehash !== undefined) checkBoolean(prehash, 'options.prehash');
  checkBoolean(lowS, 'options.lowS');
  // Ethereum never applies SHA-256, so the usual default would silently sign or recover for another digest.
  if (format === 'ethereum' && prehash === undefined) {
    throw failure(
      'INVALID_OPTION',
      "the format 'ethereum' needs options.prehash: pass false with a Keccak digest, or true to hash the message with SHA-256",
    );
  }
  return (prehash === false ? 0 : PREHASH) | (lowS ? LOW_S : 0) | formatFlag(format, 'options.format');
}

function readEntropy(options: SignOptions | undefined): Uint8Array | undefined {
  const entropy = options?.extraEntropy;
  if (entropy === undefined || entropy === false) return undefined;
  if (entropy === true) return randomBytes(32);
  checkMessage(entropy, 'options.extraEntropy');
  return entropy;
}

function readRecovery(options: RecoverOptions): { flags: number; form: Form } {
  const flags = readFlags(options, RECOVER_OPTIONS, RECOVER_DEFAULTS);
  if (!(flags & RECOVERED)) {
    throw failure(
      'INVALID_OPTION',
      "options.format must be 'recovered' or 'ethereum': no other has a recovery id",
    );
  }
  const { compressed = true } = options;
  checkBoolean(compressed, 'options.compressed');
  return { flags, form: formOf(compressed) };
}

const NO_SIGNATURE = new Uint8Array();

/** Converts a checked signature from the format 'ethereum', which the module does not read. Others stay as they are. */
function ordered(signature: Uint8Array, flags: number): Uint8Array {
  return flags & ETHEREUM ? (fromEthereum(signature) ?? NO_SIGNATURE) : signature;
}

function checkMessageOrDigest(message: Uint8Array, flags: number): void {
  if (flags & PREHASH) checkMessage(message);
  else checkLength(message, 'with prehash: false, message is a digest and', 32);
}

/** Reads the options, whose getters could change the other arguments, and returns the function that checks and signs. */
function prepareToSign(message: Uint8Array, options?: SignOptions) {
  const flags = readFlags(options, SIGN_OPTIONS);
  const entropy = readEntropy(options);
  return (secretKey: Uint8Array) => {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    checkMessageOrDigest(message, flags);
    const signature = ofValidKey(signEcdsa(message, secretKey, flags & ~ETHEREUM, entropy));
    return flags & ETHEREUM ? toEthereum(signature) : signature;
  };
}

function derive(secretKey: Uint8Array) {
  return { publicKey: derivePublicKey(secretKey, COMPRESSED), state: new Uint8Array(secretKey) };
}

/** ECDSA and ECDH on secp256k1. */
export const secp256k1 = Object.freeze({
  /** A secret key and its compressed public key, from 48 random bytes or the given 48. */
  keygen(seed?: Uint8Array): { secretKey: Uint8Array<ArrayBuffer>; publicKey: Uint8Array<ArrayBuffer> } {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: derivePublicKey(secretKey, COMPRESSED) };
  },

  /** The SEC 1 public key: 33 bytes, or 65 if not `compressed`. */
  getPublicKey(secretKey: Uint8Array, compressed = true): Uint8Array<ArrayBuffer> {
    return derivePublicKey(secretKey, formOf(compressed));
  },

  /** ECDH: the whole shared point, unhashed. Most protocols take its x, `.slice(1, 33)`, and hash that. */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, compressed = true): Uint8Array<ArrayBuffer> {
    const form = formOf(compressed);
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    const peerLength = checkBytes(publicKey, 'publicKey');
    const shared = calls.public_key_multiply(publicKey, secretKey, form);
    if (shared?.length === form) return shared;
    if (!calls.is_secret_key(secretKey)) throw invalidSecretKey();
    throw failure(
      'INVALID_POINT',
      `publicKey must be a point of secp256k1 in 33 or 65 bytes, and these ${peerLength} are not`,
    );
  },

  /** The result of `getSharedSecret` with each public key, or null for a key that it would refuse. It is faster than a loop. */
  getSharedSecretEach(
    secretKey: Uint8Array,
    publicKeys: readonly Uint8Array[],
    compressed = true,
  ): (Uint8Array<ArrayBuffer> | null)[] {
    const form = formOf(compressed);
    const peers = readPublicKeys(publicKeys);
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return ofValidKey(agreeEach(peers, secretKey, form));
  },

  /** Signs the SHA-256 of `message`, or with `prehash: false` a digest. The nonce follows RFC 6979. */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: SignOptions): Uint8Array<ArrayBuffer> {
    return prepareToSign(message, options)(secretKey);
  },

  /** Whether the signature is valid. A malformed signature or key gives false, whatever its length. */
  verify(
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: VerifyOptions,
  ): boolean {
    const flags = readFlags(options, VERIFY_OPTIONS);
    checkBytes(signature, 'signature');
    checkBytes(publicKey, 'publicKey');
    checkMessageOrDigest(message, flags);
    return calls.ecdsa_verify(message, ordered(signature, flags), publicKey, flags & ~ETHEREUM);
  },

  /**
   * The verdict of `verify` on each item. It is faster than a loop.
   *
   * @example
   * const verdicts = secp256k1.verifyEach([{ signature, message, publicKey }], { prehash: false });
   */
  verifyEach(items: readonly BatchItem[], options?: VerifyOptions): boolean[] {
    const flags = readFlags(options, VERIFY_OPTIONS);
    const batch = readItems(items, (item) => {
      checkBytes(item.publicKey, '.publicKey');
      if (!(flags & PREHASH)) checkLength(item.message, '.message, a digest with prehash: false,', 32);
      item.signature = ordered(item.signature, flags);
    });
    return verifyEach(batch, flags & ~ETHEREUM);
  },

  /** Prepares a public key for verifying many signatures, which halves the work of each. */
  verifier(publicKey: Uint8Array): Verifier<VerifyOptions> {
    const isValid = verifyingUnder(publicKey, {
      verify: calls.ecdsa_verify,
      verifyPrepared: calls.ecdsa_verify_prepared,
    });
    return {
      verify(signature, message, options) {
        const flags = readFlags(options, VERIFY_OPTIONS);
        checkBytes(signature, 'signature');
        checkMessageOrDigest(message, flags);
        return isValid(message, ordered(signature, flags), flags & ~ETHEREUM);
      },
    };
  },

  /** Recovers the public key from a signature. By default that is in the `recovered` format, whose id comes first. */
  recoverPublicKey(
    signature: Uint8Array,
    message: Uint8Array,
    options: RecoverOptions = {},
  ): Uint8Array<ArrayBuffer> {
    const { flags, form } = readRecovery(options);
    checkLength(signature, 'signature', 65);
    checkMessageOrDigest(message, flags);
    return recover(message, signature, flags, form);
  },

  /** The result of `recoverPublicKey` on each item, or null for an item whose bytes it would refuse. */
  recoverEach(
    items: readonly RecoverItem[],
    options: RecoverOptions = {},
  ): (Uint8Array<ArrayBuffer> | null)[] {
    const { flags, form } = readRecovery(options);
    const batch = readItems(items as readonly BatchItem[], (item) => {
      const isReadable = flags & PREHASH || lengthOf(item.message) === 32;
      const signature = isReadable ? ordered(item.signature, flags) : NO_SIGNATURE;
      item.signature = flags & LOW_S ? (withLowS(signature) ?? NO_SIGNATURE) : signature;
    });
    return recoverEach(batch, flags & PREHASH, form);
  },

  /** Makes a signer, which keeps its own copy of the secret key until `destroy()`. */
  signer(secretKey: Uint8Array): Signer<SignOptions> {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return createSigner(wasm, secretKey, derive, prepareToSign);
  },

  utils: Object.freeze({
    randomSecretKey,

    /** Whether the value is a secret key: 32 bytes, from 1 to n - 1. */
    isValidSecretKey(secretKey: Uint8Array): boolean {
      return (
        isBytes(secretKey) && lengthOf(secretKey) === SECRET_KEY_LENGTH && calls.is_secret_key(secretKey)
      );
    },

    /** Whether the bytes are a point: in either form, or only in the one that `compressed` names. */
    isValidPublicKey(publicKey: Uint8Array, compressed?: boolean): boolean {
      const form = compressed === undefined ? undefined : formOf(compressed);
      if (!isBytes(publicKey) || (form !== undefined && lengthOf(publicKey) !== form)) return false;
      return calls.is_public_key(publicKey);
    },
  }),

  lengths: Object.freeze({
    secretKey: SECRET_KEY_LENGTH,
    publicKey: COMPRESSED,
    publicKeyUncompressed: UNCOMPRESSED,
    publicKeyHasPrefix: true,
    signature: 64,
    seed: SEED_LENGTH,
  }),

  Point,
  Signature,
});
