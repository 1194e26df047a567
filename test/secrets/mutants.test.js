// Each kind of vector or wide-arithmetic instruction in each shipped module is mutated, from the start and after warm-up.
//
// `npm test` tries a few calls on each mutant, and other calls on the next. `npm run faults` tries every call on
// every mutant, and prints what got through.

import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { MODULES } from '../../scripts/entries.mjs';
import { SELF_TEST_INTERVAL } from '../../ts/runtime/guard.ts';
import { BUILDS, entriesOf, shippedBytes } from './builds.js';
import { callsOf, INPUTS } from './faults/calls.js';
import { MUTATIONS, mutableKinds, mutate, SWITCH } from './faults/mutate.js';

const IS_FULL = Boolean(process.env.FOURFOLD_ALL_FAULTS);
const CALLS_FOR_EACH_MUTANT = 2;
/** The self-tests of verification use a valid signature and a forgery in turn, and a fault may show in only one. */
const WINDOW = 2 * SELF_TEST_INTERVAL;

const RETRY = new Error('the loader asked for a fresh instance');

/** Fails where the engine would otherwise never come back. */
const orGiveUp = (run) => runInNewContext('run()', { run }, { timeout: 60_000 });

describe.each(BUILDS)('%s on %s', (module, backend) => {
  let entry;
  let calls;

  beforeAll(async () => {
    const entries = await Promise.all(
      entriesOf(module).map((name) => import(/* @vite-ignore */ `fourfold/${name}`)),
    );
    [entry] = entries;
    // The expected results come from the back end that runs everywhere.
    await entry.init({ backend: MODULES[module].backends.at(-1) });
    calls = callsOf(entries);
    // A trap counts as caught. The retries that follow it are tested in fallback.test.js.
    const spy = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function Refused() {
      throw RETRY;
    });
    return () => spy.mockRestore();
  });

  /** Starts a new instance of a mutant, and gives the function that switches its fault on. */
  async function start(mutant) {
    const spy = vi.spyOn(WebAssembly, 'instantiate');
    await entry.init({ module: mutant });
    const { exports } = await spy.mock.results[0].value;
    spy.mockRestore();
    return () => new Uint32Array(exports.memory.buffer, SWITCH, 1).fill(1);
  }

  /** Calls until the fault is caught. It gives up on one that has done no harm on any input. */
  function outcomeOf({ call, expected }) {
    let wrong = 0;
    for (let count = 0; count < (wrong > 0 ? 4 * WINDOW : INPUTS); count++) {
      try {
        if (String(call(count % INPUTS)) !== expected[count % INPUTS]) wrong++;
      } catch (error) {
        if (error.code === 'ENGINE_FAULT' || error.cause === RETRY) return { caught: true, wrong, count };
        wrong++;
      }
    }
    return { caught: false, wrong, count: Number.POSITIVE_INFINITY };
  }

  test('no mutant gives a wrong result from the start, and each is caught in time later', {
    timeout: 3_600_000,
  }, async () => {
    const bytes = shippedBytes(module, backend);
    const rows = [];
    let turn = 0;
    for (const kind of mutableKinds(bytes)) {
      for (const [how, mutation] of Object.entries(MUTATIONS)) {
        const mutant = new WebAssembly.Module(mutate(bytes, kind, mutation));
        // The stride is a prime, so every call has its turn.
        const some = Array.from(
          { length: CALLS_FOR_EACH_MUTANT },
          () => calls[(101 * turn++) % calls.length],
        );
        for (const subject of IS_FULL ? calls : some) {
          const label = `${subject.id}, ${subject.name}, with ${kind} made to ${how}`;
          (await start(mutant))();
          expect.soft(orGiveUp(() => outcomeOf(subject)).wrong, `${label} from the start`).toBe(0);

          const switchOn = await start(mutant);
          expect(outcomeOf(subject), `${label}, not yet`).toMatchObject({ caught: false, wrong: 0 });
          switchOn();
          const late = orGiveUp(() => outcomeOf(subject));
          if (late.wrong > 0) expect.soft(late.count, `${label} later`).toBeLessThan(WINDOW);
          rows.push({ kind, name: subject.name, ...late });
        }
      }
    }
    expect(rows.filter(({ caught }) => caught).length, 'the mutants do harm').toBeGreaterThan(
      rows.length / 10,
    );
    if (IS_FULL) report(`${module} on ${backend}`, rows);
  });
});

function report(title, rows) {
  const summaries = [...Map.groupBy(rows, ({ name }) => name)].map(([name, own]) => {
    const passed = own.filter(({ wrong }) => wrong > 0);
    const summary = {
      harmless: own.filter(({ caught, wrong }) => !caught && wrong === 0).length,
      'caught at once': own.filter(({ caught, wrong }) => caught && wrong === 0).length,
      'got through': passed.length,
      'for at most': Math.max(0, ...passed.map(({ count }) => count)),
      by: [...new Set(passed.map(({ kind }) => kind))].join(' '),
    };
    return [name, summary];
  });
  console.log(`${title}: faults after warm-up`);
  console.table(Object.fromEntries(summaries));
}
