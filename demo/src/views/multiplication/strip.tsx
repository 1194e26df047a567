// A run's group operations as a row of bars: what an observer of its power or its timing could tell apart.

import { Drawing, Label } from '../../shared/drawing.js';
import { plural } from '../../shared/numbers.js';
import type { Key } from '../../ui/figure.js';
import { type Kind, kindsOf, type Run, sequenceOf } from './run.js';

const TALLEST = 26;
const HEIGHTS: Record<Kind, number> = { doubling: 10, tripling: 17, addition: TALLEST };
const WIDEST = 16;

export const STRIP_KEYS: Key[] = [
  ['box', 'solid backdrop', 'doubling (short)'],
  ['box', 'solid ink', 'addition (tall)'],
];

function Bars({ sequence, y, pitch }: { sequence: Kind[]; y: number; pitch: number }) {
  const path = (isTall: boolean) =>
    sequence
      .map((kind) => HEIGHTS[kind])
      .map((height, index) =>
        (height === TALLEST) === isTall
          ? `M${(index * pitch).toFixed(2)} ${y}v${-height}h${(pitch * 0.78).toFixed(2)}v${height}z`
          : '',
      )
      .join('');
  if (sequence.length === 0) return <Label at={[0, y - 10]} text="no operation at all" anchor="start" />;
  return (
    <g data-sequence>
      <path class="solid backdrop" d={path(false)} />
      <path class="solid ink" d={path(true)} />
    </g>
  );
}

/** One run with its table, up to its step number `position`. */
export function Progress({ run, position, width }: { run: Run; position: number; width: number }) {
  const sequence = kindsOf(run.steps);
  const pitch = Math.min(WIDEST, width / Math.max(1, sequence.length));
  const done = kindsOf(run.steps.slice(0, position + 1)).length;
  return (
    <Drawing width={width} height={TALLEST + 8} label={`${done} of ${sequence.length} operations are done.`}>
      <Bars sequence={sequence} y={TALLEST} pitch={pitch} />
      <rect class="lit" y={TALLEST + 3} width={done * pitch} height={5} />
    </Drawing>
  );
}

/** A method's name, with the option that sets how far apart its digits are. */
function nameOf({ method, options: { window, maxDigit } }: Run): string {
  return `${method.name}, ${window === undefined ? `digits up to ${maxDigit}` : `window ${window}`}`;
}

const ROW = 36;
const LEFT = 24;

/** Below this width, a method's verdict goes under its name. */
const NARROW = 420;

/** Each method on two scalars, with the places lit where the two sequences part. */
export function Comparison({ pairs, width }: { pairs: Run[][]; width: number }) {
  const top = width < NARROW ? 42 : 26;
  const blockHeight = top + 2 * ROW + 14;
  const sequences = pairs.map((pair) => pair.map(sequenceOf));
  const pitch = Math.min(
    2 * WIDEST,
    (width - LEFT) / Math.max(1, ...sequences.flat().map(({ length }) => length)),
  );
  const differences = sequences.map(([first, second]) =>
    (first.length > second.length ? first : second).flatMap((_, index) =>
      first[index] === second[index] ? [] : [index],
    ),
  );
  const verdicts = differences.map(({ length }) =>
    length === 0 ? 'identical' : plural(length, 'difference'),
  );
  const label = pairs.map(([run], block) => `${nameOf(run)}: ${verdicts[block]}.`).join(' ');
  return (
    <Drawing width={width} height={pairs.length * blockHeight - 14} label={label}>
      {pairs.map(([run], block) => (
        <g
          key={run.method.id}
          data-method={run.method.id}
          transform={`translate(${LEFT} ${block * blockHeight})`}
        >
          <Label at={[-LEFT, 9]} text={nameOf(run)} anchor="start" style="ink" />
          <Label at={[width - LEFT, top - 17]} text={verdicts[block]} anchor="end" style="ink strong" />
          <path
            class="lit"
            d={differences[block]
              .map((index) => `M${index * pitch} ${top + TALLEST + 3}h${pitch * 0.78}v4h${-pitch * 0.78}z`)
              .join('')}
          />
          {sequences[block].map((sequence, row) => (
            <g key={row}>
              <Label
                at={[-LEFT, top + row * ROW + 16]}
                text={row === 0 ? 'k' : 'j'}
                anchor="start"
                style="ink symbol"
              />
              <Bars sequence={sequence} y={top + row * ROW + TALLEST} pitch={pitch} />
            </g>
          ))}
        </g>
      ))}
    </Drawing>
  );
}
