// Builds bench-native, natively and as a WebAssembly module.

import { join } from 'node:path';
import { cargoEnvironment } from '../../scripts/compile.mjs';
import { needRust, WASM_TARGET } from '../../scripts/setup.mjs';
import { outputOf, ROOT, run } from '../../scripts/shell.mjs';

const TARGET = join(ROOT, 'target');
const BUILD = ['--release', '-p', 'fourfold-bench'];

/** Whether the native libraries that we compare with can be compiled. If not, prints what is missing. */
export function hasPeers() {
  const found = outputOf('pkg-config', ['--exists', 'openssl']) !== undefined;
  if (!found)
    console.error("fourfold: skipping the native peers; they need pkg-config and OpenSSL's headers");
  return found;
}

/** Builds the program, with its peers where OpenSSL's headers are installed, and returns its path. */
export function buildNative() {
  needRust();
  run('cargo', ['build', ...BUILD, '--target-dir', TARGET, ...(hasPeers() ? ['--features', 'peers'] : [])]);
  return join(TARGET, 'release', 'bench-native');
}

/** Builds the module that limb64.mjs loads, as `fourfold/curves` is built, and returns its path. */
export function buildBenchModule() {
  needRust();
  const env = cargoEnvironment('curves', 'limb64');
  run(
    'cargo',
    ['rustc', ...BUILD, '--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET, '--', '-Cstrip=symbols'],
    { env },
  );
  return join(env.CARGO_TARGET_DIR, WASM_TARGET, 'release', 'fourfold_bench.wasm');
}

/**
 * Builds and runs the program that prints native blst's times.
 * @param {number[]} lengths The lengths of the multi-scalar multiplications.
 */
export function runBlst(lengths) {
  needRust();
  run('cargo', [
    'run',
    '--quiet',
    ...BUILD,
    '--features',
    'blst',
    '--example',
    'blst',
    '--',
    ...lengths.map(String),
  ]);
}
