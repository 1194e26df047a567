// The stages of the tests. scripts/test.mjs runs them, and docs/development.md describes them.

import {
  findBun,
  findChromium,
  findDeno,
  findModernNode,
  findRuntime,
  modernNodeVersion,
  NODE_VERSIONS,
} from './setup.mjs';
import { packageBin } from './shell.mjs';

/**
 * @typedef {object} Stage
 * @property {'quick' | 'all' | 'named'} when A quick stage is part of `npm test`. `npm run test:all` adds the stages
 *   marked `all`. The others run only when they are named on the command line.
 * @property {() => string[] | undefined} command Installs the stage's tools and returns its command, or undefined if a
 *   tool is not available. Stages run in parallel, so a tool that two of them use must be installed here.
 * @property {Record<string, string>} [env] Extra environment variables.
 * @property {boolean} [rustOnly] The stage does not use dist/, so it needs no build.
 */

/**
 * Returns the command that runs a project of vitest.config.mjs, or undefined if there is no `node` to run it.
 * @param {string | undefined} node
 * @param {string} project
 * @param {string[]} args
 */
const vitest = (node, project, ...args) =>
  node ? [node, packageBin('vitest'), 'run', '--project', project, ...args] : undefined;

/**
 * Returns vitest's arguments to leave out the test files whose paths start with one of these.
 * @param {string[]} paths
 */
const excluding = (...paths) => paths.flatMap((path) => ['--exclude', `${path}{*,/**}`]);

/** The published vectors of the curves that have more than one back end. These files also run in a browser. */
const VECTORS = ['ted127', 'fourq', 'secp256k1'].map((curve) => `test/${curve}.test`);

/** The tests whose outcome depends on the version of Node: on its WebAssembly engine and its module loader. */
const ENGINE_DEPENDENT = [...VECTORS, 'test/node/loading', 'test/node/accelerator/register'];

/** Node 20 is the only version in which the `simd` back end is the default, which these tests use. */
const ON_DEFAULT_BACKEND = ['test/node/secp256k1/', 'test/node/wiping'];

/** The tests that Bun runs on the `wide` back end. */
const ON_WIDE = [
  ...VECTORS,
  'test/curves.test',
  'test/pairing.test',
  'test/node/qubic.test',
  'test/node/secp256k1/each.test',
];

/** The package's tests that take twenty seconds or more each, which `npm test` leaves out. */
const LONG = ['kzg/peers', 'lab-glv-verdicts', 'loading', 'wiping'].map((name) => `test/node/${name}`);

const SITE = 'test/system/demo';
const CHECKOUT = 'test/system/checkout';
const MUTANTS = 'test/secrets/mutants';
const NATIVE_SECRETS = 'test/secrets/native';

/** Returns the Node that runs all of the package's tests. Without relaxed SIMD, it leaves out the `fma` back end. */
const mainNode = () => findModernNode() ?? process.execPath;

/**
 * @param {number} major
 * @returns {Stage} The engine-dependent tests in one version of Node.
 */
const inNodeVersion = (major) => ({
  // The stages `node` and `long` already run these tests in one version.
  when: major === modernNodeVersion() ? 'named' : 'all',
  command() {
    const files = [...ENGINE_DEPENDENT, ...(major === 20 ? ON_DEFAULT_BACKEND : [])];
    return vitest(findRuntime('node', major), 'node', ...files);
  },
  // The entry points share their loader. The stage `system` runs each of them in every version of Node.
  env: { FOURFOLD_ENTRIES: process.env.FOURFOLD_ENTRIES ?? 'ted127,secp256k1,lab' },
});

/**
 * Installs the runtimes that more than one stage starts, and returns the command unchanged.
 * @param {string[] | undefined} command
 */
function withRuntimes(command) {
  for (const major of NODE_VERSIONS) findRuntime('node', major);
  findBun();
  findDeno();
  return command;
}

/**
 * The stages start in this order. The longest are first, so that the cores finish together. Cargo locks its target
 * folder while it compiles, so the stages that share one with `rust` or `capi` come well after them.
 * @type {Record<string, Stage>}
 */
export const STAGES = {
  rust: { when: 'quick', rustOnly: true, command: () => ['cargo', 'test', '--locked'] },
  site: { when: 'all', command: () => vitest(process.execPath, 'system', SITE) },
  capi: { when: 'all', rustOnly: true, command: () => [process.execPath, 'scripts/capi.mjs', 'check'] },
  node: { when: 'quick', command: () => vitest(mainNode(), 'node', ...excluding(...LONG)) },
  system: {
    when: 'all',
    command: () => withRuntimes(vitest(process.execPath, 'system', ...excluding(SITE, CHECKOUT))),
  },
  engines: { when: 'all', command: () => withRuntimes(vitest(process.execPath, 'engines')) },
  long: { when: 'all', command: () => vitest(mainNode(), 'node', ...LONG) },
  lint: { when: 'named', command: () => [process.execPath, 'scripts/lint.mjs'] },
  checkout: { when: 'all', command: () => vitest(process.execPath, 'system', CHECKOUT) },
  differential: { when: 'all', command: () => vitest(findModernNode(), 'differential') },
  mutants: { when: 'all', command: () => vitest(findModernNode(), 'secrets', MUTANTS) },
  secrets: {
    when: 'quick',
    command: () => vitest(findModernNode(), 'secrets', ...excluding(MUTANTS, NATIVE_SECRETS)),
  },
  papers: {
    when: 'all',
    rustOnly: true,
    command: () => [process.execPath, 'scripts/papers.mjs', '--counts'],
  },
  ...Object.fromEntries(NODE_VERSIONS.map((major) => [`node${major}`, inNodeVersion(major)])),
  // Node cannot run the `wide` back end. Bun's test runner takes the place of vitest, whose API it implements.
  bun: {
    when: 'all',
    command() {
      const bun = findBun();
      // The checkout's own tsconfig.json would make Bun resolve `fourfold` to the sources.
      const flags = ['--tsconfig-override=ts/tsconfig.json', '--timeout=120000'];
      return bun ? [bun, 'test', ...flags, ...ON_WIDE.map((file) => `./${file}.js`)] : undefined;
    },
    env: { DO_NOT_TRACK: '1' },
  },
  chromium: {
    when: 'all',
    command: () => vitest(findChromium() && process.execPath, 'chromium', ...VECTORS),
  },
  memcheck: {
    when: 'all',
    rustOnly: true,
    command: () => vitest(process.execPath, 'secrets', NATIVE_SECRETS),
  },
  apps: { when: 'named', command: () => vitest(process.execPath, 'apps') },
};
