// The declarations in ts/operations that a module's entries bind, read from the source.

import { build } from 'esbuild';
import { ROOT } from '../../scripts/shell.mjs';
import { entriesOf } from './builds.js';

/** These replace the embedded WebAssembly and ts/runtime/module.ts, so that an entry only records what it binds. */
const MOCKS = {
  embedded: 'export const embedded = {};',
  module: `
    export const bindings = [];
    export const createModule = () => ({ bind: (...binding) => (bindings.push(binding), {}) });`,
};

const mocks = {
  name: 'mocks',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^embedded:|\/runtime\/module\.js$/ }, ({ path }) => ({
      path: path.match(/embedded|module/)[0],
      namespace: 'mock',
    }));
    onLoad({ filter: /./, namespace: 'mock' }, ({ path }) => ({ contents: MOCKS[path] }));
  },
};

/**
 * Returns `declarations`, by the name of the export; `tested`, each operation with its known-answer tests; and the
 * runtime's `link` and `checksum`.
 */
export async function operationsOf(module) {
  const contents = `
    ${entriesOf(module)
      .map((entry) => `import './entries/${entry}.ts'`)
      .join(';')};
    export { bindings } from './runtime/module.js';
    export { link } from './runtime/io.ts';
    export { checksum, withSelfTests } from './runtime/self-test.ts';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: `${ROOT}/ts` },
    bundle: true,
    write: false,
    globalName: 'source',
    ignoreAnnotations: true,
    plugins: [mocks],
  });
  const { bindings, link, checksum, withSelfTests } = new Function(
    `${outputFiles[0].text}; return source;`,
  )();
  return {
    declarations: Object.assign({}, ...bindings.map(([table]) => table)),
    tested: bindings.flatMap(([table, selfTests, scheme = 0]) =>
      Object.keys(table).flatMap(withSelfTests(table, selfTests, scheme)),
    ),
    link,
    checksum,
  };
}
