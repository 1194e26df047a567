// A whole Groth16 proof by snarkjs, with and without the recipe of docs/snarkjs.md.

import { findRuntime } from '../../../scripts/setup.mjs';
import { run } from '../../../scripts/shell.mjs';

/**
 * The race is a file that Node runs, because it starts workers and must end them.
 * @param {{ quick: boolean }} settings
 */
export async function report({ quick }) {
  for (const major of quick ? [24] : [24, 20]) {
    const node = findRuntime('node', major);
    if (node) run(node, ['test/system/snarkjs/race.js']);
  }
}
