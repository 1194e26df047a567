// Multiplication by any method, with operation counts and a trace, and the recodings on their own.

import { call } from './module.js';
import type { MultiplyOptions, RecodingForm } from './names.js';
import type { Curve, Method, Point, PointOrX, Product, TracedProduct } from './types.js';

type ProductOf<Options> = Options extends { trace: true } ? TracedProduct : Product;

/** Lists the methods of {@link multiply} that apply to the curve. */
export function methods(curve: Curve): Method[] {
  return call('list_methods', curve);
}

/**
 * Multiplies a point of the subgroup of order n, and counts the field operations. Not for secrets.
 *
 * @param k A scalar in [0, n), or your own sub-scalars: one for each dimension of the method, of either sign.
 * @example
 * const { G } = describeCurve('ls-e1');
 * const { point, counts, steps } = multiply('ls-e1', 2n ** 250n, G, { method: 'glv4-wnaf', trace: true });
 */
export function multiply<Options extends MultiplyOptions>(
  curve: Curve,
  k: bigint | readonly bigint[],
  point: PointOrX,
  options?: Options,
): ProductOf<Options> {
  return call('multiply', curve, k, point, options);
}

/** Lists the methods of {@link multiplyTwo} that apply to the curve. */
export function twoPointMethods(curve: Curve): Method[] {
  return call('two_point_methods', curve);
}

/**
 * aP + bQ, as a verifier computes it. P is fixed, so its tables are made in advance and not counted. By default
 * the method has the curve's highest dimension.
 */
export function multiplyTwo<Options extends MultiplyOptions>(
  curve: Curve,
  a: bigint,
  P: Point,
  b: bigint,
  Q: Point,
  options?: Options,
): ProductOf<Options> {
  return call('multiply_two', curve, a, P, b, Q, options);
}

/**
 * The digits of k, least significant first: k is the sum of `digits[i]` 2^i. It has either sign and at most 768
 * bits. By default `window` is 5 and `maxDigit` 13.
 *
 * @example
 * recode('naf', 7n); // [-1, 0, 0, 1]
 */
export function recode(
  form: RecodingForm,
  k: bigint,
  options?: { window?: number; maxDigit?: number },
): number[] {
  return call('recode', form, k, options);
}

/**
 * Returns the joint sparse form of a and b: two rows of digits 0, 1 and -1, least significant first, with the most zero
 * columns possible.
 */
export function jointSparseForm(a: bigint, b: bigint): [number[], number[]] {
  return call('joint_sparse_form', a, b);
}
