// The groups of pairings and proof systems, and the comparison of methods.

import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 } from '@noble/curves/bn254.js';
import * as lab from 'fourfold/lab';
import { pallas, vesta } from 'noble-curves-1/pasta';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support.js';

const abs = (x) => (x < 0n ? -x : x);
const coordinate = (value) => (typeof value === 'bigint' ? value : [value.c0, value.c1]);
const affine = ({ x, y }) => ({ x: coordinate(x), y: coordinate(y) });

const NOBLE = {
  'bn254-g1': bn254.G1.Point,
  'bn254-g2': bn254.G2.Point,
  'bls12-381-g1': bls12_381.G1.Point,
  'bls12-381-g2': bls12_381.G2.Point,
  pallas: pallas.ProjectivePoint,
  vesta: vesta.ProjectivePoint,
};

describe.each(lab.groupIds)('%s', (id) => {
  test('passes the checks of a curve of your own', () => {
    const { id: _, source, ...numbers } = lab.describeCurve(id);
    expect(lab.describeCurve(numbers)).toEqual(numbers);
    expect(numbers.dimensions).toEqual(id.endsWith('g2') ? [2, 4] : [2]);
    if (id.endsWith('g2'))
      expect(numbers.endomorphisms[0]).toMatchObject({ name: 'psi', eigenvalue: numbers.p % numbers.n });
  });

  test("gives one product by every method, and noble's where it has the group", () => {
    const { n, G } = lab.describeCurve(id);
    const k = 7n ** 200n % n;
    const Point = NOBLE[id];
    const expected = Point
      ? affine(Point.BASE.multiply(k).toAffine())
      : lab.multiply(id, k, G, { method: 'naf' }).point;
    for (const { id: method, xOnly } of lab.methods(id)) {
      expect(lab.multiply(id, k, G, { method }).point, method).toEqual(xOnly ? { x: expected.x } : expected);
    }
    for (const { id: method } of lab.twoPointMethods(id)) {
      expect(lab.multiplyTwo(id, (k * 3n) % n, G, n - 2n, expected, { method }).point, method).toEqual(
        expected,
      );
    }
  });
});

test('with a large cofactor, the worst cases reach the bounds', () => {
  const named = lab.describeCurve('bls12-381-g2');
  for (const curve of [named, { ...named, conventions: {} }]) {
    for (const { name: lattice, bounds, bits, determinant } of lab.describeCurve(curve).lattices) {
      if (determinant === named.n) continue;
      const last = lab.decompose(curve, named.n - 1n, { lattice }).scalars;
      expect(lab.worstCases(curve, { lattice }).map(({ scalars }, j) => abs(scalars[j]))).toEqual(bounds);
      expect([last.every((scalar, j) => abs(scalar) <= bounds[j]), bits <= 255]).toEqual([true, true]);
    }
  }
});

test('a coordinate may be negative', () => {
  const { p, n, G } = lab.describeCurve('pallas');
  const minusOne = { x: -1n, y: 2n };
  expect(lab.describeCurve({ p, a: 0n, b: 5n, n, G: minusOne }).G).toEqual(G);
  expect(lab.addPoints('pallas', minusOne, null)).toEqual(G);
  const toy = lab.describeCurve('toy-j0');
  for (const { id: method } of lab.methods(toy)) {
    const product = (point) => lab.multiply(toy, 1n, point, { method }).point;
    expect(product({ x: toy.G.x - toy.p, y: toy.G.y - toy.p })).toEqual(product(toy.G));
  }
  expectError(() => lab.addPoints('pallas', { x: -1n - p, y: 2n }, null), 'INVALID_POINT', /outside/);
});

