// BIP-340 signatures.

import { createBatching } from '../api/batch.js';
import { createSigner, type Signer, unlessChanged } from '../api/signer.js';
import { createVerifier, type Verifier } from '../api/verifier.js';
import { X_ONLY } from '../operations/secp256k1.js';
import { checkBytes, checkLength, checkMessage } from '../runtime/arguments.js';
import { randomBytes } from '../runtime/random.js';
import { derivePublicKey, ofValidKey, randomSecretKey, SECRET_KEY_LENGTH, SEED_LENGTH } from './keys.js';
import { calls, wasm } from './module.js';
import { Point } from './point.js';

/** Checks the message, and gives the auxiliary bytes. */
function readArguments(message: Uint8Array, auxRand: Uint8Array = randomBytes(32)): Uint8Array {
  checkMessage(message);
  checkLength(auxRand, 'auxRand', 32);
  return auxRand;
}

function derive(secretKey: Uint8Array) {
  const state = ofValidKey(calls.schnorr_key_pair(secretKey));
  return { state, publicKey: state.slice(SECRET_KEY_LENGTH) };
}

/** The compressed point with this x and an even y. An x of the wrong length gives an invalid encoding. */
const withEvenY = (x: Uint8Array) => Uint8Array.of(2, ...x);

/** BIP-340 Schnorr signatures on secp256k1. A public key is a 32-byte x coordinate. */
export const schnorr = Object.freeze({
  /** A secret key and its public key, from 48 random bytes or the given 48. */
  keygen(seed?: Uint8Array): { secretKey: Uint8Array<ArrayBuffer>; publicKey: Uint8Array<ArrayBuffer> } {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: derivePublicKey(secretKey, X_ONLY) };
  },

  /** The public key: the 32-byte x coordinate of the secret key's point. */
  getPublicKey(secretKey: Uint8Array): Uint8Array<ArrayBuffer> {
    return derivePublicKey(secretKey, X_ONLY);
  },

  /** Signs a message of any length. `auxRand` is 32 bytes, by default from the system's generator. */
  sign(message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array): Uint8Array<ArrayBuffer> {
    const aux = readArguments(message, auxRand);
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return unlessChanged(ofValidKey(calls.schnorr_sign(message, secretKey, aux)));
  },

  /** Whether the signature is valid. A malformed signature or key gives false, whatever its length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    return calls.schnorr_verify(message, signature, publicKey);
  },

  ...createBatching(calls.schnorr_verify_batch, calls.schnorr_verify_each),

  /** Prepares a public key for verifying many signatures, which halves the work of each. */
  verifier(publicKey: Uint8Array): Verifier {
    return createVerifier(publicKey, {
      verify: calls.schnorr_verify,
      verifyPrepared: calls.schnorr_verify_prepared,
      pointOf: withEvenY,
    });
  },

  /** Prepares a secret key for many signatures. It derives the public key once, and keeps a copy of both until `destroy()`. */
  signer(secretKey: Uint8Array): Signer<Uint8Array> {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return createSigner(wasm, secretKey, derive, (message, auxRand) => {
      const aux = readArguments(message, auxRand);
      return (pair) => unlessChanged(ofValidKey(calls.schnorr_sign_with_pair(message, pair, aux)));
    });
  },

  utils: Object.freeze({ randomSecretKey }),

  lengths: Object.freeze({
    secretKey: SECRET_KEY_LENGTH,
    publicKey: X_ONLY,
    publicKeyHasPrefix: false,
    signature: 64,
    seed: SEED_LENGTH,
  }),

  Point,
});
