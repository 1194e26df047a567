// The exports of wasm/src/point.rs, behind the `Point` class. A point is its 64 affine bytes.

import { writeInteger } from '../api/coordinates.js';
import { EXTRA, POINT, SECRET, type Slot } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  type Input,
  listOf,
  OPTIONAL_BYTES,
  operation,
  perScheme,
  publicIn,
  recordOf,
  secretIn,
} from '../runtime/operation.js';

export const SCALAR_LENGTH = 32;

/** The byte order of the scalars that a curve's API takes as bytes. */
export type ByteOrder = 'little-endian' | 'big-endian';

const scalarBytes = new Uint8Array(SCALAR_LENGTH);

/** A secret scalar, given as a `bigint` or as 32 bytes. The module reads it as little-endian bytes. */
export function secretScalarIn(slot: Slot, byteOrder: ByteOrder): Input<bigint | Uint8Array> {
  return {
    put(io, scalar) {
      if (typeof scalar === 'bigint') {
        writeInteger(scalarBytes, 0, SCALAR_LENGTH, scalar);
      } else {
        for (let index = 0; index < SCALAR_LENGTH; index++) scalarBytes[index] = scalar[index];
        if (byteOrder === 'big-endian') scalarBytes.reverse();
      }
      io.put(slot, scalarBytes);
      scalarBytes.fill(0);
    },
    publicSlots: [],
  };
}

export function pointOperations(byteOrder: ByteOrder) {
  const secretScalar = secretScalarIn(SECRET, byteOrder);
  const publicScalar = { ...secretScalar, publicSlots: [SECRET] };
  const term = recordOf({ affine: publicIn(POINT), scalar: publicScalar });
  return perScheme({
    point_base: operation([], BYTES),
    point_zero: operation([], BYTES),
    point_order: operation([], BYTES),
    /** Decodes a point, if it is in the subgroup. */
    point_decode: operation([publicIn(POINT)], OPTIONAL_BYTES),
    /** Returns the affine bytes that it is given, if they are a point of the subgroup. */
    point_check: operation([publicIn(POINT)], OPTIONAL_BYTES),
    /** Encodes a point, compressed or not, unless it is the identity of a Weierstrass curve. */
    point_encode: operation([secretIn(POINT), BOOLEAN], OPTIONAL_BYTES),
    point_add: operation([secretIn(POINT), secretIn(EXTRA)], BYTES),
    point_negate: operation([secretIn(POINT)], BYTES),
    point_multiply: operation([secretIn(POINT), secretScalar], BYTES, { checkedProducts: 1 }),
    point_multiply_base: operation([secretScalar], BYTES, { checkedProducts: 1 }),
    point_multiply_vartime: operation([publicIn(POINT), publicScalar], BYTES),
    point_multi_scalar_vartime: operation([listOf(term)], BYTES, { itemsPerCall: 4 }),
  });
}

export type PointOperations = ReturnType<typeof pointOperations>;
