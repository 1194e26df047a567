// Every .html file in this folder is a page of the site.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const root = import.meta.dirname;

/** @type {import('vite').Plugin} KaTeX lists each font in three formats, and every browser takes the first. */
const onlyWoff2 = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('katex.min.css') ? css.replace(/,url\([^)]*\) format\("(woff|truetype)"\)/g, '') : undefined,
};

export default defineConfig({
  root,
  base: './',
  plugins: [onlyWoff2],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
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
