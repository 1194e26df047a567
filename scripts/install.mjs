// Installs programs in the user's cache folder, where a second clone, CI and an install from a git URL find them
// again. Each function gives a program's path, or undefined if it cannot be had that way on this machine.

import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, findProgram } from './shell.mjs';

export const CACHE =
  process.env.FOURFOLD_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fourfold');

export const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

/**
 * Where programs lie in a folder of the cache. Conda uses all but the first on Windows.
 * @param {string} name
 */
export const programFolders = (name) =>
  ['bin', 'Library/bin', 'Scripts', '.'].map((folder) => join(CACHE, name, folder));

/**
 * @param {string} name The folder in the cache.
 * @param {string} program
 * @param {(folder: string) => boolean} install Fills the folder, and says whether that worked.
 */
function cached(name, program, install) {
  const find = () => findProgram(...programFolders(name).map((folder) => join(folder, program)));
  if (!find() && !install(join(CACHE, name))) rmSync(join(CACHE, name), { recursive: true, force: true });
  return find();
}

/**
 * @param {string} name
 * @param {string} program
 * @param {string[]} packages Of conda-forge.
 */
export function fromConda(name, program, packages) {
  return cached(name, program, (prefix) => {
    const conda = findProgram(...CONDA_CLIENTS);
    if (!conda) return false;
    console.error(`Installing ${packages.join(' ')} in ${prefix}`);
    return attempt(conda, [
      'create',
      '-qy',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      ...packages,
    ]);
  });
}

/**
 * @param {string} name
 * @param {string} program
 * @param {string} npmPackage One that holds the program for one platform, which need not be this one.
 * @param {string} version
 */
export function fromNpm(name, program, npmPackage, version) {
  return cached(name, program, (folder) => {
    console.error(`Installing ${npmPackage}@${version} in ${folder}`);
    mkdirSync(CACHE, { recursive: true });
    const scratch = mkdtempSync(`${folder}-unfinished-`);
    const settings = ['--prefix', scratch, '--force', '--ignore-scripts', '--no-audit', '--loglevel=error'];
    const installed = attempt('npm', ['install', ...settings, `${npmPackage}@${version}`]);
    if (installed) renameSync(join(scratch, 'node_modules', npmPackage), folder);
    rmSync(scratch, { recursive: true });
    return installed;
  });
}

/**
 * Compiles a crate of this checkout. The result is cached under the hash of the crate's files.
 * @param {string} program
 * @param {string} crate The crate's folder.
 */
export function fromCargo(program, crate) {
  const hash = createHash('sha256');
  for (const file of ['Cargo.toml', 'Cargo.lock', 'main.rs']) hash.update(readFileSync(join(crate, file)));
  return cached(`${program}-${hash.digest('hex').slice(0, 8)}`, program, (root) => {
    console.error(`Compiling ${program} into ${root}`);
    const folders = ['--path', crate, '--root', root, '--target-dir', join(root, 'target')];
    const installed = attempt('cargo', ['install', '--quiet', '--locked', '--debug', ...folders]);
    rmSync(join(root, 'target'), { recursive: true, force: true });
    return installed;
  });
}
