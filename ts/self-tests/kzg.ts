// The inputs of the known-answer tests of the blob prover's operations.

import { ELEMENT_LENGTH, type KzgOperations, POINT_LENGTH, type Setup, TEST } from '../operations/kzg.js';
import type { Calls } from '../runtime/operation.js';
import { corruptIfOdd, type SelfTests, testBytes } from '../runtime/self-test.js';

/** Any points of the subgroup make the prover run the same code. Small multiples also meet in its buckets. */
function testSetup(calls: Calls<KzgOperations>): Setup {
  const points = new Uint8Array(TEST.blobLength * POINT_LENGTH);
  for (let index = 0; index < TEST.blobLength; index++)
    points.set(calls.test_point(index + 1, true), index * POINT_LENGTH);
  return { shape: TEST, lagrange: points, monomial: points };
}

/** A blob whose elements are all below 2^254, and so in range. */
const testBlob = (seed: number) =>
  testBytes(seed, TEST.blobLength * ELEMENT_LENGTH).map((byte, at) =>
    at % ELEMENT_LENGTH ? byte : byte >> 2,
  );

const onBlob = (seed: number, calls: Calls<KzgOperations>): [Uint8Array, Setup] => [
  testBlob(seed),
  testSetup(calls),
];

export const KZG_SELF_TESTS: SelfTests<KzgOperations> = {
  setup_digest: (_, __, message) => [message],
  setup_compress: (seed, calls) => [corruptIfOdd(seed, calls.test_point(seed + 1, false), POINT_LENGTH + 1)],
  test_point: null,
  lagrange_prepare: null,
  column_prepare: null,
  column_sample: (seed, calls) => [testSetup(calls), seed],
  blob_commit: onBlob,
  blob_prove: (seed, calls) => [...onBlob(seed, calls), corruptIfOdd(seed, calls.test_point(1, true), 1)],
  cells_compute: onBlob,
  cells_prove: onBlob,
};
