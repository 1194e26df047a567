// Installs the packed package in another project, and runs it in each runtime and bundler with no plugin or setting.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import webpack from 'webpack';
import { BROWSERS, reportFrom } from '../../scripts/browser.mjs';
import { findBun, findDeno, findRuntime, NODE_VERSIONS } from '../../scripts/setup.mjs';
import { packageBin, ROOT } from '../../scripts/shell.mjs';
import { createApp, expectedTranscripts, run, SPECIFIERS, scratchFolder } from './project.js';

const app = scratchFolder();
/** Bundles run here, with no node_modules to fall back on. */
const elsewhere = scratchFolder();
const transcripts = await expectedTranscripts();
let tarball;

const write = (name, content) => writeFileSync(join(app, name), content);

function expectReport(report, backend) {
  expect(report).toMatchObject({ transcripts });
  if (backend) expect(report.backends.fourfold).toBe(backend);
}

async function bundle(entry, options) {
  const settings = {
    absWorkingDir: app,
    entryPoints: [entry],
    bundle: true,
    write: false,
    logLevel: 'silent',
  };
  const { outputFiles, warnings } = await esbuild.build({ ...settings, ...options });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

async function expectBundleToRun(name, code) {
  writeFileSync(join(elsewhere, name), code);
  expectReport(JSON.parse(await run(elsewhere, process.execPath, name)));
}

beforeAll(async () => {
  await run(ROOT, 'npm', 'pack', '--pack-destination', app);
  tarball = join(app, readdirSync(app)[0]);
  await createApp(app, tarball);
  // This is the same program, with `require` in place of each import of the package.
  write('app.cjs', await bundle('app.js', { format: 'cjs', packages: 'external' }));
  write('main.cjs', "console.log(JSON.stringify(require('./app.cjs').report()));");
});

test('its one dependency is the plugin’s, which no curve loads', async () => {
  const installed = JSON.parse(readFileSync(join(app, 'node_modules/fourfold/package.json'), 'utf8'));
  expect(Object.keys(installed.dependencies)).toEqual(['unplugin']);
  const options = { absWorkingDir: app, bundle: true, write: false, metafile: true };
  const { metafile } = await esbuild.build({ ...options, entryPoints: ['app.js'] });
  const packages = Object.keys(metafile.inputs).flatMap((file) => file.match(/^node_modules\/[^/]+/) ?? []);
  expect(new Set(packages)).toEqual(new Set(['node_modules/fourfold']));
});

describe.each([
  ...NODE_VERSIONS.map((major) => ({
    name: `Node ${major}`,
    path: findRuntime('node', major),
    args: [],
    backend: major === 20 ? 'simd' : 'fma',
  })),
  { name: 'Bun', path: findBun(), args: [], backend: process.arch === 'x64' ? 'wide' : 'fma' },
  // It has no wide arithmetic.
  { name: 'Bun 1.3.14', path: findBun('1.3.14'), args: [], backend: 'simd' },
  { name: 'Deno', path: findDeno(), args: ['run', '--allow-read'], backend: 'fma' },
])('$name', ({ path, args, backend }) => {
  test.runIf(path).each(['main.js', 'main.cjs'])('runs %s', async (file) => {
    expectReport(JSON.parse(await run(app, path, ...args, file)), backend);
  });
});

test("the README's first example prints its result, in a project made by `npm init -y`", async () => {
  const project = join(app, 'new-project');
  mkdirSync(project);
  await run(project, 'npm', 'init', '-y');
  const [, example] = /^```js\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  writeFileSync(join(project, 'example.mjs'), example);
  expect(await run(project, process.execPath, 'example.mjs')).toBe('valid: true\n');
});

test('workerd runs it from imported modules', async () => {
  write(
    'worker.js',
    "import { report } from './app.js'; export default { test: () => console.log(JSON.stringify(report())) };",
  );
  // These are the settings with which wrangler bundles a worker.
  const outdir = join(app, 'workerd');
  const settings = {
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
  };
  await esbuild.build({ absWorkingDir: app, entryPoints: ['worker.js'], bundle: true, outdir, ...settings });
  const wasm = readdirSync(outdir).filter((file) => file.endsWith('.wasm'));
  const modules = wasm.map((file) => `, (name = "${file}", wasm = embed "${file}")`).join('');
  write(
    'workerd/config.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (services = [(name = "main", worker = (
       compatibilityDate = "2025-01-01",
       modules = [(name = "worker.js", esModule = embed "worker.js")${modules}]))]);`,
  );
  expectReport(JSON.parse(await run(outdir, packageBin('workerd'), 'test', 'config.capnp')), 'fma');
});

