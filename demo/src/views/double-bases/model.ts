import * as lab from 'fourfold/lab';
import { bitLength, oneOf, optional, parseSmall } from '../../shared/numbers.js';
import type { Read } from '../../state/inputs.js';

export const EXAMPLE = {
  k: '13150708',
  bMax: '',
  tMax: '6',
  signed: 'yes',
  depth: '1',
  chain: 'optimal',
  shape: 'Jacobian-3',
  order: 'triplings-first',
  terms: '',
  bits: '256',
};

const MAX_BITS = 1024;

export const CHAINS = { optimal: 'Cheapest', tree: 'Tree search', multibase_naf: 'Multibase NAF' };

export const ORDERS = { 'triplings-first': 'Powers of 3', 'doublings-first': 'Powers of 2' };

/** The paper's runs of Yao's method whose terms no greedy search gives. */
export const YAO_EXAMPLES = lab.doubleBaseExamples.filter(({ call }) => call !== 'doubleBase');

export type SurveyRequest = Required<Pick<lab.DoubleBaseCostOptions, 'bits' | 'signed' | 'depth' | 'order'>>;

export interface Model {
  k: bigint;
  shape: lab.ShapeName;
  shapes: lab.ShapeName[];
  expansion: lab.DoubleBaseExpansion;
  chain: lab.DoubleBaseChain;
  schedule: lab.YaoSchedule;
  /** Whether the buckets are for digits, as in Yao's original method, and not for powers. */
  hasDigitBuckets: boolean;
  survey: SurveyRequest;
}

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

function parseScalar(text: string): bigint {
  const k = lab.parseInteger(text);
  if (k < 1n) throw new Error('the scalar must be at least 1');
  if (bitLength(k) > MAX_BITS) throw new Error(`the scalar can have at most ${MAX_BITS} bits`);
  return k;
}

export function compute(read: Read<keyof typeof EXAMPLE>): Model {
  const k = read('k', parseScalar);
  const bound = optional((text) => parseSmall(text, 0, MAX_BITS));
  const [bMax, tMax] = [read('bMax', bound), read('tMax', bound)];
  const signed = read('signed', oneOf(['yes', 'no'])) === 'yes';
  const depth = read('depth', (text) => parseSmall(text, 1, 3)) as 1 | 2 | 3;
  const shapes = keysOf(lab.curveShapes());
  const shape = read('shape', oneOf(shapes));
  const order = read('order', oneOf(keysOf(ORDERS)));
  const bits = read('bits', (text) => parseSmall(text, 16, 512));
  const exampleId = read('terms', optional(oneOf(YAO_EXAMPLES.map(({ id }) => id))));
  const example = YAO_EXAMPLES.find(({ id }) => id === exampleId);

  const culprit = depth > 1 && tMax !== undefined && tMax > 39 ? 'tMax' : 'k';
  const expansion = read(culprit, () => lab.doubleBase(k, { bMax, tMax, signed, depth }));
  const chain = read('chain', (text) => {
    const method = oneOf(keysOf(CHAINS))(text);
    return lab.doubleBaseChain(k, method === 'optimal' ? { method, shape } : { method });
  });
  const schedule = read('k', () =>
    example?.call === 'yaoOriginal'
      ? lab.yaoOriginal(example.k, example.options)
      : lab.yao(example?.call === 'yao' ? example.terms : expansion.terms, { order }),
  );
  const hasDigitBuckets = example?.call === 'yaoOriginal';
  return {
    k,
    shape,
    shapes,
    expansion,
    chain,
    schedule,
    hasDigitBuckets,
    survey: { bits, signed, depth, order },
  };
}

export function termTex({ sign, digit = 1, b, t }: lab.Term & { digit?: number }): string {
  return `${sign < 0 ? '-' : ''}${digit === 1 ? '' : `${digit} \\cdot `}2^{${b}}3^{${t}}`;
}
