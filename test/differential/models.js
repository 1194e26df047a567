// The curves' numbers, and what each suite of src/lib.rs must give, on big integers.

import { readFileSync } from 'node:fs';
import { mod } from '@noble/curves/abstract/modular.js';

const integer = (text) => (text.startsWith('-') ? -BigInt(text.slice(1)) : BigInt(text));
const { curves } = JSON.parse(readFileSync(new URL('../vectors/curves.json', import.meta.url), 'utf8'));

export function curveNumbers(id) {
  const { p, n, degree, lattices, default_lattice: name } = curves[id];
  const { basis, eigenvalues } = lattices?.[name] ?? {};
  const lattice = basis && {
    basis: basis.map((row) => row.map(integer)),
    eigenvalues: eigenvalues.map(integer),
  };
  return { p: BigInt(p), n: BigInt(n), degree, lattice };
}

/** Fp[i] without reduction. An element of Fp has no imaginary part. */
const add = ([a, b], [c, d]) => [a + c, b + d];
const sub = ([a, b], [c, d]) => [a - c, b - d];
const mul = ([a, b], [c, d]) => [a * c - b * d, a * d + b * c];
const sqr = (x) => mul(x, x);
const scale = ([a, b], factor) => [a * factor, b * factor];

function fieldOf({ p, degree }) {
  const bits = p.toString(2).length;
  return {
    draw: (inputs) =>
      (inputs.integer(bits, p) % p) | (degree === 2 ? (inputs.integer(bits, p) % p) << 128n : 0n),
    unpack: (words) => (degree === 2 ? [BigInt.asUintN(128, words), words >> 128n] : [words, 0n]),
    pack: ([re, im]) => mod(re, p) | (mod(im, p) << 128n),
  };
}

const same = (found, expected) => expected.every((value, index) => found[index] === value);
const four = (draw) => [draw(), draw(), draw(), draw()];

/**
 * For a curve, each suite gives `draw`, which makes a case, and `holds`, which judges its results. `results` is
 * their number, `operations` how many of them are checked on their own, and `share` the suite's part of a run.
 */
export const SUITES = {
  ring(curve) {
    const { draw, unpack, pack } = fieldOf(curve);
    const expected = ([a, b, c, d]) => [
      mul(a, b),
      mul(add(add(a, b), c), d),
      mul(sub(a, b), sub(c, d)),
      sqr(sub(a, c)),
      scale(mul(c, d), 64n),
      scale(sqr(d), 64n),
      mul(sqr(sqr(b)), scale(add(a, d), -21n)),
      scale(add(a, b), -1n),
    ];
    return {
      results: 8,
      operations: 8,
      share: 0.85,
      draw: (inputs) => four(() => draw(inputs)),
      holds: (given, found) => same(found, expected(given.map(unpack)).map(pack)),
    };
  },

  division(curve) {
    const { draw, unpack, pack } = fieldOf(curve);
    return {
      results: 2,
      operations: 2,
      share: 0.01,
      draw: (inputs) => four(() => draw(inputs)),
      holds(given, [inverse, product]) {
        const [a, b, c, d] = given.map(unpack);
        const inverts = given[0] === given[1] ? inverse === 0n : pack(mul(unpack(inverse), sub(a, b))) === 1n;
        return inverts && product === pack(mul(sqr(c), d));
      },
    };
  },

  scalars({ n }) {
    const half = (n + 1n) / 2n;
    const expected = ([a, b, low, high]) => [
      a,
      low + (high << 256n),
      a + b,
      a - b,
      a * b,
      a * half,
      b % n && 1n,
    ];
    return {
      results: 7,
      operations: 7,
      share: 0.1,
      draw: (inputs) => four(() => inputs.integer(256, n)),
      holds: (given, found) =>
        same(
          found,
          expected(given).map((value) => mod(value, n)),
        ),
    };
  },

  decomposition({ n, lattice }) {
    if (!lattice) return undefined;
    const { basis, eigenvalues } = lattice;
    const size = (value) => (value < 0n ? -value : value);
    // Babai's bound is half of each column's sum. The core's quotients err by less than 2^-33.
    const bounds = eigenvalues
      .map((_, j) => basis.reduce((sum, row) => sum + size(row[j]), 0n))
      .map((sum) => sum / 2n + (sum >> 33n));
    return {
      results: 4,
      operations: 1,
      share: 0.05,
      draw: (inputs) => [
        inputs.pick([true, true, false]) ? inputs.boundaryScalar(lattice, n) : inputs.integer(256, n) % n,
      ],
      holds([k], found) {
        const parts = found.map((words) => BigInt.asIntN(256, words));
        const sum = eigenvalues.reduce((total, eigenvalue, j) => total + eigenvalue * parts[j], 0n);
        return mod(sum, n) === k && parts.every((part, j) => size(part) <= (bounds[j] ?? 0n));
      },
    };
  },
};
