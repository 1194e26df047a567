// JavaScriptCore's baseline code loses part of its frame when a signal arrives just after a call, and the engine
// sends signals itself. scripts/red-zone.mjs explains the fault, and keeps our modules clear of it.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { ENGINES, runIn } from '../../scripts/engines.mjs';
import { entries } from '../node/entries.js';

const PROCESSES = Number(process.env.FOURFOLD_PROCESSES ?? 5000);

/** For each module, the text of a scheme that runs it. */
const SCHEMES = Object.entries({
  ted127: 'ted127.ted127',
  secp256k1: 'secp256k1.secp256k1',
  fourq: 'fourq.schnorrq',
  curves: 'curves.curves.numsp256d1',
}).filter(([name]) => name in entries);

const program = (schemes, repeats) => `
  ${schemes.map(([name]) => `import * as ${name} from 'fourfold/${name}';`).join('\n')}
  import { repeatWithoutTraps } from './test/engines/repeat.js';
  const main = () => repeatWithoutTraps([${schemes.map(([, scheme]) => scheme)}], ${repeats});`;

describe.runIf(ENGINES.jsc.find())('jsc', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.for(SCHEMES)('runs %s in its baseline tier under a stream of signals', async (scheme, { signal }) => {
    const expected = await runIn('jsc', program([scheme], 1), { signal });
    // The profiler takes each sample by sending a signal.
    vi.stubEnv('JSC_useSamplingProfiler', '1');
    vi.stubEnv('JSC_sampleInterval', '10');
    vi.stubEnv('JSC_useOMGJIT', '0');
    expect(await runIn('jsc', program([scheme], 1500), { signal })).toEqual(expected);
  });

  test.runIf(process.env.FOURFOLD_ALL_ENGINES)(
    `meets no fault in ${PROCESSES} short processes`,
    { timeout: 3_600_000 },
    async ({ signal }) => {
      const schemes = SCHEMES.slice(0, 2);
      const expected = await runIn('node20', program(schemes, 1), { signal });
      expect(await runIn('jsc', program(schemes, 420), { processes: PROCESSES, signal })).toEqual(expected);
    },
  );
});
