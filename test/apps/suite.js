// What must hold of the project in test/apps/project once fourfold has been added to it.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import * as vite from 'vite';
import { expect, test } from 'vitest';
import { findChromium } from '../../scripts/setup.mjs';
import { run } from '../system/project.js';

export const HOOK = ['--import', 'fourfold/register'];

const IN_PAGE = ['@noble/curves@1', '@noble/curves@2', '@noble/secp256k1@2', 'secp256k1'];

export const reportOf = async (app, runtime, ...flags) =>
  JSON.parse(await run(app, runtime, ...flags, 'main.js'));

/**
 * @param expected The transcript without fourfold. A page runs fewer libraries than Node, so it may have more lines.
 * @param running `'fourfold'`, or `'original'` where WebAssembly is unavailable.
 */
export function expectReport({ transcript, first = transcript, standIns }, expected, running) {
  expect(Object.keys(transcript).length).toBeGreaterThan(60);
  expect(expected).toMatchObject(transcript);
  expect(first).toEqual(transcript);
  expect(standIns.map(({ replaces }) => replaces)).toEqual(expect.arrayContaining(IN_PAGE));
  // The libraries' own dependencies are not pinned, so one may be newer than the tested releases.
  for (const status of standIns.filter(({ reason }) => !reason?.includes('not been tested'))) {
    expect(status.running, status.path).toBe(running);
    expect(status.cause?.code).toBe(running === 'original' ? 'UNSUPPORTED_RUNTIME' : undefined);
  }
  // These are the releases that ethers, viem and nostr-tools pin.
  const versions = standIns.filter((status) => status.running === running).map(({ version }) => version);
  expect(versions).toEqual(expect.arrayContaining(['1.2.0', '1.9.1', '2.0.1']));
}

async function reportFromPage(server) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const report = new Promise((resolve, reject) => {
      page.on('console', (message) => message.text().startsWith('{') && resolve(JSON.parse(message.text())));
      page.on('pageerror', reject);
    });
    const [result] = await Promise.all([report, page.goto(server.resolvedUrls.local[0], { timeout: 0 })]);
    return result;
  } finally {
    await browser.close();
    await server.close();
  }
}

/** @param expected Gives the transcript without fourfold. */
export function testInBrowser(app, expected, { withDevServer }) {
  const host = '127.0.0.1';
  const ON = "import fourfold from 'fourfold/plugin';\nexport default { plugins: [fourfold.vite()] };\n";

  function configured(text) {
    writeFileSync(join(app, 'vite.config.js'), text);
    return { root: app, logLevel: 'error' };
  }

  test.runIf(findChromium())(
    "Vite's bundle runs on fourfold, or under a strict policy on the originals",
    async () => {
      await vite.build(configured(ON));
      for (const [sources, running] of [
        ["'self' 'wasm-unsafe-eval'", 'fourfold'],
        ["'self'", 'original'],
      ]) {
        const headers = { 'Content-Security-Policy': `script-src ${sources}` };
        const server = await vite.preview({ ...configured(ON), preview: { host, port: 0, headers } });
        expectReport(await reportFromPage(server), expected(), running);
      }
    },
  );

  if (!withDevServer) return;
  test.runIf(findChromium())(
    "Vite's development server runs on fourfold until the plugin is removed",
    async () => {
      const serve = async (text) =>
        (await vite.createServer({ ...configured(text), server: { host, port: 0 } })).listen();
      expectReport(await reportFromPage(await serve(ON)), expected(), 'fourfold');
      expect((await reportFromPage(await serve('export default {};\n'))).standIns).toEqual([]);
    },
  );
}
