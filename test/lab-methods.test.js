// The lab's multiplication methods, counts and traces, through the package.

import fc from 'fast-check';
import * as lab from 'fourfold/lab';
import { describe, expect, test } from 'vitest';
import { big, curveVectors } from './lab-support.js';
import { expectError } from './support.js';

const SEEDED = { seed: 7, numRuns: 100 };
const sumOfDigits = (digits) => digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n);
const asResult = (point, { xOnly }) => (point && xOnly ? { x: point.x } : point);

describe.each(lab.curveIds)('%s', (id) => {
  const { mul, mul2 } = curveVectors(id);

  test('every method gives the vectors', () => {
    for (const [turn, method] of lab.methods(id).entries()) {
      // Cases that the Rust tests leave to another method.
      for (const { note, k, P, kP } of mul.filter((_, i) => i % 12 === (turn + 3) % 12)) {
        const { point } = lab.multiply(id, big(k), asResult(big(P), method), { method: method.id });
        expect(point, `${method.id}, ${note}`).toEqual(asResult(big(kP), method));
      }
    }
  });

  test('every method for two points gives the vectors', () => {
    for (const [turn, { id: method }] of lab.twoPointMethods(id).entries()) {
      for (const sum of mul2.filter((_, i) => i % 4 === turn)) {
        const { point } = lab.multiplyTwo(id, big(sum.a), big(sum.P), big(sum.b), big(sum.Q), { method });
        expect(point, `${method}, ${sum.note}`).toEqual(big(sum['aP+bQ']));
      }
    }
  });
});

test.each(['toy-j0', 'toy-edwards'])('every method is right for every scalar of %s', (id) => {
  const { G, n } = lab.describeCurve(id);
  const multiples = [lab.multiply(id, 0n, G).point];
  while (multiples.length <= n) multiples.push(lab.addPoints(id, multiples.at(-1), G));
  expect(multiples.pop()).toEqual(multiples[0]);
  for (const method of lab.methods(id)) {
    const products = multiples.map((_, k) => lab.multiply(id, BigInt(k), G, { method: method.id }).point);
    expect(products, method.id).toEqual(multiples.map((point) => asResult(point, method)));
  }
});

test('lists the methods that apply, with their sources and options', () => {
  const ids = (curve) => lab.methods(curve).map(({ id }) => id);
  expect(ids('ls-e1')).toEqual(expect.arrayContaining(['wnaf', 'glv2-jsf', 'glv4-wnaf', 'glv4-columns']));
  expect(ids('numsp256d1').filter((id) => id.startsWith('glv'))).toEqual([]);
  expect(ids('fourq').filter((id) => id.startsWith('glv2'))).toEqual([]);
  expect(lab.methods('ted127').find(({ id }) => id === 'glv4-regular')).toEqual({
    id: 'glv4-regular',
    name: '4-GLV, regular windows',
    source: 'Longa-Sica, section 7 and Algorithm 4',
    dimension: 4,
    xOnly: false,
    regular: true,
    options: [
      { name: 'window', type: 'integer', min: 2, max: 8, default: 5 },
      { name: 'affine', type: 'boolean', default: false },
    ],
  });
});

test.each([
  ['hlx-e1', 'glv4-wnaf', 28, 2],
  ['hlx-e1', 'glv2-wnaf', 14, 2],
  ['hlx-e2', 'glv2-wnaf', 16, 1],
  ['hlx-e3', 'glv2-wnaf', 16, 1],
  ['ls-e1', 'wnaf', 8, 2],
  ['ls-e1', 'glv4-wnaf', 32, 2],
  ['ls-e3', 'glv4-wnaf', 16, 2],
  ['ted127', 'glv4-wnaf', 16, 1],
  ['gls1271', 'glv2-sliding-naf', 10, 2],
])("%s by %s has the paper's table and inversions", (id, method, entries, inversions) => {
  const { G, n } = lab.describeCurve(id);
  const { table, counts } = lab.multiply(id, (n * 5n) / 7n, G, { method, trace: true });
  expect([table.length, counts.inv]).toEqual([entries, inversions]);
});

test("counts follow from the steps and the papers' formula costs", () => {
  const { G, n } = lab.describeCurve('ls-e1');
  const { counts, steps } = lab.multiply('ls-e1', (n * 5n) / 7n, G, { method: 'naf', trace: true });
  const doublings = steps.filter(({ operation }) => operation === 'double').length;
  const additions = steps.filter(({ operation }) => ['add', 'subtract'].includes(operation)).length;
  expect(doublings).toBeGreaterThan(250);
  expect(counts).toMatchObject({
    mul: 3 * doublings + 8 * additions + 3,
    sqr: 4 * doublings + 3 * additions + 1,
    inv: 1,
  });
});

