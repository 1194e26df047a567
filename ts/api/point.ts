// The `Point` class of every curve.

import type { PointOperations } from '../operations/point.js';
import { SCALAR_LENGTH } from '../operations/scalar.js';
import {
  checkBatch,
  checkBoolean,
  checkBytes,
  checkLength,
  isBytes,
  isObject,
  readList,
  wrongType,
} from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { GuardedModule } from '../runtime/module.js';
import type { Calls } from '../runtime/operation.js';
import { type CoordinateCodec, readInteger } from './coordinates.js';
import { createScalarArithmetic, type ScalarArithmetic } from './scalar.js';

/** A point's coordinates: each a `bigint`, or `[re, im]` over Fp2. */
export interface Affine<Coordinate> {
  x: Coordinate;
  y: Coordinate;
}

/** A point of the curve's subgroup of prime order n. It is immutable, and needs no freeing. */
export interface Point<Coordinate> {
  /** The affine x coordinate. The identity of a Weierstrass curve has none, and throws. */
  readonly x: Coordinate;
  /** The affine y coordinate. The identity of a Weierstrass curve has none, and throws. */
  readonly y: Coordinate;
  /**
   * Encodes the point as a public key, by default compressed. The identity of a Weierstrass curve has no
   * encoding, and throws, except in the pairing groups.
   */
  toBytes(compressed?: boolean): Uint8Array<ArrayBuffer>;
  /** The affine coordinates. The identity of a Weierstrass curve has none, and throws. */
  toAffine(): Affine<Coordinate>;
  /** Adds a point of the same curve, in constant time. */
  add(other: Point<Coordinate>): Point<Coordinate>;
  /** The opposite point, in constant time. */
  negate(): Point<Coordinate>;
  /** Whether a point of the same curve is equal to this one. */
  equals(other: Point<Coordinate>): boolean;
  /**
   * Multiplies the point by a scalar, in constant time.
   *
   * @param scalar A `bigint` from 0 to n - 1, or any 32 bytes, which are taken modulo n (big-endian on
   * secp256k1 and in the pairing groups, else little-endian). Pass secrets as bytes: a `bigint` cannot be wiped,
   * and the engine handles it in variable time.
   */
  multiply(scalar: bigint | Uint8Array): Point<Coordinate>;
  /** Multiplies by a public scalar from 0 to n - 1. The time taken depends on it. */
  multiplyVartime(scalar: bigint): Point<Coordinate>;
  /** The coordinates in hexadecimal, as `console.log` shows them. */
  toString(): string;
}

/**
 * A curve's points, for building other protocols.
 *
 * @example
 * const { Point } = ted127;
 * const commitment = Point.BASE.multiply(value).add(Point.fromBytes(generator).multiply(blinding));
 * commitment.toBytes();
 */
export interface PointClass<Coordinate> {
  /** The generator. */
  readonly BASE: Point<Coordinate>;
  /** The identity. */
  readonly ZERO: Point<Coordinate>;
  /** n, the order of `BASE`. */
  readonly ORDER: bigint;
  /** Arithmetic modulo n on scalars that are bytes, in constant time. */
  readonly Scalar: ScalarArithmetic;
  /** Decodes a compressed or uncompressed point. Throws `INVALID_POINT` unless it is in the subgroup. */
  fromBytes(bytes: Uint8Array): Point<Coordinate>;
  /** Makes a point from its coordinates. Throws `INVALID_POINT` unless they are reduced and it is in the subgroup. */
  fromAffine(affine: Affine<Coordinate>): Point<Coordinate>;
  /** Adds up points in constant time, with one inversion where a loop over `add` takes one for each. No points give `ZERO`. */
  sum(points: readonly Point<Coordinate>[]): Point<Coordinate>;
  /**
   * Returns `points[i].multiply(scalars[i])` for each i, in constant time and faster than a loop.
   *
   * @example
   * const publicKeys = Point.multiplyEach(secretKeys.map(() => Point.BASE), secretKeys);
   */
  multiplyEach(
    points: readonly Point<Coordinate>[],
    scalars: readonly (bigint | Uint8Array)[],
  ): Point<Coordinate>[];
  /** The sum of `scalars[i]` times `points[i]`, for public scalars from 0 to n - 1. */
  multiScalarVartime(points: readonly Point<Coordinate>[], scalars: readonly bigint[]): Point<Coordinate>;
  [Symbol.hasInstance](value: unknown): value is Point<Coordinate>;
}

/** Fewer multiplications than this do not repay the inversions of a batch, and are done one at a time. */
const FEWEST_IN_BATCH = 48;
const VALIDATED = Symbol();
/** Assertion libraries compare own properties, and cannot see private fields, so each point has a copy under this key. */
const COORDINATES = Symbol('coordinates');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

const identityLacks = (what: string) =>
  failure('INVALID_POINT', `the identity of a Weierstrass curve has no ${what}`);

