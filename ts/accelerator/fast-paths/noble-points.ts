// Point arithmetic for @noble/curves and @noble/secp256k1, on each release's own `Point` class.
//
// Every result has Z = 1, so the release never has to invert a `bigint` to read or encode it. noble lets a caller
// construct a point that is not on the curve. The WebAssembly refuses such a point, and the call is declined.

import type { Point as FourfoldPoint } from '../../api/point.js';
import { COMPRESSED, UNCOMPRESSED } from '../../operations/secp256k1.js';
import { MAX_BATCH_LENGTH } from '../../runtime/arguments.js';
import { calls } from '../../secp256k1/module.js';
import { Point as Fourfold } from '../../secp256k1/point.js';
import { isPlainBytes, isScalar, isUint256, P, readUint256, uint256Bytes, writeUint256 } from './inputs.js';

/** A point of any release. Its coordinates are named X, Y and Z; px, py and pz; or x and y. */
export interface NoblePoint {
  readonly [coordinate: string]: unknown;
  multiply(scalar: bigint): NoblePoint;
  toAffine(): { x: bigint; y: bigint };
}

export interface NoblePointClass {
  new (x: unknown, y: unknown, z: bigint): NoblePoint;
  BASE: NoblePoint;
  ZERO: NoblePoint;
  fromHex(hex: string): NoblePoint;
}

/** No point of secp256k1 has this x. */
const X_OF_NO_POINT = 5n;

const isNonZeroElement = (value: unknown) => typeof value === 'bigint' && value > 0n && value < P;

