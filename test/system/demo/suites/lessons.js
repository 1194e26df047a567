// What the views say is true of what they draw.

import { secp256k1 } from '@noble/curves/secp256k1.js';
import { describeCurve } from 'fourfold/lab';
import { expect, test } from 'vitest';
import {
  attributes,
  choices,
  drawing,
  field,
  follow,
  integers,
  link,
  mod,
  PATIENCE,
  page,
  SECP_N,
  SECP_P,
  site,
  sum,
  texts,
  verdicts,
  visit,
} from '../visitor.js';

export function lessonTests() {
  const stat = (name) => page.locator(`[data-lane="left"] dt:text-is("${name}") + dd`).textContent();
  const terms = async (name) => (await attributes(`[data-figure="staircase"] [${name}]`, name)).map(integers);

  test.each([1723, 1724])(
    'for k = %d, every method ends on [k]P, and each step’s caption holds',
    async (k) => {
      await visit('multiplication');
      const methods = await choices('right');
      const { n, lattices } = describeCurve('toy-glv-gls');
      const { maps, eigenvalues } = lattices.find(({ dimension }) => dimension === 4);
      const [phi, psi] = ['phi', 'psi'].map((map) => eigenvalues[maps.indexOf(map)]);
      const factors = { ϕ: phi, ψ: psi, P: 1n, O: 0n };
      /** The multiple of P that a side of an equation stands for. */
      function multipleIn(text) {
        const expression = text
          .replaceAll('−', '-')
          .replaceAll('·', '*')
          .replace(/\d+/g, '$&n')
          .replace(/(?<=[nϕψ])(?=[ϕψP])/g, '*')
          .replace(/[ϕψPO]/g, (letter) => `${factors[letter]}n`);
        return mod(new Function(`return ${expression}`)(), n);
      }
      let equations = 0;
      for (let index = 0; index < methods.length; index += 2) {
        const [left, right = left] = methods.slice(index, index + 2);
        await visit('multiplication', { k, left, right, step: 0 });
        const shown = await page.evaluate(async () => {
          const seen = [];
          while (document.querySelector('.step-equation')) {
            for (const equation of document.querySelectorAll('.step-equation'))
              seen.push(
                [equation, equation.closest('.card').querySelector('.step-result')].map(
                  (node) => node.textContent,
                ),
              );
            document.querySelector('[aria-label="Next step"]').click();
            await new Promise((done) => queueMicrotask(done));
          }
          return seen;
        });
        const multiples = (await texts('.step-result')).map((text) => text.split(' = ').at(-1));
        expect([left, right, multiples, await verdicts()]).toEqual([
          left,
          right,
          [`${k}P`, `${k}P`],
          ['true', 'true'],
        ]);
        for (const [equation, result] of shown) {
          const [before, after] = equation.split(' ↦ ');
          if (after)
            expect([phi, psi].map((factor) => mod(factor * multipleIn(before), n))).toContain(
              multipleIn(after),
            );
          const sides = [...(after ?? before).split(' = '), ...result.split(' = ')];
          expect(new Set(sides.map(multipleIn)).size, `${left} or ${right}: ${equation}; ${result}`).toBe(1);
          equations += Number(equation.includes('='));
        }
      }
      expect(equations).toBeGreaterThan(10 * methods.length);
    },
  );

  test('the eavesdropper sees the second method with its window', async () => {
    await visit('multiplication', { curve: 'secp256k1', rightOptions: 'window=3' });
    const digits = await page.locator('[data-lane="right"] [data-position]').count();
    const [additions] = await attributes('[data-method="glv2-wnaf"] [data-sequence] .ink', 'd');
    // The first digit is loaded, and each other one is added.
    expect(additions.match(/M/g)).toHaveLength(digits - 1);
    expect(await drawing('sequences').getAttribute('aria-label')).toMatch(/window 3.*window 3/);
  });

  test('the multibase NAF’s squares, each times the digit drawn by it, sum to k', async () => {
    await visit('double-bases', { chain: 'multibase_naf' });
    const digits = (await texts('[data-digit]')).flatMap(integers);
    const links = await terms('data-link');
    expect(sum(links.map(([, b, t], index) => digits[index] * 2n ** b * 3n ** t))).toBe(13150708n);
  });

  test.each(['triplings-first', 'doublings-first'])('the free expansion has one price: %s', async (order) => {
    await visit('double-bases', { k: 7n ** 50n, order });
    const [, price] = await texts('[aria-label="A chain against a free expansion"] td:last-child');
    expect(await texts('[data-figure="buckets"] .verdict')).toEqual([expect.stringContaining(` ${price} M`)]);
  });

  test.each(['bn254-g2', 'bls12-381-g2', 'bls12-377-g2'])(
    'gls2 on %s draws its lattice, and says why k stays long',
    async (curve) => {
      await visit('decomposition', { curve, lattice: 'gls2' });
      const [dots] = await attributes('[data-figure="lattice"] .drawing path.backdrop', 'd');
      expect(dots.match(/M/g).length).toBeGreaterThan(20);
      expect(await texts('[data-figure="lattice"] .note')).toEqual([expect.stringContaining('sublattice')]);
    },
  );

  test('the example of G2 splits in four, and links to the entry that computes there', async () => {
    await visit('decomposition');
    await link('BLS12-381 G2').click();
    const href = await link('fourfold/bls12-381').getAttribute('href');
    expect(await texts('.sub-scalar')).toHaveLength(4);
    expect(await (await fetch(new URL(href, site.base))).text()).toContain('fourfold/bls12-381');
  });

  test('Example 3 of the chains links to its erratum', async () => {
    await visit('chains');
    await link('Example 3').click();
    const [path, anchor] = (await link('the erratum').getAttribute('href')).split('#');
    const html = await (await fetch(new URL(path, site.base))).text();
    expect(html.split(` id="${anchor}"`)[1].split('<h2')[0]).toContain('Example 3');
  });

  test('the comb says why it takes k − n', async () => {
    await visit('multiplication', { k: 1724, left: 'comb' });
    expect((await texts('[data-lane="left"] .note')).join()).toContain('k − n = −209');
  });

  test('Yao’s method counts the doublings of its table, under no text about columns', async () => {
    await visit('multiplication', { curve: 'secp256k1', k: SECP_N - 1n, left: 'yao', right: 'double-base' });
    expect(Number(await stat('Doublings'))).toBeGreaterThan(248);
    expect((await texts('[data-table-cost]'))[0]).toMatch(/The table takes 2\d\d doublings/);
    expect((await texts('.section > p'))[0]).not.toContain('column');
    await visit('multiplication');
    expect((await texts('.section > p'))[0]).toContain('Each column costs one doubling');
  });

  test('on every toy curve the two example scalars leave different wNAF traces', async () => {
    await visit('multiplication');
    for (const curve of (await choices('curve')).filter((id) => id.startsWith('toy-'))) {
      await visit('multiplication', { curve });
      expect([curve, await texts('[data-method] > text.strong')]).toEqual([
        curve,
        [expect.stringContaining('difference'), 'identical'],
      ]);
    }
  });

  test('k = 0 is explained where there is nothing to draw', async () => {
    await visit('multiplication', { k: 0 });
    expect(await drawing('left-digits').textContent()).toBe('no operation at all');
    expect([await verdicts(), (await texts('.lane .note'))[0]]).toEqual([
      ['true', 'true'],
      expect.stringContaining('identity'),
    ]);
    await visit('chains', { scalars: '0, 0' });
    expect(await texts('.problem')).toEqual([expect.stringContaining('zero needs no chain')]);
  });

  test('no example scalar makes a trivial double-base chain', async () => {
    await visit('multiplication', { curve: 'secp256k1' });
    await follow(link('Write it in two bases'));
    expect((await terms('data-link')).length).toBeGreaterThan(30);
  });

  test.each([{}, { tMax: 36 }])('64 is a power of 2, whatever t was before: %o', async (params) => {
    await visit('double-bases', params);
    await field('k').fill('64');
    expect(await terms('data-term')).toEqual([[1n, 6n, 0n]]);
  });

  test('with “+ only”, the chain does not subtract either', async () => {
    await visit('double-bases', { signed: 'no', chain: 'tree' });
    const links = await terms('data-link');
    expect([links.every(([sign]) => sign === 1n), sum(links.map(([, b, t]) => 2n ** b * 3n ** t))]).toEqual([
      true,
      13150708n,
    ]);
  });

  test.each([
    ['Example 3.1', /^314159 = /],
    ['Example 3.2', /^281409 = 2\^\{7\}3\^\{7\} \+ 2\^\{4\}3\^\{4\}/],
  ])('%s shows its own expansion and no other', async (name, expansion) => {
    await visit('double-bases');
    await link(name).click();
    await expect
      .poll(() => texts('.equation annotation'), PATIENCE)
      .toEqual([expect.stringMatching(expansion)]);
  });

  test.each(['endomorphism', 'decomposition', 'multiplication'])(
    '%s gives n, G and λ in full',
    async (view) => {
      await visit(view, { curve: 'secp256k1' });
      const [p, , , n, , x, y, lambda] = (await texts('[data-curve-numbers] dd')).flatMap(integers);
      const { BASE } = secp256k1.Point;
      expect([p, n, x, y, BASE.multiply(lambda).y]).toEqual([SECP_P, SECP_N, BASE.x, BASE.y, BASE.y]);
      await visit(view, { curve: 'toy-ted' });
      expect(await texts('[data-curve-numbers] dt annotation')).toContain('i^2');
    },
  );

  test('two keys of Alice’s have two names', async () => {
    await visit('keys', { scheme: 'fourq' });
    expect((await texts('dt')).join()).toMatch(/Public key for agreement.*public key for signing/);
  });

  test('secp256k1’s basis spans an area at every stage of its reduction', async () => {
    for (const step of [0, 30, 60, 90]) {
      await visit('decomposition', { curve: 'secp256k1', lattice: 'lll2', step });
      expect(await page.$eval('[data-cell]', (cell) => cell.getBBox().height)).toBeGreaterThan(30);
    }
  });
}
