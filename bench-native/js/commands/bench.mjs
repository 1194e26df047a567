// npm run bench -- [suite ... | --against dist] [--runtime name] [--quick] [--json file]
//
// A suite is a file in ../suites/; ../harness.mjs says what it exports.

import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINES, runIn } from '../../../scripts/engines.mjs';
import { checkNames, fail, outputOf, ROOT } from '../../../scripts/shell.mjs';
import { formatResult } from '../format.mjs';
import { figuresOf, formatFile, today } from '../record.mjs';

const RUNTIMES = ['node24', 'node20', 'chromium', 'firefox', 'jsc'];
const SUITES = readdirSync(new URL('../suites', import.meta.url)).map((file) => file.replace('.mjs', ''));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string' },
    runtime: { type: 'string', multiple: true },
    quick: { type: 'boolean', default: false },
    json: { type: 'string' },
  },
});
const settings = JSON.stringify({ seconds: values.quick ? 2 : 8 });
const runtimes = values.runtime ?? (values.quick ? ['node24'] : RUNTIMES);
checkNames('suite', positionals, SUITES);
checkNames('runtime', runtimes, Object.keys(ENGINES));

/** @param {string} suite @param {string} runtime */
const suiteProgram = (suite, runtime) => `
  import { measure } from './bench-native/js/harness.mjs';
  import { tables } from './bench-native/js/suites/${suite}.mjs';
  const main = async () => measure(await tables({ runtime: '${runtime}' }), ${settings});`;

/** @param {string} dist The path as the user typed it, relative to the folder where they ran npm. */
function raceProgram(dist) {
  const imports = ['ted127', 'fourq', 'secp256k1'].map((entry) => {
    const file = resolve(process.env.INIT_CWD ?? '', dist, 'esm', `${entry}.js`);
    if (!existsSync(file)) fail(`--against needs the dist folder of a full build, but there is no ${file}`);
    if (file.startsWith(join(ROOT, 'dist', sep)))
      fail('--against needs another build: copy dist elsewhere first');
    return `import * as ${entry} from ${JSON.stringify(`./${relative(ROOT, file).replaceAll(sep, '/')}`)};`;
  });
  return `${imports.join('\n')}
    import { raceAgainst } from './bench-native/js/against.mjs';
    const main = () => raceAgainst({ ted127, fourq, secp256k1 }, ${settings});`;
}

/** @type {{ suite: string, runtime: string, results: import('../harness.mjs').Result[] }[]} */
const runs = [];

/**
 * Each run has a process of its own, so that none meets call sites that another has made polymorphic.
 * @param {string} suite
 * @param {string} runtime
 * @param {string} program
 */
async function time(suite, runtime, program) {
  const results = await runIn(runtime, program).catch(({ message }) => fail(`${suite} failed ${message}`));
  for (const result of results ?? []) console.log(`\n${formatResult(result, runtime)}`);
  if (results) runs.push({ suite, runtime, results });
}

const machine = {
  cpu: cpus()[0].model,
  cores: cpus().length,
  os: process.platform,
  architecture: process.arch,
};
console.log(`${machine.cpu}, ${machine.cores} cores`);
for (const runtime of runtimes)
  if (values.against) await time('against', runtime, raceProgram(values.against));
for (const suite of positionals.length > 0 || values.against ? positionals : SUITES) {
  const module = await import(`../suites/${suite}.mjs`);
  for (const runtime of module.tables ? runtimes : []) {
    if ((module.runtimes ?? runtimes).includes(runtime))
      await time(suite, runtime, suiteProgram(suite, runtime));
  }
  await module.report?.({ quick: values.quick });
}

if (values.json) {
  const commit = outputOf('git', ['describe', '--always', '--dirty', '--exclude=*']);
  const records = [...new Set(runs.map(({ runtime }) => runtime))].map((runtime) => {
    const tables = runs
      .filter((run) => run.runtime === runtime)
      .flatMap(({ suite, results }) => results.map((table) => ({ suite, ...table })));
    const target = /** @type {const} */ ('wasm');
    return { target, runtime, machine, commit, date: today(), results: figuresOf(tables), tables };
  });
  writeFileSync(values.json, formatFile({ sameMachine: true, records }));
}
