// A curve as the text of its fields, in both directions.

import { effect, untracked } from '@preact/signals';
import * as lab from 'fourfold/lab';
import { type ChosenCurve, chooseCurve, curveText, pointOf } from '../../shared/curves.js';
import { byCommas, byCommasOrSpaces, parseList } from '../../shared/lists.js';
import { oneOf, optional, parseSmall, pointText } from '../../shared/numbers.js';
import { InputError, type Named } from '../../state/derived.js';
import { Form } from '../../state/form.js';
import { inLabels, labelOf } from '../../state/labels.js';
import { type Params, setParams } from '../../state/route.js';

export const form = new Form('your-curve');

const integer = optional((text) => lab.parseInteger(text));

export function parseCoefficient(text: string): lab.Coordinate {
  const [re, im] = parseList(text, 2, byCommas);
  return im ? [re, im] : re;
}

export const model = form.field({
  name: 'model',
  label: 'Equation',
  example: 'weierstrass',
  parse: oneOf(['weierstrass', 'edwards'] as const),
});

export const p = form.field({ name: 'p', label: 'Prime p', example: '2^12 - 3', parse: lab.parseInteger });

export const iSquared = form.field({ name: 'iSquared', label: labelOf('iSquared'), parse: integer });

export const a = form.field({ name: 'a', label: 'a', example: '0', parse: parseCoefficient });

/** It is d on an Edwards curve. */
export const b = form.field({
  name: 'b',
  get label() {
    return model.latest === 'edwards' ? 'd' : 'b';
  },
  example: '2',
  parse: parseCoefficient,
});

export const n = form.field({ name: 'n', label: 'Prime order n', parse: integer });

export const h = form.field({ name: 'h', label: 'Cofactor h', parse: integer });

export const G = form.field({
  name: 'G',
  label: 'Generator G',
  parse: optional((text) =>
    pointOf(parseList(text, 4, byCommasOrSpaces), iSquared.value === undefined ? 1 : 2),
  ),
});

export const phi = form.field({
  name: 'phi',
  label: labelOf('conventions.phi'),
  parse: optional((text) => parseSmall(text, 0, 1)),
});

export const psi = form.field({
  name: 'psi',
  label: labelOf('conventions.psi'),
  parse: optional((text) => parseSmall(text, 0, 3)),
});

export const sextic = form.field({
  name: 'sextic',
  label: labelOf('conventions.sextic'),
  parse: (text) => optional(oneOf(['yes']))(text) === 'yes',
});

/** The fields that a curve can do without, each before those that depend on it. */
export const OPTIONAL_FIELDS = [iSquared, h, G, sextic, phi, psi];

/** A whole curve, as JSON or by its id, which fills the other fields. */
export const json = form.field({
  name: 'json',
  label: 'Or paste JSON',
  place: 'history',
  parse: optional((text): ChosenCurve => {
    try {
      return chooseCurve(text.trim());
    } catch (error) {
      // The lab's names are the keys of the JSON, so they stay.
      const message = text.includes('{')
        ? (error as Error).message
        : 'this is neither JSON nor the id of a curve';
      throw new InputError(json, message);
    }
  }),
});

/** The lab checks a curve as a whole. Its message tells which field to look at; the first match counts. */
const CULPRITS: [RegExp, Named][] = [
  [/^p\b/, p],
  [/iSquared/, iSquared],
  [/^G\b/, G],
  [/^h\b/, h],
  [/^n\b|order/, n],
  [/conventions\.phi/, phi],
  [/conventions\.psi/, psi],
  [/conventions\.sextic/, sextic],
];

/**
 * The error for a curve that the lab refuses. If the curve does not have the stated order, any of p, a, b, n and h may
 * be the wrong one, so the message names them all and goes beside the one that was changed last.
 */
function refusal(message: string): InputError {
  if (!/does not have h \* n points|not within 2 sqrt/.test(message))
    return new InputError(CULPRITS.find(([pattern]) => pattern.test(message))?.[1] ?? b, inLabels(message));
  const changes = Object.keys(form.params.peek());
  const [latest] = [n, p, a, b].sort((one, other) => changes.indexOf(other.name) - changes.indexOf(one.name));
  return new InputError(
    latest,
    `the curve with these p, a and ${b.label} does not have the order h · n: one of these numbers is wrong`,
  );
}

export const curve = form.derive((): ChosenCurve => {
  // Beside refused JSON, the fields hold some earlier curve.
  if (json.fault) throw json.fault;
  const definition: lab.CurveDefinition = {
    model: model.value,
    p: p.value,
    iSquared: iSquared.value,
    a: a.value,
    [model.value === 'edwards' ? 'd' : 'b']: b.value,
    n: n.value,
    h: h.value,
    G: G.value,
    conventions: { phi: phi.value, psi: psi.value, sextic: sextic.value },
  };
  try {
    return chooseCurve(curveText(lab.describeCurve(definition)));
  } catch (error) {
    throw refusal((error as Error).message);
  }
});

export function fieldsOf(described: lab.CurveDescription): Params {
  const text = (value?: lab.Coordinate | number) => [value ?? ''].flat().join(', ').replace(/, 0$/, '');
  const { conventions } = described;
  return {
    model: described.model,
    p: text(described.p),
    iSquared: text(described.iSquared),
    a: text(described.a),
    b: text(described.b ?? described.d),
    n: text(described.n),
    h: text(described.h),
    G: pointText(described.G),
    phi: text(conventions.phi || undefined),
    psi: text(conventions.psi || undefined),
    sextic: conventions.sextic ? 'yes' : '',
  };
}

/** Fills the fields from a curve's JSON or id. */
export function paste(text: string) {
  setParams({ json: text, curve: undefined });
  if (!json.fault && json.value) setParams(fieldsOf(json.value));
}

/** A link may name its curve as the other views do. */
export const followLinkedCurve = () =>
  effect(() => {
    const linked = form.params.value.curve;
    if (linked !== undefined) untracked(() => paste(linked));
  });
