// The exports of wasm/src/pairing, behind G1 and G2 of a pairing-friendly curve. A point is its affine bytes.

import { copyRange, isBytes, lengthOf } from '../runtime/arguments.js';
import { type Io, MESSAGE, POINT } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  BYTES_EACH,
  INTEGER,
  type Input,
  listOf,
  operation,
  perScheme,
  publicIn,
  type UntypedCalls,
  unlessInvalidAt,
} from '../runtime/operation.js';
import { pointOperations } from './point.js';
import { SCALAR_LENGTH } from './scalar.js';

/** The terms of a multi-scalar multiplication. Each list is an array, or its elements packed in one `Uint8Array`. */
export interface Terms {
  length: number;
  /** The points, all of the same length. */
  points: readonly Uint8Array[] | Uint8Array;
  /** The scalars. The `bigint`s are below 2^256, and the module gets them as big-endian bytes. */
  scalars: readonly bigint[] | Uint8Array;
}

/** Points that are multiplied many times, and the tables that an instance has computed from them. */
export interface Bases {
  points: readonly Uint8Array[];
  /** They are held here, and not in the module, so that they are collected with their owner. */
  tables?: readonly Uint8Array[];
  /** The id of the instance that computed the tables. Another back end would lay them out differently. */
  preparedOn?: symbol;
}

/** Writes chunk number `index` of the terms: as many points as fit, and then their scalars. Returns its length. */
function writeChunk(
  chunk: Uint8Array,
  { length, points, scalars }: Terms,
  pointLength: number,
  index: number,
): number {
  const perChunk = Math.floor(chunk.length / (pointLength + SCALAR_LENGTH));
  const first = index * perChunk;
  const count = Math.min(perChunk, length - first);
  if (isBytes(points)) copyRange(chunk, points, first * pointLength, count * pointLength);
  else for (let term = 0; term < count; term++) chunk.set(points[first + term], term * pointLength);

  const start = count * pointLength;
  if (isBytes(scalars)) {
    copyRange(chunk.subarray(start), scalars, first * SCALAR_LENGTH, count * SCALAR_LENGTH);
  } else {
    const view = new DataView(chunk.buffer, chunk.byteOffset + start);
    for (let term = 0, at = 0; term < count; term++, at += SCALAR_LENGTH) {
      const scalar = scalars[first + term];
      view.setBigUint64(at, scalar >> 192n);
      view.setBigUint64(at + 8, scalar >> 128n);
      view.setBigUint64(at + 16, scalar >> 64n);
      view.setBigUint64(at + 24, scalar);
    }
  }
  return start + count * SCALAR_LENGTH;
}

/** Passes terms in chunks, which costs less than an item for each term, and returns their number. */
function putTerms(io: Io, terms: Terms, pointLength: number): number {
  io.putList(0, (index) => io.writeMessage((chunk) => writeChunk(chunk, terms, pointLength, index)));
  return terms.length;
}

/** The terms of a sum over prepared points. With no scalars, it only makes sure that the tables are there. */
export interface PreparedTerms extends Omit<Terms, 'points'> {
  bases: Bases;
}

const PREPARED_TERMS: Input<PreparedTerms> = {
  put(io, { length, scalars, bases }) {
    const points = bases.tables as Uint8Array[];
    return putTerms(io, { length, points, scalars }, length > 0 ? lengthOf(points[0]) : 0);
  },
  isParameter: true,
  publicSlots: [MESSAGE],
};

function prepareBases(io: Io, calls: UntypedCalls, [{ bases }]: [PreparedTerms]): boolean {
  if (bases.preparedOn !== io.id) {
    const { points } = bases;
    bases.tables = points.map((point) => calls.prepare_base(point, points.length) as Uint8Array);
    bases.preparedOn = io.id;
  }
  return true;
}

/** The self-test of a sum takes as long as some sixty terms of a long one. */
const ON_TERMS = { itemsPerCall: 32 };

/** Declares the exports for a group whose uncompressed points have this many bytes. */
export function pairingOperations(pointLength: number) {
  const { point_multi_scalar_vartime: _, ...shared } = pointOperations('big-endian');
  const terms: Input<Terms> = {
    put: (io, value) => putTerms(io, value, pointLength),
    isParameter: true,
    publicSlots: [MESSAGE],
  };
  return perScheme({
    ...shared,
    /** Decodes points of the subgroup. From the first that is invalid on, the results are null. */
    point_decode_each: operation([listOf(publicIn(POINT))], BYTES_EACH, { itemsPerCall: 2 }),
    /** The sum over affine bytes. */
    sum_vartime: operation([terms], BYTES, ON_TERMS),
    /** The sum over uncompressed points of the curve, in snarkjs's layout or not; or the index of an invalid one. */
    sum_packed_vartime: operation([terms, BOOLEAN], unlessInvalidAt(BYTES), ON_TERMS),
    /** The table of one point among so many. */
    prepare_base: operation([publicIn(POINT), INTEGER], (io, length) => io.takePreparedKey(length)),
    sum_prepared_vartime: operation([PREPARED_TERMS], BYTES, { ...ON_TERMS, before: prepareBases }),
  });
}

export type PairingOperations = ReturnType<typeof pairingOperations>;
