// The stage `lint`: checks formatting, lints and types in every language. It needs a build, which writes the lab's types.

import { hasPeers } from '../bench-native/js/native.mjs';
import { cargoEnvironment } from './compile.mjs';
import { BACKENDS, MODULES } from './entries.mjs';
import { needRust, WASM_TARGET } from './setup.mjs';
import { packageBin, run } from './shell.mjs';

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
const clippy = (args, env) => run('cargo', ['clippy', '--locked', ...args, '--', '-D', 'warnings'], { env });

run(packageBin('biome'), ['ci', '--error-on-warnings']);
run(packageBin('tsc'), ['--project', '.']);

needRust();
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['fmt', '--manifest-path', 'scripts/bindgen/Cargo.toml', '--check']);
// Only the benchmarks use the native peers, so no test would notice if that code stopped compiling.
clippy(['--workspace', '--all-targets', ...(hasPeers() ? ['--features', 'fourfold-bench/peers'] : [])]);

// A module's optimisation flags do not change what clippy sees, and only the back end's flags do. All modules with the
// same back-end flags are therefore linted in one target folder, where the core crate is checked once.
/** @type {Record<string, NodeJS.ProcessEnv>} */
const environments = {};
for (const [module, { backends }] of Object.entries(MODULES)) {
  for (const backend of backends) {
    const flags = String(BACKENDS[backend]);
    environments[flags] ??= cargoEnvironment(module, backend);
    clippy(
      ['--release', '-p', 'fourfold-wasm', '--target', WASM_TARGET, '--features', module],
      environments[flags],
    );
  }
}
