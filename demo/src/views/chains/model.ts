import * as lab from 'fourfold/lab';
import { oneOf, optional, parseList } from '../../shared/numbers.js';
import type { Read } from '../../state/inputs.js';

export const EXAMPLE = { kind: 'bernstein', scalars: '73, 58', flags: '' };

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

function parseFlags(text: string): (0 | 1)[] {
  const digits = [...text.replace(/[\s,_]/g, '')];
  if (digits.some((digit) => digit !== '0' && digit !== '1')) throw new Error('each flag is 0 or 1');
  return digits.map((digit) => (digit === '1' ? 1 : 0));
}

export function compute(read: Read<keyof typeof EXAMPLE>): lab.DifferentialChain {
  const kind = read('kind', oneOf(KIND_IDS));
  const chain = read('scalars', (text) => lab.differentialChain(kind, parseList(text, 4)));
  const topFlags = KINDS[kind].flags > 0 ? read('flags', optional(parseFlags)) : undefined;
  return topFlags ? read('flags', () => lab.differentialChain(kind, chain.target, { topFlags })) : chain;
}

/** One element of a chain. */
export interface Picked {
  stage: number;
  index: number;
}
