import * as lab from 'fourfold/lab';
import { type ChosenCurve, chooseCurve, needEndomorphism, parsePoint } from '../../shared/curves.js';
import { oneOf, pointText } from '../../shared/numbers.js';
import type { Read } from '../../state/inputs.js';

export const EXAMPLE = { curve: 'toy-j0', map: '', point: '94' };

/** Beyond this, the points would fill the square. */
const MOST_DRAWN_POINTS = 20_000n;

/** A stop on the way to [lambda]P by double-and-add. */
export interface Hop {
  operation: string;
  multiple: bigint;
  point: lab.Point;
}

export interface Model {
  curve: ChosenCurve;
  map: lab.Endomorphism;
  /** Every affine point of a small curve, by `pointText`; none of a large one. */
  points: Map<string, lab.ListedPoint>;
  point: lab.AffinePoint;
  image: lab.Point;
  /** None for a point outside the subgroup. */
  hops: Hop[];
}

const listed = new WeakMap<ChosenCurve, Model['points']>();

function listPoints(curve: ChosenCurve): Model['points'] {
  let points = listed.get(curve);
  if (!points) {
    const all = curve.n * curve.h <= MOST_DRAWN_POINTS ? lab.curvePoints(curve.handle) : [];
    points = new Map(all.map((point) => [pointText(point), point]));
    listed.set(curve, points);
  }
  return points;
}

function doubleAndAdd(curve: ChosenCurve, k: bigint, point: lab.AffinePoint): Hop[] {
  const { steps } = lab.multiply(curve.handle, k, point, { method: 'double-and-add', trace: true });
  return steps
    .filter(({ phase }) => phase === 'loop')
    .map((step) => ({ operation: step.operation, multiple: step.multiple, point: step.point as lab.Point }));
}

export function compute(read: Read<keyof typeof EXAMPLE>): Model {
  const curve = read('curve', (text) => needEndomorphism(chooseCurve(text)));
  const names = curve.endomorphisms.map(({ name }) => name);
  const map = read('map', (text) => curve.endomorphisms[text ? names.indexOf(oneOf(names)(text)) : 0]);
  const points = read('curve', () => listPoints(curve));
  return read('point', (text) => {
    const point = parsePoint(text, curve);
    const image = lab.applyEndomorphism(curve.handle, map.name, point);
    const isOutside = points.get(pointText(point))?.k === null;
    return {
      curve,
      map,
      points,
      point,
      image,
      hops: isOutside ? [] : doubleAndAdd(curve, map.eigenvalue, point),
    };
  });
}
