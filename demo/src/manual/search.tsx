// The manual's search field, and its results.

import { useRef, useState } from 'preact/hooks';
import { kept } from '../state/storage.js';
import type { Section } from './search-index.js';

const MOST_QUERY_LENGTH = 200;
const EXCERPT_LENGTH = 110;

const query = kept('manual-query', '');

/** The part of a section's text around the first word of the query, or else its beginning. */
function excerptOf({ text }: Section, words: string): string {
  const found = text.toLowerCase().indexOf(words.trim().split(/\s+/)[0].toLowerCase());
  const start = found < EXCERPT_LENGTH / 2 ? 0 : text.lastIndexOf(' ', found - EXCERPT_LENGTH / 4) + 1;
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

export function Search() {
  const [index, setIndex] = useState<{ search?(query: string): Section[]; problem?: string }>({});
  const [isOpen, setOpen] = useState(false);
  const loading = useRef<Promise<void> | undefined>(undefined);
  const list = useRef<HTMLUListElement>(null);

  function open() {
    setOpen(true);
    loading.current ??= import('./search-index.js')
      .then(({ loadSearch }) => loadSearch())
      .then(
        (search) => setIndex({ search }),
        ({ message }) => {
          loading.current = undefined;
          setIndex({ problem: `The search could not be loaded: ${message}.` });
        },
      );
  }
  const isAsked = isOpen && query.value.trim() !== '';
  const results = isAsked ? index.search?.(query.value) : undefined;
  const status =
    index.problem ??
    (results ? `${results.length || 'No'} ${results.length === 1 ? 'result' : 'results'}` : 'Loading…');
  return (
    <search class="search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          list.current?.querySelector('a')?.click();
        }}
      >
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search the manual"
          maxLength={MOST_QUERY_LENGTH}
          value={query.value}
          onFocus={open}
          onInput={(event) => {
            query.value = event.currentTarget.value;
            open();
          }}
        />
      </form>
      <p class="note" role="status">
        {isAsked && status}
      </p>
      {results && results.length > 0 && (
        <ul class="results" ref={list}>
          {results.map((section) => (
            <li key={section.id}>
              <a href={section.id} onClick={() => setOpen(false)}>
                <b>{section.heading}</b>
                {section.page !== section.heading && <span>{section.page}</span>}
                <span>{excerptOf(section, query.value)}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
    </search>
  );
}
