// Runs one program in any JavaScript engine, for the tests and the benchmarks.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BROWSERS, bundleForBrowser, reportFrom } from './browser.mjs';
import { ARM64_LIBRARIES, findBun, findDeno, findJavaScriptCore, findQemu, findRuntime } from './setup.mjs';
import { capture, ROOT } from './shell.mjs';

/**
 * @typedef {object} Options
 * @property {boolean} [eager] Optimises code after a few calls, and waits for the compiler, so that the tier in
 *   which a call runs does not depend on the machine's load.
 * @property {number} [processes] In an engine's shell, runs the program so many times, each in a new process. The
 *   runs must all succeed with the same result.
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Engine
 * @property {() => string | undefined} find
 * @property {(path: string, program: string, options: Options) => Promise<any>} run
 */

const EAGER_V8 = ['--wasm-sync-tier-up', '--wasm-tiering-budget=1000'];
const EAGER_SPIDERMONKEY = {
  // This is the default from Firefox 155. With it, earlier releases can test the `wide` back end too.
  'javascript.options.wasm_wide_arithmetic': true,
  'javascript.options.wasm_lazy_tiering_synchronous': true,
  'javascript.options.wasm_lazy_tiering_level': 9,
};
/** The environment variables that make JavaScriptCore optimise early. @param {string} prefix */
const eagerJavaScriptCore = (prefix) => ({
  [`${prefix}_useConcurrentJIT`]: '0',
  [`${prefix}_thresholdForOMGOptimizeAfterWarmUp`]: '150',
  [`${prefix}_thresholdForOMGOptimizeSoon`]: '30',
});

/**
 * Source that passes the program's result as JSON to `send`, or else its error with the chain of causes.
 * @param {string} send
 */
const reporting = (send) => `
  const describeError = (error) =>
    [error, error?.stack, error?.cause && \`caused by \${describeError(error.cause)}\`].filter(Boolean).join('\\n');
  Promise.resolve().then(main)
    .then((result) => ({ result }), (error) => ({ error: describeError(error) }))
    .then((outcome) => (${send})(JSON.stringify(outcome)));`;

/** @param {string} printed */
const lastLine = (printed) => JSON.parse(printed.trim().split('\n').at(-1) ?? '');

/**
 * @param {number} major
 * @param {string[]} eagerFlags
 * @returns {Engine} Node runs the program unbundled, so the program may use native add-ons.
 */
const node = (major, eagerFlags) => ({
  find: () => findRuntime('node', major),
  async run(path, program, { eager, signal }) {
    const args = [
      ...(eager ? eagerFlags : []),
      '--input-type=module',
      '--eval',
      program + reporting('console.log'),
    ];
    return lastLine(await capture(path, args, { signal }));
  },
});

/**
 * Repeats a run on all cores, and on one more process than that, so that the engine's threads are often interrupted.
 * @param {number} count
 * @param {() => Promise<{ result?: unknown, error?: string }>} runOnce
 */
async function repeatRun(count, runOnce) {
  const first = await runOnce();
  const failures = first.error ? [first.error] : [];
  let started = 1;
  async function work() {
    while (started++ < count) {
      const { result, error } = await runOnce();
      if (error || !isDeepStrictEqual(result, first.result)) failures.push(error ?? 'the result changed');
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));
  if (count === 1 || failures.length === 0) return first;
  return { error: `${failures.length} of ${count} processes failed:\n${failures.slice(0, 5).join('\n\n')}` };
}

/**
 * @param {Engine['find']} find
 * @param {(eager?: boolean) => { args: string[], env?: object, conditions?: string[] }} settings What goes before the file to run.
 * @param {boolean} [emulated] Whether the engine is built for ARM64, and runs under qemu.
 * @returns {Engine}
 */
const shell = (find, settings, emulated) => ({
  find: () => (emulated && !findQemu() ? undefined : find()),
  async run(path, program, { eager, processes = 1, signal }) {
    const folder = mkdtempSync(join(tmpdir(), 'fourfold-'));
    try {
      const file = join(folder, 'main.mjs');
      const { args, env, conditions } = settings(eager);
      writeFileSync(file, await bundleForBrowser(program + reporting('console.log'), conditions));
      const [first, ...rest] = [
        ...(emulated ? ['qemu-aarch64', '-L', ARM64_LIBRARIES] : []),
        path,
        ...args,
        file,
      ];
      const options = { cwd: folder, env: { ...process.env, ...env }, signal };
      return await repeatRun(processes, async () => lastLine(await capture(first, rest, options)));
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
});

/** @type {Parameters<typeof shell>[1]} */
const deno = (eager) => ({
  args: ['run', ...(eager ? [`--v8-flags=${EAGER_V8}`] : [])],
  env: { DENO_NO_UPDATE_CHECK: '1' },
});
/** @type {Parameters<typeof shell>[1]} */
const bun = (eager) => ({
  args: [],
  conditions: ['bun'],
  env: { DO_NOT_TRACK: '1', ...(eager && eagerJavaScriptCore('BUN_JSC')) },
});
/** @type {Parameters<typeof shell>[1]} */
const jsc = (eager) => ({
  args: [join(ROOT, 'scripts/jsc-globals.js'), '-m'],
  env: eager ? eagerJavaScriptCore('JSC') : {},
});

/**
 * @param {import('./browser.mjs').Browser} browser
 * @param {object} eagerSettings
 * @returns {Engine} The page runs the program in a worker, which no browser interrupts for being slow.
 */
const page = ({ find, open }, eagerSettings) => ({
  find,
  async run(path, program, { eager, signal }) {
    const script = `
      const send = (body) => fetch('/report', { method: 'POST', body });
      const worker = new Worker('/main.js', { type: 'module' });
      worker.onmessage = ({ data }) => send(data);
      worker.onerror = ({ message }) => send(JSON.stringify({ error: message ?? 'the worker did not start' }));`;
    const files = {
      '/index.html': `<!doctype html><script>${script}</script>`,
      '/main.js': await bundleForBrowser(program + reporting('postMessage')),
    };
    return reportFrom((url) => open(path, url, eager ? eagerSettings : undefined), files, signal);
  },
});

/** @type {Record<string, Engine>} */
export const ENGINES = {
  node26: node(26, EAGER_V8),
  node24: node(24, EAGER_V8),
  node22: node(22, EAGER_V8),
  // Node 20 cannot wait for the compiler, so it starts in the optimising tier.
  node20: node(20, ['--no-liftoff']),
  chromium: page(BROWSERS.chromium, EAGER_V8),
  firefox: page(BROWSERS.firefox, EAGER_SPIDERMONKEY),
  jsc: shell(findJavaScriptCore, jsc),
  deno: shell(findDeno, deno),
  bun: shell(findBun, bun),
  // On x86-64 its optimising tier miscompiles some shuffles.
  'bun-1.3.14': shell(() => findBun('1.3.14'), bun),
  webkit: page(BROWSERS.webkit, eagerJavaScriptCore('JSC')),
  'deno-arm64': shell(() => findDeno('arm64'), deno, true),
  'bun-arm64': shell(() => findBun(undefined, 'arm64'), bun, true),
};

/**
 * Resolves to the result of a program's function `main`, or to undefined if the engine is not available.
 * @param {string} name
 * @param {string} program An ES module, whose imports are relative to the checkout.
 * @param {Options} [options]
 */
export async function runIn(name, program, options = {}) {
  const path = ENGINES[name].find();
  if (!path) return undefined;
  const { result, error } = await ENGINES[name].run(path, program, options);
  if (error) throw new Error(`in ${name}: ${error}`);
  return result;
}
