// Batch verification, for any scheme whose export pulls its items through `load_item`.

import { type BatchItem, randomBytes, readBatch } from './arguments.js';
import { EXTRA, type Io, POINT, SIGNATURE } from './io.js';

const WEIGHT_LENGTH = 16;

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

/** Checks the items and feeds them to `verify`, each with a fresh 128-bit weight in the extra slot. */
export function verifyItems<Exports>(
  instance: () => Io<Exports>,
  items: readonly BatchItem[],
  verify: (exports: Exports, count: number) => number,
): boolean {
  const batch = readBatch(items);
  const weights = randomBytes(WEIGHT_LENGTH * batch.length);
  const io = instance();
  const loadItem = (index: number) => {
    const { signature, message, publicKey } = batch[index];
    putItem(io, signature, message, publicKey);
    io.put(EXTRA, weights.subarray(WEIGHT_LENGTH * index, WEIGHT_LENGTH * (index + 1)));
  };
  return io.withItems(loadItem, () => verify(io.exports, batch.length) === 1);
}
