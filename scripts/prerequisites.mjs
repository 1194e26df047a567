// Checks for the tools that the user must install. This happens before `npm install`, so the file cannot use any
// package, and leaves it to the system's shell to find programs.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, CONDA_CLIENTS } from './install.mjs';
import { RUST_VERSION } from './setup.mjs';
import { fail, lockedPackages, ROOT, TO_STDERR } from './shell.mjs';

/** @param {string} command */
function printedBy(command) {
  const { status, stdout } = spawnSync(command, { shell: true, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}

/** @param {string} program */
const has = (program) => printedBy(`${program} --version`) !== '';

const MICROSOFT_COMPILER =
  '"%ProgramFiles(x86)%\\Microsoft Visual Studio\\Installer\\vswhere.exe" -products * ' +
  '-requires Microsoft.VisualStudio.Component.VC.Tools.* -property installationPath';

const [MAJOR, MINOR] = process.versions.node.split('.').map(Number);

/** @typedef {{ what: string, isMet(): boolean, install: Record<string, string> }} Prerequisite */

/** @satisfies {Record<string, Prerequisite>} */
const PREREQUISITES = {
  rust: {
    what: `rustup or micromamba, to fetch Rust ${RUST_VERSION}`,
    isMet: () =>
      existsSync(join(CACHE, `rust-${RUST_VERSION}`)) ||
      ['rustup', ...CONDA_CLIENTS].some(has) ||
      printedBy('rustc --version').includes(RUST_VERSION),
    install: {
      linux: "curl --proto '=https' -sSf https://sh.rustup.rs | sh",
      win32: 'winget install Rustlang.Rustup',
    },
  },
  cc: {
    what: 'a C compiler, which Rust needs as the linker for the lab and the tests',
    isMet: () =>
      has(process.env.CC ?? 'cc') || (process.platform === 'win32' && printedBy(MICROSOFT_COMPILER) !== ''),
    install: {
      linux: 'sudo apt-get install build-essential',
      darwin: 'xcode-select --install',
      win32:
        'winget install Microsoft.VisualStudio.2022.BuildTools --override ' +
        '"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
    },
  },
  vite: {
    what: `Node 20.19, or 22.12 and later, for Vite; this is ${process.versions.node}`,
    isMet: () => (MAJOR === 20 ? MINOR >= 19 : MAJOR > 22 || (MAJOR === 22 && MINOR >= 12)),
    install: { linux: 'nvm install 24', win32: 'winget install OpenJS.NodeJS.LTS' },
  },
};

/** Installs the development dependencies unless each is there, in the version of the lock file. */
function needPackages() {
  const read = (/** @type {string} */ folder) => {
    const file = join(ROOT, folder, 'package.json');
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  };
  const locked = lockedPackages();
  const folders = Object.keys(read('.').devDependencies).map((name) => `node_modules/${name}`);
  if (folders.every((folder) => read(folder).version === locked[folder]?.version)) return;
  // Scripts are off, because `prepare` would build every entry point. Unlike `npm ci`, this keeps installed packages.
  const command = 'npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund';
  if (spawnSync(command, { cwd: ROOT, shell: true, ...TO_STDERR }).status !== 0) fail(`${command} failed`);
}

/**
 * Ends the script with one message that lists the missing prerequisites, if there are any. Otherwise it installs the
 * development dependencies where needed.
 * @param {(keyof typeof PREREQUISITES)[]} names
 */
export function need(...names) {
  /** @type {Prerequisite[]} */
  const missing = names.map((name) => PREREQUISITES[name]).filter(({ isMet }) => !isMet());
  const lines = missing.map(
    ({ what, install }) => `- ${what}:\n    ${install[process.platform] ?? install.linux}`,
  );
  if (missing.length > 0) fail(`install this first, then run the command again.\n${lines.join('\n')}`);
  needPackages();
}
