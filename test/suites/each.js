// The calls on many items give exactly the results of the single calls, on any scheme.

import { describe, expect, test } from 'vitest';
import { expectError, seededBytes } from '../support.js';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const flipped = (bytes, index) => bytes.with(index % bytes.length, bytes[index % bytes.length] ^ 1);

/** Ways to corrupt an item. Some leave it well formed, so that only the equation fails. */
const CORRUPTIONS = [
  (item) => ({ ...item, message: Uint8Array.of(...item.message, 0) }),
  (item, seed) => ({ ...item, signature: flipped(item.signature, seed) }),
  (item, seed) => ({ ...item, publicKey: flipped(item.publicKey, seed) }),
  (item) => ({ ...item, signature: item.signature.subarray(1) }),
  (item) => ({ ...item, publicKey: new Uint8Array(200) }),
];

/** A verifier that has been used so often that its key is prepared. */
export function preparedVerifier(scheme, publicKey) {
  const verifier = scheme.verifier(publicKey);
  for (const _ of range(16)) verifier.verify(new Uint8Array(), new Uint8Array());
  return verifier;
}

/** Expects this verdict from a prepared verifier, and from `verifyEach` alone, among valid items and among invalid. */
export function expectVerdictInBulk(scheme, item, verdict, valid, options) {
  const invalid = CORRUPTIONS[0](valid);
  for (const [other, count] of [
    [valid, 0],
    [valid, 34],
    [invalid, 36],
  ]) {
    const others = Array(count).fill(other);
    const expected = [...others.map(() => other === valid), verdict];
    expect(scheme.verifyEach([...others, item], options)).toEqual(expected);
  }
  expect(preparedVerifier(scheme, item.publicKey).verify(item.signature, item.message, options)).toBe(
    verdict,
  );
}

/** `length` is that of the longest list. */
export function eachSuite(scheme, { length = 700, agreement = scheme } = {}) {
  const signed = (seed, secretKey = seededBytes(32, seed), message = seededBytes(seed % 70, seed)) => ({
    signature: scheme.sign(message, secretKey),
    message,
    publicKey: scheme.getPublicKey(secretKey, seed % 5 > 0),
  });
  const alone = ({ signature, message, publicKey }) => scheme.verify(signature, message, publicKey);

  describe('verifyEach', () => {
    test('finds the invalid items, however they lie', { timeout: 60_000 }, () => {
      const items = range(length).map((seed) => signed(seed));
      const chance = seededBytes(length, 1);
      const patterns = {
        none: () => false,
        first: (index) => index === 0,
        last: (index) => index === length - 1,
        neighbours: (index) => Math.abs(index - length / 2) < 2,
        few: (index) => chance[index] < 5,
        many: (index) => chance[index] < 80,
        'a bad end': (index) => index > 0.7 * length,
      };
      for (const [name, isBad] of Object.entries(patterns)) {
        const corrupted = items.map((item, i) =>
          isBad(i) ? CORRUPTIONS[i % CORRUPTIONS.length](item, i) : item,
        );
        expect(scheme.verifyEach(corrupted), name).toEqual(items.map((_, index) => !isBad(index)));
      }
    });

    test('takes short lists, long messages, and lists with nothing well formed', () => {
      const items = [signed(1), CORRUPTIONS[0](signed(2)), signed(3, undefined, seededBytes(40_000, 3))];
      for (const count of [0, 1, 2, 3, 33]) {
        const list = range(count).map((index) => items[index % 3]);
        expect(scheme.verifyEach(list)).toEqual(list.map(alone));
        expect(scheme.verifyEach(list.map(CORRUPTIONS[4]))).toEqual(list.map(() => false));
      }
    });

    test('names an item of the wrong type', () => {
      const item = signed(1);
      expectError(() => scheme.verifyEach([item, null]), 'INVALID_TYPE', /^items\[1\] must be an object/);
      expectError(
        () => scheme.verifyEach([{ ...item, message: 'a' }]),
        'INVALID_TYPE',
        /^items\[0\]\.message/,
      );
    });
  });

  describe('a verifier', () => {
    test('agrees with verify, between the calls of other verifiers and of batches', () => {
      const keys = [seededBytes(32, 1), seededBytes(32, 2)];
      const verifiers = keys.map((key, index) => scheme.verifier(scheme.getPublicKey(key, index === 0)));
      for (const seed of range(60)) {
        const item = signed(seed, keys[seed % 2]);
        const verdicts = [item, CORRUPTIONS[0](item), CORRUPTIONS[1](item, seed)].flatMap(
          ({ signature, message }) => verifiers.map(({ verify }) => verify(signature, message)),
        );
        expect(verdicts).toEqual([seed % 2 === 0, seed % 2 === 1, false, false, false, false]);
        if (seed % 20 === 0) expect(scheme.verifyEach(Array(32).fill(item))).not.toContain(false);
      }
    });

    test('keeps its own copy of the key, and refuses everything under bytes that are no key', () => {
      const { signature, message, publicKey } = signed(1);
      const copy = publicKey.slice();
      const verifier = scheme.verifier(copy);
      copy.fill(0);
      expect(range(20).map(() => verifier.verify(signature, message))).not.toContain(false);
      for (const bytes of [new Uint8Array(), publicKey.subarray(1), new Uint8Array(500)])
        expect(preparedVerifier(scheme, bytes).verify(signature, message)).toBe(false);
    });
  });

  if (!agreement.getSharedSecretEach) return;

  test('getSharedSecretEach gives each secret, and null for a bad key', { timeout: 60_000 }, () => {
    const secretKey = seededBytes(32, 0);
    const peers = range(length).map((seed) => agreement.getPublicKey(seededBytes(32, seed), seed % 3 > 0));
    const corrupted = peers.map((key, i) =>
      i % 7 === 1 ? flipped(key, i) : i % 11 === 2 ? key.subarray(2) : key,
    );
    const expected = corrupted.map((key) => {
      try {
        return agreement.getSharedSecret(secretKey, key);
      } catch {
        return null;
      }
    });
    expect(expected).toContain(null);
    for (const count of [0, 1, 31, 32, 33, length])
      expect(agreement.getSharedSecretEach(secretKey, corrupted.slice(0, count))).toEqual(
        expected.slice(0, count),
      );
    expectError(() => agreement.getSharedSecretEach(secretKey.subarray(1), []), 'INVALID_LENGTH');
    expectError(
      () => agreement.getSharedSecretEach(secretKey, [peers[0], 5]),
      'INVALID_TYPE',
      /publicKeys\[1\]/,
    );
  });
}
