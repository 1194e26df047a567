// The calls on signatures that both secp256k1 entries make. Each gives undefined for a refusal.

import { putItem, type SignExample, verificationExample } from '../api/batch.js';
import { type Bytes, EXTRA, POINT, SECRET, SIGNATURE } from '../runtime/io.js';
import { corruptIfOdd, testBytes } from '../runtime/self-test.js';
import { runPublicKey, testForm } from './key-calls.js';
import {
  COMPRESSED,
  DER,
  type Exports,
  type Form,
  LOW_S,
  type Module,
  PREHASH,
  RECOVERED,
  wasm,
  X_ONLY,
} from './module.js';

const { guard, guardHashing } = wasm;

const NO_BYTES = new Uint8Array();

/** Hands over the message, or with no `PREHASH` the digest that stands for it. */
export function putMessage(io: Module, message: Uint8Array, flags: number): void {
  if (flags & PREHASH) io.putMessage(message);
  else io.put(EXTRA, message);
}

export function runSign(
  io: Module,
  message: Uint8Array,
  secretKey: Uint8Array,
  flags: number,
  entropy?: Uint8Array,
) {
  putMessage(io, message, flags);
  // Entropy of any length travels as the message, so the true message goes ahead as its digest.
  if (entropy !== undefined && flags & PREHASH) io.put(EXTRA, io.take(io.exports.sha256()));
  if (entropy !== undefined || !(flags & PREHASH)) io.putMessage(entropy ?? NO_BYTES);
  io.put(SECRET, secretKey);
  return io.takeIfAny(io.exports.ecdsa_sign(entropy === undefined ? flags : flags & ~PREHASH));
}

export const signEcdsa = guardHashing('ecdsa_sign', {
  run: runSign,
  example: (seed) => [
    testBytes(seed),
    PREHASH | LOW_S | [RECOVERED, DER, 0][seed % 3],
    seed % 2 === 0 ? undefined : testBytes(seed + 1),
  ],
});

export const signEcdsaExample: SignExample<Exports> = (seed, io, message) => ({
  signature: runSign(io, message, testBytes(seed), PREHASH | LOW_S) as Bytes,
  message,
  publicKey: runPublicKey(io, testBytes(seed), COMPRESSED) as Bytes,
});

export function ecdsaExample(
  seed: number,
  io: Module,
  message: Uint8Array,
): [Uint8Array, Uint8Array, number] {
  return [...verificationExample(signEcdsaExample)(seed, io, message), PREHASH | LOW_S];
}

export const verifyEcdsa = guardHashing('ecdsa_verify', {
  run(io, message, signature: Uint8Array, publicKey: Uint8Array, flags: number) {
    putMessage(io, message, flags);
    io.put(SIGNATURE, signature);
    io.put(POINT, publicKey);
    return io.exports.ecdsa_verify(flags) === 1;
  },
  example: ecdsaExample,
});

/** The signature is in the `recovered` format. */
export const recoverEcdsa = guardHashing('ecdsa_recover', {
  run(io, message, signature: Uint8Array, flags: number, form: Form) {
    putMessage(io, message, flags);
    io.put(SIGNATURE, signature);
    return io.takeIfAny(io.exports.ecdsa_recover(flags, form));
  },
  example: (seed, io, message) => [
    runSign(io, message, testBytes(seed), PREHASH | RECOVERED) as Bytes,
    PREHASH,
    testForm(seed),
  ],
});

/** A signature whose r and s are in range, with low S. */
export const normalizeEcdsa = guard('ecdsa_normalize', {
  run(io, signature: Uint8Array, flags: number) {
    io.put(SIGNATURE, signature);
    return io.take(io.exports.ecdsa_normalize(flags));
  },
  example: (seed) => [testBytes(seed, 64).fill(seed % 2 === 0 ? 0x40 : 0xc0, 32, 33), 0],
});

/** Whether a compact signature's r + n is below p, as the recovery ids 2 and 3 need. */
export const hasSecondX = guard('ecdsa_has_second_x', {
  run(io, signature: Uint8Array) {
    io.put(SIGNATURE, signature);
    return io.exports.ecdsa_has_second_x() === 1;
  },
  example: (seed) => [testBytes(seed, 64).fill(seed, 0, 16)],
});

function runEncodeDer(io: Module, compact: Uint8Array): Bytes {
  io.put(SIGNATURE, compact);
  return io.take(io.exports.der_encode());
}

export const encodeDer = guard('der_encode', {
  run: runEncodeDer,
  example: (seed) => [testBytes(seed, 64)],
});

export const decodeDer = guard('der_decode', {
  run(io, der: Uint8Array) {
    io.put(SIGNATURE, der);
    return io.takeIfAny(io.exports.der_decode());
  },
  example: (seed, io) => [corruptIfOdd(seed, runEncodeDer(io, testBytes(seed, 64)), 1)],
});

function runKeyPair(io: Module, secretKey: Uint8Array): Bytes | undefined {
  io.put(SECRET, secretKey);
  return io.takeIfAny(io.exports.schnorr_key_pair());
}

/** The secret whose point has an even y, then that point's x. */
export const schnorrKeyPair = guard('schnorr_key_pair', {
  run: runKeyPair,
  example: (seed) => [testBytes(seed)],
});

const schnorrSigningBy =
  (hasKeyPair: boolean) => (io: Module, message: Uint8Array, key: Uint8Array, auxRand: Uint8Array) => {
    io.putMessage(message);
    io.put(SECRET, key);
    io.put(EXTRA, auxRand);
    return io.takeSignature(io.exports.schnorr_sign(hasKeyPair));
  };

export const signSchnorrWithKey = guardHashing('schnorr_sign', {
  run: schnorrSigningBy(false),
  example: (seed) => [testBytes(seed), testBytes(seed + 1)],
});

export const signSchnorrWithPair = guardHashing('schnorr_sign with a key pair', {
  run: schnorrSigningBy(true),
  example: (seed, io) => [runKeyPair(io, testBytes(seed)) as Bytes, testBytes(seed + 1)],
});

export const schnorrExample: SignExample<Exports> = (seed, io, message) => ({
  signature: schnorrSigningBy(false)(io, message, testBytes(seed), testBytes(seed + 1)) as Bytes,
  message,
  publicKey: runPublicKey(io, testBytes(seed), X_ONLY) as Bytes,
});

export const verifySchnorrItem = guardHashing('schnorr_verify', {
  run(io, message, signature: Uint8Array, publicKey: Uint8Array) {
    putItem(io, signature, message, publicKey);
    return io.exports.schnorr_verify() === 1;
  },
  example: verificationExample(schnorrExample),
});
