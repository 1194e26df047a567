// Terms 2^b 3^t as points of the (b, t) grid.

import type { DigitTerm, Term } from 'fourfold/lab';
import { Dot, Dots, Drawing, Label, polyline, type Vector } from '../../shared/drawing.js';
import { abs, brief, clamp, range } from '../../shared/numbers.js';
import { hasDigits } from './terms.js';

const MARGIN = { left: 48, right: 18, top: 30, bottom: 46 };

/** Round steps between the numbers on an axis. */
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const DIGIT_WIDTH = 34;
const DIGIT_HEIGHT = 13;
const MOST_LEVELS = 8;

interface GridProps {
  width: number;
  bounds: { bMax: number; tMax: number };
  /** The terms of the expansion, of which the first `shown` are drawn. */
  terms: Term[];
  shown: number;
  /** What was left before each term shown. Draws the lines of these sizes, and lights the last term. */
  remainders?: bigint[];
  chain?: DigitTerm[];
}

export function Grid({
  width,
  bounds: { bMax, tMax },
  terms,
  shown,
  remainders = [],
  chain = [],
}: GridProps) {
  const columns = Math.max(1, bMax, ...chain.map(({ b }) => b));
  const rows = Math.max(1, tMax, ...chain.map(({ t }) => t));
  const across = (width - MARGIN.left - MARGIN.right) / columns;
  const up = clamp(across, 200 / rows, 290 / rows);
  const height = MARGIN.top + rows * up + MARGIN.bottom;
  const place = (b: number, t: number): Vector => [MARGIN.left + b * across, MARGIN.top + (rows - t) * up];
  const pitch = Math.min(across, up);
  const radius = clamp(pitch * 0.42, 4, 11);
  const ticks = (last: number, pixels: number) => {
    const step = TICK_STEPS.find((candidate) => candidate * pixels >= 28) ?? last;
    return range(Math.floor(last / step) + 1).map((index) => index * step);
  };

  /** The part of the line b + t log2(3) = log2 |value| that is on the grid. */
  function contour(value: bigint): string {
    const [bits, slope] = [Math.log2(Number(abs(value))), Math.log2(3)];
    const [low, high] = [Math.max(0, (bits - columns) / slope), Math.min(rows, bits / slope)];
    return low <= high ? polyline([low, high].map((t) => place(bits - t * slope, t))) : '';
  }
  const stairs = chain.flatMap(({ b, t }, index) => [place(b, t), place(chain[index + 1]?.b ?? 0, t)]);
  const half = Math.min(radius, 8) - (pitch < 9 ? 1 : 0);
  // Where squares are close together, their digits are stacked at several heights so that they do not overlap.
  const levels = clamp(Math.ceil((DIGIT_WIDTH * chain.length) / (across * columns)), 1, MOST_LEVELS);
  const digitHeights = chain.map((_, index) => half + 10 + (index % levels) * DIGIT_HEIGHT);
  const [[left, bottom], [right, top]] = [place(0, 0), place(bMax, tMax)];
  const nodes = pitch >= 9 ? range(columns + 1).flatMap((b) => range(rows + 1).map((t) => place(b, t))) : [];
  const label = `${shown} terms on a grid with b up to ${bMax} and t up to ${tMax}${chain.length > 0 ? `, and a chain of ${chain.length}` : ''}.`;
  return (
    <Drawing width={width} height={height} label={label}>
      <rect class="tile" x={left} y={top} width={right - left} height={bottom - top} />
      <path class="stroke thin dashed muted" d={`M${left} ${top}H${right}V${bottom}`} />
      <path class="axis" d={polyline([place(0, rows), place(0, 0), place(columns, 0)])} />
      <Dots at={nodes} radius={1.2} style="backdrop" />
      {ticks(columns, across).map((b) => (
        <Label key={b} at={[place(b, 0)[0], bottom + 22]} text={String(b)} style="muted small" />
      ))}
      {ticks(rows, up).map((t) => (
        <Label key={t} at={[left - 16, place(0, t)[1]]} text={String(t)} anchor="end" style="muted small" />
      ))}
      <Label at={[width / 2, height - 7]} text="b, the power of 2" />
      <Label at={[0, 8]} text="t, the power of 3" anchor="start" />
      <path class="stroke contour past" d={remainders.slice(0, -1).map(contour).join('')} />
      <path class="stroke contour" d={remainders.slice(-1).map(contour).join('')} />
      {chain.length > 0 && <path class="stroke contour" d={polyline([...stairs, place(0, 0)])} />}
      {chain.map(({ sign, b, t }, index) => {
        const [x, y] = place(b, t);
        return (
          <rect
            key={index}
            class={sign > 0 ? 'lit ringed' : 'lit-soft ringed'}
            data-link={`${sign},${b},${t}`}
            x={x - half}
            y={y - half}
            width={2 * half}
            height={2 * half}
          />
        );
      })}
      {terms.slice(0, shown).map(({ sign, b, t }, index) => {
        const size = chain.length > 0 ? Math.min(radius, 5.5) : radius;
        return (
          <g key={index} data-term={`${sign},${b},${t}`}>
            {remainders.length > 0 && index === shown - 1 && (
              <Dot at={place(b, t)} radius={size + 5} style="lit" />
            )}
            <Dot at={place(b, t)} radius={size} style={sign > 0 ? 'solid ink rimmed' : 'hollow ink'} />
            {size >= 7.5 && (
              <Label
                at={place(b, t)}
                text={String(index + 1)}
                style={`strong small ${sign > 0 ? 'on-solid' : 'ink'}`}
              />
            )}
          </g>
        );
      })}
      {hasDigits(chain) &&
        chain.map(({ sign, digit, b, t }, index) => {
          const [x, y] = place(b, t);
          return (
            <g key={index} data-digit>
              <path class="stroke thin muted" d={`M${x} ${y - half}V${y - digitHeights[index] + 6}`} />
              <Label
                at={[x, y - digitHeights[index]]}
                text={brief(sign * digit)}
                style="ink strong small halo"
              />
            </g>
          );
        })}
    </Drawing>
  );
}
