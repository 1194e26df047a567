// The calls on secret and public keys that both secp256k1 entries make. Each gives undefined for a refusal.

import { encodedBase } from '../api/point-calls.js';
import { type Bytes, EXTRA, POINT, SECRET } from '../runtime/io.js';
import { corruptIfOdd, testBytes } from '../runtime/self-test.js';
import { COMPRESSED, type Form, type Module, UNCOMPRESSED, wasm, X_ONLY } from './module.js';

const { guard } = wasm;

export const testForm = (seed: number): Form => (seed % 2 === 0 ? COMPRESSED : UNCOMPRESSED);
export const testPoint = (seed: number, io: Module): Bytes => encodedBase(io, 0, seed % 2 === 0);

const rangeTest = (name: 'is_secret_key' | 'is_tweak') =>
  guard(name, {
    run(io, bytes: Uint8Array) {
      io.put(SECRET, bytes);
      return io.exports[name]() !== 0;
    },
    example: (seed) => [seed % 2 === 0 ? testBytes(seed) : testBytes(seed).fill(0xff, 0, 16)],
  });

/** Whether 32 bytes are an integer from 1 to n - 1. */
export const isSecretKey = rangeTest('is_secret_key');
/** Whether 32 bytes are below n. */
export const isTweak = rangeTest('is_tweak');

export const secretKeyFromSeed = guard('secret_key_from_seed', {
  run(io, seed: Uint8Array) {
    io.put(SECRET, seed);
    return io.take(io.exports.secret_key_from_seed());
  },
  example: (seed) => [testBytes(seed, 48)],
});

export const addToSecretKey = guard('secret_key_add', {
  run(io, secretKey: Uint8Array, tweak: Uint8Array, subtract: boolean) {
    io.put(SECRET, secretKey);
    io.put(EXTRA, tweak);
    return io.takeIfAny(io.exports.secret_key_add(subtract));
  },
  example: (seed) => [testBytes(seed), testBytes(~seed), seed % 2 === 1],
});

export const negateSecretKey = guard('secret_key_negate', {
  run(io, secretKey: Uint8Array) {
    io.put(SECRET, secretKey);
    return io.takeIfAny(io.exports.secret_key_negate());
  },
  example: (seed) => [testBytes(seed)],
});

export function runPublicKey(io: Module, secretKey: Uint8Array, form: Form): Bytes | undefined {
  io.put(SECRET, secretKey);
  return io.takeIfAny(io.exports.public_key(form));
}

export const publicKeyOf = guard('public_key', {
  run: runPublicKey,
  example: (seed) => [testBytes(seed), seed < 2 ? testForm(seed) : X_ONLY],
});

/** Whether the bytes are a point of SEC 1. */
export const isPublicKey = guard('is_public_key', {
  run(io, point: Uint8Array) {
    io.put(POINT, point);
    return io.exports.is_public_key() !== 0;
  },
  example: (seed, io) => [corruptIfOdd(seed, testPoint(seed, io), 1)],
});

/** A SEC 1 point in another form. */
export const convertPublicKey = guard('public_key_convert', {
  run(io, point: Uint8Array, form: Form) {
    io.put(POINT, point);
    return io.takeIfAny(io.exports.public_key_convert(form));
  },
  example: (seed, io) => [corruptIfOdd(seed, testPoint(seed, io), 1), testForm(seed + 1)],
});

export const addPublicKeys = guard('public_key_add', {
  run(io, first: Uint8Array, second: Uint8Array, form: Form) {
    io.put(POINT, first);
    io.put(EXTRA, second);
    return io.takeIfAny(io.exports.public_key_add(form));
  },
  example: (seed, io) => [testPoint(seed, io), testPoint(seed, io), testForm(seed)],
});

const tweaking = (name: 'public_key_add_tweak' | 'public_key_multiply') =>
  guard(name, {
    run(io, point: Uint8Array, scalar: Uint8Array, form: Form) {
      io.put(POINT, point);
      io.put(SECRET, scalar);
      return io.takeIfAny(io.exports[name](form));
    },
    example: (seed, io) => [testPoint(seed, io), testBytes(seed), testForm(seed)],
  });

/** P + [scalar]G. */
export const addToPublicKey = tweaking('public_key_add_tweak');
/** [scalar]P. */
export const multiplyPublicKey = tweaking('public_key_multiply');
