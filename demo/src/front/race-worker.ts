// Runs one of the front page's races, with the harness and the cells of the benchmarks.

import type { Result, Table } from '../../../bench-native/js/harness.mjs';
import { MSM_SIZE } from '../../../bench-native/js/page/cases.js';
import { serveTask } from '../state/serve-task.js';

export type RaceName = 'signatures' | 'msm';

export interface RaceState {
  fraction: number;
  /** One table for each curve. Each has the implementations `fourfold` and `noble`. */
  results?: Result[];
}

const SECONDS = 3;
const REPORT_MILLISECONDS = 250;

/** The libraries are imported only on request, for the reason that bench/worker.ts gives. */
async function tablesOf(race: RaceName): Promise<Table[]> {
  if (race === 'signatures')
    return (await import('../../../bench-native/js/page/against-noble.js')).againstNoble();
  const { fourfold, noble } = (await import('../../../bench-native/js/page/msm.js')).msmCells(MSM_SIZE);
  return [{ title: 'bls12-381', implementations: { fourfold: { msm: fourfold }, noble: { msm: noble } } }];
}

serveTask(async function* (race: RaceName): AsyncGenerator<RaceState> {
  const { measureInSteps } = await import('../../../bench-native/js/harness.mjs');
  let reportedAt = 0;
  for await (const { done, results } of measureInSteps(await tablesOf(race), { seconds: SECONDS })) {
    if (!results || (done < 1 && performance.now() - reportedAt < REPORT_MILLISECONDS)) continue;
    yield { fraction: done, results };
    reportedAt = performance.now();
  }
});
