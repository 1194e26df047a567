// Throughput against the number of workers.

import * as Plot from '@observablehq/plot';
import { Chart } from '../../ui/chart.js';
import { Figure, Legend } from '../../ui/figure.js';
import { Section } from '../../ui/layout.js';
import { markOf, type Side } from '../comparison.js';
import { formatCount, withMark } from '../format.js';
import type { BenchRecord } from '../records.js';

const HEIGHT = 280;
const COLOUR = 'var(--k1)';

const thousands = new Intl.NumberFormat('en', { notation: 'compact' });

function Throughput({ record, width }: { record: BenchRecord; width: number }) {
  const {
    throughput = [],
    machine: { cores = 1 },
  } = record;
  const points = throughput.map(({ workers, nanoseconds, spread }) => ({
    workers,
    rate: 1e9 / nanoseconds,
    spread,
  }));
  const most = Math.max(...points.map(({ workers }) => workers));
  const each = points[0].rate / points[0].workers;
  const ideal = [1, Math.min(cores, most), most].map((workers) => ({
    workers,
    rate: each * Math.min(workers, cores),
  }));
  const place = { x: 'workers', y: 'rate' };
  // Every point has its figure where there is room, and otherwise the best one.
  const isLabelled =
    width / most > 60
      ? undefined
      : ({ rate }: { rate: number }) => points.every((other) => other.rate <= rate);
  const options: Plot.PlotOptions = {
    width,
    height: HEIGHT,
    marginTop: 24,
    marginBottom: 38,
    marginLeft: 46,
    x: {
      label: 'workers',
      labelAnchor: 'center',
      labelArrow: false,
      insetLeft: 20,
      insetRight: 36,
      ticks: points
        .map(({ workers }) => workers)
        .filter((workers) => most <= 12 || workers === 1 || workers % 4 === 0),
      tickFormat: 'd',
    },
    y: {
      label: null,
      grid: true,
      zero: true,
      nice: true,
      ticks: 5,
      tickFormat: (rate) => thousands.format(rate),
    },
    marks: [
      Plot.line(ideal, { ...place, stroke: 'var(--line-strong)', strokeDasharray: '4 4' }),
      Plot.line(points, { ...place, stroke: COLOUR, strokeWidth: 2.5 }),
      Plot.ruleX(points, {
        x: 'workers',
        y1: ({ rate, spread }) => rate * Math.max(0, 1 - spread),
        y2: ({ rate, spread }) => rate * (1 + spread),
      }),
      Plot.dot(points, { ...place, r: 4, fill: COLOUR }),
      Plot.text(points, {
        ...place,
        text: ({ rate }) => formatCount(rate),
        filter: isLabelled,
        textAnchor: 'start',
        dx: 7,
        dy: 14,
        fill: 'currentColor',
        stroke: 'var(--surface)',
        strokeWidth: 4,
      }),
    ],
  };
  const spoken = points.map(({ workers, rate }) => `${workers}: ${formatCount(rate)}`);
  return (
    <Chart label={`Operations a second, by the number of workers. ${spoken.join('; ')}`} options={options} />
  );
}

export function Workers({ side }: { side: Side }) {
  const { record } = side;
  return (
    <Section title="More workers">
      <p>
        Operations are independent, so each core can take its own. The gain ends where the cores do, or sooner
        where two of them share one multiplier.
      </p>
      <Figure
        name="workers"
        title={withMark('ECDH on ted127, operations a second', markOf(side))}
        draw={(width) =>
          record.throughput?.length ? (
            <Throughput record={record} width={width} />
          ) : (
            <p class="note unmeasured" style={{ height: `${HEIGHT}px` }}>
              Not measured: this is the last stage of a run of this page.
            </p>
          )
        }
      >
        <Legend
          keys={[
            ['line', 'k1', 'measured'],
            record.machine.cores !== undefined && [
              'line',
              'dashed backdrop',
              `perfect scaling on ${record.machine.cores} logical cores`,
            ],
          ]}
        />
      </Figure>
    </Section>
  );
}
