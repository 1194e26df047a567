// Babai's cell around the origin, seen along each pair of axes, with the remainders of many scalars in it.

import { decompose } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import {
  colourOf,
  Dot,
  Dots,
  Drawing,
  Label,
  nearestTo,
  pointerIn,
  polyline,
  type Vector,
} from '../../shared/drawing.js';
import { range } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { cellOutline, plus, project } from './geometry.js';
import type { Model } from './model.js';

/** A group of at most this order has all its scalars drawn; a larger one has a sample of this size. */
export const SAMPLE_SIZE = 256;

const PADDING = 22;

export function Projections({ model: { curve, lattice, split }, width }: { model: Model; width: number }) {
  const { dimension } = lattice;
  const pairs = range(dimension).flatMap((second) =>
    range(second).map((first): [number, number] => [first, second]),
  );
  const columns = Math.min(pairs.length, width < 560 ? 2 : 3);
  const side = Math.min(width / columns, 330);
  const unit = Math.max(...lattice.bounds.map((bound) => Number(bound) + 0.5)) / (side / 2 - PADDING);
  const centreOf = (panel: number): Vector => [
    (width - columns * side) / 2 + ((panel % columns) + 0.5) * side,
    (Math.floor(panel / columns) + 0.5) * side,
  ];
  function direction(vector: bigint[], panel: number): Vector {
    const [x, y] = project(vector, unit, pairs[panel]);
    return [x, -y];
  }
  const place = (vector: bigint[], panel: number) => plus(centreOf(panel), direction(vector, panel));

  const sample = useMemo(
    () =>
      range(Math.min(Number(curve.n), SAMPLE_SIZE)).map((index) => {
        // Multiples of a large number with no pattern spread over the whole range.
        const k = curve.n <= SAMPLE_SIZE ? BigInt(index) : (BigInt(index + 1) ** 3n * 7n ** 300n) % curve.n;
        return { k, scalars: decompose(curve.handle, k, { lattice: lattice.name }).scalars };
      }),
    [lattice],
  );
  const { positions, backdrop } = useMemo(() => {
    const positions = pairs.flatMap((_, panel) => sample.map(({ scalars }) => place(scalars, panel)));
    const panels = pairs.map(([first, second], panel) => {
      const [x, y] = centreOf(panel);
      const [dx, dy] = direction(lattice.bounds, panel).map(Math.abs);
      const arm = side / 2 - PADDING;
      const cell = cellOutline(lattice.basis.map((vector) => direction(vector, panel)));
      // A cell can be far wider than n. Then no edge of it is in sight, and it fills the panel.
      const fills = cell.every((corner) => corner.every((coordinate) => Math.abs(coordinate) > 100 * side));
      const outline = fills ? '' : `${polyline(cell.map((corner) => plus([x, y], corner)))}z`;
      return (
        <g key={panel}>
          <path
            class="lit-soft"
            d={fills ? `M${x - arm} ${y - arm}h${2 * arm}v${2 * arm}h${-2 * arm}z` : outline}
          />
          <path class="axis" d={`${outline}M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`} />
          <path
            class={`stroke thin dashed ${colourOf(first)}`}
            d={`M${x - dx} ${y - dy}v${2 * dy}m${2 * dx} 0v${-2 * dy}`}
          />
          <path
            class={`stroke thin dashed ${colourOf(second)}`}
            d={`M${x - dx} ${y - dy}h${2 * dx}m0 ${2 * dy}h${-2 * dx}`}
          />
          <Label at={[x + arm + 11, y - 2]} text={`k_${first + 1}`} style={`symbol ${colourOf(first)}`} />
          <Label at={[x, y - arm - 13]} text={`k_${second + 1}`} style={`symbol ${colourOf(second)}`} />
        </g>
      );
    });
    const backdrop = (
      <>
        {panels}
        <Dots at={positions} radius={dimension === 2 ? 2 : 1.3} style="backdrop" />
      </>
    );
    return { positions, backdrop };
  }, [sample, width]);

  function pick(event: MouseEvent) {
    setParams({ k: String(sample[nearestTo(pointerIn(event), positions) % sample.length].k) });
  }
  const label = `The remainder (${split.scalars.join(', ')}) inside the cell around the origin.`;
  return (
    <Drawing
      width={width}
      height={Math.ceil(pairs.length / columns) * side}
      label={label}
      class="pickable"
      onClick={pick}
    >
      {backdrop}
      {pairs.map(([first, second], panel) => {
        const [centre, tip] = [centreOf(panel), place(split.scalars, panel)];
        const corner: Vector = [tip[0], centre[1]];
        return (
          <g key={panel}>
            <path class={`stroke thick ${colourOf(first)}`} d={polyline([centre, corner])} />
            <path class={`stroke thick ${colourOf(second)}`} d={polyline([corner, tip])} />
            <Dot at={tip} radius={6} style="lit ringed" />
          </g>
        );
      })}
    </Drawing>
  );
}
