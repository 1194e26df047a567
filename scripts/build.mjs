// npm run build -- [entry or module ...] [--backend name] [--names] [--fresh]

import { parseArgs } from 'node:util';
import { compileAll } from './compile-all.mjs';
import { ENTRIES, MODULES } from './entries.mjs';
import { needPackages } from './setup.mjs';
import { fail } from './shell.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { backend: { type: 'string' }, names: { type: 'boolean' }, fresh: { type: 'boolean' } },
});

const targets = positionals.length > 0 ? positionals : Object.keys(ENTRIES);
const modules = new Set(targets.map((name) => ENTRIES[name]?.module ?? name));
for (const module of modules) {
  if (!(module in MODULES))
    fail(`there is no entry "${module}": choose from ${Object.keys(ENTRIES).join(', ')}`);
}
const builds = [...modules]
  .flatMap((module) => MODULES[module].backends.map((backend) => ({ module, backend })))
  .filter(({ backend }) => backend === (values.backend ?? backend));
if (values.backend && builds.length === 0) fail(`none of these has a back end "${values.backend}"`);

needPackages();
await compileAll(builds, { names: values.names, fresh: values.fresh });

// Imported only now, since it needs the packages.
const { bundle } = await import('./bundle.mjs');
await bundle(
  Object.keys(ENTRIES).filter((entry) => builds.some(({ module }) => module === ENTRIES[entry].module)),
);
