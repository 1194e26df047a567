// Every kernel, on the processor and in the engine, against the others and against big integers.
// FOURFOLD_OPERATIONS sets the length of the run, and FOURFOLD_SEED its inputs.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildEvaluators } from './evaluators.js';
import { Inputs } from './inputs.js';
import { curveNumbers, SUITES } from './models.js';

const OPERATIONS = Number(process.env.FOURFOLD_OPERATIONS ?? 200_000);
const SEED = process.env.FOURFOLD_SEED ?? 'fourfold';
const BATCH = 20_000;

const TUNED = ['ted127', 'fourq', 'secp256k1'];
const OTHERS = ['gls1271', 'numsp256d1', 'hlx-e1', 'hlx-e2', 'hlx-e3', 'ls-e1', 'ls-e2', 'ls-e3', 'ls-e4'];

/** Pairs of a build and a kernel. */
function backendsOf(suite, id) {
  if (suite === 'scalars' || suite === 'decomposition')
    return ['native any', 'simd any', 'fma any', 'wide any'];
  const tuned = ['native integers', 'simd integers', suite === 'ring' ? 'fma doubles' : 'fma integers'];
  const wide = ['native wide', 'wide wide'];
  return [
    'native portable',
    'native assembly',
    'simd halves',
    'wide portable',
    ...(TUNED.includes(id) ? [...tuned, ...wide] : []),
  ];
}

function encode(integers) {
  const bytes = Buffer.alloc(32 * integers.length);
  for (const [index, value] of integers.entries()) {
    bytes.write(value.toString(16).padStart(64, '0'), bytes.length - 32 * (index + 1), 'hex');
  }
  return bytes.reverse();
}

function decode(bytes) {
  const digits = Buffer.from(bytes).reverse().toString('hex');
  return Array.from({ length: bytes.length / 32 }, (_, index) =>
    BigInt(`0x${digits.slice(digits.length - 64 * (index + 1), digits.length - 64 * index)}`),
  );
}

let evaluators;
let checked = 0;
const skipped = new Set();

beforeAll(() => {
  evaluators = buildEvaluators();
}, 900_000);

afterAll(() => {
  console.log(
    `${checked} operations, each on every back end that has it; skipped: ${[...skipped].join() || 'none'}`,
  );
});

/** The cases, in hexadecimal, whose results the model rejects. */
function wrongCases({ results, holds }, cases, answer) {
  const found = decode(answer);
  return cases
    .filter((given, index) => !holds(given, found.slice(index * results, (index + 1) * results)))
    .map((given) => given.map((value) => value.toString(16)).join(' '));
}

function checkBatch(name, id, suite, cases) {
  const input = encode(cases.flat());
  let first;
  for (const backend of backendsOf(name, id)) {
    const [build, kernel] = backend.split(' ');
    const answer = evaluators[build](`${name} ${id} ${kernel}`, input);
    if (kernel === 'assembly' && answer.length === 0) {
      skipped.add(backend);
      continue;
    }
    expect(answer.length, backend).toBe(32 * suite.results * cases.length);
    if (first?.equals(answer)) continue;
    expect(wrongCases(suite, cases, answer).slice(0, 3), backend).toEqual([]);
    expect(first === undefined, `${backend} agrees with the back ends before it`).toBe(true);
    first = answer;
  }
  checked += suite.operations * cases.length;
}

describe.each([...TUNED, ...OTHERS])('%s', (id) => {
  // The three curves with kernels of their own share half of the run.
  const operations = OPERATIONS / 2 / (TUNED.includes(id) ? TUNED : OTHERS).length;
  const suites = Object.entries(SUITES).map(([name, make]) => [name, make(curveNumbers(id))]);

  test.each(suites.filter(([, suite]) => suite))('%s', { timeout: 0 }, (name, suite) => {
    const inputs = new Inputs(`${SEED} ${id} ${name}`);
    // Cases come in pairs, one for each lane.
    for (
      let left = 2 * Math.ceil((operations * suite.share) / suite.operations / 2);
      left > 0;
      left -= BATCH
    ) {
      checkBatch(
        name,
        id,
        suite,
        Array.from({ length: Math.min(left, BATCH) }, () => suite.draw(inputs)),
      );
    }
  });
});

test.each(Object.keys(SUITES))('control: the model of %s rejects one wrong bit in any result', (name) => {
  const suite = SUITES[name](curveNumbers('ted127'));
  const cases = [suite.draw(new Inputs('control'))];
  const answer = evaluators.simd(`${name} ted127 integers`, encode(cases.flat()));
  expect(wrongCases(suite, cases, answer)).toEqual([]);
  for (let start = 0; start < answer.length; start += 32) {
    expect(
      wrongCases(suite, cases, Buffer.from(answer).fill(answer[start] ^ 1, start, start + 1)),
    ).toHaveLength(1);
  }
});
