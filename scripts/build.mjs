// npm run build -- [entry or module ...] [--backend name] [--names] [--fresh]: compiles the WebAssembly modules and
// bundles the entry points into dist/.

import { parseArgs } from 'node:util';
import { compileAll } from './compile-all.mjs';
import { ENTRIES, MODULES } from './entries.mjs';
import { need } from './prerequisites.mjs';
import { checkNames, fail } from './shell.mjs';
import { isFinished } from './store.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { backend: { type: 'string' }, names: { type: 'boolean' }, fresh: { type: 'boolean' } },
});
checkNames('entry', positionals, Object.keys({ ...ENTRIES, ...MODULES }));

const targets = positionals.length > 0 ? positionals : Object.keys(ENTRIES);
const modules = new Set(targets.map((name) => ENTRIES[name]?.module ?? name));
const builds = [...modules]
  .flatMap((module) => MODULES[module].backends.map((backend) => ({ module, backend })))
  .filter(({ backend }) => backend === (values.backend ?? backend));
if (values.backend && builds.length === 0) fail(`none of these has a back end "${values.backend}"`);

const unfinished = builds.filter(({ module, backend }) => !isFinished(module, backend, values));
// wasm-bindgen's macros are compiled for the host, where Rust uses the C compiler as its linker.
if (unfinished.some(({ module }) => MODULES[module].bindgen)) need('rust', 'cc');
else if (unfinished.length > 0) need('rust');
else need();
await compileAll(builds, values);

// The bundler is imported this late because it needs the development dependencies, which `need` installs.
const { bundle } = await import('./bundle.mjs');
await bundle(
  Object.keys(ENTRIES).filter((entry) => builds.some(({ module }) => module === ENTRIES[entry].module)),
);
