// Installs programs in the user's cache folder, where a second clone, CI and an install from a git URL find them
// again. Each `from` function returns the program's path, or undefined if the installation fails on this machine.

import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, findProgram } from './shell.mjs';

export const CACHE =
  process.env.FOURFOLD_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fourfold');

export const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

/**
 * Returns the folders in which an installation may keep its programs. On Windows, conda uses all but the first.
 * @param {string} name
 */
export const programFolders = (name) =>
  ['bin', 'Library/bin', 'Scripts', '.'].map((folder) => join(CACHE, name, folder));

/**
 * Returns the path of a program in the cache, and installs it first if it is not there.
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
 * Installs packages from conda-forge.
 * @param {string} name The folder in the cache.
 * @param {string} program
 * @param {string[]} packages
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
 * Installs a package from npm, with its dependencies inside its folder.
 * @param {string} name The folder in the cache.
 * @param {string} program
 * @param {string} npmPackage It may be for another platform, which an emulator then runs.
 * @param {string} version
 * @param {(folder: string) => boolean} [build] Compiles the program in the package's folder, and says whether that worked.
 */
export function fromNpm(name, program, npmPackage, version, build = () => true) {
  return cached(name, program, (folder) => {
    console.error(`Installing ${npmPackage}@${version} in ${folder}`);
    mkdirSync(CACHE, { recursive: true });
    const scratch = mkdtempSync(`${folder}-unfinished-`);
    const settings = ['--prefix', scratch, '--force', '--ignore-scripts', '--no-audit', '--loglevel=error'];
    const installed = attempt('npm', [
      'install',
      '--install-strategy=nested',
      ...settings,
      `${npmPackage}@${version}`,
    ]);
    const unpacked = join(scratch, 'node_modules', npmPackage);
    const isReady = installed && build(unpacked);
    if (isReady) renameSync(unpacked, folder);
    rmSync(scratch, { recursive: true });
    return isReady;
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
