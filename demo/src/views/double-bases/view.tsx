import { doubleBaseExamples, type Term } from 'fourfold/lab';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumTex } from '../../shared/curves.js';
import { Examples } from '../../shared/navigation.js';
import { bitLength, briefTex } from '../../shared/numbers.js';
import { ScalarField } from '../../shared/scalar-field.js';
import { useCursor, useInputs } from '../../state/inputs.js';
import type { Params } from '../../state/route.js';
import { SelectField, TextField } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { Formula, prose } from '../../ui/formula.js';
import { Intro, Section, Table, Workbench } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { YaoRun } from './buckets.js';
import { Costs } from './costs.js';
import { Grid } from './grid.js';
import { CHAINS, compute, EXAMPLE, type Model, ORDERS, termTex, YAO_EXAMPLES } from './model.js';

const PAPER_LABELS: Record<string, string> = {
  'example-3.1': 'Example 3.1',
  'example-3.2': 'Example 3.2',
  'section-4': '2219, free',
  'section-4-bounded': '2219, bounded',
};

const EXAMPLES: Record<string, Params> = {
  Small: {},
  '256 bits': { k: '7^91', bMax: '196', tMax: '38' },
  ...Object.fromEntries(
    doubleBaseExamples.map((example) => {
      const { bMax = '', tMax = '' } = example.call === 'doubleBase' ? example.options : {};
      const terms = example.call === 'doubleBase' ? '' : example.id;
      const values = { k: String(example.k), bMax: String(bMax), tMax: String(tMax), signed: 'no', terms };
      return [PAPER_LABELS[example.id] ?? example.name, values];
    }),
  ),
};

/** A longer sum is cut in the middle. */
const MOST_TERMS_WRITTEN = 8;

const choicesOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function writtenOut(terms: Term[]): string[] {
  const all = terms.map(termTex);
  return all.length > MOST_TERMS_WRITTEN ? [...all.slice(0, 3), '\\cdots', ...all.slice(-2)] : all;
}

function Greedy({ model: { k, expansion, survey } }: { model: Model }) {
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
          survey.signed ? 'nearest to it' : 'nearest below it'
        }, within the bounds. Many points lie close to any line, so each term removes several bits.`}
      </p>
      <Player label="term" cursor={cursor} />
      <Figure
        name="terms"
        title={prose`${terms.length} terms for ${bitLength(k)} bits, with $b \le ${expansion.bMax}$ and $t \le ${expansion.tMax}$`}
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
            survey.signed && ['dot', 'hollow ink', 'subtracted'],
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

function ChainAgainstFree({ model, children }: { model: Model; children: ComponentChildren }) {
  const { k, expansion, chain, shape } = model;
  return (
    <Section title="A staircase, or anywhere">
      <p>
        {prose`In a double-base chain neither exponent ever rises, so Horner’s rule can walk down the staircase with one
        point: a step left is a doubling and a step down a tripling. A free expansion may put its terms anywhere. It
        tends to need fewer, but it has no such walk.`}
      </p>
      <div class="section-fields">{children}</div>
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
            ['dot', 'solid ink', 'the free expansion'],
            model.survey.signed && ['dot', 'hollow ink', 'its subtracted terms'],
          ]}
        />
        <p class="equation">
          <Formula source={`${briefTex(k)} = ${sumTex(writtenOut(chain.terms))}`} />
        </p>
      </Figure>
      <Table
        label="A chain against a free expansion"
        columns={['Form', 'Terms', 'Doublings', 'Triplings', 'Cost in M']}
        rows={Object.entries({ Chain: chain, Free: expansion }).map(
          ([name, { terms, operations, costs }]) => [
            name,
            terms.length,
            operations.DBL ?? 0,
            operations.TPL ?? 0,
            costs[shape].toFixed(1),
          ],
        )}
      />
    </Section>
  );
}

export function View() {
  const { model, texts, bind } = useInputs(EXAMPLE, compute);
  const { shape, survey, expansion } = model;
  const costs = useMemo(() => <Costs shape={shape} {...survey} />, [shape, ...Object.values(survey)]);
  // A random scalar stays within the bounds, or, where they follow from it, at its present length.
  const reach =
    texts.bMax.trim() && texts.tMax.trim()
      ? 2n ** BigInt(expansion.bMax + 1) * 3n ** BigInt(expansion.tMax)
      : 256n ** BigInt(Math.ceil(bitLength(model.k) / 8));
  const restart = () => ({ term: '', yao: '', terms: '' });
  const controls = (
    <>
      <ScalarField {...bind('k', restart)} label="Scalar k" limit={reach} />
      <div class="field-pair">
        <TextField {...bind('bMax', restart)} label="Largest b" placeholder={String(expansion.bMax)} />
        <TextField {...bind('tMax', restart)} label="Largest t" placeholder={String(expansion.tMax)} />
        <SelectField
          {...bind('depth', restart)}
          label="Terms at once"
          choices={choicesOf({ 1: '1', 2: '2', 3: '3' })}
        />
        <SelectField
          {...bind('signed', restart)}
          label="Signs"
          choices={choicesOf({ yes: '+ and −', no: '+ only' })}
        />
      </div>
      <SelectField
        {...bind('shape')}
        label="Curve shape"
        hint="It sets the price of each operation."
        choices={model.shapes.map((value) => ({ value, label: value }))}
      />
    </>
  );
  const [entries, others] = survey.order === 'triplings-first' ? ['[3^t]P', 'b'] : ['[2^b]P', 't'];
  return (
    <>
      <Intro title="Two bases, fewer terms">
        {prose`Every term of a scalar costs an addition. With powers of 3 as well as powers of 2, as a sum of terms
        $\pm 2^b3^t$, a scalar needs far fewer of them. Méloni and Hasan show how to add them up cheaply.`}
      </Intro>
      <Workbench lead={<Examples base={EXAMPLE} examples={EXAMPLES} texts={texts} />} controls={controls}>
        <Greedy model={model} />
        <ChainAgainstFree model={model}>
          <SelectField {...bind('chain')} label="Chain" choices={choicesOf(CHAINS)} />
        </ChainAgainstFree>
        <Section title="Yao’s buckets add up a free expansion">
          <p>
            {model.hasDigitBuckets
              ? prose`Yao’s original method has one base. It tabulates $[2^i]P$, drops each entry into the bucket of
                its digit, and weighs the buckets by their digits at the end.`
              : prose`Tabulate $${entries}$ once, and drop each term’s entry into the bucket of its $${others}$. Then
                weigh the buckets by Horner’s rule, from the heaviest down. However the terms lie, that takes at most
                $t_{\max}$ triplings and $b_{\max}$ doublings.`}
          </p>
          <div class="section-fields">
            <SelectField
              {...bind('terms', () => ({ yao: '' }))}
              label="Terms"
              choices={[
                { value: '', label: 'As above' },
                ...YAO_EXAMPLES.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
            {!model.hasDigitBuckets && (
              <SelectField
                {...bind('order', () => ({ yao: '' }))}
                label="Table of"
                choices={choicesOf(ORDERS)}
              />
            )}
          </div>
          <YaoRun model={model} />
        </Section>
        <Section title="How many triplings pay?">
          <p>
            {prose`A larger $t_{\max}$ means fewer terms, but a tripling costs more than the $1.58$ doublings that it
            replaces. Where the balance lies depends on the shape of the curve, and the minimum is flat.`}
          </p>
          <div class="section-fields">
            <TextField {...bind('bits')} label="Bits in a scalar" />
          </div>
          {costs}
        </Section>
      </Workbench>
    </>
  );
}
