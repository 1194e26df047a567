// The groups G1 and G2 of a pairing-friendly curve.

import { type Bases, type PairingOperations, pairingOperations } from '../operations/pairing.js';
import { SCALAR_LENGTH } from '../operations/scalar.js';
import {
  checkBatch,
  checkBytes,
  checkOptions,
  isArray,
  isBytes,
  MAX_BATCH_LENGTH,
  readList,
  wrongType,
} from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { GuardedModule } from '../runtime/module.js';
import type { Calls } from '../runtime/operation.js';
import { PAIRING_SELF_TESTS } from '../self-tests/pairing.js';
import { type CoordinateCodec, type Fp2, overFp, overFp2 } from './coordinates.js';
import { definePoints, type Point, type PointClass } from './point.js';

/**
 * Public scalars: `bigint`s from 0 to n - 1, or one array with 32 big-endian bytes for each, which are taken modulo n.
 */
export type Scalars = readonly bigint[] | Uint8Array;

/** Points that were prepared for many sums. The object is garbage collected like any other. */
export interface PreparedBases<Coordinate> {
  /** The number of points. */
  readonly length: number;
  /** The memory that their tables take, in bytes. */
  readonly byteLength: number;
  /** The sum of `scalars[i]` times point i, for one public scalar for each point. */
  multiScalarVartime(scalars: Scalars): Point<Coordinate>;
}

/** The options of `multiScalarSkipSubgroupCheckVartime`. */
export interface PackedOptions {
  /**
   * How the points, the scalars and the result are written. `'standard'`, the default, is what `toBytes(false)` gives,
   * with big-endian scalars. `'snarkjs'` is little-endian throughout, with coordinates in Montgomery form, the real
   * part first, and zeros for the identity.
   */
  layout?: 'standard' | 'snarkjs';
}

/** The points of G1 or G2. Unlike on the other curves, the identity has an encoding. */
export interface PairingPointClass<Coordinate> extends PointClass<Coordinate> {
  /** Decodes many points, faster than a loop over `fromBytes`. Throws `INVALID_POINT` and names the first bad one. */
  fromBytesEach(encodings: readonly Uint8Array[]): Point<Coordinate>[];
  /** The sum of `scalars[i]` times `points[i]`, for up to 2^20 points. The time taken depends on the scalars. */
  multiScalarVartime(points: readonly Point<Coordinate>[], scalars: Scalars): Point<Coordinate>;
  /**
   * Precomputes multiples of up to 2^16 public points, for sums that use them many times.
   *
   * @example
   * const key = Point.prepareBases(Point.fromBytesEach(encodings));
   * const commitments = polynomials.map((coefficients) => key.multiScalarVartime(coefficients));
   */
  prepareBases(points: readonly Point<Coordinate>[]): PreparedBases<Coordinate>;
  /**
   * The sum over packed uncompressed points and packed scalars of 32 bytes, for a source that is trusted, such as a
   * proving key. Each point must be on the curve, but is not checked to be in the subgroup. The scalars are taken as
   * plain integers, so the result is right for any points of the curve. It may then lie outside the subgroup too, which
   * is why it is returned as bytes.
   */
  multiScalarSkipSubgroupCheckVartime(
    points: Uint8Array,
    scalars: Uint8Array,
    options?: PackedOptions,
  ): Uint8Array<ArrayBuffer>;
}

/** The two groups of a pairing-friendly curve, which have the same prime order n. There are no pairings. */
export interface PairingGroups {
  /** The group over Fp. */
  readonly G1: { readonly Point: PairingPointClass<bigint> };
  /** The group on the twist over Fp2, where a coordinate is `[re, im]`. */
  readonly G2: { readonly Point: PairingPointClass<Fp2> };
}

/** The most points that can be prepared. Their tables then take up to 450 MiB. */
const MAX_PREPARED = 2 ** 16;

function checkPackedScalars(scalars: Uint8Array, count: number): Uint8Array {
  const length = checkBytes(scalars, 'scalars');
  if (length === count * SCALAR_LENGTH) return scalars;
  const expected = `${SCALAR_LENGTH} bytes for each of the ${count} points`;
  throw failure('INVALID_LENGTH', `scalars must have ${expected}, not ${length} bytes in all`);
}

