// The inputs of the known-answer tests on secp256k1.

import {
  COMPRESSED,
  DER,
  type Form,
  LOW_S,
  PREHASH,
  RECOVERED,
  type SECP256K1_OPERATIONS,
  UNCOMPRESSED,
  X_ONLY,
} from '../operations/secp256k1.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';
import { corruptIfOdd, type SelfTests, testBytes } from '../runtime/self-test.js';
import { isEven, POINT_SELF_TESTS, testPublicKey } from './point.js';
import { type SignTest, testItems, verificationTests } from './verification.js';

type Table = typeof SECP256K1_OPERATIONS;

/** The exports on lists use batch-affine arithmetic however short the list is, so a few items test them. */
const LIST_LENGTH = 5;
const NO_DIGEST = new Uint8Array();

const testForm = (seed: number): Form => (isEven(seed) ? COMPRESSED : UNCOMPRESSED);

/** An integer below n for an even seed, and above n for an odd one. */
const inRangeIfEven = (seed: number): [Bytes] => [testBytes(seed).fill(0xff, 0, isEven(seed) ? 0 : 16)];

const pointAndTweak = (seed: number, calls: Calls<Table>): [Bytes, Bytes, Form] => [
  testPublicKey(seed, calls),
  testBytes(seed),
  testForm(seed),
];

const signEcdsa: SignTest<Calls<Table>> = (seed, calls, message) => ({
  signature: calls.ecdsa_sign(message, testBytes(seed), PREHASH | LOW_S, NO_DIGEST) as Bytes,
  message,
  publicKey: calls.public_key(testBytes(seed), COMPRESSED) as Bytes,
});

const signRecoverable = (seed: number, calls: Calls<Table>, message: Uint8Array) => ({
  signature: calls.ecdsa_sign(message, testBytes(seed), PREHASH | RECOVERED, NO_DIGEST) as Bytes,
  message,
});

const signSchnorr: SignTest<Calls<Table>> = (seed, calls, message) => ({
  signature: calls.schnorr_sign(message, testBytes(seed), testBytes(seed + 1)) as Bytes,
  message,
  publicKey: calls.public_key(testBytes(seed), X_ONLY) as Bytes,
});

const ecdsa = verificationTests(signEcdsa);
const schnorr = verificationTests(signSchnorr, (x) => Uint8Array.of(2, ...x));

export const SECP256K1_SELF_TESTS: SelfTests<Table> = {
  ...POINT_SELF_TESTS,

  is_secret_key: inRangeIfEven,
  is_tweak: inRangeIfEven,
  secret_key_from_seed: (seed) => [testBytes(seed, 48)],
  secret_key_add: (seed) => [testBytes(seed), testBytes(~seed), !isEven(seed)],
  secret_key_negate: (seed) => [testBytes(seed)],

  public_key: (seed) => [testBytes(seed), seed < 2 ? testForm(seed) : X_ONLY],
  is_public_key: (seed, calls) => [corruptIfOdd(seed, testPublicKey(seed, calls), 1)],
  public_key_convert: (seed, calls) => [
    corruptIfOdd(seed, testPublicKey(seed, calls), 1),
    testForm(seed + 1),
  ],
  public_key_add: (seed, calls) => [testPublicKey(seed, calls), testPublicKey(seed, calls), testForm(seed)],
  public_key_add_tweak: pointAndTweak,
  public_key_multiply: pointAndTweak,
  shared_secret_each: (seed, calls) => [
    [0, 1, 2].map((index) => calls.public_key(testBytes(~index), testForm(seed * index)) as Bytes),
    testBytes(seed),
    testForm(seed),
  ],
  prepare_key: null,

  sha256: (_seed, _calls, message) => [message],
  ecdsa_sign: (seed, _, message) => [
    message,
    testBytes(seed),
    (isEven(seed) ? PREHASH : 0) | LOW_S | [RECOVERED, DER, 0][seed % 3],
    testBytes(seed + 2),
  ],
  ecdsa_verify: (...given) => [...ecdsa.single(...given), PREHASH | LOW_S],
  ecdsa_verify_prepared: (...given) => [...ecdsa.prepared(...given), PREHASH | LOW_S],
  ecdsa_verify_each: (seed, calls) => [testItems(seed, calls, LIST_LENGTH, signEcdsa), PREHASH | LOW_S],
  ecdsa_recover: (seed, calls, message) => [
    message,
    signRecoverable(seed, calls, message).signature,
    PREHASH,
    testForm(seed),
  ],
  ecdsa_recover_each: (seed, calls) => [
    testItems(seed, calls, LIST_LENGTH, signRecoverable),
    PREHASH,
    testForm(seed),
  ],
  ecdsa_normalize: (seed) => [testBytes(seed, 64).fill(isEven(seed) ? 0x40 : 0xc0, 32, 33), 0],
  ecdsa_has_second_x: (seed) => [testBytes(seed, 64).fill(seed, 0, 16)],
  der_encode: (seed) => [testBytes(seed, 64)],
  der_decode: (seed, calls) => [corruptIfOdd(seed, calls.der_encode(testBytes(seed, 64)), 1)],

  schnorr_key_pair: (seed) => [testBytes(seed)],
  schnorr_sign: (seed, _, message) => [message, testBytes(seed), testBytes(seed + 1)],
  schnorr_sign_with_pair: (seed, calls, message) => [
    message,
    calls.schnorr_key_pair(testBytes(seed)) as Bytes,
    testBytes(seed + 1),
  ],
  schnorr_verify: schnorr.single,
  schnorr_verify_prepared: schnorr.prepared,
  schnorr_verify_batch: schnorr.batch,
  schnorr_verify_each: schnorr.each,
};
