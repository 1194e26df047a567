// Times a whole Groth16 proof with and without the recipe, for `npm run bench -- snarkjs`. Both use every core.

import { backend } from 'fourfold/bn254';
import * as snarkjs from 'snarkjs';
import { formatResult } from '../../../bench-native/js/format.mjs';
import { measure } from '../../../bench-native/js/harness.mjs';
import { importCode, recipeIn } from '../../node/recipes.js';
import { createCircuit } from './circuit.js';

const { zkey, wtns } = createCircuit(2 ** 14);
const curve = await snarkjs.curves.getCurveFromName('bn128');
const key = await snarkjs.zKey.exportVerificationKey(zkey);

/** A cell that proves with the functions that the curve has now. */
function proofAsItStands() {
  const sums = [curve.G1.multiExpAffine, curve.G2.multiExpAffine];
  return {
    asynchronous: true,
    run() {
      [curve.G1.multiExpAffine, curve.G2.multiExpAffine] = sums;
      return snarkjs.groth16.prove(zkey, wtns);
    },
    check: ({ proof, publicSignals }) => snarkjs.groth16.verify(key, publicSignals, proof),
  };
}

const original = proofAsItStands();
const { accelerate } = await importCode('snarkjs benchmark', recipeIn('snarkjs', 'The recipe'));
const pool = accelerate(curve);

const [result] = await measure([
  {
    title: `Groth16, 16,383 constraints, ${curve.tm.concurrency} threads`,
    baseline: 'snarkjs',
    targets: backend() === 'fma' ? { proof: 2.5 } : undefined,
    implementations: {
      [`with the recipe (${backend()})`]: { proof: proofAsItStands() },
      snarkjs: { proof: original },
    },
  },
]);
console.log(`\n${formatResult(result, `node${Number.parseInt(process.versions.node, 10)}`)}`);
await Promise.all([pool.destroy(), curve.terminate()]);
