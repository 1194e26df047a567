// Every .html file in this folder is a page of the site.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { ISOLATION } from '../scripts/browser.mjs';
import { nativeEndpoint } from './native-endpoint.mjs';

const root = import.meta.dirname;

/** @type {import('vite').Plugin} KaTeX lists each font in three formats, and every browser takes the first. */
const onlyWoff2 = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('katex.min.css') ? css.replace(/,url\([^)]*\) format\("(woff|truetype)"\)/g, '') : undefined,
};

const COPY = '?second-copy';

/**
 * An entry runs one back end at a time. `fourfold/<entry>?second-copy` has a state of its own, so that two can take
 * turns in one thread.
 * @type {import('vite').Plugin}
 */
const secondCopy = {
  name: 'second-copy',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(COPY) && !importer?.endsWith(COPY)) return undefined;
    const original = await this.resolve(source.replace(COPY, ''), importer?.replace(COPY, ''));
    return original && original.id + COPY;
  },
};

export default defineConfig({
  root,
  base: './',
  plugins: [onlyWoff2, secondCopy, nativeEndpoint()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  server: { host: '127.0.0.1', headers: ISOLATION },
  // A package that Vite first meets in a worker would make it reload the page in the middle of a run.
  optimizeDeps: { entries: ['*.html', 'src/**/*worker.ts'] },
  worker: { format: 'es', plugins: () => [secondCopy] },
  build: {
    target: 'es2022',
    // The package's entries carry their WebAssembly inside them.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: readdirSync(root)
        .filter((name) => name.endsWith('.html'))
        .map((name) => join(root, name)),
    },
  },
});
