// Multi-scalar multiplication on a pairing curve. Each library is given its inputs in its own fastest form, and runs
// on one thread.

import { bytesToNumberBE, numberToBytesLE } from '@noble/curves/utils.js';
import { randomBytes } from './harness.mjs';

/**
 * @typedef {import('./harness.mjs').Cell} Cell
 * @typedef {import('./harness.mjs').Table} Table
 * @typedef {import('fourfold/bn254').PairingPointClass<any>} PointClass
 * @typedef {import('fourfold/bn254').Point<any>} Point
 *
 * @typedef {object} Sum Points, a few sets of scalars that the rounds take in turn, and the sum for each set.
 * @property {Point[]} points
 * @property {bigint[][]} scalars
 * @property {Point[]} expected
 */

export const SIZES = [4096, 65536];
const SCALAR_SETS = 2;

/** @param {bigint} order */
const randomScalar = (order) => bytesToNumberBE(randomBytes(40)) % order;

/**
 * The logarithms of the points are known, so one multiplication gives the expected sum.
 * @param {PointClass} Point
 * @param {number} length
 * @param {(index: number) => bigint} [scalarAt]
 * @returns {Sum}
 */
function randomSum(Point, length, scalarAt = () => randomScalar(Point.ORDER)) {
  const { BASE, ORDER } = Point;
  const logarithms = Array.from({ length }, () => randomScalar(ORDER));
  const points = Point.multiplyEach(Array(length).fill(BASE), logarithms);
  const scalars = Array.from({ length: SCALAR_SETS }, () => points.map((_, index) => scalarAt(index)));
  const totals = scalars.map((set) => set.reduce((sum, k, index) => sum + k * logarithms[index], 0n));
  return { points, scalars, expected: totals.map((k) => BASE.multiply(k % ORDER)) };
}

/**
 * @template Prepared, Result
 * @param {Sum} sum
 * @param {(scalars: bigint[]) => Prepared} prepare Converts a set of scalars, outside the timing.
 * @param {(scalars: Prepared) => Result} run
 * @param {(result: Awaited<Result>) => unknown[]} coordinatesOf
 * @returns {Cell}
 */
export function sumCell({ scalars, expected }, prepare, run, coordinatesOf) {
  const prepared = scalars.map(prepare);
  return {
    run: (index) => run(prepared[index % SCALAR_SETS]),
    check: (result, index) => `${coordinatesOf(result)}` === `${coordinates(expected[index % SCALAR_SETS])}`,
  };
}

/** @param {Point} point */
const coordinates = ({ x, y }) => [x, y];

/** @param {Sum} sum @param {(scalars: bigint[]) => Point} run */
const ourCell = (sum, run) => sumCell(sum, (scalars) => scalars, run, coordinates);

/**
 * The shorter sum in each group, for comparing two builds of fourfold.
 * @param {import('fourfold/bn254').PairingGroups} groups
 */
export function groupCells({ G1, G2 }) {
  const cell = (/** @type {PointClass} */ Point) => {
    const sum = randomSum(Point, SIZES[0]);
    return ourCell(sum, (scalars) => Point.multiScalarVartime(sum.points, scalars));
  };
  return { [`G1, ${SIZES[0]} points`]: cell(G1.Point), [`G2, ${SIZES[0]} points`]: cell(G2.Point) };
}

/** @param {any} group A group of ffjavascript. @param {Sum} sum */
function ffjavascriptCell(group, sum) {
  const bases = new Uint8Array(sum.points.length * 2 * group.F.n8);
  for (const [index, { x, y }] of sum.points.entries())
    bases.set(group.fromObject([x, y]), index * 2 * group.F.n8);
  const pack = (/** @type {bigint[]} */ scalars) =>
    Uint8Array.from(scalars.flatMap((k) => [...numberToBytesLE(k, 32)]));
  const coordinatesOf = (/** @type {Uint8Array} */ result) =>
    group.toObject(group.toAffine(result)).slice(0, 2);
  return {
    ...sumCell(sum, pack, (scalars) => group.multiExpAffine(bases, scalars), coordinatesOf),
    asynchronous: true,
  };
}

/**
 * @param {PointClass} Point
 * @param {Sum} sum
 * @returns {Record<string, Cell>} The sums that no peer is compared on, beside the ordinary one.
 */
function otherSums(Point, sum) {
  const [bases, { length }] = [Point.prepareBases(sum.points), sum.points];
  const witness = randomSum(Point, length, (index) =>
    index % 20 === 0 ? randomScalar(Point.ORDER) : BigInt(randomBytes(1)[0] & 1),
  );
  const [scalars, expected] = [sum.scalars[0], sum.expected[0]];
  return {
    'random scalars': ourCell(sum, (set) => Point.multiScalarVartime(sum.points, set)),
    '95% are 0 or 1': ourCell(witness, (set) => Point.multiScalarVartime(witness.points, set)),
    'prepared bases': ourCell(sum, bases.multiScalarVartime),
    preparing: {
      run: () => Point.prepareBases(sum.points),
      check: (prepared) => prepared.multiScalarVartime(scalars).equals(expected),
    },
  };
}

/**
 * @param {object} curve
 * @param {string} curve.title
 * @param {import('fourfold/bn254').PairingGroups} curve.groups
 * @param {string} curve.backend
 * @param {any} curve.ffjavascript The curve, built for a single thread.
 * @param {(sum: Sum) => Cell} [curve.montgomery] The cell of that library, which has only BLS12-381's G1.
 * @returns {Table[]}
 */
export function sumTables({ title, groups, backend, ffjavascript, montgomery }) {
  const us = `fourfold (${backend})`;
  /** @type {Table['implementations'][]} */
  const [sums, g1Sums, others] = [{ [us]: {}, ffjavascript: {} }, { [us]: {}, montgomery: {} }, {}];
  for (const group of /** @type {const} */ (['G1', 'G2'])) {
    const Point = /** @type {PointClass} */ (groups[group].Point);
    for (const size of SIZES) {
      const [sum, name] = [randomSum(Point, size), `${group}, ${size} points`];
      sums[us][name] = ourCell(sum, (scalars) => Point.multiScalarVartime(sum.points, scalars));
      sums.ffjavascript[name] = ffjavascriptCell(ffjavascript[group], sum);
      if (montgomery && group === 'G1')
        [g1Sums[us][name], g1Sums.montgomery[name]] = [sums[us][name], montgomery(sum)];
      if (size === SIZES[0]) others[`${group} (${backend})`] = otherSums(Point, sum);
    }
  }

  /** @param {typeof sums} implementations @param {number | undefined} target @returns {Table} */
  function against(implementations, target) {
    const [cells, baseline] = [Object.keys(implementations[us]), Object.keys(implementations)[1]];
    const targets = target ? Object.fromEntries(cells.map((name) => [name, target])) : undefined;
    return { title: `${title}, sums against ${baseline}`, implementations, baseline, targets };
  }
  const isFma = backend === 'fma';
  return [
    against(sums, isFma ? 4 : 2),
    ...(montgomery ? [against(g1Sums, isFma ? 1.6 : undefined)] : []),
    { title: `${title}, other sums of ${SIZES[0]} points`, implementations: others },
  ];
}
