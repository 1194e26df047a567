import * as crypto from 'node:crypto';
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { concatBytes, hexToBytes } from '@noble/curves/utils.js';
import { secp256k1 } from 'fourfold/secp256k1';
import { describe, expect, test } from 'vitest';
import {
  compact,
  cubeRoots,
  edgeScalars,
  Fn,
  firstX,
  integer,
  n,
  p,
  range,
  seeded,
  thrownBy,
  word,
} from './support.js';

const { Signature } = secp256k1;
const formats = ['compact', 'der', 'recovered'];
const secretKey = seeded('key');
const publicKey = noble.getPublicKey(secretKey);
const message = seeded('message');
const raw = { prehash: false, lowS: false };

describe('the same bytes as noble', () => {
  const secretKeys = [...edgeScalars.map(word), ...range(40).map((index) => seeded(`key ${index}`))];

  test('public keys and shared secrets', () => {
    for (const [index, key] of secretKeys.entries()) {
      const compressed = index % 2 === 0;
      const peer = noble.getPublicKey(secretKeys[(index * 7) % secretKeys.length], index % 3 === 0);
      expect(secp256k1.getPublicKey(key, compressed)).toEqual(noble.getPublicKey(key, compressed));
      expect(secp256k1.getSharedSecret(key, peer, compressed)).toEqual(
        noble.getSharedSecret(key, peer, compressed),
      );
    }
  });

  test('keys from a seed', () => {
    const wide = (value) => hexToBytes(value.toString(16).padStart(96, '0'));
    const edges = [0n, n - 2n, n - 1n, n, (n - 1n) << 128n, ((n - 1n) << 128n) - 1n, 2n ** 384n - 1n].map(
      wide,
    );
    for (const seed of [...edges, ...range(20).map((index) => seeded(`seed ${index}`, 48))]) {
      expect(secp256k1.keygen(seed)).toEqual(noble.keygen(seed));
    }
    expect(secp256k1.keygen().secretKey).not.toEqual(secp256k1.keygen().secretKey);
  });

  test('signatures under every option', () => {
    for (const [index, key] of secretKeys.entries()) {
      const checks = { prehash: index % 2 === 0, lowS: index % 5 < 3, format: formats[index % 3] };
      const extraEntropy = index % 7 < 3 ? false : seeded(`entropy ${index}`, [32, 0, 5, 40_000][index % 4]);
      const text = seeded(`message ${index}`, checks.prehash ? index * 3 : 32);
      const signature = secp256k1.sign(text, key, { ...checks, extraEntropy });
      expect(signature).toEqual(noble.sign(text, key, { ...checks, extraEntropy }));
      expect(secp256k1.verify(signature, text, secp256k1.getPublicKey(key, index % 4 < 2), checks)).toBe(
        true,
      );
      expect(secp256k1.verify(signature, text, publicKey, checks)).toBe(false);
      if (checks.format === 'recovered') {
        expect(secp256k1.recoverPublicKey(signature, text, { prehash: checks.prehash })).toEqual(
          noble.getPublicKey(key),
        );
      }
    }
  });

  test('digests of zero, with leading zeros, and at or above n', () => {
    for (const digest of [0n, 1n, 2n ** 200n, n - 1n, n, n + 1n, 2n ** 256n - 1n].map(word)) {
      const signature = secp256k1.sign(digest, secretKey, raw);
      expect(signature).toEqual(noble.sign(digest, secretKey, raw));
      expect(secp256k1.verify(signature, digest, publicKey, raw)).toBe(true);
    }
  });

  test('an r or s with a leading zero byte', () => {
    const digests = range(1500).map((index) => word(BigInt(index)));
    for (const offset of [0, 32]) {
      const digest = digests.find((each) => secp256k1.sign(each, secretKey, raw)[offset] === 0);
      for (const format of formats) {
        const signature = secp256k1.sign(digest, secretKey, { ...raw, format });
        expect(signature).toEqual(noble.sign(digest, secretKey, { ...raw, format }));
        expect(secp256k1.verify(signature, digest, publicKey, { ...raw, format })).toBe(true);
      }
    }
  });

  test('a message of several megabytes, then a short one', () => {
    for (const text of [seeded('long', 3_000_001), seeded('short', 3)]) {
      const signature = secp256k1.sign(text, secretKey);
      expect(signature).toEqual(noble.sign(text, secretKey));
      expect(secp256k1.verify(signature, text, publicKey)).toBe(true);
    }
  });
});

