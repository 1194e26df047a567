// An exception that is not the engine's fault reaches the caller, and the next call works on the same back end.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectError, seededBytes } from '../support.js';
import { entries, schemes } from './entries.js';

const SECRET_KEY = seededBytes(32, 1);
const MESSAGE = seededBytes(32, 2);
const { set } = Uint8Array.prototype;

afterEach(() => vi.restoreAllMocks());

/** Runs `action` just before `bytes` are first copied anywhere, which is how they enter a module. */
function beforeCopying(bytes, action) {
  const spy = vi.spyOn(Uint8Array.prototype, 'set').mockImplementation(function (source, offset) {
    if (source === bytes) {
      spy.mockRestore();
      action(this);
    }
    return set.call(this, source, offset);
  });
}

function growable(bytes) {
  const array = new Uint8Array(new SharedArrayBuffer(bytes.length, { maxByteLength: 100_000 }));
  array.set(bytes);
  return array;
}

describe.each(schemes.filter(({ scheme }) => scheme.signer))('$name', ({ entry, scheme }) => {
  const publicKey = scheme.getPublicKey(SECRET_KEY);
  const signature = scheme.sign(MESSAGE, SECRET_KEY);
  const backend = entries[entry].backend();

  test('an exception in the middle of a call wipes the memory, and counts against nothing', () => {
    for (let round = 0; round < 5; round++) {
      const [error, secretKey] = [new Error('ordinary'), SECRET_KEY.slice()];
      let memory;
      beforeCopying(secretKey, (slot) => {
        memory = Buffer.from(slot.buffer);
        throw error;
      });
      expect(() => scheme.sign(MESSAGE, secretKey)).toThrow(error);
      expect(memory.equals(Buffer.alloc(memory.length))).toBe(true);
    }
    expect(scheme.verify(signature, MESSAGE, publicKey)).toBe(true);
    expect(entries[entry].backend()).toBe(backend);
  });

  test('so does an exception in the middle of a self-test', () => {
    for (let round = 0; round < 2; round++) {
      // The second round runs on a new instance, whose first copy is made by a self-test.
      const error = new TypeError('ordinary');
      const spy = vi.spyOn(Uint8Array.prototype, 'set').mockImplementation(() => {
        spy.mockRestore();
        throw error;
      });
      expect(() => scheme.getPublicKey(SECRET_KEY)).toThrow(error);
    }
    expect([scheme.getPublicKey(SECRET_KEY), entries[entry].backend()]).toEqual([publicKey, backend]);
  });

  test('a shared array that another thread grows is read at the length that it had', () => {
    for (const length of [100, 100_000]) {
      for (const growing of [0, 1, 2]) {
        const args = [signature, MESSAGE, publicKey].map(growable);
        beforeCopying(args[growing], () => args[growing].buffer.grow(length));
        expect(scheme.verify(...args)).toBe(true);
        expect(args[growing]).toHaveLength(length);
      }
      const secretKey = growable(SECRET_KEY);
      beforeCopying(secretKey, () => secretKey.buffer.grow(length));
      expect(scheme.getPublicKey(secretKey)).toEqual(publicKey);
    }
    expect(entries[entry].backend()).toBe(backend);
  });
});

test.runIf('secp256k1' in entries)('a Signature that bypassed its constructor is refused', () => {
  const { secp256k1, backend } = entries.secp256k1;
  const { Signature, Point } = secp256k1;
  const [expected, before] = [secp256k1.sign(MESSAGE, SECRET_KEY), backend()];
  const calls = [
    (signature) => signature.hasHighS(),
    (signature) => signature.normalizeS(),
    (signature) => signature.toBytes('der'),
    (signature) => signature.recoverPublicKey(MESSAGE),
  ];
  for (const fields of [
    { r: 0n },
    { s: 0n },
    { r: Point.ORDER },
    { s: -1n },
    { recovery: 4 },
    { recovery: 256 },
  ]) {
    const forged = Object.assign(Object.create(Signature.prototype), {
      r: 1n,
      s: 1n,
      recovery: 0,
      ...fields,
    });
    for (const call of calls) expectError(() => call(forged), 'INVALID_SIGNATURE');
  }
  expect([secp256k1.sign(MESSAGE, SECRET_KEY), backend()]).toEqual([expected, before]);
});