describe.each(['chromium', 'firefox'])('%s', (name) => {
  const path = BROWSERS[name].find();
  async function reportUnder(policy, signal) {
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    const files = {
      '/index.html': `<!doctype html>${meta}<script src="/page.js"></script>`,
      '/page.js': await bundle('page.js', { format: 'iife' }),
    };
    return reportFrom((url) => BROWSERS[name].open(path, url), files, signal);
  }

  test.runIf(path)('runs it in a page and in a worker', async ({ signal }) => {
    const { page, worker } = await reportUnder("script-src 'self' 'wasm-unsafe-eval'", signal);
    expectReport(page, 'fma');
    expectReport(worker, 'fma');
  });

  test.runIf(path)('names the remedy where a policy forbids compiling', async ({ signal }) => {
    const { page } = await reportUnder("script-src 'self'", signal);
    expect(page).toEqual({
      code: 'UNSUPPORTED_RUNTIME',
      message: expect.stringContaining("add 'wasm-unsafe-eval'"),
    });
  });
});

describe('one file from', () => {
  test.each([
    ['esm', 'browser'],
    ['iife', 'browser'],
    ['esm', 'node'],
    ['cjs', 'node'],
  ])('esbuild, as %s for %s', async (format, platform) => {
    const code = await bundle('main.js', { format, platform, minify: true });
    await expectBundleToRun(format === 'esm' ? 'esbuild.mjs' : 'esbuild.cjs', code);
  });

  test('Vite', async () => {
    write('index.html', '<!doctype html><script type="module" src="/main.js"></script>');
    const { output } = await vite.build({
      root: app,
      configFile: false,
      logLevel: 'error',
      build: { write: false },
    });
    const [script, ...others] = output.filter(({ fileName }) => fileName !== 'index.html');
    expect(others).toEqual([]);
    // This is just enough of a document for the preloading that Vite adds to every page.
    const page = 'const document = { createElement: () => ({ relList: { supports: () => true } }) };';
    await expectBundleToRun('vite.mjs', page + script.code);
  });

  test('webpack', async () => {
    const path = join(app, 'webpack');
    const stats = await promisify(webpack)({
      context: app,
      entry: './main.js',
      mode: 'production',
      output: { path },
    });
    expect(stats.toJson().errors).toEqual([]);
    // The second file has the licence notice of the ASN.1 library.
    expect(readdirSync(path)).toEqual(['main.js', 'main.js.LICENSE.txt']);
    await expectBundleToRun('webpack.cjs', readFileSync(join(path, 'main.js')));
  });
});

test.each(['node', 'jsdom'])('Jest runs it in %s', async (environment) => {
  // Jest's jsdom lacks these two classes. Only the lab and key-formats need them, as docs/runtimes.md says.
  const textCodecs =
    "const { TextDecoder, TextEncoder } = require('node:util'); Object.assign(globalThis, { TextDecoder, TextEncoder });";
  const tests = SPECIFIERS.map(
    (specifier) => `test('${specifier}', () => {
    ${/lab|key-formats/.test(specifier) ? textCodecs : ''}
    const { entry } = require('./exercise.cjs').exercise({ entry: require('${specifier}') }).transcripts;
    expect(entry).toEqual(${JSON.stringify(transcripts[specifier])});
  });`,
  );
  write('exercise.cjs', await bundle('exercise.js', { format: 'cjs' }));
  write('app.test.cjs', tests.toSorted((a, b) => a.includes(textCodecs) - b.includes(textCodecs)).join('\n'));
  const args = [
    '--json',
    '--runInBand',
    '--env',
    join(ROOT, 'node_modules', `jest-environment-${environment}`, 'build/index.js'),
  ];
  const results = JSON.parse(
    await run(app, packageBin('jest'), ...args, '--cacheDirectory', join(app, 'jest')),
  );
  expect(results).toMatchObject({ success: true, numPassedTests: SPECIFIERS.length });
});

test.each([
  ['node16', 'node16'],
  ['bundler', 'preserve'],
])('TypeScript accepts it under %s', async (resolution, module) => {
  write(
    'entries.ts',
    SPECIFIERS.map((specifier, index) => `export * as entry${index} from '${specifier}';`).join('\n'),
  );
  for (const name of ['types', 'entries']) cpSync(join(app, `${name}.ts`), join(app, `${name}.cts`));
  const options = [
    '--strict',
    '--noEmit',
    '--target',
    'es2022',
    '--module',
    module,
    '--moduleResolution',
    resolution,
  ];
  expect(
    await run(app, packageBin('tsc'), ...options, 'types.ts', 'types.cts', 'entries.ts', 'entries.cts'),
  ).toBe('');
});

test('publint passes', async () => {
  expect(await run(app, packageBin('publint'), 'run', tarball, '--strict')).toContain('All good');
});

test('arethetypeswrong passes', async () => {
  expect(await run(app, packageBin('attw'), tarball)).toContain('No problems found');
});
