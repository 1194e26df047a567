// ted127 against Ed25519 and X25519, with compressed keys and 32-byte messages.

import { backend, ted127 } from 'fourfold';
import { libsodiumCells, nobleCells, renamed } from '../curve25519.mjs';
import { randomBytes } from '../harness.mjs';
import { agreementCells, batchTable, schemeCells, signingCells, targetsOn, withIds } from '../scheme.mjs';

/** The cells of `node:crypto`, which is native code, with keys parsed beforehand. */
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
  const implementations = {
    [`ted127 (${backend()})`]: withIds('ted127', backend(), schemeCells(ted127)),
    'ted127 signer': signerCells(),
    'libsodium-wrappers': withIds('curve25519', 'libsodium', await libsodiumCells()),
    '@noble/curves': withIds('curve25519', 'noble', nobleCells()),
    ...(globalThis.process?.versions.node && { 'node:crypto': await nodeCells() }),
  };
  const targets = targetsOn(backend(), { 'public key': 3, sign: 1.8, verify: 2.5, ECDH: 2.5 });
  return [
    { title: 'ted127', implementations, baseline: 'libsodium-wrappers', targets },
    batchTable('ted127', ted127),
  ];
}
