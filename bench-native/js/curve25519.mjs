// Ed25519 and X25519 in the libraries that run in a browser as well as in Node.

import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import sodium from 'libsodium-wrappers';
import { equalBytes, INPUTS, inputs, randomBytes } from './harness.mjs';
import { agreementCells, signingCells } from './scheme.mjs';

/** @param {{ privateKey: unknown, publicKey: unknown }} pair */
export const renamed = ({ privateKey, publicKey }) => ({ secretKey: privateKey, publicKey });

/** libsodium signs with a 64-byte key that holds the public key, which ted127 has to derive. */
export async function libsodiumCells() {
  await sodium.ready;
  const signing = signingCells({
    keygen() {
      const seed = randomBytes(32);
      const { privateKey, publicKey } = sodium.crypto_sign_seed_keypair(seed);
      return { secretKey: { seed, privateKey }, publicKey };
    },
    getPublicKey: ({ seed }) => sodium.crypto_sign_seed_keypair(seed).publicKey,
    sign: (message, { privateKey }) => sodium.crypto_sign_detached(message, privateKey),
    verify: sodium.crypto_sign_verify_detached,
  });
  const keygen = () => renamed(sodium.crypto_box_keypair());
  return { ...signing, ...agreementCells({ keygen, getSharedSecret: sodium.crypto_scalarmult }) };
}

export function nobleCells() {
  return { ...signingCells(ed25519), ...agreementCells(x25519) };
}

/**
 * The cells of WebCrypto, which is the host's native code, with keys parsed beforehand. The promise rejects if the
 * host lacks these curves.
 * @returns {Promise<Record<string, import('./harness.mjs').Cell>>}
 */
export async function webCryptoCells() {
  const { subtle } = crypto;
  /** @param {string} name @param {KeyUsage[]} usages */
  const keygen = async (name, usages) =>
    /** @type {CryptoKeyPair} */ (await subtle.generateKey(name, false, usages));
  const [signers, parties] = await Promise.all([
    Promise.all(inputs(() => keygen('Ed25519', ['sign', 'verify']))),
    Promise.all(inputs(() => keygen('X25519', ['deriveBits']))),
  ]);
  const messages = inputs(() => randomBytes(32));
  const next = (/** @type {number} */ i) => (i + 1) % INPUTS;
  const sign = (/** @type {number} */ i) => subtle.sign('Ed25519', signers[i].privateKey, messages[i]);
  const signatures = await Promise.all(inputs(sign));
  /** @param {ArrayBuffer} signature @param {number} i */
  const verify = (signature, i) => subtle.verify('Ed25519', signers[i].publicKey, signature, messages[i]);
  /** @param {number} own @param {number} peer */
  const agree = (own, peer) =>
    subtle.deriveBits({ name: 'X25519', public: parties[peer].publicKey }, parties[own].privateKey, 256);
  return {
    sign: { asynchronous: true, run: sign, check: verify },
    verify: {
      asynchronous: true,
      run: (i) => verify(signatures[i], i),
      check: async (valid, i) => valid && !(await verify(signatures[next(i)], i)),
    },
    ECDH: {
      asynchronous: true,
      run: (i) => agree(i, next(i)),
      check: async (secret, i) => equalBytes(new Uint8Array(secret), new Uint8Array(await agree(next(i), i))),
    },
  };
}
