// The forms of verification that several schemes share.

import { EXTRA, type Io, POINT, SIGNATURE } from '../runtime/io.js';
import {
  type Input,
  listOf,
  operation,
  PUBLIC_MESSAGE,
  publicIn,
  recordOf,
  type UntypedCalls,
  VERDICT,
  VERDICT_EACH,
} from '../runtime/operation.js';

/** A message, its signature and the public key. */
export const SIGNED_MESSAGE = [PUBLIC_MESSAGE, publicIn(SIGNATURE), publicIn(POINT)] as const;

/** A list of signatures, each with its message and public key. */
export const SIGNED_ITEMS = listOf(
  recordOf({ message: PUBLIC_MESSAGE, signature: publicIn(SIGNATURE), publicKey: publicIn(POINT) }),
);

/** The self-test of an operation on a list takes as long as some forty items, so it runs after every 2,048. */
export const ON_EACH_ITEM = { itemsPerCall: 32 };

/**
 * Declares an export that says whether all the items are valid. Its second argument is the 32-byte seed of the weights.
 * Its self-test is a batch of two, which takes as long as four items of a long batch.
 */
export const batchVerification = () =>
  operation([SIGNED_ITEMS, publicIn(EXTRA)], VERDICT, { itemsPerCall: 4 });

/** Declares an export that gives a verdict on each item. Its second argument is the 32-byte seed of the weights. */
export const groupTesting = () => operation([SIGNED_ITEMS, publicIn(EXTRA)], VERDICT_EACH, ON_EACH_ITEM);

/** A public key, and the table that an instance has precomputed from it. */
export interface PreparedKey {
  /** The key, in an encoding that `prepare_key` reads. */
  point: Uint8Array;
  /** The table, which is empty if the key is invalid. It is held here so that it is collected with its verifier. */
  table?: Uint8Array;
  /** The id of the instance that computed the table. Another back end would lay it out differently. */
  preparedOn?: symbol;
}

/** Declares the export `prepare_key`, which computes the table of a `PreparedKey`. */
export const keyPreparation = () => operation([publicIn(POINT)], (io, length) => io.takePreparedKey(length));

const PREPARED_KEY: Input<PreparedKey> = {
  put: (io, { table }) => io.putPreparedKey(table as Uint8Array),
  publicSlots: [],
};

function prepareKey(io: Io, calls: UntypedCalls, args: unknown[]): boolean {
  const key = args[2] as PreparedKey;
  if (key.table === undefined || key.preparedOn !== io.id) {
    key.table = calls.prepare_key(key.point) as Uint8Array;
    key.preparedOn = io.id;
  }
  return key.table.length > 0;
}

/** Declares an export that verifies a message and its signature under a `PreparedKey`, and takes any further inputs. */
export const preparedVerification = <Rest extends unknown[]>(
  ...rest: { [Index in keyof Rest]: Input<Rest[Index]> }
) =>
  operation<[Uint8Array, Uint8Array, PreparedKey, ...Rest], boolean>(
    [PUBLIC_MESSAGE, publicIn(SIGNATURE), PREPARED_KEY, ...rest] as never,
    VERDICT,
    { before: prepareKey },
  );
