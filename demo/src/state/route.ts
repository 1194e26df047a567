// The state of the visualizer: which view is open, and the text of each field that the visitor has set.
//
// The address, `#/view?name=text&...`, shows the part of that state which is safe to leave in the browser's history.
// The whole state is in this browser tab's storage, once for each view and once for each entry of the history, so
// that the tabs, Back and a reload all bring it back.

import { batch, computed, signal } from '@preact/signals';
import { kept } from './storage.js';

export type Params = Record<string, string>;

/** New texts for some fields. `undefined` gives a field back to its example. */
export type Changes = Record<string, string | undefined>;

/** The attributes of an anchor. */
export interface Link {
  href: string;
  onClick?(event: MouseEvent): void;
}

/** Browsers limit how often a page may rewrite its address, and a drag changes the state on every frame. */
const SAVE_DELAY = 120;

/** Browsers keep no more than this many entries in a tab's history. */
const MOST_ENTRIES = 100;

/** The view of an address that has fields and names no view. */
const FIRST_VIEW = 'endomorphism';

/** The parameter that lists the fields whose texts were left out of an address. */
export const OMITTED = 'omitted';

/** The name of the open view. It is empty on the front page. */
export const view = signal('');

const byView = kept<Record<string, Params>>('views', {});
const byEntry = kept<[id: string, texts: Params][]>('history', []);
let entry = '';

const NO_PARAMS: Params = {};

/** Each field's text as it was typed, valid or not. A view keeps them while another is open. */
export const paramsOf = (name: string) => byView.value[name] ?? NO_PARAMS;

export const params = computed(() => paramsOf(view.value));

export interface Arrival {
  /** Where the page was scrolled to, if the visitor has been at this entry of the history before. */
  scroll?: number;
  /** What the view held before, if the visitor came by its tab. */
  leftBehind?: Params;
}

/** How the visitor came to the open view. It is new after each link and each move through the history. */
export const arrival = signal<Arrival>({});

function store(texts: Params) {
  const others = byEntry.peek().filter(([id]) => id !== entry);
  byEntry.value = [...others.slice(-MOST_ENTRIES), [entry, texts]];
  byView.value = { ...byView.peek(), [view.peek()]: texts };
}

/** Applies changes to texts. The latest come last, which tells a link's reader where its author was looking. */
export function withChanges(texts: Params, changes: Changes): Params {
  const unchanged = Object.entries(texts).filter(([name]) => !(name in changes));
  const changed = Object.entries(changes).filter(([, text]) => text !== undefined);
  return Object.fromEntries([...unchanged, ...changed]) as Params;
}

export const setParams = (changes: Changes) => store(withChanges(params.peek(), changes));

/** An address that holds all these texts. Use `privateLink` for any that may come from a typed scalar. */
export function linkTo(name: string, texts: Params = {}): string {
  const query = String(new URLSearchParams(texts));
  return `#/${name}${query && `?${query}`}`;
}

/** What the link that was clicked last hands to its view outside the address. */
let handedOver: ({ href: string; texts: Params } & Arrival) | undefined;

/** A link that gives a view all these texts, but leaves the `omitted` ones out of the address and the history. */
export function privateLink(name: string, texts: Params, omitted: string[], how: Arrival = {}): Link {
  const left = omitted.filter((field) => field in texts);
  const shown = Object.fromEntries(Object.entries(texts).filter(([field]) => !left.includes(field)));
  const href = linkTo(name, left.length > 0 ? { ...shown, [OMITTED]: left.join() } : shown);
  return {
    href,
    onClick() {
      handedOver = { href, texts, ...how };
    },
  };
}

const published = new Set<string>();

/** Whether a field has had this text in the address already, so that writing it there again reveals nothing. */
export const isPublished = (name: string, text: string) => published.has(`${name}=${text}`);

function publish(texts: Params) {
  for (const [name, text] of Object.entries(texts)) published.add(`${name}=${text}`);
}

let pendingSave: ReturnType<typeof setTimeout> | undefined;
let pendingLink: string | undefined;

function save() {
  clearTimeout(pendingSave);
  history.replaceState({ entry, scroll: scrollY }, '', pendingLink);
}

function saveSoon() {
  clearTimeout(pendingSave);
  pendingSave = setTimeout(save, SAVE_DELAY);
}

/** Puts these texts in the address bar, without adding to the history. */
export function setAddress(texts: Params) {
  publish(texts);
  pendingLink = linkTo(view.peek(), texts);
  saveSoon();
}

/** `isNewPage` is true while the page loads, and false after a move within it. */
function readAddress(isNewPage: boolean) {
  clearTimeout(pendingSave);
  pendingLink = undefined;
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const name = path || (query.length > 0 ? FIRST_VIEW : '');
  const linked = Object.fromEntries(new URLSearchParams(query.join('?')));
  publish(linked);

  const earlier = byEntry.peek().find(([id]) => id === history.state?.entry);
  const handed = !earlier && handedOver?.href === location.hash ? handedOver : undefined;
  // The other pages of the site link to a view by its name alone, and the visitor expects it as they left it.
  const resumed = isNewPage && query.length === 0 && Object.hasOwn(byView.peek(), name);
  handedOver = undefined;
  entry = earlier?.[0] ?? String(Math.random());
  history.replaceState({ ...history.state, entry }, '');
  batch(() => {
    view.value = name;
    store(earlier?.[1] ?? handed?.texts ?? (resumed ? paramsOf(name) : linked));
    arrival.value = { scroll: history.state.scroll, leftBehind: handed?.leftBehind };
  });
}

// The browser would restore the scroll position before the view is drawn, while the page is too short for it.
history.scrollRestoration = 'manual';
addEventListener('scroll', saveSoon);
addEventListener('click', ({ target }) => (target as Element).closest('a[href]') && save(), true);
// Unlike `hashchange`, this also fires for a link to the present address, which resets fields left invalid.
addEventListener('popstate', () => readAddress(false));
readAddress(true);
