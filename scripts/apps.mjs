// A project that uses real libraries, for the tests and the benchmark. Its sources are in test/apps/project.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { packBuild, TARBALL } from './pack.mjs';
import { findBun } from './setup.mjs';
import { capture, ROOT } from './shell.mjs';

const SOURCES = join(ROOT, 'test/apps/project');

/** @param {string} specifier */
const fromNpm = (specifier) => ['npm', 'exec', '--yes', `--package=${specifier}`, '--'];

/** Each installer's command for adding packages. No install script is needed: the add-on comes prebuilt. */
const INSTALLERS = {
  npm: () => ['npm', 'install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund'],
  pnpm: () => [...fromNpm('pnpm@12.30.1'), 'pnpm', 'add', '--prefer-offline', '--ignore-scripts'],
  yarn: () => [
    ...fromNpm('yarn@1.22.22'),
    'yarn',
    'add',
    '--prefer-offline',
    '--ignore-scripts',
    '--ignore-engines',
  ],
  bun: () => [/** @type {string} */ (findBun()), 'add', '--ignore-scripts'],
};

/** @typedef {keyof typeof INSTALLERS} Installer */

/**
 * @param {string} folder
 * @param {Installer} installer
 * @param {string[]} packages
 */
export async function addPackages(folder, installer, packages) {
  const [program, ...args] = INSTALLERS[installer]();
  // Not every installer reads npm's configuration.
  const registry = (await capture('npm', ['config', 'get', 'registry'])).trim();
  await capture(program, [...args, `--registry=${registry}`, ...packages], { cwd: folder });
}

/**
 * Creates the project and its lock file, without fourfold.
 * @param {string} folder
 * @param {Installer} [installer]
 */
export async function installLibraries(folder, installer = 'npm') {
  fs.cpSync(SOURCES, folder, { recursive: true });
  fs.writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const libraries = Object.entries(JSON.parse(fs.readFileSync(join(SOURCES, 'dependencies.json'), 'utf8')));
  await addPackages(
    folder,
    installer,
    libraries.map(([name, version]) => `${name}@${version}`),
  );
}

/**
 * Adds what is in dist/ to a project, as the README says to.
 * @param {string} folder
 * @param {Installer} [installer]
 */
export async function installFourfold(folder, installer = 'npm') {
  fs.mkdirSync(join(folder, 'vendor'), { recursive: true });
  await packBuild(join(folder, 'vendor'));
  await addPackages(folder, installer, [`./vendor/${TARBALL}`]);
}
