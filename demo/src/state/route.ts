// The state of the visualizer, which is its URL: `#/view?name=text&...`. A fragment never reaches a server.

import { batch, signal } from '@preact/signals';

export type Params = Record<string, string>;

/** Browsers limit how often a page may rewrite its address, and a drag changes the state on every frame. */
const SAVE_DELAY = 120;

/** The view of an address that names none. */
const FIRST_VIEW = 'endomorphism';

export const view = signal(FIRST_VIEW);

/** Each field's text as it was typed, valid or not. */
export const params = signal<Params>({});

let pendingSave: ReturnType<typeof setTimeout> | undefined;

export function linkTo(name: string, values: Params = {}): string {
  const query = String(new URLSearchParams(values));
  return `#/${name}${query && `?${query}`}`;
}

export function setParams(changes: Params) {
  params.value = { ...params.value, ...changes };
}

/** Puts a valid state in the address bar, without adding to the history. */
export function saveParams(values: Params) {
  clearTimeout(pendingSave);
  const link = linkTo(view.value, values);
  pendingSave = setTimeout(() => history.replaceState(null, '', link), SAVE_DELAY);
}

function readAddress() {
  clearTimeout(pendingSave);
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  batch(() => {
    view.value = path || FIRST_VIEW;
    params.value = Object.fromEntries(new URLSearchParams(query.join('?')));
  });
}

// Unlike `hashchange`, this also fires for a link to the present address, which resets fields left invalid.
addEventListener('popstate', readAddress);
readAddress();
