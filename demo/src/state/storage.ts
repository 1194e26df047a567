// What the site keeps in the browser. A browser may refuse storage, and then a value lasts as long as the page.

import { type Signal, signal } from '@preact/signals';

/** `sessionStorage` lasts for one browser tab, and `localStorage` until the visitor clears it. */
type Store = 'sessionStorage' | 'localStorage';

/** Parses the text stored under `key`. Returns undefined if there is none, or if it cannot be read. */
export function readStored<Value>(store: Store, key: string, parse: (text: string) => Value) {
  try {
    const text = window[store].getItem(`fourfold-${key}`);
    return text === null ? undefined : parse(text);
  } catch {
    return undefined;
  }
}

/** Stores a text under `key`, and returns whether the browser allowed it. */
export function writeStored(store: Store, key: string, text: string): boolean {
  try {
    window[store].setItem(`fourfold-${key}`, text);
    return true;
  } catch {
    return false;
  }
}

const toJson = (value: unknown) =>
  JSON.stringify(value ?? null, (_, part) => (typeof part === 'bigint' ? { $bigint: String(part) } : part));

const fromJson = (text: string) =>
  JSON.parse(text, (_, part) => (/^-?\d+$/.test(part?.$bigint) ? BigInt(part.$bigint) : part));

/** A signal whose value outlasts a reload and a visit to another page, in this browser tab alone. */
export function kept<Value>(key: string, initial: Value): Signal<Value> {
  const state = signal<Value>(readStored('sessionStorage', key, fromJson) ?? initial);
  state.subscribe((value) => writeStored('sessionStorage', key, toJson(value)));
  return state;
}
