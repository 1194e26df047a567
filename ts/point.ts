// The `Point` class of every curve, over the exports of wasm/src/point.rs.

import { checkBatch, checkBoolean, checkBytes, checkLength, isBytes, wrongType } from './arguments.js';
import { failure } from './errors.js';
import { EXTRA, type Io, POINT, SECRET } from './io.js';

/** An element of Fp2: its real and imaginary parts. */
export type Fp2 = readonly [re: bigint, im: bigint];

/** A point's coordinates: each a `bigint`, or `[re, im]` over Fp2. */
export interface Affine<Coordinate> {
  x: Coordinate;
  y: Coordinate;
}

/** A point of the curve's subgroup of prime order n. It is immutable, and needs no freeing. */
export interface Point<Coordinate> {
  /** The encoding that public keys have. The identity of a Weierstrass curve has none, and throws. */
  toBytes(compressed?: boolean): Uint8Array<ArrayBuffer>;
  /** The coordinates. The identity of a Weierstrass curve has none, and throws. */
  toAffine(): Affine<Coordinate>;
  add(other: Point<Coordinate>): Point<Coordinate>;
  negate(): Point<Coordinate>;
  equals(other: Point<Coordinate>): boolean;
  /**
   * Multiplies in constant time.
   *
   * @param scalar A `bigint` from 0 to n - 1, or any 32 bytes, which are taken modulo n (big-endian on
   * secp256k1, else little-endian). Pass secrets as bytes: a `bigint` cannot be wiped, and the engine handles it
   * in variable time.
   */
  multiply(scalar: bigint | Uint8Array): Point<Coordinate>;
  /** Multiplies by a public scalar from 0 to n - 1. The time taken depends on it. */
  multiplyVartime(scalar: bigint): Point<Coordinate>;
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
  /** Decodes a compressed or uncompressed point. Throws `INVALID_POINT` unless it is in the subgroup. */
  fromBytes(bytes: Uint8Array): Point<Coordinate>;
  /** Throws `INVALID_POINT` unless the coordinates are reduced and give a point of the subgroup. */
  fromAffine(affine: Affine<Coordinate>): Point<Coordinate>;
  /** The sum of `scalars[i]` times `points[i]`, for public scalars from 0 to n - 1. */
  multiScalarVartime(points: readonly Point<Coordinate>[], scalars: readonly bigint[]): Point<Coordinate>;
  [Symbol.hasInstance](value: unknown): value is Point<Coordinate>;
}

/** Each takes the index of a curve in its module, and returns the length of its output, or 0 for a failure. */
export interface PointExports {
  point_base(curve: number): number;
  point_zero(curve: number): number;
  point_order(curve: number): number;
  point_decode(curve: number): number;
  point_check(curve: number): number;
  point_encode(curve: number, compressed: boolean): number;
  point_add(curve: number): number;
  point_negate(curve: number): number;
  point_multiply(curve: number): number;
  point_multiply_base(curve: number): number;
  point_multiply_vartime(curve: number): number;
  point_multi_scalar_vartime(curve: number, count: number): number;
}

/** How a coordinate is written in 32 little-endian bytes. */
export interface CoordinateCodec<Coordinate> {
  read(bytes: Uint8Array, offset: number): Coordinate;
  write(bytes: Uint8Array, offset: number, value: unknown, name: string): void;
}

function readInteger(bytes: Uint8Array, offset: number, length: number): bigint {
  const view = new DataView(bytes.buffer, offset, length);
  let value = 0n;
  for (let at = length - 8; at >= 0; at -= 8) value = (value << 64n) | view.getBigUint64(at, true);
  return value;
}

function writeInteger(bytes: Uint8Array, offset: number, length: number, value: bigint): void {
  const view = new DataView(bytes.buffer, offset, length);
  for (let at = 0; at < length; at += 8) view.setBigUint64(at, value >> BigInt(8 * at), true);
}