test("a curve's JSON is refused if its maps are not the curve's, but never as the lab wrote it", () => {
  for (const curve of [...lab.toyCurveIds, 'bn254-g2', { p: 199n, a: 0n, b: 3n, conventions: { phi: 1 } }]) {
    expect(lab.curveFromJson(lab.curveToJson(curve))).toEqual(lab.describeCurve(curve));
  }
  for (const [corrupt, message] of [
    [
      (file) => Object.assign(file.endomorphisms[0], { eigenvalue: 5 }),
      /^endomorphisms\[0].eigenvalue does not match/,
    ],
    [
      (file) => Object.assign(file.endomorphisms[0].constants, { cx: '1' }),
      /^endomorphisms\[0].constants.cx/,
    ],
    [(file) => file.lattices[1].eigenvalues.reverse(), /^lattices\[1].eigenvalues/],
    [(file) => Object.assign(file.conventions, { phi: 1 }), /eigenvalue does not match.*conventions/],
  ]) {
    const file = JSON.parse(lab.curveToJson('toy-j0'));
    corrupt(file);
    expectError(() => lab.curveFromJson(JSON.stringify(file)), 'INVALID_CURVE', message);
  }
});

describe('compare', () => {
  const weights = { sqr: 0.8, inv: 50 };
  const request = {
    curve: 'toy-j0',
    methods: ['naf', { method: 'glv2-wnaf', window: 3 }],
    samples: 400,
    weights,
  };

  test('estimates the mean over all scalars, and its error', () => {
    const { G, n } = lab.describeCurve('toy-j0');
    for (const { options, cost, mul, sqr, inv } of lab.compare(request).rows) {
      const costs = Array.from({ length: Number(n) }, (_, k) => {
        const { counts } = lab.multiply('toy-j0', BigInt(k), G, options);
        return counts.mul + 0.8 * counts.sqr + 50 * counts.inv;
      });
      const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
      const mean = meanOf(costs);
      const error = Math.sqrt(meanOf(costs.map((each) => (each - mean) ** 2)) / 400);
      expect(Math.abs(cost.mean - mean)).toBeLessThan(4 * error);
      expect(Math.abs(cost.error / error - 1)).toBeLessThan(0.3);
      expect(cost.mean).toBeCloseTo(mul.mean + 0.8 * sqr.mean + 50 * inv.mean);
    }
  });

  test('gives each method the scalars of the seed', () => {
    const rows = (seed, points) =>
      lab.compare({ curve: 'toy-ted', methods: ['sliding-naf', 'sliding-naf'], samples: 9, seed, points })
        .rows;
    expect(rows(1)[0]).toEqual(rows('1')[1]);
    expect(rows(1)[0]).not.toEqual(rows(2)[0]);
    expect(rows(1, 2)[0].cost.mean).not.toBe(rows(1)[0].cost.mean);
  });

  test('writes CSV and LaTeX, in which text stays text', () => {
    const comparison = lab.compare(request);
    comparison.rows[0].method = '=A1 "&\\input';
    const [heading, first, second] = lab
      .comparisonToCsv(comparison)
      .split('\n')
      .map((line) => line.split(','));
    expect(first[0]).toBe(`"'=A1 ""&\\input"`);
    expect(Number(second[heading.indexOf('cost_error')])).toBeCloseTo(comparison.rows[1].cost.error, 3);
    const lines = lab
      .comparisonToLatex(comparison)
      .split('\n')
      .filter((line) => line.includes('&'));
    expect(lines.map((line) => line.split('&').length)).toEqual([7, 7, 7]);
    expect(lines[1]).not.toContain('\\input');
    expect(lines[2]).toContain(`$${comparison.rows[1].cost.mean.toFixed(1)} \\pm`);
  });

  test.each([
    [{ samples: 1 }, 'INVALID_OPTION', /at least 2/],
    [{ samples: 10_001 }, 'TOO_LARGE', /at most/],
    [{ methods: ['naf', 'glv4-wnaf'] }, 'INVALID_OPTION', /applies to this curve/],
    [{ weights: { square: 1 } }, 'INVALID_OPTION', /"square"/],
    [{ weights: { sqr: -1 } }, 'INVALID_OPTION', /weights.sqr/],
  ])('refuses %o', (change, code, message) =>
    expectError(() => lab.compare({ ...request, ...change }), code, message),
  );
});
