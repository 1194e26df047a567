// What must hold for `Point.Scalar` in every group, against arithmetic on bigints.

import { bytesToNumberBE, bytesToNumberLE, numberToBytesBE, numberToBytesLE } from '@noble/curves/utils.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support.js';

export function scalarSuite(Point, { bigEndian = false, runs = 20 } = {}) {
  const toBytes = (k) => (bigEndian ? numberToBytesBE : numberToBytesLE)(k, 32);
  const toNumber = (bytes) =>
    bytes.length === 0 ? 0n : (bigEndian ? bytesToNumberBE : bytesToNumberLE)(bytes);
  const modOrder = (k) => toBytes(((k % Point.ORDER) + Point.ORDER) % Point.ORDER);

  describe('Scalar', () => {
    test('each operation is that of the integers modulo n', () => {
      const { Scalar, ORDER: n } = Point;
      const edges = [0n, 1n, 2n, 2n ** 64n - 1n, 2n ** 128n, n >> 1n, (n >> 1n) + 1n, n - 2n, n - 1n];
      const values = [...edges, ...fc.sample(fc.bigInt(0n, n - 1n), { seed: 127, numRuns: runs })];
      for (const a of values) {
        const first = toBytes(a);
        for (const b of values) {
          const results = [Scalar.add, Scalar.subtract, Scalar.multiply].map((call) =>
            call(first, toBytes(b)),
          );
          expect(results).toEqual([a + b, a - b, a * b].map(modOrder));
        }
        expect(Scalar.negate(first)).toEqual(modOrder(-a));
        if (a > 0n) expect((toNumber(Scalar.invert(first)) * a) % n).toBe(1n);
        expect(first).toEqual(toBytes(a));
      }
    });

    test('reduce takes every length up to 64', () => {
      for (let length = 0; length <= 64; length++) {
        const random = fc.sample(fc.uint8Array({ minLength: length, maxLength: length }), {
          seed: length,
          numRuns: 2,
        });
        for (const bytes of [...random, new Uint8Array(length).fill(255)])
          expect(Point.Scalar.reduce(bytes)).toEqual(modOrder(toNumber(bytes)));
      }
      expect(Point.Scalar.reduce(toBytes(Point.ORDER))).toEqual(toBytes(0n));
    });

    test('a wrong operand is named', () => {
      const { add, subtract, multiply, negate, invert, reduce } = Point.Scalar;
      const one = toBytes(1n);
      const mistakes = [
        [toBytes(Point.ORDER), 'INVALID_SCALAR'],
        [toBytes(2n ** 256n - 1n), 'INVALID_SCALAR'],
        [new Uint8Array(33), 'INVALID_LENGTH'],
        [1n, 'INVALID_TYPE'],
      ];
      for (const [wrong, code] of mistakes) {
        for (const call of [add, subtract, multiply, negate, invert])
          expectError(() => call(wrong, one), code, /^a must/);
        for (const call of [add, subtract, multiply]) expectError(() => call(one, wrong), code, /^b must/);
      }
      expectError(() => invert(toBytes(0n)), 'INVALID_SCALAR', /from 1 to n - 1/);
      expectError(() => reduce(new Uint8Array(65)), 'INVALID_LENGTH', /at most 64/);
      expectError(() => reduce(1n), 'INVALID_TYPE', /^bytes must/);
    });
  });
}
