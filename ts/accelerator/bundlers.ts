// Decides from a bundler's configuration how the WebAssembly gets into its output.

/** As a separate chunk, in the same file as the library, or not at all. */
export type Delivery = 'lazy' | 'embedded' | 'none';

export interface RollupOutput {
  format?: string;
  file?: string;
  inlineDynamicImports?: boolean;
  codeSplitting?: unknown;
}

export interface ViteConfig {
  consumer?: string;
  ssr?: { target?: string };
  resolve?: { conditions?: string[] };
  build?: {
    ssr?: unknown;
    lib?: false | { formats?: string[] };
    rollupOptions?: { output?: RollupOutput | RollupOutput[] };
  };
}

export interface WebpackOptions {
  name?: string;
  target?: string | string[] | false;
  resolve?: { conditionNames?: string[]; byDependency?: { esm?: { conditionNames?: string[] } } };
  externalsPresets?: { node?: boolean };
  output?: { chunkLoading?: unknown; asyncChunks?: boolean; library?: { type?: string } };
}

export interface EsbuildOptions {
  splitting?: boolean;
  platform?: string;
  conditions?: string[];
}

/** Edge runtimes compile no WebAssembly from bytes, and Next.js refuses to build code for them that tries. */
const isEdge = (conditions: string[] = []) => conditions.some((name) => /^(edge-|workerd$)/.test(name));

const isSingleFileFormat = (format = '') => /^(iife|umd)/.test(format);

/** Whether this output of Rollup or Rolldown must be one file. */
export const isSingleFile = ({ format, file, inlineDynamicImports, codeSplitting }: RollupOutput): boolean =>
  isSingleFileFormat(format) || Boolean(file || inlineDynamicImports) || codeSplitting === false;

export const forRollup = (output: RollupOutput | RollupOutput[] = []): Delivery =>
  [output].flat().some(isSingleFile) ? 'embedded' : 'lazy';

/** A server has nothing to download, so here and below it gets the WebAssembly with its first call. */
export function forVite({ consumer, ssr, resolve, build }: ViteConfig): Delivery {
  const isServer = consumer === undefined ? Boolean(build?.ssr) : consumer === 'server';
  if (isEdge(resolve?.conditions) || (isServer && ssr?.target === 'webworker')) return 'none';
  const libraryFormats = build?.lib ? (build.lib.formats ?? ['umd']) : [];
  return isServer || libraryFormats.some(isSingleFileFormat)
    ? 'embedded'
    : forRollup(build?.rollupOptions?.output);
}

export function forWebpack({ name, target, resolve, externalsPresets, output }: WebpackOptions): Delivery {
  // webpack moves a list that extends its defaults into `byDependency`. Next.js names its edge build.
  const conditions = resolve?.byDependency?.esm?.conditionNames ?? resolve?.conditionNames;
  if (name === 'edge-server' || isEdge(conditions)) return 'none';
  const isWorker = [target].flat().includes('webworker');
  const canSplit = output?.chunkLoading !== false && output?.asyncChunks !== false;
  return isWorker || !canSplit || externalsPresets?.node || isSingleFileFormat(output?.library?.type)
    ? 'embedded'
    : 'lazy';
}

export function forEsbuild({ splitting, platform, conditions }: EsbuildOptions): Delivery {
  if (isEdge(conditions)) return 'none';
  return splitting && platform !== 'node' ? 'lazy' : 'embedded';
}
