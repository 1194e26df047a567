// The inputs of the known-answer tests on the papers' curves.

import type { SCHEME_OPERATIONS } from '../operations/scheme.js';
import { type SelfTests, testBytes } from '../runtime/self-test.js';
import { POINT_SELF_TESTS, testPublicKey } from './point.js';
import { SIGNING_SELF_TESTS, VERIFICATION_TESTS } from './signing.js';

export const SCHEME_SELF_TESTS: SelfTests<typeof SCHEME_OPERATIONS> = {
  ...POINT_SELF_TESTS,
  ...SIGNING_SELF_TESTS,
  shared_secret: (seed, calls) => [testBytes(seed), testPublicKey(seed, calls)],
  verify_batch: VERIFICATION_TESTS.batch,
  verify_each: VERIFICATION_TESTS.each,
};
