// Points work with the tools that users test and debug with.

import assert from 'node:assert';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { groups, schemes } from './entries.js';

describe.each([...schemes, ...groups].filter(({ scheme }) => scheme.Point))(
  '$name',
  ({ scheme: { Point } }) => {
    const twice = Point.BASE.add(Point.BASE);

    test('deep equality tells points apart', () => {
      assert.deepStrictEqual(twice, Point.BASE.multiply(2n));
      expect(twice).toEqual(Point.BASE.multiply(2n));
      for (const other of [Point.ZERO, Point.BASE, twice.negate()]) {
        assert.notDeepStrictEqual(twice, other);
        expect(twice).not.toEqual(other);
      }
    });

    test('what a point shows of itself is a copy, and no bigint', () => {
      const point = Point.BASE.multiply(2n);
      for (const key of Reflect.ownKeys(point)) point[key].fill(0);
      expect(point.toBytes()).toEqual(twice.toBytes());
      expect(JSON.stringify(point)).toBe('{}');
    });

    test('x and y are the coordinates, and logs show them', () => {
      expect(Point.fromAffine({ x: twice.x, y: twice.y }).equals(twice)).toBe(true);
      expect(twice.x).not.toEqual(Point.BASE.x);
      for (const part of [twice.x, twice.y].flat())
        expect(inspect(twice)).toContain(`0x${part.toString(16)}`);
      expect(`${twice}`).toBe(inspect(twice));
      expect(inspect(Point.ZERO)).toMatch(/^Point(\.ZERO$| \{ x: \[0x0, 0x0\], y: \[0x1, 0x0\] \})/);
    });
  },
);
