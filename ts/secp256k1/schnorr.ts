// BIP-340 signatures.

import { createBatching, verificationExample } from '../api/batch.js';
import { createSigner, type Signer, unlessChanged } from '../api/signer.js';
import { createChecks, verifierOf } from '../api/verifier.js';
import { checkBytes, checkLength, checkMessage, randomBytes } from '../runtime/arguments.js';
import { SIGNATURE } from '../runtime/io.js';
import { derivePublicKey, ofValidKey, randomSecretKey, SECRET_KEY_LENGTH, SEED_LENGTH } from './keys.js';
import { wasm, X_ONLY } from './module.js';
import { Point } from './point.js';
import {
  schnorrExample,
  schnorrKeyPair,
  signSchnorrWithKey,
  signSchnorrWithPair,
  verifySchnorrItem,
} from './signature-calls.js';

/** Checks the message, and gives the auxiliary bytes. */
function readArguments(message: Uint8Array, auxRand: Uint8Array = randomBytes(32)): Uint8Array {
  checkMessage(message);
  checkLength(auxRand, 'auxRand', 32);
  return auxRand;
}

function derive(secretKey: Uint8Array) {
  const state = ofValidKey(schnorrKeyPair(secretKey));
  return { state, publicKey: state.slice(SECRET_KEY_LENGTH) };
}

const checkOf = createChecks(wasm, 'schnorr_verify_prepared', {
  isValid: verifySchnorrItem,
  // The point with an even y. Bytes of another length stay no point.
  pointOf: (x) => Uint8Array.of(2, ...x),
  prepare: (exports) => exports.prepare_key(),
  run(io, message, signature) {
    io.putMessage(message);
    io.put(SIGNATURE, signature);
    return io.exports.schnorr_verify_prepared();
  },
  example: verificationExample(schnorrExample),
});

/** BIP-340 Schnorr signatures on secp256k1. A public key is a 32-byte x coordinate. */
export const schnorr = Object.freeze({
  /** A secret key and its public key, from 48 random bytes or the given 48. */
  keygen(seed?: Uint8Array): { secretKey: Uint8Array<ArrayBuffer>; publicKey: Uint8Array<ArrayBuffer> } {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: derivePublicKey(secretKey, X_ONLY) };
  },

  getPublicKey(secretKey: Uint8Array): Uint8Array<ArrayBuffer> {
    return derivePublicKey(secretKey, X_ONLY);
  },

  /** Signs a message of any length. `auxRand` is 32 bytes, by default from the system's generator. */
  sign(message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array): Uint8Array<ArrayBuffer> {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return unlessChanged(ofValidKey(signSchnorrWithKey(message, secretKey, readArguments(message, auxRand))));
  },

  /** False for any bytes that are not a valid signature or key, whatever their length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    return verifySchnorrItem(message, signature, publicKey);
  },

  ...createBatching(
    wasm,
    'BIP-340',
    (exports, name, count) => exports[`schnorr_${name}`](count),
    schnorrExample,
  ),

  /** Makes a key ready for many signatures, which halves the work of each. */
  verifier: verifierOf(checkOf),

  /** Derives the public key once, and keeps its own copy of both keys until `destroy()`. */
  signer(secretKey: Uint8Array): Signer<Uint8Array> {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    return createSigner(wasm, secretKey, derive, (message, auxRand) => {
      const aux = readArguments(message, auxRand);
      return (pair) => unlessChanged(ofValidKey(signSchnorrWithPair(message, pair, aux)));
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
