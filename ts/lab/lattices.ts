// Decompositions, and the lattices behind them.

import type { Curve, EndomorphismName } from './curves.js';
import { call } from './module.js';

/** One vector a row. */
export type Basis = bigint[][];

export type MapName = '1' | EndomorphismName | 'phi*psi';

/** A basis of vectors (k_0, k_1, ...) for which the sum of k_j `eigenvalues[j]` is 0 modulo n. */
export interface Lattice {
  name: string;
  /** Where the basis comes from: a formula, LLL, or Longa and Sica's twofold Cornacchia. */
  method: 'explicit' | 'lll' | 'cornacchia';
  dimension: number;
  /** kP is the sum of k_j `maps[j]`(P). */
  maps: MapName[];
  eigenvalues: bigint[];
  basis: Basis;
  /** Its absolute value: n, or h n for a basis that holds outside the subgroup too. */
  determinant: bigint;
  /** No k gives a |k_j| above `bounds[j]`. */
  bounds: bigint[];
  /** The length of the greatest bound, sign excluded. */
  bits: number;
}

/** With neither, the curve's default lattice is taken. */
export interface LatticeChoice {
  /** Take the lattice of this dimension with the least bound. */
  dimension?: number;
  /** Take the lattice of this name; `describeCurve` lists them. */
  lattice?: string;
}

export interface DecomposeOptions extends LatticeChoice {
  /** `eisenstein` is the rounding in Z[omega] of Hu, Longa and Xu. It takes the lattice `hlx2`. */
  rounding?: 'babai' | 'eisenstein';
}

export interface Decomposition
  extends Pick<Lattice, 'maps' | 'eigenvalues' | 'basis' | 'determinant' | 'bounds' | 'bits'> {
  /** The signed sub-scalars: `target` less `nearest`. */
  scalars: bigint[];
  /** The lattice's name. */
  lattice: string;
  /** (k, 0, ...). */
  target: bigint[];
  /** Over `determinant`, the target's exact coordinates in the basis. */
  numerators: bigint[];
  /** Those coordinates, rounded. */
  coefficients: bigint[];
  /** The lattice vector with these coefficients. */
  nearest: bigint[];
}

/**
 * Splits k, in [0, n), into short sub-scalars.
 *
 * @example
 * const { scalars, bits } = decompose('ted127', 2n ** 250n, { dimension: 4 }); // bits is 63
 */
export function decompose(curve: Curve, k: bigint, options?: DecomposeOptions): Decomposition {
  return call((lab) => lab.decompose(curve, k, options));
}

/** The k in [0, n) that sub-scalars stand for: the inverse of {@link decompose} with the same options. */
export function recombine(curve: Curve, scalars: readonly bigint[], options?: LatticeChoice): bigint {
  return call((lab) => lab.recombine(curve, scalars, options));
}

export interface WorstCase {
  k: bigint;
  scalars: bigint[];
}

/** For each j, a scalar that drives |k_j| to `bounds[j]` or within a few units of it. Random scalars do not. */
export function worstCases(curve: Curve, options?: LatticeChoice): WorstCase[] {
  return call((lab) => lab.worstCases(curve, options));
}

/** An operation on the rows, and the basis that it leaves. */
export type ReductionStep = { basis: Basis } & (
  | {
      /** Row `row` loses `quotient` times row `other`. */
      kind: 'subtract';
      row: number;
      other: number;
      quotient: bigint;
    }
  | { kind: 'swap'; row: number; other: number }
  | {
      /**
       * A Euclidean division in Z[i]. A row (x1, x2, x3, x4) is the pair (x1 + i x3, x2 + i x4). Rows 0 and 1,
       * u and v, become v and u - `quotient` v; rows 2 and 3 are i times them.
       */
      kind: 'divide';
      quotient: [re: bigint, im: bigint];
    }
);

/** A line of the extended Euclidean algorithm on n and λ: `remainder` is `cofactor` λ modulo n. */
export interface Division {
  quotient: bigint;
  remainder: bigint;
  cofactor: bigint;
}

export interface Reduction {
  lattice: Lattice;
  /** (n, 0, ...), then (-λ_j, 0, ..., 1, ...). */
  longBasis: Basis;
  /** The basis before the first step: the long one, except for Cornacchia. */
  start: Basis;
  /** From `start` to `lattice.basis`. There are none for an explicit basis. */
  steps: ReductionStep[];
  /**
   * Euclid's algorithm, down to the first remainder below sqrt(n). In dimension 2 it runs on the eigenvalue.
   * For Cornacchia it runs on psi's, and `remainder` - i `cofactor` of its last line is the Gaussian prime in
   * row 1 of `start`. Otherwise it is empty.
   */
  euclid: Division[];
}

/** How a lattice's short basis is reached, step by step. */
export function reduceLattice(curve: Curve, options?: LatticeChoice): Reduction {
  return call((lab) => lab.reduceLattice(curve, options));
}
