// The front page's race, on the harness and the cells of the benchmarks.

import type { Result } from '../../../bench-native/js/harness.mjs';
import { serveTask } from '../state/serve-task.js';

export interface RaceState {
  fraction: number;
  /** By curve. Each has the implementations `fourfold` and `noble`. */
  results?: Result[];
}

const SECONDS = 3;
const REPORT_MILLISECONDS = 250;

serveTask(async function* (): AsyncGenerator<RaceState> {
  // Imported only now, as in bench/worker.ts.
  const { againstNoble } = await import('../../../bench-native/js/page/against-noble.js');
  const { MIN_ROUNDS, measureInSteps } = await import('../../../bench-native/js/harness.mjs');
  let reportedAt = 0;
  for await (const { done, results } of measureInSteps(againstNoble(), { seconds: SECONDS })) {
    if (!results || results[0].rounds < MIN_ROUNDS) continue;
    if (done < 1 && performance.now() - reportedAt < REPORT_MILLISECONDS) continue;
    yield { fraction: done, results };
    reportedAt = performance.now();
  }
});
