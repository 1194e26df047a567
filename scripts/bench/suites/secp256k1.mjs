// secp256k1 beside the fastest WebAssembly packages, noble and the native add-on. Every entrant signs and verifies
// 32-byte digests, and takes and returns compressed keys.

import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { secp256k1 as libauth } from '@bitauth/libauth';
import * as noble from '@noble/curves/secp256k1.js';
import * as fourfold from 'fourfold/secp256k1';
import * as tiny from 'tiny-secp256k1';
import { equalBytes, inputs, randomBytes } from '../harness.mjs';
import { batchTable, targetsOn } from '../scheme.mjs';

export const runtimes = ['node20', 'node24'];

/**
 * @typedef {object} Ecdsa
 * @property {(secretKey: Uint8Array) => unknown} publicKey
 * @property {(digest: Uint8Array, secretKey: Uint8Array) => unknown} sign
 * @property {(signature: Uint8Array, digest: Uint8Array, publicKey: Uint8Array) => boolean} verify
 * @property {(secretKey: Uint8Array, publicKey: Uint8Array) => unknown} ecdh
 *
 * @typedef {object} Schnorr
 * @property {(digest: Uint8Array, secretKey: Uint8Array, auxRand: Uint8Array) => unknown} sign
 * @property {Ecdsa['verify']} verify
 */

// The package's main file would fall back on JavaScript without a word.
const addon = createRequire(import.meta.url)('secp256k1/bindings.js');

const DIGEST = { prehash: false };

const cases = inputs(() => {
  const [secretKey, peerSecret, digest, auxRand] = [32, 32, 32, 32].map(randomBytes);
  const peer = addon.publicKeyCreate(peerSecret);
  const publicKey = addon.publicKeyCreate(secretKey);
  return {
    ...{ secretKey, digest, auxRand, peer, publicKey },
    shared: addon.publicKeyTweakMul(peer, secretKey),
    ecdsa: addon.ecdsaSign(digest, secretKey).signature,
    xOnly: publicKey.slice(1),
    schnorr: tiny.signSchnorr(digest, secretKey, auxRand),
  };
});

/**
 * @param {(input: (typeof cases)[number]) => unknown} operation
 * @param {keyof (typeof cases)[number]} [expected] The bytes that it returns, unless it returns true.
 * @returns {import('../harness.mjs').Cell}
 */
function cell(operation, expected) {
  return {
    run: (index) => operation(cases[index]),
    check: (result, index) => (expected ? equalBytes(result, cases[index][expected]) : result === true),
  };
}

/** @param {Ecdsa} library */
function ecdsaCells({ publicKey, sign, verify, ecdh }) {
  return {
    'public key': cell((input) => publicKey(input.secretKey), 'publicKey'),
    sign: cell((input) => sign(input.digest, input.secretKey), 'ecdsa'),
    verify: cell((input) => verify(input.ecdsa, input.digest, input.publicKey)),
    ECDH: cell((input) => ecdh(input.secretKey, input.peer), 'shared'),
  };
}

/** @param {typeof noble.secp256k1 | typeof fourfold.secp256k1} library */
function nobleShaped(library) {
  return ecdsaCells({
    publicKey: (secretKey) => library.getPublicKey(secretKey),
    sign: (digest, secretKey) => library.sign(digest, secretKey, DIGEST),
    verify: (signature, digest, publicKey) => library.verify(signature, digest, publicKey, DIGEST),
    ecdh: (secretKey, publicKey) => library.getSharedSecret(secretKey, publicKey),
  });
}

/** @param {Schnorr} library */
function schnorrCells({ sign, verify }) {
  return {
    sign: cell((input) => sign(input.digest, input.secretKey, input.auxRand), 'schnorr'),
    verify: cell((input) => verify(input.schnorr, input.digest, input.xOnly)),
  };
}

function nativeCells() {
  const cells = ecdsaCells({
    publicKey: (secretKey) => addon.publicKeyCreate(secretKey),
    sign: (digest, secretKey) => addon.ecdsaSign(digest, secretKey).signature,
    verify: (signature, digest, publicKey) => addon.ecdsaVerify(signature, digest, publicKey),
    ecdh: (secretKey, publicKey) => addon.ecdh(publicKey, secretKey),
  });
  // Its constant-time ECDH returns the SHA-256 of the point.
  cells.ECDH.check = (result, index) =>
    equalBytes(result, createHash('sha256').update(cases[index].shared).digest());
  return cells;
}

/** @returns {Promise<import('../harness.mjs').Table[]>} */
export async function tables() {
  const backend = fourfold.backend();
  const name = `fourfold (${backend})`;
  const [ours, native] = [nobleShaped(fourfold.secp256k1), nativeCells()];
  return [
    {
      title: 'secp256k1: ECDSA and ECDH',
      baseline: '@bitauth/libauth',
      targets: targetsOn(backend, { 'public key': 2.5, sign: 3, verify: 2.7, ECDH: 1.8 }),
      entrants: {
        [name]: ours,
        '@bitauth/libauth': ecdsaCells({
          publicKey: (secretKey) => libauth.derivePublicKeyCompressed(secretKey),
          sign: (digest, secretKey) => libauth.signMessageHashCompact(secretKey, digest),
          verify: (signature, digest, publicKey) =>
            libauth.verifySignatureCompactLowS(signature, publicKey, digest),
          ecdh: (secretKey, publicKey) => libauth.mulTweakPublicKeyCompressed(publicKey, secretKey),
        }),
        'tiny-secp256k1': ecdsaCells({
          publicKey: (secretKey) => tiny.pointFromScalar(secretKey),
          sign: (digest, secretKey) => tiny.sign(digest, secretKey),
          verify: (signature, digest, publicKey) => tiny.verify(digest, publicKey, signature),
          ecdh: (secretKey, publicKey) => tiny.pointMultiply(publicKey, secretKey),
        }),
        '@noble/curves': nobleShaped(noble.secp256k1),
        'secp256k1 (native)': native,
      },
    },
    {
      title: 'secp256k1: against the native add-on',
      baseline: 'secp256k1 (native)',
      targets: backend === 'fma' ? { 'public key': 1.2, sign: 1.2, verify: 1.2, ECDH: 1.2 } : undefined,
      entrants: { [name]: ours, 'secp256k1 (native)': native },
    },
    {
      title: 'secp256k1: BIP-340',
      baseline: 'tiny-secp256k1',
      targets: targetsOn(backend, { sign: 4.5, verify: 4.5 }),
      entrants: {
        [name]: schnorrCells(fourfold.schnorr),
        'tiny-secp256k1': schnorrCells({
          sign: (digest, secretKey, auxRand) => tiny.signSchnorr(digest, secretKey, auxRand),
          verify: (signature, digest, publicKey) => tiny.verifySchnorr(digest, publicKey, signature),
        }),
        '@noble/curves': schnorrCells(noble.schnorr),
      },
    },
    batchTable('secp256k1: BIP-340', fourfold.schnorr),
  ];
}
