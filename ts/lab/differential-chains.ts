// Differential addition chains (Yi–Luo–Lin): as integers, and run on a curve's x-line.

import { call } from './module.js';
import type { ChainKind, EndomorphismName } from './names.js';
import type * as Lab from './types.js';

/**
 * Builds a differential addition chain for scalars from 0 to 2^1024 − 1.
 *
 * @example
 * differentialChain('uniform3', [199n, 331n, 513n]).stages[1]; // [[1n, 1n, 1n], [0n, 0n, 2n], …]
 */
export function differentialChain(
  kind: ChainKind,
  scalars: readonly bigint[],
  options: Lab.DifferentialChainOptions = {},
): Lab.DifferentialChain {
  return call('differential_chain', kind, scalars, options);
}

type Vectors = readonly (readonly bigint[])[];

export interface ChainToCheck {
  /** The elements in order, grouped in any way: at most 10,000, of up to 8 coordinates. */
  stages: readonly Vectors[];
  /** What the chain starts from. Default: every vector of {−1, 0, 1}^d. */
  given?: Vectors;
  /** An element that the chain must hold. */
  target?: readonly bigint[];
}

/**
 * Checks that each element is M + N for earlier M and N whose difference is earlier too, or zero.
 * A vector and its negative count as one. The result of {@link differentialChain} can be passed as it is.
 */
export function checkDifferentialChain(chain: ChainToCheck): Lab.ChainVerdict {
  return call('check_differential_chain', chain);
}

/**
 * x of the sum of `scalars[j]` · `points[j]` on a Weierstrass curve, by one chain, with its field operations.
 * For x(kP) by GLV, see the `xOnly` methods of `multiply`.
 *
 * @param scalars Of either sign, with up to 1,024 bits.
 * @param points Any points of the curve. A single one needs no y.
 */
export function differentialMultiply(
  curve: Lab.Curve,
  kind: ChainKind,
  scalars: readonly bigint[],
  points: readonly Lab.Point[] | readonly [Lab.XOnlyPoint],
): Lab.XOnlyProduct {
  return call('differential_multiply', curve, kind, scalars, points);
}

/**
 * Applies an endomorphism to an x coordinate, and returns the x of the image. It refuses an x that lies on the twist.
 */
export function applyEndomorphismToX(
  curve: Lab.Curve,
  name: EndomorphismName | 'phi*psi',
  x: Lab.Coordinate,
): Lab.XOnlyPoint {
  return call('apply_endomorphism_to_x', curve, name, x);
}

/** A chain to try, as arguments for {@link differentialChain}. */
export interface DifferentialChainExample {
  id: string;
  name: string;
  kind: ChainKind;
  scalars: readonly bigint[];
  options: Lab.DifferentialChainOptions;
}

/** Yi–Luo–Lin's three examples, and a small one for each chain that they compare with. */
export const differentialChainExamples: readonly DifferentialChainExample[] = [
  { id: 'ladder', name: 'Montgomery’s ladder', kind: 'ladder', scalars: [73n], options: {} },
  { id: 'bernstein', name: 'Bernstein’s chain', kind: 'bernstein', scalars: [73n, 58n], options: {} },
  {
    id: 'example-1',
    name: 'Example 1: uniform, in 3 dimensions',
    kind: 'uniform3',
    scalars: [199n, 331n, 513n],
    options: {},
  },
  {
    id: 'example-2',
    name: 'Example 2: non-uniform, in 3 dimensions',
    kind: 'non_uniform3',
    scalars: [9n, 10n, 11n],
    options: {},
  },
  {
    id: 'example-3',
    name: 'Example 3: uniform, in 4 dimensions',
    kind: 'uniform4',
    scalars: [10n, 9n, 8n, 7n],
    options: { topFlags: [0, 0, 0, 0, 0, 0, 0] },
  },
  {
    id: 'd-mul',
    name: 'd-MUL on the target of Example 1',
    kind: 'd_mul',
    scalars: [199n, 331n, 513n],
    options: {},
  },
];
