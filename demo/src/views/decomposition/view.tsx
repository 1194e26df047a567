import { worstCases } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { CurveField, CurveNumbers, InProduction, useCarrying } from '../../shared/curve-choice.js';
import { eigenvalueTex, imageTex, latticeLabel, PLAIN_CURVES, sumTex } from '../../shared/curves.js';
import { colourOf } from '../../shared/drawing.js';
import { FormView } from '../../shared/form-view.js';
import { Live } from '../../shared/live.js';
import { Follow } from '../../shared/navigation.js';
import { ScalarField } from '../../shared/number-field.js';
import { abs, Brief, bitLength, briefTex, Full, HexSwitch } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { Button, Group, SelectField, Slider } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { Formula, Indexed, prose, tex } from '../../ui/formula.js';
import { type Entry, Facts, Intro, Section, Table, Verdict } from '../../ui/layout.js';
import { BasisLengths, ScalarLengths } from './lengths.js';
import { basis, curve, form, hasWideCells, k, lattice, type Model, model } from './model.js';
import { Plane } from './plane.js';
import { Projections, SAMPLE_SIZE } from './projections.js';
import { ReductionSection } from './reduction.js';

const EXAMPLES = {
  'Toy, 2-D': {},
  'Toy, 4-D': { curve: 'toy-glv-gls' },
  secp256k1: { curve: 'secp256k1' },
  '2 × 125 bits': { curve: 'ted127', lattice: 'lll2-psi' },
  '3 × 94 bits': { curve: 'ted127', lattice: 'lll3' },
  '4 × 63 bits': { curve: 'ted127', lattice: 'cornacchia4' },
  'BLS12-381 G2': { curve: 'bls12-381-g2' },
};

/** The slider has a stop for every scalar of a toy curve, and this many on a larger one. */
const MOST_STOPS = 4000n;

function ScalarSlider({ model: { curve, k } }: { model: Model }) {
  const stops = curve.n - 1n < MOST_STOPS ? curve.n - 1n : MOST_STOPS;
  return (
    <Slider
      label="Drag k"
      value={Number((k * stops + curve.n / 2n - 1n) / (curve.n - 1n))}
      max={Number(stops)}
      valueText={String(k)}
      onChange={(stop) => setParams({ k: String((BigInt(stop) * (curve.n - 1n)) / stops) })}
    />
  );
}

function Identity({ model: { k, split } }: { model: Model }) {
  const terms = split.scalars.map(
    (scalar, index) => `\\sub${index + 1}{[${briefTex(scalar, 9)}]\\,${imageTex(split.maps[index])}}`,
  );
  return (
    <p class="equation">
      <Formula source={`[${briefTex(k, 9)}]\\,P = ${sumTex(terms)}`} />
    </p>
  );
}

/** A quotient to two decimal places. */
function Exact({ numerator, denominator }: { numerator: bigint; denominator: bigint }) {
  const hundredths = (abs(numerator) * 200n + denominator) / (2n * denominator);
  return (
    <span class="number">
      {numerator < 0n && '−'}
      <Brief value={hundredths / 100n} />.{String(hundredths % 100n).padStart(2, '0')}
    </span>
  );
}

function Rounding({ model }: { model: Model }) {
  const { split, lattice } = model;
  const lambda = (index: number) => eigenvalueTex(split.maps[index]);
  const relation = split.eigenvalues.map(
    (eigenvalue, index) =>
      `${index === 0 ? '' : eigenvalue < 10n ** 6n ? eigenvalue : lambda(index)}\\sub${index + 1}{k_${index + 1}}`,
  );
  const target = `(k${', 0'.repeat(lattice.dimension - 1)})`;
  const nearest = sumTex(split.coefficients.map((value, index) => `${briefTex(value, 7)}\\,v_${index + 1}`));
  return (
    <Section title="Round to the lattice, keep the remainder">
      <p>
        {prose`The vectors with $${sumTex(relation)} \equiv 0 \pmod{n}$ form a lattice. Each of them multiplies $P$ to
        nothing, so it can be taken off $${target}$ for free. Take off a near one, and little is left.`}
        {lattice.dimension === 2 && !hasWideCells(model.curve, split) && ' Drag the target along its axis.'}
      </p>
      {lattice.dimension === 2 ? (
        <Figure
          name="lattice"
          title="The lattice, tiled by Babai’s cells"
          draw={(width) => <Plane model={model} width={width} />}
        >
          <Legend
            keys={[
              ['dot', 'lit ringed', 'the target'],
              ['dot', 'solid ink', 'the lattice point taken off'],
              ['box', 'lit-soft ringed', 'all that rounds to it'],
            ]}
          />
          {hasWideCells(model.curve, split) && (
            <p class="note">
              {prose`This basis spans only a sublattice, whose cells are at least as wide as $n$. Every target lies within a
              cell of the origin, so $k$ stays about as long as it was. Choose another basis.`}
            </p>
          )}
          <ScalarSlider model={model} />
          <Identity model={model} />
        </Figure>
      ) : (
        <div class="card">
          <Identity model={model} />
          <ScalarSlider model={model} />
        </div>
      )}
      <p>{prose`To find a near one, write $${target}$ in a basis of short lattice vectors, and round each fraction. That is
Babai’s rounding, and here it gives $${nearest}$.`}</p>
      <Table
        label="Babai rounding"
        columns={['Basis vector', prose`Its share of $${target}$`, 'Rounded']}
        rows={split.coefficients.map((coefficient, index) => [
          <Indexed letter="v" index={index + 1} />,
          <Exact numerator={split.numerators[index]} denominator={split.determinant} />,
          <Brief value={coefficient} />,
        ])}
      />
    </Section>
  );
}

