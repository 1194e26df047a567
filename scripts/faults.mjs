// npm run faults -- [module]: runs every call on every mutant of the shipped modules, and prints the faults that
// went undetected.

import { MODULES } from './entries.mjs';
import { need } from './prerequisites.mjs';
import { findModernNode } from './setup.mjs';
import { checkNames, fail, packageBin, run } from './shell.mjs';

// The name is checked here, because Vitest passes when its filter matches no test.
checkNames(
  'module',
  process.argv.slice(2),
  Object.keys(MODULES).filter((name) => !MODULES[name].bindgen),
);
need('rust', 'cc', 'vite');
const node = findModernNode() ?? fail('the mutants need Node 22 or later, which has relaxed SIMD');
run(process.execPath, ['scripts/build.mjs']);
run(
  node,
  [packageBin('vitest'), 'run', '--project', 'secrets', 'mutants', '-t', `^${process.argv[2] ?? ''}`],
  {
    env: { ...process.env, FOURFOLD_ALL_FAULTS: '1' },
  },
);
