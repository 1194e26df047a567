// No figure passes for current when it is not, and nothing that was typed is lost.

import { describe, expect, onTestFinished, test } from 'vitest';
import {
  address,
  attributes,
  button,
  drawnRows,
  field,
  focused,
  follow,
  link,
  PATIENCE,
  page,
  refused,
  SECP_N,
  scriptWorkers,
  site,
  staleFigures,
  subScalars,
  tab,
  texts,
  verdicts,
  visit,
} from '../visitor.js';

export function stateTests() {
  const LONG_K = `0x${'c0ffee11'.repeat(8)}`;
  const BN254 = {
    p: '21888242871839275222246405745257275088696311157297823662689037894645226208583',
    a: '0',
    b: '3',
    n: '21888242871839275222246405745257275088548364400416034343698204186575808495617',
  };
  const shownOrder = async () => (await texts('.order'))[0];

  async function generate() {
    await visit('your-curve');
    await field('bits').fill('24');
    await button('Generate a curve').click();
    await page.getByText('Found one').waitFor();
  }

  describe('a refused field', () => {
    test('stops only its own figures, which name it and cannot be saved', async () => {
      await visit('multiplication');
      await field('other').fill('5000');
      await field('k').fill('77');
      await field('left').selectOption('naf');
      expect([await drawnRows('left'), await verdicts(), await staleFigures()]).toEqual([
        [77n],
        ['true', 'true'],
        ['sequences'],
      ]);
      expect(await attributes('.stale figcaption button', 'aria-disabled')).toEqual(['true']);
      await button('Fix “Another scalar, j”').click();
      expect(await focused()).toBe('other');
      await expect.poll(() => address().get('k'), PATIENCE).toBe('77');
      await field('other').fill('50');
      expect(await staleFigures()).toEqual([]);
    });

    test('among one method’s options leaves the other lane current, and its fold open', async () => {
      await visit('multiplication', { rightOptions: 'window=3' });
      await page.getByText('Options (1 set)').click();
      await field('right-window').fill('99');
      expect([await staleFigures(), await verdicts()]).toEqual([
        ['right-digits', 'sequences'],
        ['true', null],
      ]);
      await field('right-window').press('Backspace');
      await field('right-window').fill('4');
      expect([await staleFigures(), await focused(), await field('right-window').isVisible()]).toEqual([
        [],
        'right-window',
        true,
      ]);
    });

    test('in Keys takes back the verdict on the signature, and the keys still follow the scheme', async () => {
      await visit('keys');
      await field('message').fill('m'.repeat(300));
      await field('scheme').selectOption('secp256k1');
      await field('bit').fill('3');
      expect(await texts('[data-bytes="Alice public"]')).toEqual([expect.stringMatching(/^0[23].{64}$/)]);
      expect([await staleFigures(), await verdicts()]).toEqual([['bits'], ['true', null]]);
    });

    test.each([
      ['p', '2^254 + 45560315531419706090280762371685220353'],
      ['json', '{"p": 199, "a": 0, "b": 3, "n": 223}'],
    ])('%s keeps the earlier curve from being downloaded', async (name, text) => {
      await visit('your-curve', BN254);
      await field(name).fill(text);
      expect(await attributes('.stale .button.primary', 'aria-disabled')).toContain('true');
      expect(await texts('.stale-notice b')).toEqual(Array(3).fill('Out of date.'));
    });

    test('in a link draws nothing in its place', async () => {
      const visitor = await site.open('#/decomposition?k=5000');
      await visitor.getByText('Nothing to show.').first().waitFor();
      expect(
        await visitor.$$eval('[data-figure]', (all) => all.map(({ dataset }) => dataset.figure)),
      ).toEqual(['basis', 'reduction']);
      await visitor.close();
    });

    test.each(['endomorphism', 'decomposition', 'multiplication', 'your-curve'])(
      'is not in a link to %s that names only a curve',
      async (view) => {
        for (const [curve, n] of [
          ['toy-edwards', '43'],
          ['toy-j0', '211'],
          ['secp256k1', String(SECP_N)],
        ]) {
          await visit(view, { curve });
          expect([await shownOrder(), await refused()]).toEqual([n, []]);
        }
      },
    );
  });

  describe('what was typed', () => {
    test.each(['decomposition', 'multiplication'])(
      'in %s stays where it fits, and is set aside where not',
      async (view) => {
        await visit(view);
        await field('k').fill(LONG_K);
        await field('curve').selectOption('secp256k1');
        expect([await field('k').inputValue(), await refused()]).toEqual([LONG_K, []]);
        await field('curve').selectOption('toy-j0');
        expect([await field('k').inputValue(), await texts('.set-aside')]).toEqual([
          '79',
          [expect.stringContaining('0xc0ffee')],
        ]);
        await field('curve').selectOption('secp256k1');
        expect([await field('k').inputValue(), await texts('.set-aside')]).toEqual([LONG_K, []]);
      },
    );

    test('as three scalars waits for a chain that takes three', async () => {
      await visit('chains');
      await field('scalars').fill('5, 6, 7');
      await field('kind').selectOption('uniform3');
      expect([await field('scalars').inputValue(), await refused()]).toEqual(['5, 6, 7', []]);
    });

    test('goes along with the tabs and with Next', async () => {
      await generate();
      const n = await shownOrder();
      await follow(tab('Endomorphism'));
      expect(await shownOrder()).toBe(n);
      await follow(link('Next: Decomposition'));
      await field('k').fill('1234');
      await follow(link('Next: Multiplication'));
      expect([await shownOrder(), await drawnRows('left')]).toEqual([n, [1234n]]);
      await follow(tab('Keys'));
      await follow(tab('Your curve'));
      expect([await shownOrder(), await field('bits').inputValue()]).toEqual([n, '24']);
    });

    test('in one view outlasts a change of curve in another', async () => {
      await visit('multiplication', { curve: 'secp256k1', k: 1234, left: 'naf', other: 5000 });
      await follow(tab('Endomorphism'));
      await field('curve').selectOption('toy-glv-gls');
      await follow(tab('Multiplication'));
      expect([await shownOrder(), await drawnRows('left'), await field('left').inputValue()]).toEqual([
        '1933',
        [1234n],
        'naf',
      ]);
      expect([await texts('.set-aside'), await refused()]).toEqual([[expect.stringContaining('5000')], []]);
    });

    test('as a basis goes along with “Multiply by it”', async () => {
      await visit('decomposition', { curve: 'ted127', lattice: 'lll2-phi' });
      const scalars = await subScalars();
      await follow(link('Multiply by it'));
      expect([await drawnRows('right'), await field('right-lattice').inputValue()]).toEqual([
        scalars,
        'lll2-phi',
      ]);
    });

    test('as a method in two dimensions is split in two by “Split it”', async () => {
      await visit('multiplication', { curve: 'ted127', right: 'glv2-wnaf' });
      const rows = await drawnRows('right');
      await follow(link('Split it'));
      expect(await subScalars()).toEqual(rows);
    });

    test('as a curve is not held to the i² and G of the one before', async () => {
      await generate();
      for (const [name, text] of Object.entries(BN254)) await field(name).fill(text);
      expect([await shownOrder(), await refused(), await field('iSquared').inputValue()]).toEqual([
        BN254.n,
        [],
        '',
      ]);
      expect(await page.getByText('Found one').count()).toBe(0);
    });
  });

  describe('the visitor’s place', () => {
    test('is kept by a fold whose error clears', async () => {
      await visit('your-curve', { h: '1x' });
      await field('h').press('End');
      await page.keyboard.press('Backspace');
      expect([await refused(), await focused(), await field('h').isVisible()]).toEqual([[], 'h', true]);
    });

    test('is kept by the focus, from Generate to Cancel and back', async () => {
      await visit('your-curve');
      onTestFinished((await scriptWorkers(page)).restore);
      await button('Generate a curve').press('Enter');
      await expect.poll(focused, PATIENCE).toBe('Cancel');
      await page.keyboard.press('Enter');
      await expect.poll(focused, PATIENCE).toBe('Generate a curve');
    });

    test('is restored by Back', async () => {
      const scroll = () => page.evaluate(() => Math.round(scrollY));
      await visit('decomposition');
      await link('Multiply by it').scrollIntoViewIfNeeded();
      const before = await scroll();
      await follow(link('Multiply by it'));
      await expect.poll(scroll, PATIENCE).toBe(0);
      await page.evaluate(() => history.back());
      await expect.poll(scroll, PATIENCE).toBe(before);
      expect(before).toBeGreaterThan(900);
    });

    test.each([
      ['decomposition', 'step'],
      ['double-bases', 'yao'],
    ])('is the player, after a link to a step of %s', async (view, name) => {
      await visit(view, { [name]: 2 });
      const top = () => page.$eval(`[data-cursor="${name}"]`, (player) => player.getBoundingClientRect().top);
      await expect.poll(top, PATIENCE).toBeLessThan(450);
      expect(await top()).toBeGreaterThan(0);
    });
  });
}
