// The inputs of the known-answer tests of verification, for any scheme. An even seed gives a valid signature, and an
// odd one a forgery that fails only at the last comparison.

import type { PreparedKey } from '../operations/verification.js';
import type { BatchItem } from '../runtime/arguments.js';
import { corruptIfOdd, testBytes } from '../runtime/self-test.js';

/** Signs a message with the test key of a seed. */
export type SignTest<Calls, Item = BatchItem> = (seed: number, calls: Calls, message: Uint8Array) => Item;

/**
 * A list that repeats three signed items. For an odd seed the first two are invalid, and for an even seed the last one.
 */
export function testItems<Calls, Item extends { message: Uint8Array }>(
  seed: number,
  calls: Calls,
  length: number,
  sign: SignTest<Calls, Item>,
): Item[] {
  const items = [0, 1, 2].map((index) => sign(seed + index, calls, testBytes(~seed - index)));
  return Array.from({ length }, (_, index) => {
    const item = items[index % items.length];
    const isCorrupt = seed % 2 === 1 ? index < 2 : index === length - 1;
    return { ...item, message: corruptIfOdd(Number(isCorrupt), item.message, 0) };
  });
}

/** Makes the arguments of each form of verification. `pointOf` converts a public key to what `prepare_key` reads. */
export function verificationTests<Calls>(
  sign: SignTest<Calls>,
  pointOf = (publicKey: Uint8Array) => publicKey,
) {
  function single(seed: number, calls: Calls, message: Uint8Array): [Uint8Array, Uint8Array, Uint8Array] {
    const { signature, publicKey } = sign(seed, calls, corruptIfOdd(seed, message, message.length - 1));
    return [message, signature, publicKey];
  }

  function prepared(seed: number, calls: Calls, message: Uint8Array): [Uint8Array, Uint8Array, PreparedKey] {
    const [, signature, publicKey] = single(seed, calls, message);
    return [message, signature, { point: pointOf(publicKey) }];
  }

  function batch(seed: number, calls: Calls): [BatchItem[], Uint8Array] {
    const [first, second] = [seed, ~seed].map((key) => sign(key, calls, testBytes(key)));
    return [[first, { ...second, message: corruptIfOdd(seed, second.message, 0) }], testBytes(seed)];
  }

  /** The short list is searched as one group. The long one starts so badly that its other items are verified alone. */
  function each(seed: number, calls: Calls): [BatchItem[], Uint8Array] {
    return [testItems(seed, calls, seed % 2 === 0 ? 4 : 34, sign), testBytes(seed)];
  }

  return { single, prepared, batch, each };
}
