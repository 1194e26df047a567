// A view's fields: their texts, and the values that are parsed and derived from them.
//
// One rule holds throughout. A text that the visitor typed or chose stays until they change it, even where it equals
// the example. If a change of another field leaves no room for it, a note says that it was set aside.

import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from '@preact/signals';
import type { Binding } from '../ui/controls.js';
import { blaming, Derived, type Named } from './derived.js';
import {
  arrival,
  type Changes,
  OMITTED,
  type Params,
  paramsOf,
  setParams,
  view,
  withChanges,
} from './route.js';
import { kept } from './storage.js';

/**
 * Where a field's text is kept. With `history` it follows Back and Forward as the address does, but is not in it.
 * With `settings` it has one text, whichever link or entry of the history opens the view.
 */
type Place = 'address' | 'history' | 'settings';

interface FieldDefinition<Value> extends Named {
  /** The text of a field that a link leaves out. A function may suit it to other fields. */
  example?: string | (() => string);
  /** Parses the text, or throws the reason why it is refused. It may read other fields. */
  parse(text: string): Value;
  place?: Place;
  /** For a field that may hold a secret key: how many bits of scalar a valid text holds. */
  scalarBits?(value: NoInfer<Value>, text: string): number;
}

export class Field<Value> extends Derived<Value> implements Named {
  readonly name: string;
  readonly place: Place;
  readonly #definition: FieldDefinition<Value>;
  readonly #typed: ReadonlySignal<string | undefined>;
  readonly #example: Derived<string>;

  constructor(params: ReadonlySignal<Params>, definition: FieldDefinition<Value>) {
    const { name, example = '', parse, place = 'address' } = definition;
    const typed = computed(() => params.value[name] as string | undefined);
    const exampleText = new Derived(typeof example === 'string' ? () => example : example);
    super(() => blaming(definition, () => parse(typed.value ?? exampleText.value)));
    this.name = name;
    this.place = place;
    this.#definition = definition;
    this.#typed = typed;
    this.#example = exampleText;
  }

  get label(): string {
    return this.#definition.label;
  }

  get example(): string {
    return this.#example.latest ?? '';
  }

  get text(): string {
    return this.#typed.value ?? this.example;
  }

  /** The text that the visitor or a link gave, or undefined while the field shows its example. */
  get ownText(): string | undefined {
    return this.#typed.value;
  }

  get isScalar(): boolean {
    return this.#definition.scalarBits !== undefined;
  }

  /** How many bits of scalar the field holds. It is zero if the field is refused or holds no scalar. */
  get scalarBits(): number {
    return this.fault ? 0 : (this.#definition.scalarBits?.(this.value, this.text) ?? 0);
  }
}

/** What else happens when a field changes. */
export interface Effects {
  /** Positions, or other parameters, that go back to their defaults. */
  resets?: string[];
  /** Fields whose text may not fit the new value. */
  refits?: Field<unknown>[];
}

export class Form {
  readonly fields: Field<unknown>[] = [];
  readonly params: ReadonlySignal<Params> = computed(() => ({
    ...this.#settings.value,
    ...paramsOf(this.view),
  }));
  readonly #settings: Signal<Params>;
  readonly #derived: Derived<unknown>[] = [];
  /** Texts that did not fit a change of another field. Each returns with the first change that it fits. */
  readonly #setAside = signal<Changes>({});
  readonly #problems = computed(
    () => new Map(this.#derived.flatMap(({ fault }) => (fault ? [[fault.field.name, fault.message]] : []))),
  );

  constructor(readonly view: string) {
    this.#settings = kept(`settings-${view}`, {});
    arrival.subscribe(() => {
      this.#setAside.value = {};
    });
  }

  /** Whether the view differs from the one that its bare address opens, its settings aside. */
  get isUsed(): boolean {
    return Object.keys(paramsOf(this.view)).length > 0;
  }

