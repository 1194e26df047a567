// ECDSA and ECDH on many items, and under one key. The arguments are checked already.

import { MIN_LOCKSTEP_ITEMS, testItems, weighEach } from '../api/batch.js';
import { createChecks } from '../api/verifier.js';
import type { BatchItem } from '../runtime/arguments.js';
import { type Bytes, POINT, SECRET, SIGNATURE } from '../runtime/io.js';
import { testBytes } from '../runtime/self-test.js';
import { isSecretKey, multiplyPublicKey, runPublicKey, testForm } from './key-calls.js';
import { type Form, LOW_S, type Module, PREHASH, RECOVERED, wasm } from './module.js';
import {
  ecdsaExample,
  putMessage,
  recoverEcdsa,
  runSign,
  signEcdsaExample,
  verifyEcdsa,
} from './signature-calls.js';

/** A signature that has a recovery id, with its message. */
export type RecoverItem = Pick<BatchItem, 'signature' | 'message'>;

/** A run in step needs no more than a few items to be a known-answer test. */
const TEST_ITEMS: [number, number] = [5, 2];

function putSigned(io: Module, { signature, message }: RecoverItem, flags: number): void {
  putMessage(io, message, flags);
  io.put(SIGNATURE, signature);
}

const verifyInLockstep = wasm.guard('ecdsa_verify_each', {
  run(io, items: BatchItem[], flags: number) {
    const loadItem = (index: number) => {
      putSigned(io, items[index], flags);
      io.put(POINT, items[index].publicKey);
    };
    const call = () => io.exports.ecdsa_verify_each(items.length, flags);
    return io.forEachItem<boolean>(items.length, false, loadItem, call) as boolean[];
  },
  example: (seed, io) => [
    testItems(seed, TEST_ITEMS, (key, message) => signEcdsaExample(key, io, message)),
    PREHASH | LOW_S,
  ],
  weight: weighEach,
});

export function verifyEach(items: BatchItem[], flags: number): boolean[] {
  if (items.length >= MIN_LOCKSTEP_ITEMS) return verifyInLockstep(items, flags);
  return items.map(({ signature, message, publicKey }) => verifyEcdsa(message, signature, publicKey, flags));
}

const recoverInLockstep = wasm.guard('ecdsa_recover_each', {
  run(io, items: RecoverItem[], flags: number, form: Form) {
    const loadItem = (index: number) => putSigned(io, items[index], flags);
    const call = () => io.exports.ecdsa_recover_each(items.length, flags, form);
    return io.forEachItem<Bytes | null>(items.length, null, loadItem, call) as (Bytes | null)[];
  },
  example: (seed, io) => [
    testItems(seed, TEST_ITEMS, (key, message) => ({
      signature: runSign(io, message, testBytes(key), PREHASH | RECOVERED) as Bytes,
      message,
    })),
    PREHASH,
    testForm(seed),
  ],
  weight: weighEach,
});

/** The signatures are in the `recovered` format. */
export function recoverEach(items: RecoverItem[], flags: number, form: Form): (Bytes | null)[] {
  if (items.length >= MIN_LOCKSTEP_ITEMS) return recoverInLockstep(items, flags, form);
  return items.map(({ signature, message }) => recoverEcdsa(message, signature, flags, form) ?? null);
}

const agreeInLockstep = wasm.guard('shared_secret_each', {
  run(io, publicKeys: Uint8Array[], secretKey: Uint8Array, form: Form) {
    const loadItem = (index: number) => io.put(POINT, publicKeys[index]);
    const call = () => io.exports.shared_secret_each(publicKeys.length, form);
    io.put(SECRET, secretKey);
    return io.forEachItem<Bytes | null>(publicKeys.length, null, loadItem, call);
  },
  example: (seed, io) => [
    [0, 1, 2].map((index) => runPublicKey(io, testBytes(~index), testForm(seed * index)) as Bytes),
    testBytes(seed),
    testForm(seed),
  ],
  weight: weighEach,
});

/** Gives undefined for a secret key out of range. */
export function agreeEach(
  publicKeys: Uint8Array[],
  secretKey: Uint8Array,
  form: Form,
): (Bytes | null)[] | undefined {
  if (publicKeys.length >= MIN_LOCKSTEP_ITEMS) return agreeInLockstep(publicKeys, secretKey, form);
  if (!isSecretKey(secretKey)) return undefined;
  return publicKeys.map((publicKey) => multiplyPublicKey(publicKey, secretKey, form) ?? null);
}

export const ecdsaCheckOf = createChecks(wasm, 'ecdsa_verify_prepared', {
  isValid: verifyEcdsa,
  prepare: (exports) => exports.prepare_key(),
  run(io, message, signature, flags) {
    putSigned(io, { signature, message }, flags);
    return io.exports.ecdsa_verify_prepared(flags);
  },
  example: ecdsaExample,
});