function Cell({ model }: { model: Model }) {
  const { curve, lattice, split, k, recombined } = model;
  const worst = useMemo(() => worstCases(curve.handle, { lattice: lattice.name }), [lattice]);
  const isPlane = lattice.dimension === 2;
  const scalars = split.scalars.map(
    (scalar, index): Entry => [
      <Indexed letter="k" index={index + 1} style={colourOf(index)} />,
      <Full value={scalar} style={`sub-scalar ${colourOf(index)}`} />,
    ],
  );
  const projections = (
    <Figure
      name="cell"
      title={isPlane ? 'The cell around the origin' : 'The cell, seen along each pair of axes'}
      draw={(width) => <Projections model={model} width={width} />}
    >
      <Legend
        keys={[
          ['dot', 'lit ringed', prose`your $k$`],
          [
            'dot',
            'solid backdrop',
            curve.n <= SAMPLE_SIZE ? 'every other scalar' : `${SAMPLE_SIZE} other scalars`,
          ],
          ['line', 'thin dashed ink', 'bounds'],
        ]}
      />
    </Figure>
  );
  return (
    <Section title={`${bitLength(curve.n)} bits become ${lattice.dimension} × ${lattice.bits}`}>
      <p>
        {prose`Rounding is off by at most half of each basis vector, so every remainder lies in one cell, whose corners
        bound the sub-scalars. Click a dot to take its scalar${isPlane ? '' : ': all the panels follow'}.`}
        {lattice.dimension === 3 &&
          ' This cell is flat, since one basis vector is much shorter than the others.'}
      </p>
      <div class={isPlane ? 'columns' : 'stack'}>
        {projections}
        <Figure
          name="bit-lengths"
          title="Length in bits"
          draw={(width) => <ScalarLengths model={model} width={width} />}
        >
          <Legend
            keys={[
              ['box', 'solid ink', prose`this $k$`],
              ['box', 'faint ink', 'the worst case'],
            ]}
          />
          <Group label="Try the worst case for">
            {worst.map((example, index) => (
              <Button
                key={index}
                label={`Worst case for k${index + 1}`}
                onClick={() => setParams({ k: String(example.k) })}
              >
                <Indexed letter="k" index={index + 1} style={colourOf(index)} />
              </Button>
            ))}
          </Group>

          <Facts entries={[[tex`k`, <Full value={k} />], ...scalars]} />
          <Verdict ok={recombined === k}>
            {recombined === k ? 'The sub-scalars recombine to ' : 'The sub-scalars do not recombine to '}
            {prose`$k$ modulo $n$.`}
          </Verdict>
        </Figure>
      </div>
    </Section>
  );
}

function ThreeDimensions({ model }: { model: Model }) {
  const bits = bitLength(model.curve.n);
  const three = model.splits.find(({ scalars }) => scalars.length === 3);
  // A toy's numbers are too small for the exponents to show.
  if (!three || bits < 32) return null;
  return (
    <Section title={`Why ${three.bits} bits in three dimensions, and not ${Math.round(bits / 3)}`}>
      <p>
        {prose`The lengths of a short basis add up to about the ${bits} bits of $n$, and the longest vector sets the
        bound. But $\psi = a + b\phi$ for some $a$ and $b$ near $n^{1/4}$, so the lattice of $1, \phi, \psi$ holds the
        very short vector $(a, b, -1)$. It takes only a quarter of the bits, and leaves $3/8$ to each of the other two.`}
      </p>
      <Figure
        name="basis-lengths"
        title="Basis vectors end to end, in bits"
        draw={(width) => <BasisLengths model={model} width={width} />}
      >
        <p class="note">{prose`Triangles mark an even split. The highlighted vector is $(a, b, -1)$.`}</p>
      </Figure>
    </Section>
  );
}

function Controls() {
  const lattices = curve.latest?.lattices ?? [];
  return (
    <>
      <CurveField
        {...form.bind(curve, { resets: ['step'], refits: [lattice, k] })}
        curve={curve.latest}
        without={PLAIN_CURVES}
      />
      <SelectField
        {...form.bind(lattice, { resets: ['step'] })}
        value={lattice.fault ? lattice.text : lattice.value.name}
        choices={lattices.map((choice) => ({
          value: choice.name,
          label: latticeLabel(choice),
          group: `${choice.dimension} dimensions`,
        }))}
      />
      <ScalarField {...form.bind(k)} order={curve.latest?.n} />
      <HexSwitch />
    </>
  );
}

export function View() {
  useCarrying(form, curve, [curve], k);
  return (
    <>
      <Intro title="One long scalar, several short ones">
        {prose`If $k \equiv \sub1{k_1} + \sub2{k_2}\lambda$, then $[k]P = \sub1{[k_1]P} + \sub2{[k_2]\phi(P)}$, and
        the two halves can share their doublings. A lattice finds $\sub1{k_1}$ and $\sub2{k_2}$ half as long as $k$.
        With a second map, it finds four that are a quarter as long.`}
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={<Controls />}>
        <InProduction id={curve.latest?.id} />
        <Live of={model}>
          {(shown) => (
            <>
              <Rounding model={shown} />
              <Cell model={shown} />
              <ThreeDimensions model={shown} />
            </>
          )}
        </Live>
        <Live of={basis}>{(shown) => <ReductionSection curve={shown.curve} lattice={shown.lattice} />}</Live>
        <Live of={curve}>{(shown) => <CurveNumbers curve={shown} />}</Live>
        <Live of={model}>
          {(shown) => <Follow curve={shown.curve} k={shown.k} lattice={shown.lattice.name} />}
        </Live>
      </FormView>
    </>
  );
}
