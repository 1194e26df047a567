// Decompositions, and the lattices behind them.

import { call } from './module.js';
import type { Curve, DecomposeOptions, Decomposition, LatticeChoice, Reduction, WorstCase } from './types.js';

/**
 * Splits k, in [0, n), into short sub-scalars.
 *
 * @example
 * const { scalars, bits } = decompose('ted127', 2n ** 250n, { dimension: 4 }); // bits is 63
 */
export function decompose(curve: Curve, k: bigint, options?: DecomposeOptions): Decomposition {
  return call('decompose', curve, k, options);
}

/** Returns the k in [0, n) that sub-scalars stand for. It is the inverse of {@link decompose} with the same options. */
export function recombine(curve: Curve, scalars: readonly bigint[], options?: LatticeChoice): bigint {
  return call('recombine', curve, scalars, options);
}

/** Finds, for each j, the scalar that makes |k_j| greatest. Random scalars almost never come near it. */
export function worstCases(curve: Curve, options?: LatticeChoice): WorstCase[] {
  return call('worst_cases', curve, options);
}

/** Shows, step by step, how a lattice is reduced to its short basis. */
export function reduceLattice(curve: Curve, options?: LatticeChoice): Reduction {
  return call('reduce_lattice', curve, options);
}
