// The recipes of docs/recipes.md, as modules.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Imports the first code block under a heading. Within the checkout, `fourfold` resolves to the built package. */
export function importRecipe(heading) {
  const page = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const [, code] = page.split(`\n## ${heading}\n`)[1].match(/```js\n(.*?)```/s);
  const folder = new URL('../../target/recipes/', import.meta.url);
  const file = new URL(`${heading.replace(/\W+/g, '-')}.mjs`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  return import(/* @vite-ignore */ file.href);
}
