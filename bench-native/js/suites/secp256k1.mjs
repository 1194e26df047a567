// secp256k1 beside the fastest WebAssembly packages, noble and the native add-on. Every implementation signs and verifies
// 32-byte digests, and takes and returns compressed keys.

import * as noble from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as fourfold from 'fourfold/secp256k1';
import { cases, ecdsaCells, libauthCells, nobleShaped } from '../ecdsa.mjs';
import { equalBytes, randomBytes } from '../harness.mjs';
import { batchTable, targetsOn, withIds } from '../scheme.mjs';

/**
 * @typedef {object} Schnorr
 * @property {(digest: Uint8Array, secretKey: Uint8Array, auxRand: Uint8Array) => unknown} sign
 * @property {import('../ecdsa.mjs').Ecdsa['verify']} verify
 */

/** Imports a library that loads only in Node, by a name that a bundler cannot follow. @param {string} name */
const load = (name) => import(name);

const signed = cases.map(({ secretKey, digest, publicKey }) => {
  const auxRand = randomBytes(32);
  return {
    secretKey,
    digest,
    auxRand,
    xOnly: publicKey.slice(1),
    signature: noble.schnorr.sign(digest, secretKey, auxRand),
  };
});

/**
 * @param {Schnorr} library
 * @returns {Record<string, import('../harness.mjs').Cell>}
 */
function schnorrCells({ sign, verify }) {
  return {
    sign: {
      run: (i) => sign(signed[i].digest, signed[i].secretKey, signed[i].auxRand),
      check: (signature, i) => equalBytes(signature, signed[i].signature),
    },
    verify: {
      run: (i) => verify(signed[i].signature, signed[i].digest, signed[i].xOnly),
      check: (valid) => valid === true,
    },
  };
}

async function nativeCells() {
  // The package's main file would fall back on JavaScript silently.
  const { default: addon } = await load('secp256k1/bindings.js');
  const cells = ecdsaCells({
    publicKey: (secretKey) => addon.publicKeyCreate(secretKey),
    sign: (digest, secretKey) => addon.ecdsaSign(digest, secretKey).signature,
    verify: (signature, digest, publicKey) => addon.ecdsaVerify(signature, digest, publicKey),
    ecdh: (secretKey, publicKey) => addon.ecdh(publicKey, secretKey),
  });
  // Its constant-time ECDH returns the SHA-256 of the point.
  cells.ECDH.check = (result, index) => equalBytes(result, sha256(cases[index].shared));
  return cells;
}

/**
 * @param {{ runtime: string }} settings
 * @returns {Promise<import('../harness.mjs').Table[]>}
 */
export async function tables({ runtime }) {
  const backend = fourfold.backend();
  const name = `fourfold (${backend})`;
  const ours = withIds('secp256k1', backend, nobleShaped(fourfold.secp256k1));
  /** @type {import('../harness.mjs').Table} */
  const ecdsa = {
    title: 'secp256k1: ECDSA and ECDH',
    baseline: '@bitauth/libauth',
    targets: targetsOn(backend, { 'public key': 2.5, sign: 3, verify: 2.7, ECDH: 1.8 }),
    implementations: {
      [name]: ours,
      '@bitauth/libauth': withIds('secp256k1', 'libauth', libauthCells()),
      '@noble/curves': withIds('secp256k1', 'noble', nobleShaped(noble.secp256k1)),
    },
  };
  const bip340 = {
    title: 'secp256k1: BIP-340',
    baseline: '@noble/curves',
    implementations: { [name]: schnorrCells(fourfold.schnorr), '@noble/curves': schnorrCells(noble.schnorr) },
  };
  const batch = batchTable('secp256k1: BIP-340', fourfold.schnorr);
  if (!runtime.startsWith('node')) return [ecdsa, bip340, batch];

  /** @type {typeof import('tiny-secp256k1')} */
  const tiny = await load('tiny-secp256k1');
  const native = await nativeCells();
  ecdsa.implementations['tiny-secp256k1'] = ecdsaCells({
    publicKey: (secretKey) => tiny.pointFromScalar(secretKey),
    sign: (digest, secretKey) => tiny.sign(digest, secretKey),
    verify: (signature, digest, publicKey) => tiny.verify(digest, publicKey, signature),
    ecdh: (secretKey, publicKey) => tiny.pointMultiply(publicKey, secretKey),
  });
  ecdsa.implementations['secp256k1 (native)'] = native;
  bip340.implementations['tiny-secp256k1'] = schnorrCells({
    sign: (digest, secretKey, auxRand) => tiny.signSchnorr(digest, secretKey, auxRand),
    verify: (signature, digest, publicKey) => tiny.verifySchnorr(digest, publicKey, signature),
  });
  return [
    ecdsa,
    {
      title: 'secp256k1: against the native add-on',
      baseline: 'secp256k1 (native)',
      targets:
        backend === 'fma' ? { 'public key': 1.2, sign: 1.2, verify: 1.2, ECDH: 1.2 } : { verify: 1, ECDH: 1 },
      implementations: { [name]: ours, 'secp256k1 (native)': native },
    },
    { ...bip340, baseline: 'tiny-secp256k1', targets: targetsOn(backend, { sign: 4.5, verify: 4.5 }) },
    batch,
  ];
}
