// `Point.Scalar`: arithmetic modulo the order of a group, in constant time.

import { SCALAR_LENGTH, type ScalarOperations, WIDE_LENGTH } from '../operations/scalar.js';
import { checkBytes, checkLength } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import type { Calls } from '../runtime/operation.js';

/**
 * Arithmetic modulo the group order n, in constant time, so that a secret never has to become a `bigint`.
 *
 * A scalar is 32 bytes, in the byte order that the curve's `multiply` takes. An operand of n or more throws
 * `INVALID_SCALAR`, so pass a hash or random bytes through `reduce` first.
 *
 * @example
 * const { Scalar } = secp256k1.Point;
 * const response = Scalar.add(nonce, Scalar.multiply(Scalar.reduce(challenge), secretKey));
 */
export interface ScalarArithmetic {
  /** Returns a + b modulo n. */
  add(a: Uint8Array, b: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Returns a - b modulo n. */
  subtract(a: Uint8Array, b: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Returns a times b modulo n. */
  multiply(a: Uint8Array, b: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Returns -a modulo n. */
  negate(a: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Returns the inverse of a modulo n. Throws `INVALID_SCALAR` if a is zero. */
  invert(a: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Reduces an integer of up to 64 bytes modulo n. From 48 or more random bytes, the result has no usable bias. */
  reduce(bytes: Uint8Array): Uint8Array<ArrayBuffer>;
}

function outOfRange(name: string, lowest = 0): never {
  throw failure('INVALID_SCALAR', `${name} must be from ${lowest} to n - 1`);
}

export function createScalarArithmetic(calls: Calls<ScalarOperations>): ScalarArithmetic {
  const unary = (call: (a: Uint8Array) => Bytes | undefined, lowest: number) => (a: Uint8Array) => {
    checkLength(a, 'a', SCALAR_LENGTH);
    return call(a) ?? outOfRange('a', lowest);
  };
  const binary =
    (call: (a: Uint8Array, b: Uint8Array) => Bytes | undefined) => (a: Uint8Array, b: Uint8Array) => {
      checkLength(a, 'a', SCALAR_LENGTH);
      checkLength(b, 'b', SCALAR_LENGTH);
      // After a refusal, negating a shows which operand was at fault.
      return call(a, b) ?? outOfRange(calls.scalar_negate(a)?.fill(0) ? 'b' : 'a');
    };
  return Object.freeze({
    add: binary(calls.scalar_add),
    subtract: binary(calls.scalar_subtract),
    multiply: binary(calls.scalar_multiply),
    negate: unary(calls.scalar_negate, 0),
    invert: unary(calls.scalar_invert, 1),
    reduce(bytes: Uint8Array) {
      const length = checkBytes(bytes, 'bytes');
      if (length > WIDE_LENGTH)
        throw failure('INVALID_LENGTH', `bytes must be at most ${WIDE_LENGTH} bytes, not ${length}`);
      return calls.scalar_reduce(bytes);
    },
  });
}
