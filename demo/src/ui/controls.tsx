// Buttons and labelled form fields.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.js';
import { Provenance } from './provenance.js';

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

/** A button that vanishes with the focus, as Cancel does, hands it to the nearest control that is left. */
function handOverFocus(button: HTMLElement) {
  if (document.activeElement !== button) return;
  const ancestors: HTMLElement[] = [];
  for (let node = button.parentElement; node; node = node.parentElement) ancestors.push(node);
  queueMicrotask(() => {
    const heirs = ancestors.map((node) => node.querySelector('button') ?? node.querySelector('textarea'));
    heirs.find((heir) => heir?.isConnected)?.focus({ preventScroll: true });
  });
}

export function Button({ onClick, kind = 'plain', icon, label, pressed, disabled, children }: ButtonProps) {
  const isOff = useContext(Provenance).isStale || disabled;
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => handOverFocus.bind(null, element.current as HTMLElement), []);
  return (
    <button
      ref={element}
      type="button"
      class={`button ${kind} ${children ? '' : 'icon-only'}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      // Unlike `disabled`, this lets it keep the focus.
      aria-disabled={isOff || undefined}
      onClick={() => isOff || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** The properties that tie a control to its field's state. */
export interface Binding {
  name: string;
  value: string;
  onChange(value: string): void;
  /** Why the value is refused. */
  problem?: string;
  /** An earlier text, which did not fit a change of another field. */
  setAside?: string;
  /** Whether the link that opened the view left this field's text out. */
  isMissing?: boolean;
}

interface FieldProps extends Binding {
  label: ComponentChildren;
  hint?: ComponentChildren;
  /** Unlike the hint, this stays beside a problem. */
  note?: ComponentChildren;
}

/** The attributes that tie a control to its label and its message. */
function useControl({ name, value, problem }: FieldProps) {
  const id = useId();
  return { id, name, value, 'aria-invalid': problem !== undefined, 'aria-describedby': `${id}-message` };
}

/** Enough of a text to know it by. */
const excerpt = (text: string) => (text.length > 20 ? `${text.slice(0, 8)}…${text.slice(-8)}` : text);

/** Says that an earlier text no longer fits, and offers to put it back. */
export function SetAsideNote({ setAside, onChange }: Pick<Binding, 'setAside' | 'onChange'>) {
  if (!setAside) return null;
  return (
    <>
      <p class="set-aside" role="status">
        “{excerpt(setAside.trim())}” no longer fits, and is set aside.
      </p>
      <Button kind="chip" onClick={() => onChange(setAside)}>
        Bring it back
      </Button>
    </>
  );
}

function Field(props: FieldProps & { id: string; children: ComponentChildren }) {
  const { id, label, hint, note, problem, setAside, isMissing, children } = props;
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
        {isMissing && (
          <p class="set-aside" role="status">
            The address left this field out, so it shows an example. “Copy link” makes a link that has it.
          </p>
        )}
        {setAside ? <SetAsideNote {...props} /> : note}
      </div>
    </div>
  );
}

/** The name of the field whose text the visitor is changing and has not yet committed, by Enter or by leaving it. */
export const typingIn = signal<string | undefined>(undefined);

function commit() {
  typingIn.value = undefined;
}

export interface TextFieldProps extends FieldProps {
  placeholder?: string;
  /** Whether Enter commits the text, where it would otherwise start a new line. */
  isOneLine?: boolean;
}

/** A text area, so that a long number wraps and a pasted line break arrives as it is. */
export function TextField(props: TextFieldProps) {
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
        onInput={(event) => {
          typingIn.value = props.name;
          props.onChange(event.currentTarget.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || !props.isOneLine) return;
          event.preventDefault();
          commit();
        }}
        // A switch to another window also blurs the field, but leaves it the active element.
        onBlur={(event) => document.activeElement !== event.currentTarget && commit()}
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
        {!props.choices.some(({ value }) => value === props.value) && (
          <option value={props.value}>{excerpt(props.value)}</option>
        )}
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

/** The choices of a select, from their labels by value. */
export const choicesOf = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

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
