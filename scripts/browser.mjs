// Running a program in a real browser, for the benchmarks and the tests of the packed package.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { ROOT } from './shell.mjs';

/** @type {Record<string, string>} */
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** These give a page `SharedArrayBuffer`, and the finest timer that the browser has. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * Serves files from memory on loopback, until `server.close()`.
 * @param {Record<string, string | Uint8Array>} files By path, such as `/index.html`.
 */
export async function serve(files) {
  const server = createServer(({ url = '' }, response) => {
    const type = CONTENT_TYPES[extname(url)] ?? 'text/plain';
    response.writeHead(url in files ? 200 : 404, { 'Content-Type': type, Connection: 'close', ...ISOLATION });
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, origin: `http://127.0.0.1:${port}` };
}

/**
 * One ES module with all that a program imports.
 * @param {string} program Its imports are relative to the checkout.
 */
export async function bundleForBrowser(program) {
  const { outputFiles } = await build({
    stdin: { contents: program, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
    // The checkout's tsconfig.json maps `fourfold` to the sources; this is to take the built package.
    tsconfigRaw: {},
    // Peers import these behind a test for Node.
    external: ['node:*', 'crypto', 'fs', 'module', 'path', 'url'],
  });
  return outputFiles[0].text;
}

/**
 * Calls the default export of a module in a page, and returns its result.
 * @param {string} executablePath
 * @param {string} module
 */
export async function runInChromium(executablePath, module) {
  const { server, origin } = await serve({ '/index.html': '<!doctype html>', '/main.js': module });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(`${origin}/index.html`);
    return await page.evaluate('import("/main.js").then((main) => main.default())');
  } finally {
    await browser.close();
    server.close();
  }
}
