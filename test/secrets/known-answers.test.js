// The answers in ts/self-tests/answers are what the modules compute here, where the vectors show them to be right.
// The tests of each operation make every table scan pick every entry, in each lane. `npm run known-answers` runs this
// file to write them.

import { expect, test } from 'vitest';
import { MODULES } from '../../scripts/entries.mjs';
import { GUARDED_MODULES, SECRET_MODULES, shippedBytes } from './builds.js';
import { LOG, logScans } from './faults/mutate.js';
import { operationsOf } from './operations.js';

/** How many further seeds are tried, to find tests that reach the entries that the seeds 0 and 1 miss. */
const CANDIDATES = 24;

/** For a log of scans, the names of the entries that were picked, and of all that could have been. */
function entriesIn(log, backend) {
  const [picked, all] = [[], []];
  for (const [site, visits] of Map.groupBy(log, (word) => word >> 2)) {
    // A scan that the compiler has unrolled has a site for each entry.
    const isLoop = log[log.findIndex((word) => word >> 2 === site) + 1] >> 2 === site;
    for (const lane of [0, 1]) {
      const hits = visits.flatMap((word, visit) => ((word >> lane) & 1 ? [visit] : []));
      const length = isLoop ? visits.length / hits.length : 1;
      if (!Number.isInteger(length))
        throw new Error(`a scan picks ${hits.length} of ${visits.length} entries`);
      const nameOf = (visit) => `${backend} ${site} ${lane} ${visit % length}`;
      picked.push(...hits.map(nameOf));
      all.push(...Array.from({ length }, (_, index) => nameOf(index)));
    }
  }
  return { picked, all };
}

test.each(GUARDED_MODULES)('%s', async (module) => {
  const { tested, link, checksum } = await operationsOf(module);
  const instances = MODULES[module].backends.map((backend) => {
    const { imports, adopt } = link();
    const io = adopt(
      new WebAssembly.Instance(new WebAssembly.Module(logScans(shippedBytes(module, backend))), imports),
    );
    return { backend, io, log: new Uint32Array(io.exports.memory.buffer, LOG) };
  });

  function answer({ run, testArguments }, seed) {
    const runs = instances.map(({ backend, io, log }) => {
      log[0] = 0;
      const args = testArguments(seed, io);
      log[0] = 0;
      const ofArguments = checksum(args);
      const sum = checksum(run(io, args), ofArguments);
      return { sum, ...entriesIn([...log.subarray(1, 1 + log[0] / 4)], backend) };
    });
    expect(new Set(runs.map(({ sum }) => sum)).size, 'the back ends agree').toBe(1);
    const [picked, all] = ['picked', 'all'].map((part) => new Set(runs.flatMap((run) => run[part])));
    return { seed, sum: runs[0].sum, picked, all };
  }

  let entries = 0;
  const lines = tested.map((operation) => {
    const name = operation.label;
    const chosen = [0, 1].map((seed) => answer(operation, seed));
    let missing = chosen.reduce((rest, { picked }) => rest.difference(picked), chosen[0].all);
    entries += chosen[0].all.size;
    const candidates = Array.from({ length: missing.size && CANDIDATES }, (_, i) => answer(operation, 2 + i));
    while (missing.size > 0) {
      const gain = ({ picked }) => missing.intersection(picked).size;
      const best = candidates.reduce((best, next) => (gain(next) > gain(best) ? next : best));
      expect(gain(best), `some test of "${name}" reaches ${[...missing]}`).toBeGreaterThan(0);
      chosen.push(best);
      missing = missing.difference(best.picked);
    }
    return `  ${JSON.stringify(name)}: ${JSON.stringify(chosen.map(({ seed, sum }) => [seed, sum]))}`;
  });
  expect(entries > 0, 'only secrets are looked up by scans').toBe(SECRET_MODULES.includes(module));
  await expect(`{\n${lines.sort().join(',\n')}\n}\n`).toMatchFileSnapshot(
    `../../ts/self-tests/answers/${module}.json`,
  );
});