function writeResidue(bytes: Uint8Array, offset: number, length: number, value: unknown, name: string): void {
  if (typeof value !== 'bigint') throw wrongType(name, 'a bigint', value);
  if (BigInt.asUintN(8 * length, value) !== value)
    throw failure('INVALID_POINT', `${name} must be from 0 to p - 1`);
  writeInteger(bytes, offset, length, value);
}

export const OVER_FP: CoordinateCodec<bigint> = {
  read: (bytes, offset) => readInteger(bytes, offset, 32),
  write: (bytes, offset, value, name) => writeResidue(bytes, offset, 32, value, name),
};

export const OVER_FP2: CoordinateCodec<Fp2> = {
  read: (bytes, offset) => [readInteger(bytes, offset, 16), readInteger(bytes, offset + 16, 16)],
  write(bytes, offset, value, name) {
    if (!Array.isArray(value) || value.length !== 2) throw wrongType(name, 'a pair [re, im]', value);
    writeResidue(bytes, offset, 16, value[0], `${name}[0]`);
    writeResidue(bytes, offset + 16, 16, value[1], `${name}[1]`);
  },
};

export interface PointSettings<Coordinate> {
  instance(): Io<PointExports>;
  /** The curve's index in its module. */
  curve: number;
  coordinates: CoordinateCodec<Coordinate>;
  /** Whether scalars given as bytes are big-endian. */
  bigEndian?: boolean;
}

const SCALAR_LENGTH = 32;
const POINT_LENGTH = 64;
const VALIDATED = Symbol();