  /** Whether the link that opened the view left this field's text out, and the visitor has not typed one since. */
  isMissing(name: string): boolean {
    const texts = this.params.value;
    return !(name in texts) && (texts[OMITTED] ?? '').split(',').includes(name);
  }

  /** Sets the texts of fields, or positions. The view must be open. */
  set(changes: Changes) {
    const entries = Object.entries(changes);
    const settings = entries.filter(([name]) => this.#isSetting(name));
    batch(() => {
      setParams({ ...changes, ...without(settings.map(([name]) => name)) });
      if (settings.length > 0)
        this.#settings.value = withChanges(this.#settings.peek(), Object.fromEntries(settings));
    });
  }

  /** Adopts the settings that a link names, until the returned function is called. */
  adoptLinkedSettings(): () => void {
    return effect(() => {
      const linked = Object.entries(paramsOf(this.view)).filter(([name]) => this.#isSetting(name));
      if (linked.length > 0 && view.value === this.view)
        untracked(() => this.set(Object.fromEntries(linked)));
    });
  }

  field<Value>(definition: FieldDefinition<Value>): Field<Value> {
    const field = new Field(this.params, definition);
    this.fields.push(field);
    this.#derived.push(field);
    return field;
  }

  /** Declares a value that `compute` makes from fields and other derived values. It may throw an `InputError`. */
  derive<Value>(compute: () => Value): Derived<Value> {
    const derived = new Derived(compute);
    this.#derived.push(derived);
    return derived;
  }

  problemOf(name: string): string | undefined {
    return this.#problems.value.get(name);
  }

  /** The properties for a field's control. */
  bind(field: Field<unknown>, effects: Effects = {}): Binding & Named {
    const onChange = (text: string) => batch(() => this.#change(field, text, effects));
    const { name, label, text } = field;
    return {
      name,
      label,
      value: text,
      problem: this.problemOf(name),
      setAside: this.#asideOf(name),
      isMissing: this.isMissing(name),
      onChange,
    };
  }

  /** After a link that changes one field, takes back each of the earlier texts that still fits. */
  resume(changed: string, earlier: Params) {
    const linked = paramsOf(this.view);
    const field = this.fields.find(({ name }) => name === changed);
    if (!field || !(changed in linked) || linked[changed] === earlier[changed]) return;
    const refits = this.fields.filter(({ name, place }) => !(name in linked) && place !== 'settings');
    batch(() => {
      this.set(Object.fromEntries([field, ...refits].map(({ name }) => [name, earlier[name]])));
      this.#change(field, linked[changed], { refits });
    });
  }

  #isSetting(name: string): boolean {
    return this.fields.some((field) => field.name === name && field.place === 'settings');
  }

  #asideOf(name: string): string | undefined {
    return name in this.params.value ? undefined : this.#setAside.value[name];
  }

  #change({ name }: Named, text: string, { resets = [], refits: candidates = [] }: Effects) {
    // A text that is refused already stays in its field, beside its message.
    const refits = candidates.filter((other) => other.fault?.field.name !== other.name);
    const texts = refits.map((other) => [other.name, this.#asideOf(other.name) ?? other.ownText] as const);
    const aside: Changes = { ...this.#setAside.value, [name]: undefined, ...without(refits.map(nameOf)) };
    this.set({ ...without(resets), ...Object.fromEntries(texts), [name]: text });
    if (this.#problems.value.size > 0) {
      // From the examples, take back each text that brings no new problem.
      this.set(without(refits.map(nameOf)));
      for (const [other, otherText] of texts) {
        const before = this.#problems.value;
        this.set({ [other]: otherText });
        if ([...this.#problems.value.keys()].every((refused) => before.has(refused))) continue;
        this.set({ [other]: undefined });
        aside[other] = otherText;
      }
    }
    this.#setAside.value = aside;
  }
}

const nameOf = ({ name }: Named) => name;

const without = (names: string[]): Changes => Object.fromEntries(names.map((name) => [name, undefined]));
