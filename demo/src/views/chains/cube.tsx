// A stage's elements as corners of a unit cube, in one to four dimensions.

import type { DifferentialChain } from 'fourfold/lab';
import { Arrow, colourOf, Dot, Drawing, Label, polyline, type Vector } from '../../shared/drawing.js';
import { range } from '../../shared/numbers.js';

/** Where each axis points in the drawing, for each dimension. No two corners coincide. */
const AXES: Vector[][] = [
  [[1, 0]],
  [
    [1, 0],
    [0, -1],
  ],
  [
    [1, 0],
    [0, -1],
    [0.45, -0.36],
  ],
  [
    [1, 0],
    [0, -1],
    [0.4, -0.3],
    [1.75, -0.48],
  ],
];

interface CubeProps {
  chain: DifferentialChain;
  stage: number;
  /** Positions in the stage. An arrow joins two of them, from the second to the first. */
  lit: number[];
  width: number;
}

export function Cube({ chain, stage, lit, width }: CubeProps) {
  const low = chain.labels[stage];
  const axes = AXES[low.length - 1];
  const span = (axis: 0 | 1) => axes.reduce((sum, vector) => sum + Math.abs(vector[axis]), 0);
  const scale = Math.min((width - 90) / span(0), 165 / Math.max(1, span(1)));
  const height = span(1) * scale + 64;
  const place = (corner: number): Vector =>
    axes.reduce<Vector>(
      ([x, y], [dx, dy], axis) => ((corner >> axis) & 1 ? [x + dx * scale, y + dy * scale] : [x, y]),
      [(width - span(0) * scale) / 2, height - 32],
    );
  const corners = range(1 << low.length);
  const held = chain.stages[stage].map((element) =>
    element.reduce((corner, value, axis) => corner | (Number(value - low[axis]) << axis), 0),
  );
  const isWritten = low.length < 4 && low.every((value) => value < 9999n);
  const label = `Stage ${stage} holds ${held.length} of the ${corners.length} corners of the cube at (${low.join(', ')}).`;
  return (
    <Drawing width={width} height={height} label={label}>
      {axes.map((_, axis) => {
        const starts = corners.filter((corner) => ((corner >> axis) & 1) === 0);
        const path = starts.map((corner) => polyline([place(corner), place(corner | (1 << axis))])).join('');
        return <path key={axis} class={`stroke thin ${colourOf(axis)}`} d={path} />;
      })}
      {lit.length === 2 && <Arrow from={place(held[lit[1]])} to={place(held[lit[0]])} gap={10} style="ink" />}
      {corners.map((corner) => {
        const index = held.indexOf(corner);
        const [x, y] = place(corner);
        if (index < 0) return <Dot key={corner} at={[x, y]} radius={3} style="hollow muted thin" />;
        const isLit = lit.includes(index);
        return (
          <g key={corner} data-corner={corner}>
            <Dot at={[x, y]} radius={isLit ? 8.5 : 6} style={isLit ? 'lit ringed' : 'solid ink'} />
            {isWritten && (
              <Label
                at={[x, y + (corner & 2 ? -19 : 20)]}
                text={chain.stages[stage][index].join(', ')}
                style="ink small halo"
              />
            )}
          </g>
        );
      })}
    </Drawing>
  );
}