export function createPoints(Point: NoblePointClass, liftX?: (x: bigint) => unknown) {
  const [X, Y, Z] = ['X Y Z', 'px py pz', 'x y']
    .map((names) => names.split(' '))
    .find(([first]) => first in Point.BASE) as [string, string, string?];
  const zOf = (point: NoblePoint) => (Z === undefined ? 1n : point[Z]);
  const isIdentity = (point: NoblePoint) =>
    point[X] === 0n && (Z === undefined ? point[Y] === 0n : point[Z] === 0n && isNonZeroElement(point[Y]));

  /** Set while the release is called for an answer of its own. */
  let isBypassed = false;

  function bypassed<Result>(call: () => Result): Result {
    isBypassed = true;
    try {
      return call();
    } finally {
      isBypassed = false;
    }
  }

  /** Gives a function that throws what `refuse` throws. It runs `refuse` once, and makes copies of that error. */
  function learnError(refuse: () => unknown): () => never {
    let learned: Error | undefined;
    return () => {
      try {
        if (learned === undefined) bypassed(refuse);
      } catch (error) {
        learned = error as Error;
      }
      const { constructor: Kind, message } = learned as Error;
      throw new (Kind as ErrorConstructor)(message);
    };
  }

  const refuseEncoding = learnError(() => Point.fromHex(`02${X_OF_NO_POINT.toString(16).padStart(64, '0')}`));
  const refuseLifting = learnError(() => liftX?.(X_OF_NO_POINT));

  const buffers = [0, 1].map(() => new Uint8Array(UNCOMPRESSED).fill(4));

  /** A point's uncompressed encoding, unchecked, in one of two buffers that later calls overwrite. */
  function encode(point: NoblePoint, buffer = 0): Uint8Array | undefined {
    if (!(point instanceof Point)) return undefined;
    let [x, y] = [point[X], point[Y]];
    const z = zOf(point);
    if (!isUint256(x) || !isUint256(y)) return undefined;
    if (z !== 1n) {
      if (!isNonZeroElement(z)) return undefined;
      ({ x, y } = point.toAffine());
    }
    return writeUint256(writeUint256(buffers[buffer], 1, x as bigint), 33, y as bigint);
  }

  /** The release's point for an uncompressed result. A refusal or the identity gives undefined. */
  function decode(bytes: Uint8Array | undefined): NoblePoint | undefined {
    return bytes?.length === UNCOMPRESSED
      ? new Point(readUint256(bytes, 1), readUint256(bytes, 33), 1n)
      : undefined;
  }

  function toFourfold(point: NoblePoint): FourfoldPoint<bigint> | undefined {
    if (point === Point.BASE) return Fourfold.BASE;
    const bytes = encode(point);
    if (bytes) return calls.is_public_key(bytes) ? Fourfold.fromBytes(bytes) : undefined;
    return point instanceof Point && isIdentity(point) ? Fourfold.ZERO : undefined;
  }

  /** The sum of `scalars[i]` times `points[i]`, in constant time if the scalars are secret. */
  function sum(points: NoblePoint[], scalars: bigint[], areSecret: boolean): NoblePoint | undefined {
    if (points.length === 0 || points.length > MAX_BATCH_LENGTH) return undefined;
    // `Array.from` makes a hole in an array into an element that fails the check.
    const [terms, factors] = [Array.from(points, toFourfold) as FourfoldPoint<bigint>[], Array.from(scalars)];
    if (!terms.every(Boolean) || !factors.every(isScalar)) return undefined;
    // If every scalar is zero, `mulAddUnsafe` returns the object `Point.ZERO` itself.
    if (!areSecret && !factors.some(Boolean)) return undefined;
    const total = areSecret
      ? terms.reduce((partial, term, index) => partial.add(term.multiply(factors[index])), Fourfold.ZERO)
      : Fourfold.multiScalarVartime(terms, factors);
    if (!total.equals(Fourfold.ZERO)) return decode(total.toBytes(false));
    return Z === undefined ? undefined : new Point(0n, 1n, 0n);
  }

  function product(point: NoblePoint, scalar: bigint): NoblePoint | undefined {
    const isBase = point === Point.BASE;
    const bytes = isBase ? undefined : encode(point);
    if (!isBase && !bytes) return undefined;
    const secret = uint256Bytes(scalar);
    try {
      return decode(
        bytes
          ? calls.public_key_multiply(bytes, secret, UNCOMPRESSED)
          : calls.public_key(secret, UNCOMPRESSED),
      );
    } finally {
      secret.fill(0);
    }
  }

  function add(first: NoblePoint, second: NoblePoint): NoblePoint | undefined {
    if (isBypassed || !(first instanceof Point) || !(second instanceof Point)) return undefined;
    if (zOf(first) === 1n && zOf(second) === 1n) {
      const [left, right] = [encode(first, 0), encode(second, 1)];
      return left && right && decode(calls.public_key_add(left, right, UNCOMPRESSED));
    }
    // A sum usually starts from the identity, and noble's formula would leave it with Z other than 1.
    const other = isIdentity(first) ? second : isIdentity(second) ? first : undefined;
    const bytes = other && zOf(other) === 1n ? encode(other) : undefined;
    return bytes && decode(calls.public_key_convert(bytes, UNCOMPRESSED));
  }

  /** Decodes SEC 1 bytes, or calls `refuse` for an x that is in range and on no point. */
  function decompress(bytes: Uint8Array, refuse: () => never): NoblePoint | undefined {
    const point = decode(calls.public_key_convert(bytes, UNCOMPRESSED));
    if (point || bytes.length !== COMPRESSED || (bytes[0] | 1) !== 3) return point;
    return isNonZeroElement(readUint256(bytes, 1)) ? refuse() : undefined;
  }

  const paths = {
    add,

    multiply(point: NoblePoint, scalar: unknown): NoblePoint | undefined {
      if (isBypassed || !isScalar(scalar) || scalar === 0n) return undefined;
      // A peer can make a sum of its points cancel. The product is then the same for every scalar, so the release
      // computes it without the secret.
      if (point instanceof Point && isIdentity(point)) return bypassed(() => point.multiply(2n));
      return product(point, scalar);
    },

    /** For 0 and 1 noble computes nothing, and returns an object that it already has. */
    multiplyUnsafe: (point: NoblePoint, scalar: unknown) =>
      isScalar(scalar) && scalar > 1n ? product(point, scalar) : undefined,

    sum,

    fromBytes: (bytes: unknown) =>
      !isBypassed && isPlainBytes(bytes) ? decompress(bytes, refuseEncoding) : undefined,

    /** The point with this x and an even y, as in BIP-340. */
    liftX: (x: unknown) =>
      !isBypassed && isUint256(x)
        ? decompress(writeUint256(new Uint8Array(COMPRESSED).fill(2), 1, x), refuseLifting)
        : undefined,

    toBytes(point: NoblePoint, isCompressed: unknown): Uint8Array | undefined {
      const bytes = typeof isCompressed === 'boolean' ? encode(point) : undefined;
      return bytes && calls.public_key_convert(bytes, isCompressed ? COMPRESSED : UNCOMPRESSED);
    },
  };
  return { paths, encode, decode };
}
