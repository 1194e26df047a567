// Multiplication by any method, with operation counts and a trace, and the recodings on their own.

import type { Coordinate, Curve, Point } from './curves.js';
import { call } from './module.js';

/** Operations in the curve's own field, Fp or Fp2: the papers' m, s, a and i. */
export interface Counts {
  mul: number;
  sqr: number;
  /** Additions, subtractions, negations, doublings and conjugations. */
  add: number;
  inv: number;
}

/** An option of a method, described so that a page can draw a control for it. */
export type MethodOption = {
  name: string;
  /** An option that says the same in another way. Give at most one of the two. */
  insteadOf?: string;
} & ({ type: 'integer'; min: number; max: number; default?: number } | { type: 'boolean'; default: boolean });

export interface Method {
  id: string;
  name: string;
  /** The authors, and the place in their paper. */
  source: string;
  /** The sub-scalars that a scalar is split into. */
  dimension: number;
  /** Whether the method needs no y and gives none. */
  xOnly: boolean;
  /** Whether every scalar gets the same sequence of group operations. */
  regular: boolean;
  /** Its own options, with the defaults on this curve. */
  options: MethodOption[];
}

export interface MultiplyOptions {
  /** An id from {@link methods}. By default, the interleaved wNAF in the curve's highest dimension. */
  method?: string;
  /** A lattice of the method's dimension, by name. By default, the one with the least bound. */
  lattice?: string;
  /** Also return `rows`, `table` and `steps`. */
  trace?: boolean;
  /** The window's width w. */
  window?: number;
  /** The largest digit of a fractional window: odd. */
  maxDigit?: number;
  /** Whether the table is made affine, which takes an inversion and makes each addition cheaper. */
  affine?: boolean;
  /** Any other option that {@link Method.options} lists. */
  [option: string]: string | number | boolean | undefined;
}

/** A point, or only its x where the method is x-only. */
export type PointOrX = Point | { x: Coordinate; y?: undefined };

export interface Product {
  point: PointOrX;
  /** From the affine input to the affine result, tables included. */
  counts: Counts;
  /** The options in force, defaults included. Passing them again repeats the run. */
  options: MultiplyOptions & { method: string };
  /** The result is the sum of `scalars[j]` times the point named `bases[j]`. */
  scalars: bigint[];
  /** Such as `P` and `psi(P)`. */
  bases: string[];
  /** Each base as a multiple of the given point that it comes from. */
  eigenvalues: bigint[];
}

/** A point that a multiplication met. */
export interface Multiple {
  /** The point is the sum of `coefficients[j]` times `bases[j]`. */
  coefficients: bigint[];
  /** The same as a multiple of P, in [0, n). */
  multiple: bigint;
  /** In aP + bQ, the multiple of Q that is added to that. */
  multipleOfQ?: bigint;
  point: PointOrX;
}

/** The expansion of one sub-scalar: that is `correction` plus the sum of `digits[i]` 2^i. */
export interface DigitRow {
  digits: number[];
  /** 1 or -1 where a regular method made an even sub-scalar odd, else 0. */
  correction: bigint;
}

/** One group operation and the point that it gives. */
export interface Step extends Multiple {
  /**
   * `load` copies a given point or a table entry. `precompute` gives an odd multiple; those are made together,
   * so the first carries the cost of all.
   */
  operation:
    | 'load'
    | 'negate'
    | 'double'
    | 'triple'
    | 'add'
    | 'subtract'
    | 'differential-add'
    | 'endomorphism'
    | 'precompute'
    | 'normalize';
  phase: 'setup' | 'table' | 'loop' | 'correction' | 'result';
  /** The digits that it serves: each is `rows[row].digits[position]`. */
  digits: { row: number; position: number; digit: number }[];
  /** The place in `table` of what it adds, subtracts or loads. */
  entry?: number;
  /** In the loop of a method with digit rows, the doublings that are still to come. */
  column?: number;
  /** Whether it ran only to keep the sequence regular, and its result was dropped. */
  discarded: boolean;
  /** The running total. */
  counts: Counts;
}

export interface TracedProduct extends Product {
  /** One for each sub-scalar, all of one length; none if the method has no digits in base 2. */
  rows: DigitRow[];
  table: Multiple[];
  /** The last is the result. */
  steps: Step[];
}

/** The methods of {@link multiply} that apply to the curve. */
export function methods(curve: Curve): Method[] {
  return call((lab) => lab.methods(curve));
}

/**
 * Multiplies a point of the subgroup of order n, and counts the field operations. Not for secrets.
 *
 * @param k A scalar in [0, n), or your own sub-scalars: one for each dimension of the method, of either sign.
 * @example
 * const { G } = describeCurve('ls-e1');
 * const { point, counts, steps } = multiply('ls-e1', 2n ** 250n, G, { method: 'glv4-wnaf', trace: true });
 */
export function multiply(
  curve: Curve,
  k: bigint | readonly bigint[],
  point: PointOrX,
  options: MultiplyOptions & { trace: true },
): TracedProduct;
export function multiply(
  curve: Curve,
  k: bigint | readonly bigint[],
  point: PointOrX,
  options?: MultiplyOptions,
): Product;
export function multiply(
  curve: Curve,
  k: bigint | readonly bigint[],
  point: PointOrX,
  options?: MultiplyOptions,
): Product {
  return call((lab) => lab.multiply(curve, k, point, options));
}

/** The methods of {@link multiplyTwo} that apply to the curve. */
export function twoPointMethods(curve: Curve): Method[] {
  return call((lab) => lab.twoPointMethods(curve));
}

/**
 * aP + bQ, as a verifier computes it. P is fixed, so its tables are made in advance and not counted. By default
 * the method has the curve's highest dimension.
 */
export function multiplyTwo(
  curve: Curve,
  a: bigint,
  P: Point,
  b: bigint,
  Q: Point,
  options: MultiplyOptions & { trace: true },
): TracedProduct;
export function multiplyTwo(
  curve: Curve,
  a: bigint,
  P: Point,
  b: bigint,
  Q: Point,
  options?: MultiplyOptions,
): Product;
export function multiplyTwo(
  curve: Curve,
  a: bigint,
  P: Point,
  b: bigint,
  Q: Point,
  options?: MultiplyOptions,
): Product {
  return call((lab) => lab.multiplyTwo(curve, a, P, b, Q, options));
}

/** `regular` is Longa and Sica's Algorithm 4, and takes odd integers only. */
export type RecodingForm = 'binary' | 'naf' | 'wnaf' | 'fractional-wnaf' | 'sliding-naf' | 'regular';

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
  return call((lab) => lab.recode(form, k, options));
}

/** Two rows of digits 0, 1 and -1, least significant first, with as many zero columns as any such pair has. */
export function jointSparseForm(a: bigint, b: bigint): [number[], number[]] {
  return call((lab) => lab.jointSparseForm(a, b));
}
