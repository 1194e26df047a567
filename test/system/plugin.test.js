// `fourfold/plugin` in each bundler: what it adds to the output, and what that output runs on.

import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import * as esbuild from 'esbuild';
import fourfold from 'fourfold/plugin';
import { rollup } from 'rollup';
import * as vite from 'vite';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { ROOT } from '../../scripts/shell.mjs';
import { run, scratchFolder } from './project.js';

const app = scratchFolder();
const MOST_INITIAL_GROWTH = 6000;
/** Only the embedded WebAssembly has this text. */
const MODULE_LABEL = 'secp256k1/simd';

/** It reads the list behind `standIns()` itself, since importing fourfold would bring the WebAssembly along. */
const REPORTING = `
  const running = () => (globalThis[Symbol.for('fourfold.standIns')] ?? []).map((status) => status().running);
  const [first, atFirst] = [String(work()), running()];
  let turns = 0;
  const timer = setInterval(() => {
    if (running().includes('original') && turns++ < 2000) return;
    clearInterval(timer);
    console.log(JSON.stringify({ results: [first, String(work())], atFirst, atLast: running() }));
  }, 10);`;

const SOURCES = {
  // ES modules of both noble libraries, and CommonJS.
  'all.js': `
    import { secp256k1 } from '@noble/curves/secp256k1.js';
    import { secp256k1 as older } from 'noble-curves-1/secp256k1';
    import { getPublicKey } from 'noble-secp256k1-3';
    import addon from 'secp256k1/elliptic.js';
    const key = new Uint8Array(32).fill(7);
    const work = () => [secp256k1.sign(key, key), older.sign(key, key).s, getPublicKey(key), addon.publicKeyCreate(key)];
    ${REPORTING}`,
  'p256.js': "import { p256 } from '@noble/curves/nist.js'; console.log(p256.keygen());",
};
const COPIES = 4;

beforeAll(() => {
  fs.symlinkSync(join(ROOT, 'node_modules'), join(app, 'node_modules'), 'junction');
  for (const [name, source] of Object.entries(SOURCES)) fs.writeFileSync(join(app, name), source);
});

const printed = [];
vi.spyOn(process.stderr, 'write').mockImplementation((text) => printed.push(String(text)));
afterEach(() => printed.splice(0));

/** Each writes `main.js`, and any chunks, into `folder`. */
const BUNDLERS = {
  esbuild: ({ entry, folder, plugin, isSplit, conditions }) =>
    esbuild.build({
      entryPoints: { main: entry },
      outdir: folder,
      bundle: true,
      minify: true,
      conditions,
      ...(isSplit && { format: 'esm', splitting: true }),
      plugins: plugin ? [fourfold.esbuild(plugin)] : [],
    }),

  async rollup({ entry, folder, plugin, isSplit }) {
    const plugins = [nodeResolve({ browser: true }), commonjs(), json, plugin && fourfold.rollup(plugin)];
    const bundle = await rollup({ input: { main: entry }, plugins, onwarn() {} });
    await bundle.write({ dir: folder, format: isSplit ? 'es' : 'iife' });
  },

  vite: ({ entry, folder, plugin, isSplit, conditions }) =>
    vite.build({
      root: app,
      configFile: false,
      logLevel: 'error',
      resolve: { conditions },
      plugins: plugin ? [fourfold.vite(plugin)] : [],
      build: {
        outDir: folder,
        modulePreload: false,
        rollupOptions: {
          input: entry,
          output: { format: isSplit ? 'es' : 'iife', entryFileNames: 'main.js' },
        },
      },
    }),

  async webpack({ entry, folder, plugin, isSplit, conditions }) {
    const stats = await promisify(webpack)({
      mode: 'production',
      entry,
      target: isSplit ? 'web' : 'webworker',
      resolve: conditions && { conditionNames: [...conditions, '...'] },
      optimization: { minimize: false },
      experiments: { outputModule: isSplit },
      output: { path: folder, filename: 'main.js', module: isSplit },
      plugins: plugin ? [fourfold.webpack(plugin)] : [],
    });
    expect(stats.toJson().errors).toEqual([]);
  },
};