test.each(['glv4-wnaf', 'glv4-regular', 'glv4-columns', 'glv2-jsf', 'comb'])(
  'a full-size trace of %s holds',
  (method) => {
    const { G, n } = lab.describeCurve('ted127');
    const k = (n * 4n) / 7n;
    const product = lab.multiply('ted127', k, G, { method, trace: true });
    const { scalars, eigenvalues, rows, table, steps } = product;
    const combine = (parts) =>
      ((parts.reduce((sum, part, j) => sum + part * eigenvalues[j], 0n) % n) + n) % n;
    expect(combine(scalars)).toBe(k);
    expect(rows.map(({ digits, correction }) => sumOfDigits(digits) + correction)).toEqual(scalars);
    expect(steps.at(-1)).toMatchObject({
      phase: 'result',
      multiple: k,
      point: product.point,
      counts: product.counts,
    });
    for (const { digits, coefficients, multiple } of steps) {
      expect(combine(coefficients)).toBe(multiple);
      for (const { row, position, digit } of digits) expect(rows[row].digits[position]).toBe(digit);
    }
    for (const { multiple, point } of [table.at(-1), steps.at(-9), steps[steps.length >> 1]]) {
      expect(lab.multiply('ted127', multiple, G, { method: 'double-and-add' }).point).toEqual(point);
    }
    expect(lab.multiply('ted127', k, G, product.options)).toEqual({
      ...product,
      rows: undefined,
      table: undefined,
      steps: undefined,
    });
  },
);

test('each step of every method gives its result from its operands', () => {
  const { G } = lab.describeCurve('toy-glv-gls');
  const factors = {
    negate: [-1n],
    double: [2n],
    triple: [3n],
    add: [1n, 1n],
    subtract: [1n, -1n],
    normalize: [1n],
  };
  const seen = new Set();
  for (const { id: method } of lab.methods('toy-glv-gls')) {
    for (const k of [1723n, 1724n]) {
      const { steps } = lab.multiply('toy-glv-gls', k, G, { method, trace: true });
      for (const { operation, operands, coefficients } of steps.filter(
        ({ operation }) => operation in factors,
      )) {
        const sum = (j) =>
          factors[operation].reduce((total, factor, i) => total + factor * operands[i][j], 0n);
        expect(coefficients, `${method}, ${operation}`).toEqual(coefficients.map((_, j) => sum(j)));
        seen.add(operation);
      }
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(factors).sort());
});

test('a correction that an odd sub-scalar does not need is marked as discarded', () => {
  const { G } = lab.describeCurve('toy-j0');
  const { rows, steps } = lab.multiply('toy-j0', [5n, -6n], G, { method: 'glv2-regular', trace: true });
  expect(rows.map(({ correction }) => correction)).toEqual([0n, 1n]);
  expect(steps.filter(({ phase }) => phase === 'correction').map(({ discarded }) => discarded)).toEqual([
    true,
    false,
  ]);
});

test('multiplies from chosen sub-scalars', () => {
  const { G } = lab.describeCurve('ls-e1');
  const part = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n });
  const property = fc.property(
    fc.oneof(fc.tuple(part, part), fc.tuple(part, part, part, part)),
    (scalars) => {
      const product = lab.multiply('ls-e1', scalars, G);
      const k = lab.recombine('ls-e1', scalars, { lattice: product.options.lattice });
      expect(product.scalars).toEqual(scalars);
      expect(product.point).toEqual(lab.multiply('ls-e1', k, G, { method: 'naf' }).point);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 10 });
});

test('an enlarged key gives eight scalars of a quarter of the length', () => {
  const { G, n } = lab.describeCurve('gls1271');
  const [a, b, Q] = [(n * 3n) / 11n, (n * 8n) / 13n, lab.multiply('gls1271', 5n, G).point];
  const enlarged = lab.multiplyTwo('gls1271', a, G, b, Q, { method: 'glv2-enlarged', trace: true });
  expect(enlarged.bases.slice(4)).toEqual(['Q', '[2^64]Q', 'psi(Q)', '[2^64]psi(Q)']);
  expect(enlarged.steps.filter(({ operation }) => operation === 'double').length).toBeLessThanOrEqual(64);
  expect(enlarged.steps.at(-1)).toMatchObject({ multiple: a, multipleOfQ: b });
  expect(enlarged.point).toEqual(lab.multiply('gls1271', (a + 5n * b) % n, G).point);
});

