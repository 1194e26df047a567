// Prints the papers' timing tables beside our ratios, native and in this runtime's WebAssembly.
// Arguments: the paths of bench-native and of its module. It fails if a native ratio misses its target.

import { readFileSync } from 'node:fs';
import { outputOf } from '../../../scripts/shell.mjs';
import { formatRows } from '../format.mjs';
import { measure } from '../harness.mjs';
import { loadCases } from '../limb64.mjs';
import { measureNative } from '../native-record.mjs';
import { PAPER_TABLES, resultFor } from '../papers.mjs';

const SECONDS = 6;

const [program, module] = process.argv.slice(2);
const isWanted = (/** @type {string} */ id) =>
  PAPER_TABLES.some(({ rows }) => rows.some((row) => id.startsWith(`${row.case}/`)));

const nativeIds = outputOf(program, ['--list'])?.split('\n').filter(isWanted) ?? [];
const native = measureNative(program, ['--seconds', `${SECONDS}`, ...nativeIds]);

const cases = (await loadCases(readFileSync(module))).filter(({ id }) => isWanted(id));
const cells = Object.fromEntries(cases.map(({ id, cell }) => [id, cell]));
const [{ implementations }] = await measure([{ title: 'limb64', implementations: { cells } }], {
  seconds: SECONDS,
});
const wasm = cases.map((label) => ({
  ...label,
  nanoseconds: 1000 * implementations.cells[label.id].microseconds,
}));

/**
 * @param {import('../papers.mjs').PaperRow['target']} target
 * @param {number | undefined} ratio
 */
function verdict(target, ratio) {
  if (!target) return '';
  const { least = 0, most = Infinity } = target;
  const bound = target.least ? `at least ${least}` : `at most ${most}`;
  if (ratio === undefined) return `not measured (${bound})`;
  if (ratio >= least && ratio <= most) return `ok (${bound})`;
  process.exitCode = 1;
  return `FAILED (${bound})`;
}

console.log(
  `Timings on ${native.machine.cpu}, ${native.machine.cores} cores; WebAssembly in Node ${process.version}`,
);
for (const { title, processor, rows } of PAPER_TABLES) {
  const lines = rows.map((row) => {
    const [ours, inWasm] = [native.results, wasm].map(
      (/** @type {{ id: string, threads: number, nanoseconds: number }[]} */ results) => {
        const [result, first] = [row, rows[0]].map((which) => resultFor(which, results));
        return result && first && { ...result, ratio: result.nanoseconds / first.nanoseconds };
      },
    );
    const figures = [ours, inWasm].flatMap((result) =>
      result ? [result.ratio.toFixed(2), (result.nanoseconds / 1000).toFixed(1)] : ['', ''],
    );
    const threads = row.threads ? `, ${ours?.threads} threads here` : '';
    const label = `${row.label} (${row.case.split('/')[0]}${threads})`;
    return [label, (row.cycles / rows[0].cycles).toFixed(2), ...figures, verdict(row.target, ours?.ratio)];
  });
  console.log(`\n${title}: time over that of the first row; the paper used a ${processor}`);
  console.log(formatRows([['', 'paper', 'native', 'µs', 'limb64', 'µs', ''], ...lines]));
}