test('node:crypto accepts our signatures and agrees on shared secrets', () => {
  for (const index of range(20)) {
    const pair = crypto.generateKeyPairSync('ec', { namedCurve: 'secp256k1' });
    const key = Buffer.from(pair.privateKey.export({ format: 'jwk' }).d, 'base64url');
    const text = seeded(`text ${index}`, index);
    const signature = secp256k1.sign(text, key, { format: 'der', extraEntropy: true });
    expect(crypto.verify('sha256', text, pair.publicKey, signature)).toBe(true);
    expect(signature).not.toEqual(secp256k1.sign(text, key, { format: 'der', extraEntropy: true }));

    const peer = crypto.createECDH('secp256k1');
    const shared = secp256k1.getSharedSecret(key, peer.generateKeys());
    expect(Buffer.from(shared.slice(1))).toEqual(peer.computeSecret(secp256k1.getPublicKey(key)));
  }
});

describe('verification at the edges', () => {
  /** Expects this verdict from both fourfold and noble. */
  function expectVerdict(verdict, signature, digest, key, options = {}) {
    expect(noble.verify(signature, digest, key, { ...raw, ...options })).toBe(verdict);
    expect(secp256k1.verify(signature, digest, key, { ...raw, ...options })).toBe(verdict);
  }

  test('any r that is an x, with any s, verifies under the recovered key', () => {
    const largest = range(20)
      .map((step) => n - 1n - BigInt(step))
      .find((x) => firstX(x, true) === x);
    for (const r of [1n, largest, firstX(2n ** 247n, true)]) {
      for (const s of [1n, n / 2n, n / 2n + 1n, n - 1n]) {
        const recovered = new Signature(r, s, 1).toBytes('recovered');
        const key = secp256k1.recoverPublicKey(recovered, message, { prehash: false });
        expect(key).toEqual(noble.recoverPublicKey(recovered, message, { prehash: false }));
        expectVerdict(true, compact(r, s), message, key);
        expectVerdict(s <= n / 2n, compact(r, s), message, key, { lowS: true });
        for (const alias of [r + n, 0n, n, n - 1n].filter((value) => value < 2n ** 256n && value !== r)) {
          expectVerdict(false, compact(alias, s), message, key);
        }
        for (const alias of [s + n, 0n, n].filter((value) => value < 2n ** 256n)) {
          expectVerdict(false, compact(r, alias), message, key);
        }
      }
    }
  });

  test('R.x above n', () => {
    for (const x of [firstX(n + 1n, true), firstX(p - 20n, true)]) {
      for (const id of [2, 3]) {
        const signature = new Signature(x - n, 12345n, id);
        const key = signature.recoverPublicKey(message).toBytes();
        expectVerdict(true, signature.toBytes(), message, key);
        for (const claimed of range(4)) {
          const recovered = signature.addRecoveryBit(claimed).toBytes('recovered');
          expectVerdict(claimed === id, recovered, message, key, { format: 'recovered' });
        }
      }
    }
  });

  test('r + n is not compared modulo p', () => {
    const x = firstX(5n, true);
    const r = x + p - n;
    const R = noble.Point.fromBytes(concatBytes(Uint8Array.of(2), word(x)));
    const key = R.subtract(noble.Point.BASE.multiply(integer(message))).multiply(Fn.inv(r));
    expectVerdict(false, compact(r, 1n), message, key.toBytes());
    const recovered = concatBytes(Uint8Array.of(2), compact(r, 1n));
    expect(thrownBy(() => secp256k1.recoverPublicKey(recovered, message)).code).toBe('INVALID_SIGNATURE');
  });

  test('sums that hit a doubling or the identity', () => {
    for (const d of [1n, 2n, n - 1n, ...cubeRoots, integer(secretKey)]) {
      const key = noble.getPublicKey(word(d));
      for (const u of [1n, 2n, 3n, 2n ** 127n, ...cubeRoots, integer(message)]) {
        // With z = r d, both halves of [z / s]G + [r / s]Q are [u]G; with z = -r d they cancel.
        const r = Fn.create(noble.Point.BASE.multiply(Fn.add(u, u)).x);
        const z = Fn.mul(r, d);
        const signature = compact(r, Fn.div(z, u));
        expectVerdict(true, signature, word(z), key);
        expectVerdict(false, signature, word(n - z), key);
      }
    }
  });

  test('recovery of the identity throws', () => {
    const R = noble.Point.BASE.multiply(5n);
    const signature = new Signature(R.x, 7n, Number(R.y & 1n));
    expect(thrownBy(() => signature.recoverPublicKey(word(35n))).code).toBe('INVALID_SIGNATURE');
  });

  test('every single flipped bit fails', () => {
    const all = concatBytes(secp256k1.sign(message, secretKey), message, publicKey);
    for (const bit of range(all.length * 8)) {
      const changed = all.slice();
      changed[bit >> 3] ^= 1 << (bit & 7);
      expect(secp256k1.verify(changed.subarray(0, 64), changed.subarray(64, 96), changed.subarray(96))).toBe(
        false,
      );
    }
  });

  test('bad public keys verify as false and make ECDH throw', () => {
    const signature = secp256k1.sign(message, secretKey);
    const { x, y } = noble.Point.fromBytes(publicKey);
    const small = noble.Point.fromBytes(concatBytes(Uint8Array.of(2), word(1n)));
    const encode = (prefix, ...words) => concatBytes(Uint8Array.of(prefix), ...words.map(word));
    const badKeys = [
      ...[encode(0), encode(0, x), encode(4, x), encode(2, x, y), encode(6, x, y), encode(7, x, y), word(x)],
      ...[encode(2, firstX(1n, false)), encode(2, 0n), encode(2, p + 1n), encode(4, p + 1n, small.y)],
      ...[
        encode(4, x, y + 1n),
        encode(4, 0n, 0n),
        encode(4, x, p),
        new Uint8Array(0),
        new Uint8Array(100_000),
      ],
    ];
    for (const key of badKeys) {
      expect(secp256k1.utils.isValidPublicKey(key)).toBe(false);
      expect(secp256k1.verify(signature, message, key)).toBe(false);
      expect(thrownBy(() => secp256k1.getSharedSecret(secretKey, key)).code).toMatch(
        /INVALID_POINT|INVALID_LENGTH/,
      );
      expect(secp256k1.verify(signature, message, publicKey)).toBe(true);
    }
    expect([undefined, true, false].map((form) => secp256k1.utils.isValidPublicKey(publicKey, form))).toEqual(
      [true, true, false],
    );
  });

  test('signatures of any other length are false', () => {
    for (const format of formats) {
      const signature = secp256k1.sign(message, secretKey, { format });
      for (const bad of [
        signature.slice(0, -1),
        concatBytes(signature, Uint8Array.of(0)),
        new Uint8Array(0),
        new Uint8Array(100_000),
      ]) {
        expect(secp256k1.verify(signature, message, publicKey, { format })).toBe(true);
        expect(secp256k1.verify(bad, message, publicKey, { format })).toBe(false);
      }
    }
  });
});

