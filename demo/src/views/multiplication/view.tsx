import './lanes.css';
import { CurveField, CurveNumbers, InProduction, useCarrying } from '../../shared/curve-choice.js';
import { POINT_HINT } from '../../shared/curves.js';
import { FormView } from '../../shared/form-view.js';
import { byCommasOrSpaces } from '../../shared/lists.js';
import { Live } from '../../shared/live.js';
import { Follow } from '../../shared/navigation.js';
import { NumberField, ScalarField } from '../../shared/number-field.js';
import { brief, HexSwitch } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import { Figure, Legend } from '../../ui/figure.js';
import { prose } from '../../ui/formula.js';
import { Intro, Section, Table } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { Lane } from './lane.js';
import { MethodFields } from './method-fields.js';
import { curve, eavesdropping, followed, form, k, other, point, runs, sides } from './model.js';
import { hasDigits, isBeforeLoop, products, type Run, readsColumns } from './run.js';
import { Comparison, STRIP_KEYS } from './strip.js';

const EXAMPLES = {
  'Toy, 2-D': {},
  'Toy, 4-D': { right: 'glv4-wnaf' },
  secp256k1: { curve: 'secp256k1', left: 'wnaf' },
  ted127: { curve: 'ted127', left: 'wnaf', right: 'glv4-wnaf' },
  'Fast or regular': { curve: 'ted127', left: 'glv4-wnaf', right: 'glv4-regular' },
  'BLS12-381 G2': { curve: 'bls12-381-g2', left: 'wnaf', right: 'glv4-wnaf' },
};

/** How a method goes about it, to follow its name. */
function approachOf(run: Run): string {
  if (readsColumns(run)) {
    return `reads its digits from the left. Each column costs one doubling, however many rows it has, and each digit or
      column of digits one addition from the table; a dot is a zero, and is free.`;
  }
  if (hasDigits(run)) return 'reads several far-apart digits at once, so it needs few doublings.';
  if (run.method.xOnly)
    return 'keeps a few neighbouring multiples by their x alone, and moves them all on at each bit.';
  return 'has no row of digits: it adds up terms, each a small multiple of a power.';
}

function Race() {
  const shown = sides.flatMap(({ lane }) => lane.latest?.run ?? []);
  const cursor = useCursor('step', Math.max(0, ...shown.map(({ steps }) => steps.length - 1)));
  const longest = Math.max(...shown.map(({ rows }) => rows[0]?.digits.length ?? 0));
  const approaches = shown.filter((run) => run.k > 0n).map(approachOf);
  const subjects = approaches[0] === approaches[1] ? ['Each'] : ['The first', 'The second'];
  return (
    <Section title="Two methods, one scalar">
      <p>
        {approaches.length === 2 && subjects.map((subject, index) => `${subject} ${approaches[index]} `)}
        {prose`Press play, and see which method reaches $[k]P$ first.`}
      </p>
      <Player label="step" cursor={cursor} />
      <div class="columns lanes">
        {sides.map(({ name, lane }) => (
          <Live key={name} of={lane} style="lane" data-lane={name}>
            {({ run, expected }) => (
              <Lane side={name} run={run} position={cursor.position} longest={longest} expected={expected} />
            )}
          </Live>
        ))}
      </div>
    </Section>
  );
}

function Bill({ runs }: { runs: Run[] }) {
  const beforeLoop = ({ steps }: Run) => {
    const last = steps.findLast(isBeforeLoop);
    return last ? products(last.counts) : 0;
  };
  const yardstick = products(runs[0].counts);
  const lines: [string, (run: Run) => number | string][] = [
    ['Products and squares', ({ counts }) => products(counts)],
    ['… of them before the loop', beforeLoop],
    [
      '… against the first method',
      ({ counts }) => (yardstick > 0 ? `${Math.round((100 * products(counts)) / yardstick)}%` : '–'),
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

function Eavesdropper() {
  const j = eavesdropping.latest?.j;
  return (
    <Section title="What an eavesdropper sees">
      <p>
        Doublings and additions take different amounts of time and power. With a wNAF, their order spells out
        where the digits are, so most pairs of scalars leave two traces. A regular recoding gives every scalar
        the same one, and that is why secret keys get such a method.
      </p>
      <div class="section-fields">
        <ScalarField
          {...form.bind(other)}
          placeholder={j === undefined ? '' : brief(j, 30)}
          order={curve.latest?.n}
        />
      </div>
      <Live of={eavesdropping}>
        {({ pairs, coincide }) => (
          <Figure
            name="sequences"
            title="The operations, in order"
            draw={(width) => <Comparison pairs={pairs} width={width} />}
          >
            <Legend keys={[...STRIP_KEYS, ['box', 'lit', 'a difference']]} />
            {coincide && (
              <p class="note">{prose`This $j$ has its digits just where $k$ has: try another.`}</p>
            )}
          </Figure>
        )}
      </Live>
    </Section>
  );
}

function Controls() {
  const refits = [k, other, point, ...sides.flatMap(({ method, options }) => [method, options])];
  return (
    <>
      <CurveField {...form.bind(curve, { resets: ['step'], refits })} curve={curve.latest} />
      <ScalarField {...form.bind(k, { resets: ['step'] })} order={curve.latest?.n} />
      {sides.map((side) => (
        <MethodFields key={side.name} side={side} />
      ))}
      <NumberField {...form.bind(point)} split={byCommasOrSpaces} hint={POINT_HINT} />
      <HexSwitch />
    </>
  );
}

export function View() {
  useCarrying(form, curve, [curve], k);
  return (
    <>
      <Intro title="Short rows share their doublings">
        {prose`Double-and-add walks along one long row of bits. Stack the sub-scalars as short rows instead, and one
        doubling serves them all: half as many with two rows, a quarter with four.`}
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={<Controls />}>
        <InProduction id={curve.latest?.id} />
        <Race />
        <Live of={runs}>{(shown) => <Bill runs={shown} />}</Live>
        <Eavesdropper />
        <Live of={curve}>{(shown) => <CurveNumbers curve={shown} />}</Live>
        <Live of={followed}>{(shown) => <Follow {...shown} />}</Live>
      </FormView>
    </>
  );
}
