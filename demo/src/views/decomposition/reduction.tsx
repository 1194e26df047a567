// From the long basis to the short one, a step at a time.

import * as Plot from '@observablehq/plot';
import { type Basis, type Reduction, type ReductionStep, reduceLattice } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { BasisTable } from '../../shared/basis-table.js';
import { sumTex } from '../../shared/curves.js';
import { Arrow, Dot, Dots, Drawing, Label, polyline, type Vector } from '../../shared/drawing.js';
import { abs, Brief, briefTex, clamp, logLength } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import { Chart } from '../../ui/chart.js';
import { Figure, Legend } from '../../ui/figure.js';
import { prose } from '../../ui/formula.js';
import { Section, Table } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { latticePoints, plus } from './geometry.js';
import type { Model } from './model.js';

const HEIGHT = 250;

/** Beyond this ratio of width to height, two vectors would lie on one line. */
const FLATTEST = 32;

/** The two vectors over the lattice, scaled to fit, so the picture zooms in as they shrink. */
function Vectors(props: { basis: Basis; before: Basis; reduced: Basis; width: number }) {
  const { basis, before, reduced, width } = props;
  const extent = (rows: Basis, axis: number) => Math.max(...rows.map((row) => Math.abs(Number(row[axis]))));
  const unitsFor = (rows: Basis) => [extent(rows, 0) / (width / 2 - 30), extent(rows, 1) / (HEIGHT / 2 - 40)];
  const unit = Math.max(...unitsFor([...basis, ...reduced]));
  const isFlat = extent(basis, 0) > FLATTEST * extent(basis, 1);
  const stretch = isFlat ? Math.floor(Math.log2(unit / unitsFor(basis)[1])) : 0;
  const origin: Vector = [width / 2, HEIGHT / 2];
  const direction = ([x, y]: bigint[]): Vector => [Number(x) / unit, (-Number(y) / unit) * 2 ** stretch];
  const [u, v] = basis.map(direction);
  const points = latticePoints(origin, (isFlat ? basis : reduced).map(direction), [0, 0], [width, HEIGHT]);
  return (
    <Drawing
      width={width}
      height={HEIGHT}
      label={`The basis vectors (${basis[0].join(', ')}) and (${basis[1].join(', ')}).`}
    >
      <path
        class="lit-soft"
        data-cell
        d={`${polyline([origin, plus(origin, u), plus(plus(origin, u), v), plus(origin, v)])}z`}
      />
      <path class="grid" d={`M0 ${HEIGHT / 2}H${width}M${width / 2} 0V${HEIGHT}`} />
      <Dots at={points} radius={clamp(40 / Math.sqrt(points.length + 1), 1, 2.5)} style="backdrop" />
      {before.map((row, index) => (
        <path
          key={index}
          class="stroke thin dashed muted"
          d={polyline([origin, plus(origin, direction(row))])}
        />
      ))}
      {[u, v].map((vector, index) => {
        const [x, y] = plus(origin, vector, 1 + 12 / Math.max(Math.hypot(...vector), 1e-9));
        return (
          <g key={index}>
            <Arrow from={origin} to={plus(origin, vector)} style="ink" />
            <Label at={[x, y + (index === 0 ? 8 : -10)]} text={`v_${index + 1}`} style="ink symbol halo" />
          </g>
        );
      })}
      <Dot at={origin} radius={3.5} style="solid ink" />
      {isFlat && (
        <Label at={[0, 10]} text={`height stretched 2^${stretch} times`} anchor="start" style="muted halo" />
      )}
    </Drawing>
  );
}

function Shrinking({ bases, position, width }: { bases: Basis[]; position: number; width: number }) {
  // By rank, since a swap changes which row is which and no length.
  const lengths = useMemo(
    () =>
      bases.flatMap((basis, step) =>
        basis
          .map(logLength)
          .sort((a, b) => a - b)
          .map((bits, rank) => ({ step, bits, rank })),
      ),
    [bases],
  );
  const point = { x: 'step', y: 'bits' };
  const marks = [
    Plot.ruleX([position], { stroke: 'var(--highlight)', strokeWidth: 4 }),
    Plot.line(lengths, { ...point, z: 'rank', strokeWidth: 1.3 }),
    Plot.dot(
      lengths.filter(({ step }) => step === position),
      { ...point, fill: 'currentColor' },
    ),
  ];
  const x = {
    label: 'step',
    labelArrow: false,
    interval: bases.length < 12 ? 1 : undefined,
    type: 'linear',
    tickFormat: 'd',
    ticks: 5,
  } as const;
  const y = { label: 'bits', labelArrow: false, grid: true, zero: true, ticks: 5 };
  return (
    <Chart
      label="The length of each basis vector after each step."
      options={{ width, height: HEIGHT, marginTop: 26, marginBottom: 36, marginLeft: 32, x, y, marks }}
    />
  );
}

