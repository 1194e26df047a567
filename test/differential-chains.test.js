import * as lab from 'fourfold/lab';
import { describe, expect, test } from 'vitest';
import { big } from './lab-support.js';
import { expectError } from './support.js';
import chains from './vectors/chains.json';

const vectors = chains.differential_chains;

describe('differentialChain', () => {
  test('gives the chains of the vectors', () => {
    for (const { chain: kind, target, PD, PA, stages, stage_0, stage_8 } of vectors.cases) {
      const chain = lab.differentialChain(kind, big(target));
      if (stages) expect(chain.stages).toEqual(big(stages));
      else expect([chain.stages[0], chain.stages[8]]).toEqual(big([stage_0, stage_8]));
      expect([chain.doublings, chain.additions]).toEqual([PD, PA]);
      expect(lab.checkDifferentialChain(chain)).toEqual({ valid: true });
    }
  });

  test.each(lab.differentialChainExamples)('explains each element of $name', ({ kind, scalars, options }) => {
    const { stages, labels, relations, targetIndex } = lab.differentialChain(kind, scalars, options);
    expect(stages.at(-1)[targetIndex]).toEqual(scalars);
    stages.slice(1).forEach((stage, below) => {
      stage.forEach((element, index) => {
        const { summands, difference } = relations[below + 1][index];
        const [left, right] = summands.map((position) => stages[below][position]);
        expect(left.map((value, axis) => value + right[axis])).toEqual(element);
        expect(left.map((value, axis) => value - right[axis])).toEqual(difference);
        expect(element.every((value, axis) => [0n, 1n].includes(value - labels[below + 1][axis]))).toBe(true);
      });
    });
  });

  test('has Example 3 as a preset', () => {
    const { kind, scalars, options } = lab.differentialChainExamples.find(({ id }) => id === 'example-3');
    expect(lab.differentialChain(kind, scalars, options).stages).toEqual(big(vectors.example_3.stages));
  });

  test('needs no round for zero', () => {
    const chain = lab.differentialChain('non_uniform3', [0n, 0n, 0n]);
    expect([chain.stages.length, chain.stages[0][chain.targetIndex]]).toEqual([1, [0n, 0n, 0n]]);
  });

  test('refuses bad input by name', () => {
    expectError(() => lab.differentialChain('prac', [1n]), 'INVALID_OPTION', /non_uniform3/);
    expectError(() => lab.differentialChain('uniform3', [1n, 2n]), 'INVALID_LENGTH', /length 3/);
    expectError(() => lab.differentialChain('ladder', [-1n]), 'INVALID_SCALAR', /negative/);
    expectError(() => lab.differentialChain('ladder', [1]), 'INVALID_TYPE', /bigint/);
    expectError(() => lab.differentialChain('ladder', [2n ** 1024n]), 'TOO_LARGE', /1024 bits/);
    expectError(
      () => lab.differentialChain('bernstein', [1n, 1n], { topFlags: [2] }),
      'INVALID_OPTION',
      /topFlags/,
    );
  });
});

describe('checkDifferentialChain', () => {
  test('finds the first element that does not follow', () => {
    expect(lab.checkDifferentialChain({ stages: big([[[1], [2], [3], [5], [8]]]) })).toEqual({ valid: true });
    const chain = lab.differentialChain('uniform3', [199n, 331n, 513n]);
    expect(lab.checkDifferentialChain({ ...chain, target: [1n, 2n, 99n] })).toMatchObject({ valid: false });
    chain.stages[6][3][0] += 7n;
    expect(lab.checkDifferentialChain(chain)).toMatchObject({ valid: false, stage: 6, index: 3 });
  });

  test('starts from what is given', () => {
    const stages = [[[1n, 1n]]];
    const given = big([
      [1, 0],
      [0, 1],
      [1, -1],
    ]);
    expect(lab.checkDifferentialChain({ stages, given }).valid).toBe(true);
    expect(lab.checkDifferentialChain({ stages, given: given.slice(0, 2) }).valid).toBe(false);
  });

  test('refuses ragged and oversized chains', () => {
    expectError(() => lab.checkDifferentialChain({ stages: [[[1n], [1n, 2n]]] }), 'INVALID_LENGTH');
    expectError(() => lab.checkDifferentialChain({ stages: [Array(10_001).fill([1n])] }), 'TOO_LARGE');
  });
});
