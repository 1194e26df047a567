// The visitor's own constants, and the lab's verdict on them.

import * as lab from 'fourfold/lab';
import { asTable, byCommas, parseList } from '../../shared/lists.js';
import { Live } from '../../shared/live.js';
import { NumberField } from '../../shared/number-field.js';
import { Full, optional, range } from '../../shared/numbers.js';
import { InputError } from '../../state/derived.js';
import { Button, SelectField, TextField } from '../../ui/controls.js';
import { Facts, Section, Verdict } from '../../ui/layout.js';
import { constants, parseRounding, parseShift, ROUNDINGS } from './constants.js';
import { curve, form, parseCoefficient } from './model.js';
import { Ranges } from './ranges.js';

const parseNumbers = (text: string) => parseList(text, 16, asTable);

function parseRows(text: string, lengthOf: (count: number) => number, rule: string): bigint[][] {
  const numbers = parseNumbers(text);
  const length = lengthOf(numbers.length);
  const count = numbers.length / length;
  if (![2, 3, 4].includes(count)) throw new Error(`type ${rule}, not ${numbers.length}`);
  return range(count).map((row) => numbers.slice(row * length, (row + 1) * length));
}

/** λ alone stands for 1, λ. */
function parseEigenvalues(text: string): bigint[] {
  const numbers = parseNumbers(text);
  return numbers[0] === 1n ? numbers : [1n, ...numbers];
}

const field = <Value,>(key: string, label: string, parse: (text: string) => Value) =>
  form.field({ name: `your-${key}`, label, parse: optional(parse), place: 'settings' });

const FIELDS = {
  eigenvalues: field('eigenvalues', 'Your λ', parseEigenvalues),
  beta: field('beta', 'Your β', parseCoefficient),
  basis: field('basis', 'Your basis', (text) => parseRows(text, Math.sqrt, '4, 9 or 16 numbers')),
  multipliers: field('multipliers', 'Your multipliers', parseNumbers),
  shift: field('shift', 'Your shift', parseShift),
  rounding: field('rounding', 'Your rounding', parseRounding),
  bounds: field('bounds', 'Your bounds', parseNumbers),
  ranges: field('ranges', 'Your ranges', (text) => parseRows(text, () => 2, '4, 6 or 8 numbers')),
};

const json = field('json', 'Or paste constants as JSON', lab.glvFromJson);

const outcome = form.derive((): { verdict?: lab.GlvVerdict } => {
  const typed = Object.entries(FIELDS).filter(([, { value }]) => value !== undefined);
  const claims = { ...json.value, ...Object.fromEntries(typed.map(([key, { value }]) => [key, value])) };
  const { handle } = curve.value;
  if (Object.keys(claims).every((key) => ['shift', 'rounding'].includes(key))) return {};
  try {
    return { verdict: lab.checkGlv(handle, claims) };
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(typed.find(([key]) => message.startsWith(key))?.[1] ?? json, message);
  }
});

function fill(from?: lab.GlvConstants) {
  const textOf = (value: unknown) => {
    const isTable = Array.isArray(value) && Array.isArray(value[0]);
    return isTable ? value.map((row) => row.join(', ')).join('\n') : [value ?? ''].flat().join(', ');
  };
  const texts = Object.entries(FIELDS).map(([key, { name }]) => [
    name,
    textOf(from && Reflect.get(from, key)),
  ]);
  form.set({ ...Object.fromEntries(texts), [json.name]: undefined });
}

function Findings({ problems, warnings, ranges, counterexample }: lab.GlvVerdict) {
  return (
    <div class="stack" data-glv="yours">
      {problems.length === 0 && <Verdict ok>All that you gave is proved right on this curve.</Verdict>}
      {problems.map((problem) => (
        <Verdict key={problem} ok={false}>
          {problem}.
        </Verdict>
      ))}
      {warnings.map((warning) => (
        <p key={warning} class="note">
          Note: {warning}.
        </p>
      ))}
      {counterexample !== undefined && <Facts entries={[['Try this k', <Full value={counterexample} />]]} />}
      {ranges.length > 0 && <Ranges label="The ranges with your constants" ranges={ranges} />}
    </div>
  );
}

export function Check() {
  return (
    <Section title="Check your own constants">
      <p>
        Give any part of what your library has. A claim is proved for every k below n, or refuted with a k
        that you can put in a test. Paste lists as Python, Sage or a spreadsheet prints them.
      </p>
      <div class="card stack">
        <div class="field-pair">
          <TextField {...form.bind(FIELDS.eigenvalues)} hint="In more dimensions, one for each map." />
          <NumberField {...form.bind(FIELDS.beta)} split={byCommas} hint="Of the map (βx, y)." />
        </div>
        <TextField {...form.bind(FIELDS.basis)} hint="Row by row, with signs." />
        <TextField
          {...form.bind(FIELDS.multipliers)}
          hint="One for each row. Without a shift, the division is exact."
        />
        <div class="field-pair">
          <NumberField {...form.bind(FIELDS.shift)} />
          <SelectField
            {...form.bind(FIELDS.rounding)}
            choices={[{ value: '', label: 'Not given: to nearest' }, ...ROUNDINGS]}
          />
        </div>
        <div class="field-pair">
          <TextField {...form.bind(FIELDS.bounds)} placeholder="2^128 - 1, 2^128 - 1" />
          <TextField {...form.bind(FIELDS.ranges)} hint="The least and greatest of each sub-scalar." />
        </div>
        <TextField {...form.bind(json)} hint="The fields above override it." />
        <div class="row">
          <Button disabled={constants.fault !== undefined} onClick={() => fill(constants.value)}>
            Start from ours
          </Button>
          <Button kind="quiet" onClick={() => fill()}>
            Clear
          </Button>
        </div>
      </div>
      <Live of={outcome}>{({ verdict }) => verdict && <Findings {...verdict} />}</Live>
    </Section>
  );
}
