// Every curve, with its methods.

import { Drawing, Label } from '../../shared/drawing.js';
import { kept } from '../../state/storage.js';
import { Figure, Legend } from '../../ui/figure.js';
import { tex } from '../../ui/formula.js';
import { Section, Table } from '../../ui/layout.js';
import { CURVES, METHODS, methodCase } from '../catalogue.js';
import {
  bestNative,
  bestWasm,
  type Comparison,
  marksOf,
  onOneMachine,
  rowMark,
  timesAsLong,
} from '../comparison.js';
import { formatRatio, formatSpread, formatTime, withMark } from '../format.js';
import type { Timing } from '../records.js';
import { Bar, LANE, MARK_WIDTH, STYLES, scaleFor, VALUE_WIDTH } from './bars.js';
import { Chips } from './chips.js';

type Props = { comparison: Comparison };

const CHOICES = { paper: 'The papers’, variable time', multiply: 'Ours, constant time' };
type Choice = keyof typeof CHOICES;

const chosen = kept<Choice>('bench-method', 'paper');

function timesOf(comparison: Comparison, curve: string, method: string) {
  const which = methodCase(curve, method);
  const [native, wasm] = [bestNative(comparison, which), bestWasm(comparison, which)];
  return {
    curve,
    method,
    native,
    wasm,
    ratio: formatRatio(timesAsLong(wasm, native), onOneMachine(comparison)),
  };
}

const ROW_HEIGHT = 2 * LANE + 12;
const HEADING_HEIGHT = 26;
const RATIO_WIDTH = 30;

function CurveBars({ comparison, choice, width }: Props & { choice: Choice; width: number }) {
  const rows = Object.entries(CURVES).map(([curve, method]) => ({
    ...timesOf(comparison, curve, choice === 'paper' ? method : choice),
    dimension: method === 'wnaf' ? 'no GLV' : METHODS[method].split(',')[0],
    plain: timesOf(comparison, curve, 'wnaf'),
  }));
  const left = width > 560 ? 110 : 84;
  const marks = { native: rowMark(comparison, 'native'), wasm: rowMark(comparison, 'browser') };
  const room = width - left - VALUE_WIDTH - RATIO_WIDTH;
  // Only the side that has a mark needs room for one.
  const pixelsANanosecond = (side: 'native' | 'wasm') =>
    (room - (marks[side] ? MARK_WIDTH : 0)) / scaleFor(rows.flatMap((row) => [row[side], row.plain[side]]));
  const scale = Math.min(pixelsANanosecond('native'), pixelsANanosecond('wasm'));
  const lengthOf = (timing?: Timing) => (timing?.nanoseconds ?? 0) * scale;
  const spoken = rows.map(
    ({ curve, native, wasm, ratio }) =>
      `${curve}: native ${withMark(formatTime(native), marks.native)}, WebAssembly ${withMark(formatTime(wasm), marks.wasm)}, ${ratio}`,
  );
  return (
    <Drawing width={width} height={HEADING_HEIGHT + rows.length * ROW_HEIGHT - 10} label={spoken.join('; ')}>
      <Label at={[width, 7]} text="WebAssembly ÷ native" anchor="end" />
      {rows.map((row, index) => (
        <g key={row.curve} transform={`translate(0 ${HEADING_HEIGHT + index * ROW_HEIGHT})`}>
          <path class="grid" d={`M0 -7.5H${width}`} />
          <Label at={[0, 5]} text={row.curve} style="ink strong" anchor="start" />
          <Label at={[0, 5 + LANE]} text={row.dimension} style="muted small" anchor="start" />
          {(['native', 'wasm'] as const).map((side, lane) => {
            const [length, spread, y] = [lengthOf(row[side]), row[side]?.spread ?? 0, lane * LANE];
            const end = left + Math.min(room, length * (1 + spread));
            return (
              <g key={side}>
                <Bar x={left} y={y} length={lengthOf(row.plain[side])} room={room} style={STYLES.plain} />
                <Bar x={left} y={y} length={length} room={room} spread={spread} style={STYLES[side]} />
                <Label
                  at={[end + 6, y + 5]}
                  text={withMark(formatTime(row[side]), marks[side])}
                  style="ink small"
                  anchor="start"
                />
              </g>
            );
          })}
          <Label at={[width, 12]} text={row.ratio} style="ink" anchor="end" />
        </g>
      ))}
    </Drawing>
  );
}

export function Curves({ comparison }: Props) {
  const choice = chosen.value;
  const all = Object.keys(CURVES)
    .flatMap((curve) => Object.keys(METHODS).map((method) => timesOf(comparison, curve, method)))
    .filter(({ native, wasm }) => native || wasm);
  return (
    <Section title="Twelve curves, side by side">
      <p>
        One multiplication {tex`[k]P`} on the papers’ ten curves, secp256k1 and FourQ, all with 64-bit limbs.
        The pale bar behind each is the time without endomorphisms.
      </p>
      <Chips label="Method" choices={CHOICES} chosen={chosen} />
      <Figure
        name="curves"
        title={withMark('Time for one multiplication', marksOf(comparison, 'browser', 'native'))}
        about={CHOICES[choice]}
        draw={(width) => <CurveBars comparison={comparison} choice={choice} width={width} />}
      >
        <Legend
          keys={[
            ['box', STYLES.native, 'native'],
            ['box', STYLES.wasm, 'WebAssembly (limb64)'],
            ['box', STYLES.plain, 'a wNAF with no endomorphism'],
          ]}
        />
      </Figure>
      <details class="every-method">
        <summary>Every method on every curve</summary>
        <Table
          label="Every method on every curve"
          columns={[
            'Curve and method',
            withMark('Native', marksOf(comparison, 'native')),
            withMark('WebAssembly', marksOf(comparison, 'browser')),
            'Ratio',
          ]}
          rows={all.map(({ curve, method, native, wasm, ratio }) => [
            `${curve}: ${METHODS[method]}`,
            `${formatTime(native)} ${formatSpread(native)}`,
            `${formatTime(wasm)} ${formatSpread(wasm)}`,
            ratio,
          ])}
        />
      </details>
    </Section>
  );
}
