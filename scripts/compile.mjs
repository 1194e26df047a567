// Compiles one module for one back end, from Rust to the WebAssembly that ships. This file is part of every
// module's cache key, so any edit to it makes the next build compile them all.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { BACKENDS, MODULES } from './entries.mjs';
import { needBindgen, needRust, WASM_TARGET } from './setup.mjs';
import { packageBin, ROOT, run } from './shell.mjs';

/** The back ends that the versions of JavaScriptCore with the fault of red-zone.mjs can run. */
const RUN_BY_WEBKIT = ['simd', 'limb64'];

/** @param {string | Uint8Array} data */
export const shortHash = (data) => createHash('sha256').update(data).digest('hex').slice(0, 16);

/**
 * Returns the environment variables with which cargo builds a module.
 * @param {string} module
 * @param {string} backend
 */
export function cargoEnvironment(module, backend) {
  const { rustflags = [], optLevel = '3' } = MODULES[module];
  const flags = [...BACKENDS[backend], ...rustflags];
  // Panic messages contain source paths, which would otherwise make the output differ between machines.
  const remaps = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
    `--remap-path-prefix=${ROOT}=`,
  ];
  return {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: [...flags, ...remaps].join('\x1f'),
    CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
    // Cargo recompiles everything in a target folder when the flags change, so each set of flags has its own.
    CARGO_TARGET_DIR: join(ROOT, 'target', `wasm-${shortHash(`${flags}${optLevel}`).slice(0, 6)}`),
  };
}

/**
 * Compiles the `wasm` crate for a module and a back end, and returns the path of the compiler's output.
 * @param {string} module
 * @param {string} backend
 */
export function runCargo(module, backend) {
  needRust();
  const env = cargoEnvironment(module, backend);
  const crate = ['-p', 'fourfold-wasm', '--features', module];
  run('cargo', ['build', '--release', '--locked', '--target', WASM_TARGET, ...crate], { env });
  return join(env.CARGO_TARGET_DIR, WASM_TARGET, 'release', 'fourfold_wasm.wasm');
}

/**
 * Runs a script that uses Binaryen, which is itself a large WebAssembly module. It runs so briefly that V8's optimising
 * compiler would triple its CPU time, so only the baseline compiler is allowed.
 * @param {string[]} args
 */
const runBinaryen = (...args) => run(process.execPath, ['--liftoff-only', ...args]);

/**
 * Appends a custom section with the module's name and hash, and returns that label. The loader uses it to recognise
 * a precompiled module that is passed to `init`.
 * @param {string} file
 * @param {string} name
 */
function addLabel(file, name) {
  const label = `${name} ${shortHash(fs.readFileSync(file))}`;
  const content = Buffer.from(`\x08fourfold${label}`);
  fs.appendFileSync(file, Buffer.concat([Buffer.of(0, content.length), content]));
  return label;
}

/**
 * Writes `<backend>.wasm`, its label and any JavaScript bindings to `folder`.
 * @param {string} module
 * @param {string} backend
 * @param {boolean} names Whether the functions keep their names.
 * @param {string} folder
 */
export function compileInto(module, backend, names, folder) {
  const file = join(folder, `${backend}.wasm`);
  if (MODULES[module].bindgen) {
    run(needBindgen(), [runCargo(module, backend), folder]);
    fs.renameSync(join(folder, 'bindings_bg.wasm'), file);
  } else {
    runBinaryen('scripts/copies.mjs', runCargo(module, backend), file);
  }
  const passes = [
    '-O2',
    names ? '--debuginfo' : '--strip-debug',
    '--strip-producers',
    '--strip-target-features',
  ];
  runBinaryen(packageBin('wasm-opt'), file, ...passes, '-o', file);
  if (!MODULES[module].bindgen && RUN_BY_WEBKIT.includes(backend))
    run(process.execPath, ['scripts/red-zone.mjs', file]);
  fs.writeFileSync(join(folder, `${backend}.label`), addLabel(file, `${module}/${backend}`));
}
