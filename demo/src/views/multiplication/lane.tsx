// One method at one step: its digits, its table, its counts, and what the step computes.

import type { PointOrX, Step } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { colourOf } from '../../shared/drawing.js';
import { Brief, brief, FullPoint, plural } from '../../shared/numbers.js';
import { Figure } from '../../ui/figure.js';
import { Stats, Verdict } from '../../ui/layout.js';
import { Digits } from './digits.js';
import { hasDigits, isBeforeLoop, type Kind, kindsOf, type Run } from './run.js';
import { Combination, StepCaption } from './step.js';
import { Progress } from './strip.js';

/** A larger table is cut short. */
const MOST_ENTRIES = 40;

function PointTable({ run, position }: { run: Run; position: number }) {
  const entries = useMemo(
    () =>
      run.table.slice(0, MOST_ENTRIES).map((entry) => ({
        content: <Combination run={run} of={entry.coefficients} />,
        madeAt: run.steps.findIndex(({ coefficients }) =>
          coefficients.every((value, index) => value === entry.coefficients[index]),
        ),
      })),
    [run],
  );
  const { entry } = run.steps[position];
  const isMaking = isBeforeLoop(run.steps[position]);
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

const count = (steps: Step[], kind: Kind) => kindsOf(steps).filter((other) => other === kind).length;

/** Says how many of the counted doublings and additions made the table, and what those counts leave out. */
function TableCost({ run: { steps, table } }: { run: Run }) {
  const early = steps.filter(isBeforeLoop);
  const shares = (['doubling', 'tripling', 'addition'] as const).flatMap((kind) =>
    count(early, kind) > 0 ? [plural(count(early, kind), kind)] : [],
  );
  return (
    <p class="note" data-table-cost>
      {shares.length > 0 && `The table takes ${shares.join(' and ')} of these. `}
      {early.some(({ operation }) => operation === 'precompute') &&
        'The table’s odd multiples are made together, and show in the products and squares only.'}
      {early.length === 0 &&
        table.length > 0 &&
        'The table is made in advance for a fixed P, and is not counted.'}
    </p>
  );
}

interface LaneProps {
  side: string;
  run: Run;
  position: number;
  longest: number;
  expected: PointOrX;
}

export function Lane({ side, run, position, longest, expected }: LaneProps) {
  const last = run.steps.length - 1;
  const at = Math.min(position, last);
  const step = run.steps[at];
  const done = run.steps.slice(0, at + 1);
  const corrections = run.rows.flatMap(({ correction }, row) =>
    correction === 0n ? [] : [`${brief(correction)} to row ${row + 1}`],
  );
  const isRight = matches(step.point, expected) && step.multiple === run.k;
  const [first] = run.steps[last].coefficients;
  const isShifted = run.bases.length === 1 && first !== run.k && run.steps[last].multiple === run.k;
  return (
    <>
      <Figure
        name={`${side}-digits`}
        title={run.method.name}
        draw={(width) =>
          hasDigits(run) ? (
            <Digits run={run} step={step} longest={longest} width={width} />
          ) : (
            <Progress run={run} position={at} width={width} />
          )
        }
      >
        {!hasDigits(run) && (
          <p class="note">
            {run.k === 0n
              ? 'Zero has no digits, and [0]P is the identity, O.'
              : 'These are the operations, the table’s included: doublings are short, and additions tall.'}
          </p>
        )}
        {isShifted && (
          <p class="note">
            This method needs an odd scalar, so it takes k − n = {brief(first)}. That gives the same point,
            since [n]P is the identity.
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
          <StepCaption run={run} step={step} />
        ) : (
          <Verdict ok={isRight}>
            {isRight ? 'This is' : 'This is not'} [k]P, after {plural(last, 'step')}.
          </Verdict>
        )}
        <Stats
          entries={[
            ['Doublings', count(done, 'doubling')],
            count(run.steps, 'tripling') > 0 && ['Triplings', count(done, 'tripling')],
            ['Additions', count(done, 'addition')],
            ['Products', step.counts.mul],
            ['Squares', step.counts.sqr],
          ]}
        />
        <TableCost run={run} />
        <dl class="labelled">
          {run.table.length > 0 && (
            <>
              <dt>Table of {plural(run.table.length, 'point')}</dt>
              <dd>
                <PointTable run={run} position={at} />
              </dd>
            </>
          )}
          <dt>{at === last ? 'The result' : 'The result of this step'}</dt>
          <dd class="step-result">
            <Combination run={run} of={step.coefficients} />
            {(run.bases.length > 1 || (isShifted && at === last)) && (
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
    </>
  );
}
