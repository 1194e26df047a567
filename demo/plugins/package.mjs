// Serves the tarball in downloads/, and describes it in the module `site:package`, whose type is in src/front/package.d.ts.

import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packBuild, TARBALL } from '../../scripts/pack.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { highlight } from './markdown.mjs';

const MODULE = 'site:package';

/** The tarball's path from the top of the site. */
export const DOWNLOAD = `downloads/${TARBALL}`;

export const INSTALL_COMMAND = `npm install ./${TARBALL}`;

/** With this extension Node runs the example as a module, whatever `type` the visitor's package.json has. */
const EXAMPLE_FILE = 'example.mjs';

const VITE_CONFIG = `import fourfold from 'fourfold/plugin';

export default { plugins: [fourfold.vite()] };`;

async function pack() {
  const folder = mkdtempSync(join(tmpdir(), 'fourfold-downloads-'));
  try {
    await packBuild(folder);
    return readFileSync(join(folder, TARBALL));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {Buffer} bytes */
function describe(bytes) {
  const [, example] = /^```js\n(.*?)\n```/ms.exec(readFileSync(join(ROOT, 'README.md'), 'utf8')) ?? [];
  return {
    tarball: {
      file: TARBALL,
      path: DOWNLOAD,
      bytes: bytes.length,
      sha256: createHash('sha256').update(bytes).digest('hex'),
    },
    exampleFile: EXAMPLE_FILE,
    snippets: {
      install: highlight(INSTALL_COMMAND, 'sh'),
      example: highlight(example, 'js'),
      run: highlight(`node ${EXAMPLE_FILE}`, 'sh'),
      register: highlight('node --import fourfold/register app.js', 'sh'),
      plugin: highlight(VITE_CONFIG, 'js'),
    },
  };
}

/** @returns {import('vite').Plugin} */
export function packageFiles() {
  /** @type {Promise<Buffer> | undefined} */
  let packing;
  function tarball() {
    packing ??= pack();
    return packing;
  }
  return {
    name: 'package',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(describe(await tarball()))};` : undefined,
    configureServer({ middlewares }) {
      middlewares.use(`/${DOWNLOAD}`, async (_, response) => response.end(await tarball()));
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: DOWNLOAD, source: await tarball() });
    },
  };
}
