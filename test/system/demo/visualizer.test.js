// The visualizer in Chromium, judged by what it shows. Expected values come from noble, the vectors and plain
// integers, never from the lab.

import { readFileSync } from 'node:fs';
import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findChromium } from '../../../scripts/setup.mjs';
import { fromHex } from '../../support.js';
import chainVectors from '../../vectors/chains.json';
import { accessibilityFaults, startSite } from './site.js';

const VIEWS = [
  'endomorphism',
  'decomposition',
  'multiplication',
  'double-bases',
  'chains',
  'keys',
  'your-curve',
];
const { n: SECP_N, p: SECP_P } = secp256k1.Point.CURVE();
const PATIENCE = { timeout: 60_000, interval: 20 };

let site;
let page;

const settled = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Follows a link within the open page, which is far quicker than loading it anew. */
async function visit(view, params = {}) {
  const href = `#/${view}?${new URLSearchParams(params)}`;
  await page.evaluate((link) => Object.assign(document.createElement('a'), link).click(), { href });
  await page.waitForSelector(`.tabs [aria-current][href="#/${view}"]`);
  await page.waitForSelector('.sections');
  await settled();
}

const field = (name) => page.locator(`[name="${name}"]`);
const button = (name) => page.getByRole('button', { name, exact: true });
const drawing = (name) => page.locator(`[data-figure="${name}"] .drawing svg`);
const texts = (selector) => page.locator(selector).allTextContents();
const attributes = (selector, name) =>
  page.$$eval(selector, (all, key) => all.map((one) => one.getAttribute(key)), name);
const choices = (name) => field(name).evaluate((select) => [...select.options].map(({ value }) => value));
const verdicts = () => attributes('.verdict', 'data-ok');
const integers = (text) => text.replaceAll('−', '-').match(/-?\d+/g).map(BigInt);
const sum = (values) => values.reduce((total, value) => total + value, 0n);
const mod = (value, modulus) => ((value % modulus) + modulus) % modulus;
const address = () => new URLSearchParams(page.url().split('?')[1]);
const subScalars = async () => (await texts('.sub-scalar')).map(BigInt);

async function downloaded(control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** The value of each row of digits that a lane draws. */
async function drawnRows(lane) {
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

describe.skipIf(!findChromium())('the visualizer', () => {
  beforeAll(async () => {
    site = await startSite();
    page = await site.open('');
  });
  afterEach(() => expect(page.faults.splice(0)).toEqual([]));
  afterAll(() => site?.close());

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
      const [lambda] = (await texts('.sections .card:not(figure) dd > .number')).slice(-1).map(BigInt);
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
      const shown = () => page.locator('[data-lane="left"] .accumulator').textContent();
      const accumulators = [];
      for (let step = 0; step < 5; step++) {
        await button('Next step').press('Enter');
        accumulators.push(await shown());
      }
      expect(accumulators).toEqual(['P', '2P', '3P', '6P', '12P']);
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

    test('every method of a curve reaches kP', async () => {
      await visit('multiplication');
      for (const method of await choices('right')) {
        await visit('multiplication', { right: method });
        expect([method, await verdicts(), await texts('.problem')]).toEqual([method, ['true', 'true'], []]);
      }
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
      const sizes = { ladder: 2, bernstein: 3, uniform3: 5, non_uniform3: 4, uniform4: 9, d_mul: 5 };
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

    test('a long search shows progress, and stops when cancelled', async () => {
      await visit('your-curve');
      await field('family').selectOption('d11');
      await field('bits').fill('256');
      await button('Generate a curve').click();
      await page.getByText(/^[1-9]\d* candidates tried/).waitFor();
      await button('Cancel').click();
      await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
      expect(await field('p').inputValue()).toBe('2^12 - 3');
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

  describe('input and links', () => {
    test('a number reads the same however it is typed', async () => {
      await visit('decomposition', { curve: 'secp256k1', k: 2n ** 127n - 1n });
      const expected = await subScalars();
      for (const text of [
        '2^127 - 1',
        ` 0X7FFF_ffff ffffffff\r\n${'fF'.repeat(8)}\n`,
        '170 141 183 460 469 231 731 687 303 715 884 105 727',
      ]) {
        await field('k').fill('1');
        await field('k').fill(text);
        expect(await subScalars()).toEqual(expected);
      }
    });

    test('bad input gets a message, and leaves the drawing and the address in place', async () => {
      await visit('decomposition');
      await field('k').fill('100');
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
      const refused = () => attributes('[aria-invalid="true"]', 'name');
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
      expect(await copy.locator('.sections').textContent()).toBe(
        await page.locator('.sections').textContent(),
      );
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
  });

  describe.each([
    ['a desktop, in light', 1280, 'light'],
    ['a phone, in dark', 390, 'dark'],
  ])('on %s', (_, width, colorScheme) => {
    beforeAll(async () => {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
    });

    test.each(VIEWS)('%s is accessible, and each of its examples draws and fits', async (view) => {
      await visit(view);
      expect(await accessibilityFaults(page)).toEqual([]);
      for (const link of [`#/${view}`, ...(await attributes('a.chip', 'href'))]) {
        await visit(view, link.split('?')[1]);
        const state = await page.evaluate(() => ({
          overflow: document.documentElement.scrollWidth - innerWidth,
          complaints: [...document.querySelectorAll('.problem, [data-ok="false"]')].map(
            (node) => node.textContent,
          ),
        }));
        expect({ link, ...state }).toEqual({ link, overflow: 0, complaints: [] });
      }
    });
  });
});
