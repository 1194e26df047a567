// A multi-scalar multiplication on BLS12-381's G1, in fourfold and in noble, as cells of the harness.

import { normalizeZ, pippenger } from '@noble/curves/abstract/curve.js';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { bls12_381 } from 'fourfold/bls12-381';
import { type Cell, equalBytes, randomBytes } from '../harness.mjs';

/** Each list is so long that no branch predictor learns it, so a few are enough. */
const SCALAR_LISTS = 4;

/** Both libraries get the same points, loaded beforehand, and the same random scalars as `bigint`s. */
export function msmCells(size: number): Record<'fourfold' | 'noble', Cell> {
  const { Point } = bls12_381.G1;
  const NoblePoint = noble.G1.Point;
  const randomScalar = () => bytesToNumberBE(randomBytes(48)) % Point.ORDER;

  // Point i is [first + i step]G, so one multiplication of G gives the right sum without any code for sums.
  const [first, step] = [randomScalar(), randomScalar()];
  const stride = NoblePoint.BASE.multiplyUnsafe(step);
  const projective = [NoblePoint.BASE.multiplyUnsafe(first)];
  while (projective.length < size) projective.push(projective[projective.length - 1].add(stride));
  const noblePoints = normalizeZ(NoblePoint, projective);
  const points = noblePoints.map((point) => Point.fromAffine(point.toAffine()));

  const lists = Array.from({ length: SCALAR_LISTS }, () => {
    const scalars = Array.from({ length: size }, randomScalar);
    const total = scalars.reduce((sum, scalar, i) => sum + scalar * (first + BigInt(i) * step), 0n);
    return { scalars, expected: NoblePoint.BASE.multiplyUnsafe(total % Point.ORDER).toBytes() };
  });
  const cell = (sum: (scalars: bigint[]) => { toBytes(): Uint8Array }): Cell => ({
    run: (index) => sum(lists[index % SCALAR_LISTS].scalars),
    check: (result, index) => equalBytes(result.toBytes(), lists[index % SCALAR_LISTS].expected),
  });
  return {
    fourfold: cell((scalars) => Point.multiScalarVartime(points, scalars)),
    noble: cell((scalars) => pippenger(NoblePoint, noblePoints, scalars)),
  };
}