describe('strict DER', () => {
  const r = 0x81n;
  const valid = new Signature(firstX(r, true), 5n, 0);
  const key = valid.recoverPublicKey(message).toBytes();
  const rHex = valid.r.toString(16);
  const nonStrict = {
    'a negative r': `3006 0201${rHex} 020105`,
    'a padded r': `3008 02030000${rHex} 020105`,
    'a padded s': `3008 020200${rHex} 02020005`,
    'an empty integer': '3005 0200 020105',
    'a zero integer': '3006 020100 020105',
    'a long-form sequence length': `308107 020200${rHex} 020105`,
    'a long-form integer length': `3008 02810200${rHex} 020105`,
    'an indefinite length': `3080 020200${rHex} 020105 0000`,
    'a short sequence length': `3006 020200${rHex} 020105`,
    'a long sequence length': `3008 020200${rHex} 020105`,
    'an integer that overruns': `3007 020200${rHex} 020205`,
    'a byte after the sequence': `3007 020200${rHex} 020105 00`,
    'a byte inside the sequence': `3008 020200${rHex} 020105 00`,
    'a third integer': `300a 020200${rHex} 020105 020101`,
    'one integer': `3004 020200${rHex}`,
    'a set': `3107 020200${rHex} 020105`,
    'a bit string': `3007 030200${rHex} 020105`,
    'a constructed integer': `3007 020200${rHex} 220105`,
    's + 2^256': `3027 020200${rHex} 022101${'00'.repeat(31)}05`,
    's + n': `3027 020200${rHex} 022100${(n + 5n).toString(16)}`,
  };

  test('the strict form verifies', () => {
    expect(valid.toHex('der')).toBe(`3007020200${rHex}020105`);
    expect(secp256k1.verify(valid.toBytes('der'), message, key, { ...raw, format: 'der' })).toBe(true);
  });

  test.each(Object.entries(nonStrict))('refuses %s', (_, text) => {
    const bytes = hexToBytes(text.replaceAll(' ', ''));
    expect(noble.verify(bytes, message, key, { ...raw, format: 'der' })).toBe(false);
    expect(secp256k1.verify(bytes, message, key, { ...raw, format: 'der' })).toBe(false);
    expect(thrownBy(() => Signature.fromBytes(bytes, 'der')).code).toBe('INVALID_SIGNATURE');
  });

  test('integers of every bit length encode as noble encodes them', () => {
    for (const bits of range(256)) {
      const pair = [1n << BigInt(bits), n >> BigInt(bits + 1) || 1n];
      const bytes = new Signature(...pair).toBytes('der');
      expect(bytes).toEqual(new noble.Signature(...pair).toBytes('der'));
      expect(Signature.fromBytes(bytes, 'der')).toEqual(new Signature(...pair));
    }
  });
});

