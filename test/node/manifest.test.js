import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ENTRIES, hasWide } from '../../scripts/entries.mjs';

const conditions = (entry) => ({
  workerd: { types: `./dist/esm/${entry}.d.ts`, default: `./dist/workerd/${entry}.js` },
  ...(hasWide(entry) && { bun: { types: `./dist/esm/${entry}.d.ts`, default: `./dist/bun/${entry}.js` } }),
  import: `./dist/esm/${entry}.js`,
  require: `./dist/cjs/${entry}.js`,
});

test('package.json exports each entry of scripts/entries.mjs, and its modules', () => {
  const expected = {
    '.': conditions('ted127'),
    './register': './dist/cjs/register.js',
    './plugin': { import: './dist/esm/plugin.js', require: './dist/cjs/plugin.js' },
    './package.json': './package.json',
  };
  for (const [entry, { module }] of Object.entries(ENTRIES)) {
    expected[`./${entry}`] = conditions(entry);
    expected[`./${entry}/*.wasm`] = `./dist/wasm/${module}/*.wasm`;
  }
  expect(manifest.exports).toEqual(expected);
});

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('every file that states the version agrees with package.json', () => {
  const { version } = manifest;
  expect(JSON.parse(read('package-lock.json')).version).toBe(version);
  expect(read('Cargo.toml')).toContain(`\nversion = "${version}"\n`);
  expect(read('CHANGELOG.md').match(/^## (\S+)/m)[1]).toBe(version);
  expect(new Set(read('README.md').match(/[\d.]+(?=\.tgz)/g))).toEqual(new Set([version]));
});
