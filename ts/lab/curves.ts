// Curves, named or the user's own, and their points.

import type { CurveId } from './ids.js';
import type { Lattice } from './lattices.js';
import { call } from './module.js';

/** An element of Fp, or `[re, im]` for re + im i in Fp2. */
export type Coordinate = bigint | readonly [re: bigint, im: bigint];

export interface AffinePoint {
  x: Coordinate;
  y: Coordinate;
}

/** `null` is the Weierstrass identity. The Edwards identity is (0, 1). */
export type Point = AffinePoint | null;

/**
 * The families of Longa and Sica's Appendix A, in its order: j = 1728, j = 0, then the discriminants -7, -8,
 * -11 and -12.
 */
export type Family = 'j1728' | 'j0' | 'd7' | 'd8' | 'd11' | 'd12';

/** What a curve's numbers leave open. Every choice gives correct results. */
export interface Conventions {
  /** Which of the two conjugate maps is phi: 0, the default, has the smaller constant. */
  phi?: number;
  /** Which of the maps that differ by an automorphism is psi, from 0 to 3. */
  psi?: number;
  /** For j = 0 over Fp2: the powers of a psi of order 12, as Hu, Longa and Xu use, in place of phi and psi. */
  sextic?: boolean;
  /** The dimension of the default lattice, if not the highest. */
  dimension?: number;
}

/** The numbers that define y^2 = x^3 + ax + b or a x^2 + y^2 = 1 + d x^2 y^2. */
export interface CurveDefinition {
  /** A prime above 3, of at most 384 bits. */
  p: bigint;
  /** For a curve over Fp2: the non-square that i squares to, such as `-1n`. */
  iSquared?: bigint;
  /** By default `edwards` if `d` is given. */
  model?: 'weierstrass' | 'edwards';
  a: Coordinate;
  b?: Coordinate;
  d?: Coordinate;
  /** The prime order of the subgroup. On a field of up to 65,536 elements it can be left to be counted. */
  n?: bigint;
  /** The cofactor. It can be left out where n determines it. */
  h?: bigint;
  /** A point of order n. By default, h times the first point that gives one. */
  G?: AffinePoint;
  conventions?: Conventions;
}

/** An id, defining numbers, or a description that the curve tools returned. */
export type Curve = CurveId | CurveDefinition;

export type EndomorphismName = 'phi' | 'psi' | 'psi2' | 'psi3';

export interface Endomorphism {
  name: EndomorphismName;
  /** A polynomial that the map satisfies on every point, constant term first. */
  polynomial: number[];
  /** The scalar that the map is on the subgroup of order n. */
  eigenvalue: bigint;
  /** Each step replaces (x, y) by its two expressions at once; `conj` is the p-th power. */
  steps: { x: string; y: string }[];
  /** The values of the names in `steps`. */
  constants: Record<string, Coordinate>;
}

/** A curve's numbers and all that follows from them. It is plain data, and is itself a {@link Curve}. */
export interface CurveDescription extends CurveDefinition {
  /** Only a named curve has an id and a source. */
  id?: CurveId;
  source?: string;
  /** 1 over Fp, 2 over Fp2. */
  degree: 1 | 2;
  model: 'weierstrass' | 'edwards';
  n: bigint;
  h: bigint;
  G: AffinePoint;
  conventions: Conventions;
  family: Family | null;
  /** The least c that takes every point into the subgroup, from sample points; `null` if h is above 2^20. */
  cofactorExponent: bigint | null;
  /** On an Edwards curve: whether the addition law has no exception on any point. */
  complete?: boolean;
  /** log2 of the steps of Pollard's rho, automorphisms included. No other attack is considered. */
  rhoBits: number;
  endomorphisms: Endomorphism[];
  /** The dimensions in which scalars decompose, in ascending order. */
  dimensions: number[];
  lattices: Lattice[];
  /** The name of the lattice that `decompose` takes without options. */
  defaultLattice: string | null;
}

/**
 * Checks a curve, and derives its endomorphisms, eigenvalues, bases and bounds.
 *
 * @example
 * const toy = describeCurve({ p: 199n, a: 0n, b: 3n });
 * toy.n; // 211n
 * toy.endomorphisms[0].eigenvalue;
 */
export function describeCurve(curve: Curve): CurveDescription {
  return call((lab) => lab.describeCurve(curve));
}

export interface ListedPoint extends AffinePoint {
  /** The point is kG; `null` outside the subgroup. */
  k: bigint | null;
}

/** Every affine point of a curve whose field has at most 65,536 elements, in order of (x, y). */
export function curvePoints(curve: Curve): ListedPoint[] {
  return call((lab) => lab.curvePoints(curve));
}

/** The image of any point of the curve. Only in the subgroup is it the eigenvalue times the point. */
export function applyEndomorphism(curve: Curve, name: EndomorphismName | 'phi*psi', point: Point): Point {
  return call((lab) => lab.applyEndomorphism(curve, name, point));
}

/** The sum of any two points of the curve. */
export function addPoints(curve: Curve, first: Point, second: Point): Point {
  return call((lab) => lab.addPoints(curve, first, second));
}
