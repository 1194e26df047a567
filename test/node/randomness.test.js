// Hosts and test set-ups replace crypto.getRandomValues, often wrongly.

import { randomBytes } from 'node:crypto';
import { bytesToNumberBE, bytesToNumberLE, numberToBytesBE, numberToBytesLE } from '@noble/curves/utils.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectError, seededBytes, toHex } from '../support.js';
import { schemes } from './entries.js';

const SECRET_KEY = seededBytes(32, 1);
const MESSAGE = seededBytes(32, 2);

const useSource = (getRandomValues) => vi.stubGlobal('crypto', { getRandomValues });
afterEach(() => vi.unstubAllGlobals());

const BROKEN_SOURCES = {
  'does nothing': () => {},
  'returns its argument untouched': (array) => array,
  'returns zeros': (array) => new Uint8Array(array.length),
  'writes a constant': (array) => array.fill(7),
  'writes only 8 bytes': (array) => array.set(randomBytes(8)),
  'returns too few bytes': () => randomBytes(8),
  'returns a promise': async (array) => randomBytes(array.length),
  'detaches its argument': (array) => structuredClone(array, { transfer: [array.buffer] }).fill(0),
  throws() {
    throw new Error('not implemented');
  },
  'is missing': undefined,
};

/** Two signatures with s raised and lowered by 1. Their errors cancel in a batch whose weights are equal. */
function cancellingForgeries(id, scheme) {
  const [read, write] =
    id === 'schnorr' ? [bytesToNumberBE, numberToBytesBE] : [bytesToNumberLE, numberToBytesLE];
  return [1n, -1n].map((error, index) => {
    const message = seededBytes(32, 10 + index);
    const signature = scheme.sign(message, SECRET_KEY);
    const s = signature.subarray(-32);
    s.set(write(read(s) + error, 32));
    return { signature, message, publicKey: scheme.getPublicKey(SECRET_KEY) };
  });
}

describe.each(schemes.filter(({ scheme }) => scheme.keygen))('$name', ({ id, scheme }) => {
  const forgeries = scheme.verifyBatch && cancellingForgeries(id, scheme);
  /** The calls whose result is random bytes. */
  const draws = [
    () => scheme.keygen().secretKey,
    scheme.utils?.randomSecretKey && (() => scheme.utils.randomSecretKey()),
    id === 'schnorr' && (() => scheme.sign(MESSAGE, SECRET_KEY)),
    id === 'schnorr' && (() => scheme.signer(SECRET_KEY).sign(MESSAGE)),
    id === 'secp256k1' && (() => scheme.sign(MESSAGE, SECRET_KEY, { extraEntropy: true })),
  ].filter(Boolean);

  test('a source that returns its bytes counts as one that writes them', () => {
    for (const draw of draws) {
      const results = [3, 4].map((seed) => {
        useSource((array) => array.set(seededBytes(array.length, seed)));
        const written = draw();
        useSource((array) => Buffer.from(seededBytes(array.length, seed)));
        expect(draw()).toEqual(written);
        return toHex(written);
      });
      expect(results[0]).not.toBe(results[1]);
    }
  });

  test('a source that gives no random bytes is refused', () => {
    const batches = forgeries
      ? [() => scheme.verifyBatch(forgeries), () => scheme.verifyEach(forgeries)]
      : [];
    for (const source of Object.values(BROKEN_SOURCES)) {
      useSource(source);
      for (const call of [...draws, ...batches])
        expectError(call, 'UNSUPPORTED_RUNTIME', /crypto\.getRandomValues/);
    }
  });

  test.runIf(forgeries)('a batch refuses forgeries that are made for a known source', () => {
    const repeating = (array) => array.set(array.map((_, index) => index % 16));
    for (const source of [repeating, (array) => randomBytes(array.length)]) {
      useSource(source);
      expect(scheme.verifyBatch(forgeries)).toBe(false);
      expect(scheme.verifyEach(forgeries)).toEqual([false, false]);
    }
  });
});
