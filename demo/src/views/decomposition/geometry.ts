// Plane geometry for drawing lattices. It is in floating point, so it serves pictures and nothing else.

import type { Vector } from '../../shared/drawing.js';

export const plus = (u: Vector, v: Vector, times = 1): Vector => [u[0] + times * v[0], u[1] + times * v[1]];

/** Two coordinates of an integer vector, in the given unit. */
export function project(vector: readonly bigint[], unit: number, [first, second] = [0, 1]): Vector {
  return [Number(vector[first]) / unit, Number(vector[second]) / unit];
}

/** The outline of all sums of between -1/2 and 1/2 of each vector: Babai's cell, or its shadow on a plane. */
export function cellOutline(vectors: Vector[]): Vector[] {
  const upward = vectors.map((v): Vector => (Math.atan2(v[1], v[0]) < 0 ? [-v[0], -v[1]] : v));
  upward.sort((u, v) => Math.atan2(u[1], u[0]) - Math.atan2(v[1], v[0]));
  let corner = upward.reduce((sum, v) => plus(sum, v, -0.5), [0, 0] as Vector);
  return [1, -1].flatMap((direction) =>
    upward.map((edge) => {
      corner = plus(corner, edge, direction);
      return corner;
    }),
  );
}

const MOST_POINTS = 2500;

/** The points `origin` + i u + j v that lie in a rectangle, or none if they are too many to draw. */
export function latticePoints(origin: Vector, [u, v]: Vector[], low: Vector, high: Vector): Vector[] {
  const determinant = u[0] * v[1] - u[1] * v[0];
  const corners = [low, high, [low[0], high[1]], [high[0], low[1]]].map(([x, y]) => plus([x, y], origin, -1));
  const span = (values: number[]) => [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const [iLow, iHigh] = span(corners.map(([x, y]) => (x * v[1] - y * v[0]) / determinant));
  const [jLow, jHigh] = span(corners.map(([x, y]) => (y * u[0] - x * u[1]) / determinant));
  if (!((iHigh - iLow) * (jHigh - jLow) <= 4 * MOST_POINTS)) return [];
  const points: Vector[] = [];
  for (let i = iLow; i <= iHigh; i++) {
    for (let j = jLow; j <= jHigh; j++) {
      const [x, y] = plus(plus(origin, u, i), v, j);
      if (x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1]) points.push([x, y]);
    }
  }
  return points.length <= MOST_POINTS ? points : [];
}
