// What reaches the browser's history, and what comes back from it.

import { describe, expect, onTestFinished, test } from 'vitest';
import {
  address,
  attributes,
  back,
  button,
  copied,
  drawnRows,
  field,
  follow,
  link,
  PATIENCE,
  page,
  reload,
  scriptWorkers,
  site,
  subScalars,
  tab,
  texts,
  type,
  visit,
} from '../visitor.js';

const KEY = 0x3a9f17c2e84b5d60a1f39c7e52d8b4067c1e9a3f5b82d46e0c7f1a39b5d28e64n;

/** Records every address that the page has from now on. */
const watchAddresses = () =>
  page.evaluate(() => {
    window.addresses = [];
    const note = () => window.addresses.push(decodeURIComponent(location.href));
    history.replaceState = (...args) => {
      History.prototype.replaceState.apply(history, args);
      note();
    };
    addEventListener('popstate', note, { capture: true });
  });

/** Changes the address by a step of the player, so that any change made earlier has been written too. */
async function addressAfterAStep(name, position) {
  await page.evaluate(
    ([cursor, value]) => {
      const slider = document.querySelector(`[data-cursor="${cursor}"] input`);
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
    },
    [name, position],
  );
  await expect.poll(() => address().get(name), PATIENCE).toBe(String(position));
  return address();
}

