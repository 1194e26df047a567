// Verification of many Schnorr signatures together. core/src/protocol/weights.rs derives their weights from a seed.

import { type BatchItem, readBatch } from '../runtime/arguments.js';
import { randomBytes } from '../runtime/random.js';

export interface Batching {
  /**
   * Whether `verify` would accept every item. It is faster than a loop, and gives true for an empty batch.
   *
   * @example
   * ted127.verifyBatch([{ signature, message, publicKey }]);
   */
  verifyBatch(items: readonly BatchItem[]): boolean;

  /**
   * The verdict of `verify` on each item. It is faster than a loop if fewer than one item in a hundred is invalid.
   *
   * @example
   * const verdicts = ted127.verifyEach(items);
   * const accepted = items.filter((_, index) => verdicts[index]);
   */
  verifyEach(items: readonly BatchItem[]): boolean[];
}

type VerifyList<Result> = (items: BatchItem[], seed: Uint8Array) => Result;

function withRandomSeed<Result>(verify: VerifyList<Result>): (items: readonly BatchItem[]) => Result {
  return (items) => {
    const seed = randomBytes(32);
    return verify(readBatch(items), seed);
  };
}

export function createBatching(
  verifyBatch: VerifyList<boolean>,
  verifyEach: VerifyList<boolean[]>,
): Batching {
  return { verifyBatch: withRandomSeed(verifyBatch), verifyEach: withRandomSeed(verifyEach) };
}
