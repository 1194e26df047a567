// npm run papers -- [--counts] [section ...]: prints the papers' tables beside our figures, and fails if one is
// out of tolerance. `--counts` leaves out the timings.

import { buildBenchModule, buildNative } from '../bench-native/js/native.mjs';
import { need } from './prerequisites.mjs';
import { findRuntime, needRust } from './setup.mjs';
import { run } from './shell.mjs';

const args = process.argv.slice(2);
const countsOnly = args.includes('--counts');
// Counts do not depend on the optimiser, so they reuse the tests' build. The command names no package, because `-p`
// would change the features of the dependencies and compile them again.
const cargoRun = ['run', '-q', '--locked', '--profile', countsOnly ? 'dev' : 'release'];

/** @type {Record<string, () => void>} The sections that come from bench-native. All others are the lab's. */
const BENCH_SECTIONS = {
  cores() {
    if (countsOnly) run('cargo', [...cargoRun, '--bin', 'bench-native', '--', '--counts']);
    else run(buildNative(), ['--counts']);
  },
  timings() {
    if (countsOnly) return;
    const node = findRuntime('node', 24) ?? process.execPath;
    run(node, ['bench-native/js/commands/paper-timings.mjs', buildNative(), buildBenchModule()]);
  },
};

const chosen = args.filter((arg) => arg !== '--counts');
const labArgs = args.filter((arg) => !Object.hasOwn(BENCH_SECTIONS, arg));

need('rust', 'cc');
needRust();
if (chosen.length === 0 || chosen.some((name) => labArgs.includes(name))) {
  run('cargo', [...cargoRun, '--bin', 'papers', '--', ...labArgs]);
}
for (const [name, print] of Object.entries(BENCH_SECTIONS)) {
  if (chosen.length === 0 || chosen.includes(name)) print();
}
