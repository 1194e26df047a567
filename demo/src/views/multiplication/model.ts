import * as lab from 'fourfold/lab';
import {
  type ChosenCurve,
  chooseCurve,
  curveName,
  exampleScalar,
  parsePoint,
  parseScalar,
  pointScalarBits,
} from '../../shared/curves.js';
import { bitLength, oneOf, optional, parseSmall, sampleScalar } from '../../shared/numbers.js';
import { blaming, InputError, type Named } from '../../state/derived.js';
import { Form } from '../../state/form.js';
import { labelOf } from '../../state/labels.js';
import { type Run, sequenceOf } from './run.js';

export const form = new Form('multiplication');

export const curve = form.field({
  name: 'curve',
  label: 'Curve',
  example: 'toy-glv-gls',
  parse: chooseCurve,
});

export const k = form.field({
  name: 'k',
  label: 'Scalar k',
  example: () => exampleScalar(curve.value),
  parse: (text) => parseScalar(text, curve.value),
  scalarBits: bitLength,
});

export const point = form.field({
  name: 'point',
  label: 'Point P',
  example: '1',
  parse(text) {
    const given = parsePoint(text, curve.value);
    // This refuses a point that is off the curve or outside the subgroup.
    lab.multiply(curve.value.handle, 0n, given, { method: 'double-and-add' });
    return given;
  },
  scalarBits: pointScalarBits,
});

export const methods = form.derive(() => lab.methods(curve.value.handle));

const methodById = (id: string) => methods.value.find((method) => method.id === id);

function run(method: lab.Method, scalar: bigint, options: lab.MultiplyOptions = {}): Run {
  const settings = { ...options, method: method.id, trace: true } as const;
  return { ...lab.multiply(curve.value.handle, scalar, point.value, settings), method, k: scalar };
}

/** [k]P, by the regular recoding. */
const expected = form.derive(
  () => lab.multiply(curve.value.handle, k.value, point.value, { method: 'regular' }).point,
);

/** The control of one of a method's options. */
export const optionField = (side: string, name: string): Named => ({
  name: `${side}-${name}`,
  label: labelOf(name),
});

export const latticesOf = ({ lattices }: ChosenCurve, method: lab.Method) =>
  lattices.filter(({ dimension }) => dimension === method.dimension);

function parseOption(name: string, text: string, method: lab.Method) {
  if (name === 'lattice') return oneOf(latticesOf(curve.value, method).map((lattice) => lattice.name))(text);
  const option = method.options.find((candidate) => candidate.name === name) as lab.MethodOption;
  return option.type === 'boolean'
    ? oneOf(['yes', 'no'])(text) === 'yes'
    : parseSmall(text, option.min, option.max);
}

/** The names of the options that have a control. */
export const optionNames = ({ options, dimension }: lab.Method) => [
  ...(dimension > 1 ? ['lattice'] : []),
  ...options.map(({ name }) => name),
];

function defineSide(name: string, label: string, example: () => string) {
  const method = form.field({
    name,
    label,
    example,
    parse: (text) => methodById(oneOf(methods.value.map(({ id }) => id))(text)) as lab.Method,
  });
  // They are written as a query of their own: `window=4&affine=no`.
  const options = form.field({
    name: `${name}Options`,
    label,
    parse(text): lab.MultiplyOptions {
      const given = [...new URLSearchParams(text)].filter(([, value]) => value.trim() !== '');
      const entries = given.map(([option, value]) => {
        if (optionNames(method.value).includes(option)) {
          return [option, blaming(optionField(name, option), () => parseOption(option, value, method.value))];
        }
        throw new InputError(method, `this method has no option “${labelOf(option.slice(0, 20))}”`);
      });
      return Object.fromEntries(entries);
    },
  });
  /** Runs this side's method. Options that are each in range may still not go together, or not reach the scalar. */
  function runOn(scalar: bigint): Run {
    const last = Object.keys(options.value).at(-1);
    return blaming(last ? optionField(name, last) : method, () => run(method.value, scalar, options.value));
  }
  const lane = form.derive(() => {
    return {
      run: runOn(k.value),
      expected: expected.value,
      about: `${curveName(curve.value)}, k = ${k.value}`,
    };
  });
  return { name, method, options, lane, runOn };
}

export const sides = [
  defineSide('left', 'First method', () => 'double-and-add'),
  defineSide('right', 'Second method', () => (methodById('glv2-wnaf') ? 'glv2-wnaf' : 'wnaf')),
];

export type Side = (typeof sides)[number];

export const runs = form.derive(() => sides.map(({ lane }) => lane.value.run));

/** The scalar, with the basis of the last method that splits it. */
export const followed = form.derive(() => ({
  curve: curve.value,
  k: k.value,
  lattice: sides
    .map(({ lane }) => (lane.fault ? undefined : lane.value.run.options.lattice))
    .findLast(Boolean),
}));

export const other = form.field({
  name: 'other',
  label: 'Another scalar, j',
  parse: optional((text) => parseScalar(text, curve.value)),
  scalarBits: (j: bigint | undefined) => bitLength(j ?? 0n),
});

/** The eavesdropper's methods split the scalar as the second method does, if both can. */
const prefix = form.derive(() => {
  const split = `glv${sides[1].method.value.dimension}-`;
  return methodById(`${split}regular`) ? split : '';
});

/**
 * Runs one of the eavesdropper's methods just as a side runs it. If neither side has this method, it takes the basis
 * and the window of the second side.
 */
function overhear(method: lab.Method, scalar: bigint): Run {
  const same = sides.findLast((side) => !side.method.fault && side.method.value.id === method.id);
  if (same) return same.runOn(scalar);
  const { lattice, window } = sides[1].options.value;
  const takesWindow = (option: lab.MethodOption) =>
    option.name === 'window' &&
    option.type === 'integer' &&
    Number(window) >= option.min &&
    Number(window) <= option.max;
  const options = {
    ...(method.dimension > 1 && { lattice }),
    ...(method.options.some(takesWindow) && { window }),
  };
  return blaming(sides[1].method, () => run(method, scalar, options));
}

const overheard = (scalar: bigint) =>
  ['wnaf', 'regular'].map((recoding) => overhear(methodById(prefix.value + recoding) as lab.Method, scalar));

const otherRuns = form.derive(() => overheard(other.value ?? sampleScalar((2n * curve.value.n) / 3n)));

/** The smallest curves may have no two scalars whose sequences differ. */
const MOST_TRIES = 20;

export const eavesdropping = form.derive(() => {
  const own = overheard(k.value);
  let others = otherRuns.value;
  const coincide = () => sequenceOf(own[0]).join() === sequenceOf(others[0]).join();
  for (let tries = 0; other.value === undefined && tries < MOST_TRIES && coincide(); tries++) {
    others = overheard((others[0].k % (curve.value.n - 1n)) + 1n);
  }
  return {
    j: others[0].k,
    /** A wNAF and then a regular recoding, each on k and then on j. */
    pairs: own.map((first, index) => [first, others[index]]),
    coincide: coincide(),
    about: `${curveName(curve.value)}, k = ${k.value}, j = ${others[0].k}`,
  };
});
