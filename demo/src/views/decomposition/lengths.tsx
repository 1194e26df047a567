// Bars of lengths in bits: of the sub-scalars, and of the basis vectors that bound them.

import { colourOf, Drawing, Label } from '../../shared/drawing.js';
import { bitLength, logLength } from '../../shared/numbers.js';
import type { Model } from './model.js';

const BAR = 15;
const LINE = 20;
const HEADING = 30;

export function ScalarLengths({ model: { curve, k, splits }, width }: { model: Model; width: number }) {
  const bits = bitLength(curve.n);
  const left = 26;
  const scale = (width - left - 34) / bits;
  const groups = [{ scalars: [k], bounds: [curve.n - 1n], bits }, ...splits];
  let height = -8;
  const drawn = groups.map((group, index) => {
    const dimension = group.scalars.length;
    const top = height + HEADING;
    height = top + dimension * LINE;
    const heading =
      index === 0 ? `Whole: ${bits} bits` : `In ${dimension} dimensions: ${dimension} × ${group.bits} bits`;
    return (
      <g key={dimension} data-dimension={dimension}>
        <Label at={[0, top - 12]} text={heading} anchor="start" style="ink" />
        {group.scalars.map((scalar, row) => {
          const [y, colour] = [top + row * LINE, index === 0 ? 'ink' : colourOf(row)];
          const [length, most] = [bitLength(scalar), bitLength(group.bounds[row])];
          return (
            <g key={row} class={colour}>
              <Label
                at={[0, y + 6]}
                text={index === 0 ? 'k' : `k_${row + 1}`}
                anchor="start"
                style="symbol"
              />
              <rect class="faint" x={left} y={y} width={most * scale} height={BAR} rx={2} />
              <rect class="solid" x={left} y={y} width={length * scale} height={BAR} rx={2} />
              <Label
                at={[left + most * scale + 6, y + BAR / 2]}
                text={String(length)}
                anchor="start"
                style="strong"
              />
            </g>
          );
        })}
      </g>
    );
  });
  const label = `A scalar of ${bits} bits becomes ${splits.map((split) => `${split.scalars.length} of ${split.bits}`).join(', or ')}.`;
  return (
    <Drawing width={width} height={height} label={label}>
      {drawn}
    </Drawing>
  );
}

/** Each basis as its vectors' lengths end to end, over the ticks of an even split. */
export function BasisLengths({ model: { splits }, width }: { model: Model; width: number }) {
  const rows = splits.map(({ basis }) => basis.map(logLength).sort((a, b) => a - b));
  const total = (lengths: number[]) => lengths.reduce((sum, length) => sum + length, 0);
  const scale = width / Math.max(...rows.map(total));
  const pitch = 68;
  const label = `Lengths of the basis vectors in bits: ${rows.map((row) => row.map(Math.round).join(', ')).join('; ')}.`;
  return (
    <Drawing width={width} height={rows.length * pitch} label={label}>
      {rows.map((lengths, row) => {
        const [y, even] = [row * pitch + 22, Math.log2(Number(splits[row].determinant)) / lengths.length];

        const heading = `${lengths.length} dimensions; an even share is ${even.toFixed(1)} bits`;
        return (
          <g key={row}>
            <Label at={[0, y - 12]} text={heading} anchor="start" style="ink" />
            {lengths.map((length, index) => {
              const x = total(lengths.slice(0, index)) * scale;
              const isOdd = lengths.length === 3 && index === 0;
              return (
                <g key={index}>
                  <rect
                    class={isOdd ? 'lit' : 'faint muted'}
                    x={x}
                    y={y}
                    width={Math.max(0, length * scale - 3)}
                    height={26}
                    rx={3}
                  />
                  <Label
                    at={[x + (length * scale) / 2, y + 13]}
                    text={length.toFixed(1)}
                    style={`strong ${isOdd ? 'on-lit' : 'ink'}`}
                  />
                  {index > 0 && (
                    <path class="solid ink" d={`M${index * even * scale - 1.5} ${y + 28}l4.5 7h-9z`} />
                  )}
                </g>
              );
            })}
          </g>
        );
      })}
    </Drawing>
  );
}
