// The cache of compiled modules. Each is stored in the user's cache folder, under the hash of its sources and settings.

import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { cargoEnvironment, compileInto, shortHash } from './compile.mjs';
import { BACKENDS, MODULES } from './entries.mjs';
import { CACHE } from './install.mjs';
import { RUST_VERSION, WASM_TARGET } from './setup.mjs';
import { fail, lockedPackages, ROOT } from './shell.mjs';

const STORE = join(CACHE, 'modules');
const CAPACITY = 200;

const RECIPE = ['compile', 'copies', 'red-zone', 'wasm-binary', 'wasm-reader'].map(
  (name) => `scripts/${name}.mjs`,
);
const SOURCES = ['Cargo.toml', 'core/Cargo.toml', 'core/src', 'wasm'];
const LAB_SOURCES = [
  ...['lab', 'study'].flatMap((crate) => [`core/${crate}/Cargo.toml`, `core/${crate}/src`]),
  'scripts/bindgen/main.rs',
];

/** @param {string} path Relative to the checkout. */
const read = (path) => fs.readFileSync(join(ROOT, path), 'utf8');

/** @param {string} module */
export const moduleFolder = (module) => join(ROOT, 'target', 'modules', module);

/**
 * @param {string} path A file or folder, relative to the checkout.
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = fs.statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return fs
    .readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Returns the files that a module is compiled from. No other module is compiled from `wasm/src/<module>`.
 * @param {string} module
 */
function sourcesOf(module) {
  const others = Object.keys(MODULES).filter((name) => name !== module);
  const isForeign = new RegExp(`^wasm/src/(${others.join('|')})[./]`);
  return [...SOURCES, ...(MODULES[module].bindgen ? LAB_SOURCES : [])]
    .flatMap(filesUnder)
    .filter((file) => !isForeign.test(file));
}

/**
 * Returns the entries of Cargo.lock that a module can depend on. Only the lab uses the `wasm` crate's optional
 * dependencies.
 * @param {string} module
 */
function lockedCrates(module) {
  const crates = read('Cargo.lock').split('[[package]]');
  if (MODULES[module].bindgen) return crates;
  const required = read('wasm/Cargo.toml').replace(/^.*optional = true.*$/gm, '');
  const named = (/** @type {string} */ name) => crates.filter((text) => text.includes(`name = "${name}"`));
  const dependencies = (/** @type {string} */ text) => text.match(/(?<=^ ")[\w-]+/gm) ?? [];
  const direct = named('fourfold-wasm').flatMap(dependencies);
  const found = new Set(
    direct.filter((name) => new RegExp(`^${name}[ .]`, 'm').test(required)).flatMap(named),
  );
  for (const text of found) for (const next of dependencies(text).flatMap(named)) found.add(next);
  return [...found];
}

/**
 * @param {string} module
 * @param {string} backend
 * @param {boolean} names
 */
function fingerprint(module, backend, names) {
  const binaryen = lockedPackages()['node_modules/binaryen'].version;
  const contents = [...RECIPE, ...sourcesOf(module)].map((file) => [file, read(file)]);
  const settings = [{ ...MODULES[module], backends: [] }, BACKENDS[backend], names, RUST_VERSION, binaryen];
  return `${module}-${backend}-${shortHash(JSON.stringify([settings, contents, lockedCrates(module)]))}`;
}

/**
 * Fails if cargo has just read a file that the fingerprint leaves out, since a change to it would go unnoticed.
 * @param {string} module
 * @param {string} backend
 */
function checkSources(module, backend) {
  const release = join(cargoEnvironment(module, backend).CARGO_TARGET_DIR, WASM_TARGET, 'release');
  const [, ...paths] = fs
    .readFileSync(join(release, 'fourfold_wasm.d'), 'utf8')
    .trim()
    .split(/(?<!\\) /);
  const sources = sourcesOf(module).map((file) => join(file));
  const stray = paths
    .map((path) => relative(ROOT, path.replaceAll('\\ ', ' ')))
    .find((file) => !sources.includes(file));
  if (stray) fail(`${module} is compiled from ${stray}: add it to the sources in scripts/store.mjs`);
}

/** Deletes the oldest modules beyond the cache's capacity. */
function prune() {
  const modified = (/** @type {string} */ path) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = fs.readdirSync(STORE).map((name) => join(STORE, name));
  folders.sort((a, b) => modified(b) - modified(a));
  for (const folder of folders.slice(CAPACITY)) fs.rmSync(folder, { recursive: true, force: true });
}

/** @typedef {{ names?: boolean, fresh?: boolean }} Options `names` keeps function names, and `fresh` ignores the cache. */

/**
 * Returns whether the cache has this module, compiled by any checkout from the same sources.
 * @param {string} module
 * @param {string} backend
 * @param {Options} options
 */
export function isFinished(module, backend, { names = false, fresh = false }) {
  return !fresh && fs.existsSync(join(STORE, fingerprint(module, backend, names)));
}

/**
 * Brings target/modules/<module>/<backend>.wasm up to date, compiling it only if it is not in the cache.
 * @param {string} module
 * @param {string} backend
 * @param {Options} options
 */
export function compile(module, backend, { names = false, fresh = false }) {
  const key = fingerprint(module, backend, names);
  const stored = join(STORE, key);
  if (!fresh && fs.existsSync(stored)) {
    fs.cpSync(stored, moduleFolder(module), { recursive: true });
    return;
  }
  // In a worker thread, `console.error` would print nothing until the compiler has finished.
  fs.writeSync(2, `Compiling ${module}/${backend}.wasm\n`);
  fs.mkdirSync(STORE, { recursive: true });
  const scratch = fs.mkdtempSync(join(STORE, 'unfinished-'));
  compileInto(module, backend, names, scratch);
  checkSources(module, backend);
  fs.cpSync(scratch, moduleFolder(module), { recursive: true });
  // If a source was edited during the build, the module may not match its key, so it is not cached.
  if (key === fingerprint(module, backend, names) && !fs.existsSync(stored)) fs.renameSync(scratch, stored);
  else fs.rmSync(scratch, { recursive: true });
  prune();
}
