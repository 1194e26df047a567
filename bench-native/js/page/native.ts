// Native figures from the server of `npm run demo`.

import { quantile } from '../harness.mjs';
import { type BenchRecord, parseFile, rounded } from '../record.mjs';

export async function fetchNative(url: string): Promise<BenchRecord> {
  const response = await fetch(url, { method: 'POST' });
  const body = await response.text();
  if (!response.ok) throw new Error(body);
  return parseFile(body).records[0];
}

/** The median of several runs. Its spread is that within a run or that between the runs, whichever is larger. */
export function combine(runs: BenchRecord[]): BenchRecord {
  const results = runs[0].results.map(({ id }) => {
    const timings = runs.flatMap((run) => run.results.filter((result) => result.id === id));
    const times = timings.map((timing) => timing.nanoseconds);
    const nanoseconds = quantile(times, 0.5);
    const within = quantile(
      timings.map(({ spread }) => spread),
      0.5,
    );
    const between = (quantile(times, 0.75) - quantile(times, 0.25)) / 2 / nanoseconds;
    return { id, ...rounded({ nanoseconds, spread: Math.max(within, between) }) };
  });
  return { ...runs[0], results };
}
