// The format 'ethereum', against ethers and viem.

import { getBytes, hexlify, SigningKey, sha256 } from 'ethers';
import { secp256k1 } from 'fourfold/secp256k1';
import { recoverPublicKey } from 'viem';
import { expect, test } from 'vitest';
import { expectError } from '../../support.js';
import { compact, n, range, seeded } from './support.js';

const { Signature } = secp256k1;
const options = { format: 'ethereum', prehash: false };
const cases = range(16).map((index) => {
  const [secretKey, digest] = [seeded(`key ${index}`), seeded(`digest ${index}`)];
  const key = new SigningKey(secretKey);
  return { secretKey, digest, key, signature: getBytes(key.sign(digest).serialized) };
});
const [{ digest, key, signature }] = cases;
const publicKey = getBytes(key.publicKey);

test('it is written as ethers writes it, and read with either kind of v', () => {
  expect(new Set(cases.map(({ signature }) => signature[64]))).toEqual(new Set([27, 28]));
  for (const { secretKey, digest, key, signature } of cases) {
    expect(secp256k1.sign(digest, secretKey, options)).toEqual(signature);
    expect(secp256k1.signer(secretKey).sign(digest, options)).toEqual(signature);
    for (const bytes of [signature, signature.with(64, signature[64] - 27)]) {
      expect(secp256k1.verify(bytes, digest, getBytes(key.publicKey), options)).toBe(true);
      expect(hexlify(secp256k1.recoverPublicKey(bytes, digest, options))).toBe(key.compressedPublicKey);
      expect(Signature.fromHex(hexlify(bytes), 'ethereum').toBytes('ethereum')).toEqual(signature);
    }
  }
});

test('recovery gives 65 bytes when asked, in both formats', () => {
  const recovered = Signature.fromBytes(signature, 'ethereum').toBytes('recovered');
  expect(secp256k1.recoverPublicKey(signature, digest, { ...options, compressed: false })).toEqual(publicKey);
  expect(secp256k1.recoverPublicKey(recovered, digest, { prehash: false, compressed: false })).toEqual(
    publicKey,
  );
  expectError(
    () => secp256k1.recoverPublicKey(recovered, digest, { compressed: 0 }),
    'INVALID_TYPE',
    /options\.compressed/,
  );
});

test('high S recovers as in viem, and verifies only when allowed', async () => {
  const { r, s, recovery } = Signature.fromBytes(signature, 'ethereum');
  const high = Uint8Array.of(...compact(r, n - s), 28 - recovery);
  const recovered = secp256k1.recoverPublicKey(high, digest, { ...options, compressed: false });
  expect(hexlify(recovered)).toBe(await recoverPublicKey({ hash: digest, signature: high }));
  expect(
    [true, false].map((lowS) => secp256k1.verify(high, digest, publicKey, { ...options, lowS })),
  ).toEqual([false, true]);
});

test('every call demands that prehash be stated', () => {
  const { secretKey } = cases[0];
  const item = { signature, message: digest, publicKey };
  const calls = [
    (given) => secp256k1.sign(digest, secretKey, given),
    (given) => secp256k1.signer(secretKey).sign(digest, given),
    (given) => secp256k1.verify(signature, digest, publicKey, given),
    (given) => secp256k1.verifier(publicKey).verify(signature, digest, given),
    (given) => secp256k1.verifyEach([item], given),
    (given) => secp256k1.recoverPublicKey(signature, digest, given),
    (given) => secp256k1.recoverEach([item], given),
  ];
  for (const call of calls) {
    for (const given of [{ format: 'ethereum' }, { format: 'ethereum', prehash: undefined }])
      expectError(() => call(given), 'INVALID_OPTION', /options\.prehash: pass false with a Keccak digest/);
  }
  const hashed = secp256k1.sign(digest, secretKey, { format: 'ethereum', prehash: true });
  expect(hexlify(hashed)).toBe(key.sign(sha256(digest)).serialized);
});

test.each(['ethereum', 'recovered'])(
  'in the format %s, recovery with lowS refuses just the s above n / 2',
  (format) => {
    const { r, recovery } = Signature.fromBytes(signature, 'ethereum');
    const half = n >> 1n;
    const offsets = range(32).flatMap((byte) => [1n << BigInt(8 * byte), -(1n << BigInt(8 * byte))]);
    const values = [1n, half, n - 1n, ...offsets.map((offset) => half + offset)];
    const items = values.map((s) => ({
      signature: new Signature(r, s, recovery).toBytes(format),
      message: digest,
    }));
    const [lax, strict] = [
      { format, prehash: false },
      { format, prehash: false, lowS: true },
    ];
    const keys = secp256k1.recoverEach(items, lax);
    expect(keys).not.toContain(null);
    const expected = keys.map((recovered, index) => (values[index] > half ? null : recovered));
    expect(secp256k1.recoverEach(items, strict)).toEqual(expected);
    expect(secp256k1.recoverEach(items.slice(0, 5), strict)).toEqual(expected.slice(0, 5));
    for (const [index, item] of items.entries()) {
      const call = () => secp256k1.recoverPublicKey(item.signature, digest, strict);
      if (expected[index]) expect(call()).toEqual(expected[index]);
      else expectError(call, 'INVALID_SIGNATURE', /lowS/);
    }
  },
);

test('no other v or length passes', () => {
  const passing = range(256).filter((v) =>
    secp256k1.verify(signature.with(64, v), digest, publicKey, options),
  );
  expect(passing).toEqual([signature[64] - 27, signature[64]]);
  for (const bytes of [signature.slice(0, 64), Uint8Array.of(...signature, 0)]) {
    expect(secp256k1.verify(bytes, digest, publicKey, options)).toBe(false);
    expectError(() => secp256k1.recoverPublicKey(bytes, digest, options), 'INVALID_LENGTH');
  }
  for (const v of [2, 3, 26, 29, 37]) {
    expectError(
      () => secp256k1.recoverPublicKey(signature.with(64, v), digest, options),
      'INVALID_SIGNATURE',
      /27 or 28/,
    );
    expectError(
      () => Signature.fromBytes(signature.with(64, v), 'ethereum'),
      'INVALID_SIGNATURE',
      /27 or 28/,
    );
  }
  expectError(() => new Signature(2n, 1n, 2).toBytes('ethereum'), 'INVALID_SIGNATURE', /2 or 3/);
  expectError(() => new Signature(2n, 1n).toBytes('ethereum'), 'INVALID_SIGNATURE', /addRecoveryBit/);
});

test('read in another format, it is refused with a hint', () => {
  expectError(
    () => secp256k1.recoverPublicKey(signature, digest, { prehash: false }),
    'INVALID_SIGNATURE',
    /'ethereum'/,
  );
  expectError(() => Signature.fromBytes(signature, 'recovered'), 'INVALID_SIGNATURE', /'ethereum'/);
  expectError(() => Signature.fromBytes(signature), 'INVALID_LENGTH', /'ethereum'/);
});
