// Themes, sizes and accessibility. They need a browser that can feign a visitor's preferences.

import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, WHOLE } from '../site.js';
import { attributes, button, field, go, PATIENCE, page, site, texts, VIEWS, visit } from '../visitor.js';

export function looksTests() {
  test('the theme switch overrides the system, and outlasts a reload', async () => {
    const visitor = await site.open('', { colorScheme: 'light' });
    const paper = () => visitor.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await visitor.getByRole('button', { name: 'Use the dark theme' }).click();
    await visitor.reload();
    await visitor.getByRole('button', { name: 'Use the light theme' }).waitFor();
    expect(await paper()).toBe('rgb(19, 20, 24)');
    await visitor.close();
  });

  test('nothing glides for a reader who asks for reduced motion', async () => {
    await visit('endomorphism');
    const duration = () => page.$eval('.glides', (node) => getComputedStyle(node).transitionDuration);
    expect(await duration()).not.toBe('0s');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await duration()).toBe('0s');
  });

  test('the theme button follows the system until it is used', async () => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await button('Use the light theme').waitFor();
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(() => button('Use the dark theme').count(), PATIENCE).toBe(1);
  });

  test('a view that is out of date is accessible too', async () => {
    await visit('decomposition');
    await field('k').fill('x');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('an example of the manual is copied as it stands', async () => {
    const reader = await site.open('manual/api.html', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await reader.getByRole('button', { name: 'Copy' }).first().click();
    await expect
      .poll(() => reader.evaluate(() => navigator.clipboard.readText()), PATIENCE)
      .toBe(await reader.locator('.code code').first().textContent());
    await reader.close();
  });

  const SCREENS = [
    ['a phone, in dark', 320, 'dark'],
    ['a desktop, in light', 1280, 'light'],
  ];
  describe.each(WHOLE ? SCREENS : SCREENS.slice(0, 1))('on %s', (_, width, colorScheme) => {
    const viewport = { width, height: 900 };
    const overflowOf = (shown) => shown.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    beforeAll(async () => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
    });

    test('the front page is accessible, and fits', async () => {
      await go('#/');
      await page.waitForSelector('[data-sub-scalar]');
      expect([await accessibilityFaults(page), await overflowOf(page)]).toEqual([[], 0]);
    });

    test('the header’s links are large enough to tap, and no Copy button covers code', async () => {
      await go('#/');
      await page.waitForSelector('#install .copy');
      const boxes = (selector) =>
        page.$$eval(selector, (all) => all.map((node) => node.getBoundingClientRect().toJSON()));
      for (const { width, height } of await boxes('.masthead :is(a, button)'))
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      const [blocks, buttons] = [await boxes('.code pre'), await boxes('.code .copy')];
      for (const [index, { right }] of blocks.entries())
        expect(right).toBeLessThanOrEqual(buttons[index].left);
    });

    test('the manual is accessible, and fits', async () => {
      const reader = await site.open('manual/index.html', { viewport, colorScheme });
      const names = await reader.$$eval('.contents > ul > li > a', (all) => all.map(({ href }) => href));
      for (const href of WHOLE ? names : names.slice(0, 1)) {
        await reader.goto(href);
        const faults = [...reader.faults, ...(await accessibilityFaults(reader))];
        expect([href, faults, await overflowOf(reader)]).toEqual([href, [], 0]);
      }
      await reader.close();
    });

    test.each(VIEWS)('%s is accessible, and each of its examples draws and fits', async (view) => {
      await visit(view);
      expect(await accessibilityFaults(page)).toEqual([]);
      for (const href of [`#/${view}`, ...(await attributes('a.chip', 'href'))]) {
        await visit(view, href.split('?')[1]);
        const complaints = await texts('.problem, [data-ok="false"]');
        expect([href, complaints, await overflowOf(page)]).toEqual([href, [], 0]);
      }
    });
  });
}
