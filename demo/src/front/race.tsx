// A few seconds against noble, in the visitor's browser. It shows no figure that was not measured there.

import { useRef } from 'preact/hooks';
import type { Result } from '../../../bench-native/js/harness.mjs';
import { formatCount, formatRatio } from '../bench/format.js';
import { Bar, LANE, STYLES } from '../bench/views/bars.js';
import { Drawing, Label } from '../shared/drawing.js';
import { useTask } from '../state/task.js';
import { Button } from '../ui/controls.js';
import { Figure, Legend } from '../ui/figure.js';
import { Section, Verdict } from '../ui/layout.js';
import { Provenance } from '../ui/provenance.js';
import { TaskProgress } from '../ui/task-progress.js';
import type { RaceState } from './race-worker.js';

const HEATS = {
  secp256k1: 'secp256k1: the same calls, the same bytes',
  ted127: 'ted127 against Ed25519 and X25519',
};
const OPERATIONS = { 'public key': 'Public key', sign: 'Sign', verify: 'Verify', ECDH: 'ECDH' };
const ENTRANTS = { fourfold: STYLES.wasm, noble: STYLES.rival };

const ROW_HEIGHT = 62;
const RATE_WIDTH = 54;

function Lanes({ result, width }: { result?: Result; width: number }) {
  const room = width - RATE_WIDTH;
  const rows = Object.entries(OPERATIONS).map(([operation, name]) => {
    const rates =
      result &&
      Object.keys(ENTRANTS).map(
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
          {Object.values(ENTRANTS).map((style, lane) => {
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

const createWorker = () => new Worker(new URL('./race-worker.ts', import.meta.url), { type: 'module' });

export function Race() {
  const { status, value, problem, start, cancel } = useTask<null, RaceState>(createWorker);
  const finished = useRef<Result[]>(undefined);
  if (status === 'done') finished.current = value?.results;
  // A race that was cut short gives way to one that finished.
  const results = status === 'running' ? value?.results : (finished.current ?? value?.results);
  const isPartial = results !== undefined && results !== finished.current;
  return (
    <Section id="race" title="Race it against noble">
      <p>
        <code>@noble/curves</code> is the library under viem, ethers and many others. It and fourfold take
        turns in your browser for a few seconds, once their results are checked. The{' '}
        <a href="./bench.html">benchmark</a> adds native code and more libraries.
      </p>
      <div class="race-controls">
        {status === 'running' ? (
          <TaskProgress fraction={value?.fraction} onCancel={cancel}>
            {value ? 'Timing' : 'Checking results'}
          </TaskProgress>
        ) : (
          <Button kind="primary" icon="play" onClick={() => start(null)}>
            {status === 'idle' ? 'Start the race' : 'Race again'}
          </Button>
        )}
      </div>
      {status === 'failed' && <Verdict ok={false}>The race stopped: {problem}</Verdict>}
      <div class="columns">
        <Provenance.Provider value={{ isStale: !results, about: 'operations a second' }}>
          {Object.entries(HEATS).map(([curve, title]) => (
            <Figure
              key={curve}
              name={`race-${curve}`}
              title={isPartial ? `${title} (partial)` : title}
              draw={(width) => (
                <Lanes result={results?.find((result) => result.title === curve)} width={width} />
              )}
            />
          ))}
        </Provenance.Provider>
      </div>
      <div class="key">
        <Legend keys={Object.entries(ENTRANTS).map(([name, style]) => ['box', style, name])} />
        <p class="note">Operations a second, so longer is faster.</p>
      </div>
    </Section>
  );
}
