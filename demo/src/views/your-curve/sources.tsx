// Two ways to fill the curve's fields at once: a search, and pasted JSON.

import type { CurveDescription, SearchOptions } from 'fourfold/lab';
import { useEffect } from 'preact/hooks';
import { NumberField } from '../../shared/number-field.js';
import { oneOf, parseSmall } from '../../shared/numbers.js';
import { inLabels } from '../../state/labels.js';
import { setParams } from '../../state/route.js';
import { kept } from '../../state/storage.js';
import { keptTask } from '../../state/task.js';
import { Button, choicesOf, SelectField, TextField } from '../../ui/controls.js';
import { Verdict } from '../../ui/layout.js';
import { TaskProgress } from '../../ui/task-progress.js';
import { curve, fieldsOf, form, json, paste } from './model.js';
import type { SearchState } from './search-worker.js';

const FAMILIES: Record<SearchOptions['family'], string> = {
  j0: 'j = 0',
  j1728: 'j = 1728',
  d7: 'Discriminant −7',
  d8: 'Discriminant −8',
  d11: 'Discriminant −11',
  d12: 'Discriminant −12',
  gls: 'Frobenius only (GLS)',
};

const FORMS: Record<string, Partial<SearchOptions> & { label: string }> = {
  prime: { label: '2 dimensions', degree: 1 },
  twist: { label: '4 dimensions', degree: 2 },
  'prime-edwards': { label: '2, Edwards form', degree: 1, model: 'edwards' },
  'twist-edwards': { label: '4, Edwards form', degree: 2, model: 'edwards' },
};

const createWorker = () => new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });

const family = form.field({
  name: 'family',
  label: 'Family',
  example: 'j0',
  place: 'settings',
  parse: oneOf(Object.keys(FAMILIES) as SearchOptions['family'][]),
});

const shape = form.field({
  name: 'form',
  label: 'Decomposes in',
  example: 'twist',
  place: 'settings',
  parse: (text) => FORMS[oneOf(Object.keys(FORMS))(text)],
});

const bits = form.field({
  name: 'bits',
  label: 'Bits of p',
  example: '64',
  place: 'settings',
  parse: (text) => parseSmall(text, 4, family.value === 'gls' ? 128 : 256),
});

const skip = form.field({
  name: 'skip',
  label: 'Candidates to skip',
  example: '0',
  place: 'settings',
  parse: (text) => parseSmall(text, 0, 10 ** 9),
});

const request = form.derive((): SearchOptions => {
  const { label, ...options } = shape.value;
  return {
    family: family.value,
    bits: bits.value,
    skip: skip.value,
    ...(family.value === 'gls' ? {} : options),
  };
});

const search = keptTask<SearchOptions, SearchState>('search', createWorker);

/** The curve's fields when the search began, until its result has been put in them or passed over. */
const fieldsAtStart = kept<string | undefined>('search-fields', undefined);

const curveFields = () =>
  JSON.stringify(form.fields.filter(({ place }) => place !== 'settings').map(({ text }) => text));

function startSearch() {
  fieldsAtStart.value = curveFields();
  search.start(request.value);
}

const fillWith = (found: CurveDescription) => setParams({ ...fieldsOf(found), json: undefined });

export function Search() {
  const task = search.state.value;
  const found = task.value?.curve;
  useEffect(() => {
    if (!found) return;
    // A curve that the visitor has picked or typed meanwhile stays.
    if (fieldsAtStart.value === curveFields()) fillWith(found);
    fieldsAtStart.value = undefined;
  }, [found]);
  const isInFields = found && !curve.fault && curve.value.p === found.p && curve.value.n === found.n;
  const isPassedOver = found && !isInFields && fieldsAtStart.value === undefined;
  // A cancellation or a failure is reported only while the search's fields still ask for the same.
  const isAsAsked = !request.fault && JSON.stringify(task.request) === JSON.stringify(request.value);
  const tried = task.value?.tried ?? 0;
  return (
    <div class="card stack">
      <div class="section-fields">
        <SelectField {...form.bind(family, { refits: [bits] })} choices={choicesOf(FAMILIES)} />
        {family.latest !== 'gls' && (
          <SelectField
            {...form.bind(shape)}
            choices={Object.entries(FORMS).map(([value, { label }]) => ({ value, label }))}
          />
        )}
        <NumberField {...form.bind(bits)} />
        <NumberField {...form.bind(skip)} />
      </div>
      {task.status === 'running' ? (
        <TaskProgress onCancel={search.cancel}>{tried} candidates tried</TaskProgress>
      ) : (
        <div class="row">
          <Button kind="primary" disabled={request.fault !== undefined} onClick={startSearch}>
            Generate a curve
          </Button>
          {isPassedOver && <Button onClick={() => fillWith(found)}>Use the curve found</Button>}
          <span class="note" role="status">
            {task.status === 'interrupted' && `Leaving the page ended the search after ${tried} candidates.`}
            {isPassedOver && 'The last search found a curve, but the fields now hold another.'}
            {task.status === 'cancelled' && isAsAsked && `Cancelled after ${tried} candidates.`}
            {isInFields && 'Found one. Its numbers are now in the fields.'}
          </span>
        </div>
      )}
      {task.status === 'failed' && isAsAsked && <Verdict ok={false}>{inLabels(task.problem ?? '')}</Verdict>}
    </div>
  );
}

export function PastedJson() {
  return <TextField {...form.bind(json)} onChange={paste} placeholder='{"p": 199, "a": 0, "b": 3}' />;
}
