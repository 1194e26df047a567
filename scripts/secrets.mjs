// npm run secrets -- entry [--backend name] [--names] [--stacks]: builds an entry point's module and runs the
// constant-time check on it. With --names, the report names the function that leaks. --stacks prints how much of the
// stack each export wipes, and how much it needs to wipe.

import { parseArgs } from 'node:util';
import { ENTRIES } from './entries.mjs';
import { need } from './prerequisites.mjs';
import { findModernNode } from './setup.mjs';
import { fail, packageBin, run } from './shell.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { backend: { type: 'string' }, names: { type: 'boolean' }, stacks: { type: 'boolean' } },
});
const entries = Object.keys(ENTRIES).filter((entry) => !['lab', 'kzg'].includes(entry));
if (!entries.includes(positionals[0])) fail(`name an entry that handles secrets: ${entries.join(', ')}`);
const { module } = ENTRIES[positionals[0]];

const { backend = '', names } = values;

need('rust', 'vite');
const node =
  findModernNode() ?? fail('the constant-time check needs Node 22 or later, which has relaxed SIMD');
run(process.execPath, [
  'scripts/build.mjs',
  module,
  ...(backend ? ['--backend', backend] : []),
  ...(names ? ['--names'] : []),
]);
run(
  node,
  [packageBin('vitest'), 'run', '--project', 'secrets', 'shipped', '-t', `^${module} on ${backend}`],
  {
    env: { ...process.env, FOURFOLD_SHOW_STACKS: values.stacks ? '1' : '' },
  },
);
