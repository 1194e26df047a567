// Méloni and Hasan's eight curve shapes: their prices, and their formulas on real points.

import { call } from './module.js';
import type { OperationName, ShapeName } from './names.js';
import type * as Lab from './types.js';

/**
 * Returns Méloni and Hasan's Tables I and II: the field multiplications and squarings of each operation on each shape.
 */
export function curveShapes(): Record<ShapeName, Record<OperationName, Lab.Price>> {
  return call('curve_shapes');
}

/** Returns a curve of one shape, and the field operations that its formulas execute. */
export function describeShape(
  shape: ShapeName,
  options: { size?: Lab.ShapeSize } = {},
): Lab.ShapeDescription {
  return call('describe_shape', shape, options);
}

/**
 * Multiplies a point of {@link describeShape}'s subgroup by the sum of at most 1,024 terms, with the shape's formulas.
 *
 * @example
 * const { G } = describeShape('Hessian').curve;
 * multiplyOnShape('Hessian', doubleBaseChain(k).terms, G, { order: 'chain' }).counts;
 */
export function multiplyOnShape(
  shape: ShapeName,
  terms: readonly (Lab.Term | Lab.DigitTerm)[],
  point: Lab.Point,
  options: Lab.ShapeOptions = {},
): Lab.ShapeProduct {
  return call('multiply_on_shape', shape, terms, point, options);
}
