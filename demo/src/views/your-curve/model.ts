// A curve as the text of its fields, in both directions.

import * as lab from 'fourfold/lab';
import { type ChosenCurve, chooseCurve, curveText, pointOf } from '../../shared/curves.js';
import { oneOf, optional, parseList, parseSmall, pointText } from '../../shared/numbers.js';
import { JointError, type Read } from '../../state/inputs.js';

/** `b` is d on an Edwards curve. */
export const EXAMPLE = {
  model: 'weierstrass',
  p: '2^12 - 3',
  iSquared: '',
  a: '0',
  b: '2',
  n: '',
  h: '',
  G: '',
  phi: '',
  psi: '',
  sextic: '',
};

type Field = keyof typeof EXAMPLE;

/** The lab checks a curve as a whole. Its message tells which field to look at; the first match counts. */
const CULPRITS: [RegExp, Field][] = [
  [/^p\b/, 'p'],
  [/iSquared/, 'iSquared'],
  [/^G\b/, 'G'],
  [/^h\b/, 'h'],
  [/^n\b|order/, 'n'],
  [/conventions\.phi/, 'phi'],
  [/conventions\.psi/, 'psi'],
  [/conventions\.sextic/, 'sextic'],
];

function parseCoefficient(text: string): lab.Coordinate {
  const [re, im] = parseList(text, 2);
  return im === undefined ? re : [re, im];
}

export function compute(read: Read<Field>): ChosenCurve {
  const model = read('model', oneOf(['weierstrass', 'edwards'] as const));
  const integer = optional(lab.parseInteger);
  const p = read('p', lab.parseInteger);
  const iSquared = read('iSquared', integer);
  const definition: lab.CurveDefinition = {
    model,
    p,
    iSquared,
    a: read('a', parseCoefficient),
    [model === 'edwards' ? 'd' : 'b']: read('b', parseCoefficient),
    n: read('n', integer),
    h: read('h', integer),
    G: read(
      'G',
      optional((text) => pointOf(parseList(text, 4), iSquared === undefined ? 1 : 2)),
    ),
    conventions: {
      phi: read(
        'phi',
        optional((text) => parseSmall(text, 0, 1)),
      ),
      psi: read(
        'psi',
        optional((text) => parseSmall(text, 0, 3)),
      ),
      sextic: read('sextic', optional(oneOf(['yes']))) === 'yes',
    },
  };
  try {
    return chooseCurve(curveText(lab.describeCurve(definition)));
  } catch (error) {
    const { message } = error as Error;
    throw new JointError(CULPRITS.find(([pattern]) => pattern.test(message))?.[1] ?? 'b', message);
  }
}

export function fieldsOf(curve: lab.CurveDescription): Record<Field, string> {
  const text = (value?: lab.Coordinate | number) => [value ?? ''].flat().join(', ');
  const { phi, psi, sextic } = curve.conventions;
  return {
    model: curve.model,
    p: text(curve.p),
    iSquared: text(curve.iSquared),
    a: text(curve.a),
    b: text(curve.b ?? curve.d),
    n: text(curve.n),
    h: text(curve.h),
    G: pointText(curve.G),
    phi: text(phi || undefined),
    psi: text(psi || undefined),
    sextic: sextic ? 'yes' : '',
  };
}
