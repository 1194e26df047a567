import { doubleBaseExamples } from 'fourfold/lab';
import { sumTex } from '../../shared/curves.js';
import { FormView } from '../../shared/form-view.js';
import { Live } from '../../shared/live.js';
import { NumberField, ScalarField } from '../../shared/number-field.js';
import { bitLength, briefTex, plural, sampleScalar } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import type { Params } from '../../state/route.js';
import { choicesOf, SelectField } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { Formula, prose } from '../../ui/formula.js';
import { Intro, Section, Table } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { YaoRun } from './buckets.js';
import { Costs } from './costs.js';
import { Grid } from './grid.js';
import * as model from './model.js';
import { hasDigits, termTex, writtenOut } from './terms.js';

const { form } = model;

const PAPER_LABELS: Record<string, string> = {
  'example-3.1': 'Example 3.1',
  'example-3.2': 'Example 3.2',
  'section-4': '2219, free',
  'section-4-bounded': '2219, bounded',
};

const EXAMPLES: Record<string, Params> = {
  Small: {},
  '256 bits': { k: String(sampleScalar(2n ** 256n)) },
  ...Object.fromEntries(
    doubleBaseExamples.map((example) => {
      const label = PAPER_LABELS[example.id] ?? example.name;
      if (example.call !== 'doubleBase') return [label, { terms: example.id }];
      const { bMax = '', tMax = '' } = example.options;
      return [label, { k: String(example.k), bMax: String(bMax), tMax: String(tMax), signed: 'no' }];
    }),
  ),
};

function Greedy({ k, expansion, signed }: model.Greedy) {
  const { terms, steps } = expansion;
  const cursor = useCursor('term', terms.length);
  const { position } = cursor;
  const step = steps[position - 1];
  const left = step?.after ?? k;
  const parts = [...writtenOut(terms.slice(0, position)), ...(left === 0n ? [] : [briefTex(left)])];
  return (
    <Section title="Take the nearest term, and repeat">
      <p>
        {prose`Each point $(b, t)$ of the grid is the number $2^b3^t$, and numbers of one size lie along a slanted line.
        The greedy search draws the line of what is left of $k$ and takes the point ${
          signed ? 'nearest to it' : 'nearest below it'
        }, within the bounds. Many points lie close to any line, so each term removes several bits.`}
      </p>
      <Player label="term" cursor={cursor} />
      <Figure
        name="terms"
        title={prose`${plural(terms.length, 'term')} for ${plural(bitLength(k), 'bit')}, with $b \le ${expansion.bMax}$ and $t \le ${expansion.tMax}$`}
        draw={(width) => (
          <Grid
            width={width}
            bounds={expansion}
            terms={terms}
            shown={position}
            remainders={steps.slice(0, Math.max(1, position)).map(({ before }) => before)}
          />
        )}
      >
        <Legend
          keys={[
            ['dot', 'solid ink', 'added'],
            signed && ['dot', 'hollow ink', 'subtracted'],
            ['line', 'contour', 'the size of what was left'],
            ['line', 'thin dashed muted', 'bounds'],
          ]}
        />
        <p class="caption">
          {step
            ? prose`Term ${position}: of $${briefTex(step.before)}$, take $${termTex(terms[position - 1])} =
              ${briefTex(step.value)}$, which leaves $${briefTex(step.after)}$.`
            : prose`All of $k = ${briefTex(k)}$ is left.`}
        </p>
        <p class="equation">
          <Formula source={`${briefTex(k)} = ${sumTex(parts)}`} />
        </p>
      </Figure>
    </Section>
  );
}

function BothWays({ k, expansion, free, chain, shape, signed }: model.Staircase) {
  return (
    <>
      <Figure
        name="staircase"
        title="The same scalar, both ways"
        draw={(width) => (
          <Grid
            width={width}
            bounds={expansion}
            terms={expansion.terms}
            shown={expansion.terms.length}
            chain={chain.terms}
          />
        )}
      >
        <Legend
          keys={[
            ['box', 'lit ringed', 'the chain'],
            signed && ['box', 'lit-soft ringed', 'its subtracted terms'],
            ['dot', 'solid ink', 'the free expansion'],
            signed && ['dot', 'hollow ink', 'its subtracted terms'],
          ]}
        />
        {hasDigits(chain.terms) && (
          <p class="note">
            {prose`This chain takes odd multiples of $P$ from a table. The number by a square is its digit $d$, and the
            term is $d \cdot 2^b3^t$.`}
          </p>
        )}
        <p class="equation">
          <Formula source={`${briefTex(k)} = ${sumTex(writtenOut(chain.terms))}`} />
        </p>
      </Figure>
      <Table
        label="A chain against a free expansion"
        columns={['Form', 'Terms', 'Doublings', 'Triplings', 'Cost in M']}
        rows={Object.entries({ Chain: chain, Free: free }).map(([name, { terms, operations, costs }]) => [
          name,
          terms.length,
          operations.DBL ?? 0,
          operations.TPL ?? 0,
          costs[shape].toFixed(1),
        ])}
      />
    </>
  );
}

