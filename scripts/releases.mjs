// npm run releases -- [name@version ...] [--seed text]
//
// Compares releases of the libraries that fourfold accelerates, with and without the hook. With no argument it tests
// every release in ts/accelerator/tested.json, and names the published ones that are missing there. A named release
// is added to that file if it passes.

import * as fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { capture, checkNames, fail, ROOT, run } from './shell.mjs';

const TABLE = join(ROOT, 'ts/accelerator/tested.json');
const FOLDER = join(ROOT, 'target/releases');
const COMPARE = join(ROOT, 'test/node/accelerator/differential/compare.js');
const MIXTURES = 24;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: 'releases' } },
});

/** @typedef {{ name: string, version: string }} Release */

const before = fs.readFileSync(TABLE, 'utf8');
/** @type {Record<string, Record<string, string>>} */
const tested = JSON.parse(before);

/** @param {string} text @returns {Release} */
function parseRelease(text) {
  const [, name, version] = /^(.+)@(\d+\.\d+\.\d+)$/.exec(text) ?? fail(`"${text}" is not name@x.y.z`);
  checkNames('supported library', [name], Object.keys(tested));
  return { name, version };
}

/** @param {string} first @param {string} second */
const byVersion = (first, second) => first.localeCompare(second, 'en', { numeric: true });

/** Each release is installed under an alias, which also tests that the hook goes by the manifest. @param {Release} release */
const aliasOf = ({ name, version }) => `${name.replace('@', '').replace('/', '-')}-${version}`;

/** @param {Release} release */
const folderOf = (release) => join(FOLDER, 'node_modules', aliasOf(release));

/** @param {Release[]} releases */
async function install(releases) {
  const manifest = join(FOLDER, 'package.json');
  const { dependencies = {} } = fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest, 'utf8')) : {};
  for (const release of releases) dependencies[aliasOf(release)] = `npm:${release.name}@${release.version}`;
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(manifest, JSON.stringify({ private: true, dependencies }));
  const options = ['--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund'];
  await capture('npm', ['install', ...options], { cwd: FOLDER }).catch((error) => {
    fs.rmSync(manifest);
    fail(error.message);
  });
}

/** Writes the table, and builds the hook that contains it. @param {string} text */
function buildWith(text) {
  fs.writeFileSync(TABLE, text);
  run(process.execPath, ['scripts/build.mjs', 'secp256k1']);
}

/** Enters these releases' fingerprints in `tested`. @param {Release[]} releases */
async function enter(releases) {
  const { buildSync } = await import('esbuild');
  const outfile = join(FOLDER, 'rewrite.mjs');
  buildSync({
    entryPoints: [join(ROOT, 'ts/accelerator/rewrite.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  const { LIBRARIES, fingerprint } = await import(pathToFileURL(outfile).href);
  for (const release of releases) {
    const files = Object.keys(LIBRARIES.get(release.name).files(release.version));
    const sources = files.map((file) => fs.readFileSync(join(folderOf(release), file), 'utf8'));
    const rows = Object.entries({
      ...tested[release.name],
      [release.version]: sources.map(fingerprint).join(' '),
    });
    tested[release.name] = Object.fromEntries(rows.sort(([first], [second]) => byVersion(first, second)));
  }
}

/** Tests each build of each release, one on each core, and says whether all passed. @param {Release[]} releases */
async function test(releases) {
  const { buildsOf, compare } = await import(pathToFileURL(COMPARE).href);
  const { findRuntime } = await import('./setup.mjs');
  const node = findRuntime('node', 24);
  const waiting = releases.flatMap((release) =>
    buildsOf(folderOf(release)).map((/** @type {{ entry?: string, isModule?: boolean }} */ build) => ({
      label: `${release.name}@${release.version} ${build.entry ?? (build.isModule ? 'import' : 'require')}`,
      build,
    })),
  );
  const totals = { builds: waiting.length, calls: 0, failures: 0 };
  async function work() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { calls, problems } = await compare(next.build, {
        seed: `${values.seed} ${next.label}`,
        mixtures: MIXTURES,
        node,
      }).catch((/** @type {Error} */ error) => ({ calls: 0, problems: [error.message] }));
      totals.calls += calls;
      totals.failures += Number(problems.length > 0);
      const outcome =
        problems.length === 0
          ? 'the same'
          : `${problems.length} PROBLEMS\n${problems.slice(0, 5).join('\n')}`;
      console.log(`${next.label}: ${calls} calls, ${outcome}`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  console.log(
    `${releases.length} releases, ${totals.builds} builds, ${totals.calls} calls: ${totals.failures} builds failed`,
  );
  return totals.failures === 0;
}

async function listUntested() {
  for (const [name, versions] of Object.entries(tested)) {
    /** @type {string[]} */
    const published = JSON.parse(await capture('npm', ['view', name, 'versions', '--json']));
    const [oldest] = Object.keys(versions);
    for (const version of published) {
      if (!version.includes('-') && byVersion(version, oldest) > 0 && !(version in versions)) {
        console.log(`Not tested yet: npm run releases -- ${name}@${version}`);
      }
    }
  }
}

const named = positionals.map(parseRelease);
const added = named.filter(({ name, version }) => !(version in tested[name]));
const all = Object.entries(tested).flatMap(([name, rows]) =>
  Object.keys(rows).map((version) => ({ name, version })),
);
const releases = named.length > 0 ? named : all;

await install(releases);
await enter(added);
let hasPassed = false;
// An interrupted or failed run must not leave a release in the table.
process.on('SIGINT', () => process.exit(130));
process.on('exit', () => hasPassed || added.length === 0 || buildWith(before));
buildWith(`${JSON.stringify(tested, null, 2)}\n`);
hasPassed = await test(releases);
if (!hasPassed) fail(added.length > 0 ? 'nothing was added' : 'a release behaves differently with the hook');

if (named.length === 0) await listUntested();
for (const { name, version } of added) {
  const versions = Object.keys(tested[name]);
  const previous = versions[versions.indexOf(version) - 1];
  console.log(`Added ${name}@${version}.`);
  if (previous) {
    console.log(
      `Check that no fast path bypasses a fix: npm diff --diff=${name}@${previous} --diff=${name}@${version}`,
    );
  }
}
