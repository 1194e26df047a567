// New curves: searches, twists and Edwards forms.

import type { AffinePoint, Coordinate, Curve, CurveDescription, Family, Point } from './curves.js';
import { call } from './module.js';

export interface SearchOptions {
  /** A family, for complex multiplication; or `gls`, for Algorithm 1 of Galbraith, Lin and Scott. */
  family: Family | 'gls';
  /** The length of p: from 4 to 256, or to 64 for `gls`. Primes are tried downwards from 2^bits. */
  bits?: number;
  /** In place of `bits`, the prime itself. */
  p?: bigint;
  /** The candidates to pass over, to reach another curve: odd numbers for a family, values of B for `gls`. */
  skip?: number;
  /** For a family: 1, the default, is a curve over Fp; 2 is its twist over Fp2, with four dimensions. */
  degree?: 1 | 2;
  /** For a family. The default is `weierstrass`. */
  model?: 'weierstrass' | 'edwards';
  /** For `j0`: a sextic twist over Fp2, with the maps of Hu, Longa and Xu. */
  sextic?: boolean;
  /** For a family: at most 1024. By default the least that the family allows, or 8 where that is 4. */
  maxCofactor?: number;
}

export interface SearchProgress {
  /** The candidates tried so far. */
  tried: number;
}

/**
 * Searches for a curve in slices of some tens of milliseconds. It yields after each and returns the curve; to
 * cancel, stop asking. The same options always give the same curve.
 *
 * @example
 * const search = searchCurve({ family: 'd8', bits: 127, degree: 2, model: 'edwards' });
 * let slice = search.next();
 * while (!slice.done && !signal.aborted) {
 *   showProgress(slice.value.tried);
 *   await new Promise((resume) => setTimeout(resume));
 *   slice = search.next();
 * }
 */
export function* searchCurve(options: SearchOptions): Generator<SearchProgress, CurveDescription, void> {
  for (let tried = 0; ; ) {
    const slice: SearchProgress | { curve: CurveDescription } = call((lab) =>
      lab.resumeSearch(options, tried),
    );
    if ('curve' in slice) return slice.curve;
    tried = slice.tried;
    yield slice;
  }
}

/** Runs {@link searchCurve} to its end, which at the largest sizes takes seconds. */
export function generateCurve(options: SearchOptions): CurveDescription {
  const search = searchCurve(options);
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

/** y^2 = x^3 + ax + b over Fp. */
export interface BaseCurve {
  p: bigint;
  a: bigint;
  b: bigint;
  /** p + 1 less the number of points. For p of up to 64 bits it can be left to be counted. */
  trace?: bigint;
}

/**
 * The quadratic twist over Fp2 of a curve over Fp, with the psi of Galbraith, Lin and Scott. Its order,
 * (p - 1)^2 + trace^2, must be a prime times at most 65,536.
 */
export function glsCurve(base: BaseCurve): CurveDescription {
  return call((lab) => lab.glsCurve(base));
}

/** With u = x - `x0`, the point (x, y) goes to (`s` u / y, (u - `beta`) / (u + `beta`)). */
export interface EdwardsForm {
  /** Its G is the image of the original's, and its maps have the same eigenvalues. */
  curve: CurveDescription;
  x0: Coordinate;
  beta: Coordinate;
  s: Coordinate;
  /** The images of `options.points`. */
  points: AffinePoint[];
}

/** Converts a Weierstrass curve to twisted Edwards form, with a = -1 if it can (Longa and Sica, section 6). */
export function toEdwards(curve: Curve, options?: { points?: readonly Point[] }): EdwardsForm {
  return call((lab) => lab.toEdwards(curve, options));
}
