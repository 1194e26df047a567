// The tables of a pairing curve's suite. Each library is given its inputs in its own fastest form, and runs on one
// thread. mcl-wasm holds one curve at a time, which is why each curve has a suite, and so a process, of its own.

import { bytesToNumberBE, numberToBytesLE } from '@noble/curves/utils.js';
import mcl from 'mcl-wasm';
import { inputs, randomBytes } from './harness.mjs';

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
  const [first, step] = [randomScalar(ORDER), randomScalar(ORDER)];
  const [points, difference] = [[BASE.multiply(first)], BASE.multiply(step)];
  while (points.length < length) points.push(points[points.length - 1].add(difference));
  const scalars = Array.from({ length: SCALAR_SETS }, () => points.map((_, index) => scalarAt(index)));
  const logarithms = scalars.map((set) =>
    set.reduce((sum, k, i) => sum + k * (first + BigInt(i) * step), 0n),
  );
  return { points, scalars, expected: logarithms.map((k) => BASE.multiply(k % ORDER)) };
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
 * @param {'G1' | 'G2'} group
 * @returns {Record<string, Cell>} One multiplication of a variable point, by us and by mcl-wasm.
 */
function multiplicationCells(Point, group) {
  const points = inputs(() => Point.BASE.multiply(randomBytes(32)));
  const scalars = inputs(() => randomBytes(32));
  const asText = (/** @type {Point} */ point) => [1, ...coordinates(point)].flat().join(' ');
  const theirs = inputs((index) => {
    const [point, scalar] = [new mcl[group](), new mcl.Fr()];
    point.setStr(asText(points[index]));
    scalar.setBigEndianMod(scalars[index]);
    return { point: /** @type {any} */ (point), scalar };
  });
  const ours = (/** @type {number} */ index) => points[index].multiply(scalars[index]);
  const peer = (/** @type {number} */ index) => mcl.mul(theirs[index].point, theirs[index].scalar);
  return {
    ours: { run: ours, check: (product, index) => asText(product) === peer(index).getStr() },
    peer: { run: peer, check: (product, index) => product.getStr() === asText(ours(index)) },
  };
}

/**
 * @param {PointClass} Point
 * @param {Sum} sum
 * @returns {Record<string, Cell>} The calls that no peer is compared on. Loading is timed for each point.
 */
function otherCells(Point, sum) {
  const points = sum.points.slice(0, 256);
  /** @param {boolean} compressed @returns {Cell} */
  function loading(compressed) {
    const encodings = points.map((point) => point.toBytes(compressed));
    const check = (/** @type {Point[]} */ loaded) =>
      points.every((point, index) => point.equals(loaded[index]));
    return { run: () => Point.fromBytesEach(encodings), check, operations: points.length };
  }
  const scalars = inputs(() => randomBytes(32));
  const twice = Point.BASE.add(Point.BASE);
  const bases = Point.prepareBases(sum.points);
  const witness = randomSum(Point, sum.points.length, (index) =>
    index % 20 === 0 ? randomScalar(Point.ORDER) : BigInt(randomBytes(1)[0] & 1),
  );
  return {
    'BASE.multiply': {
      run: (index) => Point.BASE.multiply(scalars[index]),
      check: (product, index) => product.add(product).equals(twice.multiply(scalars[index])),
    },
    load: loading(true),
    'load uncompressed': loading(false),
    'sum, prepared': ourCell(sum, bases.multiScalarVartime),
    'sum, 95% bits': ourCell(witness, (set) => Point.multiScalarVartime(witness.points, set)),
  };
}

/**
 * @param {object} curve
 * @param {string} curve.title
 * @param {import('fourfold/bn254').PairingGroups} curve.groups
 * @param {string} curve.backend
 * @param {number} curve.inMcl The curve's number in mcl-wasm.
 * @param {any} curve.ffjavascript The curve, built for a single thread.
 * @param {(sum: Sum) => Cell} [curve.montgomery] The cell of that library, which has only BLS12-381's G1.
 * @returns {Promise<Table[]>}
 */
export async function pairingTables({ title, groups, backend, inMcl, ffjavascript, montgomery }) {
  await mcl.init(inMcl);
  const us = `fourfold (${backend})`;
  /** @type {Record<string, Record<string, Cell>>[]} */
  const [sums, g1Sums, products] = [
    { [us]: {}, ffjavascript: {} },
    { [us]: {}, montgomery: {} },
    { [us]: {}, 'mcl-wasm': {} },
  ];
  /** @type {Record<string, Record<string, Cell>>} */
  const others = {};
  for (const group of /** @type {const} */ (['G1', 'G2'])) {
    const Point = /** @type {PointClass} */ (groups[group].Point);
    for (const size of SIZES) {
      const [sum, name] = [randomSum(Point, size), `${group}, ${size} points`];
      sums[us][name] = ourCell(sum, (scalars) => Point.multiScalarVartime(sum.points, scalars));
      sums.ffjavascript[name] = ffjavascriptCell(ffjavascript[group], sum);
      if (montgomery && group === 'G1')
        [g1Sums[us][name], g1Sums.montgomery[name]] = [sums[us][name], montgomery(sum)];
      if (size === SIZES[0]) others[`${group} (${backend})`] = otherCells(Point, sum);
    }
    ({ ours: products[us][group], peer: products['mcl-wasm'][group] } = multiplicationCells(Point, group));
  }

  /** @param {string} subject @param {typeof sums} implementations @param {number | undefined} target @returns {Table} */
  function against(subject, implementations, target) {
    const targets = target
      ? Object.fromEntries(Object.keys(implementations[us]).map((name) => [name, target]))
      : undefined;
    return {
      title: `${title}, ${subject}`,
      implementations,
      baseline: Object.keys(implementations)[1],
      targets,
    };
  }
  const isFma = backend === 'fma';
  return [
    against('multi-scalar multiplication', sums, isFma ? 4 : 2),
    ...(montgomery ? [against('multi-scalar multiplication in G1', g1Sums, isFma ? 1.6 : undefined)] : []),
    against('one multiplication in constant time', products, isFma ? 1.8 : 1),
    { title: `${title}, one point or a sum of ${SIZES[0]}`, implementations: others },
  ];
}
