// The curve's constants as source code to copy.

import * as lab from 'fourfold/lab';
import { useState } from 'preact/hooks';
import { Live } from '../../shared/live.js';
import { NumberField } from '../../shared/number-field.js';
import { oneOf, optional, parseSmall } from '../../shared/numbers.js';
import { blaming } from '../../state/derived.js';
import { Button, choicesOf, SelectField, TextField } from '../../ui/controls.js';
import { download } from '../../ui/download.js';
import { Section } from '../../ui/layout.js';
import { curve, form } from './model.js';
import { pickedId } from './named.js';
import { Ranges } from './ranges.js';
import './constants.css';

const LANGUAGES: Record<lab.GlvExportOptions['language'], [label: string, extension: string]> = {
  rust: ['Rust', 'rs'],
  c: ['C', 'h'],
  go: ['Go', 'go'],
  solidity: ['Solidity', 'sol'],
  python: ['Python', 'py'],
  json: ['JSON', 'json'],
};

export const ROUNDINGS = choicesOf({ nearest: 'To nearest', floor: 'Down' });
export const parseRounding = oneOf(['nearest', 'floor'] as const);
export const parseShift = optional((text) => parseSmall(text, 1, 1024));

const field = <Value,>(name: string, label: string, parse: (text: string) => Value, example = '') =>
  form.field({ name, label, parse, example, place: 'settings' });

/** A dimension that was chosen for an earlier curve gives way to the highest. */
const dimension = field('dimension', 'Dimension', (text) => {
  const { dimensions } = curve.value;
  return dimensions.find((each) => String(each) === text) ?? dimensions.at(-1);
});
const rounding = field('rounding', 'Rounding', parseRounding, 'nearest');
const shift = field('shift', 'Shift', parseShift);
const eigenvalue = field('eigenvalue', 'λ to match', optional(lab.parseInteger));
const language = field('language', 'Language', oneOf(lab.glvLanguages), 'rust');
const limbBits = field('limbBits', 'Bits in a limb', (text) => parseSmall(text, 8, 64), '64');
const name = field('name', 'Name', optional(String));

const options = form.derive(
  (): lab.GlvOptions => ({
    dimension: dimension.value,
    rounding: rounding.value,
    shift: shift.value,
    eigenvalue: eigenvalue.value,
  }),
);

/** The curve's GLV constants. A curve without an endomorphism has none. */
export const constants = form.derive(() => {
  const [{ handle, lattices }, chosen] = [curve.value, options.value];
  return lattices.length > 0 ? blaming(eigenvalue, () => lab.glvConstants(handle, chosen)) : undefined;
});

const hasLimbs = (chosen?: string) => ['rust', 'c', 'go'].includes(chosen ?? '');

const source = form.derive(() => {
  const ranges = constants.value?.ranges ?? [];
  const request = {
    ...options.value,
    language: language.value,
    limbBits: hasLimbs(language.value) ? limbBits.value : undefined,
    name: name.value ?? pickedId(),
  };
  const text = ranges.length > 0 ? blaming(name, () => lab.exportGlv(curve.value.handle, request)) : '';
  return { ranges, text, fileName: `glv.${LANGUAGES[language.value][1]}` };
});

function Source({ text, fileName }: { text: string; fileName: string }) {
  const [last, setLast] = useState({ text: '', outcome: '' });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: 'Copied.' });
    } catch {
      setLast({ text, outcome: 'The browser refused to copy: select the text, or download it.' });
    }
  }
  return (
    <div class="card stack">
      <div class="row">
        <Button kind="primary" onClick={copy}>
          Copy the constants
        </Button>
        <Button icon="download" onClick={() => download(fileName, 'text/plain', text)}>
          Download {fileName}
        </Button>
        <span class="note" role="status">
          {last.text === text && last.outcome}
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="source" aria-label="The constants" tabIndex={0}>
        <pre>{text}</pre>
      </section>
    </div>
  );
}

export function Constants() {
  const dimensions = (curve.latest?.dimensions ?? []).map(String);
  const isDimensionAside = dimension.text !== '' && !dimensions.includes(dimension.text);
  return (
    <Section title="Constants to paste">
      <p>
        Programs divide by n with a multiplier and a shift. These ranges are proved for that very rounding,
        and the test vectors reach their ends.
      </p>
      <div class="card section-fields">
        <SelectField
          {...form.bind(dimension)}
          value={String(dimension.latest)}
          hint={isDimensionAside && `This curve has no lattice in ${dimension.text} dimensions.`}
          choices={dimensions.map((value) => ({ value, label: value }))}
        />
        <SelectField {...form.bind(rounding)} choices={ROUNDINGS} />
        <NumberField {...form.bind(shift)} placeholder="automatic" />
        <NumberField {...form.bind(eigenvalue)} placeholder="any" />
        <SelectField
          {...form.bind(language)}
          choices={lab.glvLanguages.map((value) => ({ value, label: LANGUAGES[value][0] }))}
        />
        {hasLimbs(language.latest) && <NumberField {...form.bind(limbBits)} />}
        <TextField {...form.bind(name)} placeholder={pickedId() ?? 'none'} />
      </div>
      <Live of={source}>
        {({ ranges, ...file }) => (
          <div class="stack" data-glv="ours">
            <Ranges label="The ranges with these constants" ranges={ranges} />
            <Source {...file} />
          </div>
        )}
      </Live>
    </Section>
  );
}
