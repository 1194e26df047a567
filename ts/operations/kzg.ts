// The exports of wasm/src/kzg.rs.

import { copyRange } from '../runtime/arguments.js';
import { type Bytes, type Io, MESSAGE, type Output, POINT } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  INTEGER,
  type Input,
  OPTIONAL_BYTES,
  operation,
  PUBLIC_MESSAGE,
  publicIn,
  type UntypedCalls,
  unlessInvalidAt,
  VERDICT,
} from '../runtime/operation.js';

/** The bytes in a field element. */
export const ELEMENT_LENGTH = 32;
/** The bytes in a compressed point: a commitment, a proof, or a point of the setup. */
export const POINT_LENGTH = 48;

/** The numbers of field elements in a blob and in a cell. */
export interface Shape {
  blobLength: number;
  cellLength: number;
}

export const ETHEREUM: Shape = { blobLength: 4096, cellLength: 64 };
/** The shape on which the self-tests run. The module keeps its tables apart. */
export const TEST: Shape = { blobLength: 16, cellLength: 4 };

/** A setup whose points are known to be in the subgroup. Each list is its compressed points, joined. */
export interface Setup {
  shape: Shape;
  lagrange: Uint8Array;
  monomial?: Uint8Array;
}

/** How much of a setup's tables an instance holds. */
interface Loaded {
  lagrangePoints: number;
  columns: number;
}

/** Every prover has the same setup, so they share the tables. A new instance starts with none. */
const loadedByInstance = new WeakMap<Io, Loaded>();

function loadedOn(io: Io, { shape }: Setup): Loaded {
  const nothing = { lagrangePoints: 0, columns: 0 };
  // A self-test builds its tables every time, so that it covers that code in every compiler tier.
  if (shape === TEST) return nothing;
  if (!loadedByInstance.has(io)) loadedByInstance.set(io, nothing);
  return loadedByInstance.get(io) as Loaded;
}

/** Builds the tables of the first `count` Lagrange points. */
function prepareLagrange(io: Io, calls: UntypedCalls, setup: Setup, count = setup.shape.blobLength): boolean {
  const loaded = loadedOn(io, setup);
  const first = loaded.lagrangePoints;
  if (first < count) {
    calls.lagrange_prepare(setup.lagrange.subarray(first * POINT_LENGTH, count * POINT_LENGTH), setup, first);
    loaded.lagrangePoints = count;
  }
  return true;
}

/** Builds the tables of the first `count` columns. Column r has the monomial points r, r + `cellLength`, and so on. */
function prepareColumns(io: Io, calls: UntypedCalls, setup: Setup, count: number): boolean {
  const { blobLength, cellLength } = setup.shape;
  const column = new Uint8Array((blobLength / cellLength) * POINT_LENGTH);
  for (const loaded = loadedOn(io, setup); loaded.columns < count; loaded.columns++) {
    for (let at = 0; at < column.length; at += POINT_LENGTH) {
      const start = loaded.columns * POINT_LENGTH + at * cellLength;
      copyRange(column.subarray(at), setup.monomial as Uint8Array, start, POINT_LENGTH);
    }
    calls.column_prepare(column, setup, loaded.columns);
  }
  return true;
}

/** A blob or a list of points. The test of `setup_digest` covers the code that reads a long one. */
const BULK: Input<Uint8Array> = { put: (io, bytes) => io.putMessage(bytes), publicSlots: [MESSAGE] };

const SETUP: Input<Setup> = {
  put: (_, { shape }) => Number(shape === TEST),
  isParameter: true,
  publicSlots: [],
};

const IN_WORKSPACE: Output<Bytes> = (io, length) => io.takePreparedKey(length) as Bytes;

/** An engine optimises in the course of a single call on a blob, so each is followed by a self-test. */
const ON_BLOB = { itemsPerCall: 1 };

export const KZG_OPERATIONS = {
  /** SHA-256 of joined compressed points. */
  setup_digest: operation([PUBLIC_MESSAGE], BYTES),
  /** The compressed form of an uncompressed point of the curve. */
  setup_compress: operation([publicIn(POINT)], OPTIONAL_BYTES),
  /** A small multiple of the generator, compressed or not. */
  test_point: operation([INTEGER, BOOLEAN], BYTES),
  lagrange_prepare: operation([BULK, SETUP, INTEGER], VERDICT),
  column_prepare: operation([BULK, SETUP, INTEGER], VERDICT),
  /** Builds the tables up to this column, and the same share of the Lagrange points'. It gives the column's last point. */
  column_sample: operation([SETUP, INTEGER], BYTES, {
    before(io, calls, [setup, column]) {
      const { blobLength, cellLength } = setup.shape;
      prepareLagrange(io, calls, setup, ((column + 1) * blobLength) / cellLength);
      return prepareColumns(io, calls, setup, column + 1);
    },
  }),
  blob_commit: operation([BULK, SETUP], unlessInvalidAt(BYTES), {
    ...ON_BLOB,
    before: (io, calls, [, setup]) => prepareLagrange(io, calls, setup),
  }),
  /** The proof, or undefined if the commitment is invalid. */
  blob_prove: operation([BULK, SETUP, publicIn(POINT)], unlessInvalidAt(OPTIONAL_BYTES), {
    ...ON_BLOB,
    before: (io, calls, [, setup]) => prepareLagrange(io, calls, setup),
  }),
  /** The cells, joined. */
  cells_compute: operation([BULK, SETUP], unlessInvalidAt(IN_WORKSPACE), ON_BLOB),
  /** The cells and then their proofs, joined. */
  cells_prove: operation([BULK, SETUP], unlessInvalidAt(IN_WORKSPACE), {
    ...ON_BLOB,
    before: (io, calls, [, setup]) => prepareColumns(io, calls, setup, setup.shape.cellLength),
  }),
};

export type KzgOperations = typeof KZG_OPERATIONS;
