// The known answers in ts/self-tests/answers/ are what the modules give here, where the vectors show them to be right, and
// their questions make every table scan pick every entry, in each lane. `npm run known-answers` writes them.

import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { MODULES } from '../../scripts/entries.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { entriesOf, SECRET_MODULES, shippedBytes } from './builds.js';
import { LOG, logScans } from './faults/mutate.js';

/** The questions from which those that reach new entries are picked. */
const CANDIDATES = 24;

/** The source of a module's entries, with a guard that only lists each operation. */
async function operationsOf(module) {
  const STAND_INS = {
    guard:
      'export const operations = new Map(); export const guard = (_, __, ...entry) => operations.set(...entry);',
    embedded: 'export const embedded = {};',
  };
  const standIns = {
    name: 'stand-ins',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^embedded:|\/guard\.js$/ }, ({ path }) => ({
        path: path.match(/embedded|guard/)[0],
        namespace: 'stand-in',
      }));
      onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
    },
  };
  const contents = `
    ${entriesOf(module)
      .map((entry) => `import './entries/${entry}.ts'`)
      .join(';')};
    export { operations } from './guard.js';
    export { link } from './runtime/io.ts';
    export { checksum } from './runtime/self-test.ts';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: `${ROOT}/ts` },
    bundle: true,
    write: false,
    globalName: 'source',
    ignoreAnnotations: true,
    plugins: [standIns],
  });
  return new Function(`${outputFiles[0].text}; return source;`)();
}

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

test.each(SECRET_MODULES)('%s', async (module) => {
  const { operations, link, checksum } = await operationsOf(module);
  const instances = MODULES[module].backends.map((backend) => {
    const { imports, adopt } = link();
    const io = adopt(
      new WebAssembly.Instance(new WebAssembly.Module(logScans(shippedBytes(module, backend))), imports),
    );
    return { backend, io, log: new Uint32Array(io.exports.memory.buffer, LOG) };
  });

  function answer({ run, example }, seed) {
    const runs = instances.map(({ backend, io, log }) => {
      log[0] = 0;
      const question = example(seed, io);
      log[0] = 0;
      const asked = checksum(question);
      const sum = checksum(run(io, ...question), asked);
      return { sum, ...entriesIn([...log.subarray(1, 1 + log[0] / 4)], backend) };
    });
    expect(new Set(runs.map(({ sum }) => sum)).size, 'the back ends agree').toBe(1);
    const [picked, all] = ['picked', 'all'].map((part) => new Set(runs.flatMap((run) => run[part])));
    return { seed, sum: runs[0].sum, picked, all };
  }

  let entries = 0;
  const lines = [...operations].map(([name, operation]) => {
    const chosen = [0, 1].map((seed) => answer(operation, seed));
    let missing = chosen.reduce((rest, { picked }) => rest.difference(picked), chosen[0].all);
    entries += chosen[0].all.size;
    const candidates = Array.from({ length: missing.size && CANDIDATES }, (_, i) => answer(operation, 2 + i));
    while (missing.size > 0) {
      const gain = ({ picked }) => missing.intersection(picked).size;
      const best = candidates.reduce((best, next) => (gain(next) > gain(best) ? next : best));
      expect(gain(best), `some question of "${name}" reaches ${[...missing]}`).toBeGreaterThan(0);
      chosen.push(best);
      missing = missing.difference(best.picked);
    }
    return `  ${JSON.stringify(name)}: ${JSON.stringify(chosen.map(({ seed, sum }) => [seed, sum]))}`;
  });
  expect(entries, 'scans were found').toBeGreaterThan(0);
  await expect(`{\n${lines.sort().join(',\n')}\n}\n`).toMatchFileSnapshot(
    `../../ts/self-tests/answers/${module}.json`,
  );
});
