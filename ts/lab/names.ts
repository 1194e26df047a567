// The names that the lab's tables give. The other types are generated from `wasm/src/lab`, into `types.ts`.

/**
 * The families of Longa and Sica's Appendix A, in its order: j = 1728, j = 0, then the discriminants -7, -8,
 * -11 and -12.
 */
export type Family = 'j1728' | 'j0' | 'd7' | 'd8' | 'd11' | 'd12';

export type EndomorphismName = 'phi' | 'psi' | 'psi2' | 'psi3';

export type MapName = '1' | EndomorphismName | 'phi*psi';

/** The kinds of differential chain. The first five take 1, 2, 3, 3 and 4 scalars, and `d_mul` takes from 1 to 4. */
export type ChainKind = 'ladder' | 'bernstein' | 'uniform3' | 'non_uniform3' | 'uniform4' | 'd_mul';

/** A curve shape, which is a row of Méloni and Hasan's Tables I and II. */
export type ShapeName =
  '3DIK' | 'Edwards' | 'ExtJQuartic' | 'Hessian' | 'InvEdwards' | 'JacIntersect' | 'Jacobian' | 'Jacobian-3';

/** A group operation, which is a column of Méloni and Hasan's Tables I and II. */
export type OperationName =
  'DBL' | 'TPL' | 'ADD' | 'reADD' | 'mADD' | 'dADD' | '2dADD' | 'dreADD' | '2reADD' | 'dmADD' | 'mreADD';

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

/** A way to write a scalar as digits. `regular` is Longa and Sica's Algorithm 4, and takes odd integers only. */
export type RecodingForm = 'binary' | 'naf' | 'wnaf' | 'fractional-wnaf' | 'sliding-naf' | 'regular';

/**
 * `load` copies a given point or a table entry. `precompute` gives an odd multiple; those are made together,
 * so the first carries the cost of all.
 */
export type StepOperation =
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

export type StepPhase = 'setup' | 'table' | 'loop' | 'correction' | 'result';
