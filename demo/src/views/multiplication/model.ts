import * as lab from 'fourfold/lab';
import { type ChosenCurve, chooseCurve, parsePoint, parseScalar } from '../../shared/curves.js';
import { oneOf, optional, parseSmall, sampleScalar } from '../../shared/numbers.js';
import type { Read } from '../../state/inputs.js';

/** A method's options are written as a query of their own: `window=4&affine=no`. */
export const EXAMPLE = {
  curve: 'toy-glv-gls',
  k: '1723',
  point: '1',
  left: 'double-and-add',
  leftOptions: '',
  right: 'glv2-wnaf',
  rightOptions: '',
  other: '',
};

export const SIDES = ['left', 'right'] as const;

export type Side = (typeof SIDES)[number];

export interface Run extends lab.TracedProduct {
  method: lab.Method;
}

export interface Model {
  curve: ChosenCurve;
  methods: lab.Method[];
  k: bigint;
  runs: Run[];
  /** [k]P, by the regular recoding. */
  expected: lab.PointOrX;
  other: bigint;
  /** A wNAF and then a regular recoding, each on `k` and then on `other`. */
  sequences: Run[][];
}

function parseOptions(text: string, method: lab.Method): lab.MultiplyOptions {
  const options: lab.MultiplyOptions = {};
  for (const [name, value] of new URLSearchParams(text)) {
    const option = method.options.find((candidate) => candidate.name === name);
    if (value.trim() === '') continue;
    try {
      if (!option) options[name] = value;
      else if (option.type === 'boolean') options[name] = oneOf(['yes', 'no'])(value) === 'yes';
      else options[name] = parseSmall(value, option.min, option.max);
    } catch (error) {
      throw new Error(`${name}: ${(error as Error).message}`);
    }
  }
  return options;
}

/** The runs behind the latest model, so that a change repeats only those that it touches. */
let latestRuns = new Map<string, Run>();

const methodLists = new WeakMap<ChosenCurve, lab.Method[]>();

export function methodsOf(curve: ChosenCurve): lab.Method[] {
  const methods = methodLists.get(curve) ?? lab.methods(curve.handle);
  methodLists.set(curve, methods);
  return methods;
}

export function compute(read: Read<keyof typeof EXAMPLE>): Model {
  const curve = read('curve', chooseCurve);
  const methods = methodsOf(curve);
  const ids = methods.map(({ id }) => id);
  const k = read('k', (text) => parseScalar(text, curve));
  const other =
    read(
      'other',
      optional((text) => parseScalar(text, curve)),
    ) ?? sampleScalar((2n * curve.n) / 3n);
  const point = read('point', (text) => parsePoint(text, curve));

  const usedRuns = new Map<string, Run>();
  function run(id: string, scalar: bigint, options: lab.MultiplyOptions = {}): Run {
    const key = [curve.text, point.x, point.y, id, scalar, JSON.stringify(options)].join(' ');
    const result = usedRuns.get(key) ??
      latestRuns.get(key) ?? {
        ...lab.multiply(curve.handle, scalar, point, { ...options, method: id, trace: true }),
        method: methods[ids.indexOf(id)],
      };
    usedRuns.set(key, result);
    return result;
  }
  const chosen = SIDES.map((side) => methods[ids.indexOf(read(side, oneOf(ids)))]);
  const split = `glv${chosen[1].dimension}-`;
  const prefix = ids.includes(`${split}regular`) ? split : '';
  // These take no options, so only the point can be at fault.
  const sequences = read('point', () =>
    ['wnaf', 'regular'].map((recoding) => [k, other].map((scalar) => run(prefix + recoding, scalar))),
  );
  const runs = SIDES.map((side, index) =>
    read(`${side}Options`, (text) => run(chosen[index].id, k, parseOptions(text, chosen[index]))),
  );
  latestRuns = usedRuns;
  return { curve, methods, k, runs, expected: sequences[1][0].point, other, sequences };
}

/** The products in a count. Sums cost far less, and inversions are shown apart. */
export const products = ({ mul, sqr }: lab.Counts) => mul + sqr;
