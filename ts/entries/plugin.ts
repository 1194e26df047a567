// `fourfold/plugin`: routes the secp256k1 work of a bundle's libraries to fourfold.

import { fileURLToPath } from 'node:url';
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from 'unplugin';
import {
  type Delivery,
  forEsbuild,
  forRollup,
  forVite,
  forWebpack,
  isSingleFile,
  type RollupOutput,
  type ViteConfig,
  type WebpackOptions,
} from '../accelerator/bundlers.js';
import { type Binder, CANDIDATES, createRewriter, type Verdict } from '../accelerator/rewrite.js';

export interface PluginOptions {
  /**
   * Puts the WebAssembly in the same file as the libraries. By default it is a separate chunk wherever the output
   * can be split. Set this for a service worker that is built like a page, since it cannot load chunks.
   */
  embed?: boolean;
}

/** The libraries import fourfold by absolute path, since it is not among their own dependencies. */
function binderFor(delivery: Delivery): Binder {
  return (name, isModule) => {
    const file = new URL(`./accelerator/${name === 'attach' ? delivery : 'link'}.js`, import.meta.url);
    const path = JSON.stringify(fileURLToPath(file).replaceAll('\\', '/'));
    return isModule
      ? `import { ${name} as __${name} } from ${path};`
      : `var __${name} = require(${path}).${name};`;
  };
}

function describe({ replaces, version, path, reason }: Verdict): string {
  const outcome = reason === undefined ? 'runs on fourfold' : `runs its own code: ${reason}`;
  return `fourfold: ${replaces.replace(/@\d+$/, '')} ${version} (${path}) ${outcome}`;
}

/** The lines that have been printed. A rebuild, or a second build for a worker or a server, does not repeat them. */
type Printed = Set<string>;

function createPlugin({
  embed = false,
  printed = new Set(),
}: PluginOptions & { printed?: Printed } = {}): UnpluginOptions {
  const pending = new Set<string>();
  const rewrite = createRewriter((verdict) => pending.add(describe(verdict)));
  let detect = (_context: object): Delivery => 'lazy';
  let hasLazyImport = false;

  const nested = (bundler: 'vite' | 'rollup' | 'esbuild', options: PluginOptions) =>
    plugin[bundler]({ ...options, printed } as PluginOptions);

  function transform(this: object, source: string, id: string) {
    const detected = detect(this);
    if (detected === 'none' || id.startsWith('\0')) return undefined;
    const delivery = embed ? 'embedded' : detected;
    // Vite's development server adds a version to the path. Any other query names something made from the file.
    const code = rewrite(id.replace(/\?v=\w+$/, ''), () => source, binderFor(delivery));
    if (code === undefined) return undefined;
    hasLazyImport ||= delivery === 'lazy';
    // No line has moved, so an existing source map still holds.
    return { code, map: null };
  }

  const rollup = {
    // This must see the source before a plugin converts it from CommonJS.
    transform: { order: 'pre' as const, filter: { id: CANDIDATES }, handler: transform },
    options({ output }: { output?: RollupOutput | RollupOutput[] }) {
      detect = () => forRollup(output);
    },
    // Rollup's JavaScript API names the output only after the modules have been read.
    outputOptions: (output: RollupOutput) =>
      hasLazyImport && isSingleFile(output) ? { ...output, inlineDynamicImports: true } : undefined,
  };

  return {
    name: 'fourfold',
    enforce: 'pre',
    transform: { filter: { id: CANDIDATES }, handler: transform },

    buildEnd() {
      const lines = [...pending].filter((line) => !printed.has(line)).sort();
      for (const line of lines) printed.add(line);
      // Standard output may be carrying the bundle.
      if (lines.length > 0) process.stderr.write(`${lines.join('\n')}\n`);
    },

    rollup: rollup as UnpluginOptions['rollup'],
    rolldown: rollup as UnpluginOptions['rolldown'],

    vite: {
      // Vite builds workers, and bundles dependencies for its development server, without the project's plugins.
      config(this: { meta?: { rolldownVersion?: string } } | undefined) {
        const optimizeDeps = this?.meta?.rolldownVersion
          ? { rolldownOptions: { plugins: [nested('rollup', { embed })] } }
          : { esbuildOptions: { plugins: [nested('esbuild', { embed })] } };
        return { optimizeDeps, worker: { plugins: () => [nested('vite', { embed: true })] } };
      },
      configResolved(config: ViteConfig) {
        detect = ({ environment }: { environment?: { config: ViteConfig } }) =>
          forVite(environment?.config ?? config);
      },
    } as UnpluginOptions['vite'],

    // webpack fills in its defaults after it has applied the plugins, so the options are read at each use.
    webpack(compiler) {
      detect = () => forWebpack(compiler.options as WebpackOptions);
    },

    rspack(compiler) {
      detect = () => forWebpack(compiler.options as WebpackOptions);
    },

    esbuild: {
      onLoadFilter: CANDIDATES,
      config(options) {
        detect = () => forEsbuild(options);
      },
    },
  };
}

/**
 * Accelerates @noble/curves, @noble/secp256k1, secp256k1 and tiny-secp256k1 in a bundle.
 *
 * @example
 * import fourfold from 'fourfold/plugin';
 * export default { plugins: [fourfold.vite()] }; // or .rollup(), .webpack(), .esbuild()
 */
const plugin: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin<
  PluginOptions | undefined,
  false
>(createPlugin);

export default plugin;
