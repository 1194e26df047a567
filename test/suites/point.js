// What must hold for the `Point` class of every curve.

import { numberToBytesBE, numberToBytesLE } from '@noble/curves/utils.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support.js';
import { scalarSuite } from './scalar.js';

/** `vectors` is the curve's file in test/vectors/curves/. */
export function pointSuite(Point, vectors, { bigEndian = false, longLists = false, runs = 20 } = {}) {
  const coordinate = (value) => (Array.isArray(value) ? value.map(BigInt) : BigInt(value));
  const affine = ({ x, y }) => ({ x: coordinate(x), y: coordinate(y) });
  const pointOf = (value) => (value === null ? Point.ZERO : Point.fromAffine(affine(value)));
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 127, numRuns: runs });
  const scalar = () => fc.bigInt(0n, Point.ORDER - 1n);
  const scalarBytes = (k) => (bigEndian ? numberToBytesBE : numberToBytesLE)(k, 32);
  const modOrder = (k) => ((BigInt(k) % Point.ORDER) + Point.ORDER) % Point.ORDER;
  const expectSame = (actual, expected) => expect(actual.equals(expected)).toBe(true);

  describe('Point', () => {
    test('products match the vectors', () => {
      for (const { note, k, P, kP } of vectors.mul) {
        const [point, expected, reduced] = [pointOf(P), pointOf(kP), modOrder(k)];
        const products = [
          point.multiply(reduced),
          point.multiply(scalarBytes(reduced)),
          point.multiplyVartime(reduced),
          point.equals(Point.BASE) ? Point.BASE.multiply(reduced) : expected,
        ];
        expect(
          products.map((product) => product.equals(expected)),
          note,
        ).not.toContain(false);
        if (kP !== null) expect(products[0].toAffine(), note).toEqual(affine(kP));
      }
      for (const { a, b, P, Q, 'aP+bQ': sum } of vectors.mul2) {
        expectSame(Point.multiScalarVartime([P, Q].map(pointOf), [a, b].map(modOrder)), pointOf(sum));
      }
    });

    test.skipIf(!vectors.outside_subgroup)('points outside the subgroup are refused', () => {
      const outside = [...vectors.small_order.filter(({ order }) => order > 1), ...vectors.outside_subgroup];
      for (const { P } of outside.filter(({ P }) => P.x !== 'inf' && P.y !== 'inf')) {
        expectError(() => pointOf(P), 'INVALID_POINT');
      }
    });

    test('the group laws hold', () => {
      holds(scalar(), scalar(), (a, b) => {
        const [A, B] = [a, b].map((k) => Point.BASE.multiply(k));
        expectSame(A.add(B), Point.BASE.multiply((a + b) % Point.ORDER));
        expectSame(A.multiply(b), Point.BASE.multiply((a * b) % Point.ORDER));
        expectSame(A.add(A), A.multiplyVartime(2n));
        expectSame(A.add(A.negate()), Point.ZERO);
        expectSame(A.add(Point.ZERO), A);
        expect(A.equals(A.add(Point.BASE))).toBe(false);
      });
    });

    test('the identity and the ends of the range are no exceptions', () => {
      const P = Point.BASE.multiply(5n);
      for (const method of ['multiply', 'multiplyVartime']) {
        expectSame(Point.ZERO[method](Point.ORDER - 7n), Point.ZERO);
        for (const point of [P, Point.BASE]) {
          expectSame(point[method](0n), Point.ZERO);
          expectSame(point[method](Point.ORDER - 1n), point.negate());
        }
      }
      expectSame(Point.ZERO.negate(), Point.ZERO);
      expectSame(Point.ZERO.add(Point.ZERO), Point.ZERO);
    });

    test('bytes are taken modulo n', () => {
      for (const k of [Point.ORDER, Point.ORDER + 1n, 2n ** 256n - 1n]) {
        expectSame(Point.BASE.multiply(scalarBytes(k)), Point.BASE.multiply(k % Point.ORDER));
      }
    });

    test('encodings and coordinates come back', () => {
      holds(fc.bigInt(1n, Point.ORDER - 1n), fc.boolean(), (k, compressed) => {
        const P = Point.BASE.multiply(k);
        expectSame(Point.fromBytes(P.toBytes(compressed)), P);
        expectSame(Point.fromAffine(P.toAffine()), P);
      });
    });

    test.each([0, 1, 2, 3, 20, 300, 600])('a sum of %i multiples', (length) => {
      const sample = (seed) => fc.sample(scalar(), { seed, numRuns: length || 1 }).slice(0, length);
      // The logarithms repeat and include 0, so the sum meets doublings and the identity.
      const logarithms = sample(1).map((k, index) => (index % 3 === 2 ? BigInt(index % 2) : k));
      const scalars = sample(2);
      const total = logarithms.reduce((sum, k, index) => (sum + k * scalars[index]) % Point.ORDER, 0n);
      const points = logarithms.map((k) => Point.BASE.multiply(k));
      expectSame(Point.multiScalarVartime(points, scalars), Point.BASE.multiply(total));
    });

    // Below 48 terms they are done one at a time, and above 512 in several batches.
    test.each([0, 1, 47, 48, 97, ...(longLists ? [1031] : [])])(
      'multiplyEach of %i is what a loop gives',
      (length) => {
        const { BASE, ORDER, ZERO } = Point;
        const edges = [
          0n,
          1n,
          2n,
          ORDER - 1n,
          ORDER - 2n,
          ORDER >> 1n,
          ...vectors.mul.map(({ k }) => modOrder(k)),
        ];
        const scalars = [...edges, ...fc.sample(scalar(), { seed: length, numRuns: length || 1 })]
          .slice(0, length)
          .map((k, index) => (index % 2 ? scalarBytes(k) : k))
          .map((k, index) => (index % 29 === 28 ? scalarBytes(index % 2 ? ORDER : 2n ** 256n - 1n) : k));
        const few = [BASE.multiply(3n), BASE.multiply(ORDER / 7n), ZERO, BASE.add(ZERO), BASE.negate()];
        const others = scalars.map((_, index) => few[index % 5]);
        const mixed = others.map((point, index) => (index % 2 ? BASE : point));
        for (const points of [others, others.map(() => BASE), mixed]) {
          const products = points.map((point, index) => point.multiply(scalars[index]));
          expect(Point.multiplyEach(points, scalars).map(String)).toEqual(products.map(String));
        }
      },
    );

    test('sum adds any points', () => {
      const logarithm = fc.oneof(scalar(), fc.constantFrom(0n, 1n, Point.ORDER - 1n));
      holds(fc.array(logarithm), (logarithms) => {
        const total = modOrder(logarithms.reduce((sum, k) => sum + k, 0n));
        expectSame(Point.sum(logarithms.map((k) => Point.BASE.multiply(k))), Point.BASE.multiply(total));
      });
      expectSame(Point.sum([]), Point.ZERO);
      expectSame(Point.sum([Point.BASE, Point.BASE.negate()]), Point.ZERO);
    });

    scalarSuite(Point, { bigEndian, runs });

    test('misuse is named', () => {
      const { BASE, ORDER } = Point;
      const { x, y } = BASE.toAffine();
      const plus = (value, delta) => (Array.isArray(value) ? [value[0] + delta, value[1]] : value + delta);
      expect(BASE).toBeInstanceOf(Point);
      expectError(() => new Point(x, y), 'INVALID_TYPE', /fromAffine/);
      for (const k of [-1n, ORDER]) {
        expectError(() => BASE.multiply(k), 'INVALID_SCALAR', /scalar/);
        expectError(() => BASE.multiplyVartime(k), 'INVALID_SCALAR', /scalar/);
        expectError(() => Point.multiScalarVartime([BASE], [k]), 'INVALID_SCALAR', /scalars\[0\]/);
      }
      expectError(() => Point.multiplyEach([BASE, BASE], [1n, ORDER]), 'INVALID_SCALAR', /^scalars\[1] must/);
      expectError(
        () => Point.multiplyEach([BASE], [new Uint8Array(31)]),
        'INVALID_LENGTH',
        /^scalars\[0] must/,
      );
      expectError(() => Point.multiplyEach([BASE], []), 'INVALID_LENGTH', /scalars/);
      expectError(() => Point.multiplyEach([{ x, y }], [1n]), 'INVALID_TYPE', /^points\[0] must/);
      expectError(() => Point.sum([BASE, null]), 'INVALID_TYPE', /^points\[1] must/);
      expectError(() => Point.sum(new Array(2 ** 20 + 1)), 'TOO_LARGE', /points/);
      expectError(() => BASE.multiply(2), 'INVALID_TYPE', /scalar/);
      expectError(() => BASE.multiply(new Uint8Array(31)), 'INVALID_LENGTH', /scalar/);
      expectError(() => BASE.multiplyVartime(new Uint8Array(32)), 'INVALID_TYPE', /scalar/);
      expectError(() => BASE.add({ x, y }), 'INVALID_TYPE', /other/);
      expectError(() => BASE.equals(Object.create(BASE)), 'INVALID_TYPE', /other/);
      expectError(() => BASE.toBytes('yes'), 'INVALID_TYPE', /compressed/);
      expectError(() => Point.multiScalarVartime([BASE], []), 'INVALID_LENGTH', /scalars/);
      expectError(() => Point.multiScalarVartime(new Array(2 ** 20 + 1), []), 'TOO_LARGE', /points/);
      expectError(() => Point.fromAffine({ x: 1, y }), 'INVALID_TYPE', /^x/);
      for (const delta of [1n, 2n ** 256n, -(2n ** 256n)]) {
        expectError(() => Point.fromAffine({ x, y: plus(y, delta) }), 'INVALID_POINT');
      }
      for (const length of [0, 31, 65, 129]) {
        expectError(() => Point.fromBytes(new Uint8Array(length).fill(255)), 'INVALID_POINT');
      }
    });
  });
}