function ChainAgainstFree() {
  const isSigned = model.signed.latest ?? true;
  const chain = form.bind(model.chain);
  return (
    <Section title="A staircase, or anywhere">
      <p>
        {prose`In a double-base chain neither exponent ever rises, so Horner’s rule can walk down the staircase with one
        point: a step left is a doubling and a step down a tripling. A free expansion may put its terms anywhere. It
        tends to need fewer, but it has no such walk.`}
      </p>
      <div class="section-fields">
        {isSigned ? (
          <SelectField {...chain} choices={choicesOf(model.CHAINS)} />
        ) : (
          <p class="note">This is the cheapest chain that only adds. The other searches need to subtract.</p>
        )}
      </div>
      <Live of={model.staircase}>{(shown) => <BothWays {...shown} />}</Live>
    </Section>
  );
}

function Buckets() {
  const hasDigitBuckets = model.paperExample.latest?.call === 'yaoOriginal';
  const [entries, others] = model.order.latest === 'doublings-first' ? ['[2^b]P', 't'] : ['[3^t]P', 'b'];
  return (
    <Section title={model.paperExample.latest?.name ?? 'Yao’s buckets add up a free expansion'}>
      <p>
        {hasDigitBuckets
          ? prose`Yao’s original method has one base. It tabulates $[2^i]P$, drops each entry into the bucket of
            its digit, and weighs the buckets by their digits at the end.`
          : prose`Tabulate $${entries}$ once, and drop each term’s entry into the bucket of its $${others}$. Then
            weigh the buckets by Horner’s rule, from the heaviest down. However the terms lie, that takes at most
            $t_{\text{max}}$ triplings and $b_{\text{max}}$ doublings.`}
      </p>
      {!hasDigitBuckets && (
        <div class="section-fields">
          <SelectField {...form.bind(model.order, { resets: ['yao'] })} choices={choicesOf(model.ORDERS)} />
        </div>
      )}
      <Live of={model.yao}>{(shown) => <YaoRun model={shown} />}</Live>
    </Section>
  );
}

function Survey() {
  return (
    <Section title="How many triplings pay?">
      <p>
        {prose`A larger $t_{\text{max}}$ means fewer terms, but a tripling costs more than the $1.58$ doublings that it
        replaces. Where the balance lies depends on the shape of the curve, and the minimum is flat.`}
      </p>
      <div class="section-fields">
        <NumberField {...form.bind(model.bits)} />
      </div>
      <Live of={model.survey}>{({ shape, request }) => <Costs shape={shape} request={request} />}</Live>
    </Section>
  );
}

function SearchFields() {
  const { k, bMax, tMax } = model;
  const resets = ['term', 'yao'];
  const { expansion } = model.greedy.latest ?? {};
  // A random scalar is as long as the present one, or a byte long, as far as the bounds reach.
  const ceiling = 2n ** BigInt(Math.max(8, bitLength(k.latest ?? 0n)));
  const reach = expansion ? 2n ** BigInt(expansion.bMax + 1) * 3n ** BigInt(expansion.tMax) : ceiling;
  const limit = bMax.text.trim() && tMax.text.trim() && reach < ceiling ? reach : ceiling;
  const least = 2n ** BigInt(bitLength(limit - 1n) - 1);
  return (
    <>
      <ScalarField {...form.bind(k, { resets, refits: [tMax, bMax] })} least={least} limit={limit} />
      <div class="field-pair">
        <NumberField {...form.bind(bMax, { resets })} placeholder={String(expansion?.bMax ?? '')} />
        <NumberField {...form.bind(tMax, { resets })} placeholder={String(expansion?.tMax ?? '')} />
        <SelectField
          {...form.bind(model.depth, { resets })}
          choices={choicesOf({ 1: '1', 2: '2', 3: '3' })}
        />
        <SelectField
          {...form.bind(model.signed, { resets })}
          choices={choicesOf({ yes: '+ and −', no: '+ only' })}
        />
      </div>
    </>
  );
}

export function View() {
  // An example of the paper brings its own terms, so the searches for terms have no part in it.
  const isSearched = model.paperExample.latest === undefined;
  const controls = (
    <>
      <SelectField
        {...form.bind(model.paperExample, { resets: ['yao'] })}
        choices={[
          { value: '', label: 'Search for them' },
          ...model.YAO_EXAMPLES.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      {isSearched && <SearchFields />}
      <SelectField
        {...form.bind(model.shape)}
        hint="It sets the price of each operation."
        choices={model.shapeNames().map((value) => ({ value, label: value }))}
      />
    </>
  );
  return (
    <>
      <Intro title="Two bases, fewer terms">
        {prose`Every term of a scalar costs an addition. With powers of 3 as well as powers of 2, as a sum of terms
        $\pm 2^b3^t$, a scalar needs far fewer of them. Méloni and Hasan show how to add them up cheaply.`}
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={controls}>
        {isSearched && <Live of={model.greedy}>{(shown) => <Greedy {...shown} />}</Live>}
        {isSearched && <ChainAgainstFree />}
        <Buckets />
        {isSearched && <Survey />}
      </FormView>
    </>
  );
}