test('recodings sum to the integer', () => {
  expect(lab.recode('naf', 7n)).toEqual([-1, 0, 0, 1]);
  expect(lab.recode('regular', 13n, { window: 3 })).toEqual([1, 0, 3]);
  expect(lab.jointSparseForm(53n, 102n)).toEqual([
    [-1, -1, 0, -1, 0, 0, 1],
    [0, -1, 0, 1, 0, 1, 1],
  ]);
  const integer = fc.bigInt({ min: 1n - 2n ** 768n, max: 2n ** 768n - 1n });
  const form = fc.constantFrom('binary', 'naf', 'wnaf', 'fractional-wnaf', 'sliding-naf');
  const property = fc.property(form, integer, integer, (name, a, b) => {
    expect(sumOfDigits(lab.recode(name, a))).toBe(a);
    expect(sumOfDigits(lab.recode('regular', a | 1n))).toBe(a | 1n);
    expect(lab.jointSparseForm(a, b).map(sumOfDigits)).toEqual([a, b]);
  });
  fc.assert(property, SEEDED);
});

test('refuses bad input by name, and works afterwards', () => {
  const { G, n } = lab.describeCurve('ted127');
  const withOptions = (options) => () => lab.multiply('ted127', 5n, G, options);
  const outside = big(curveVectors('ted127').outside_subgroup[0].P);
  const cases = [
    [() => lab.multiply('ted127', -1n, G), 'INVALID_SCALAR', /k/],
    [() => lab.multiply('ted127', n, G), 'INVALID_SCALAR', /k/],
    [() => lab.multiply('ted127', 5, G), 'INVALID_TYPE', /k must be a bigint/],
    [() => lab.multiply('ted127', [1n, -n], G), 'INVALID_SCALAR', /sub-scalar/],
    [() => lab.multiply('ted127', [], G), 'INVALID_LENGTH', /0 sub-scalars/],
    [
      () => lab.multiply('ted127', [1n, 2n], G, { method: 'glv4-wnaf' }),
      'INVALID_LENGTH',
      /takes 4 sub-scalars/,
    ],
    [() => lab.multiply('ted127', 5n, { x: G.x }), 'INVALID_TYPE', /point\.y/],
    [() => lab.multiply('ted127', 5n, { x: G.y, y: G.y }), 'INVALID_POINT', /curve/],
    [() => lab.multiply('ted127', 5n, null), 'INVALID_POINT', /./],
    [() => lab.multiply('ted127', 5n, outside), 'INVALID_POINT', /subgroup/],
    [() => lab.multiplyTwo('ted127', 1n, G, 1n, outside), 'INVALID_POINT', /subgroup/],
    [() => lab.multiplyTwo('ted127', 1n, G, n, G), 'INVALID_SCALAR', /^b /],
    [withOptions('wnaf'), 'INVALID_TYPE', /options must be an object/],
    [withOptions({ method: 'fastest' }), 'INVALID_OPTION', /double-and-add, naf/],
    [withOptions({ windows: 'wide' }), 'INVALID_OPTION', /windows is not an option of glv4-wnaf/],
    [withOptions({ method: 'naf', window: 4 }), 'INVALID_OPTION', /window is not an option of naf/],
    ...[1, 9, 4.5, '4', 4n, true].map((window) => [withOptions({ window }), 'INVALID_OPTION', /from 2 to 8/]),
    [withOptions({ maxDigit: 8 }), 'INVALID_OPTION', /odd/],
    [withOptions({ window: 4, maxDigit: 7 }), 'INVALID_OPTION', /not both/],
    [withOptions({ affine: 1 }), 'INVALID_OPTION', /true or false/],
    [withOptions({ method: 'wnaf', lattice: 'gls2' }), 'INVALID_OPTION', /lattice/],
    [withOptions({ method: 'glv4-wnaf', lattice: 'gls2' }), 'INVALID_OPTION', /./],
    [() => lab.recode('regular', 4n), 'INVALID_SCALAR', /odd/],
    [() => lab.recode('morse', 4n), 'INVALID_OPTION', /binary, naf/],
    [() => lab.recode('naf', 2n ** 768n), 'TOO_LARGE', /768 bits/],
  ];
  for (const [call, code, message] of cases) expectError(call, code, message);
  expect(lab.multiply('ted127', 1n, G).point).toEqual(G);
});
