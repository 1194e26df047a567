// Awkward and hostile arguments, on every scheme of every entry.

import { once } from 'node:events';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { describe, expect, test } from 'vitest';
import { expectError, seededBytes } from '../support.js';
import { schemes } from './entries.js';

/** A message length that fits its slot in linear memory, and one that enters the module in several pieces. */
const LENGTHS = [100, 40_000];
const secretKey = seededBytes(32, 1);

function filled(array, bytes) {
  array.set(bytes);
  return array;
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

const forbidden = () => {
  throw new Error("the caller's code ran");
};

/** A subclass whose every property and method throws. */
class Trapped extends Uint8Array {
  static get [Symbol.species]() {
    return forbidden();
  }
}
for (const key of Reflect.ownKeys(Object.getPrototypeOf(Uint8Array.prototype))) {
  Object.defineProperty(Trapped.prototype, key, { get: forbidden });
}

const ACCEPTED = {
  'a Buffer': (bytes) => Buffer.from(bytes),
  'an offset view': (bytes) => filled(new Uint8Array(bytes.length + 9).fill(7).subarray(5, -4), bytes),
  'an array of another realm': (bytes) => runInNewContext('Uint8Array').from(bytes),
  'shared memory': (bytes) => filled(new Uint8Array(new SharedArrayBuffer(bytes.length)), bytes),
  'a resizable buffer': (bytes) =>
    filled(new Uint8Array(new ArrayBuffer(bytes.length, { maxByteLength: 1e5 })), bytes),
  'a subclass with getters': (bytes) => new Trapped(bytes),
  'an array that lies about its length': (bytes) =>
    Object.defineProperty(bytes.slice(), 'length', { value: 1 }),
};

const REFUSED = {
  'a hex string': (bytes) => Buffer.from(bytes).toString('hex'),
  'an array': (bytes) => [...bytes],
  'an ArrayBuffer': (bytes) => bytes.slice().buffer,
  'another typed array': (bytes) => Uint8ClampedArray.from(bytes),
  'a look-alike': (bytes) => ({ ...bytes, length: bytes.length, [Symbol.toStringTag]: 'Uint8Array' }),
  'an heir': (bytes) => Object.create(bytes),
  'a proxy': (bytes) => new Proxy(bytes, {}),
  'a detached array': (bytes) => {
    const copy = bytes.slice();
    structuredClone(copy, { transfer: [copy.buffer] });
    return copy;
  },
  'a revoked proxy': (bytes) => revoked(bytes),
  nothing: () => null,
};

let onPiece;
const { Instance } = WebAssembly;
WebAssembly.Instance = function Tapped(module, imports) {
  const loadPiece = imports?.host?.load_piece;
  const load_piece = (index, length) => {
    onPiece?.(index);
    loadPiece(index, length);
  };
  return new Instance(module, { host: { ...imports?.host, load_piece } });
};

/** Stands in for a device that writes to a message: `write` runs as the second reading asks for its first piece. */
function betweenReadings(call, write) {
  let readings = 0;
  onPiece = (index) => index === 0 && ++readings === 2 && write();
  try {
    return call();
  } finally {
    onPiece = undefined;
  }
}

describe.each(schemes)('$name', ({ entry, id, scheme }) => {
  // tiny-secp256k1 has the errors of the package that it replaces, and signs only digests.
  const tiny = entry === 'tiny-secp256k1';
  const lengths = tiny ? [32] : LENGTHS;
  const publicKey = scheme.getPublicKey(secretKey);
  const message = seededBytes(32, 2);
  // BIP-340 draws its auxiliary bytes at random unless it is given them.
  const sign = (bytes, key = secretKey) =>
    id === 'schnorr' ? scheme.sign(bytes, key, new Uint8Array(32)) : scheme.sign(bytes, key);
  const signature = scheme.sign && sign(message);

  const calls = [
    [(key) => scheme.getPublicKey(key), [secretKey]],
    scheme.getSharedSecret && [(...args) => scheme.getSharedSecret(...args), [secretKey, publicKey]],
    ...(scheme.sign ? lengths.map((length) => seededBytes(length, 3)) : []).flatMap((bytes) => [
      [sign, [bytes, secretKey]],
      [(...args) => scheme.verify(...args), [sign(bytes), bytes, publicKey]],
    ]),
    scheme.verifyBatch && [
      (signature, message, publicKey) => scheme.verifyBatch([{ signature, message, publicKey }]),
      [signature, message, publicKey],
    ],
  ].filter(Boolean);

  test.each(Object.keys(ACCEPTED))('takes %s', (kind) => {
    for (const [call, args] of calls) expect(call(...args.map(ACCEPTED[kind]))).toEqual(call(...args));
  });

  test('refuses what is not a Uint8Array, shows no secret, and works afterwards', () => {
    for (const [call, args] of calls) {
      const expected = call(...args);
      for (const corrupt of Object.values(REFUSED)) {
        args.forEach((bytes, index) => {
          const corrupted = () => call(...args.with(index, corrupt(bytes.subarray(0, 128))));
          if (tiny) expect(corrupted).toThrow(TypeError);
          else expectError(corrupted, 'INVALID_TYPE', /^\D*(\[0\])?\D+ must be a Uint8Array[^\d]*(8\D*)?$/);
        });
      }
      expect(call(...args)).toEqual(expected);
    }
  });

  test.skipIf(tiny)('refuses a secret key of the wrong length', () => {
    for (const length of [0, 31, 33, 64]) {
      expectError(
        () => scheme.getPublicKey(new Uint8Array(length).fill(1)),
        'INVALID_LENGTH',
        /secretKey.* 32 bytes/,
      );
    }
  });

  test('returns arrays of their own, which later calls leave alone', () => {
    const results = calls.map(([call, args]) => call(...args)).filter((result) => result !== true);
    const copies = results.map((result) => result.slice());
    scheme.getPublicKey(seededBytes(32, 4));
    expect(results).toEqual(copies);
    for (const result of results) expect(result.buffer.byteLength).toBe(result.length);
  });

  describe.skipIf(tiny || !scheme.sign)('signatures', () => {
    test('no length of key or signature throws, or borrows bytes from the call before', () => {
      const resized = (bytes, length) => filled(new Uint8Array(length), bytes.subarray(0, length));
      for (const length of [0, 1, 31, 63, 67, 128, 129, 100_000]) {
        expect(scheme.verify(signature, message, publicKey)).toBe(true);
        expect(scheme.verify(resized(signature, length), message, publicKey)).toBe(false);
        expect(scheme.verify(signature, message, resized(publicKey, length))).toBe(false);
        expect(scheme.verify(signature, resized(message, length), publicKey)).toBe(false);
        const item = { signature, message, publicKey };
        for (const part of scheme.verifyBatch ? Object.keys(item) : []) {
          expect(scheme.verifyBatch([item, { ...item, [part]: resized(item[part], length) }])).toBe(false);
        }
      }
    });

    test('a message past the limit is refused without being read', () => {
      // The system maps these pages only when they are touched.
      const huge = new Uint8Array(2 ** 32);
      expectError(() => sign(huge), 'TOO_LARGE', /message/);
      expectError(() => scheme.verify(signature, huge, publicKey), 'TOO_LARGE', /message/);
    });

    test.skipIf(!scheme.verifyBatch)('a batch is checked before it is used', () => {
      const item = { signature, message, publicKey };
      expectError(() => scheme.verifyBatch(new Array(2 ** 20 + 1)), 'TOO_LARGE', /items/);
      expectError(() => scheme.verifyBatch(item), 'INVALID_TYPE', /items/);
      expectError(() => scheme.verifyBatch([item, null]), 'INVALID_TYPE', /items\[1\]/);
      expectError(
        () => scheme.verifyBatch([item, { ...item, message: 'm' }]),
        'INVALID_TYPE',
        /items\[1\]\.message/,
      );
      for (const length of [Number.NaN, -1, 0.5, '1']) {
        const lying = new Proxy([{ ...item, message: secretKey }], {
          get: (items, key) => (key === 'length' ? length : items[key]),
        });
        expectError(() => scheme.verifyBatch(lying), 'INVALID_TYPE', /items.*length/);
      }
      for (const items of [revoked([item]), [revoked(item)]])
        expectError(() => scheme.verifyBatch(items), 'INVALID_TYPE', /items.*revoked/);
      const reentrant = {
        ...item,
        get publicKey() {
          scheme.verifyBatch([{ ...item, message: secretKey }]);
          return publicKey;
        },
      };
      expect(scheme.verifyBatch([item, reentrant, item])).toBe(true);
    });

    // If the result equals the signature of one fixed message, the nonce and the challenge saw the same bytes.
    // SchnorrQ and BIP-340 take no options, so they have no getter to run.
    test.skipIf(entry === 'fourq' || id === 'schnorr').each(LENGTHS)(
      'an option getter cannot split a message of %i bytes',
      (length) => {
        const extraEntropy = seededBytes(32, 5);
        const buffer = new ArrayBuffer(length, { maxByteLength: 2 * length });
        const changing = new Uint8Array(buffer);
        let reads = 0;
        const options = {
          get extraEntropy() {
            reads++;
            buffer.resize(length + 50);
            changing.fill(reads);
            scheme.sign(message, seededBytes(32, 6));
            return extraEntropy;
          },
        };
        const result = scheme.sign(changing, secretKey, options);
        expect(reads).toBe(1);
        expect(result).toEqual(scheme.sign(changing.slice(), secretKey, { extraEntropy }));
        expectError(
          () => scheme.sign(message, secretKey, { extraEntrophy: extraEntropy }),
          'INVALID_OPTION',
          /extraEntrophy/,
        );
      },
    );

    test.skipIf(id === 'secp256k1')(
      'a long message that changes between its two readings is not signed',
      () => {
        const changing = seededBytes(40_000, 8);
        const extra = id === 'schnorr' ? new Uint8Array(32) : undefined;
        const signer = scheme.signer(secretKey);
        const expected = sign(changing);
        for (const call of [() => sign(changing), () => signer.sign(changing, extra)]) {
          expect(call()).toEqual(expected);
          for (const at of [0, changing.length - 1]) {
            const flip = () => (changing[at] ^= 1);
            expectError(() => betweenReadings(call, flip), 'MESSAGE_CHANGED', /message changed/);
            flip();
            expect(call()).toEqual(expected);
          }
        }
      },
    );

    test('another thread cannot split a shared message', async () => {
      const shared = LENGTHS.map((length) => new Uint8Array(new SharedArrayBuffer(length)));
      const signer = scheme.signer(secretKey);
      const flipper = `
        const { parentPort, workerData } = require('node:worker_threads');
        parentPort.postMessage('running');
        for (;;) for (const message of workerData) Atomics.xor(message, 0, 1);`;
      const worker = new Worker(flipper, { eval: true, workerData: shared });
      try {
        await once(worker, 'message');
        for (const changing of shared) {
          const honest = [0, 1].map((bit) => sign(filled(new Uint8Array(changing.length), [bit])).join());
          const seen = new Set();
          for (let round = 0; round < 30 || seen.size < 2; round++) {
            for (const call of [
              sign,
              (bytes) => signer.sign(bytes, id === 'schnorr' ? new Uint8Array(32) : undefined),
            ]) {
              try {
                seen.add(call(changing).join());
              } catch (error) {
                expect(error.code).toBe('MESSAGE_CHANGED');
              }
            }
          }
          expect([...seen].sort()).toEqual(honest.sort());
        }
      } finally {
        await worker.terminate();
      }
    });
  });
});
