// Verification of many signatures together, for any scheme whose exports pull their items through `load_item`.

import { type BatchItem, randomBytes, readBatch } from '../runtime/arguments.js';
import { EXTRA, type Io, POINT, SIGNATURE } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';
import { corruptIfOdd, testBytes } from '../runtime/self-test.js';

const WEIGHT_LENGTH = 16;

/** An item of a long batch takes about a quarter of the time of the known-answer test, a batch of two. */
export const weighBatch = ({ length }: unknown[]): number => 1 + length / 4;

/** Puts a checked signature, message and key where verification reads them. */
export function putItem(
  io: Io<unknown>,
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
): void {
  io.putMessage(message);
  io.put(SIGNATURE, signature);
  io.put(POINT, publicKey);
}

/** How a scheme signs a message with the known key of a seed. */
export type SignExample<Exports> = (seed: number, io: Io<Exports>, message: Uint8Array) => BatchItem;

/** The known-answer test of verification: for an odd seed, a forgery that fails only at the last comparison. */
export function verificationExample<Exports>(
  sign: SignExample<Exports>,
): (seed: number, io: Io<Exports>, message: Uint8Array) => [signature: Uint8Array, publicKey: Uint8Array] {
  return (seed, io, message) => {
    const { signature, publicKey } = sign(seed, io, corruptIfOdd(seed, message, message.length - 1));
    return [signature, publicKey];
  };
}

/** Enough items to go in step, where a scheme does that. */
export const MIN_LOCKSTEP_ITEMS = 32;

/** A known-answer test on many items takes the time of some forty, so it is asked after every 2,048. */
export const weighEach = ({ length }: unknown[]): number => 1 + length / 32;

/** So many items for a known-answer test, made of three. For an odd seed the first `corrupted` are invalid, else the last. */
export function testItems<Item extends { message: Uint8Array }>(
  seed: number,
  [length, corrupted]: [number, number],
  make: (seed: number, message: Uint8Array) => Item,
): Item[] {
  const items = [0, 1, 2].map((index) => make(seed + index, testBytes(~seed - index)));
  return Array.from({ length }, (_, index) => {
    const item = items[index % items.length];
    const isCorrupt = seed % 2 === 1 ? index < corrupted : index === length - 1;
    return { ...item, message: corruptIfOdd(Number(isCorrupt), item.message, 0) };
  });
}

export interface Batching {
  /**
   * Whether `verify` would accept every item, found faster than by a loop. An empty batch is true.
   *
   * @example
   * ted127.verifyBatch([{ signature, message, publicKey }]);
   */
  verifyBatch(items: readonly BatchItem[]): boolean;

  /**
   * What `verify` would say of each item, found faster than by a loop while fewer than one in a hundred is invalid.
   *
   * @example
   * const verdicts = ted127.verifyEach(items);
   * const accepted = items.filter((_, index) => verdicts[index]);
   */
  verifyEach(items: readonly BatchItem[]): boolean[];
}

/** Feeds the items to the exports that `call` names, each with a fresh 128-bit weight in the extra slot. */
export function createBatching<Exports>(
  wasm: GuardedModule<Exports>,
  scheme: string | number,
  call: (exports: Exports, name: 'verify_batch' | 'verify_each', count: number) => number,
  sign: SignExample<Exports>,
): Batching {
  const loaderOf = (io: Io<Exports>, batch: BatchItem[], weights: Uint8Array) => (index: number) => {
    const { signature, message, publicKey } = batch[index];
    putItem(io, signature, message, publicKey);
    io.put(EXTRA, weights.subarray(WEIGHT_LENGTH * index, WEIGHT_LENGTH * (index + 1)));
  };
  const verifyAll = wasm.guard(`verify batch ${scheme}`, {
    run: (io, batch: BatchItem[], weights: Uint8Array) =>
      io.withItems(loaderOf(io, batch, weights), () => call(io.exports, 'verify_batch', batch.length) === 1),
    example(seed, io) {
      const [first, second] = [seed, ~seed].map((key) => sign(key, io, testBytes(key)));
      return [[first, { ...second, message: corruptIfOdd(seed, second.message, 0) }], testBytes(seed)];
    },
    weight: weighBatch,
  });
  const verifyEach = wasm.guard(`verify each ${scheme}`, {
    run: (io, batch: BatchItem[], weights: Uint8Array) =>
      io.forEachItem<boolean>(batch.length, false, loaderOf(io, batch, weights), () =>
        call(io.exports, 'verify_each', batch.length),
      ) as boolean[],
    // One question is searched as a group. The other starts so badly that the rest are verified apart.
    example(seed, io) {
      const length = seed % 2 === 0 ? 4 : MIN_LOCKSTEP_ITEMS + 2;
      const items = testItems(seed, [length, 2], (key, message) => sign(key, io, message));
      return [items, testBytes(seed, WEIGHT_LENGTH * length)];
    },
    weight: weighEach,
  });
  function weighted<Result>(verify: (batch: BatchItem[], weights: Uint8Array) => Result) {
    return (items: readonly BatchItem[]) => {
      const batch = readBatch(items);
      return verify(batch, randomBytes(WEIGHT_LENGTH * batch.length));
    };
  }
  return { verifyBatch: weighted(verifyAll), verifyEach: weighted(verifyEach) };
}
