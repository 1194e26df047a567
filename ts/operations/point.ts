// The exports of wasm/src/point.rs, behind the `Point` class. A point is its 64 affine bytes.

import { WrongResult } from '../runtime/errors.js';
import { type Bytes, EXTRA, type Output, POINT, SECRET } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  listOf,
  OPTIONAL_BYTES,
  operation,
  perScheme,
  publicIn,
  recordOf,
  secretIn,
} from '../runtime/operation.js';
import { type ByteOrder, scalarOperations, secretScalarIn } from './scalar.js';

/** The products of a list's terms. */
const PRODUCTS: Output<Bytes[]> = (_, isDone, items) => {
  if (isDone !== 1 || items.includes(null)) throw new WrongResult('an export left out a product');
  return items as Bytes[];
};

/** A self-test has a few terms, and cannot share its inversions among many, so it is run less often. */
const ON_EACH_TERM = { itemsPerCall: 32, checkedProducts: 48 };

export function pointOperations(byteOrder: ByteOrder) {
  const secretScalar = secretScalarIn(SECRET, byteOrder);
  const publicScalar = { ...secretScalar, publicSlots: [SECRET] };
  const term = recordOf({ affine: publicIn(POINT), scalar: publicScalar });
  const secretTerm = recordOf({ affine: secretIn(POINT), scalar: secretScalar });
  return perScheme({
    ...scalarOperations(byteOrder),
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
    point_sum: operation([listOf(secretIn(POINT))], BYTES, { itemsPerCall: 32 }),
    point_negate: operation([secretIn(POINT)], BYTES),
    point_multiply: operation([secretIn(POINT), secretScalar], BYTES, { checkedProducts: 1 }),
    point_multiply_base: operation([secretScalar], BYTES, { checkedProducts: 1 }),
    point_multiply_each: operation([listOf(secretTerm)], PRODUCTS, ON_EACH_TERM),
    point_multiply_base_each: operation([listOf(secretScalar)], PRODUCTS, ON_EACH_TERM),
    point_multiply_vartime: operation([publicIn(POINT), publicScalar], BYTES),
    point_multi_scalar_vartime: operation([listOf(term)], BYTES, { itemsPerCall: 4 }),
  });
}

export type PointOperations = ReturnType<typeof pointOperations>;
