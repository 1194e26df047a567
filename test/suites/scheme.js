// What must hold for the scheme on each of the papers' curves, whichever entry provides it.

import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectError, fromHex, seededBytes, toHex } from '../support.js';
import protocol from '../vectors/protocol.json';
import { eachSuite, expectVerdictInBulk } from './each.js';

/** The size of the pieces in which a message enters linear memory. */
const PIECE = 16384;

export function schemeSuite(id, scheme, { runs = 50 } = {}) {
  const vectors = protocol.curves[id];
  const { Point } = scheme;
  const key = fc.uint8Array({ minLength: 32, maxLength: 32 });
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 127, numRuns: runs });
  const signed = (seed, message = seededBytes(seed % 50, seed)) => {
    const secretKey = seededBytes(32, seed);
    return { message, signature: scheme.sign(message, secretKey), publicKey: scheme.getPublicKey(secretKey) };
  };
  const asItem = ({ signature, message, publicKey }) => ({
    signature: fromHex(signature),
    message: fromHex(message),
    publicKey: fromHex(publicKey),
  });

  describe('vectors', () => {
    test('keys and signatures', () => {
      for (const vector of vectors.sign) {
        const [secretKey, message] = [vector.secretKey, vector.message].map(fromHex);
        const options = vector.extraEntropy ? { extraEntropy: fromHex(vector.extraEntropy) } : undefined;
        expect(toHex(scheme.getPublicKey(secretKey))).toBe(vector.publicKey);
        expect(toHex(scheme.getPublicKey(secretKey, false))).toBe(vector.uncompressed);
        expect(toHex(scheme.sign(message, secretKey, options))).toBe(vector.signature);
        const signer = scheme.signer(secretKey);
        expect(toHex(signer.publicKey)).toBe(vector.publicKey);
        expect(toHex(signer.sign(message, options))).toBe(vector.signature);
      }
    });

    test('verdicts, alone and in a batch', () => {
      const [before, after] = [signed(1), signed(2)];
      for (const vector of vectors.verify) {
        const item = asItem(vector);
        expect(scheme.verify(item.signature, item.message, item.publicKey), vector.note).toBe(vector.valid);
        expect(scheme.verifyBatch([item]), vector.note).toBe(vector.valid);
        expect(scheme.verifyBatch([before, item, after]), vector.note).toBe(vector.valid);
        expectVerdictInBulk(scheme, item, vector.valid, before);
      }
      const valid = vectors.verify.filter((vector) => vector.valid).map(asItem);
      expect(scheme.verifyBatch([...valid, ...Array.from({ length: 40 }, (_, seed) => signed(seed))])).toBe(
        true,
      );
    });

    test('shared secrets and refused peers', () => {
      const one = '01'.padEnd(64, '0');
      const edwardsIdentity = [one, `${one}00`, '0'.repeat(64) + one];
      for (const { note, secretKey, peer, sharedSecret } of vectors.ecdh) {
        const agree = () => toHex(scheme.getSharedSecret(fromHex(secretKey), fromHex(peer)));
        if (sharedSecret === null) {
          expectError(agree, 'INVALID_POINT', /publicKey/);
          // The Edwards identity is a Point, though no public key.
          if (!edwardsIdentity.includes(peer))
            expectError(() => Point.fromBytes(fromHex(peer)), 'INVALID_POINT');
        } else {
          expect(agree(), note).toBe(sharedSecret);
        }
      }
    });
  });

  describe('properties', () => {
    test('both parties agree, whichever form a key has', () => {
      holds(key, key, (a, b) => {
        const secret = scheme.getSharedSecret(a, scheme.getPublicKey(b));
        expect(scheme.getSharedSecret(b, scheme.getPublicKey(a, false))).toEqual(secret);
      });
    });

    test('a signature verifies, and not with any one bit changed', () => {
      holds(
        key,
        fc.uint8Array({ minLength: 1, maxLength: 300 }),
        fc.nat(2),
        fc.nat(),
        (secretKey, message, part, bit) => {
          const parts = [scheme.sign(message, secretKey), message.slice(), scheme.getPublicKey(secretKey)];
          expect(scheme.verify(...parts)).toBe(true);
          parts[part][(bit >> 3) % parts[part].length] ^= 1 << (bit & 7);
          expect(scheme.verify(...parts)).toBe(false);
        },
      );
    });

    test('keygen refuses a seed, and still serves as a callback', () => {
      expectError(() => scheme.keygen(seededBytes(32, 1)), 'INVALID_OPTION', /no seed/);
      expect([1, 2].map(scheme.keygen)).toHaveLength(2);
    });

    test('keygen gives fresh keys that belong together', () => {
      const [first, second] = [scheme.keygen(), scheme.keygen()];
      expect(first.secretKey).not.toEqual(second.secretKey);
      expect(scheme.getPublicKey(first.secretKey)).toEqual(first.publicKey);
    });

    test.each([PIECE - 1, PIECE, PIECE + 1, 2 * PIECE, 3 * PIECE + 5])(
      'a message of %i bytes is hashed whole',
      (length) => {
        const [secretKey, message] = [seededBytes(32, 1), seededBytes(length + 3, 2).subarray(3)];
        const hash = (tag, ...data) =>
          bytesToNumberLE(sha512(concatBytes(utf8ToBytes(`${id}/${tag}\0`), ...data))) % Point.ORDER;
        const [a, r] = [hash('key', secretKey), hash('nonce', secretKey, new Uint8Array(32), message)];
        const [A, R] = [a, r].map((scalar) => Point.BASE.multiply(scalar).toBytes());
        const s = (r + hash('sig', R, A, message) * a) % Point.ORDER;
        const signature = scheme.sign(message, secretKey);
        expect(signature).toEqual(concatBytes(R, numberToBytesLE(s, signature.length - R.length)));
        expect(scheme.verify(signature, message, A)).toBe(true);
        expect(scheme.verifyBatch([signed(3), { signature, message, publicKey: A }, signed(4)])).toBe(true);
      },
    );
  });

  describe('batches', () => {
    test('an empty one is true', () => {
      expect(scheme.verifyBatch([])).toBe(true);
    });

    test('one forgery is found wherever it stands', () => {
      const items = Array.from({ length: 300 }, (_, seed) => signed(seed));
      expect(scheme.verifyBatch(items)).toBe(true);
      for (const index of [0, 127, 128, 255, 256, 299]) {
        const forged = items.with(index, { ...items[index], message: Uint8Array.of(1, 2, 3) });
        expect(scheme.verifyBatch(forged), `at ${index}`).toBe(false);
      }
    });

    test('two errors built to cancel are found', () => {
      const shift = (item, delta) => {
        const R = item.signature.subarray(0, item.publicKey.length);
        const s = item.signature.subarray(R.length);
        const shifted = (bytesToNumberLE(s) + delta + Point.ORDER) % Point.ORDER;
        return { ...item, signature: concatBytes(R, numberToBytesLE(shifted, s.length)) };
      };
      expect(scheme.verifyBatch([shift(signed(1), 0n), shift(signed(2), 0n)])).toBe(true);
      expect(scheme.verifyBatch([shift(signed(1), 1n), shift(signed(2), -1n)])).toBe(false);
      expect(scheme.verifyBatch([shift(signed(1), 1n), shift(signed(1), -1n)])).toBe(false);
      expect(scheme.verifyEach([shift(signed(1), 1n), signed(3), shift(signed(2), -1n)])).toEqual([
        false,
        true,
        false,
      ]);
    });
  });

  eachSuite(scheme, { length: 14 * runs });

  describe('a signer', () => {
    const [secretKey, message] = [seededBytes(32, 5), seededBytes(20, 6)];

    test('ignores changes to its public key and to the bytes it was made from', () => {
      const copy = secretKey.slice();
      const signer = scheme.signer(copy);
      copy.fill(0);
      signer.publicKey.set(scheme.keygen().publicKey);
      expect(signer.sign(message)).toEqual(scheme.sign(message, secretKey));
      expect(Reflect.set(signer, 'publicKey', scheme.keygen().publicKey)).toBe(false);
      expect(signer.sign(message)).toEqual(scheme.sign(message, secretKey));
    });

    test('does not sign once destroyed, even from within the call', () => {
      const signer = scheme.signer(secretKey);
      const options = {
        get extraEntropy() {
          return signer.destroy();
        },
      };
      expectError(() => signer.sign(message, options), 'DESTROYED');
      signer.destroy();
      expectError(() => signer.sign(message), 'DESTROYED');
    });
  });
}
