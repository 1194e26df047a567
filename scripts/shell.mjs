// Helpers with which the scripts run programs on any platform.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root folder of the checkout. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Packages are loaded on first use, because a script may have to install them first. */
const require = createRequire(import.meta.url);

/** @returns {typeof import('cross-spawn')} Unlike Node's `spawn`, it can start .cmd files and `#!` scripts on Windows. */
const spawn = () => require('cross-spawn');

/** @type {import('node:child_process').SpawnSyncOptions} Prints to stderr, since callers parse the stdout of `npm pack`. */
export const TO_STDERR = { stdio: ['ignore', 2, 2] };

/**
 * Ends the script with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`fourfold: ${message}`);
  process.exit(1);
}

/**
 * Ends the script unless each of the names is known.
 * @param {string} kind
 * @param {string[]} names
 * @param {string[]} known
 */
export function checkNames(kind, names, known) {
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) fail(`there is no ${kind} "${stray}": choose from ${known.join(', ')}`);
}

/**
 * Runs a program in the checkout, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawn().sync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status !== 0) fail(`${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/**
 * Runs a program whose failure the caller can recover from, and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export function attempt(program, args) {
  return spawn().sync(program, args, { cwd: ROOT, ...TO_STDERR }).status === 0;
}

/**
 * Returns what a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const { status, stdout } = spawn().sync(program, args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs a program and resolves to its stdout. If it fails, the error's message has all of its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<string>}
 */
export function capture(program, args, options) {
  const child = spawn()(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      if (status === 0) resolve(printed.stdout);
      else reject(new Error(`${program} ended with ${signal ?? status}\n${printed.stderr}${printed.stdout}`));
    });
  });
}

/**
 * Returns the full path of the first of these programs that exists. Each is a path, or a name to look up on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  return names.map((name) => require('which').sync(name, { nothrow: true }) ?? undefined).find(Boolean);
}

/** @param {string[]} folders */
export function prependToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** @returns {Record<string, { version: string, bin?: Record<string, string> }>} The lock file's packages, by folder. */
export const lockedPackages = () =>
  JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;

/**
 * Returns the path of a program that a development dependency provides. It avoids node_modules/.bin, because on
 * Windows that holds shims which Node cannot run.
 * @param {string} name
 */
export function packageBin(name) {
  for (const [folder, { bin }] of Object.entries(lockedPackages())) {
    if (bin?.[name] && folder.lastIndexOf('node_modules') === 0) return join(ROOT, folder, bin[name]);
  }
  return fail(`no package provides ${name}`);
}
