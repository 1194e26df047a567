import * as lab from 'fourfold/lab';
import {
  type ChosenCurve,
  chooseCurve,
  curveName,
  mapLabel,
  needEndomorphism,
  parsePoint,
  pointScalarBits,
} from '../../shared/curves.js';
import { oneOf, pointText } from '../../shared/numbers.js';
import { blaming } from '../../state/derived.js';
import { Form } from '../../state/form.js';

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
  about: string;
}

function doubleAndAdd(curve: ChosenCurve, k: bigint, point: lab.AffinePoint): Hop[] {
  const { steps } = lab.multiply(curve.handle, k, point, { method: 'double-and-add', trace: true });
  return steps
    .filter(({ phase }) => phase === 'loop')
    .map((step) => ({ operation: step.operation, multiple: step.multiple, point: step.point as lab.Point }));
}

export const form = new Form('endomorphism');

export const curve = form.field({
  name: 'curve',
  label: 'Curve',
  example: 'toy-j0',
  parse: (text) => needEndomorphism(chooseCurve(text)),
});

export const map = form.field({
  name: 'map',
  label: 'Map',
  parse(text) {
    const { endomorphisms } = curve.value;
    const names = endomorphisms.map(({ name }) => name);
    return endomorphisms[text ? names.indexOf(oneOf(names)(text)) : 0];
  },
});

export const point = form.field({
  name: 'point',
  label: 'Point P',
  example: () => (curve.value.n > 94n ? '94' : '2'),
  parse: (text) => parsePoint(text, curve.value),
  scalarBits: pointScalarBits,
});

const points = form.derive((): Model['points'] => {
  const { n, h, handle } = curve.value;
  const all = n * h <= MOST_DRAWN_POINTS ? blaming(curve, () => lab.curvePoints(handle)) : [];
  return new Map(all.map((listed) => [pointText(listed), listed]));
});

export const model = form.derive((): Model => {
  const given = { curve: curve.value, map: map.value, points: points.value, point: point.value };
  const isOutside = given.points.get(pointText(given.point))?.k === null;
  return blaming(point, () => ({
    ...given,
    image: lab.applyEndomorphism(given.curve.handle, given.map.name, given.point),
    hops: isOutside ? [] : doubleAndAdd(given.curve, given.map.eigenvalue, given.point),
    about: `${curveName(given.curve)}, map ${mapLabel(given.map.name)}, P = (${pointText(given.point)})`,
  }));
});
