// Runs every `js` block of the documentation as a module. A line of the form `expression; // literal` is checked as
// an assertion that the two are equal.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importCode } from './recipes.js';

const CLAIM =
  /^(?!const |let |import |export )(\S.*); \/\/ (true|false|null|-?\d+n?|'[^']*'|\[.*\]|\{.*\})$/gm;

const root = new URL('../../', import.meta.url);
const read = (page) => readFileSync(new URL(page, root), 'utf8');
const pages = ['README.md', ...readdirSync(new URL('docs', root)).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md'),
);

function run(name, code) {
  const checked = code.replace(CLAIM, 'claim($1, $2);');
  return importCode(name, `import { deepStrictEqual as claim } from 'node:assert';\n${checked}`);
}

test('a false claim fails', async () => {
  await expect(run('control', '1 + 1; // 3')).rejects.toThrow(/2 !== 3/);
});

describe.each(pages)('%s', (page) => {
  for (const [index, [, code]] of [...read(page).matchAll(/^```js\n(.*?)^```/gms)].entries()) {
    test(`example ${index + 1} runs`, () => run(`${page} ${index}`, code));
  }

  test('links lead to files', () => {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([\w./-]+\.\w+)[^)]*\)/g)) {
      expect(() => readFileSync(new URL(target, new URL(page, root))), target).not.toThrow();
    }
  });
});

test('each step of docs/signature.md names something in its file', () => {
  const steps = [...read('docs/signature.md').matchAll(/^\d+\. \[`(.+?)`\]\(.+?\), `(\w+)`/gm)];
  expect(steps).not.toEqual([]);
  for (const [, file, name] of steps) expect(read(file), file).toMatch(new RegExp(`\\b${name}\\b`));
});
