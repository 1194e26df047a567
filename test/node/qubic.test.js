// Against @qubic-lib/qubic-ts-library, which is FourQlib in WebAssembly.

import { createRequire } from 'node:module';
import * as entry from 'fourfold/fourq';
import { expect, test } from 'vitest';
import { describeBackends, seededBytes, toHex } from '../support.js';

const require = createRequire(import.meta.url);
const { schnorrq, kex } = await require('@qubic-lib/qubic-ts-library/dist/crypto/index.js').default;

describeBackends('FourQ', entry, () => {
  test('keys, signatures and secrets equal those of Qubic', () => {
    for (let seed = 0; seed < 100; seed++) {
      const [secretKey, other, digest] = [0, 1, 2].map((part) => seededBytes(32, 3 * seed + part));
      const publicKey = schnorrq.generatePublicKey(secretKey);
      expect(toHex(entry.qubic.getPublicKey(secretKey))).toBe(toHex(publicKey));
      const signature = schnorrq.sign(secretKey, publicKey, digest);
      expect(toHex(entry.qubic.sign(digest, secretKey))).toBe(toHex(signature));
      expect(entry.qubic.verify(signature, digest, publicKey)).toBe(true);
      const peer = kex.generateCompressedPublicKey(other);
      expect(toHex(entry.curve4q.getPublicKey(other))).toBe(toHex(peer));
      expect(toHex(entry.curve4q.getSharedSecret(secretKey, peer))).toBe(
        toHex(kex.compressedSecretAgreement(secretKey, peer)),
      );
    }
  });
});
