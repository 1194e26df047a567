// The demo site as a visitor gets it: built, served under a sub-path, and opened in a browser.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright';
import { preview } from 'vite';
import { FIREFOX_PREFERENCES } from '../../../scripts/browser.mjs';
import { findChromium, findFirefox } from '../../../scripts/setup.mjs';
import { packageBin, ROOT } from '../../../scripts/shell.mjs';

const SUB_PATH = '/some/folder/';

/** Set by `npm run demo:test`, which also compiles the module that a whole run of the benchmark needs. */
export const WHOLE = Boolean(process.env.FOURFOLD_WHOLE_SITE);

export const DRIVERS = {
  Chromium: { find: findChromium, launch: () => chromium.launch({ executablePath: findChromium() }) },
  Firefox: {
    find: findFirefox,
    // This channel speaks WebDriver BiDi, and so drives a stock Firefox. Playwright is pinned, since 1.66 opens every
    // page with a command that Firefox 153 lacks.
    launch: () =>
      firefox.launch({
        channel: 'moz-firefox',
        executablePath: findFirefox(),
        firefoxUserPrefs: FIREFOX_PREFERENCES,
      }),
  },
};

export async function serveSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'fourfold-site-'));
  const build = [
    packageBin('vite'),
    'build',
    'demo',
    '--outDir',
    outDir,
    '--emptyOutDir',
    '--logLevel',
    'error',
  ];
  execFileSync(process.execPath, build, { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: SUB_PATH,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const base = `http://127.0.0.1:${server.httpServer.address().port}${SUB_PATH}`;
  async function close() {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  return { base, outDir, close };
}

export async function visitSite(base, driver) {
  const browser = await driver.launch();
  return {
    base,
    /** A page at `path`. Its `faults` are the errors that it raised, and any request outside the site. */
    async open(path, options = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
      page.setDefaultTimeout(60_000);
      page.faults = [];
      page.on('pageerror', (error) => page.faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(base) && !/^(blob|data):/.test(url)) page.faults.push(`a request for ${url}`);
      });
      await page.goto(base + path);
      return page;
    },
    close: () => browser.close(),
  };
}

/** What axe-core finds wrong with the page as it stands. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
