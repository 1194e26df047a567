// A smoke test in Safari's engine, which lacks relaxed SIMD.

import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchWebKit } from '../../../../scripts/browser.mjs';
import { findWebKit } from '../../../../scripts/setup.mjs';
import { VIEWS } from '../visitor.js';

const PATIENCE = { timeout: 200_000, interval: 200 };

export function webKitTests(base) {
  let browser;
  beforeAll(async () => {
    browser = await launchWebKit(findWebKit());
  });
  afterAll(() => browser?.close());

  const texts = (selector) =>
    browser.evaluate(
      (query) => [...document.querySelectorAll(query)].map((node) => node.textContent),
      selector,
    );
  const waitFor = (selector) => expect.poll(() => texts(selector), PATIENCE).not.toEqual([]);

  async function press(name) {
    await expect.poll(() => texts('button'), PATIENCE).toContain(name);
    await browser.evaluate(
      (text) => [...document.querySelectorAll('button')].find((node) => node.textContent === text).click(),
      name,
    );
  }

  test('the front page draws its picture, and runs its race', async () => {
    await browser.goto(base());
    await waitFor('[data-sub-scalar]');
    await press('Start the race');
    await expect.poll(() => texts('#race .race-controls'), PATIENCE).toEqual(['Race again']);
    expect(await texts('#race [data-operation]')).toEqual(
      Array(8).fill(expect.stringMatching(/\d× as fast/)),
    );
  });

  test.each(VIEWS)('%s draws, with no complaint', async (view) => {
    await browser.goto(`${base()}#/${view}`);
    await waitFor(`.tabs [aria-current][href="#/${view}"]`);
    await waitFor('.sections :is(.drawing svg, [data-worst-case])');
    expect(await texts('.problem, [data-ok="false"]')).toEqual([]);
  });

  test('the benchmark leaves out fma by name, and times the rest', { timeout: 400_000 }, async () => {
    await browser.goto(`${base()}bench.html`);
    await press('Run in this browser');
    await waitFor('.outcome .verdict');
    expect(await texts('.outcome .verdict')).toEqual(['Done, but not everything ran here.']);
    // Whether WebCrypto has these curves depends on the build of WebKit.
    expect((await texts('.outcome b')).filter((name) => name !== 'WebCrypto')).toEqual(['fma']);
    expect((await texts('.answers'))[0]).toMatch(/µs on (simd|limb64)/);
  });

  test('the manual has its header', async () => {
    await browser.goto(`${base()}manual/index.html`);
    await expect.poll(() => texts('.pages [aria-current]'), PATIENCE).toEqual(['Manual']);
  });
}