/** The identity of a Weierstrass curve is all zeros, which is on none of the curves. */
const isAtInfinity = (affine: Uint8Array) => affine.reduce((any, byte) => any | byte) === 0;

function checkCounts(points: number, scalars: number): void {
  if (scalars !== points)
    throw failure('INVALID_LENGTH', `scalars must have one element for each of the ${points} points`);
}

const isSame = (first: Uint8Array, second: Uint8Array) =>
  first.reduce((difference, byte, index) => difference | (byte ^ second[index]), 0) === 0;

const inHex = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(inHex).join(', ')}]` : `0x${(value as bigint).toString(16)}`;

/** A `Point` class that still lacks its multi-scalar multiplication, and what one needs to add that. */
export interface PointDefinition<Coordinate> {
  Point: Omit<PointClass<Coordinate>, 'multiScalarVartime'>;
  /** Requires a point of this class, and returns its affine bytes. The caller must not change them. */
  affineOf(point: unknown, name: string): Uint8Array;
  /** Wraps affine bytes that the module has returned. Throws `INVALID_POINT` if it refused to. */
  toPoint(affine: Uint8Array | undefined): Point<Coordinate>;
  /** Requires a `bigint` from 0 to n - 1. */
  checkScalar(scalar: unknown, name: string): bigint;
}

export function definePoints<Coordinate>(
  wasm: GuardedModule,
  calls: Omit<Calls<PointOperations>, 'point_multi_scalar_vartime'>,
  coordinates: CoordinateCodec<Coordinate>,
): PointDefinition<Coordinate> {
  /** Caches a constant of the curve. After a fault it is derived again, and replaced if it was wrong. */
  function cached<Value>(derive: () => Uint8Array, wrap: (bytes: Uint8Array) => Value): () => Value {
    let kept: { bytes: Uint8Array; value: Value };
    let derivedAt = -1;
    return () => {
      if (derivedAt !== wasm.faults()) {
        const bytes = derive();
        if (derivedAt < 0 || !isSame(bytes, kept.bytes)) kept = { bytes, value: wrap(bytes) };
        derivedAt = wasm.faults();
      }
      return kept.value;
    };
  }

  const base = cached(calls.point_base, toPoint);
  const zero = cached(calls.point_zero, toPoint);
  const order = cached(calls.point_order, (bytes) => readInteger(bytes, 0, SCALAR_LENGTH));
  const scalarArithmetic = createScalarArithmetic(calls);

  function checkScalar(scalar: unknown, name: string): bigint {
    if (typeof scalar !== 'bigint') throw wrongType(name, 'a bigint', scalar);
    if (scalar < 0n || scalar >= order()) throw failure('INVALID_SCALAR', `${name} must be from 0 to n - 1`);
    return scalar;
  }

  function checkSecretScalar(scalar: unknown, name: string): void {
    if (isBytes(scalar)) checkLength(scalar, name, SCALAR_LENGTH);
    else if (typeof scalar === 'bigint') checkScalar(scalar, name);
    else throw wrongType(name, 'a bigint or a Uint8Array', scalar);
  }

  function toPoint(affine: Uint8Array | undefined): CurvePoint {
    if (affine !== undefined) return new CurvePoint(VALIDATED, affine);
    throw failure(
      'INVALID_POINT',
      'the point must be on the curve, in its subgroup of order n, and in canonical form',
    );
  }

  // The class is declared anew for each curve, so that its private field also tells one curve's points from another's.
  class CurvePoint implements Point<Coordinate> {
    /** x and y, each reduced and in little-endian bytes. */
    readonly #affine: Uint8Array;
    readonly [COORDINATES]: Uint8Array;

    constructor(proof: symbol, affine: Uint8Array) {
      if (proof !== VALIDATED)
        throw failure('INVALID_TYPE', 'make a Point with Point.fromBytes or Point.fromAffine');
      this.#affine = affine;
      this[COORDINATES] = new Uint8Array(affine);
    }

    /** This is a member only to see the private field. It is taken off the class below. */
    static affineOf(point: unknown, name: string): Uint8Array {
      if (typeof point === 'object' && point !== null && #affine in point) return point.#affine;
      throw wrongType(name, 'a Point of this curve', point);
    }

    static get BASE(): CurvePoint {
      return base();
    }

    static get ZERO(): CurvePoint {
      return zero();
    }

    static get ORDER(): bigint {
      return order();
    }

    static get Scalar(): ScalarArithmetic {
      return scalarArithmetic;
    }

    static fromBytes(bytes: Uint8Array): CurvePoint {
      checkBytes(bytes, 'bytes');
      return toPoint(calls.point_decode(bytes));
    }

    static fromAffine(affine: Affine<Coordinate>): CurvePoint {
      if (!isObject(affine)) throw wrongType('affine', 'an object { x, y }', affine);
      const bytes = new Uint8Array(2 * coordinates.length);
      coordinates.write(bytes, 0, affine.x, 'x');
      coordinates.write(bytes, coordinates.length, affine.y, 'y');
      return toPoint(calls.point_check(bytes));
    }

    static #readPoints(points: readonly Point<Coordinate>[]): CurvePoint[] {
      return readList(
        points,
        'points',
        (point) => point as CurvePoint,
        (point) => affineOf(point, ''),
      );
    }

    static sum(points: readonly Point<Coordinate>[]): CurvePoint {
      return toPoint(calls.point_sum(CurvePoint.#readPoints(points).map((point) => point.#affine)));
    }

    static multiplyEach(
      points: readonly Point<Coordinate>[],
      scalars: readonly (bigint | Uint8Array)[],
    ): CurvePoint[] {
      const bases = CurvePoint.#readPoints(points);
      const factors = readList(
        scalars,
        'scalars',
        (scalar) => scalar,
        (scalar) => checkSecretScalar(scalar, ''),
      );
      checkCounts(bases.length, factors.length);
      // The multiples of the generator have a faster method, so they form a batch of their own.
      const [generator, products] = [base(), new Array<CurvePoint>(bases.length)];
      const [onBase, others]: number[][] = [[], []];
      for (let index = 0; index < bases.length; index++)
        (bases[index] === generator ? onBase : others).push(index);
      for (const indices of [onBase, others]) {
        if (indices.length < FEWEST_IN_BATCH) {
          for (const index of indices) products[index] = bases[index].#multiply(factors[index]);
          continue;
        }
        const batch =
          indices === onBase
            ? calls.point_multiply_base_each(indices.map((index) => factors[index]))
            : calls.point_multiply_each(
                indices.map((index) => ({ affine: bases[index].#affine, scalar: factors[index] })),
              );
        for (let at = 0; at < indices.length; at++) products[indices[at]] = toPoint(batch[at]);
      }
      return products;
    }

    #coordinate(offset: number): Coordinate {
      if (isAtInfinity(this.#affine)) throw identityLacks('coordinates');
      return coordinates.read(this.#affine, offset);
    }

    get x(): Coordinate {
      return this.#coordinate(0);
    }

    get y(): Coordinate {
      return this.#coordinate(coordinates.length);
    }

    toAffine(): Affine<Coordinate> {
      return { x: this.x, y: this.y };
    }

    toBytes(compressed = true): Uint8Array<ArrayBuffer> {
      checkBoolean(compressed, 'compressed');
      const bytes = calls.point_encode(this.#affine, compressed);
      if (bytes === undefined) throw identityLacks('bytes');
      return bytes;
    }

    toString(): string {
      return isAtInfinity(this.#affine) ? 'Point.ZERO' : `Point { x: ${inHex(this.x)}, y: ${inHex(this.y)} }`;
    }

    [INSPECT](): string {
      return this.toString();
    }

    add(other: Point<Coordinate>): CurvePoint {
      return toPoint(calls.point_add(this.#affine, affineOf(other, 'other')));
    }

    negate(): CurvePoint {
      return toPoint(calls.point_negate(this.#affine));
    }

    equals(other: Point<Coordinate>): boolean {
      return isSame(this.#affine, affineOf(other, 'other'));
    }

    multiply(scalar: bigint | Uint8Array): CurvePoint {
      checkSecretScalar(scalar, 'scalar');
      return this.#multiply(scalar);
    }

    #multiply(scalar: bigint | Uint8Array): CurvePoint {
      // The generator is recognised by reference and not by value, because a point may itself be a secret.
      if (this === base()) return toPoint(calls.point_multiply_base(scalar));
      return toPoint(calls.point_multiply(this.#affine, scalar));
    }

    multiplyVartime(scalar: bigint): CurvePoint {
      checkScalar(scalar, 'scalar');
      if (this === base()) return toPoint(calls.point_multiply_base(scalar));
      return toPoint(calls.point_multiply_vartime(this.#affine, scalar));
    }
  }

  const { affineOf } = CurvePoint;
  Reflect.deleteProperty(CurvePoint, 'affineOf');
  // The type leaves out the constructor, which is not for callers.
  return { Point: CurvePoint as unknown as PointClass<Coordinate>, affineOf, toPoint, checkScalar };
}

export function createPointClass<Coordinate>(
  wasm: GuardedModule,
  calls: Calls<PointOperations>,
  coordinates: CoordinateCodec<Coordinate>,
): PointClass<Coordinate> {
  const { Point, affineOf, toPoint, checkScalar } = definePoints(wasm, calls, coordinates);

  function multiScalarVartime(points: readonly Point<Coordinate>[], scalars: readonly bigint[]) {
    const length = checkBatch(points, 'points');
    checkCounts(length, checkBatch(scalars, 'scalars'));
    const terms = Array.from({ length }, (_, index) => ({
      affine: affineOf(points[index], `points[${index}]`),
      scalar: checkScalar(scalars[index], `scalars[${index}]`),
    }));
    return toPoint(calls.point_multi_scalar_vartime(terms));
  }

  return Object.assign(Point, { multiScalarVartime });
}
