// The recipe of docs/snarkjs.md: its sums against snarkjs's own, and a whole proof.

import { BigBuffer } from 'ffjavascript';
import * as snarkjs from 'snarkjs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { importCode, recipeIn } from '../../node/recipes.js';
import { seededBytes, toHex } from '../../support.js';
import { createCircuit } from './circuit.js';

const RECIPE = recipeIn('snarkjs', 'The recipe');

/** Applies a recipe to snarkjs's curve for one suite. The result also has that curve's original functions. */
function withRecipe(name, code) {
  const state = {};
  beforeAll(async () => {
    const curve = await snarkjs.curves.getCurveFromName(name);
    state.original = { G1: curve.G1.multiExpAffine, G2: curve.G2.multiExpAffine };
    const { accelerate } = await importCode(`snarkjs ${name} ${code.length}`, code);
    Object.assign(state, { curve, pool: accelerate(curve) });
  });
  afterAll(() => Promise.all([state.pool.destroy(), state.curve.terminate()]));
  return state;
}

describe.each([
  ['bn128', RECIPE],
  ['bls12381', RECIPE.replace('fourfold/bn254', 'fourfold/bls12-381').replaceAll('bn254', 'bls12_381')],
])('on %s, with parts of at most 3 points', (name, code) => {
  const state = withRecipe(name, code.replace('2 ** 20', '3'));

  describe.each(['G1', 'G2'])('%s', (group) => {
    /** The identity, and then the generator, its double and so on. */
    function pointsOf(count) {
      const G = state.curve[group];
      const multiples = Array.from({ length: count }, (_, k) => G.toAffine(G.timesScalar(G.g, k)));
      return new Uint8Array(Buffer.concat(multiples));
    }

    async function expectSameSum(points, scalars, parts) {
      const [G, run] = [state.curve[group], vi.spyOn(state.pool, 'run')];
      const sums = [await G.multiExpAffine(points, scalars), await state.original[group](points, scalars)];
      const [ours, theirs] = sums.map((sum) => toHex(G.toAffine(sum)));
      expect(ours).toBe(theirs);
      expect(run).toHaveBeenCalledTimes(parts);
      run.mockRestore();
    }

    test('no points, the identity alone, and scalars of four bytes', async () => {
      await expectSameSum(pointsOf(0), new Uint8Array(0), 0);
      await expectSameSum(pointsOf(1), seededBytes(32, 1), 1);
      await expectSameSum(pointsOf(5), seededBytes(20, 2), 0);
    });

    test("a sum past the limit, in snarkjs's BigBuffers, whose first part is the identity", async () => {
      const [points, scalars] = [pointsOf(200), seededBytes(200 * 32, 3).fill(0, 0, 96)].map((bytes) => {
        const big = new BigBuffer(bytes.length);
        big.set(bytes, 0);
        return big;
      });
      await expectSameSum(points, scalars, 67);
    });

    test('a point off the curve is refused', async () => {
      const points = pointsOf(2);
      points[points.length / 2] ^= 1;
      const sum = state.curve[group].multiExpAffine(points, seededBytes(64, 4));
      await expect(sum).rejects.toThrow(/on the curve/);
    });
  });
});

describe('a proof of 16,383 constraints', () => {
  const state = withRecipe('bn128', RECIPE);

  test('is made by the pool, and snarkjs verifies it', async () => {
    const { zkey, wtns, output } = createCircuit(2 ** 14);
    const run = vi.spyOn(state.pool, 'run');
    const { proof, publicSignals } = await snarkjs.groth16.prove(zkey, wtns);
    expect(run).toHaveBeenCalledTimes(5 * state.curve.tm.concurrency);
    expect(publicSignals).toEqual([`${output}`]);

    const key = await snarkjs.zKey.exportVerificationKey(zkey);
    expect(await snarkjs.groth16.verify(key, publicSignals, proof)).toBe(true);
    expect(await snarkjs.groth16.verify(key, [`${output + 1n}`], proof)).toBe(false);
  });
});
