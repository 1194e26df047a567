// Curves, named or the user's own, and their points.

import { call } from './module.js';
import type { EndomorphismName } from './names.js';
import type { Curve, CurveDescription, CurveInspection, ListedPoint, Point } from './types.js';

/**
 * Checks a curve, and derives its endomorphisms, eigenvalues, bases and bounds.
 *
 * @example
 * const toy = describeCurve({ p: 199n, a: 0n, b: 3n });
 * toy.n; // 211n
 * toy.endomorphisms[0].eigenvalue;
 */
export function describeCurve(curve: Curve): CurveDescription {
  return call('describe_curve', curve);
}

/**
 * Finds a curve's embedding degree, and the order of its quadratic twist with the factors that a bounded search finds.
 */
export function inspectCurve(curve: Curve): CurveInspection {
  return call('inspect_curve', curve);
}

/** Lists every affine point of a curve whose field has at most 65,536 elements, in order of (x, y). */
export function curvePoints(curve: Curve): ListedPoint[] {
  return call('curve_points', curve);
}

/**
 * Applies an endomorphism to any point of the curve. The image is the eigenvalue times the point only in the subgroup.
 */
export function applyEndomorphism(curve: Curve, name: EndomorphismName | 'phi*psi', point: Point): Point {
  return call('apply_endomorphism', curve, name, point);
}

/** Adds any two points of the curve. */
export function addPoints(curve: Curve, first: Point, second: Point): Point {
  return call('add_points', curve, first, second);
}
