// Benchmark results as text.

/**
 * Aligns rows in columns, the first to the left and the others to the right.
 * @param {string[][]} rows
 */
export function formatRows(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (/** @type {string} */ text, /** @type {number} */ column) =>
    column === 0 ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd()).join('\n');
}

/** @param {import('./harness.mjs').Timing | undefined} timing */
function formatTiming(timing) {
  if (!timing) return '';
  const { microseconds, spread, ratio } = timing;
  const time = `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} ±${String(Math.round(spread * 100)).padStart(2)}%`;
  return ratio === undefined ? time : `${time} ${ratio.toFixed(2).padStart(5)}x`;
}

/**
 * @param {import('./harness.mjs').Result} result
 * @param {string} runtime
 */
export function formatResult({ title, implementations, baseline, targets, rounds }, runtime) {
  const operations = [...new Set(Object.values(implementations).flatMap(Object.keys))];
  const rows = Object.entries(implementations).map(([name, row]) => [
    name,
    ...operations.map((key) => formatTiming(row[key])),
  ]);
  if (targets) {
    const [ours] = Object.values(implementations);
    const verdict = (/** @type {string} */ key) =>
      key in targets
        ? `${(ours[key].ratio ?? 0) >= targets[key] ? 'met' : 'MISSED'} ${targets[key].toFixed(2).padStart(5)}x`
        : '';
    rows.splice(1, 0, ['  target', ...operations.map(verdict)]);
  }
  const ratios = baseline ? `, times as fast as ${baseline}` : '';
  const heading = `${title} in ${runtime}: median microseconds of ${rounds} rounds, spread${ratios}`;
  return `${heading}\n${formatRows([['', ...operations], ...rows])}`;
}
