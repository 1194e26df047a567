// Code from the documentation, as modules.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Imports code from a file within the checkout, where `fourfold` resolves to the built package. */
export function importCode(name, code) {
  // Both Node versions may run at once.
  const folder = new URL(`../../target/examples/${process.versions.node}/`, import.meta.url);
  const file = new URL(`${name.replace(/\W+/g, '-')}.mjs`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  return import(/* @vite-ignore */ file.href);
}

/** The first code block under a heading of a page in docs/. */
export function recipeIn(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  return text.split(`## ${heading}\n`)[1].match(/```js\n(.*?)```/s)[1];
}

/** Imports the first code block under a heading of a page in docs/. */
export const importRecipe = (heading, page = 'recipes') => importCode(heading, recipeIn(page, heading));
