// FourQ against Qubic's library, which is FourQlib in WebAssembly, with compressed keys and 32-byte messages.

import library from '@qubic-lib/qubic-ts-library/dist/crypto/index.js';
import { backend, curve4q, qubic, schnorrq } from 'fourfold/fourq';
import { randomBytes } from '../harness.mjs';
import { agreementCells, signingCells, targetsOn, withIds } from '../scheme.mjs';

/** The library is CommonJS with Node's own modules in it. */
export const runtimes = ['node20', 'node24'];

/** The library signs with a public key that it is handed, which fourfold has to derive. */
async function libraryCells() {
  const { schnorrq: signing, kex } = await /** @type {any} */ (library).default;
  const signingPart = signingCells({
    keygen() {
      const subseed = randomBytes(32);
      const publicKey = signing.generatePublicKey(subseed);
      return { secretKey: { subseed, publicKey }, publicKey };
    },
    getPublicKey: ({ subseed }) => signing.generatePublicKey(subseed),
    sign: (message, { subseed, publicKey }) => signing.sign(subseed, publicKey, message),
    verify: (signature, message, publicKey) => signing.verify(publicKey, message, signature) === 1,
  });
  const agreementPart = agreementCells({
    keygen() {
      const secretKey = randomBytes(32);
      return { secretKey, publicKey: kex.generateCompressedPublicKey(secretKey) };
    },
    getSharedSecret: kex.compressedSecretAgreement,
  });
  return { ...signingPart, ...agreementPart };
}

/** @returns {Promise<import('../harness.mjs').Table[]>} */
export async function tables() {
  const baseline = '@qubic-lib/qubic-ts-library';
  const implementations = {
    [`qubic, curve4q (${backend()})`]: {
      ...signingCells(qubic),
      ...withIds('fourq', backend(), agreementCells(curve4q)),
    },
    schnorrq: withIds('fourq', backend(), signingCells(schnorrq)),
    [baseline]: await libraryCells(),
  };
  const targets = targetsOn(backend(), { 'public key': 7, sign: 5, verify: 7, ECDH: 8 });
  return [{ title: 'FourQ', implementations, baseline, targets }];
}
