// The built files hold nothing that a common JavaScript tool refuses or rewrites wrongly.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { ENTRIES } from '../../scripts/entries.mjs';
import { ROOT } from '../../scripts/shell.mjs';

const DIST = join(ROOT, 'dist');
/** Each entry's code in every format, and the packed modules. */
const FILES = readdirSync(DIST, { recursive: true })
  .filter((path) => path.endsWith('.js') && (basename(path, '.js') in ENTRIES || path.includes('embedded')))
  .map((path) => ({ path, text: readFileSync(join(DIST, path), 'utf8') }));

test.each([
  ['Hardened JavaScript refuses the markers of an HTML comment, even in a string', /<!--|-->/, 'a-->b'],
  ['Hardened JavaScript refuses import() and a direct eval', /\b(import|eval)\s*\(/, 'import("a")'],
  ['Babel turns ** into Math.pow, so its base must be a literal number', /(?<!\b\d+ |\/)\*\* /, '2n ** 8n'],
  ["React Native's bundler refuses class static blocks", /\bstatic \{/, 'class A { static {} }'],
  [
    'Next.js refuses to build a middleware that names WebAssembly.compile',
    /WebAssembly\.compile/,
    'WebAssembly.compile(a)',
  ],
])('%s', (_, pattern, control) => {
  expect(control).toMatch(pattern);
  // In the packed modules, operators are only data.
  const isData = ({ path }) => path.includes('embedded') && control.includes('**');
  const checked = FILES.filter((file) => !isData(file));
  expect(checked.length).toBeGreaterThan(0);
  expect(checked.filter(({ text }) => pattern.test(text)).map(({ path }) => path)).toEqual([]);
});