/** `elliptic` requires its own manifest. */
const json = {
  name: 'json',
  transform: (code, id) => (id.endsWith('.json') ? `export default ${code}` : null),
};

let builds = 0;

async function build(bundler, source, settings) {
  const folder = join(app, `out-${builds++}`);
  await BUNDLERS[bundler]({ entry: join(app, source), folder, plugin: {}, isSplit: true, ...settings });
  const read = (file) => fs.readFileSync(join(folder, file), 'utf8');
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => /\.m?js$/.test(file));
  fs.writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  // Without the plugin there is one file, so a second one that lacks the module is initial JavaScript too.
  const initial = files.filter((file) => file === 'main.js' || !read(file).includes(MODULE_LABEL)).map(read);
  const minified = initial.map((code) => esbuild.transformSync(code, { minify: true }).code);
  return {
    folder,
    files,
    main: read('main.js'),
    initialSize: minified.reduce((sum, code) => sum + gzipSync(code).length, 0),
    report: async () =>
      JSON.parse(
        await run(
          folder,
          process.execPath,
          '--import',
          'data:text/javascript,globalThis.self=globalThis',
          'main.js',
        ),
      ),
  };
}

const each = (running) => Array(COPIES).fill(running);

describe.each(Object.keys(BUNDLERS))('%s', (bundler) => {
  let original;
  let results;
  beforeAll(async () => {
    original = await build(bundler, 'all.js', { plugin: false });
    ({ results } = await original.report());
  });

  test('the WebAssembly is a separate chunk, and the originals answer until it arrives', async () => {
    const split = await build(bundler, 'all.js');
    expect(split.main).not.toContain(MODULE_LABEL);
    expect(split.initialSize - original.initialSize).toBeLessThanOrEqual(MOST_INITIAL_GROWTH);
    expect(await split.report()).toEqual({ results, atFirst: each('original'), atLast: each('fourfold') });
    const lines = printed.join('').match(/^fourfold: .*/gm);
    expect(lines).toHaveLength(COPIES);
    expect(lines).toContain('fourfold: @noble/secp256k1 3.2.0 (noble-secp256k1-3) runs on fourfold');
  });

  test('an output that cannot be split has the WebAssembly inside', async () => {
    const single = await build(bundler, 'all.js', { isSplit: false });
    expect(single.files).toEqual(['main.js']);
    // Rollup's API names the format too late for a static import, so there the module compiles in the background.
    const atFirst = each(bundler === 'rollup' ? 'original' : 'fourfold');
    expect(await single.report()).toEqual({ results, atFirst, atLast: each('fourfold') });
  });

  test('a bundle that has only another curve gets no WebAssembly', async () => {
    const { files, main } = await build(bundler, 'p256.js', { isSplit: false });
    expect(files).toEqual(['main.js']);
    expect(main).not.toContain(MODULE_LABEL);
  });

  test.runIf(bundler !== 'rollup')('an edge build is left alone', async () => {
    const { main } = await build(bundler, 'all.js', { conditions: ['edge-light'] });
    expect(/.{0,80}(WebAssembly|takesHex)/.exec(main)?.[0]).toBeUndefined();
  });
});

test('the option `embed` puts the WebAssembly in an output that could be split', async () => {
  const embedded = await build('rollup', 'all.js', { plugin: { embed: true } });
  expect(embedded.files).toEqual(['main.js']);
  expect((await embedded.report()).atFirst).toEqual(each('fourfold'));
});

test("Vite's workers are accelerated too", async () => {
  fs.writeFileSync(join(app, 'spawn.js'), "new Worker(new URL('./all.js', import.meta.url));");
  const { folder, files } = await build('vite', 'spawn.js');
  const worker = files.find((file) => file !== 'main.js');
  expect(JSON.parse(await run(folder, process.execPath, worker)).atFirst).toEqual(each('fourfold'));
});

test('a CommonJS configuration can require the plugin', () => {
  expect(createRequire(import.meta.url)('fourfold/plugin').webpack().apply).toBeTypeOf('function');
});