function createGroup<Coordinate>(
  wasm: GuardedModule,
  scheme: number,
  coordinates: CoordinateCodec<Coordinate>,
): { Point: PairingPointClass<Coordinate> } {
  const pointLength = 2 * coordinates.length;
  const calls: Calls<PairingOperations> = wasm.bind(
    pairingOperations(pointLength),
    PAIRING_SELF_TESTS,
    scheme,
  );
  const { Point, affineOf, toPoint, checkScalar } = definePoints(wasm, calls, coordinates);

  /** Reads each element once. Its name is spelt out only for an error, which spares a long list many strings. */
  function readEach<Value>(
    list: readonly unknown[],
    name: string,
    read: (element: unknown, name: string) => Value,
  ) {
    const values = new Array<Value>(checkBatch(list, name));
    for (let index = 0; index < values.length; index++) {
      const element = list[index];
      try {
        values[index] = read(element, name);
      } catch {
        values[index] = read(element, `${name}[${index}]`);
      }
    }
    return values;
  }

  function readScalars(scalars: Scalars, count: number): Scalars {
    if (isBytes(scalars)) return checkPackedScalars(scalars, count);
    if (!isArray(scalars)) throw wrongType('scalars', 'an array of bigints or a Uint8Array', scalars);
    const values = readEach(scalars, 'scalars', checkScalar);
    if (values.length === count) return values;
    throw failure('INVALID_LENGTH', `scalars must have one element for each of the ${count} points`);
  }

  function fromBytesEach(encodings: readonly Uint8Array[]): Point<Coordinate>[] {
    const checked = readList(
      encodings,
      'encodings',
      (bytes) => bytes,
      (bytes) => checkBytes(bytes, ''),
    );
    const decoded = calls.point_decode_each(checked) as (Uint8Array | null)[];
    return decoded.map((affine, index) => {
      if (affine !== null) return toPoint(affine);
      const expected = 'the canonical encoding of a point of the subgroup of order n';
      throw failure('INVALID_POINT', `encodings[${index}] must be ${expected}`);
    });
  }

  function multiScalarVartime(points: readonly Point<Coordinate>[], scalars: Scalars): Point<Coordinate> {
    const affine = readEach(points, 'points', affineOf);
    const { length } = affine;
    return toPoint(calls.sum_vartime({ length, points: affine, scalars: readScalars(scalars, length) }));
  }

  function prepareBases(points: readonly Point<Coordinate>[]): PreparedBases<Coordinate> {
    const count = checkBatch(points, 'points');
    if (count > MAX_PREPARED)
      throw failure(
        'TOO_LARGE',
        `points must have at most ${MAX_PREPARED} elements to be prepared, not ${count}`,
      );
    const bases: Bases = { points: readEach(points, 'points', affineOf) };
    const { length } = bases.points;
    calls.sum_prepared_vartime({ length: 0, scalars: [], bases });
    return Object.freeze({
      length,
      get byteLength() {
        return length * (bases.tables?.[0]?.length ?? 0);
      },
      multiScalarVartime: (scalars: Scalars) =>
        toPoint(calls.sum_prepared_vartime({ length, scalars: readScalars(scalars, length), bases })),
    });
  }

  function multiScalarSkipSubgroupCheckVartime(
    points: Uint8Array,
    scalars: Uint8Array,
    options: PackedOptions = {},
  ): Uint8Array<ArrayBuffer> {
    checkOptions(options, ['layout']);
    const { layout = 'standard' } = options;
    if (layout !== 'standard' && layout !== 'snarkjs')
      throw failure('INVALID_OPTION', "options.layout must be 'standard' or 'snarkjs'");
    const length = checkBytes(points, 'points') / pointLength;
    if (length > MAX_BATCH_LENGTH)
      throw failure(
        'TOO_LARGE',
        `points must hold at most ${MAX_BATCH_LENGTH} points, not ${Math.ceil(length)}`,
      );
    if (!Number.isInteger(length))
      throw failure('INVALID_LENGTH', `points must have ${pointLength} bytes for each uncompressed point`);
    const terms = { length, points, scalars: checkPackedScalars(scalars, length) };
    const sum = calls.sum_packed_vartime(terms, layout === 'snarkjs');
    if (typeof sum !== 'number') return sum;
    throw failure(
      'INVALID_POINT',
      `point ${sum} of points must be canonical and on the curve, in the ${layout} layout`,
    );
  }

  const members = { fromBytesEach, multiScalarVartime, prepareBases, multiScalarSkipSubgroupCheckVartime };
  return Object.freeze({ Point: Object.assign(Point, members) });
}

/** Makes the groups of the curve in a module, whose integers modulo p take so many bytes. */
export function createPairingGroups(wasm: GuardedModule, integerLength: number): PairingGroups {
  return Object.freeze({
    G1: createGroup(wasm, 0, overFp(integerLength)),
    G2: createGroup(wasm, 1, overFp2(integerLength)),
  });
}