export function createPointClass<Coordinate>(settings: PointSettings<Coordinate>): PointClass<Coordinate> {
  const { instance, curve, coordinates, bigEndian } = settings;
  const scalarBytes = new Uint8Array(SCALAR_LENGTH);
  let base: CurvePoint | undefined;
  let zero: CurvePoint | undefined;
  let order: bigint | undefined;

  function checkScalar(scalar: unknown, name: string): bigint {
    if (typeof scalar !== 'bigint') throw wrongType(name, 'a bigint', scalar);
    if (scalar < 0n || scalar >= CurvePoint.ORDER)
      throw failure('INVALID_SCALAR', `${name} must be from 0 to n - 1`);
    return scalar;
  }

  function putScalar(io: Io<PointExports>, scalar: bigint | Uint8Array): void {
    if (typeof scalar === 'bigint') {
      writeInteger(scalarBytes, 0, SCALAR_LENGTH, scalar);
    } else {
      scalarBytes.set(scalar);
      if (bigEndian) scalarBytes.reverse();
    }
    io.put(SECRET, scalarBytes);
    scalarBytes.fill(0);
  }

  /** Runs an export that gives a point, with `input` in the point slot. */
  function compute(input: Uint8Array | undefined, call: (io: Io<PointExports>) => number): CurvePoint {
    const io = instance();
    if (input) io.put(POINT, input);
    const length = call(io);
    if (length === 0)
      throw failure(
        'INVALID_POINT',
        'the point must be on the curve, in its subgroup of order n, and in canonical form',
      );
    return new CurvePoint(VALIDATED, io.take(length));
  }

  const noCoordinates = () =>
    failure('INVALID_POINT', 'the identity of a Weierstrass curve has no coordinates or bytes');

  // Declared for each curve, so that its private field also tells one curve's points from another's.
  class CurvePoint implements Point<Coordinate> {
    /** x and y, reduced. The identity of a Weierstrass curve is all zeros, which is on none of the curves. */
    readonly #affine: Uint8Array;

    constructor(proof: symbol, affine: Uint8Array) {
      if (proof !== VALIDATED)
        throw failure('INVALID_TYPE', 'make a Point with Point.fromBytes or Point.fromAffine');
      this.#affine = affine;
    }

    static #affineOf(point: unknown, name: string): Uint8Array {
      if (typeof point === 'object' && point !== null && #affine in point) return point.#affine;
      throw wrongType(name, 'a Point of this curve', point);
    }

    static get BASE(): CurvePoint {
      base ??= compute(undefined, (io) => io.exports.point_base(curve));
      return base;
    }

    static get ZERO(): CurvePoint {
      zero ??= compute(undefined, (io) => io.exports.point_zero(curve));
      return zero;
    }

    static get ORDER(): bigint {
      order ??= readInteger(instance().take(instance().exports.point_order(curve)), 0, SCALAR_LENGTH);
      return order;
    }

    static fromBytes(bytes: Uint8Array): CurvePoint {
      checkBytes(bytes, 'bytes');
      return compute(bytes, (io) => io.exports.point_decode(curve));
    }

    static fromAffine(affine: Affine<Coordinate>): CurvePoint {
      if (typeof affine !== 'object' || affine === null)
        throw wrongType('affine', 'an object { x, y }', affine);
      const bytes = new Uint8Array(POINT_LENGTH);
      coordinates.write(bytes, 0, affine.x, 'x');
      coordinates.write(bytes, POINT_LENGTH / 2, affine.y, 'y');
      return compute(bytes, (io) => io.exports.point_check(curve));
    }

    static multiScalarVartime(points: readonly Point<Coordinate>[], scalars: readonly bigint[]): CurvePoint {
      const length = checkBatch(points, 'points');
      if (checkBatch(scalars, 'scalars') !== length) {
        throw failure('INVALID_LENGTH', `scalars must have one element for each of the ${length} points`);
      }
      const terms = Array.from({ length }, (_, index) => ({
        affine: CurvePoint.#affineOf(points[index], `points[${index}]`),
        scalar: checkScalar(scalars[index], `scalars[${index}]`),
      }));
      return compute(undefined, (io) =>
        io.withItems(
          (index) => {
            io.put(POINT, terms[index].affine);
            putScalar(io, terms[index].scalar);
          },
          () => io.exports.point_multi_scalar_vartime(curve, length),
        ),
      );
    }

    toBytes(compressed = true): Uint8Array<ArrayBuffer> {
      checkBoolean(compressed, 'compressed');
      const io = instance();
      io.put(POINT, this.#affine);
      const length = io.exports.point_encode(curve, compressed);
      if (length === 0) throw noCoordinates();
      return io.take(length);
    }

    toAffine(): Affine<Coordinate> {
      if (this.#affine.every((byte) => byte === 0)) throw noCoordinates();
      return { x: coordinates.read(this.#affine, 0), y: coordinates.read(this.#affine, POINT_LENGTH / 2) };
    }

    add(other: Point<Coordinate>): CurvePoint {
      const addend = CurvePoint.#affineOf(other, 'other');
      return compute(this.#affine, (io) => {
        io.put(EXTRA, addend);
        return io.exports.point_add(curve);
      });
    }

    negate(): CurvePoint {
      return compute(this.#affine, (io) => io.exports.point_negate(curve));
    }

    equals(other: Point<Coordinate>): boolean {
      const affine = CurvePoint.#affineOf(other, 'other');
      return this.#affine.reduce((difference, byte, index) => difference | (byte ^ affine[index]), 0) === 0;
    }

    multiply(scalar: bigint | Uint8Array): CurvePoint {
      if (isBytes(scalar)) checkLength(scalar, 'scalar', SCALAR_LENGTH);
      else if (typeof scalar === 'bigint') checkScalar(scalar, 'scalar');
      else throw wrongType('scalar', 'a bigint or a Uint8Array', scalar);
      return compute(this.#affine, (io) => {
        putScalar(io, scalar);
        // By identity, not by value: a point may itself be a secret.
        return this === base ? io.exports.point_multiply_base(curve) : io.exports.point_multiply(curve);
      });
    }

    multiplyVartime(scalar: bigint): CurvePoint {
      checkScalar(scalar, 'scalar');
      return compute(this.#affine, (io) => {
        putScalar(io, scalar);
        return this === base
          ? io.exports.point_multiply_base(curve)
          : io.exports.point_multiply_vartime(curve);
      });
    }
  }

  // The type leaves out the constructor, which is not for callers.
  return CurvePoint as unknown as PointClass<Coordinate>;
}
