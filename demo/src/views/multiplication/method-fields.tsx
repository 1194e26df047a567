// A method, and a control for each of the options that it declares.

import type { Method } from 'fourfold/lab';
import { type Binding, SelectField, TextField } from '../../ui/controls.js';

interface MethodFieldsProps {
  label: string;
  methods: Method[];
  current: Method;
  method: Binding;
  options: Binding;
}

function groupOf({ xOnly, dimension }: Method): string {
  if (xOnly) return 'On the x-line';
  return dimension === 1 ? 'The whole scalar' : `${dimension} sub-scalars`;
}

export function MethodFields({ label, methods, current, method, options }: MethodFieldsProps) {
  const values = new URLSearchParams(options.value);
  const culprit = current.options.find(({ name }) => options.problem?.startsWith(name));
  const bind = (name: string): Binding & { label: string } => ({
    name: `${method.name}-${name}`,
    label: name,
    value: values.get(name) ?? '',
    problem: culprit?.name === name ? options.problem : undefined,
    onChange(value) {
      if (value === '') values.delete(name);
      else values.set(name, value);
      options.onChange(String(values));
    },
  });
  return (
    <div class="method-fields">
      <SelectField
        {...method}
        problem={method.problem ?? (culprit ? undefined : options.problem)}
        label={label}
        choices={methods.map((choice) => ({ value: choice.id, label: choice.name, group: groupOf(choice) }))}
      />
      {current.options.length > 0 && (
        <details open={culprit ? true : undefined}>
          <summary>Options</summary>
          <div class="field-pair">
            {current.options.map((option) =>
              option.type === 'integer' ? (
                <TextField
                  key={option.name}
                  {...bind(option.name)}
                  placeholder={String(option.default ?? '')}
                />
              ) : (
                <SelectField
                  key={option.name}
                  {...bind(option.name)}
                  value={values.get(option.name) ?? (option.default ? 'yes' : 'no')}
                  choices={['yes', 'no'].map((value) => ({ value, label: value }))}
                />
              ),
            )}
          </div>
        </details>
      )}
    </div>
  );
}
