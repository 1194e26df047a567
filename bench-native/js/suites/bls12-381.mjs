// BLS12-381's groups against ffjavascript, montgomery and mcl-wasm, and then the times of native blst.

import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
// @ts-expect-error It has no type declarations.
import { buildBls12381 } from 'ffjavascript';
import { backend, bls12_381 } from 'fourfold/bls12-381';
import mcl from 'mcl-wasm';
import { msm } from 'montgomery';
import { pairingTables, SIZES, sumCell } from '../pairing.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

/** @param {import('../pairing.mjs').Sum} sum */
function montgomery(sum) {
  /** @type {[Uint8Array, Uint8Array, boolean][]} */
  const points = sum.points.map(({ x, y }) => [numberToBytesLE(x, 48), numberToBytesLE(y, 48), false]);
  return sumCell(
    sum,
    (scalars) => scalars.map((k) => numberToBytesLE(k, 32)),
    (scalars) => msm(scalars, points).result,
    ([x, y]) => [x, y].map((bytes) => bytesToNumberLE(bytes)),
  );
}

export async function tables() {
  const ffjavascript = await buildBls12381(true);
  const curve = { title: 'BLS12-381', groups: bls12_381, inMcl: mcl.BLS12_381, ffjavascript, montgomery };
  return pairingTables({ ...curve, backend: backend() });
}

export async function report() {
  const { runBlst } = await import('../native.mjs');
  runBlst(SIZES);
}
