// BIP-340 signatures.

import { type BatchItem, checkBytes, checkLength, checkMessage, randomBytes } from '../arguments.js';
import { putItem, verifyItems } from '../batch.js';
import { EXTRA, SECRET } from '../io.js';
import { createSigner, type Signer } from '../signer.js';
import {
  derivePublicKey,
  randomSecretKey,
  SECRET_KEY_LENGTH,
  SEED_LENGTH,
  takeForSecretKey,
} from './keys.js';
import { instance, X_ONLY } from './module.js';
import { Point } from './point.js';

/** `key` is a secret key, or the key pair that `schnorr_key_pair` made of one. */
function signWith(
  message: Uint8Array,
  key: Uint8Array,
  isKeyPair: boolean,
  auxRand: Uint8Array = randomBytes(32),
) {
  checkMessage(message);
  checkLength(auxRand, 'auxRand', 32);
  const io = instance();
  io.putMessageToSign(message);
  io.put(SECRET, key);
  io.put(EXTRA, auxRand);
  return takeForSecretKey(io, io.exports.schnorr_sign(isKeyPair));
}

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
    return signWith(message, secretKey, false, auxRand);
  },

  /** False for any bytes that are not a valid signature or key, whatever their length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
    checkBytes(signature, 'signature');
    checkMessage(message);
    checkBytes(publicKey, 'publicKey');
    const io = instance();
    putItem(io, signature, message, publicKey);
    return io.exports.schnorr_verify() !== 0;
  },

  /** True when each item would verify alone. */
  verifyBatch(items: readonly BatchItem[]): boolean {
    return verifyItems(instance, items, (exports, count) => exports.schnorr_verify_batch(count));
  },

  /** Derives the public key once, and keeps its own copy of both keys until `destroy()`. */
  signer(secretKey: Uint8Array): Signer<Uint8Array> {
    checkLength(secretKey, 'secretKey', SECRET_KEY_LENGTH);
    const io = instance();
    io.put(SECRET, secretKey);
    const keyPair = takeForSecretKey(io, io.exports.schnorr_key_pair());
    return createSigner(keyPair, keyPair.slice(SECRET_KEY_LENGTH), (message, key, auxRand) =>
      signWith(message, key(), true, auxRand),
    );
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
