// Known-answer tests of a module's operations. Their inputs are in ts/self-tests, and `npm run known-answers` writes
// their answers to ts/self-tests/answers.

import { isBytes } from './arguments.js';
import { impossible } from './errors.js';
import type { Io } from './io.js';
import {
  type ArgsOf,
  type Calls,
  type Operations,
  type Result,
  runnerOf,
  SECRET_MESSAGE,
  type UntypedCalls,
} from './operation.js';

/**
 * For each operation, pairs of a seed and a checksum of the arguments and the result of its test. The checksum covers
 * the arguments because the module helps to make them, and a faulty hash would verify its own signature.
 */
export type KnownAnswers = Record<string, number[][]>;

/**
 * For each operation of a table, a function that makes the arguments of its known-answer tests from a seed.
 *
 * The seeds 0 and 1 are always used, so an operation that gives a verdict should accept one and refuse the other. An
 * operation on a message must pass on the `message` that it is given. `calls` runs exports without a guard, and
 * treats a refusal as a fault, so give it only valid arguments.
 *
 * `null` stands for an export that only the `before` of another operation calls, whose tests then cover it.
 */
export type SelfTests<Table extends Operations> = {
  [Name in keyof Table]:
    | ((seed: number, calls: Calls<Table>, message: Uint8Array) => ArgsOf<Table[Name]>)
    | null;
};

/** An operation together with its known-answer tests. */
export interface TestedOperation {
  /** Its key in the known answers. */
  label: string;
  run(io: Io, args: unknown[]): Result;
  testArguments(seed: number, io: Io): unknown[];
  itemsPerCall?: number;
}

/**
 * Longer messages run other code, so they have tests of their own: past this length KangarooTwelve hashes a tree, and
 * past twice this length a message enters the module in pieces.
 */
export const SHORT_MESSAGE = 8192;
const LONG_TEST_MESSAGE = 2 * SHORT_MESSAGE + 200;

/**
 * Returns a function that pairs an operation of a table with its tests. For an operation on a message it gives a
 * second variant, for long messages.
 */
export function withSelfTests(
  table: Operations,
  selfTests: Record<string, CallableFunction | null>,
  scheme: number,
): (name: string) => TestedOperation[] {
  /** The unguarded calls on an instance. A test uses few of them, so each is made when it is asked for. */
  function callsOn(io: Io): UntypedCalls {
    const get = (_: unknown, name: string) => {
      return (...args: unknown[]) => run(name)(io, args) ?? impossible();
    };
    return new Proxy<UntypedCalls>({}, { get });
  }
  const run = (name: string) => runnerOf(name, table[name], scheme, callsOn);

  return (name) => {
    const { inputs, takesScheme, itemsPerCall } = table[name];
    const makeArguments = selfTests[name];
    if (makeArguments === null) return [];
    const variant = (suffix: string, length: number): TestedOperation => ({
      label: (takesScheme ? `${name} ${scheme}` : name) + suffix,
      run: run(name),
      testArguments: (seed, io) => makeArguments(seed, callsOn(io), testBytes(~seed, length)),
      itemsPerCall,
    });
    const short = variant('', 32);
    return inputs[0]?.put === SECRET_MESSAGE.put ? [short, variant(', long', LONG_TEST_MESSAGE)] : [short];
  };
}

/** Bytes that depend only on the seed, from a linear congruential generator. */
export function testBytes(seed: number, length = 32): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    bytes[index] = state >>> 24;
  }
  return bytes;
}

/** A copy of the bytes. If the seed is odd, one bit of the byte at `index` is flipped. */
export function corruptIfOdd(seed: number, bytes: Uint8Array, index: number): Uint8Array {
  const copy = bytes.slice();
  copy[index] ^= seed & 1;
  return copy;
}

/** FNV-1a of bytes, flags, and arrays or records of them. A fault is not an adversary, so 32 bits are enough. */
export function checksum(value: unknown, sum = 0x811c9dc5): number {
  if (typeof value !== 'object' || value === null) return mix(sum, Number(value ?? -1));
  if (!isBytes(value)) return Object.values(value).reduce((before, part) => checksum(part, before), sum);
  for (let index = 0; index < value.length; index++) sum = mix(sum, value[index]);
  return sum;
}

const mix = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193);
