// The manual's search index. The browser builds it from the text of the sections, so any static host can serve it.

import MiniSearch from 'minisearch';

/** The text under one heading. plugins/manual.mjs writes these. */
export interface Section {
  /** The section's address, relative to the manual. */
  id: string;
  page: string;
  heading: string;
  text: string;
  isReference: boolean;
}

const MOST_RESULTS = 12;

/** The reference repeats a name for every entry that has it, which would crowd out the pages that explain it. */
const REFERENCE_WEIGHT = 0.4;

/** A name such as `getSharedSecret` is found whole, and also by each of its words. */
function termsOf(word: string): string[] {
  const parts = word.split(/(?<=[a-z])(?=[A-Z])/);
  return (parts.length > 1 ? [word, ...parts] : parts).map((term) => term.toLowerCase());
}

export async function loadSearch(): Promise<(query: string) => Section[]> {
  const response = await fetch('sections.json');
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  const sections: Section[] = await response.json();
  const byId = new Map(sections.map((section) => [section.id, section]));
  const index = new MiniSearch<Section>({
    fields: ['heading', 'page', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: termsOf,
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      boost: { heading: 6, page: 2 },
      boostDocument: (id) => (byId.get(id)?.isReference ? REFERENCE_WEIGHT : 1),
      combineWith: 'AND',
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
    },
  });
  index.addAll(sections);
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_RESULTS)
      .map(({ id }) => byId.get(id) as Section);
}
