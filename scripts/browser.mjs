// Serves pages and opens them in real browsers, for the tests and the benchmarks.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { findChromium, findFirefox, findWebKit } from './setup.mjs';
import { ROOT } from './shell.mjs';

/** @type {Record<string, string>} */
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** These headers give a page `SharedArrayBuffer`, and the finest timer that the browser has. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** These preferences stop a new Firefox profile from contacting Mozilla's services. */
export const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
};

/** @param {import('node:http').Server} server */
async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/**
 * Bundles a program and everything that it imports into one ES module.
 * @param {string} program Its imports are relative to the checkout.
 */
export async function bundleForBrowser(program, /** @type {string[] | undefined} */ conditions = undefined) {
  const { outputFiles } = await build({
    stdin: { contents: program, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
    conditions,
    // The checkout's tsconfig.json maps `fourfold` to the sources. Ignoring it selects the built package.
    tsconfigRaw: {},
    // The libraries that we compare with import these only when they run in Node.
    external: ['node:*', 'crypto', 'fs', 'module', 'path', 'url'],
  });
  return outputFiles[0].text;
}

/**
 * Starts WebKitGTK's browser on a display of its own. Playwright drives only its own build, so this speaks WebDriver.
 * @param {string} driver The path that `findWebKit` returned.
 * @param {Record<string, string>} [environment]
 */
export async function launchWebKit(driver, environment) {
  const probe = createServer();
  const port = await listenOnLoopback(probe);
  await once(probe.close(), 'close');
  const env = { ...process.env, ...environment };
  // The driver gets its own process group, so that ending the group also ends the display and the browser.
  const group = spawn('xvfb-run', ['-a', driver, `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  const exited = once(group, 'exit');
  async function close() {
    if (group.exitCode === null) process.kill(-Number(group.pid));
    await exited;
  }

  /** @param {string} path @param {object} body */
  async function command(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  const isListening = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
  while (group.exitCode === null && !(await isListening())) await sleep(100);
  const capabilities = { alwaysMatch: { timeouts: { script: null } } };
  const { sessionId } = await command('/session', { capabilities }).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    /** @param {string} url */
    goto: (url) => command(`/session/${sessionId}/url`, { url }),
    /**
     * Calls a function in the page, and resolves to its awaited result.
     * @param {Function} work
     * @param {unknown[]} args
     */
    evaluate: (work, ...args) =>
      command(`/session/${sessionId}/execute/sync`, { script: `return (${work})(...arguments);`, args }),
    close,
  };
}

/**
 * @typedef {object} Browser
 * @property {() => string | undefined} find
 * @property {(path: string, url: string, settings?: any) => Promise<() => Promise<unknown>>} open Opens the URL
 *   and resolves to a function that closes the browser. `settings` holds V8's flags for Chromium, preferences for
 *   Firefox, and environment variables for WebKit.
 */

/** @satisfies {Record<string, Browser>} */
export const BROWSERS = {
  chromium: {
    find: findChromium,
    async open(executablePath, url, flags = []) {
      const browser = await chromium.launch({ executablePath, args: [`--js-flags=${flags.join(' ')}`] });
      await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
      return () => browser.close();
    },
  },
  firefox: {
    find: findFirefox,
    async open(path, url, preferences) {
      const profile = mkdtempSync(join(tmpdir(), 'fourfold-firefox-'));
      const lines = Object.entries({ ...FIREFOX_PREFERENCES, ...preferences }).map(
        ([key, value]) => `user_pref("${key}", ${value});\n`,
      );
      writeFileSync(join(profile, 'user.js'), lines.join(''));
      const firefox = spawn(path, ['--headless', '--no-remote', '--profile', profile, url], {
        stdio: 'ignore',
      });
      const exited = once(firefox, 'exit');
      return async () => {
        firefox.kill();
        await exited;
        rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
      };
    },
  },
  webkit: {
    find: findWebKit,
    async open(driver, url, environment) {
      const { goto, close } = await launchWebKit(driver, environment);
      // The page reports its own outcome, and closing the browser may interrupt this navigation, so errors are ignored.
      goto(url).catch(() => {});
      return close;
    },
  },
};

/**
 * Serves files from memory, opens `/index.html`, and resolves to the JSON that the page posts back.
 * @param {(url: string) => ReturnType<Browser['open']>} open
 * @param {Record<string, string>} files The text of each file, by its path.
 * @param {AbortSignal} [signal]
 */
export async function reportFrom(open, files, signal) {
  const server = createServer(async (request, response) => {
    const { url = '', method } = request;
    if (method === 'POST') server.emit('report', await json(request));
    const type = CONTENT_TYPES[extname(url)] ?? 'text/plain';
    response.writeHead(url in files ? 200 : 404, { 'Content-Type': type, Connection: 'close', ...ISOLATION });
    response.end(files[url]);
  }).unref();
  const opened = open(`http://127.0.0.1:${await listenOnLoopback(server)}/index.html`);
  try {
    const [[report]] = await Promise.all([once(server, 'report', { signal }), opened]);
    return report;
  } finally {
    server.close();
    await (await opened)();
  }
}
