import * as lab from 'fourfold/lab';
import { bitLength, oneOf, optional, parseSmall } from '../../shared/numbers.js';
import { blaming } from '../../state/derived.js';
import { Form } from '../../state/form.js';

const MAX_BITS = 1024;

/** The largest t that a search of depth 2 or 3 takes. */
const DEEP_T_MAX = 39;

/** Triplings for each bit of a scalar, about as in Méloni and Hasan's tables. */
const TRIPLING_SHARE = 0.14;

export const CHAINS = { optimal: 'Cheapest', tree: 'Tree search', multibase_naf: 'Multibase NAF' };

export const ORDERS = { 'triplings-first': 'Powers of 3', 'doublings-first': 'Powers of 2' };

/** The paper's runs of Yao's method whose terms no greedy search gives. */
export const YAO_EXAMPLES = lab.doubleBaseExamples.filter(({ call }) => call !== 'doubleBase');

export type SurveyRequest = Required<Pick<lab.DoubleBaseCostOptions, 'bits' | 'signed' | 'depth' | 'order'>>;

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

export const shapeNames = () => keysOf(lab.curveShapes());

export const form = new Form('double-bases');

export const k = form.field({
  name: 'k',
  label: 'Scalar k',
  example: '13150708',
  parse(text) {
    const value = lab.parseInteger(text);
    if (value < 1n) throw new Error('the scalar must be at least 1');
    if (bitLength(value) > MAX_BITS) throw new Error(`the scalar can have at most ${MAX_BITS} bits`);
    return value;
  },
  scalarBits: bitLength,
});

const parseBound = optional((text) => parseSmall(text, 0, MAX_BITS));

export const bMax = form.field({ name: 'bMax', label: 'Largest b', parse: parseBound });

export const tMax = form.field({
  name: 'tMax',
  label: 'Largest t',
  example: () => String(Math.min(DEEP_T_MAX, 3 + Math.floor(bitLength(k.value) * TRIPLING_SHARE))),
  parse: parseBound,
});

export const signed = form.field({
  name: 'signed',
  label: 'Signs',
  example: 'yes',
  parse: (text) => oneOf(['yes', 'no'])(text) === 'yes',
});

export const depth = form.field({
  name: 'depth',
  label: 'Terms at once',
  example: '1',
  parse: (text) => parseSmall(text, 1, 3) as 1 | 2 | 3,
});

export const chain = form.field({
  name: 'chain',
  label: 'Chain',
  example: 'optimal',
  parse: oneOf(keysOf(CHAINS)),
});

export const shape = form.field({
  name: 'shape',
  label: 'Curve shape',
  example: 'Jacobian-3',
  parse: (text) => oneOf(shapeNames())(text),
});

export const order = form.field({
  name: 'order',
  label: 'Table of',
  example: 'triplings-first',
  parse: oneOf(keysOf(ORDERS)),
});

export const paperExample = form.field({
  name: 'terms',
  label: 'Terms',
  parse(text) {
    const id = optional(oneOf(YAO_EXAMPLES.map((example) => example.id)))(text);
    return YAO_EXAMPLES.find((example) => example.id === id);
  },
});

export const bits = form.field({
  name: 'bits',
  label: 'Bits in a scalar',
  example: '256',
  parse: (text) => parseSmall(text, 16, 512),
});

export const greedy = form.derive(() => {
  const length = bitLength(k.value);
  // The least b that reaches k would leave next to no powers of 2 beside a t that is large for this k.
  const isMostlyThrees = tMax.value !== undefined && tMax.value * Math.log2(3) > length / 2;
  const options = {
    bMax: bMax.value ?? (isMostlyThrees ? length : undefined),
    tMax: tMax.value,
    signed: signed.value,
    depth: depth.value,
  };
  const isTooDeep = depth.value > 1 && (tMax.value ?? MAX_BITS) > DEEP_T_MAX;
  const expansion = blaming(isTooDeep ? tMax : bMax, () => lab.doubleBase(k.value, options));
  return { k: k.value, signed: signed.value, expansion, about: `k = ${k.value}` };
});

/** Yao's method on the greedy terms. It is the one source of the expansion's price, which depends on the table. */
const free = form.derive(() =>
  blaming(k, () => lab.yao(greedy.value.expansion.terms, { order: order.value })),
);

export const staircase = form.derive(() => {
  // Of the searches, only this one can do without subtraction.
  const method = signed.value ? chain.value : 'optimal';
  const options = method === 'optimal' ? { method, shape: shape.value, signed: signed.value } : { method };
  return {
    ...greedy.value,
    free: free.value,
    chain: lab.doubleBaseChain(k.value, options),
    shape: shape.value,
    about: `k = ${k.value}, chain: ${CHAINS[method]}, on ${shape.value}`,
  };
});

export const yao = form.derive(() => {
  const example = paperExample.value;
  const schedule =
    example?.call === 'yaoOriginal'
      ? lab.yaoOriginal(example.k, example.options)
      : example?.call === 'yao'
        ? lab.yao(example.terms, { order: order.value })
        : free.value;
  return {
    schedule,
    /** Whether the buckets are for digits, as in Yao's original method, and not for powers. */
    hasDigitBuckets: example?.call === 'yaoOriginal',
    order: order.value,
    shape: shape.value,
    about: `k = ${schedule.value}`,
  };
});

export const survey = form.derive(() => ({
  request: { bits: bits.value, signed: signed.value, depth: depth.value, order: order.value },
  shape: shape.value,
  about: `${signed.value ? 'signed' : 'unsigned'} terms, ${depth.value} at once, ${order.value.replace('-', ' ')}`,
}));

export type Greedy = typeof greedy.value;
export type Staircase = typeof staircase.value;
export type Yao = typeof yao.value;
