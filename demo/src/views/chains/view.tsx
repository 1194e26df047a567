import { type DifferentialChain, differentialChain, differentialChainExamples } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { sumTex } from '../../shared/curves.js';
import { FormView } from '../../shared/form-view.js';
import { byCommasOrSpaces } from '../../shared/lists.js';
import { Live } from '../../shared/live.js';
import { NumberField } from '../../shared/number-field.js';
import { briefTex, briefVector, plural } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import type { Params } from '../../state/route.js';
import { Button, Group, SelectField, TextField } from '../../ui/controls.js';
import { Figure, type Key, Legend } from '../../ui/figure.js';
import { Formula, prose } from '../../ui/formula.js';
import { Intro, Section, Table } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { Cube } from './cube.js';
import { Graph } from './graph.js';
import { chain, flags, form, KIND_IDS, KINDS, kind, type Picked, scalars } from './model.js';

const EXAMPLES: Record<string, Params> = {
  ...Object.fromEntries(
    differentialChainExamples.map(({ name, kind, scalars, options }) => [
      name.replace(/:.*| on .*|’s .*/, ''),
      { kind, scalars: scalars.join(', '), flags: options.topFlags?.join('') ?? '' },
    ]),
  ),
  '3 × 94 bits': { kind: 'non_uniform3', scalars: '3^59, 5^40, 7^33' },
};

const ERRATA = './manual/differential-chains.html#where-this-departs-from-the-print';

const POINTS = ['P', 'Q', 'R', 'S'];

const columnTex = (vector: bigint[]) =>
  `\\begin{pmatrix}${vector.map((value, row) => `\\sub${row + 1}{${briefTex(value, 7)}}`).join('\\\\')}\\end{pmatrix}`;

function combinationTex(vector: bigint[]): string {
  const terms = vector.flatMap((value, row) =>
    value === 0n ? [] : [`${value < 0n ? '-' : ''}\\sub${row + 1}{${POINTS[row]}}`],
  );
  return sumTex(terms) || 'O';
}

function Relation({ chain: { stages, relations }, pick }: { chain: DifferentialChain; pick: Picked }) {
  const element = stages[pick.stage][pick.index];
  const relation = relations[pick.stage][pick.index];
  if (!relation)
    return (
      <p class="caption">{prose`Stage 0 is computed beforehand. This element is $${combinationTex(element)}$.`}</p>
    );
  const [first, second] = relation.summands.map((index) => stages[pick.stage - 1][index]);
  const isDoubling = first === second;
  const sum = isDoubling ? `2${columnTex(first)}` : `${columnTex(first)} + ${columnTex(second)}`;
  return (
    <div class="caption relation" data-relation={[element, first, second, relation.difference].join(';')}>
      <Formula source={`${columnTex(element)} = ${sum}`} />
      <p>
        {isDoubling
          ? 'A doubling, which needs no difference.'
          : prose`The summands differ by $${briefVector(relation.difference).replaceAll('−', '-')}$, so this addition
            takes $x(${combinationTex(relation.difference)})$ from the table.`}
      </p>
    </div>
  );
}

const EXAMPLE_3 = differentialChainExamples.find(({ id }) => id === 'example-3');

const isExample3 = ({ kind, target }: DifferentialChain) =>
  kind === EXAMPLE_3?.kind && String(target) === String(EXAMPLE_3.scalars);

