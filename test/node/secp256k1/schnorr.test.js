import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { schnorr as noble } from '@noble/curves/secp256k1.js';
import { concatBytes, hexToBytes } from '@noble/curves/utils.js';
import { schnorr } from 'fourfold/secp256k1';
import { describe, expect, test } from 'vitest';
import { compact, edgeScalars, Fn, firstX, integer, n, p, range, seeded, thrownBy, word } from './support.js';

function signed(index, length = index % 90) {
  const secretKey = seeded(`key ${index}`);
  const message = seeded(`message ${index}`, length);
  const signature = schnorr.sign(message, secretKey, seeded(`aux ${index}`));
  return { signature, message, publicKey: schnorr.getPublicKey(secretKey) };
}

const verify = ({ signature, message, publicKey }) => schnorr.verify(signature, message, publicKey);
const items = range(1000).map((index) => signed(index));

/** Expects the same verdict from single and batch verification. */
function expectVerdict(verdict, item) {
  expect(verify(item)).toBe(verdict);
  expect(schnorr.verifyBatch([item])).toBe(verdict);
  expect(schnorr.verifyBatch([...items.slice(0, 4), item])).toBe(verdict);
  expect(schnorr.verifyBatch([item, ...items.slice(0, 40)])).toBe(verdict);
}

const folder = process.env.FOURFOLD_VECTORS;
test.skipIf(!folder)("BIP-340's vectors (set FOURFOLD_VECTORS to a folder that holds bip340.csv)", () => {
  const rows = readFileSync(join(folder, 'bip340.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
  expect(rows.length).toBeGreaterThanOrEqual(19);
  for (const row of rows) {
    const cells = row.split(',');
    const [secretKey, publicKey, auxRand, message, signature] = cells.slice(1, 6).map(hexToBytes);
    if (secretKey.length > 0) {
      expect(schnorr.getPublicKey(secretKey)).toEqual(publicKey);
      expect(schnorr.sign(message, secretKey, auxRand)).toEqual(signature);
    }
    expectVerdict(cells[6] === 'TRUE', { signature, message, publicKey });
  }
});

test('the same bytes as noble, alone and through a signer', () => {
  const secretKeys = [...edgeScalars.map(word), ...range(20).map((index) => seeded(`key ${index}`))];
  for (const [index, secretKey] of secretKeys.entries()) {
    const message = seeded(`message ${index}`, index % 16 === 15 ? 200_000 + index : index * 2);
    const auxRand = seeded(`aux ${index}`);
    const signature = noble.sign(message, secretKey, auxRand);
    const signer = schnorr.signer(secretKey);
    expect(schnorr.getPublicKey(secretKey)).toEqual(noble.getPublicKey(secretKey));
    expect(signer.publicKey).toEqual(noble.getPublicKey(secretKey));
    expect(schnorr.sign(message, secretKey, auxRand)).toEqual(signature);
    expect(signer.sign(message, auxRand)).toEqual(signature);
    expectVerdict(true, { signature, message, publicKey: signer.publicKey });
  }
  expect(schnorr.keygen(seeded('seed', 48))).toEqual(noble.keygen(seeded('seed', 48)));
});

test('signatures are randomized by default', () => {
  const { secretKey, publicKey } = schnorr.keygen();
  const [first, second] = range(2).map(() => schnorr.sign(word(1n), secretKey));
  expect(first).not.toEqual(second);
  expect(noble.verify(first, word(1n), publicKey)).toBe(true);
});

test('a signer does not trust the public key that it handed out', () => {
  const signer = schnorr.signer(seeded('key'));
  signer.publicKey.fill(7);
  expect(signer.sign(word(1n), word(2n))).toEqual(noble.sign(word(1n), seeded('key'), word(2n)));
  signer.destroy();
  expect(thrownBy(() => signer.sign(word(1n))).code).toBe('DESTROYED');
});

test('misuse throws', () => {
  expect(thrownBy(() => schnorr.sign(word(1n), word(n))).code).toBe('INVALID_SCALAR');
  expect(thrownBy(() => schnorr.getPublicKey(word(0n))).code).toBe('INVALID_SCALAR');
  expect(thrownBy(() => schnorr.sign(word(1n), word(1n), new Uint8Array(31))).code).toBe('INVALID_LENGTH');
  expect(thrownBy(() => schnorr.verifyBatch([items[0], { ...items[1], message: 'text' }])).code).toBe(
    'INVALID_TYPE',
  );
  expect(schnorr.verifyBatch(items.slice(0, 3))).toBe(true);
});

describe('invalid signatures', () => {
  const item = items[5];
  const [r, s] = [integer(item.signature.slice(0, 32)), integer(item.signature.slice(32))];
  const challenge = (x, publicKey) =>
    Fn.create(integer(noble.utils.taggedHash('BIP0340/challenge', word(x), publicKey, item.message)));

  test('values out of range, off the curve or of the wrong length', () => {
    const offCurve = firstX(1n, false);
    for (const signature of [
      ...[0n, offCurve, n, p, p + 1n].map((bad) => compact(bad, s)),
      ...[0n, n - 1n, n, n - s].map((bad) => compact(r, bad)),
      ...[item.signature.slice(1), concatBytes(item.signature, Uint8Array.of(0)), new Uint8Array(0)],
    ]) {
      expectVerdict(false, { ...item, signature });
    }
    for (const publicKey of [
      word(0n),
      word(offCurve),
      word(p + 1n),
      concatBytes(Uint8Array.of(2), item.publicKey),
    ]) {
      expectVerdict(false, { ...item, publicKey });
    }
  });

  test('R with an odd y, R at infinity, and R equal to the key', () => {
    // G has an even y, so the secret of this key is 1.
    const publicKey = word(noble.Point.BASE.x);
    const withNonce = (x, nonce) => ({
      ...item,
      publicKey,
      signature: compact(x, Fn.create(nonce + challenge(x, publicKey))),
    });
    expectVerdict(true, withNonce(noble.Point.BASE.x, 1n));
    expectVerdict(false, withNonce(noble.Point.BASE.x, -1n));
    for (const x of [0n, 1n]) expectVerdict(false, withNonce(x, 0n));
  });
});

describe('batches', () => {
  const shifted = (item, by) => ({
    ...item,
    signature: concatBytes(
      item.signature.slice(0, 32),
      word(Fn.create(integer(item.signature.slice(32)) + by)),
    ),
  });

  test.each([1, 2, 3, 7, 16, 33, 64, 129, 255, 256, 257, 1000])(
    'of %i find one error wherever it is',
    (size) => {
      const batch = items.slice(0, size);
      expect(schnorr.verifyBatch(batch)).toBe(true);
      for (const place of new Set([0, size >> 1, size - 1])) {
        expect(schnorr.verifyBatch(batch.with(place, shifted(batch[place], 1n)))).toBe(false);
      }
    },
  );

  test('that are empty, or repeat one item, are true', () => {
    expect(schnorr.verifyBatch([])).toBe(true);
    expect(schnorr.verifyBatch(Array(300).fill(items[1]))).toBe(true);
  });

  test.each([2, 3, 64, 300])('of %i with two errors built to cancel are false', (size) => {
    const batch = items.slice(0, size);
    for (const other of new Set([1, size - 1])) {
      for (const [first, second] of [
        [1n, -1n],
        [2n, -1n],
        [1n, -2n],
        [n / 2n, -(n / 2n)],
      ]) {
        expect(
          schnorr.verifyBatch(
            batch.with(0, shifted(batch[0], first)).with(other, shifted(batch[other], second)),
          ),
        ).toBe(false);
      }
    }
  });
});
