// Reading a curve with its scalars and points, and writing one down.

import * as lab from 'fourfold/lab';
import type { Params } from '../state/route.js';
import { Formula } from '../ui/formula.js';
import { byCommasOrSpaces, parseList } from './lists.js';
import { bitLength, brief, briefTex, oneOf, sampleScalar } from './numbers.js';

export interface ChosenCurve extends lab.CurveDescription {
  /** How a link names it: an id, or its defining numbers as JSON. */
  text: string;
  /** What the lab's functions take. */
  handle: lab.Curve;
}

const IDS = [...lab.toyCurveIds, ...lab.curveIds, ...lab.groupIds];

/** The numbers that define a curve, without all that is derived from them. */
function definitionOf({ p, iSquared, model, a, b, d, n, h, G, conventions }: lab.CurveDescription) {
  return { p, iSquared, model, a, b, d, n, h, G, conventions };
}

export function curveText(curve: lab.CurveDescription): string {
  const replacer = (_: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  return curve.id ?? JSON.stringify(definitionOf(curve), replacer);
}

/** The curve that was chosen last, so that a change of k does not derive it again. */
let latest: ChosenCurve | undefined;

export function chooseCurve(text: string): ChosenCurve {
  if (latest?.text !== text) {
    const curve = text.includes('{') ? lab.curveFromJson(text) : lab.describeCurve(oneOf(IDS)(text));
    latest = { ...curve, text, handle: curve.id ?? definitionOf(curve) };
  }
  return latest;
}

/** The curve's name, for a figure that is saved as a file. */
export function curveName({ id, p, n }: ChosenCurve): string {
  return id ?? `the curve with p = ${p} and n = ${n}`;
}

/** The scalars of the worked examples, whose pictures are clear. */
const TOY_SCALARS: Params = { 'toy-j0': '79', 'toy-glv-gls': '1723' };

export const exampleScalar = ({ id, n }: ChosenCurve) => TOY_SCALARS[id ?? ''] ?? String(sampleScalar(n));

export const parseScalar = (text: string, curve: ChosenCurve) => checkScalar(lab.parseInteger(text), curve);

/** Refuses a scalar that is out of range. The lab would refuse it too, but not always beside the right field. */
function checkScalar(k: bigint, curve: ChosenCurve): bigint {
  if (k < 0n) throw new Error('the scalar must not be negative');
  if (k >= curve.n) {
    const length = curve.n < 10n ** 12n ? '' : `, of ${bitLength(curve.n)} bits`;
    throw new Error(`the scalar must be below the group order n = ${brief(curve.n)}${length}`);
  }
  return k;
}

/** `x, y`, or over Fp2 `x.re, x.im, y.re, y.im`. */
export function pointOf(numbers: bigint[], degree: number): lab.AffinePoint {
  if (numbers.length !== 2 * degree) {
    const form = degree === 1 ? 'two numbers: x, y' : 'four numbers: x.re, x.im, y.re, y.im';
    throw new Error(`a point is ${form}; this text has ${numbers.length}`);
  }
  const [first, second, third, fourth] = numbers;
  return degree === 1 ? { x: first, y: second } : { x: [first, second], y: [third, fourth] };
}

export const POINT_HINT = 'One number m for [m]G, or the coordinates x, y.';

/** The length of m where a valid text stands for [m]G, since that m may be a secret key. Coordinates have no scalar. */
export function pointScalarBits(_: lab.AffinePoint, text: string): number {
  const numbers = parseList(text, 4, byCommasOrSpaces);
  return numbers.length === 1 ? bitLength(numbers[0]) : 0;
}

export function parsePoint(text: string, curve: ChosenCurve): lab.AffinePoint {
  const numbers = parseList(text, 4, byCommasOrSpaces);
  if (numbers.length > 1) return pointOf(numbers, curve.degree);
  const multiple = checkScalar(numbers[0], curve);
  if (multiple === 0n) throw new Error('[0]G is the identity: take a multiple from 1 on');
  if (multiple === 1n) return curve.G;
  return lab.multiply(curve.handle, multiple, curve.G).point as lab.AffinePoint;
}

/** The curves without an endomorphism. */
export const PLAIN_CURVES = ['toy-plain', 'numsp256d1'];

export function needEndomorphism(curve: ChosenCurve): ChosenCurve {
  if (curve.endomorphisms.length === 0) throw new Error('this curve has no efficient endomorphism');
  return curve;
}

const MAP_TEX: Record<lab.MapName, string> = {
  '1': '',
  phi: '\\phi',
  psi: '\\psi',
  psi2: '\\psi^2',
  psi3: '\\psi^3',
  'phi*psi': '\\psi\\phi',
};

export const mapTex = (name: lab.MapName) => MAP_TEX[name];

/** The symbol of a map's eigenvalue. That of a product of maps is the product of their eigenvalues. */
export const eigenvalueTex = (name: lab.MapName) =>
  name
    .split('*')
    .map((factor) => `\\lambda_{${mapTex(factor as lab.MapName)}}`)
    .join('');

export const latticeLabel = ({ name, dimension, bits }: lab.Lattice) =>
  `${dimension} × ${bits} bits (${name})`;

export const imageTex = (name: lab.MapName) => (name === '1' ? 'P' : `${MAP_TEX[name]}(P)`);

/** Text that names maps as the lab does, in Greek. */
export const mapLabel = (name: string) =>
  name
    .replace('phi*psi', 'ψϕ')
    .replace('psi2', 'ψ²')
    .replace('psi3', 'ψ³')
    .replaceAll('phi', 'ϕ')
    .replaceAll('psi', 'ψ');

export const imageLabel = (name: lab.MapName) => (name === '1' ? 'P' : `${mapLabel(name)}(P)`);

/** Joins TeX terms into a sum, without a plus before a minus. */
export const sumTex = (terms: string[]) => terms.join(' + ').replaceAll('+ -', '- ');

function timesTex(factor: lab.Coordinate, variable: string): string[] {
  if (typeof factor !== 'bigint') {
    if (factor[1] === 0n) return timesTex(factor[0], variable);
    const parts = [...timesTex(factor[0], ''), ...timesTex(factor[1], 'i')];
    return parts.length === 0 ? [] : [`${parts.length > 1 ? `(${sumTex(parts)})` : parts[0]}${variable}`];
  }
  if (factor === 0n) return [];
  return [(variable ? briefTex(factor, 9).replace(/^(-?)1$/, '$1') : briefTex(factor, 9)) + variable];
}

export function CurveEquation({ curve }: { curve: lab.CurveDescription }) {
  const { p, degree, a, b = 0n, d = 0n } = curve;
  // A coefficient just below p reads better as a negative one.
  const lowered = (value: bigint) => (value > p / 2n && p - value < 1000n ? value - p : value);
  const signed = (value: lab.Coordinate): lab.Coordinate =>
    typeof value === 'bigint' ? lowered(value) : [lowered(value[0]), lowered(value[1])];
  const equation =
    curve.model === 'edwards'
      ? `${sumTex([...timesTex(signed(a), 'x^2'), 'y^2'])} = ${sumTex(['1', ...timesTex(signed(d), 'x^2y^2')])}`
      : `y^2 = ${sumTex(['x^3', ...timesTex(signed(a), 'x'), ...timesTex(signed(b), '')])}`;
  const field = `\\mathbb{F}_{${p < 10n ** 6n ? p : 'p'}${degree === 2 ? '^2' : ''}}`;
  return (
    <>
      <Formula source={equation} /> over <Formula source={field} />
    </>
  );
}
