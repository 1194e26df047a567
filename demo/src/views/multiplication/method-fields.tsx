// A method, and a control for each of the options that it declares.

import type { Method } from 'fourfold/lab';
import { type ChosenCurve, latticeLabel } from '../../shared/curves.js';
import { NumberField } from '../../shared/number-field.js';
import { choicesOf, SelectField, SetAsideNote } from '../../ui/controls.js';
import { Fold } from '../../ui/layout.js';
import { curve, form, latticesOf, methods, optionField, optionNames, type Side } from './model.js';

function groupOf({ xOnly, dimension }: Method): string {
  if (xOnly) return 'On the x-line';
  return dimension === 1 ? 'The whole scalar' : `${dimension} sub-scalars`;
}

function Options({ side, method, curve }: { side: Side; method: Method; curve: ChosenCurve }) {
  const options = form.bind(side.options, { resets: ['step'] });
  const values = new URLSearchParams(options.value);
  function bind(name: string) {
    const field = optionField(side.name, name);
    function onChange(value: string) {
      // The option that changed last comes last, and answers for a clash with the others.
      values.delete(name);
      if (value !== '') values.append(name, value);
      options.onChange(String(values));
    }
    return { ...field, value: values.get(name) ?? '', problem: form.problemOf(field.name), onChange };
  }
  const lattices = latticesOf(curve, method).map((lattice) => ({
    value: lattice.name,
    label: latticeLabel(lattice),
  }));
  const hasProblem = optionNames(method).some((name) => bind(name).problem !== undefined);
  return (
    <Fold summary={values.size > 0 ? `Options (${values.size} set)` : 'Options'} hasProblem={hasProblem}>
      <div class="stack">
        {method.dimension > 1 && (
          <SelectField {...bind('lattice')} choices={[{ value: '', label: 'The shortest' }, ...lattices]} />
        )}
        <div class="field-pair">
          {method.options.map((option) =>
            option.type === 'integer' ? (
              <NumberField
                key={option.name}
                {...bind(option.name)}
                placeholder={String(option.default ?? '')}
              />
            ) : (
              <SelectField
                key={option.name}
                {...bind(option.name)}
                value={values.get(option.name) ?? (option.default ? 'yes' : 'no')}
                choices={choicesOf({ yes: 'yes', no: 'no' })}
              />
            ),
          )}
        </div>
      </div>
    </Fold>
  );
}

export function MethodFields({ side }: { side: Side }) {
  const method = side.method.latest;
  return (
    <div class="method-fields">
      <SelectField
        {...form.bind(side.method, { resets: ['step'], refits: [side.options] })}
        choices={(methods.latest ?? []).map((choice) => ({
          value: choice.id,
          label: choice.name,
          group: groupOf(choice),
        }))}
      />
      {method && curve.latest && optionNames(method).length > 0 && (
        <Options side={side} method={method} curve={curve.latest} />
      )}
      <div class="hint">
        <SetAsideNote {...form.bind(side.options, { resets: ['step'] })} />
      </div>
    </div>
  );
}
