// npm test -- [stage ...] [--all] [--lint]: builds the package, then runs stages of the tests, one on each core.
// By default it runs the quick stages. `--all` runs every stage that CI runs, and `--lint` adds the linters.

import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { need } from './prerequisites.mjs';
import { needRust } from './setup.mjs';
import { capture, checkNames, ROOT, run } from './shell.mjs';
import { STAGES } from './stages.mjs';

/** The stages share cargo's target folders, so more than this many would mostly wait for cargo's locks. */
const MOST_AT_ONCE = 4;
const LOGS = join(ROOT, 'target', 'logs');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean' }, lint: { type: 'boolean' }, 'all-engines': { type: 'boolean' } },
});
checkNames('stage', positionals, Object.keys(STAGES));
if (values['all-engines']) process.env.FOURFOLD_ALL_ENGINES = '1';

/** @param {string} name */
function isChosen(name) {
  if (name === 'lint' && values.lint) return true;
  if (positionals.length > 0) return positionals.includes(name);
  return STAGES[name].when === 'quick' || (STAGES[name].when === 'all' && values.all);
}
const chosen = Object.keys(STAGES).filter(isChosen);

need('rust', 'cc', 'vite');
needRust();
if (!chosen.every((name) => STAGES[name].rustOnly)) run(process.execPath, ['scripts/build.mjs']);
mkdirSync(LOGS, { recursive: true });

// A missing tool ends this script in CI, and the stages that are running must end with it.
const running = new AbortController();
process.on('exit', () => running.abort());

/**
 * Runs a stage and returns its outcome. Its output is printed when it ends, or as it comes if it is the only stage.
 * @param {string} name
 */
async function runStage(name) {
  const [program, ...args] = STAGES[name].command() ?? [];
  if (!program && positionals.includes(name)) process.exitCode = 1;
  if (!program) return 'skipped, because a tool is missing';

  const [start, log] = [Date.now(), join(LOGS, `${name}.log`)];
  const file = openSync(log, 'w');
  const output = chosen.length === 1 ? 'inherit' : file;
  console.log(`== ${name} has started`);
  const env = { ...process.env, ...STAGES[name].env };
  const passed = await capture(program, args, {
    stdio: ['ignore', output, output],
    env,
    signal: running.signal,
  }).then(
    () => true,
    () => false,
  );
  closeSync(file);
  if (!passed) process.exitCode = 1;
  const outcome = `${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - start) / 1000)} s`;
  console.log(`\n== ${name} ${outcome}\n${readFileSync(log, 'utf8')}`);
  return outcome;
}

/** @type {Record<string, string>} */
const outcomes = {};
const waiting = [...chosen];
async function work() {
  for (let name = waiting.shift(); name; name = waiting.shift()) outcomes[name] = await runStage(name);
}
await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
console.log(`\n${chosen.map((name) => `${name.padEnd(14)}${outcomes[name]}`).join('\n')}`);
