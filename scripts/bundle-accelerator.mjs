// The files of `fourfold/register` and `fourfold/plugin` in dist/.

import { posix } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './shell.mjs';

/**
 * The modules that stay separate files, by their path in ts/. The hook is CommonJS, so that it can load the fast
 * paths synchronously. What the plugin adds to an application is ES modules, so that a bundler can split it.
 */
const MODULES = {
  // Beside this copy lies the WebAssembly that has Bun's own back end.
  bun: ['accelerator/fast-paths'],
  cjs: ['entries/register', 'accelerator/fast-paths'],
  esm: [
    'entries/plugin',
    'accelerator/hooks',
    'accelerator/link',
    'accelerator/lazy',
    'accelerator/embedded',
    'accelerator/fast-paths',
  ],
};

/** Files that only forward to others, by their path in dist/. */
export const ACCELERATOR_STUBS = Object.entries({
  'cjs/register.d.ts': 'export {};\n',
  'esm/plugin.d.ts': "export { default, type PluginOptions } from './entries/plugin.js';\n",
  // unplugin is an ES module, which `require` can load in every Node that unplugin supports.
  'cjs/plugin.js':
    "module.exports = require('../esm/plugin.js').default;\nmodule.exports.default = module.exports;\n",
  'cjs/plugin.d.ts':
    "declare const plugin: typeof import('../esm/plugin.js', { with: { 'resolution-mode': 'import' } }).default;\nexport = plugin;\n",
});

/** @param {string} module */
const outputOf = (module) => `${module.replace('entries/', '')}.js`;

/**
 * @param {keyof typeof MODULES} format
 * @param {string} module
 * @returns {Promise<[path: string, text: string]>}
 */
async function bundleModule(format, module) {
  const external = (/** @type {string} */ output) => ({
    path: `./${posix.relative(posix.dirname(outputOf(module)), output)}`,
    external: true,
  });
  /** @type {import('esbuild').Plugin} */
  const separateFiles = {
    name: 'separate files',
    setup({ onResolve }) {
      onResolve({ filter: /^embedded:/ }, ({ path }) => external(`embedded/${path.split(':')[1]}.js`));
      onResolve({ filter: /^\.\.?\// }, ({ path, resolveDir }) => {
        const file = posix.join(resolveDir.replaceAll('\\', '/'), path);
        const separate = MODULES[format].find((name) => file.endsWith(`/ts/${name}.js`));
        return separate ? external(outputOf(separate)) : undefined;
      });
    },
  };
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`./ts/${module}.ts`],
    format: format === 'cjs' ? 'cjs' : 'esm',
    platform: 'neutral',
    target: 'es2022',
    bundle: true,
    external: ['node:*', 'unplugin'],
    write: false,
    plugins: [separateFiles],
  });
  return [`${format}/${outputOf(module)}`, outputFiles[0].text];
}

/** The text of each file, by its path in dist/. */
export function acceleratorFiles() {
  const formats = /** @type {const} */ (['bun', 'cjs', 'esm']);
  return Promise.all(
    formats.flatMap((format) => MODULES[format].map((module) => bundleModule(format, module))),
  );
}
