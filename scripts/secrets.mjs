// npm run secrets -- module [--names] [--stacks]: builds one module and runs the gate for secrets on it alone.
// --names says in which function a leak is; --stacks shows how deep each export wipes, and how deep it must.

import { parseArgs } from 'node:util';
import { findRuntime } from './setup.mjs';
import { fail, packageBin, run } from './shell.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { names: { type: 'boolean' }, stacks: { type: 'boolean' } },
});
const [module = fail('name a module, as in: npm run secrets -- ted127')] = positionals;

run(process.execPath, ['scripts/build.mjs', module, ...(values.names ? ['--names'] : [])]);
const node = findRuntime('node', 24) ?? fail('the gate needs Node 24, which has relaxed SIMD');
run(node, [packageBin('vitest'), 'run', '--project', 'secrets', 'shipped', '-t', `^${module} on`], {
  env: { ...process.env, FOURFOLD_SHOW_STACKS: values.stacks ? '1' : '' },
});
