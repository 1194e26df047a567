// Reading fields and links, and saving figures.

import { expect, test } from 'vitest';
import {
  address,
  attributes,
  button,
  downloaded,
  drawing,
  field,
  focused,
  PATIENCE,
  page,
  refused,
  SECP_N,
  site,
  subScalars,
  texts,
  type,
  VIEWS,
  visit,
} from '../visitor.js';

export function inputTests() {
  test('a number reads the same however it is typed', async () => {
    await visit('decomposition', { curve: 'secp256k1', k: 2n ** 127n - 1n });
    const expected = await subScalars();
    for (const text of [
      '2^127 - 1',
      ` 0X7FFF_ffff ffffffff\r\n${'fF'.repeat(8)}\n`,
      `7${'f'.repeat(31)}\n`,
      `7F:${'ff:'.repeat(7)}\n    ${Array(8).fill('ff').join(':')}`,
      '2n ** 127n - 1n',
      `"0x7${'f'.repeat(31)}"`,
      `7${'f'.repeat(31)}  -\n`,
      '17014118346046923173\\\n1687303715884105727\n',
      '170 141 183 460 469 231 731 687 303 715 884 105 727',
    ]) {
      await field('k').fill('1');
      await field('k').fill(text);
      expect([await subScalars(), await texts('.reading')]).toEqual([
        expected,
        [expect.stringContaining('17014…05727, 127 bits')],
      ]);
    }
  });

  test('digits alone are decimal, with an offer to read them as hex', async () => {
    const digits = '12345678'.repeat(8);
    await visit('decomposition', { curve: 'secp256k1', k: digits });
    expect(await texts('.reading')).toEqual([expect.stringContaining('Read as decimal')]);
    await button('Read it as hex').click();
    expect([await texts('.reading'), await focused()]).toEqual([
      [expect.stringContaining('Read as hex')],
      'k',
    ]);
    expect(await texts('[data-figure="bit-lengths"] dd')).toContain(String(BigInt(`0x${digits}`)));
    expect(await button('Read it as hex').count()).toBe(0);
  });

  test('a point with a space between its coordinates is that point, or is refused', async () => {
    const shown = async () => (await texts('[data-figure="points"] dd'))[0];
    await visit('endomorphism', { point: '1 2' });
    expect([await shown(), await refused()]).toEqual(['(1, 2)', []]);
    await field('curve').selectOption('toy-ted');
    await field('point').fill('1 2');
    expect(await texts('.problem')).toEqual([expect.stringContaining('a point is four numbers')]);
  });

  test('32 random bytes that exceed the order can be taken modulo it', async () => {
    await visit('decomposition', { curve: 'secp256k1', k: 'f'.repeat(64) });
    await button('Take it modulo n').click();
    expect([await field('k').inputValue(), await refused()]).toEqual([String(2n ** 256n - 1n - SECP_N), []]);
  });

  test.each([
    ['multiplication', { rightOptions: 'window=3&maxDigit=5' }, /“Window” or “Largest digit”/],
    ['double-bases', { bMax: 2, tMax: 2 }, /“Largest b” = 2 and “Largest t” = 2 are too small/],
    ['chains', { kind: 'uniform3', flags: '01' }, /takes 3 flags/],
    ['chains', { kind: 'uniform3', scalars: '1, 2' }, /takes 3 scalars/],
    ['multiplication', { right: 'wnaf', rightOptions: 'maxDigit=4' }, /“Largest digit” must be odd/],
    ['your-curve', { iSquared: 4 }, /“i²” is a square/],
  ])('in %s, the message for %o uses the labels', async (view, params, message) => {
    await visit(view, params);
    expect(await texts('.problem')).toEqual([expect.stringMatching(message)]);
  });

  test('bad input gets a message, and leaves the drawing and the address in place', async () => {
    await visit('decomposition');
    await type('k', '100');
    await expect.poll(() => address().get('k'), PATIENCE).toBe('100');
    const before = await drawing('lattice').innerHTML();
    const cases = [
      ['ff', /0x/],
      ['', /empty/],
      ['-1', /negative/],
      ['211', /below/],
      ['9^9^9', /at most/],
      ['1'.repeat(50_000), /at most/],
    ];
    for (const [text, message] of cases) {
      await field('k').fill(text);
      expect(await texts('[name="k"][aria-invalid="true"] + div .problem')).toEqual([
        expect.stringMatching(message),
      ]);
      expect(await drawing('lattice').innerHTML()).toBe(before);
    }
    expect(address().get('k')).toBe('100');
  });

  test('every bad field gets its own message, and no good one does', async () => {
    await visit('double-bases', { k: 'ff', bMax: '-1', bits: '9' });
    expect(await refused()).toEqual(['k', 'bMax', 'bits']);
    await field('k').fill('0xff');
    expect(await refused()).toEqual(['bMax', 'bits']);
    // This n is right for the p that is being typed, and wrong for the one that is drawn.
    await visit('your-curve', { p: '199 +', b: '3', n: '211', a: '?' });
    expect(await refused()).toEqual(['p', 'a']);
  });

  test('markup in any parameter of a link stays text', async () => {
    const markup = '<b id="typed">$\\bad{</b>';
    for (const view of VIEWS) {
      await visit(view);
      await visit(
        view,
        Object.fromEntries((await attributes('.panel [name]', 'name')).map((name) => [name, markup])),
      );
      expect([view, await page.locator('#typed').count(), (await texts('.problem')).length > 0]).toEqual([
        view,
        0,
        true,
      ]);
    }
    await visit('keys', { message: markup });
    expect(await texts('[data-bytes="text"]')).toEqual([markup]);
  });

  test('the address restores the view in another browser tab', async () => {
    await visit('multiplication');
    await field('curve').selectOption('toy-ted');
    await field('right').selectOption('glv4-regular');
    await page.getByRole('slider', { name: 'step' }).fill('9');
    await expect.poll(() => address().get('step'), PATIENCE).toBe('9');
    const copy = await site.open(page.url().slice(site.base.length));
    await copy.waitForSelector('[data-row]');
    expect(await copy.locator('.sections').textContent()).toBe(await page.locator('.sections').textContent());
    expect(copy.faults).toEqual([]);
    await copy.close();
  });

  test('a figure downloads as an SVG that carries its own colours', async () => {
    await visit('decomposition');
    const svg = await downloaded(button('Download SVG: lattice'));
    expect(svg).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(svg).toContain('stroke="rgb(59, 85, 224)"');
    expect(svg).not.toMatch(/var\(|color\(|class=/);
  });

  test.each([
    ['endomorphism', 'points', ['the map', 'double-and-add', 'the subgroup of order n=211']],
    ['chains', 'corners', ['kept', 'not needed', 'k1', 'k2']],
  ])('in %s, the SVG of the %s ends with its legend', async (view, figure, meanings) => {
    await visit(view);
    const svg = await downloaded(button(`Download SVG: ${figure}`));
    const labels = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, label]) => label);
    expect(labels.slice(-meanings.length)).toEqual(meanings);
  });

  test('a saved figure names itself, its curve, its scalar and its step', async () => {
    await visit('multiplication', { step: 3 });
    const svg = await downloaded(button('Download SVG: left digits'));
    const lines = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, line]) => line);
    expect(lines.slice(0, 2)).toEqual([
      'Double-and-add',
      expect.stringMatching(/^toy-glv-gls, k = 1723, step 3 of \d+$/),
    ]);
    expect(svg).toContain('<title>Double-and-add: toy-glv-gls');
  });
}