function Stages({ chain }: { chain: DifferentialChain }) {
  const { stages, relations, target, targetIndex } = chain;
  const stage = useCursor('stage', stages.length - 1);
  const element = useCursor(
    'element',
    stages[stage.position].length - 1,
    Math.min(targetIndex, stages[stage.position].length - 1),
  );
  const pick = { stage: stage.position, index: element.position };
  const summands = [...new Set(relations[pick.stage][pick.index]?.summands)];
  const dimension = target.length;
  const cube = (name: string, at: number, lit: number[], role: string) => (
    <Figure
      name={name}
      title={`Stage ${at}: ${role}`}
      draw={(width) => <Cube chain={chain} stage={at} lit={lit} width={width} />}
    >
      <p class="note">The lowest corner is {briefVector(chain.labels[at], 9)}.</p>
    </Figure>
  );
  return (
    <>
      <Section title="Every element is a sum of two before it">
        <p>
          {prose`A column of numbers stands for the point $${sumTex(
            target.map((_, row) => `\\sub${row + 1}{[k_${row + 1}]${POINTS[row]}}`),
          )}$. Each stage takes in one more bit of every scalar, until the last holds the target. Click any element to
          see its two summands and their difference, which is always one of a few small vectors.`}
        </p>
        {isExample3(chain) && (
          <p class="note">
            These are the scalars of the paper’s Example 3. Its third stage, as printed, does not follow the
            paper’s own Definition 2, and this chain does: see <a href={ERRATA}>the erratum</a>.
          </p>
        )}
        <Player label="stage" cursor={stage} />
        <Figure
          name="stages"
          title={`${KINDS[chain.kind].name}: stages 0 to ${stages.length - 1}`}
          draw={(width) => <Graph chain={chain} pick={pick} width={width} />}
        >
          <Relation chain={chain} pick={pick} />
          <Group label={`Elements of stage ${pick.stage}, from the top`}>
            {stages[pick.stage].map((_, index) => (
              <Button
                key={index}
                label={`Element ${index + 1}`}
                pressed={index === pick.index}
                onClick={() => element.moveTo(index)}
              >
                {String(index + 1)}
              </Button>
            ))}
          </Group>
        </Figure>
      </Section>
      <Section
        title={`Corners of a ${['segment', 'square', 'cube', 'four-dimensional cube'][dimension - 1]}`}
      >
        <p>
          {prose`Why the differences stay small: within a stage, each coordinate takes only two neighbouring values. So
          the elements are corners of one unit cube, and the arrow between two of them has only $-1$, $0$ and $1$ in it.
          The kinds of chain differ in which corners they keep.`}
        </p>
        <div class="columns">
          {pick.stage > 0 &&
            cube('summands', pick.stage - 1, summands, summands.length > 1 ? 'the summands' : 'the half')}
          {cube('corners', pick.stage, [pick.index], 'your element')}
        </div>
        <Legend
          keys={[
            ['dot', 'solid ink', 'kept'],
            ['dot', 'hollow muted thin', 'not needed'],
            ...target.map((_, axis): Key => ['line', `k${axis + 1}`, <Formula source={`k_${axis + 1}`} />]),
          ]}
        />
      </Section>
    </>
  );
}

function Prices({ chain }: { chain: DifferentialChain }) {
  const kinds = KIND_IDS.filter((kind) => KINDS[kind].dimensions.includes(chain.target.length));
  const rivals = useMemo(
    () => kinds.map((kind) => (kind === chain.kind ? chain : differentialChain(kind, chain.target))),
    [chain],
  );
  return (
    <Section title="What each kind costs">
      <p>
        Every kept corner costs one operation a stage. These are the kinds of chain that take{' '}
        {plural(chain.target.length, 'scalar')}; the table of differences is not counted.
      </p>
      <Table
        label="Operations of each kind of chain"
        columns={['Chain', 'Corners', 'Doublings', 'Additions']}
        rows={rivals.map(({ kind, stages, doublings, additions }) => [
          KINDS[kind].name,
          stages[0].length,
          doublings,
          additions,
        ])}
        current={kinds.indexOf(chain.kind)}
      />
    </Section>
  );
}

function Controls() {
  const resets = ['stage', 'element'];
  const flagCount = kind.latest ? KINDS[kind.latest].flags : 0;
  return (
    <>
      <SelectField
        {...form.bind(kind, { resets, refits: [scalars, flags] })}
        choices={KIND_IDS.map((value) => ({ value, label: KINDS[value].name }))}
      />
      <NumberField
        {...form.bind(scalars, { resets, refits: [flags] })}
        split={byCommasOrSpaces}
        hint="With commas between them, and none negative."
      />
      {flagCount > 0 && (
        <TextField
          {...form.bind(flags)}
          placeholder="automatic"
          hint={`${plural(flagCount, 'bit')}, to choose the corners of the last stage.`}
        />
      )}
    </>
  );
}

export function View() {
  return (
    <>
      <Intro title="Adding with x alone">
        {prose`Drop every $y$, and two points can still be added, as long as the $x$ of their difference is known. A
        differential chain arranges that it always is. Montgomery’s ladder does so for one scalar; Yi, Luo and Lin do so
        for three and four at once.`}
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={<Controls />}>
        <Live of={chain}>
          {(shown) => (
            <>
              <Stages chain={shown} />
              <Prices chain={shown} />
            </>
          )}
        </Live>
      </FormView>
    </>
  );
}
