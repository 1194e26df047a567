// The inputs of the known-answer tests of keys and Schnorr signatures, in format 1 and on FourQ.

import type { SigningOperations } from '../operations/signing.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { type SelfTests, testBytes } from '../runtime/self-test.js';
import { isEven } from './point.js';
import { verificationTests } from './verification.js';

export const VERIFICATION_TESTS = verificationTests((seed, calls: Calls<SigningOperations>, message) => ({
  signature: calls.sign(message, testBytes(seed), new Uint8Array(32)) as Bytes,
  message,
  publicKey: calls.public_key(testBytes(seed), true),
}));

export const SIGNING_SELF_TESTS: SelfTests<SigningOperations> = {
  public_key: (seed) => [testBytes(seed), isEven(seed)],
  sign: (seed, _, message) => [message, testBytes(seed), testBytes(seed + 1)],
  signer_new: (seed) => [testBytes(seed)],
  signer_sign: (seed, calls, message) => [message, calls.signer_new(testBytes(seed)), testBytes(seed + 1)],
  verify: VERIFICATION_TESTS.single,
  prepare_key: null,
  verify_prepared: VERIFICATION_TESTS.prepared,
};
