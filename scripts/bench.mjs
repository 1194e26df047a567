// npm run bench -- [suite ...] [--runtime node24|node20|chromium] [--quick] [--json file]
//
// A suite is a file in scripts/bench/suites/; harness.mjs beside that folder says what it exports.

import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatResult } from './bench/format.mjs';
import { bundleForBrowser, runInChromium } from './browser.mjs';
import { findChromium, findRuntime } from './setup.mjs';
import { fail, ROOT } from './shell.mjs';

/** @typedef {import('./bench/harness.mjs').Result} Result */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: 'string', multiple: true },
    quick: { type: 'boolean', default: false },
    json: { type: 'string' },
  },
});
const settings = JSON.stringify({ seconds: values.quick ? 2 : 8 });

/** @param {string} suite */
const programFor = (suite) => `
  import { measure } from './scripts/bench/harness.mjs';
  import { tables } from './scripts/bench/suites/${suite}.mjs';
  const run = async () => measure(await tables(), ${settings});`;

/**
 * Each suite has a process of its own, so that none runs on call sites that another has made polymorphic.
 * @param {string | undefined} node
 * @param {string} suite
 * @returns {Result[]}
 */
function runInNode(node, suite) {
  if (!node) return [];
  const program = `${programFor(suite)} console.log(JSON.stringify(await run()));`;
  const { status, stdout } = spawnSync(node, ['--input-type=module', '--eval', program], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? JSON.parse(stdout) : fail(`the suite ${suite} failed`);
}

/** @type {Record<string, (suite: string) => Result[] | Promise<Result[]>>} */
const RUNTIMES = {
  node24: (suite) => runInNode(findRuntime('node', 24), suite),
  node20: (suite) => runInNode(findRuntime('node', 20), suite),
  async chromium(suite) {
    const chromium = findChromium();
    if (!chromium) return [];
    return runInChromium(chromium, await bundleForBrowser(`${programFor(suite)} export default run;`));
  },
};

const SUITES = readdirSync(join(ROOT, 'scripts/bench/suites')).map((file) => file.replace('.mjs', ''));
const suites = positionals.length > 0 ? positionals : SUITES;
const runtimes = values.runtime ?? (values.quick ? ['node24'] : Object.keys(RUNTIMES));
for (const suite of suites) {
  if (!SUITES.includes(suite)) fail(`there is no suite "${suite}": choose from ${SUITES.join(', ')}`);
}
for (const runtime of runtimes) {
  if (!(runtime in RUNTIMES))
    fail(`there is no runtime "${runtime}": choose from ${Object.keys(RUNTIMES).join(', ')}`);
}

const cpu = cpus()[0].model;
console.log(`${cpu}, ${cpus().length} cores`);
const runs = [];
for (const suite of suites) {
  const module = await import(`./bench/suites/${suite}.mjs`);
  for (const runtime of module.tables ? runtimes : []) {
    if (!(module.runtimes ?? runtimes).includes(runtime)) continue;
    const results = await RUNTIMES[runtime](suite);
    for (const result of results) console.log(`\n${formatResult(result, runtime)}`);
    runs.push({ suite, runtime, results });
  }
  await module.report?.({ quick: values.quick });
}
if (values.json) writeFileSync(values.json, `${JSON.stringify({ cpu, runs }, null, 2)}\n`);
