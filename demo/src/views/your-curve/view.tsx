import { curveToJson, type Lattice, worstCases } from 'fourfold/lab';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BasisTable } from '../../shared/basis-table.js';
import { definingEntries, InProduction, useCarrying } from '../../shared/curve-choice.js';
import { type ChosenCurve, CurveEquation, imageTex, mapTex, sumTex } from '../../shared/curves.js';
import { colourOf } from '../../shared/drawing.js';
import { FormView } from '../../shared/form-view.js';
import { Live } from '../../shared/live.js';
import { MapFacts } from '../../shared/map-formula.js';
import { Follow } from '../../shared/navigation.js';
import { bitLength, Full, sampleScalar } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import { linkTo } from '../../state/route.js';
import { Button, Group } from '../../ui/controls.js';
import { download } from '../../ui/download.js';
import { Formula, prose, tex } from '../../ui/formula.js';
import { Facts, Intro, Section, Stats, Verdict } from '../../ui/layout.js';
import { Check } from './check.js';
import { Constants } from './constants.js';
import { CurveFields } from './fields.js';
import { curve, followLinkedCurve, form } from './model.js';
import { pickedId } from './named.js';
import { Search } from './sources.js';

const EXAMPLES = {
  Small: {},
  secp256k1: { b: '7', p: '2^256 - 2^32 - 977', n: '2^256 - 0x1 45512319 50B75FC4 402DA173 2FC9BEBF' },
  BN254: {
    p: '21888242871839275222246405745257275088696311157297823662689037894645226208583',
    b: '3',
    n: '21888242871839275222246405745257275088548364400416034343698204186575808495617',
  },
  'Four dimensions': { p: '43', iSquared: '-1', b: '7, 7' },
};

function Summary({ curve }: { curve: ChosenCurve }) {
  const best = curve.lattices.find(({ name }) => name === curve.defaultLattice);
  const save = () => download('fourfold-curve.json', 'application/json', curveToJson(curve.handle));
  return (
    <Section title="The curve">
      <p>
        Change any of its numbers, and everything below is derived again. What you leave out, the lab works
        out where it can.
      </p>
      <div class="card stack">
        <p class="equation">
          <CurveEquation curve={curve} />
        </p>
        <Stats
          entries={[
            ['Group', `${bitLength(curve.n)} bits`],
            ['Sub-scalars', best ? `${best.dimension} × ${best.bits} bits` : 'none'],
            ['Pollard’s rho', tex`2^{${curve.rhoBits.toFixed(1)}}`],
          ]}
        />
        <Facts entries={definingEntries(curve)} />
        {!best && (
          <Verdict ok={false}>
            This is a valid curve, but it has no endomorphism of the kinds that the lab knows.
          </Verdict>
        )}
        <div class="row">
          <Button kind="primary" icon="download" onClick={save}>
            Download all as JSON
          </Button>
          <span class="note">Rho is the only attack priced here: this is no verdict on security.</span>
        </div>
      </div>
    </Section>
  );
}

function Bounds({ curve, lattice }: { curve: ChosenCurve; lattice: Lattice }) {
  const worst = useMemo(() => worstCases(curve.handle, { lattice: lattice.name }), [lattice]);
  return (
    <div class="columns">
      {worst.map(({ k, scalars }, index) => (
        <dl key={index} class="card labelled" data-worst-case={index}>
          <dt>{prose`The bound on $\sub${index + 1}{|k_${index + 1}|}$`}</dt>
          <dd>
            <Full value={lattice.bounds[index]} style={colourOf(index)} />
          </dd>
          <dt>A worst-case scalar</dt>
          <dd>
            <a href={linkTo('decomposition', { curve: curve.text, lattice: lattice.name, k: String(k) })}>
              <Full value={k} />
            </a>
          </dd>
          <dt>{prose`Its $\sub${index + 1}{k_${index + 1}}$`}</dt>
          <dd>
            <Full value={scalars[index]} style={colourOf(index)} />
          </dd>
        </dl>
      ))}
    </div>
  );
}

function Lattices({ curve }: { curve: ChosenCurve }) {
  const { lattices, defaultLattice } = curve;
  const cursor = useCursor(
    'basis',
    lattices.length - 1,
    lattices.findIndex(({ name }) => name === defaultLattice),
  );
  const lattice = lattices[cursor.position];
  const terms = lattice.maps.map((map, index) => `\\sub${index + 1}{[k_${index + 1}]${imageTex(map)}}`);
  return (
    <Section title="Its bases, bounds and worst cases">
      <p>
        These bounds are for exact rounding, and each worst case comes as close to one as a scalar can. Random
        scalars rarely do, so code that is one bit too narrow can pass random tests: try yours on these.
      </p>
      <div data-cursor={cursor.name}>
        <Group label={<Formula source={`[k]P = ${sumTex(terms)}`} />}>
          {lattices.map(({ name, dimension, bits }, index) => (
            <Button
              key={name}
              kind="chip"
              pressed={index === cursor.position}
              onClick={() => cursor.moveTo(index)}
            >
              {name}: {dimension} × {bits}
            </Button>
          ))}
        </Group>
      </div>
      <BasisTable basis={lattice.basis} label="The short basis" inFull />
      <Bounds curve={curve} lattice={lattice} />
      <Follow curve={curve} k={sampleScalar(curve.n)} lattice={lattice.name} />
    </Section>
  );
}

function Endomorphisms({ curve }: { curve: ChosenCurve }) {
  return (
    <Section title={curve.endomorphisms.length > 1 ? 'Its endomorphisms' : 'Its endomorphism'}>
      {curve.endomorphisms.map((map) => (
        <div key={map.name} class="card">
          <MapFacts map={map} />
        </div>
      ))}
      <p>
        <a href={linkTo('endomorphism', { curve: curve.text, point: '1' })}>
          {prose`See $${mapTex(curve.endomorphisms[0].name)}$ at work on this curve`}
        </a>
      </p>
    </Section>
  );
}

/** All that follows from a valid curve. */
function Findings({ curve }: { curve: ChosenCurve }) {
  return (
    <>
      <Summary curve={curve} />
      {curve.lattices.length > 0 ? (
        <>
          <Endomorphisms curve={curve} />
          <Lattices curve={curve} />
        </>
      ) : (
        <Follow curve={curve} k={sampleScalar(curve.n)} />
      )}
    </>
  );
}

export function View() {
  useLayoutEffect(followLinkedCurve, []);
  useCarrying(
    form,
    curve,
    form.fields.filter(({ place }) => place === 'address'),
  );
  return (
    <>
      <Intro title="Bring your own curve">
        Pick a curve, type or paste its numbers, or have one generated. The lab checks them, finds the
        endomorphisms, reduces their lattices, and gives every constant that GLV code needs. It checks yours
        too.
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={<CurveFields />}>
        <InProduction id={pickedId()} />
        <Section title="No curve at hand?">
          <p>
            The search tries primes downwards from a power of two, until a curve of the family has an order
            that is prime or nearly so. For GLS it keeps one prime and counts the points of curve after curve,
            which takes about a minute at the paper’s 127 bits.
          </p>
          <Search />
        </Section>
        <Live of={curve}>{(shown) => <Findings curve={shown} />}</Live>
        {Boolean(curve.latest?.lattices.length) && (
          <>
            <Constants />
            <Check />
          </>
        )}
      </FormView>
    </>
  );
}
