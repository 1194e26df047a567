// Two ways to fill the curve's fields at once: a search, and pasted JSON.

import { curveFromJson, type SearchOptions } from 'fourfold/lab';
import { useEffect, useState } from 'preact/hooks';
import { parseSmall } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { useTask } from '../../state/task.js';
import { Button, SelectField, TextField } from '../../ui/controls.js';
import { Verdict } from '../../ui/layout.js';
import { TaskProgress } from '../../ui/task-progress.js';
import { fieldsOf } from './model.js';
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

/** The state of a field that is no part of the link, and the value or the problem that `parse` finds in it. */
function useField<Value>(name: string, initial: string, parse: (text: string) => Value) {
  const [value, onChange] = useState(initial);
  try {
    return { name, value, onChange, parsed: parse(value) };
  } catch (error) {
    return { name, value, onChange, problem: (error as Error).message };
  }
}

export function Search() {
  const task = useTask<SearchOptions, SearchState>(createWorker);
  const family = useField('family', 'j0', (text) => text as SearchOptions['family']);
  const form = useField('form', 'twist', (text) => FORMS[text]);
  const isGls = family.parsed === 'gls';
  const bits = useField('bits', '64', (text) => parseSmall(text, 4, isGls ? 64 : 256));
  const skip = useField('skip', '0', (text) => parseSmall(text, 0, 10 ** 9));
  const found = task.value?.curve;
  useEffect(() => found && setParams(fieldsOf(found)), [found]);

  function start() {
    const { label, ...shape } = FORMS[form.value];
    task.start({
      family: family.parsed ?? 'j0',
      bits: bits.parsed,
      skip: skip.parsed,
      ...(isGls ? {} : shape),
    });
  }
  const tried = task.value?.tried ?? 0;
  return (
    <div class="card stack">
      <div class="section-fields">
        <SelectField
          {...family}
          label="Family"
          choices={Object.entries(FAMILIES).map(([value, label]) => ({ value, label }))}
        />
        {!isGls && (
          <SelectField
            {...form}
            label="Decomposes in"
            choices={Object.entries(FORMS).map(([value, { label }]) => ({ value, label }))}
          />
        )}
        <TextField {...bits} label="Bits of p" />
        <TextField {...skip} label="Candidates to skip" />
      </div>
      {task.status === 'running' ? (
        <TaskProgress onCancel={task.cancel}>{tried} candidates tried</TaskProgress>
      ) : (
        <div class="row">
          <Button kind="primary" disabled={Boolean(bits.problem ?? skip.problem)} onClick={start}>
            Generate a curve
          </Button>
          <span class="note" role="status">
            {task.status === 'cancelled' && `Cancelled after ${tried} candidates.`}
            {task.status === 'done' && 'Found one. Its numbers are now in the fields.'}
          </span>
        </div>
      )}
      {task.status === 'failed' && <Verdict ok={false}>{task.problem}</Verdict>}
    </div>
  );
}

export function PastedJson() {
  const [state, setState] = useState<{ value: string; problem?: string }>({ value: '' });
  function onChange(value: string) {
    try {
      if (value.trim()) setParams(fieldsOf(curveFromJson(value)));
      setState({ value });
    } catch (error) {
      setState({ value, problem: (error as Error).message });
    }
  }
  return (
    <TextField
      {...state}
      name="json"
      onChange={onChange}
      label="Or paste JSON"
      placeholder='{"p": 199, "a": 0, "b": 3}'
    />
  );
}
