// One open page of the site, and what a visitor can do and see there.

import { secp256k1 } from '@noble/curves/secp256k1.js';

export const VIEWS = [
  'endomorphism',
  'decomposition',
  'multiplication',
  'double-bases',
  'chains',
  'keys',
  'your-curve',
];
export const { n: SECP_N, p: SECP_P } = secp256k1.Point.CURVE();
export const PATIENCE = { timeout: 60_000, interval: 20 };

export let site;
export let page;

export async function enter(openedSite) {
  site = openedSite;
  page = await site.open('#/endomorphism');
}

export const settled = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Follows a link within the open page, which is far quicker than loading it anew. */
export const go = (href) =>
  page.evaluate(
    (attributes) => {
      const link = document.body.appendChild(Object.assign(document.createElement('a'), attributes));
      link.click();
      link.remove();
    },
    { href },
  );

export async function visit(view, params = {}) {
  await go(`#/${view}?${new URLSearchParams(params)}`);
  await page.waitForSelector(`.tabs [aria-current][href="#/${view}"]`);
  await page.waitForSelector('.sections');
  await settled();
}

/** Goes back in the history, within the open page. */
export async function back() {
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener('popstate', () => done(), { once: true });
        history.back();
      }),
  );
  await page.waitForSelector('.sections, .front');
  await settled();
}

export async function reload() {
  await page.reload();
  await page.waitForSelector('.sections');
  await settled();
}

/** The settings of Your curve outlast every link, so a test that changed them is followed by a fresh page. */
export async function forgetSettings() {
  const stored = await page.evaluate(() => sessionStorage.getItem('fourfold-settings-your-curve'));
  if ((stored ?? '{}') === '{}') return;
  await page.evaluate(() => {
    history.replaceState(null, '', '#/no-view');
    addEventListener('pagehide', () => sessionStorage.clear());
  });
  await page.reload();
  await page.waitForSelector('h1');
}

export const tab = (title) => page.locator('.tabs a', { hasText: title });

export const field = (name) => page.locator(`[name="${name}"]`);
export const button = (name) => page.getByRole('button', { name, exact: true });
export const drawing = (name) => page.locator(`[data-figure="${name}"] .drawing svg`);
export const texts = (selector) => page.locator(selector).allTextContents();
export const attributes = (selector, name) =>
  page.$$eval(selector, (all, key) => all.map((one) => one.getAttribute(key)), name);
export const choices = (name) =>
  field(name).evaluate((select) => [...select.options].map(({ value }) => value));
export const verdicts = () => attributes('.verdict', 'data-ok');
export const integers = (text) => text.replaceAll('−', '-').match(/-?\d+/g).map(BigInt);
export const sum = (values) => values.reduce((total, value) => total + value, 0n);
export const mod = (value, modulus) => ((value % modulus) + modulus) % modulus;
export const address = () => new URLSearchParams(page.url().split('?')[1]);
export const subScalars = async () => (await texts('.sub-scalar')).map(BigInt);

/** What a button writes to the clipboard. */
export async function copied(control) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await control.click();
  return page.evaluate(() => window.copied);
}

/** What a button hands to the browser to save. Playwright hears of no download in a stock Firefox. */
export async function downloaded(control) {
  await control.page().evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      delete HTMLAnchorElement.prototype.click;
      window.saved = fetch(this.href).then((file) => file.text());
    };
    window.saved = undefined;
  });
  await control.click();
  return control.page().evaluate(() => window.saved);
}

/**
 * Replaces the workers that a page starts from now on by ones that do no work, so that a test decides what the latest
 * of them reports, and when. `restore` brings the real ones back.
 */
export async function scriptWorkers(shown) {
  await shown.evaluate(() => {
    window.RealWorker ??= Worker;
    window.Worker = class {
      postMessage() {
        window.latestWorker = this;
      }
      terminate() {}
    };
  });
  const send = (data) => shown.evaluate((sent) => window.latestWorker.onmessage({ data: sent }), data);
  return {
    report: (value) => send({ status: 'running', value }),
    finish: () => send({ status: 'done' }),
    restore: () => shown.evaluate(() => void Object.assign(window, { Worker: window.RealWorker })),
  };
}

/** The value of each row of digits that a lane draws. */
export async function drawnRows(lane) {
  const rows = await page.$$eval(`[data-lane="${lane}"] [data-row]`, (all) =>
    all.map((row) =>
      [...row.querySelectorAll('[data-position]')].map((digit) => [
        digit.textContent,
        digit.dataset.position,
      ]),
    ),
  );
  return rows.map((digits) => sum(digits.map(([digit, position]) => integers(digit)[0] << BigInt(position))));
}

/** Types a text in a field, and commits it with Enter. */
export async function type(name, text) {
  await field(name).fill(text);
  await field(name).press('Enter');
}

export const link = (name) => page.getByRole('link', { name, exact: true });
export const refused = () => attributes('[aria-invalid="true"]', 'name');
export const staleFigures = () => attributes('.stale [data-figure]', 'data-figure');
export const focused = () =>
  page.evaluate(() => document.activeElement.name || document.activeElement.textContent);

/** Clicks a link to another view, and waits for that to be drawn. */
export async function follow(control) {
  const before = await page.locator('h1').textContent();
  await control.click();
  await page.waitForFunction(
    (title) => (document.querySelector('h1')?.textContent ?? title) !== title,
    before,
  );
  await settled();
}
