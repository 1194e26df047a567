// Each view, judged by what it shows. Expected values come from noble, the vectors and plain integers, never from
// the lab.

import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import { fromHex } from '../../../support.js';
import chainVectors from '../../../vectors/chains.json';
import {
  address,
  attributes,
  button,
  choices,
  downloaded,
  drawing,
  drawnRows,
  field,
  integers,
  mod,
  PATIENCE,
  page,
  SECP_N,
  SECP_P,
  subScalars,
  sum,
  texts,
  verdicts,
  visit,
} from '../visitor.js';

export function viewTests() {
  describe('endomorphism', () => {
    const shownPoints = async () => (await texts('[data-figure="points"] dd')).map(integers);

    test('a clicked point is on the curve, and its image is where double-and-add ends', async () => {
      await visit('endomorphism');
      const [before] = await shownPoints();
      await drawing('points').click({ position: { x: 600, y: 80 } });
      const [[x, y], image, multiple] = await shownPoints();
      expect([x, y]).not.toEqual(before);
      expect(mod(y * y - x ** 3n - 3n, 199n)).toBe(0n);
      expect(image).toEqual([(92n * x) % 199n, y]);
      expect(multiple).toEqual(image);
    });

    test('on secp256k1 the image is the multiple that noble computes', async () => {
      await visit('endomorphism', { curve: 'secp256k1', point: '5' });
      const [lambda] = (await texts('[data-map] dd > .number')).slice(-1).map(BigInt);
      const { x, y } = secp256k1.Point.BASE.multiply((5n * lambda) % SECP_N).toAffine();
      expect((await shownPoints()).slice(1)).toEqual([
        [x, y],
        [x, y],
      ]);
    });

    test('a point over Fp2 can be pasted as it is shown', async () => {
      await visit('endomorphism', { curve: 'toy-ted', point: '5' });
      const [, image] = await texts('[data-figure="points"] dd');
      await field('point').fill(image);
      expect([(await shownPoints())[0], await texts('.problem')]).toEqual([integers(image), []]);
    });

    test('a coefficient of -1 over Fp2 is written as a sign', async () => {
      await visit('endomorphism', { curve: 'toy-ted', point: '5' });
      const [equation] = await texts('[data-figure="points"] figcaption annotation');
      expect(equation).toMatch(/-x\^2 \+ y\^2/);
    });

    test('a point outside the subgroup gets no multiple', async () => {
      await visit('endomorphism', { curve: 'toy-edwards', point: '3, 87' });
      expect(await texts('.verdict')).toEqual([expect.stringContaining('outside the subgroup')]);
    });
  });

  describe('decomposition', () => {
    test('dragging the target changes k, and the remainder follows', async () => {
      await visit('decomposition');
      const box = await drawing('lattice').boundingBox();
      await page.mouse.move(box.x + 500, box.y + box.height / 2);
      await page.mouse.down();
      const seen = [];
      for (const x of [400, 250, 100]) {
        await page.mouse.move(box.x + x, box.y + box.height / 2);
        const k = BigInt(await field('k').inputValue());
        const [k1, k2] = await subScalars();
        expect(mod(k1 + 196n * k2, 211n)).toBe(k);
        seen.push(k);
      }
      await page.mouse.up();
      expect(seen[0] > seen[1] && seen[1] > seen[2]).toBe(true);
    });

    test('a scalar of the smallest toy can be followed into the multiplication', async () => {
      await visit('decomposition', { curve: 'toy-edwards', k: 40 });
      await page.getByRole('link', { name: 'Multiply by it' }).click();
      await page.waitForSelector('[data-row]');
      expect([await drawnRows('left'), await texts('.problem')]).toEqual([[40n], []]);
    });

    test('the reduction plays from the long basis to a short one of the same determinant', async () => {
      await visit('decomposition');
      const basis = async () =>
        (await texts('[aria-label="The basis at this step"] .number')).flatMap(integers);
      expect(await basis()).toEqual([211n, 0n, -196n, 1n]);
      await page.getByRole('slider', { name: 'step' }).press('End');
      const [a, b, c, d] = await basis();
      expect((a * d - b * c) ** 2n).toBe(211n ** 2n);
      expect([a, b, c, d].every((entry) => entry * entry <= 15n ** 2n)).toBe(true);
    });

    test('251 bits become 2 × 125, 3 × 94 or 4 × 63, and a worst case needs them all', async () => {
      await visit('decomposition', { curve: 'ted127', lattice: 'lll3', k: '3^158' });
      expect(await drawing('bit-lengths').textContent()).toMatch(/251 bits.*2 × 125.*3 × 94.*4 × 63/);
      expect(await texts('h2')).toContain('Why 94 bits in three dimensions, and not 84');
      const before = await field('k').inputValue();
      await drawing('cell').click({ position: { x: 400, y: 100 } });
      expect(await field('k').inputValue()).not.toBe(before);
      await button('Worst case for k1').click();
      const [first] = await subScalars();
      expect(first.toString(2).replace('-', '')).toHaveLength(94);
    });
  });

  describe('multiplication', () => {
    test('the drawn digits sum to k, and the last step is kP', async () => {
      const k = 3n ** 161n;
      await visit('multiplication', { curve: 'secp256k1', k, left: 'wnaf', right: 'glv2-wnaf' });
      const { BASE } = secp256k1.Point;
      const product = BASE.multiply(k).toAffine();
      expect(await drawnRows('left')).toEqual([k]);
      // What the first row leaves of k, over the second, is a cube root of 1 other than 1.
      const [k1, k2] = await drawnRows('right');
      expect(mod((k - k1) ** 2n + (k - k1) * k2 + k2 ** 2n, SECP_N)).toBe(0n);
      expect(k1 ** 2n < 2n ** 256n && k2 ** 2n < 2n ** 256n).toBe(true);
      expect((await texts('[data-point]')).map(integers)).toEqual(Array(2).fill([product.x, product.y]));
    });

    test('the player steps, plays and pauses by keyboard, with running counts', async () => {
      await visit('multiplication', { k: 0b110_1011_1011, step: 0 });
      const shown = () => page.locator('[data-lane="left"] .step-result').textContent();
      const results = [];
      for (let step = 0; step < 5; step++) {
        await button('Next step').press('Enter');
        results.push(await shown());
      }
      expect(results).toEqual(['P', '2P', '3P', '6P', '12P']);
      expect((await texts('[data-lane="left"] .stats dd')).slice(0, 2)).toEqual(['3', '1']);
      await button('Play').press('Space');
      await expect.poll(shown, PATIENCE).not.toBe('12P');
      await button('Pause').press('Space');
      await page.getByRole('slider', { name: 'step' }).press('End');
      expect(await shown()).toBe('1723P');
    });

    test('wNAF draws two sequences for two scalars, and the regular recoding one', async () => {
      await visit('multiplication', { curve: 'ted127', k: '3^158', other: '5^107', right: 'glv4-wnaf' });
      const tallBars = async (method) => {
        const paths = await attributes(`[data-method="${method}"] [data-sequence] .ink`, 'd');
        return paths.map((path) => path.match(/M[\d.]+/g).join());
      };
      const [leaky, regular] = [await tallBars('glv4-wnaf'), await tallBars('glv4-regular')];
      expect(leaky[0]).not.toBe(leaky[1]);
      expect(regular[0]).toBe(regular[1]);
    });
  });

  describe('double bases', () => {
    const terms = async () =>
      (await attributes('[data-figure="terms"] [data-term]', 'data-term')).map(integers);

    test('the drawn terms, and the weighed buckets, sum to k', async () => {
      const k = 7n ** 91n;
      await visit('double-bases', { k, bMax: 196, tMax: 38 });
      const drawn = await terms();
      expect(sum(drawn.map(([sign, b, t]) => sign * 2n ** b * 3n ** t))).toBe(k);
      expect(drawn.every(([, b, t]) => b <= 196n && t <= 38n)).toBe(true);
      const buckets = (await attributes('[data-bucket]', 'data-bucket')).map(integers);
      expect(sum(buckets.map(([weight, held]) => weight * held))).toBe(k);
      await button('Previous term').click();
      expect(await terms()).toEqual(drawn.slice(0, -1));
    });

    test('Example 3.2 fills the buckets as in the paper', async () => {
      await visit('double-bases');
      await page.getByRole('link', { name: 'Example 3.2' }).click();
      const expected = Object.entries(chainVectors.double_base.examples.example_3_2.buckets);
      expect(await attributes('[data-bucket]', 'data-bucket')).toEqual(
        expected.reverse().map(([b, held]) => `${2 ** b},${held}`),
      );
    });

    test('the worker prices eight shapes, and can be cancelled', async () => {
      await visit('double-bases');
      await page.getByText(/The mean of \d+ scalars/).waitFor();
      const bounds = await texts('[aria-label="The best bounds for each shape"] td:nth-child(2)');
      expect([bounds[0], bounds[7]].map((text) => text.includes('edge'))).toEqual([false, true]);
      const costs = await texts('[aria-label="The best bounds for each shape"] td:last-child');
      const paper = chainVectors.double_base.table_VI.rows.filter(
        ([, bits, depth]) => bits === 256 && depth === 1,
      );
      const expected = paper.map((row) => row[5]).sort((a, b) => a - b);
      expect(costs.map((cost, rank) => Math.abs(cost / expected[rank] - 1) < 0.01)).toEqual(
        Array(8).fill(true),
      );
      await visit('double-bases', { depth: 3, bits: 512 });
      await button('Cancel').click();
      await button('Start again').waitFor();
      await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
    });
  });

  describe('differential chains', () => {
    test('Example 1 has the paper’s stages, and a picked element shows its summands', async () => {
      await visit('chains');
      await page.getByRole('link', { name: 'Example 1' }).click();
      const { stages } = chainVectors.differential_chains.cases.find(({ chain }) => chain === 'uniform3');
      const drawn = await page.$$eval('[data-element]', (all) =>
        all.map((node) => [...node.querySelectorAll('text')].map((text) => Number(text.textContent))),
      );
      expect(drawn).toEqual(stages.flat());

      await page.locator('[data-element="6:2"]').click();
      const [element, first, second, difference] = (await attributes('[data-relation]', 'data-relation'))[0]
        .split(';')
        .map(integers);
      expect(element.map(Number)).toEqual(stages[6][2]);
      expect(first.map((value, axis) => value + second[axis])).toEqual(element);
      expect(first.map((value, axis) => value - second[axis])).toEqual(difference);
      const corners = await texts('[data-figure="corners"] [data-corner]');
      expect(corners.sort()).toEqual(stages[6].map((corner) => corner.join(', ')).sort());
    });

    test('every kind can be chosen', async () => {
      await visit('chains');
      const sizes = { ladder: 2, bernstein: 3, uniform3: 5, non_uniform3: 4, uniform4: 9, d_mul: 4 };
      for (const [kind, size] of Object.entries(sizes)) {
        await field('kind').selectOption(kind);
        expect([kind, await page.getByRole('button', { name: /^Element/ }).count()]).toEqual([kind, size]);
      }
    });
  });

  describe('keys', () => {
    const bytes = async (name) => fromHex(await page.locator(`[data-bytes="${name}"]`).first().textContent());

    test('on all twelve curves the secrets agree, and one flipped bit fails the signature', async () => {
      await visit('keys');
      const schemes = await choices('scheme');
      expect(schemes.filter((scheme) => scheme !== 'bip340')).toHaveLength(12);
      for (const scheme of schemes) {
        await visit('keys', { scheme });
        const [alice, bob] = await texts('[data-bytes$="shared"]');
        expect([scheme, alice, await verdicts()]).toEqual([scheme, bob, ['true', 'true']]);
        await field('bit').fill('77');
        expect([scheme, await verdicts()]).toEqual([scheme, ['true', 'false']]);
      }
    });

    test.each([
      ['secp256k1', secp256k1],
      ['bip340', schnorr],
    ])('noble accepts the %s signature shown, until a bit is clicked', async (scheme, peer) => {
      await visit('keys', { scheme, message: 'héllo' });
      const accepts = async () =>
        peer.verify(await bytes('signature'), new TextEncoder().encode('héllo'), await bytes('key'));
      expect(await accepts()).toBe(true);
      await drawing('bits').click({ position: { x: 300, y: 40 } });
      expect(await accepts()).toBe(false);
    });

    test('no secret key reaches the address, a link or storage', async () => {
      await visit('keys', { scheme: 'secp256k1' });
      await page.getByLabel('Show the secret keys').check();
      const before = await bytes('secret');
      await button('Generate new keys').click();
      expect(await bytes('secret')).not.toEqual(before);
      expect(secp256k1.getPublicKey(await bytes('secret'))).toEqual(await bytes('Alice public'));
      await field('message').fill('saved');
      await expect.poll(() => address().get('message'), PATIENCE).toBe('saved');
      const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
      const exposed = [page.url(), stored, ...(await attributes('a', 'href'))].join();
      for (const secret of await texts('[data-bytes="secret"]')) {
        expect(exposed).not.toContain(secret);
        expect(exposed).not.toContain(String(BigInt(`0x${secret}`)));
      }
    });

    test.each([
      ['Split it', 'decomposition'],
      ['Multiply by it', 'multiplication'],
      ['Write it in two bases', 'double-bases'],
      ['Build its chain', 'chains'],
    ])('the demonstration scalar follows “%s”', async (link, view) => {
      await visit('keys');
      const [k] = await texts('.facts .number');
      await page.getByRole('link', { name: link }).click();
      await page.waitForSelector('.player');
      expect([page.url().includes(view), await texts('.problem')]).toEqual([true, []]);
      if (view === 'chains') expect(integers(await field('scalars').inputValue())).toHaveLength(4);
      else expect(await field('k').inputValue()).toBe(k);
    });
  });

  describe('your curve', () => {
    test('pasted numbers give a JSON file with the endomorphism, basis, bounds and worst cases', async () => {
      await visit('your-curve');
      await field('json').fill(JSON.stringify({ p: '2^256 - 2^32 - 977', a: 0, b: 7, n: String(SECP_N) }));
      const json = await downloaded(button('Download all as JSON'));
      const signedHex = (text) => (text.startsWith('-') ? -BigInt(text.slice(1)) : BigInt(text));
      const curve = JSON.parse(json, (_, value) =>
        /^-?0x\w+$/.test(value) && !Array.isArray(value) ? signedHex(value) : value,
      );
      const [{ eigenvalue, constants }] = curve.endomorphisms;
      const { BASE } = secp256k1.Point;
      expect(BASE.multiply(eigenvalue).x).toBe((BASE.x * constants.cx) % SECP_P);
      const { basis, bounds, worstCases } = curve.lattices.find(({ name }) => name === curve.defaultLattice);
      expect(basis.map(([a, b]) => mod(a + b * eigenvalue, SECP_N))).toEqual([0n, 0n]);
      const shown = (await texts('[data-worst-case] dd')).map(BigInt);
      expect(shown).toEqual(worstCases.flatMap(({ k, scalars }, j) => [bounds[j], k, scalars[j]]));
    });

    test('a generated curve fills the fields, and opens in the other views', async () => {
      await visit('your-curve');
      await field('bits').fill('40');
      await button('Generate a curve').click();
      await page.getByText('Found one').waitFor();
      await expect.poll(async () => BigInt(await field('p').inputValue()) >> 39n, PATIENCE).toBe(1n);
      await page.getByRole('link', { name: 'Multiply by it' }).click();
      await page.waitForSelector('[data-row]');
      expect([(await drawnRows('right')).length, await verdicts()]).toEqual([4, ['true', 'true']]);
    });

    test.each([
      ['d11', '256'],
      ['gls', '127'],
    ])('a long %s search shows progress, and stops when cancelled', async (family, bits) => {
      await visit('your-curve');
      await field('family').selectOption(family);
      await field('bits').fill(bits);
      await button('Generate a curve').click();
      await page.getByText(/^[1-9]\d* candidates tried/).waitFor();
      await button('Cancel').click();
      await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
      expect(await field('p').inputValue()).toBe('2^12 - 3');
    });

    test('a b that does not go with the order is named beside its field', async () => {
      await visit('your-curve', { curve: 'secp256k1' });
      await field('b').fill('5');
      expect(await texts('[name="b"] + div .problem')).toEqual([expect.stringContaining('p, a and b')]);
    });

    test.each([
      ['p', '4095', /composite/],
      ['n', '3989', /order/],
      ['b', '0', /singular/],
    ])('a wrong %s is named beside its field', async (name, text, message) => {
      await visit('your-curve');
      await field(name).fill(text);
      expect(await texts(`[name="${name}"] + div .problem`)).toEqual([expect.stringMatching(message)]);
    });
  });
}
