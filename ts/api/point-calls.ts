// The calls behind the `Point` class, over the exports of wasm/src/point.rs. A point is its 64 affine bytes.

import { type Bytes, EXTRA, type Io, POINT, SECRET } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';
import { corruptIfOdd, testBytes } from '../runtime/self-test.js';
import { weighBatch } from './batch.js';
import { writeInteger } from './coordinates.js';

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

export const SCALAR_LENGTH = 32;

type Module = Io<PointExports>;
type Scalar = bigint | Uint8Array;

export interface Term {
  affine: Uint8Array;
  scalar: Scalar;
}

function encode(io: Module, curve: number, affine: Uint8Array, compressed: boolean): Bytes | undefined {
  io.put(POINT, affine);
  return io.takeIfAny(io.exports.point_encode(curve, compressed));
}

/** The generator as a public key, for known-answer tests. */
export function encodedBase(io: Module, curve: number, compressed: boolean): Bytes {
  return encode(io, curve, io.take(io.exports.point_base(curve)), compressed) as Bytes;
}

/** @param bigEndian Whether scalars given as bytes are big-endian. */
export function pointCalls({ guard }: GuardedModule<PointExports>, curve: number, bigEndian: boolean) {
  const scalarBytes = new Uint8Array(SCALAR_LENGTH);

  function putScalar(io: Module, scalar: Scalar): void {
    if (typeof scalar === 'bigint') {
      writeInteger(scalarBytes, 0, SCALAR_LENGTH, scalar);
    } else {
      scalarBytes.set(scalar);
      if (bigEndian) scalarBytes.reverse();
    }
    io.put(SECRET, scalarBytes);
    scalarBytes.fill(0);
  }

  const base = (io: Module) => io.take(io.exports.point_base(curve));

  const constant = (name: 'point_base' | 'point_zero' | 'point_order') =>
    guard(`${name} ${curve}`, { run: (io) => io.take(io.exports[name](curve)), example: () => [] });

  const validation = (name: 'point_decode' | 'point_check', valid: (io: Module, seed: number) => Bytes) =>
    guard(`${name} ${curve}`, {
      run(io, bytes: Uint8Array) {
        io.put(POINT, bytes);
        return io.takeIfAny(io.exports[name](curve));
      },
      example: (seed, io) => [corruptIfOdd(seed, valid(io, seed), 1)],
    });

  const multiplication = (name: 'point_multiply' | 'point_multiply_base' | 'point_multiply_vartime') =>
    guard(`${name} ${curve}`, {
      run(io, affine: Uint8Array, scalar: Scalar) {
        io.put(POINT, affine);
        putScalar(io, scalar);
        return io.take(io.exports[name](curve));
      },
      example: (seed, io) => [base(io), testBytes(seed)],
    });

  return {
    base: constant('point_base'),
    zero: constant('point_zero'),
    order: constant('point_order'),
    decode: validation('point_decode', (io, seed) => encodedBase(io, curve, seed % 2 === 0)),
    check: validation('point_check', base),
    multiply: multiplication('point_multiply'),
    multiplyBase: multiplication('point_multiply_base'),
    multiplyVartime: multiplication('point_multiply_vartime'),

    encode: guard(`point_encode ${curve}`, {
      run: (io, affine: Uint8Array, compressed: boolean) => encode(io, curve, affine, compressed),
      example: (seed, io) => [base(io), seed % 2 === 0],
    }),

    add: guard(`point_add ${curve}`, {
      run(io, first: Uint8Array, second: Uint8Array) {
        io.put(POINT, first);
        io.put(EXTRA, second);
        return io.take(io.exports.point_add(curve));
      },
      example: (seed, io) => [base(io), seed % 2 === 0 ? base(io) : io.take(io.exports.point_zero(curve))],
    }),

    negate: guard(`point_negate ${curve}`, {
      run(io, affine: Uint8Array) {
        io.put(POINT, affine);
        return io.take(io.exports.point_negate(curve));
      },
      example: (_, io) => [base(io)],
    }),

    sum: guard(`point_multi_scalar_vartime ${curve}`, {
      run(io, terms: Term[]) {
        const loadItem = (index: number) => {
          io.put(POINT, terms[index].affine);
          putScalar(io, terms[index].scalar);
        };
        return io.take(
          io.withItems(loadItem, () => io.exports.point_multi_scalar_vartime(curve, terms.length)),
        );
      },
      example: (seed, io) => [[seed, ~seed].map((key) => ({ affine: base(io), scalar: testBytes(key) }))],
      weight: weighBatch,
    }),
  };
}
