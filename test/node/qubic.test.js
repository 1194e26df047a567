// Compares `fourfold/fourq` with @qubic-lib/qubic-ts-library, which is FourQlib in WebAssembly.

import { createRequire } from 'node:module';
import { kt128 } from '@noble/hashes/sha3-addons.js';
import * as entry from 'fourfold/fourq';
import { expect, onTestFinished, test } from 'vitest';
import { describeBackends, fromHex, seededBytes, toHex } from '../support.js';
import vectors from '../vectors/fourq-schnorrq.json';
import { importRecipe } from './recipes.js';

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

test('the recipe signs a transaction with the same bytes', async () => {
  const load = (name) => require(`@qubic-lib/qubic-ts-library/dist/qubic-types/${name}.js`)[name];
  const { identity, seed, publicKey } = vectors.qubicSign[0];
  const Transaction = load('QubicTransaction');
  const build = () =>
    new Transaction()
      .setSourcePublicKey(identity)
      .setDestinationPublicKey(vectors.qubicSign[1].identity)
      .setAmount(1000)
      .setTick(12_345_678)
      .build(seed);
  const [theirs, theirSign] = [await build(), schnorrq.sign];
  onTestFinished(() => {
    schnorrq.sign = theirSign;
  });
  await (await importRecipe('Qubic')).useFourfold();
  expect(schnorrq.sign).not.toBe(theirSign);
  const ours = await build();
  expect(toHex(ours)).toBe(toHex(theirs));
  expect(entry.qubic.verify(ours.slice(-64), kt128(ours.slice(0, -64)), fromHex(publicKey))).toBe(true);
});
