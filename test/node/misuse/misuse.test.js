// No input traps, every error has a code, and after any call the next one is right.
// FOURFOLD_MISUSES sets how often each example is mutated, and FOURFOLD_SEED how.

import { inspect, isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entries } from '../entries.js';
import { examplesOf } from './examples.js';
import { FROM_THE_CALLER, mutate } from './mutate.js';

const SETTINGS = {
  numRuns: Number(process.env.FOURFOLD_MISUSES ?? 12),
  seed: Number(process.env.FOURFOLD_SEED ?? 1),
  unbiased: true,
};
const CODES = /^(INVALID_(TYPE|LENGTH|OPTION|SCALAR|POINT|KEY|SIGNATURE|CURVE|SETUP)|TOO_LARGE)$/;

/** The keys and short strings in a value. */
function wordsIn(value) {
  if (typeof value === 'string') return value.length < 30 ? [value] : [];
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return value?.constructor === Object ? wordsIn(Object.entries(value)) : [];
}

/** Reduces a result to something that can be compared. */
function plain(result) {
  if (result?.multiply) return result.toAffine();
  if (result?.verify || result?.multiScalarVartime || result?.computeCells) return Object.keys(result);
  return result?.destroy ? result.publicKey : result;
}

/** Runs mutated forms of a valid call, each followed by the valid one. */
function misuse([owner, name, ...args], words) {
  const expected = plain(owner[name](...args));
  const property = fc.property(
    fc.gen(),
    fc.nat(args.length - 1),
    fc.nat(args.length),
    fc.context(),
    (draw, first, second, context) => {
      const mutated = args.map((value, index) =>
        [first, second].includes(index) ? mutate(value, draw, words) : value,
      );
      try {
        owner[name](...mutated);
      } catch (error) {
        if (error !== FROM_THE_CALLER && !CODES.test(error.code)) {
          context.log(inspect([name, mutated], { depth: 4, breakLength: 200 }));
          throw error;
        }
      }
      if (!isDeepStrictEqual(plain(owner[name](...args)), expected)) throw new Error(`${name} is now wrong`);
    },
  );
  fc.assert(property, { ...SETTINGS, seed: SETTINGS.seed++, endOnFailure: true });
}

describe.each(Object.keys(entries))('%s', (name) => {
  const examples = examplesOf(name, entries[name]);
  const words = ['unknown', ...new Set(wordsIn(examples.map((call) => call.slice(2))))];
  const functions = [...new Set(examples.map(([, name]) => name))];

  test.each(functions)('%s', (name) => {
    for (const call of examples.filter((call) => call[1] === name)) misuse(call, words);
  });

  test('every exported function that takes input has an example', () => {
    // `searchCurve` is what `generateCurve` runs, and `init` has tests of its own.
    const exempt = ['init', 'backend', 'searchCurve', 'curveShapes', 'standIns', '__initializeContext'];
    const exported = Object.keys(entries[name]).filter((key) => typeof entries[name][key] === 'function');
    expect(exported.filter((key) => !functions.includes(key) && !exempt.includes(key))).toEqual([]);
  });
});

test('control: a trap, an error without a code and a lasting change are each found', () => {
  let isBroken = false;
  const onOtherInput = (action) => (value) => (value === 5n ? isBroken : action());
  const faulty = {
    traps: onOtherInput(() => {
      throw new WebAssembly.RuntimeError('unreachable');
    }),
    lacksCode: onOtherInput(() => BigInt(0.5)),
    breaks: onOtherInput(() => {
      isBroken = true;
    }),
  };
  for (const name of Object.keys(faulty)) expect(() => misuse([faulty, name, 5n], ['word'])).toThrow();
});