function describe(step: ReductionStep | undefined, { lattice }: Reduction) {
  if (!step) {
    return lattice.method === 'cornacchia'
      ? prose`The start: $(\lambda, -1)$ and $(\nu, 0)$ over the Gaussian integers, where the prime $\nu$ comes from
        Euclid’s algorithm below, and $i$ times each.`
      : prose`The long basis: $(n, 0, \ldots)$, and $(-\lambda, \ldots, 1, \ldots)$ for each map’s $\lambda$.`;
  }
  if (step.kind === 'swap') return prose`Swap $v_${step.row + 1}$ and $v_${step.other + 1}$.`;
  if (step.kind === 'divide') {
    const quotient = sumTex([briefTex(step.quotient[0]), `${briefTex(step.quotient[1])}i`]);
    return prose`Divide in $\mathbb{Z}[i]$: $(v_1, v_2) \gets (v_2,\ v_1 - (${quotient})\,v_2)$.`;
  }
  const [row, size] = [`v_${step.row + 1}`, abs(step.quotient)];
  const multiple = `${size === 1n ? '' : briefTex(size)}\\,v_${step.other + 1}`;
  return prose`Shorten one vector by another: $${row} \gets ${row} ${step.quotient < 0n ? '+' : '-'} ${multiple}$.`;
}

function Euclid({ reduction: { euclid } }: { reduction: Reduction }) {
  return (
    <details>
      <summary>Euclid’s algorithm on the same numbers</summary>
      <div class="stack">
        <p class="note">
          {prose`Divide $n$ by the eigenvalue, and go on until a remainder is below $\sqrt{n}$. Each line has
          $r \equiv t\lambda$, so $(r, -t)$ is a lattice vector: $r$ shrinks while $t$ grows, and they meet near
          $\sqrt{n}$.`}
        </p>
        <Table
          label="Euclid’s algorithm"
          columns={['Line', 'Quotient', prose`Remainder $r$`, prose`Cofactor $t$`]}
          rows={euclid.map(({ quotient, remainder, cofactor }, line) => [
            line + 1,
            ...[quotient, remainder, cofactor].map((value) => <Brief value={value} most={21} />),
          ])}
        />
      </div>
    </details>
  );
}

export function ReductionSection({ curve, lattice }: Pick<Model, 'curve' | 'lattice'>) {
  const { reduction, bases, euclid } = useMemo(() => {
    const reduction = reduceLattice(curve.handle, { lattice: lattice.name });
    const { longBasis, start, steps } = reduction;
    const bases = steps.length > 0 ? [start, ...steps.map(({ basis }) => basis)] : [longBasis, lattice.basis];
    return { reduction, bases, euclid: reduction.euclid.length > 0 && <Euclid reduction={reduction} /> };
  }, [lattice]);
  const cursor = useCursor('step', bases.length - 1, 0);
  const { position } = cursor;
  const basis = bases[position];
  const isFormula = reduction.steps.length === 0;
  const isSublattice = lattice.determinant !== curve.n;
  return (
    <Section title="Where the short basis comes from">
      <p>
        {prose`Rounding needs a basis of short vectors, and the obvious basis is as long as $n$. Subtracting one
        vector from another keeps the lattice and the volume of its cell, so do that for as long as it helps. It is
        done once for a curve.`}
        {isFormula &&
          ' This basis is known by a formula, so it takes a single leap; pick another to see the steps.'}
        {isSublattice && ' It holds on the whole curve, so its cell is h times as large as the long basis’s.'}
      </p>
      <Player label="step" cursor={cursor} />
      <p class="caption">
        {isFormula && position > 0
          ? 'The short basis, by formula.'
          : describe(reduction.steps[position - 1], reduction)}
      </p>
      <div class="columns">
        {lattice.dimension === 2 && (
          <Figure
            name="basis"
            title="The basis at this step"
            draw={(width) => (
              <Vectors
                basis={basis}
                before={bases[position - 1] ?? basis}
                reduced={isSublattice ? basis : lattice.basis}
                width={width}
              />
            )}
          >
            <Legend
              keys={[
                ['box', 'lit-soft ringed', isSublattice ? 'the cell of the basis' : 'always the same area'],
                ['line', 'thin dashed muted', 'a step ago'],
              ]}
            />
          </Figure>
        )}
        <Figure
          name="reduction"
          title="Length of each vector"
          draw={(width) => <Shrinking bases={bases} position={position} width={width} />}
        />
      </div>
      <BasisTable basis={basis} label="The basis at this step" />
      {euclid}
    </Section>
  );
}
