// The inputs of the known-answer tests of FourQ's points and key agreement.

import type { FOURQ_OPERATIONS } from '../operations/fourq.js';
import { type SelfTests, testBytes } from '../runtime/self-test.js';
import { isEven, POINT_SELF_TESTS, testPublicKey } from './point.js';

export const FOURQ_SELF_TESTS: SelfTests<typeof FOURQ_OPERATIONS> = {
  ...POINT_SELF_TESTS,
  curve4q_public_key: (seed) => [testBytes(seed), isEven(seed)],
  curve4q_shared_secret: (seed, calls) => [testBytes(seed), testPublicKey(seed, calls)],
};
