// Buttons and labelled form fields.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  onClick(): void;
  kind?: 'plain' | 'primary' | 'quiet' | 'chip';
  icon?: IconName;
  /** The accessible name, where the text alone does not say enough. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, kind = 'plain', icon, label, pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? '' : 'icon-only'}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** What ties a field to its state. */
export interface Binding {
  name: string;
  value: string;
  onChange(value: string): void;
  /** Why the value is refused. */
  problem?: string;
}

interface FieldProps extends Binding {
  label: ComponentChildren;
  hint?: ComponentChildren;
}

/** The attributes that tie a control to its label and its message. */
function useControl({ name, value, problem }: FieldProps) {
  const id = useId();
  return { id, name, value, 'aria-invalid': problem !== undefined, 'aria-describedby': `${id}-message` };
}

function Field({
  id,
  label,
  hint,
  problem,
  children,
}: FieldProps & { id: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      <div id={`${id}-message`} class="hint">
        {problem === undefined ? (
          hint
        ) : (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </div>
  );
}

/** A text area, so that a long number wraps and a pasted line break arrives as it is. */
export function TextField(props: FieldProps & { placeholder?: string }) {
  const control = useControl(props);
  return (
    <Field {...props} id={control.id}>
      <textarea
        {...control}
        rows={1}
        placeholder={props.placeholder}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export interface Choice {
  value: string;
  label: string;
  group?: string;
}

export function SelectField(props: FieldProps & { choices: Choice[] }) {
  const control = useControl(props);
  const options = (group?: string) =>
    props.choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  const groups = new Set(props.choices.flatMap(({ group }) => group ?? []));
  return (
    <Field {...props} id={control.id}>
      <select {...control} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {options()}
        {[...groups].map((group) => (
          <optgroup key={group} label={group}>
            {options(group)}
          </optgroup>
        ))}
      </select>
    </Field>
  );
}

export function Group({ label, children }: { label: ComponentChildren; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row">{children}</div>
    </fieldset>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  /** What a screen reader says in place of the bare position. */
  valueText?: string;
  onChange(value: number): void;
}

export function Slider({ label, value, min = 0, max, valueText, onChange }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      min={min}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
