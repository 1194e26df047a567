// Engines miscompile in their optimising tiers, which a few calls never reach. Here every entry runs past them.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { ENGINES, runIn } from '../../scripts/engines.mjs';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';
import { entries } from '../node/entries.js';
import { CALLS } from './calls.js';
import { repeat } from './repeat.js';

/** `npm run engines` sets this. It adds the engines that are slow to run, and a run with each engine's default tiering. */
const THOROUGH = Boolean(process.env.FOURFOLD_ALL_ENGINES);
const SLOW = ['node22', 'node26', 'webkit', 'deno-arm64', 'bun-arm64'];
/** The engines that must be able to run `fma`. The others run it only if they can. */
const FUSING = ['node22', 'node24', 'node26', 'chromium', 'firefox', 'deno', 'deno-arm64', 'bun-arm64'];
/** The engines that must be able to run `wide`. Firefox is given it too, and runs it if it can. */
const WIDE = ['bun', 'bun-arm64'];

const EAGER = { pace: 'optimising at once', eager: true, repeats: 32 };
const NATURAL = { pace: 'at its own pace', eager: false, repeats: 1000 };

const names = Object.keys(entries);
const backendsOf = (name, engine) =>
  MODULES[ENTRIES[name].module].backends.filter(
    (backend) => backend !== 'wide' || [...WIDE, 'firefox'].includes(engine),
  );

function program(engine, repeats) {
  const imports = names.map((name, index) => `import * as entry${index} from 'fourfold/${name}';`);
  const rows = names.map((name, index) => {
    const backends = backendsOf(name, engine);
    const file = new URL(`../../dist/wasm/${ENTRIES[name].module}/wide.wasm`, import.meta.url);
    const wide = `new Uint8Array([${backends.includes('wide') ? readFileSync(file).join() : ''}])`;
    return `'${name}': { entry: entry${index}, backends: ${JSON.stringify(backends)}, wide: ${wide} }`;
  });
  return `${imports.join('\n')}
    import { repeat } from './test/engines/repeat.js';
    const main = () => repeat({ ${rows} }, ${repeats});`;
}

/** For each entry, the results in this process on its last back end, which other tests check against vectors. */
const expected = {};

beforeAll(async () => {
  for (const name of names) {
    const backend = backendsOf(name).at(-1);
    const report = await repeat({ [name]: { entry: entries[name], backends: [backend] } }, 0);
    expected[name] = report[name][backend];
  }
});

test.skipIf(process.env.FOURFOLD_ENTRIES)('every entry and every call is exercised', () => {
  const made = Object.values(expected).map((transcript) => Object.keys(transcript));
  for (const calls of made) expect(calls).not.toEqual([]);
  expect(new Set(made.flat().map((call) => call.replace(/^\S* /, '')))).toEqual(
    new Set(Object.values(CALLS).flatMap(Object.keys)),
  );
});

describe.each(Object.keys(ENGINES).filter((name) => THOROUGH || !SLOW.includes(name)))('%s', (engine) => {
  const isThere = ENGINES[engine].find();
  const paces = THOROUGH && !engine.endsWith('arm64') ? [EAGER, NATURAL] : [EAGER];
  test.runIf(isThere).for(paces)(
    'gives the same bytes on every call, $pace',
    { timeout: 1_800_000 },
    async ({ eager, repeats }, { signal }) => {
      const report = await runIn(engine, program(engine, repeats), { eager, signal });
      for (const name of names) {
        const required = { fma: FUSING, wide: WIDE };
        const run = backendsOf(name, engine).filter(
          (backend) => (required[backend]?.includes(engine) ?? true) || backend in report[name],
        );
        expect(report[name], name).toEqual(
          Object.fromEntries(run.map((backend) => [backend, expected[name]])),
        );
      }
    },
  );
});
