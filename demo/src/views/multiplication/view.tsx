import './lanes.css';
import { CurveField, chooseCurve, POINT_HINT } from '../../shared/curves.js';
import { Examples, Follow } from '../../shared/navigation.js';
import { brief, HexSwitch, sampleScalar } from '../../shared/numbers.js';
import { ScalarField } from '../../shared/scalar-field.js';
import { useCursor, useInputs } from '../../state/inputs.js';
import type { Params } from '../../state/route.js';
import { TextField } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { prose } from '../../ui/formula.js';
import { Intro, Section, Table, Workbench } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { Lane } from './lane.js';
import { MethodFields } from './method-fields.js';
import { compute, EXAMPLE, type Model, methodsOf, products, type Run, SIDES } from './model.js';
import { Comparison, STRIP_KEYS } from './strip.js';

const EXAMPLES = {
  'Toy, 2-D': {},
  'Toy, 4-D': { right: 'glv4-wnaf' },
  secp256k1: { curve: 'secp256k1', k: '3^161', left: 'wnaf' },
  ted127: { curve: 'ted127', k: '3^158', left: 'wnaf', right: 'glv4-wnaf' },
  'Fast or regular': {
    curve: 'ted127',
    k: '3^158',
    left: 'glv4-wnaf',
    right: 'glv4-regular',
  },
};

function Race({ model: { runs, expected } }: { model: Model }) {
  const cursor = useCursor('step', Math.max(...runs.map(({ steps }) => steps.length - 1)));
  const longest = Math.max(...runs.map(({ rows }) => rows[0]?.digits.length ?? 0));
  return (
    <Section title="Two methods, one scalar">
      <p>
        {prose`Both read their digits from the left. Each column costs one doubling, however many rows it has, and each
        digit costs one addition from the table; a dot is a zero, and is free. Press play, and see which method
        reaches $[k]P$ first.`}
      </p>
      <Player label="step" cursor={cursor} />
      <div class="columns lanes">
        {SIDES.map((side, index) => (
          <Lane
            key={side}
            side={side}
            run={runs[index]}
            position={cursor.position}
            longest={longest}
            expected={expected}
          />
        ))}
      </div>
    </Section>
  );
}

function Bill({ runs }: { runs: Run[] }) {
  const beforeLoop = ({ steps }: Run) => {
    const last = steps.findLast(({ phase }) => phase === 'setup' || phase === 'table');
    return last ? products(last.counts) : 0;
  };
  const lines: [string, (run: Run) => number | string][] = [
    ['Products and squares', ({ counts }) => products(counts)],
    ['… of them before the loop', beforeLoop],
    [
      '… against the first method',
      ({ counts }) => `${Math.round((100 * products(counts)) / Math.max(1, products(runs[0].counts)))}%`,
    ],
    ['Sums', ({ counts }) => counts.add],
    ['Inversions', ({ counts }) => counts.inv],
  ];
  return (
    <Section title="The bill">
      <p>
        These are operations in the curve’s field, counted as the methods run. Tables and maps have to be paid
        for first, so on a toy curve the clever method may well lose. At full size the saved doublings
        outweigh them.
      </p>
      <Table
        label="Field operations"
        columns={['In the field', ...runs.map(({ method }) => method.name)]}
        rows={lines.map(([name, value]) => [name, ...runs.map(value)])}
      />
      <div class="note">
        {runs.map(({ method }, index) => (
          <p key={index}>
            {method.name}: {method.source}.
          </p>
        ))}
      </div>
    </Section>
  );
}

/** Another curve needs scalars of its size, and methods that it has. */
function forCurve(text: string, { runs }: Model): Params {
  const curve = chooseCurve(text);
  const methods = methodsOf(curve);
  const fastest = curve.dimensions.length > 0 ? `glv${curve.dimensions.at(-1)}-wnaf` : 'wnaf';
  const [left, right] = runs.map(({ method }) => methods.find(({ id }) => id === method.id)?.id);
  const scalars = { k: String(sampleScalar(curve.n)), other: '', point: '1' };
  return {
    ...scalars,
    left: left ?? EXAMPLE.left,
    right: right ?? fastest,
    leftOptions: '',
    rightOptions: '',
    step: '',
  };
}

export function View() {
  const { model, texts, bind } = useInputs(EXAMPLE, compute);
  const { curve, methods, runs } = model;
  const restart = () => ({ step: '' });
  const controls = (
    <>
      <CurveField {...bind('curve', (text) => forCurve(text, model))} curve={curve} />
      <ScalarField {...bind('k', restart)} label="Scalar k" limit={curve.n} />
      {SIDES.map((side, index) => (
        <MethodFields
          key={side}
          label={index === 0 ? 'First method' : 'Second method'}
          methods={methods}
          current={runs[index].method}
          method={bind(side, () => ({ step: '', [`${side}Options`]: '' }))}
          options={bind(`${side}Options`, restart)}
        />
      ))}
      <TextField {...bind('point')} label="Point P" hint={POINT_HINT} />
      <HexSwitch />
    </>
  );
  return (
    <>
      <Intro title="Short rows share their doublings">
        {prose`Double-and-add walks along one long row of bits. Stack the sub-scalars as short rows instead, and one
        doubling serves them all: half as many with two rows, a quarter with four.`}
      </Intro>
      <Workbench lead={<Examples base={EXAMPLE} examples={EXAMPLES} texts={texts} />} controls={controls}>
        <Race model={model} />
        <Bill runs={runs} />
        <Section title="What an eavesdropper sees">
          <p>
            {prose`Doublings and additions take different amounts of time and power. With a wNAF, their order spells out
            where the digits are, so two scalars leave two traces. A regular recoding gives every scalar the same one,
            and that is why secret keys get such a method.`}
          </p>
          <div class="section-fields">
            <ScalarField
              {...bind('other')}
              label="Another scalar, j"
              placeholder={brief(model.other, 30)}
              limit={curve.n}
            />
          </div>
          <Figure
            name="sequences"
            title="The operations, in order"
            draw={(width) => <Comparison pairs={model.sequences} width={width} />}
          >
            <Legend keys={[...STRIP_KEYS, ['box', 'lit', 'a difference']]} />
          </Figure>
        </Section>
        <Follow curve={curve} k={model.k} />
      </Workbench>
    </>
  );
}
