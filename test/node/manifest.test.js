import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ENTRIES, hasWide } from '../../scripts/entries.mjs';
import { ROOT } from '../../scripts/shell.mjs';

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

// A command installs the packages that it needs, so it must be able to start without them.
const firstFiles = new Set(Object.values(manifest.scripts).map((command) => command.split(' ')[1]));

test.each([...firstFiles])('%s starts in a fresh clone', async (file) => {
  const packages = [];
  const setup = ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path, kind }) => {
      if (kind === 'entry-point' || (kind === 'import-statement' && path.startsWith('.'))) return undefined;
      if (kind === 'import-statement' && !path.startsWith('node:')) packages.push(path);
      return { external: true };
    });
  const options = { absWorkingDir: ROOT, bundle: true, format: 'esm', write: false };
  await build({ ...options, entryPoints: [file], plugins: [{ name: 'packages', setup }] });
  expect(packages).toEqual([]);
});
