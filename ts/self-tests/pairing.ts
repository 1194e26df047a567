// The inputs of the known-answer tests of the pairing groups' operations.

import type { PairingOperations } from '../operations/pairing.js';
import { SCALAR_LENGTH } from '../operations/scalar.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { corruptIfOdd, type SelfTests, testBytes } from '../runtime/self-test.js';
import { isEven, POINT_SELF_TESTS } from './point.js';

/** The generator twice, its negative and its double, so that the buckets meet equal, opposite and distinct points. */
function testPoints(calls: Calls<PairingOperations>): Bytes[] {
  const base = calls.point_base();
  return [base, base, calls.point_negate(base), calls.point_add(base, base)];
}

const testScalars = (seed: number) => ({ length: 4, scalars: testBytes(seed, 4 * SCALAR_LENGTH) });

const { point_multi_scalar_vartime: _, ...shared } = POINT_SELF_TESTS;

export const PAIRING_SELF_TESTS: SelfTests<PairingOperations> = {
  ...(shared as Omit<SelfTests<PairingOperations>, `sum_${string}`>),
  point_decode_each(seed, calls) {
    const [short, long] = [true, false].map(
      (compressed) => calls.point_encode(calls.point_base(), compressed) as Bytes,
    );
    return [[short, short, corruptIfOdd(seed, long, 1)]];
  },
  sum_vartime: (seed, calls) => [{ ...testScalars(seed), points: testPoints(calls) }],
  sum_packed_vartime(seed, calls) {
    const encodings = testPoints(calls).map((point) => calls.point_encode(point, false) as Bytes);
    // Read in snarkjs's layout, these bytes are no points of the curve.
    return [{ ...testScalars(seed), points: encodings }, !isEven(seed)];
  },
  prepare_base: null,
  sum_prepared_vartime: (seed, calls) => [{ ...testScalars(seed), bases: { points: testPoints(calls) } }],
};
