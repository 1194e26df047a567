// ted127 against Ed25519 and X25519, with compressed keys and 32-byte messages.

import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { backend, ted127 } from 'fourfold';
import sodium from 'libsodium-wrappers';
import { randomBytes } from '../harness.mjs';
import { agreementCells, batchTable, schemeCells, signingCells, targetsOn } from '../scheme.mjs';

/** @param {{ privateKey: unknown, publicKey: unknown }} pair */
const renamed = ({ privateKey, publicKey }) => ({ secretKey: privateKey, publicKey });

/** libsodium signs with a 64-byte key that holds the public key, which ted127 has to derive. */
async function libsodiumCells() {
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

/** Native code, with its keys parsed beforehand. */
async function nodeCells() {
  const { diffieHellman, generateKeyPairSync, sign, verify } = await import('node:crypto');
  const signing = signingCells({
    keygen: () => renamed(generateKeyPairSync('ed25519')),
    sign: (message, key) => sign(null, message, key),
    verify: (signature, message, key) => verify(null, message, key, signature),
  });
  const agreement = agreementCells({
    keygen: () => renamed(generateKeyPairSync('x25519')),
    getSharedSecret: (privateKey, publicKey) => diffieHellman({ privateKey, publicKey }),
  });
  return { ...signing, ...agreement };
}

function signerCells() {
  const { sign } = signingCells({
    keygen() {
      const signer = ted127.signer(randomBytes(32));
      return { secretKey: signer, publicKey: signer.publicKey };
    },
    sign: (message, signer) => signer.sign(message),
    verify: ted127.verify,
  });
  return { sign };
}

/** @returns {Promise<import('../harness.mjs').Table[]>} */
export async function tables() {
  const entrants = {
    [`ted127 (${backend()})`]: schemeCells(ted127),
    'ted127 signer': signerCells(),
    'libsodium-wrappers': await libsodiumCells(),
    '@noble/curves': { ...signingCells(ed25519), ...agreementCells(x25519) },
    ...(globalThis.process?.versions.node && { 'node:crypto': await nodeCells() }),
  };
  const targets = targetsOn(backend(), { 'public key': 3, sign: 1.8, verify: 2.5, ECDH: 2.5 });
  return [
    { title: 'ted127', entrants, baseline: 'libsodium-wrappers', targets },
    batchTable('ted127', ted127),
  ];
}
