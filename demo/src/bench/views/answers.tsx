// The page's answers at a glance, and where their figures come from.

import type { ComponentChildren } from 'preact';
import { protocolCase, RIVALS } from '../catalogue.js';
import { CLAIMS, speedUps } from '../claims.js';
import {
  bestNative,
  bestShipped,
  bestWasm,
  type Comparison,
  fastest,
  markOf,
  marksOf,
  onOneMachine,
  rowMark,
  type Side,
  timesAsLong,
} from '../comparison.js';
import { formatRatio, formatTime, NOISY_SPREAD, TWO_MACHINES, withMark } from '../format.js';
import { quantile } from '../records.js';

type Props = { comparison: Comparison };

interface AnswerProps {
  lead: string;
  mark: string;
  ratio?: number;
  oneMachine?: boolean;
  unit: string;
  children: ComponentChildren;
}

function Answer({ lead, mark, ratio, oneMachine = true, unit, children }: AnswerProps) {
  return (
    <div class="card answer">
      <dt>
        {lead} {mark && <span class="mark">{mark}</span>}
      </dt>
      {ratio === undefined ? (
        <dd class="figure-line muted">
          <strong>…</strong> not measured
        </dd>
      ) : (
        <>
          <dd class="figure-line">
            <strong class="k1">
              {formatRatio(ratio)}
              {!oneMachine && <sup>{TWO_MACHINES}</sup>}
            </strong>{' '}
            {unit}
          </dd>
          <dd class="note">{children}</dd>
        </>
      )}
    </div>
  );
}

export function Answers({ comparison }: Props) {
  const ecdh = protocolCase('ted127', 'ecdh');
  const [wasm, native] = [bestWasm(comparison, ecdh), bestNative(comparison, ecdh)];
  const { curve, inBrowser } = RIVALS.ted127;
  const rival = fastest(comparison.browser, protocolCase(curve, 'ecdh'), inBrowser);
  const shipped = bestShipped(comparison, ecdh);
  const gain = speedUps(comparison, CLAIMS[0]);
  return (
    <dl class="answers">
      <Answer
        lead="WebAssembly takes"
        mark={marksOf(comparison, 'browser', 'native')}
        ratio={timesAsLong(wasm, native)}
        oneMachine={onOneMachine(comparison)}
        unit="the native time"
      >
        ECDH on ted127: {formatTime(wasm)} on {wasm?.implementation}, {formatTime(native)} native.
      </Answer>
      <Answer
        lead="In WebAssembly, 4-GLV runs"
        mark={marksOf(comparison, 'browser')}
        ratio={gain.wasm}
        unit="as fast as no GLV"
      >
        Natively it is {withMark(formatRatio(gain.native), rowMark(comparison, 'native'))}, and in the paper{' '}
        {formatRatio(gain.paper)}.
      </Answer>
      <Answer
        lead="In the browser, fourfold runs"
        mark={marksOf(comparison, 'browser')}
        ratio={timesAsLong(rival, shipped)}
        unit={`as fast as ${rival?.implementation}`}
      >
        ted127 against the fastest X25519, at {formatTime(rival)}.
      </Answer>
    </dl>
  );
}

function Source({ side }: { side: Side }) {
  const mark = markOf(side);
  return <b>{side.source ? withMark(side.source, mark) : 'Recorded'}</b>;
}

const inCommas = (...parts: unknown[]) => parts.filter(Boolean).join(', ');

/** The machine of each side, in words. */
function machinesOf(comparison: Comparison) {
  const { cpu, cores, os } = comparison.native.record.machine;
  const { runtime, machine, date } = comparison.browser.record;
  return {
    native: inCommas(cpu, cores && `${cores} cores`, os),
    browser: inCommas(
      onOneMachine(comparison) ? `${runtime} on the same machine` : runtime,
      !onOneMachine(comparison) && machine.cores && `${machine.cores} cores`,
      date,
    ),
  };
}

/** What `Sources` says, for a figure that leaves the page. */
export function sourcesInWords(comparison: Comparison): string {
  const machines = machinesOf(comparison);
  const native = `${withMark('native', markOf(comparison.native))}: ${machines.native}`;
  const browser = `${withMark('WebAssembly', markOf(comparison.browser))}: ${machines.browser}`;
  return `${native}; ${browser}${onOneMachine(comparison) ? '' : `; ${TWO_MACHINES} compares two machines`}`;
}

export function Sources({ comparison }: Props) {
  const { browser, native } = comparison;
  const machines = machinesOf(comparison);
  const oneMachine = onOneMachine(comparison);
  const noisy = Object.entries({ native, WebAssembly: browser })
    .filter(
      ([, { record }]) =>
        quantile(
          record.results.map(({ spread }) => spread),
          0.5,
        ) > NOISY_SPREAD,
    )
    .map(([name]) => name);
  return (
    <div class="sources">
      <dl>
        <dt class="k2">Native</dt>
        <dd>
          <Source side={native} /> {machines.native}
        </dd>
        <dt class="k1">WebAssembly</dt>
        <dd>
          <Source side={browser} /> {machines.browser}
        </dd>
      </dl>
      {!oneMachine && (
        <p class="caption">
          <b>{TWO_MACHINES} Two machines.</b> The native times are not known to come from the machine that ran
          the browser, so a marked ratio compares processors as well as code.
        </p>
      )}
      {noisy.length > 0 && (
        <p class="caption">
          <b>Noisy figures.</b> Most {noisy.join(' and ')} times vary by more than {NOISY_SPREAD * 100}%, as
          on a busy machine.
        </p>
      )}
    </div>
  );
}
