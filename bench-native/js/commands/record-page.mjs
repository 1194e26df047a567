// npm run demo:record: runs the benchmark page in Chromium, native code included, and keeps its export as the
// figures that the page shows before a run.

import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { findChromium } from '../../../scripts/setup.mjs';
import { fail, packageBin, ROOT, run } from '../../../scripts/shell.mjs';
import { buildNative } from '../native.mjs';

const RECORD = join(ROOT, 'bench-native/recorded.json');

const executablePath = findChromium() ?? fail('recording needs Chromium');
buildNative();
const server = await createServer({
  root: join(ROOT, 'demo'),
  logLevel: 'error',
  server: { port: 0, watch: null },
});
await server.listen();
// With this flag the recording includes the `wide` back end.
const browser = await chromium.launch({ executablePath, args: ['--js-flags=--wasm-wide-arithmetic'] });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(`${server.resolvedUrls?.local[0]}bench.html`);
  await page.getByRole('button', { name: 'Careful' }).click();
  await page.getByRole('button', { name: 'Run in this browser' }).click();
  const outcome = page.locator('.outcome .verdict');
  if ((await outcome.getAttribute('data-ok')) !== 'true')
    throw new Error(await page.locator('.outcome').innerText());
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export JSON' }).click();
  await (await download).saveAs(RECORD);
  console.log(await page.locator('.answers').innerText());
} finally {
  await browser.close();
  await server.close();
}
run(packageBin('biome'), ['format', '--write', RECORD]);
