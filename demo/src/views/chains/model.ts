import * as lab from 'fourfold/lab';
import { byCommasOrSpaces, parseList } from '../../shared/lists.js';
import { bitLength, oneOf, optional, plural } from '../../shared/numbers.js';
import { blaming } from '../../state/derived.js';
import { Form } from '../../state/form.js';

interface KindFacts {
  name: string;
  /** How many scalars it takes. */
  dimensions: number[];
  /** How many top flags it takes. */
  flags: number;
}

export const KINDS: Record<lab.ChainKind, KindFacts> = {
  ladder: { name: 'Montgomery’s ladder', dimensions: [1], flags: 0 },
  bernstein: { name: 'Bernstein’s chain', dimensions: [2], flags: 1 },
  uniform3: { name: 'Uniform, 3-D', dimensions: [3], flags: 3 },
  non_uniform3: { name: 'Non-uniform, 3-D', dimensions: [3], flags: 0 },
  uniform4: { name: 'Uniform, 4-D', dimensions: [4], flags: 7 },
  d_mul: { name: 'd-MUL', dimensions: [1, 2, 3, 4], flags: 0 },
};

export const KIND_IDS = Object.keys(KINDS) as lab.ChainKind[];

export const form = new Form('chains');

export const kind = form.field({
  name: 'kind',
  label: 'Chain',
  example: 'bernstein',
  parse: oneOf(KIND_IDS),
});

/** The chain with the flags that the lab chooses. */
export const scalars = form.field({
  name: 'scalars',
  label: 'Scalars',
  example: () =>
    lab.differentialChainExamples.find((example) => example.kind === kind.value)?.scalars.join(', ') ?? '',
  parse(text) {
    const values = parseList(text, 4, byCommasOrSpaces);
    const { dimensions } = KINDS[kind.value];
    if (!dimensions.includes(values.length)) {
      throw new Error(`this chain takes ${plural(dimensions[0], 'scalar')}, not ${values.length}`);
    }
    if (values.some((value) => value < 0n)) throw new Error('no scalar may be negative');
    if (values.every((value) => value === 0n))
      throw new Error('zero needs no chain: take a scalar from 1 on');
    return lab.differentialChain(kind.value, values);
  },
  // Together they may be the sub-scalars of a key.
  scalarBits: ({ target }) => target.reduce((bits, scalar) => bits + bitLength(scalar), 0),
});

export const flags = form.field({
  name: 'flags',
  label: 'Top flags',
  parse: optional((text) => {
    const count = KINDS[kind.value].flags;
    if (count === 0) return undefined;
    const digits = [...text.replace(/[\s,_]/g, '')];
    if (digits.some((digit) => digit !== '0' && digit !== '1')) throw new Error('each flag is 0 or 1');
    if (digits.length !== count)
      throw new Error(`this chain takes ${plural(count, 'flag')}, not ${digits.length}`);
    return digits.map((digit) => (digit === '1' ? 1 : 0));
  }),
});

export const chain = form.derive(() => {
  const { target } = scalars.value;
  const topFlags = flags.value;
  const built = topFlags
    ? blaming(flags, () => lab.differentialChain(kind.value, target, { topFlags }))
    : scalars.value;
  return { ...built, about: `${KINDS[kind.value].name}, for (${target.join(', ')})` };
});

/** One element of a chain. */
export interface Picked {
  stage: number;
  index: number;
}
