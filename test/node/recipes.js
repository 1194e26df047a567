// Code from the documentation, as modules.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * Imports code from a file within the checkout, where `fourfold` resolves to the built package.
 * @param {string} name
 * @param {string} code
 */
export function importCode(name, code) {
  // Both Node versions may run at once.
  const folder = new URL(`../../target/examples/${process.versions.node}/`, import.meta.url);
  const file = new URL(`${name.replace(/\W+/g, '-')}.mjs`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  return import(/* @vite-ignore */ file.href);
}

/**
 * The first code block under a heading of a page in docs/.
 * @param {string} page
 * @param {string} heading
 */
export function recipeIn(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  return text.split(`## ${heading}\n`)[1].split('```js\n')[1].split('```')[0];
}

/** Imports the first code block under a heading of a page in docs/. @param {string} heading */
export const importRecipe = (heading, page = 'recipes') => importCode(heading, recipeIn(page, heading));