describe('Signature', () => {
  test('normalizeS keeps the recovered key', () => {
    const high = new Signature(1n, n - 5n, 0);
    expect([high.hasHighS(), high.normalizeS().hasHighS()]).toEqual([true, false]);
    expect(high.normalizeS()).toEqual(new Signature(1n, 5n, 1));
    expect(high.normalizeS().recoverPublicKey(message).equals(high.recoverPublicKey(message))).toBe(true);
  });

  test('reads hex as people paste it', () => {
    const signature = Signature.fromBytes(secp256k1.sign(message, secretKey));
    const text = signature.toHex();
    for (const pasted of [text, text.toUpperCase(), ` 0x${text}\r\n`, text.replace(/../g, '$& ')]) {
      expect(Signature.fromHex(pasted)).toEqual(signature);
    }
    for (const bad of [`${text}0`, text.replace(/.$/, 'g')]) {
      expect(thrownBy(() => Signature.fromHex(bad)).message).toMatch(/hex/);
    }
  });

  test('refuses values out of range', () => {
    for (const build of [
      () => new Signature(0n, 1n),
      () => new Signature(1n, n),
      () => new Signature(1n, 1n, 4),
      () => new Signature(1n, 1n).toBytes('recovered'),
      () => new Signature(1n, 1n).recoverPublicKey(message),
    ]) {
      expect(thrownBy(build).code).toBe('INVALID_SIGNATURE');
    }
  });
});

