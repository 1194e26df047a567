// One method at one step: its digits, its table, its accumulator and its counts.

import type { Multiple, PointOrX, Step } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { mapLabel } from '../../shared/curves.js';
import { colourOf } from '../../shared/drawing.js';
import { abs, Brief, brief, FullPoint, plural } from '../../shared/numbers.js';
import { Figure } from '../../ui/figure.js';
import { Stats, Verdict } from '../../ui/layout.js';
import { Digits } from './digits.js';
import type { Run, Side } from './model.js';
import { Progress } from './strip.js';

/** A larger table is cut short. */
const MOST_ENTRIES = 40;

/** `phi*psi(P)` as ψϕP. */
const baseName = (name: string) => mapLabel(name).replace(/[()]/g, '');

/** A point as a sum of the run's bases, each in its colour. It changes on every step, so it is plain text. */
function Combination({ run, of }: { run: Run; of: Multiple }) {
  const terms = of.coefficients.flatMap((factor, index) => (factor === 0n ? [] : [{ factor, index }]));
  if (terms.length === 0) return <span class="combination">O</span>;
  return (
    <span class="combination">
      {terms.map(({ factor, index }, place) => (
        <span key={index}>
          {place > 0 ? (factor < 0n ? ' − ' : ' + ') : factor < 0n && '−'}
          <span class={run.bases.length > 1 ? colourOf(index) : undefined}>
            {abs(factor) !== 1n && brief(abs(factor), 9)}
            {baseName(run.bases[index])}
          </span>
        </span>
      ))}
    </span>
  );
}

const VERBS: Record<Step['operation'], string> = {
  load: 'Start from',
  negate: 'Negate',
  double: 'Double',
  triple: 'Triple',
  add: 'Add',
  subtract: 'Subtract',
  'differential-add': 'Add, with a known difference',
  endomorphism: 'Apply a map',
  precompute: 'Make an odd multiple',
  normalize: 'Return to affine coordinates',
};

const PHASES: Record<Step['phase'], string> = {
  setup: 'Set-up',
  table: 'Table',
  loop: 'Loop',
  correction: 'Correction',
  result: 'Result',
};

function Action({ run, step }: { run: Run; step: Step }) {
  const operand =
    step.entry === undefined ? (step.operation === 'load' ? step : undefined) : run.table[step.entry];
  return (
    <p class="caption">
      <b>{PHASES[step.phase]}.</b> {VERBS[step.operation]}{' '}
      {operand && <Combination run={run} of={step.operation === 'load' ? step : operand} />}
      {step.discarded && ' (and drop the result)'}
    </p>
  );
}

function PointTable({ run, position }: { run: Run; position: number }) {
  const entries = useMemo(
    () =>
      run.table.slice(0, MOST_ENTRIES).map((entry) => ({
        content: <Combination run={run} of={entry} />,
        madeAt: run.steps.findIndex(({ coefficients }) =>
          coefficients.every((value, index) => value === entry.coefficients[index]),
        ),
      })),
    [run],
  );
  const { entry, phase } = run.steps[position];
  const isMaking = phase === 'setup' || phase === 'table';
  return (
    <ul class="entries">
      {entries.map(({ content, madeAt }, index) => (
        <li
          key={index}
          aria-current={index === entry || (isMaking && madeAt === position)}
          class={isMaking && madeAt > position ? 'pending' : ''}
        >
          {content}
        </li>
      ))}
      {run.table.length > MOST_ENTRIES && <li class="pending">{run.table.length - MOST_ENTRIES} more</li>}
    </ul>
  );
}

/** An x-only result is compared by its x. */
const matches = (point: PointOrX, expected: PointOrX) =>
  String(point?.x) === String(expected?.x) &&
  (point?.y === undefined || String(point.y) === String(expected?.y));

interface LaneProps {
  side: Side;
  run: Run;
  position: number;
  longest: number;
  expected: PointOrX;
}

export function Lane({ side, run, position, longest, expected }: LaneProps) {
  const last = run.steps.length - 1;
  const at = Math.min(position, last);
  const step = run.steps[at];
  const count = (...operations: Step['operation'][]) =>
    run.steps
      .slice(0, at + 1)
      .filter(({ operation, phase }) => phase !== 'table' && operations.includes(operation)).length;
  const triplings = count('triple');
  const corrections = run.rows.flatMap(({ correction }, row) =>
    correction === 0n ? [] : [`${brief(correction)} to row ${row + 1}`],
  );
  const hasDigits = run.rows[0]?.digits.length > 0;
  const isRight = matches(step.point, expected);
  return (
    <div class="lane" data-lane={side}>
      <Figure
        name={`${side}-digits`}
        title={run.method.name}
        draw={(width) =>
          hasDigits ? (
            <Digits run={run} step={step} longest={longest} width={width} />
          ) : (
            <Progress run={run} position={at} width={width} />
          )
        }
      >
        {!hasDigits && (
          <p class="note">
            There are no rows of digits here, so these are the operations: additions are tall.
          </p>
        )}
        {run.scalars.length > 1 && (
          <p class="sub-scalars">
            {run.scalars.map((scalar, index) => (
              <span key={index} class={`combination ${colourOf(index)}`} title={String(scalar)}>
                k<sub>{index + 1}</sub> = {brief(scalar, 9)}
              </span>
            ))}
          </p>
        )}
        {corrections.length > 0 && (
          <p class="note">The rows are made odd. The end adds {corrections.join(', ')}.</p>
        )}
      </Figure>
      <div class="card stack">
        <h3>{run.method.name}</h3>
        {at < last ? (
          <Action run={run} step={step} />
        ) : (
          <Verdict ok={isRight}>
            {isRight ? 'This is' : 'This is not'} [k]P, after {plural(last, 'step')}.
          </Verdict>
        )}
        <Stats
          entries={[
            ['Doublings', count('double')],
            triplings > 0 && ['Triplings', triplings],
            ['Additions', count('add', 'subtract', 'differential-add')],
            ['Products', step.counts.mul],
            ['Squares', step.counts.sqr],
          ]}
        />
        <dl class="labelled">
          {run.table.length > 0 && (
            <>
              <dt>Table of {plural(run.table.length, 'point')}</dt>
              <dd>
                <PointTable run={run} position={at} />
              </dd>
            </>
          )}
          <dt>{step.phase === 'setup' || step.phase === 'table' ? 'The point just made' : 'Accumulator'}</dt>
          <dd class="accumulator">
            <Combination run={run} of={step} />
            {run.bases.length > 1 && (
              <span class="combination">
                {' = '}
                <Brief value={step.multiple} most={9} />P
              </span>
            )}
          </dd>
          <dd data-point>
            <FullPoint point={step.point} />
          </dd>
        </dl>
      </div>
    </div>
  );
}
