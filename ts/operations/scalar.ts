// The exports of wasm/src/scalar.rs, behind `Point.Scalar`, and the way in which a scalar enters a module.

import { writeInteger } from '../api/coordinates.js';
import { copyRange, lengthOf } from '../runtime/arguments.js';
import { type Bytes, EXTRA, type Output, SECRET, type Slot } from '../runtime/io.js';
import { BYTES, type Input, OPTIONAL_BYTES, operation, perScheme } from '../runtime/operation.js';

export const SCALAR_LENGTH = 32;
/** The most bytes that `reduce` takes. */
export const WIDE_LENGTH = 64;

/** The byte order of the scalars that a curve's API takes as bytes. */
export type ByteOrder = 'little-endian' | 'big-endian';

const scalarBytes = new Uint8Array(SCALAR_LENGTH);

/** A secret scalar, given as a `bigint` or as 32 bytes. The module reads it as little-endian bytes. */
export function secretScalarIn(slot: Slot, byteOrder: ByteOrder): Input<bigint | Uint8Array> {
  // The length is a power of two, so flipping every bit of an index counts from the other end.
  const flip = byteOrder === 'big-endian' ? SCALAR_LENGTH - 1 : 0;
  return {
    put(io, scalar) {
      if (typeof scalar === 'bigint') {
        writeInteger(scalarBytes, 0, SCALAR_LENGTH, scalar);
      } else {
        for (let index = 0; index < SCALAR_LENGTH; index++) scalarBytes[index ^ flip] = scalar[index];
      }
      io.put(slot, scalarBytes);
      scalarBytes.fill(0);
    },
    publicSlots: [],
  };
}

const wideBytes = new Uint8Array(WIDE_LENGTH);

/** A secret integer of up to 64 bytes. The module reads it as exactly 64 little-endian bytes. */
const wideIntegerIn = (slot: Slot, byteOrder: ByteOrder): Input<Uint8Array> => ({
  put(io, bytes) {
    const length = Math.min(lengthOf(bytes), WIDE_LENGTH);
    copyRange(wideBytes, bytes, 0, length);
    if (byteOrder === 'big-endian') wideBytes.subarray(0, length).reverse();
    io.put(slot, wideBytes);
    wideBytes.fill(0);
  },
  publicSlots: [],
});

/** Each refuses an operand that is not below n, and `scalar_invert` refuses zero too. */
export function scalarOperations(byteOrder: ByteOrder) {
  const [first, second] = [secretScalarIn(SECRET, byteOrder), secretScalarIn(EXTRA, byteOrder)];
  const inOrder = <Result extends Bytes | undefined>(output: Output<Result>): Output<Result> =>
    byteOrder === 'big-endian' ? (...args) => output(...args)?.reverse() as Result : output;
  const scalar = inOrder(OPTIONAL_BYTES);
  return perScheme({
    scalar_add: operation([first, second], scalar),
    scalar_subtract: operation([first, second], scalar),
    scalar_multiply: operation([first, second], scalar),
    scalar_negate: operation([first], scalar),
    scalar_invert: operation([first], scalar),
    scalar_reduce: operation([wideIntegerIn(SECRET, byteOrder)], inOrder(BYTES)),
  });
}

export type ScalarOperations = ReturnType<typeof scalarOperations>;
