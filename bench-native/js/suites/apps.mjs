// Real libraries, unmodified and end to end: installed with the stand-ins, against the dependencies that they pin.

import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installApp, packTarballs } from '../../../scripts/apps.mjs';
import { INPUTS, inputs } from '../harness.mjs';

export const runtimes = ['node24', 'node20'];

/** These calls run so much JavaScript that the harness's few turns leave most of it unoptimised. */
const WARM_UP_MILLISECONDS = 400;

/** Beside the native add-on the stand-in replaces only these. The others are the add-on's own functions. */
const ADDON = /^(publicKey(Create|Tweak)|ecd)/;

/** @param {string} library @param {string} operation */
const targetOf = (library, operation) =>
  library === 'secp256k1' ? 1 : operation === 'recover sender' ? 8 : 3.5;

/**
 * Installs the libraries and imports test/apps/project/jobs.js beside them.
 * @param {string} scratch
 * @param {boolean} standIns
 */
async function load(scratch, standIns) {
  const file = join(scratch, standIns ? 'with' : 'without', 'jobs.js');
  await installApp(join(file, '..'), join(scratch, 'tarballs'), { standIns });
  // This throws where the add-on is missing, which would leave `elliptic` to be timed under its name.
  createRequire(file)('secp256k1/bindings');
  return import(pathToFileURL(file).href);
}

/** @param {{ runtime: string }} settings */
export async function tables({ runtime }) {
  const scratch = mkdtempSync(join(tmpdir(), 'fourfold-apps-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  await packTarballs(join(scratch, 'tarballs'));
  const [ours, theirs] = [await load(scratch, true), await load(scratch, false)];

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
    const operations = Object.keys(jobs).filter((name) => library !== 'secp256k1' || ADDON.test(name));
    /** @type {import('../harness.mjs').Table['implementations']} */
    const implementations = { 'stand-ins': {}, originals: {} };
    for (const name of operations) {
      [implementations['stand-ins'][name], implementations.originals[name]] = await cells(library, name);
    }
    const targets = Object.fromEntries(operations.map((name) => [name, targetOf(library, name)]));
    all.push({
      title: library,
      implementations,
      baseline: 'originals',
      ...(runtime === 'node24' && { targets }),
    });
  }
  return all;
}
