// Races against noble, in the visitor's browser. They show no figure that was not measured there.

import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Result } from '../../../bench-native/js/harness.mjs';
import { MSM_SIZE } from '../../../bench-native/js/page/cases.js';
import { formatCount, formatRatio, NOISY_SPREAD } from '../bench/format.js';
import { Bar, LANE, STYLES } from '../bench/views/bars.js';
import { Drawing, Label } from '../shared/drawing.js';
import { kept } from '../state/storage.js';
import { useTask } from '../state/task.js';
import { Button } from '../ui/controls.js';
import { Figure, Legend } from '../ui/figure.js';
import { Section, Verdict } from '../ui/layout.js';
import { Provenance } from '../ui/provenance.js';
import { TaskProgress } from '../ui/task-progress.js';
import type { RaceName, RaceState } from './race-worker.js';

const POINTS = MSM_SIZE.toLocaleString('en');

interface RaceDefinition {
  name: RaceName;
  /** The title of each curve's figure. */
  titles: Record<string, string>;
  /** The label of each operation's row. */
  operations: Record<string, string>;
  unit: string;
  /** The results of the last race that finished. */
  finished: Signal<Result[] | undefined>;
}

const SIGNATURES: RaceDefinition = {
  name: 'signatures',
  titles: {
    secp256k1: 'secp256k1: the same calls, the same bytes',
    ted127: 'ted127 against Ed25519 and X25519',
  },
  operations: { 'public key': 'Public key', sign: 'Sign', verify: 'Verify', ECDH: 'ECDH' },
  unit: 'Operations',
  finished: kept('race-signatures', undefined),
};

const MSM: RaceDefinition = {
  name: 'msm',
  titles: { 'bls12-381': 'BLS12-381, G1: the same points, the same sum' },
  operations: { msm: `${POINTS} points` },
  unit: 'Sums',
  finished: kept('race-msm', undefined),
};

const IMPLEMENTATIONS = { fourfold: STYLES.wasm, noble: STYLES.rival };

const ROW_HEIGHT = 62;
const RATE_WIDTH = 54;

function Lanes({ race, result, width }: { race: RaceDefinition; result?: Result; width: number }) {
  const room = width - RATE_WIDTH;
  const rows = Object.entries(race.operations).map(([operation, name]) => {
    const rates =
      result &&
      Object.keys(IMPLEMENTATIONS).map(
        (implementation) => 1e6 / result.implementations[implementation][operation].microseconds,
      );
    return { name, rates, verdict: rates ? `${formatRatio(rates[0] / rates[1])} as fast` : 'not run' };
  });
  const spoken = rows.map(({ name, verdict }) => `${name}: ${verdict}`).join('; ');
  return (
    <Drawing width={width} height={rows.length * ROW_HEIGHT - 10} label={spoken}>
      {rows.map(({ name, rates, verdict }, row) => (
        <g key={name} transform={`translate(0 ${row * ROW_HEIGHT})`} data-operation={name}>
          <Label at={[0, 9]} text={name} style="ink strong" anchor="start" />
          <Label at={[room, 9]} text={verdict} style={rates ? 'k1 strong large' : 'muted'} anchor="end" />
          {Object.values(IMPLEMENTATIONS).map((style, lane) => {
            const y = 22 + lane * LANE;
            return (
              <g key={style}>
                <Bar y={y} length={room} room={room} style="tile" />
                {rates && (
                  <Bar y={y} length={(rates[lane] / Math.max(...rates)) * room} room={room} style={style} />
                )}
                <Label
                  at={[width, y + 5]}
                  text={rates ? formatCount(rates[lane]) : '–'}
                  style="ink"
                  anchor="end"
                />
              </g>
            );
          })}
        </g>
      ))}
    </Drawing>
  );
}

function NoiseWarning({ results }: { results: Result[] }) {
  const timings = results.flatMap(({ implementations }) =>
    Object.values(implementations).flatMap(Object.values),
  );
  const noisy = timings.filter(({ spread }) => spread > NOISY_SPREAD).length;
  if (noisy === 0) return null;
  return (
    <p class="caption" role="status">
      <b>Noisy figures.</b> {noisy} of the {timings.length} times varied by more than {NOISY_SPREAD * 100}%
      from round to round, as on a busy machine. Close other programs, keep this tab in front, and race again.
    </p>
  );
}

const createWorker = () => new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });

function Race({ race }: { race: RaceDefinition }) {
  const { finished } = race;
  const { status, value, problem, start, cancel } = useTask<RaceName, RaceState>(createWorker);
  useLayoutEffect(() => {
    if (status === 'done') finished.value = value?.results;
  }, [status]);
  // A race that was cut short gives way to one that finished.
  const results = status === 'running' ? value?.results : (finished.value ?? value?.results);
  const isPartial = results !== undefined && results !== finished.value;
  return (
    <>
      <div class="race-controls">
        {status === 'running' ? (
          <TaskProgress fraction={value?.fraction} onCancel={cancel}>
            {value ? 'Timing' : 'Checking results'}
          </TaskProgress>
        ) : (
          <Button kind="primary" icon="play" onClick={() => start(race.name)}>
            {status === 'idle' && !results ? 'Start the race' : 'Race again'}
          </Button>
        )}
      </div>
      {status === 'failed' && <Verdict ok={false}>The race stopped: {problem}</Verdict>}
      <div class="columns">
        <Provenance.Provider value={{ isStale: !results, about: `${race.unit.toLowerCase()} a second` }}>
          {Object.entries(race.titles).map(([curve, title]) => (
            <Figure
              key={curve}
              name={`race-${curve}`}
              title={isPartial ? `${title} (partial)` : title}
              draw={(width) => (
                <Lanes race={race} result={results?.find((result) => result.title === curve)} width={width} />
              )}
            />
          ))}
        </Provenance.Provider>
      </div>
      {status !== 'running' && results && <NoiseWarning results={results} />}
      <div class="key">
        <Legend keys={Object.entries(IMPLEMENTATIONS).map(([name, style]) => ['box', style, name])} />
        <p class="note">{race.unit} a second, so longer is faster.</p>
      </div>
    </>
  );
}

export function Races() {
  return (
    <>
      <Section id="race" title="Race it against noble">
        <p>
          <code>@noble/curves</code> is the library under viem, ethers and many others. It and fourfold take
          turns in your browser for a few seconds, once their results are checked. The{' '}
          <a href="./bench.html">benchmark</a> adds native code and more libraries.
        </p>
        <Race race={SIGNATURES} />
      </Section>
      <Section id="msm" title="And on the sums that provers wait for">
        <p>
          A KZG commitment to an Ethereum blob is a multi-scalar multiplication: a sum of {POINTS} multiples
          of points on BLS12-381. This race sets <a href="./manual/pairing-groups.html">fourfold’s</a> against
          noble’s, each in one thread, and takes ten to twenty seconds.
        </p>
        <Race race={MSM} />
      </Section>
    </>
  );
}
