// Real libraries, unmodified and end to end, with and without `fourfold/register`.
//
// To add a figure, add a job to test/apps/project/jobs.js, and its library to dependencies.json beside it.

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installLibraries } from '../../../scripts/apps.mjs';
import { INPUTS, inputs } from '../harness.mjs';

/** Node 20's hook slows every dynamic `import` in a process, which would also slow the originals here. */
export const runtimes = ['node24'];

/** These calls run so much JavaScript that the harness's few turns leave most of it unoptimised. */
const WARM_UP_MILLISECONDS = 400;

/** Beside the native add-on, fourfold takes over only these functions. */
const ADDON = /^(publicKey(Create|Tweak)|ecd)/;

/** @type {Record<string, number>} The least gain for an operation, where that is not `DEFAULT_TARGET`. */
const TARGETS = { 'recover sender': 8, 'derive from xpub': 7, MuSig2: 9, mint: 25, 'stealth scan': 20 };
const DEFAULT_TARGET = 3.2;

/** @param {string} folder */
function loadJobs(folder) {
  const file = join(folder, 'jobs.js');
  // This throws where the add-on is missing, which would leave `elliptic` to be timed under its name.
  createRequire(file)('secp256k1/bindings');
  return import(pathToFileURL(file).href);
}

/** Loads the libraries twice in this process, so that their timings can be interleaved. */
async function loadBoth() {
  const scratch = mkdtempSync(join(tmpdir(), 'fourfold-apps-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  await installLibraries(join(scratch, 'without'));
  cpSync(join(scratch, 'without'), join(scratch, 'with'), { recursive: true });
  // The hook changes only what is loaded after it.
  const theirs = await loadJobs(join(scratch, 'without'));
  await import('fourfold/register');
  return [await loadJobs(join(scratch, 'with')), theirs];
}

export async function tables() {
  const [ours, theirs] = await loadBoth();

  /** @param {string} library @param {string} operation */
  async function cells(library, operation) {
    const calls = await Promise.all(
      [ours, theirs].map(({ JOBS, inputOf }) => Promise.all(inputs(inputOf).map(JOBS[library][operation]))),
    );
    for (const own of calls) {
      const end = performance.now() + WARM_UP_MILLISECONDS;
      for (let index = 0; performance.now() < end; index++) await own[index % INPUTS]();
    }
    return calls.map((own, side) => ({
      run: (/** @type {number} */ index) => own[index](),
      check: async (/** @type {unknown} */ result, /** @type {number} */ index) =>
        ours.show(result) === ours.show(await calls[1 - side][index]()),
      asynchronous: own[0]() instanceof Promise,
    }));
  }

  /** @type {import('../harness.mjs').Table[]} */
  const all = [];
  for (const [library, jobs] of Object.entries(ours.JOBS)) {
    const isAddon = library === 'secp256k1';
    const operations = Object.keys(jobs).filter((name) => !isAddon || ADDON.test(name));
    /** @type {import('../harness.mjs').Table['implementations']} */
    const implementations = { fourfold: {}, originals: {} };
    for (const name of operations) {
      [implementations.fourfold[name], implementations.originals[name]] = await cells(library, name);
    }
    const targets = operations.map((name) => [name, isAddon ? 1 : (TARGETS[name] ?? DEFAULT_TARGET)]);
    all.push({
      title: library,
      implementations,
      baseline: 'originals',
      targets: Object.fromEntries(targets),
    });
  }
  return all;
}
