// Multi-scalar multiplication on BLS12-381 against ffjavascript and montgomery, and then the times of native blst.

import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
// @ts-expect-error It has no type declarations.
import { buildBls12381 } from 'ffjavascript';
import { backend, bls12_381 } from 'fourfold/bls12-381';
import { msm } from 'montgomery';
import { SIZES, sumCell, sumTables } from '../pairing-sums.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

/** @param {import('../pairing-sums.mjs').Sum} sum */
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
  return sumTables({ title: 'BLS12-381', groups: bls12_381, backend: backend(), ffjavascript, montgomery });
}

export async function report() {
  const { runBlst } = await import('../native.mjs');
  runBlst(SIZES);
}