describe('arguments', () => {
  test.each([
    ['INVALID_TYPE', /message/, () => secp256k1.sign('hello', secretKey)],
    ['INVALID_TYPE', /not an ArrayBuffer/, () => secp256k1.sign(new ArrayBuffer(32), secretKey)],
    ['INVALID_TYPE', /secretKey/, () => secp256k1.sign(message, [...secretKey])],
    ['INVALID_TYPE', /signature/, () => secp256k1.verify('00', message, publicKey)],
    ['INVALID_TYPE', /publicKey/, () => secp256k1.verify(new Uint8Array(3), message, 'key')],
    ['INVALID_TYPE', /compressed/i, () => secp256k1.getPublicKey(secretKey, 'no')],
    ['INVALID_LENGTH', /secretKey/, () => secp256k1.getPublicKey(secretKey.slice(1))],
    ['INVALID_LENGTH', /secretKey/, () => secp256k1.getSharedSecret(publicKey, secretKey)],
    ['INVALID_LENGTH', /digest/, () => secp256k1.sign(new Uint8Array(31), secretKey, { prehash: false })],
    [
      'INVALID_LENGTH',
      /digest/,
      () => secp256k1.verify(new Uint8Array(3), new Uint8Array(33), publicKey, { prehash: false }),
    ],
    ['INVALID_LENGTH', /seed/, () => secp256k1.keygen(secretKey)],
    ['INVALID_OPTION', /preHash/, () => secp256k1.sign(message, secretKey, { preHash: false })],
    ['INVALID_OPTION', /format/, () => secp256k1.sign(message, secretKey, { format: 'DER' })],
    [
      'INVALID_OPTION',
      /extraEntropy/,
      () => secp256k1.verify(new Uint8Array(64), message, publicKey, { extraEntropy: true }),
    ],
    ['INVALID_SCALAR', /secretKey/, () => secp256k1.sign(message, word(0n))],
    ['INVALID_SCALAR', /secretKey/, () => secp256k1.getPublicKey(word(n))],
    ['INVALID_SCALAR', /secretKey/, () => secp256k1.getSharedSecret(word(n + 1n), publicKey)],
    ['INVALID_SCALAR', /secretKey/, () => secp256k1.signer(word(n))],
  ])('%s names %s and leaves the module usable', (code, named, call) => {
    const error = thrownBy(call);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(named);
    expect(secp256k1.getPublicKey(secretKey)).toEqual(publicKey);
  });

  test.each([true, false])('the options that signed also recover, with prehash: %s', (prehash) => {
    const options = { prehash, format: 'recovered' };
    const signature = noble.sign(message, secretKey, options);
    expect(secp256k1.recoverPublicKey(signature, message, options)).toEqual(publicKey);
    const asDer = () => secp256k1.recoverPublicKey(signature, message, { format: 'der' });
    expect(thrownBy(asDer).code).toBe('INVALID_OPTION');
  });

  test('isValidSecretKey', () => {
    const keys = [word(1n), word(n - 1n), word(0n), word(n), secretKey.slice(1), 'key'];
    expect(keys.map(secp256k1.utils.isValidSecretKey)).toEqual([true, true, false, false, false, false]);
  });

  test('a signer keeps its own key until it is destroyed', () => {
    const key = Buffer.from(secretKey);
    const signer = secp256k1.signer(key);
    key.fill(1);
    expect(signer.publicKey).toEqual(publicKey);
    expect(signer.sign(message, { format: 'der' })).toEqual(
      noble.sign(message, secretKey, { format: 'der' }),
    );
    signer.destroy();
    expect(thrownBy(() => signer.sign(message)).code).toBe('DESTROYED');
  });
});
