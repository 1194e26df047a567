// The first page: its picture, its race, its downloads and its links.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WHOLE } from '../site.js';
import {
  attributes,
  back,
  button,
  field,
  follow,
  go,
  link,
  PATIENCE,
  page,
  scriptWorkers,
  site,
  subScalars,
  texts,
  visit,
} from '../visitor.js';

async function visitFront() {
  await go('#/');
  await page.waitForSelector('[data-sub-scalar]');
}

/** Each row of the race, as its ratio and its two rates. */
const raceRows = (race = '#race') =>
  page.$$eval(`${race} [data-operation]`, (all) =>
    all.map((row) =>
      [...row.querySelectorAll('text')]
        .slice(1)
        .map((text) => Number.parseFloat(text.textContent.replaceAll(',', ''))),
    ),
  );

/** Playwright hears of no download in a stock Firefox. */
export function frontTests(isChromium) {
  test('its picture draws the bits of the sub-scalars that the visualizer then explains', async () => {
    const shown = async () => (await attributes('[data-sub-scalar]', 'data-sub-scalar')).map(BigInt);
    await visitFront();
    const before = await shown();
    await button('Another scalar').click();
    const scalars = await shown();
    expect(scalars).not.toEqual(before);
    const drawn = (await attributes('[data-sub-scalar] path', 'd')).map((path) =>
      [...path.matchAll(/M(\d+)/g)].reduce((value, [, column]) => value + 2n ** BigInt(62 - column), 0n),
    );
    expect(drawn).toEqual(scalars.map((scalar) => (scalar < 0n ? -scalar : scalar)));
    await follow(link('See how it splits'));
    expect(await subScalars()).toEqual(scalars);
  });

  test('its race shows nothing before it runs, and then the ratios of its rates', async () => {
    await visitFront();
    expect((await texts('#race [data-operation]')).join()).not.toMatch(/\d/);
    await page.locator('#race').getByRole('button', { name: 'Start the race' }).click();
    await page.locator('#race').getByRole('button', { name: 'Race again' }).waitFor({ timeout: 0 });
    const rows = await raceRows();
    expect(rows).toHaveLength(8);
    for (const [ratio, ours, theirs] of rows) expect(ours / theirs / ratio).toBeCloseTo(1, 1);
    expect((await texts('#race figure')).join()).not.toContain('partial');
  }, 600_000);

  // noble takes more than a second for each sum. msm.test.js checks the sums themselves in every run.
  test.runIf(WHOLE)('its race of 4,096 points gives a ratio', { timeout: 600_000 }, async () => {
    await visitFront();
    await page.locator('#msm').getByRole('button', { name: 'Start the race' }).click();
    await page.locator('#msm').getByRole('button', { name: 'Race again' }).waitFor({ timeout: 0 });
    const [[ratio, ours, theirs]] = await raceRows('#msm');
    expect(ours / theirs / ratio).toBeCloseTo(1, 1);
  });

  test.runIf(isChromium)(
    'its race marks partial and noisy figures, and remembers the last that finished',
    async () => {
      const row = (microseconds, spread) =>
        Object.fromEntries(
          ['public key', 'sign', 'verify', 'ECDH'].map((name) => [name, { microseconds, spread }]),
        );
      const state = (microseconds, spread) => ({
        fraction: 0.5,
        results: ['secp256k1', 'ted127'].map((title) => ({
          title,
          implementations: { fourfold: row(100, 0.01), noble: row(microseconds, spread) },
        })),
      });
      const shown = async () => [(await raceRows())[0][0], await page.getByText('Noisy figures').count()];
      await visitFront();
      const worker = await scriptWorkers(page);
      onTestFinished(worker.restore);
      const start = () => page.locator('#race .race-controls button').first().click();

      await start();
      await worker.report(state(500, 0.4));
      expect(await texts('#race figcaption')).toContainEqual(expect.stringContaining('(partial)'));
      await worker.finish();
      expect(await shown()).toEqual([5, 1]);
      await start();
      await worker.report(state(700, 0.02));
      await worker.finish();
      await start();
      await worker.report(state(900, 0.4));
      await button('Cancel').click();
      expect(await shown()).toEqual([7, 0]);

      await follow(link('See how it splits'));
      await back();
      await page.waitForSelector('#race');
      expect([await shown(), (await texts('#race figcaption')).join()]).toEqual([
        [7, 0],
        expect.not.stringContaining('partial'),
      ]);
    },
  );

  test.runIf(isChromium)(
    'its download, under the name that the browser gives it, installs and runs',
    async () => {
      await visitFront();
      const [install, hash, example, runExample, register] = await texts('#install pre');
      const folder = mkdtempSync(join(tmpdir(), 'fourfold-visitor-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        link(install.split('/')[1]).click(),
      ]);
      const file = download.suggestedFilename();
      await download.saveAs(join(folder, file));
      expect(hash).toBe(
        `${createHash('sha256')
          .update(readFileSync(join(folder, file)))
          .digest('hex')}  ${file}`,
      );

      function run(line) {
        const [program, ...args] = line.split(' ');
        return execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
      }
      run('npm init -y');
      run(`${install} --offline --no-audit --no-fund`);
      writeFileSync(join(folder, (await texts('[data-example-file]'))[0]), example);
      expect(run(runExample)).toMatch(/\btrue\n$/);
      const { exports } = JSON.parse(
        readFileSync(join(folder, 'node_modules/fourfold/package.json'), 'utf8'),
      );
      expect(exports).toHaveProperty([register.match(/fourfold(\S+)/)[1].replace('/', './')]);
    },
  );

  test('each of its links leads to a page or a view', async () => {
    await visitFront();
    const hrefs = await attributes('a[href]:not([download])', 'href');
    for (const href of hrefs.filter((other) => other.startsWith('.')))
      expect([href, (await fetch(new URL(href, site.base))).status]).toEqual([href, 200]);
    for (const href of hrefs.filter((other) => /^#\/\w/.test(other)))
      await visit(...href.slice(2).split('?'));
  });

  test('a link to one of its parts scrolls there', async () => {
    await visit('keys');
    await go('#install');
    const top = () => page.$eval('#install', (section) => Math.round(section.getBoundingClientRect().top));
    await page.waitForSelector('#install');
    await expect.poll(top, PATIENCE).toBe(14);
  });

  test('a look at it loses nothing that was typed', async () => {
    await visit('endomorphism');
    await field('point').fill('17');
    await follow(link('fourfold'));
    await follow(link('Visualizer'));
    expect(await field('point').inputValue()).toBe('17');
  });

  test('a link of the first release that names fields and no view still opens the first', async () => {
    await go('#/?curve=toy-d8&point=5');
    await page.waitForSelector('[data-figure="points"]');
    expect(await field('curve').inputValue()).toBe('toy-d8');
  });
}
