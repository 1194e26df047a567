// Known questions and their answers. `npm run known-answers` writes the answers, into ts/self-tests/answers/.

import { isBytes } from './arguments.js';

/**
 * For each operation, pairs of a seed and the checksum of its question and answer. The question counts because
 * the module helps to make it, and a faulty hash would verify its own signature.
 */
export type KnownAnswers = Record<string, number[][]>;

/** What an operation may give. */
export type Result = Uint8Array | number | boolean | null | undefined | Result[];

/** Bytes that depend only on the seed, from a linear congruential generator. */
export function testBytes(seed: number, length = 32): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    bytes[index] = state >>> 24;
  }
  return bytes;
}

/** The bytes themselves for an even seed; for an odd one, a copy with one bit of this byte flipped. */
export function corruptIfOdd(seed: number, bytes: Uint8Array, index: number): Uint8Array {
  const copy = bytes.slice();
  copy[index] ^= seed & 1;
  return copy;
}

/** FNV-1a of bytes, flags, and arrays or records of them. A fault is no adversary, so 32 bits will do. */
export function checksum(value: unknown, sum = 0x811c9dc5): number {
  if (typeof value !== 'object' || value === null) return mix(sum, Number(value ?? -1));
  if (!isBytes(value)) return Object.values(value).reduce((before, part) => checksum(part, before), sum);
  for (let index = 0; index < value.length; index++) sum = mix(sum, value[index]);
  return sum;
}

const mix = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193);
