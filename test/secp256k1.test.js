// What runs in every engine. test/node/secp256k1/ has the edge cases and the real clients.

import * as noble from '@noble/curves/secp256k1.js';
import * as entry from 'fourfold/secp256k1';
import * as tiny from 'fourfold/tiny-secp256k1';
import { describe, expect, test } from 'vitest';
import { eachSuite } from './suites/each.js';
import { pointSuite } from './suites/point.js';
import { describeBackends, seededBytes } from './support.js';
import vectors from './vectors/curves/secp256k1.json';

const { secp256k1, schnorr } = entry;

describeBackends('secp256k1', entry, (backend) => {
  pointSuite(secp256k1.Point, vectors, { bigEndian: true, longLists: true });

  describe('ECDSA', () => eachSuite(secp256k1, { length: 600 }));
  describe('BIP-340', () => eachSuite(schnorr, { length: 600 }));

  test('both entries share one instance', () => {
    expect(tiny.backend()).toBe(backend);
  });

  test("keys, secrets and signatures are noble's", () => {
    const batch = [];
    for (let seed = 0; seed < 60; seed += 3) {
      const [secretKey, auxRand, message] = [
        seededBytes(32, seed),
        seededBytes(32, seed + 1),
        seededBytes(seed, seed + 2),
      ];
      const publicKey = noble.secp256k1.getPublicKey(secretKey);
      const signature = noble.secp256k1.sign(message, secretKey);
      expect(secp256k1.getPublicKey(secretKey)).toEqual(publicKey);
      expect(secp256k1.getSharedSecret(auxRand, publicKey)).toEqual(
        noble.secp256k1.getSharedSecret(auxRand, publicKey),
      );
      expect(secp256k1.sign(message, secretKey)).toEqual(signature);
      expect([message, auxRand].map((text) => secp256k1.verify(signature, text, publicKey))).toEqual([
        true,
        false,
      ]);

      const item = {
        signature: schnorr.sign(message, secretKey, auxRand),
        message,
        publicKey: publicKey.slice(1),
      };
      expect(item.signature).toEqual(noble.schnorr.sign(message, secretKey, auxRand));
      expect([message, auxRand].map((text) => schnorr.verify(item.signature, text, item.publicKey))).toEqual([
        true,
        false,
      ]);
      batch.push(item);
    }
    expect(schnorr.verifyBatch(batch)).toBe(true);
    expect(schnorr.verifyBatch([...batch, { ...batch[0], message: batch[1].message }])).toBe(false);
  });
});
