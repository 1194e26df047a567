// The stages of a chain as columns of vectors, each joined to its two summands.

import type { DifferentialChain } from 'fourfold/lab';
import { colourOf, Drawing, Label, type Vector } from '../../shared/drawing.js';
import { clamp, range } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import type { Picked } from './model.js';

const NODE_WIDTH = 38;
const LEAST_PITCH = 76;
const LINE = 14;
const TOP = 26;

/** The elements of a stage differ only at their ends. */
const lastDigits = (value: bigint) => (value < 10_000n ? String(value) : `…${String(value).slice(-3)}`);

export function Graph({ chain, pick, width }: { chain: DifferentialChain; pick: Picked; width: number }) {
  const { stages, relations, target } = chain;
  const count = Math.min(stages.length, Math.floor((width - NODE_WIDTH) / LEAST_PITCH) + 1);
  const first = clamp(pick.stage - Math.ceil(count / 2), 0, stages.length - count);
  const shown = range(count).map((offset) => first + offset);
  const pitch = Math.min(170, (width - NODE_WIDTH - 4) / Math.max(1, count - 1));
  const nodeHeight = target.length * LINE + 10;
  const rowPitch = nodeHeight + (stages[0].length > 5 ? 8 : 20);
  const centre = (stage: number, index: number): Vector => [
    width / 2 + (stage - first - (count - 1) / 2) * pitch,
    TOP + (index + 0.5) * rowPitch,
  ];
  function edge(stage: number, index: number, summand: number) {
    const [[x0, y0], [x1, y1]] = [centre(stage - 1, summand), centre(stage, index)];
    const middle = (x0 + x1) / 2;
    return `M${x0 + NODE_WIDTH / 2} ${y0}C${middle} ${y0} ${middle} ${y1} ${x1 - NODE_WIDTH / 2} ${y1}`;
  }
  const edges = shown
    .slice(1)
    .flatMap((stage) =>
      relations[stage].flatMap(({ summands }, index) =>
        summands.map((summand) => edge(stage, index, summand)),
      ),
    );
  const summands: number[] = relations[pick.stage][pick.index]?.summands ?? [];
  const label = `Stages ${first} to ${first + count - 1} of a chain for (${target.join(', ')}).`;
  return (
    <Drawing width={width} height={TOP + stages[0].length * rowPitch} label={label}>
      <path class="edges" d={edges.join('')} />
      <path
        class="stroke ink"
        d={summands.map((summand) => edge(pick.stage, pick.index, summand)).join('')}
      />
      {shown.map((stage) => (
        <g key={stage}>
          <Label
            at={[centre(stage, 0)[0], 10]}
            text={String(stage)}
            style={stage === pick.stage ? 'ink strong' : 'muted'}
          />
          {stages[stage].map((element, index) => {
            const [x, y] = centre(stage, index);
            const isPicked = stage === pick.stage && index === pick.index;
            const isSummand = stage === pick.stage - 1 && summands.includes(index);
            const isTarget = stage === stages.length - 1 && index === chain.targetIndex;
            const box = {
              x: x - NODE_WIDTH / 2,
              y: y - nodeHeight / 2,
              width: NODE_WIDTH,
              height: nodeHeight,
              rx: 7,
            };
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the buttons under the drawing do the same
              <g
                key={index}
                class="pickable"
                data-element={`${stage}:${index}`}
                onClick={() => setParams({ stage: String(stage), element: String(index) })}
              >
                {isPicked && <rect {...box} class="glow" />}
                <rect
                  {...box}
                  class={isPicked || isSummand ? 'lit-soft ringed' : isTarget ? 'hollow ink' : 'node'}
                />
                {element.map((value, row) => (
                  <Label
                    key={row}
                    at={[x, y + (row - (element.length - 1) / 2) * LINE]}
                    text={lastDigits(value)}
                    style={`digits strong ${colourOf(row)}`}
                  />
                ))}
              </g>
            );
          })}
        </g>
      ))}
    </Drawing>
  );
}
