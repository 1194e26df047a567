// The incomplete formulas, on the inputs that are their exceptions, and the options of the calls on many items.

import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { concatBytes } from '@noble/curves/utils.js';
import * as entry from 'fourfold/secp256k1';
import { expect, test } from 'vitest';
import { expectVerdictInBulk } from '../../suites/each.js';
import { describeBackends, expectError } from '../../support.js';
import { compact, cubeRoots, edgeScalars, Fn, n, range, seeded, word } from './support.js';

const { secp256k1 } = entry;
const DIGEST = { prehash: false, lowS: false };
const { BASE } = noble.Point;

function signed(seed, options) {
  const [secretKey, message] = [seeded(`key ${seed}`), seeded(`message ${seed}`)];
  return {
    signature: noble.sign(message, secretKey, options),
    message,
    publicKey: noble.getPublicKey(secretKey),
  };
}

/** A digest and signature whose verification under the key [d]G computes [u]G + [v]([d]G). */
function withScalars(u, v, d) {
  const k = Fn.add(u, Fn.mul(v, d));
  const r = k === 0n ? 5n : BASE.multiply(k).x % n;
  const s = Fn.div(r, v);
  const item = {
    signature: compact(r, s),
    message: word(Fn.mul(u, s)),
    publicKey: BASE.multiply(d).toBytes(),
  };
  return { item, isValid: k !== 0n };
}

describeBackends('secp256k1 in bulk', entry, () => {
  test('a sum that meets its own point, or the negative, has the right verdict and corrupts no other', () => {
    const valid = signed(0, DIGEST);
    const long = 2n ** 120n;
    for (const d of [1n, n - 1n, cubeRoots[0]]) {
      const pairs = [
        [0n, 1n],
        [1n, 1n],
        [n - 1n, 1n],
        [2n, 1n],
        [3n, 3n],
        [long, long],
        [long + 1n, n - long],
      ];
      for (const [u, v] of pairs) {
        const { item, isValid } = withScalars(u, Fn.div(v, d), d);
        expect(noble.verify(item.signature, item.message, item.publicKey, DIGEST)).toBe(isValid);
        expect(secp256k1.verify(item.signature, item.message, item.publicKey, DIGEST)).toBe(isValid);
        expect(secp256k1.verifyEach([...Array(32).fill(valid), item], DIGEST)).toEqual([
          ...Array(32).fill(true),
          isValid,
        ]);
        const recoverable = [0, 1].map((id) => ({
          ...item,
          signature: concatBytes(Uint8Array.of(id), item.signature),
        }));
        const keys = secp256k1.recoverEach(
          range(32).map((index) => recoverable[index % 2]),
          { prehash: false },
        );
        if (isValid) expect(keys).toContainEqual(item.publicKey);
      }
    }
  });

  test('a secret of any shape meets no exception', () => {
    const peers = range(32).map((index) => BASE.multiply(BigInt(1 + (index % 2))).toBytes());
    const sparse = range(40).flatMap((digit) => [8n ** BigInt(2 * digit), BigInt(1 + digit)]);
    for (const k of [...edgeScalars, ...sparse]) {
      const expected = [k, Fn.add(k, k)].map((scalar) => BASE.multiply(scalar).toBytes(false));
      expect(secp256k1.getSharedSecret(word(k), peers[0], false)).toEqual(expected[0]);
      expect(secp256k1.getSharedSecretEach(word(k), peers, false).slice(-2)).toEqual(expected);
    }
    for (const count of [0, 32])
      for (const k of [0n, n])
        expectError(() => secp256k1.getSharedSecretEach(word(k), peers.slice(0, count)), 'INVALID_SCALAR');
  });

  test.each(['compact', 'der', 'recovered', 'ethereum'])('the format %s, and high S', (format) => {
    const { signature, ...rest } = signed(1, { format: 'recovered' });
    const low = secp256k1.Signature.fromBytes(signature, 'recovered');
    const inFormat = (...parts) => ({
      ...rest,
      signature: new secp256k1.Signature(low.r, ...parts).toBytes(format),
    });
    const [valid, high] = [inFormat(low.s, low.recovery), inFormat(n - low.s, low.recovery ^ 1)];
    const options = { format, prehash: true };
    expectVerdictInBulk(secp256k1, high, false, valid, options);
    expectVerdictInBulk(secp256k1, high, true, valid, { ...options, lowS: false });
    const hasId = format === 'recovered' || format === 'ethereum';
    expectVerdictInBulk(secp256k1, inFormat(low.s, low.recovery ^ 1), !hasId, valid, options);
  });

  test.each([3, 70])('recoverEach of %i gives each key, and null for a bad item', (count) => {
    const options = { format: 'ethereum', prehash: false };
    const items = range(count).map((seed) => {
      const [secretKey, message] = [seeded(`key ${seed}`), seeded(`message ${seed}`)];
      return {
        signature: secp256k1.sign(message, secretKey, options),
        message,
        key: noble.getPublicKey(secretKey, false),
      };
    });
    const corruptions = [
      ({ signature }) => ({ signature: signature.with(64, 29) }),
      ({ signature }) => ({ signature: signature.subarray(1) }),
      ({ signature }) => ({ signature: concatBytes(word(5n), signature.subarray(32)) }),
      ({ message }) => ({ message: message.subarray(1) }),
    ];
    const corrupted = items.map((item, i) =>
      i % 3 === 1 ? { ...item, ...corruptions[i % 4](item), key: null } : item,
    );
    expect(secp256k1.recoverEach(corrupted, { ...options, compressed: false })).toEqual(
      corrupted.map(({ key }) => key),
    );
    expectError(() => secp256k1.recoverEach(items, { format: 'der' }), 'INVALID_OPTION');
  });

  test('the identity is no recovered key', () => {
    // With R = G and z = s, the key would be ([s]G - [z]G) / r.
    const item = { signature: concatBytes(Uint8Array.of(0), compact(BASE.x, 7n)), message: word(7n) };
    const valid = signed(2, { format: 'recovered', prehash: false });
    const keys = secp256k1.recoverEach([item, ...Array(32).fill(valid)], { prehash: false });
    expect(keys).toEqual([null, ...Array(32).fill(valid.publicKey)]);
  });

  test('verifyEach names a digest of the wrong length', () => {
    const items = [signed(1), { ...signed(2), message: new Uint8Array(31) }];
    expectError(() => secp256k1.verifyEach(items, DIGEST), 'INVALID_LENGTH', /^items\[1\]\.message/);
  });
});
