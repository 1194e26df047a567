// Copying a curve's constants, and having one's own checked.

import * as lab from 'fourfold/lab';
import { expect, test } from 'vitest';
import { button, copied, downloaded, field, page, refused, texts, verdicts, visit } from '../visitor.js';

const shownSource = () => page.locator('[data-glv="ours"] pre').textContent();
const findings = () => texts('[data-glv="yours"] .verdict');

export function constantsTests() {
  test('a picked group gives the file of the package, with each choice', async () => {
    await visit('your-curve');
    await field('named').selectOption('bn254-g2');
    expect(await shownSource()).toBe(
      lab.exportGlv('bn254-g2', { language: 'rust' }).replace(' on bn254-g2', ''),
    );
    await field('named').selectOption('pallas');
    await field('rounding').selectOption('floor');
    await field('language').selectOption('c');
    await field('limbBits').fill('32');
    await field('shift').fill('0x180');
    await field('name').fill('<b id="typed">');
    const options = { language: 'c', rounding: 'floor', limbBits: 32, shift: 384, name: '<b id="typed">' };
    const file = lab.exportGlv('pallas', options).replace(' on pallas', '');
    expect([await downloaded(button('Download glv.h')), await page.locator('#typed').count()]).toEqual([
      file,
      0,
    ]);
    expect(await copied(button('Copy the constants'))).toBe(file);
    await page.getByText('Copied.').waitFor();
    await field('eigenvalue').fill('5');
    expect(await refused()).toEqual(['eigenvalue']);
  });

  test('a basis and a λ are read as Python, Sage, a spreadsheet and bc print them', async () => {
    const { basis, eigenvalues } = lab.glvConstants('secp256k1');
    const rows = (separator, around) => basis.map((row) => around[0] + row.join(separator) + around[1]);
    await visit('your-curve', { curve: 'secp256k1' });
    await field('your-eigenvalues').fill(String(eigenvalues[1]).replace(/.{68}/, '$&\\\n'));
    for (const text of [
      `(${rows(', ', '()').join(', ')})`,
      rows('  ', '[]').join('\n'),
      rows('\t', ['', '']).join('\r\n'),
    ]) {
      await field('your-basis').fill(text);
      expect([text, await refused(), await verdicts()]).toEqual([text, [], ['true']]);
    }
  });

  test('our constants pass, and each slip in them is named', async () => {
    const { p, beta, multipliers, shift, basis, bounds } = lab.glvConstants('bn254-g1');
    await visit('your-curve', { curve: 'bn254-g1' });
    expect(await findings()).toEqual([]);
    await button('Start from ours').click();
    expect(await findings()).toEqual([expect.stringContaining('proved right')]);
    await field('your-beta').fill(` 0X${(beta ** 2n % p).toString(16)}\r\n`);
    expect(await findings()).toEqual([expect.stringContaining('the other λ')]);

    await button('Start from ours').click();
    await field('your-rounding').selectOption('floor');
    const k = BigInt(await page.locator('[data-glv="yours"] .facts dd').textContent());
    const half = multipliers.reduce((rest, g, j) => rest - ((k * g) >> BigInt(shift)) * basis[j][0], k);
    expect([(await findings())[0], half ** 2n > bounds[0] ** 2n]).toEqual([
      expect.stringMatching(/^bounds\[0] fails/),
      true,
    ]);

    await field('your-basis').fill('[[1, 2],\n [3]]');
    expect([await refused(), await findings()]).toEqual([
      ['your-basis'],
      expect.arrayContaining(['No verdict on these fields.']),
    ]);
    await button('Clear').click();
    await field('your-json').fill(lab.exportGlv('pallas', { language: 'json' }));
    expect((await findings())[0]).toMatch(/^p is not this curve/);
  });
}
