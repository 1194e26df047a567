// Values that follow from fields. Each depends on just the fields that it reads, and is refused with any of them.

import { computed, type ReadonlySignal } from '@preact/signals';
import { inLabels } from './labels.js';

/** A control, by its `name` attribute and as the visitor knows it. */
export interface Named {
  name: string;
  label: string;
}

/** An error that belongs beside a field. */
export class InputError extends Error {
  constructor(
    readonly field: Named,
    message: string,
  ) {
    super(message);
  }
}

/** Runs `work`, and turns whatever it throws into an error of this field, unless it already names a field. */
export function blaming<Value>(field: Named, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(field, inLabels((error as Error).message));
  }
}

export class Derived<Value> {
  readonly #result: ReadonlySignal<Value>;
  #latest?: Value;

  constructor(compute: () => Value) {
    this.#result = computed(compute);
  }

  /** The value, for computing other derived values. It throws any fault, so that they have the same one. */
  get value(): Value {
    return this.#result.value;
  }

  get fault(): InputError | undefined {
    try {
      this.#result.value;
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** The value, for drawing. While there is a fault, it is the last value that was drawn. */
  get latest(): Value | undefined {
    if (!this.fault) this.#latest = this.value;
    return this.#latest;
  }
}
