// Calls on single points of a pairing curve. mcl-wasm holds one curve at a time, which is why each curve has a suite,
// and so a process, of its own.

import mcl from 'mcl-wasm';
import { INPUTS, inputs, randomBytes } from './harness.mjs';

/**
 * @typedef {import('./harness.mjs').Cell} Cell
 * @typedef {import('fourfold/bn254').PairingPointClass<any>} PointClass
 * @typedef {import('fourfold/bn254').Point<any>} Point
 */

/**
 * @param {PointClass} Point
 * @param {'G1' | 'G2'} group
 * @returns {Record<string, Cell>} One multiplication of a variable point, by us and by mcl-wasm.
 */
function multiplicationCells(Point, group) {
  const points = inputs(() => Point.BASE.multiply(randomBytes(32)));
  const scalars = inputs(() => randomBytes(32));
  const asText = (/** @type {Point} */ { x, y }) => [1, x, y].flat().join(' ');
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
 * @returns {Record<string, Cell>} The calls that no peer is compared on. Loading is timed for each point.
 */
function otherCells(Point) {
  const scalars = inputs(() => randomBytes(32));
  const points = scalars.map((scalar) => Point.BASE.multiply(scalar));
  /** @param {boolean} compressed @returns {Cell} */
  function loading(compressed) {
    const encodings = points.map((point) => point.toBytes(compressed));
    const check = (/** @type {Point[]} */ loaded) =>
      points.every((point, index) => point.equals(loaded[index]));
    return { run: () => Point.fromBytesEach(encodings), check, operations: INPUTS };
  }
  const twice = Point.BASE.add(Point.BASE);
  return {
    'BASE.multiply': {
      run: (index) => Point.BASE.multiply(scalars[index]),
      check: (product, index) => product.add(product).equals(twice.multiply(scalars[index])),
    },
    load: loading(true),
    'load uncompressed': loading(false),
  };
}

/**
 * @param {string} title
 * @param {import('fourfold/bn254').PairingGroups} groups
 * @param {string} backend
 * @param {number} inMcl The curve's number in mcl-wasm.
 * @returns {Promise<import('./harness.mjs').Table[]>}
 */
export async function pointTables(title, { G1, G2 }, backend, inMcl) {
  await mcl.init(inMcl);
  const [first, second] = [multiplicationCells(G1.Point, 'G1'), multiplicationCells(G2.Point, 'G2')];
  const target = backend === 'fma' ? 1.8 : 1;
  return [
    {
      title: `${title}, one multiplication in constant time`,
      implementations: {
        [`fourfold (${backend})`]: { G1: first.ours, G2: second.ours },
        'mcl-wasm': { G1: first.peer, G2: second.peer },
      },
      baseline: 'mcl-wasm',
      targets: { G1: target, G2: target },
    },
    {
      title: `${title}, other calls`,
      implementations: { G1: otherCells(G1.Point), G2: otherCells(G2.Point) },
    },
  ];
}
