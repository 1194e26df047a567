// Double-base expansions, Yao's method and double-base chains, as integers (Méloni–Hasan).

import { call } from './module.js';
import type * as Lab from './types.js';

/**
 * Writes k as a sum of terms ±2^b 3^t, greedily (Algorithms 1, 3 and 4).
 *
 * @param k From 0 to 2^1024 − 1, and below 2 · 2^bMax · 3^tMax.
 * @example
 * doubleBase(2219n, { signed: false }).terms; // 3^7 + 2^5
 */
export function doubleBase(k: bigint, options: Lab.DoubleBaseOptions = {}): Lab.DoubleBaseExpansion {
  return call('double_base', k, options);
}

/** Writes k, from 0 to 2^1024 − 1, as a double-base chain. */
export function doubleBaseChain(k: bigint, options: Lab.DoubleBaseChainOptions = {}): Lab.DoubleBaseChain {
  return call('double_base_chain', k, options);
}

/** Runs Yao's double-base method (Algorithm 2) on at most 1,024 terms, step by step. */
export function yao(terms: readonly Lab.Term[], options: { order?: Lab.YaoOrder } = {}): Lab.YaoSchedule {
  return call('yao', terms, options);
}

/**
 * Runs Yao's original method on k, step by step: a table of doublings, and a bucket for each odd digit.
 *
 * @param options.window The digits' width, from 1 to 8. Default: 4.
 */
export function yaoOriginal(k: bigint, options: { window?: number } = {}): Lab.YaoSchedule {
  return call('yao_original', k, options);
}

/** Searches for the best tMax on each curve shape (section VI-C). */
export function doubleBaseCosts(options: Lab.DoubleBaseCostOptions = {}): Lab.DoubleBaseCosts {
  return call('double_base_costs', options);
}

/** A worked example from Méloni and Hasan's paper, with the arguments that reproduce it. */
export type DoubleBaseExample = { id: string; name: string; k: bigint } & (
  | { call: 'doubleBase'; options: Lab.DoubleBaseOptions }
  | { call: 'yao'; terms: Lab.Term[] }
  | { call: 'yaoOriginal'; options: { window: number } }
);

/** Méloni–Hasan's examples. */
export const doubleBaseExamples: readonly DoubleBaseExample[] = [
  {
    id: 'example-3.1',
    name: 'Example 3.1: Yao’s original method',
    k: 314159n,
    call: 'yaoOriginal',
    options: { window: 3 },
  },
  {
    id: 'example-3.2',
    name: 'Example 3.2: Yao’s method with two bases',
    k: 281409n,
    call: 'yao',
    terms: [
      { sign: 1, b: 7, t: 7 },
      { sign: 1, b: 4, t: 4 },
      { sign: 1, b: 2, t: 3 },
      { sign: 1, b: 1, t: 2 },
      { sign: 1, b: 4, t: 1 },
      { sign: 1, b: 0, t: 1 },
    ],
  },
  {
    id: 'section-4',
    name: 'Section IV: few terms, but too many triplings and doublings',
    k: 2219n,
    call: 'doubleBase',
    options: { signed: false },
  },
  {
    id: 'section-4-bounded',
    name: 'The scalar of section IV, within bounds',
    k: 2219n,
    call: 'doubleBase',
    options: { bMax: 6, tMax: 4, signed: false },
  },
];