export function historyTests() {
  describe('a typed scalar', () => {
    test('goes into the address once it is committed, if it has at most 64 bits', async () => {
      await visit('decomposition', { curve: 'secp256k1', k: 5 });
      await field('k').fill('0x3a9f17c2');
      expect((await addressAfterAStep('step', 1)).get('k')).toBe('5');
      await field('k').press('Tab');
      expect((await addressAfterAStep('step', 2)).get('k')).toBe('0x3a9f17c2');
      await type('k', '2^64 - 1');
      expect((await addressAfterAStep('step', 3)).get('k')).toBe('2^64 - 1');
      await type('k', '2^64');
      expect([...(await addressAfterAStep('step', 4))]).toEqual([
        ['curve', 'secp256k1'],
        ['omitted', 'k'],
        ['step', '4'],
      ]);
    });

    test('that is long follows tabs, links, Back and a reload, and is in no address or link', async () => {
      const hex = `0x${KEY.toString(16)}`;
      const links = [];
      const noteLinks = async () => links.push(...(await attributes('a', 'href')));
      await visit('decomposition');
      await watchAddresses();
      // It is refused on the toy curve at first, and then while the curve's own field is.
      await type('k', hex);
      await noteLinks();
      await field('curve').selectOption('secp256k1');
      const scalars = await subScalars();
      await noteLinks();
      await follow(tab('Multiplication'));
      await type('other', hex);
      await type('point', hex);
      await addressAfterAStep('step', 1);
      expect(await drawnRows('left')).toEqual([KEY]);
      await noteLinks();
      await follow(link('Build its chain'));
      await addressAfterAStep('stage', 1);
      await back();
      await follow(link('Write it in two bases'));
      await addressAfterAStep('term', 1);
      await noteLinks();

      const exposed = [
        ...links,
        ...(await page.evaluate(() => [...window.addresses, JSON.stringify(localStorage)])),
      ];
      for (const secret of [KEY.toString(16), KEY, ...scalars])
        expect(exposed.join()).not.toContain(String(secret).slice(1, 12));
      await reload();
      expect(await field('k').inputValue()).toBe(String(KEY));
      await back();
      expect([await drawnRows('left'), await field('point').inputValue()]).toEqual([[KEY], hex]);
    });

    test('that is long is in the copied link, and another tab says that the address lacks it', async () => {
      await visit('decomposition', { curve: 'ted127' });
      await type('k', '3^150');
      await addressAfterAStep('step', 1);
      const full = await copied(button('Copy link'));
      const other = await site.open(page.url().slice(site.base.length));
      onTestFinished(() => other.close());
      await other.getByText('The address left this field out').waitFor();
      await other.goto(full);
      await expect.poll(() => other.locator('[name="k"]').inputValue(), PATIENCE).toBe('3^150');
      expect([await other.locator('.set-aside').count(), other.faults]).toEqual([0, []]);
    });
  });

  describe('in Your curve', () => {
    const SETTINGS = { rounding: 'floor', language: 'go', 'your-basis': '(1, 2)\n(3, 4)' };
    const source = () => page.locator('[data-glv="ours"] pre').textContent();
    const settings = () => Promise.all(Object.keys(SETTINGS).map((name) => field(name).inputValue()));

    test('constants and choices outlast Back, a reload and another example', async () => {
      await visit('your-curve');
      await link('BN254').click();
      await field('named').selectOption('pallas');
      await field('rounding').selectOption(SETTINGS.rounding);
      await field('language').selectOption(SETTINGS.language);
      await field('your-basis').fill(SETTINGS['your-basis']);
      const before = await source();
      await follow(tab('Keys'));
      await back();
      await reload();
      expect([await source(), await settings()]).toEqual([before, Object.values(SETTINGS)]);
      await back();
      expect([await field('p').inputValue(), await settings()]).toEqual([
        '2^12 - 3',
        Object.values(SETTINGS),
      ]);
    });

    test('a search goes on behind other views, keeps to a curve picked meanwhile, and says if it was ended', async () => {
      await visit('your-curve');
      const worker = await scriptWorkers(page);
      async function find() {
        await page.evaluate(() => {
          const curve = {
            model: 'weierstrass',
            p: 199n,
            a: 0n,
            b: 3n,
            n: 211n,
            h: 1n,
            G: { x: 1n, y: 2n },
            conventions: {},
          };
          window.latestWorker.onmessage({ data: { status: 'running', value: { tried: 9, curve } } });
        });
        await worker.finish();
      }
      await button('Generate a curve').click();
      await follow(tab('Keys'));
      await find();
      await follow(tab('Your curve'));
      await page.getByText('Found one').waitFor();
      expect(await field('p').inputValue()).toBe('199');

      await button('Generate a curve').click();
      await field('named').selectOption('pallas');
      await find();
      await button('Use the curve found').waitFor();
      expect(await field('named').inputValue()).toBe('pallas');
      await button('Use the curve found').click();
      expect(await field('p').inputValue()).toBe('199');

      await button('Generate a curve').click();
      await worker.report({ tried: 40 });
      await reload();
      expect((await texts('[role="status"]')).join()).toContain('Leaving the page ended the search after 40');
    });
  });

  describe('a choice that equals the example', () => {
    test.each([
      ['from the list', () => field('curve').selectOption('toy-j0')],
      ['as an example', () => page.locator('a.chip').first().click()],
    ])('goes along with the tabs, picked %s', async (_, pick) => {
      await visit('endomorphism');
      await field('curve').selectOption('secp256k1');
      await follow(tab('Decomposition'));
      await follow(tab('Endomorphism'));
      await pick();
      await follow(tab('Decomposition'));
      expect(await field('curve').inputValue()).toBe('toy-j0');
    });

    test('stays when the example moves on', async () => {
      await visit('double-bases', { k: '2^159 + 12345' });
      await field('tMax').fill('');
      await field('tMax').fill('25');
      await field('k').fill('2^199 + 12345');
      expect(await field('tMax').inputValue()).toBe('25');
    });
  });

  test('a view that cannot take the chosen curve does not replace it', async () => {
    await visit('endomorphism', { curve: 'secp256k1' });
    await follow(tab('Multiplication'));
    await field('right').selectOption('glv2-regular');
    await field('curve').selectOption('toy-plain');
    expect(await texts('.set-aside')).toEqual([expect.stringContaining('glv2-regular')]);
    await follow(tab('Endomorphism'));
    await follow(tab('Multiplication'));
    expect(await field('curve').inputValue()).toBe('toy-plain');
  });

  test('Random keeps a scalar’s length, also after the example of 256 bits', async () => {
    await visit('double-bases');
    await link('256 bits').click();
    await page.getByText('for 256 bits').waitFor();
    await field('k').fill('2^159 + 12345');
    const seen = new Set();
    for (let round = 0; round < 3; round++) {
      await button('Random k').click();
      seen.add(BigInt(await field('k').inputValue()));
    }
    expect([...seen].map((k) => k.toString(2).length)).toEqual([160, 160, 160]);
  });
}
