// The inputs of the known-answer tests of `Point.Scalar`'s operations.

import { type ScalarOperations, WIDE_LENGTH } from '../operations/scalar.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { type SelfTests, testBytes } from '../runtime/self-test.js';

/** A scalar below n for an even seed. An odd seed gives 2^256 - 1, which must be refused. */
const operand = (seed: number, calls: Calls<ScalarOperations>): [Bytes] => [
  seed % 2 === 0 ? calls.scalar_reduce(testBytes(seed)) : testBytes(seed).fill(255),
];

const operands = (seed: number, calls: Calls<ScalarOperations>): [Bytes, Bytes] => [
  calls.scalar_reduce(testBytes(~seed)),
  ...operand(seed, calls),
];

export const SCALAR_SELF_TESTS: SelfTests<ScalarOperations> = {
  scalar_add: operands,
  scalar_subtract: operands,
  scalar_multiply: operands,
  scalar_negate: operand,
  scalar_invert: operand,
  scalar_reduce: (seed) => [testBytes(seed, WIDE_LENGTH)],
};
