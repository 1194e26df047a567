// npm test -- [stage ...]: builds the package, then runs these stages, or all of them.

import { findChromium, findRuntime, needRust } from './setup.mjs';
import { fail, packageBin, run } from './shell.mjs';

/**
 * @param {string | undefined} node The runtime, if there is one.
 * @param {string} project A project of vitest.config.mjs.
 */
function vitest(node, project) {
  if (node) run(node, [packageBin('vitest'), 'run', '--project', project, '--passWithNoTests']);
}

/** @type {Record<string, () => void>} */
const STAGES = {
  rust() {
    needRust();
    run('cargo', ['test', '--workspace', '--exclude', 'fourfold-wasm']);
  },
  papers: () => run(process.execPath, ['scripts/papers.mjs', '--counts']),
  capi: () => run(process.execPath, ['scripts/capi.mjs', 'check']),
  node20: () => vitest(findRuntime('node', 20), 'node'),
  node24: () => vitest(findRuntime('node', 24), 'node'),
  chromium: () => vitest(findChromium() && process.execPath, 'chromium'),
  secrets: () => vitest(findRuntime('node', 24), 'secrets'),
  timing: () => run(process.execPath, ['scripts/timing.mjs', '--samples', '500']),
  differential: () => vitest(findRuntime('node', 24), 'differential'),
  system: () => vitest(process.execPath, 'system'),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
for (const stage of chosen) {
  if (!(stage in STAGES)) fail(`there is no stage "${stage}": choose from ${Object.keys(STAGES).join(', ')}`);
}
run(process.execPath, ['scripts/build.mjs']);
for (const stage of chosen) {
  console.log(`\n== ${stage}`);
  STAGES[stage]();
}
