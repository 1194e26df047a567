// The inputs of the known-answer tests of `Point`'s operations.

import type { PointOperations } from '../operations/point.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { corruptIfOdd, type SelfTests, testBytes } from '../runtime/self-test.js';
import { SCALAR_SELF_TESTS } from './scalar.js';

export const isEven = (seed: number): boolean => seed % 2 === 0;

/** The generator as a public key: compressed for an even seed, and uncompressed for an odd one. */
export const testPublicKey = (seed: number, calls: Calls<PointOperations>) =>
  calls.point_encode(calls.point_base(), isEven(seed)) as Bytes;

/** Three scalars, then zero. */
const testScalars = (seed: number) => [...[0, 1, 2].map((index) => testBytes(3 * seed + index)), 0n];

export const POINT_SELF_TESTS: SelfTests<PointOperations> = {
  ...SCALAR_SELF_TESTS,
  point_base: () => [],
  point_zero: () => [],
  point_order: () => [],
  point_decode: (seed, calls) => [corruptIfOdd(seed, testPublicKey(seed, calls), 1)],
  point_check: (seed, calls) => [corruptIfOdd(seed, calls.point_base(), 1)],
  point_encode: (seed, calls) => [calls.point_base(), isEven(seed)],
  point_add: (seed, calls) => [calls.point_base(), isEven(seed) ? calls.point_base() : calls.point_zero()],
  point_sum: (seed, calls) => [
    [calls.point_base(), isEven(seed) ? calls.point_base() : calls.point_zero(), calls.point_base()],
  ],
  point_negate: (_, calls) => [calls.point_base()],
  point_multiply: (seed, calls) => [calls.point_base(), testBytes(seed)],
  point_multiply_base: (seed) => [testBytes(seed)],
  point_multiply_each: (seed, calls) => [
    testScalars(seed).map((scalar, index) => ({
      affine: index === 2 ? calls.point_zero() : calls.point_base(),
      scalar,
    })),
  ],
  point_multiply_base_each: (seed) => [testScalars(seed)],
  point_multiply_vartime: (seed, calls) => [calls.point_base(), testBytes(seed)],
  point_multi_scalar_vartime: (seed, calls) => [
    [seed, ~seed].map((key) => ({ affine: calls.point_base(), scalar: testBytes(key) })),
  ],
};
