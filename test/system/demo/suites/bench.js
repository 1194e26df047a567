// The benchmark page, judged by what it shows. No test here asserts a speed.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { formatFile } from '../../../../bench-native/js/record.mjs';
import { TARBALL } from '../../../../scripts/pack.mjs';
import { findChromium } from '../../../../scripts/setup.mjs';
import { ROOT } from '../../../../scripts/shell.mjs';
import { accessibilityFaults, WHOLE } from '../site.js';
import { downloaded, scriptWorkers, site } from '../visitor.js';

/** The two records of a file that the page exported. */
function sidesIn(json) {
  const { sameMachine, records } = JSON.parse(json);
  return { sameMachine, browser: records[0], native: records[1] };
}

const recorded = sidesIn(readFileSync(join(ROOT, 'bench-native/recorded.json'), 'utf8'));

const ECDH = 'ted127/protocol/ecdh';
const result = (id, nanoseconds) => ({ id, nanoseconds, spread: 0.02 });

/** A record of bench-native with round figures. */
const nativeRecord = (changes) => ({
  target: 'native',
  machine: { cpu: 'Test CPU', cores: 8, os: 'linux', architecture: 'x86_64' },
  runtime: 'rustc',
  commit: null,
  results: [
    result(`${ECDH}/assembly`, 20_000),
    result(`${ECDH}/portable`, 25_000),
    result('ls-e1/method/wnaf/assembly', 44_000),
    result('ls-e1/method/glv4-wnaf/assembly', 20_000),
    result('ls-e1/method/glv4-wnaf/assembly/4-threads', 5000),
  ],
  ...changes,
});

const nativeFile = (changes) => formatFile({ sameMachine: true, records: [nativeRecord(changes)] });

const browserRecord = (changes) => ({
  ...recorded.browser,
  results: [
    result(`${ECDH}/fma`, 30_000),
    result(`${ECDH}/limb64`, 70_000),
    result('curve25519/protocol/ecdh/libsodium', 90_000),
    result('curve25519/protocol/ecdh/WebCrypto', 75_000),
    result('ls-e1/method/wnaf/limb64', 120_000),
    result('ls-e1/method/glv4-wnaf/limb64', 100_000),
  ],
  ...changes,
});

const pageFile = (sameMachine, changes) =>
  formatFile({ sameMachine, records: [browserRecord(changes), nativeRecord()] });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const textOf = async (page, selector) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
const spoken = (page, figure) =>
  page.locator(`[data-figure="${figure}"] [role="img"]`).getAttribute('aria-label');

/** Drops files, given as names and texts, on the page. */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

const exported = (page, format) => downloaded(button(page, `Export ${format}`));

/** The native side is the recording's, and says so wherever it appears. */
async function expectNativeToBeMarked(page) {
  expect(await page.locator('.answer .mark').allInnerTexts()).toEqual(['native recorded']);
  expect(await page.getByLabel('Both come from one machine').count()).toBe(0);
  for (const figure of ['backends-fourq', 'libraries-secp256k1', 'speed-ups', 'curves']) {
    expect(await textOf(page, `[data-figure="${figure}"] figcaption`)).toContain('(native recorded)');
    expect(await page.locator(`[data-figure="${figure}"] [role="img"]`).textContent()).toContain('recorded');
  }
  const { browser, native } = sidesIn(await exported(page, 'JSON'));
  expect([browser.recorded, native.recorded]).toEqual([undefined, true]);
  const marks = csvParse(await exported(page, 'CSV')).map(({ side, mark }) => `${side}: ${mark}`);
  expect(new Set(marks)).toEqual(new Set(['browser: ', 'native: recorded']));
}

/** Every figure is drawn, and has a time in each of the browser's rows. */
async function expectComplete(page) {
  await page.locator('[data-figure="workers"] [role="img"]').waitFor();
  const labels = await page
    .locator('.drawing [role="img"]')
    .evaluateAll((all) => all.map((svg) => svg.ariaLabel));
  expect(labels.length).toBeGreaterThanOrEqual(8);
  expect(labels.join('\n')).not.toMatch(/not measured|WebAssembly –|NaN|Infinity/);
  expect(await textOf(page, '.answers')).not.toMatch(/not measured|NaN/);
}

/** Playwright cannot feign preferences, choose files or reach workers in a stock Firefox. */
export function benchTests(isChromium) {
  async function open(options) {
    const page = await site.open('bench.html', options);
    await shows(page, 'WebAssembly takes');
    onTestFinished(async () => {
      await page.close();
      expect(page.faults).toEqual([]);
    });
    return page;
  }

  let shared;
  afterAll(() => shared?.close());

  /** One page for the tests that need no fresh storage, since opening a page takes most of their time. */
  async function reuse() {
    shared ??= await site.open('bench.html');
    await shows(shared, 'WebAssembly takes');
    const wayBack = button(shared, 'Back to the recorded figures');
    if (await wayBack.count()) await wayBack.click();
    onTestFinished(() => expect(shared.faults.splice(0)).toEqual([]));
    return shared;
  }

  test.runIf(isChromium).each([
    ['light', 1280],
    ['dark', 320],
  ])('shows the recorded figures with their machine, accessibly: %s, %d px', async (colorScheme, width) => {
    const page = await open({ colorScheme, viewport: { width, height: 900 } });
    await expectComplete(page);
    const sources = await textOf(page, '.sources');
    expect(sources).toContain(`Recorded ${recorded.native.machine.cpu}`);
    expect(sources).toContain(`Recorded ${recorded.browser.runtime} on the same machine`);
    expect(await page.locator('main').textContent()).not.toContain('†');
    expect(await page.locator('.answer .mark').allInnerTexts()).toEqual(Array(3).fill('recorded'));
    for (const title of await page.locator('figcaption').allInnerTexts())
      expect(title).toContain('(recorded)');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test.runIf(WHOLE)(
    'a run times every implementation, stands apart from the recording, and is kept',
    {
      timeout: 400_000,
    },
    async () => {
      const page = await open();
      page.setDefaultTimeout(300_000);
      await button(page, 'Run in this browser').click();
      await page.locator('.outcome .verdict').waitFor();
      expect(await textOf(page, '.outcome')).toBe('Done. Every result checked was right.');
      await expectComplete(page);
      expect(await spoken(page, 'msm')).toMatch(/^fourfold, (fma|simd): .*; noble: /);
      expect(await textOf(page, '.sources')).toContain('Two machines');
      expect(await spoken(page, 'backends-ted127')).toMatch(
        /portable \(recorded\): [^;†]*; fma: [^;]*†; simd: [^;]*†; limb64: [^;]*†$/,
      );
      expect(await page.locator('main').textContent()).not.toContain('partial');
      await expectNativeToBeMarked(page);

      const json = await exported(page, 'JSON');
      const { sameMachine, browser } = sidesIn(json);
      const ids = ({ results }) => results.map(({ id }) => id);
      expect([sameMachine, ids(browser)]).toEqual([false, expect.arrayContaining(ids(recorded.browser))]);
      expect(browser.results).not.toEqual(recorded.browser.results);
      expect(browser.throughput.slice(0, 2).map(({ workers }) => workers)).toEqual([1, 2]);

      const answers = await textOf(page, '.answers');
      await button(page, 'Back to the recorded figures').click();
      await shows(page, 'on the same machine');
      expect(await textOf(page, '.outcome')).not.toContain('Done');
      await drop(page, { 'run.json': json });
      await shows(page, 'From run.json (recorded)');
      expect(await textOf(page, '.answers')).toBe(answers);
      await expectNativeToBeMarked(page);

      await page.reload();
      await shows(page, 'Measured here');
      expect(await textOf(page, '.answers')).toBe(answers);
    },
  );

  test.runIf(isChromium)('cancelling ends the workers, and keeps the figures on show', async () => {
    const page = await reuse();
    const before = await textOf(page, '.summary');
    const [worker] = await Promise.all([
      page.waitForEvent('worker'),
      button(page, 'Run in this browser').click(),
    ]);
    await Promise.all([worker.waitForEvent('close'), button(page, 'Cancel').click()]);
    await shows(page, 'The run was cancelled. The earlier figures stay.');
    expect(await textOf(page, '.summary')).toBe(before);
  });

  test.runIf(isChromium)(
    'a missing implementation is named, and a wrong one ends the run before any timing',
    async () => {
      const page = await open();
      const before = await textOf(page, '.summary');
      await page.route('**/bench.wasm', (route) => route.fulfill({ status: 404 }));
      page.once('worker', (worker) =>
        worker.evaluate(() => {
          crypto.subtle.verify = async () => true;
        }),
      );
      await button(page, 'Run in this browser').click();
      await shows(page, /The run stopped: .*verify\/WebCrypto is wrong on input 0/);
      await shows(page, 'is left out: bench.wasm is not on the server');
      expect(await textOf(page, '.summary')).toBe(before);

      await drop(page, { 'other.json': pageFile(true) });
      await shows(page, 'From other.json');
      expect(await textOf(page, '.outcome')).not.toMatch(/stopped|left out/);
    },
  );

  test('the ratios are those of the times, and marked until one machine is known', async () => {
    const page = await reuse();
    await drop(page, { 'two.json': pageFile(false) });
    await shows(page, 'From two.json');
    const answers = await textOf(page, '.answers');
    expect(answers).toContain('1.50×† the native time ECDH on ted127: 30.0 µs on fma, 20.0 µs native.');
    expect(answers).toContain('1.20× as fast as no GLV Natively it is 2.20×, and in the paper 2.03×.');
    expect(answers).toContain('2.50× as fast as WebCrypto');
    await shows(page, '0 of 1 reach');
    expect((await spoken(page, 'backends-ted127')).replace(/\s/g, ' ').split('; ').slice(1)).toEqual([
      'native, portable: 25.0 µs ±2%, 1.25×',
      'fma: 30.0 µs ±2%, 1.50×†',
      'simd: not measured',
      'limb64: 70.0 µs ±2%, 3.50×†',
    ]);
    await button(page, 'Sign').first().click();
    expect(await downloaded(button(page, 'Download SVG: backends ted127'))).toMatch(
      /<title>ted127: Sign, .* native: Test CPU.*† compares two machines<\/title>/,
    );
    const fmaRow = async () =>
      csvParse(await exported(page, 'CSV')).find((row) => row.implementation === 'fma');
    expect(await fmaRow()).toMatchObject({
      nanoseconds: '30000',
      times_native: '1.500',
      same_machine: 'false',
      cpu: '',
    });

    await page.getByLabel('Both come from one machine').check();
    await shows(page, 'on the same machine');
    expect(await page.locator('main').textContent()).not.toContain('†');
    expect(await fmaRow()).toMatchObject({ same_machine: 'true', cpu: 'Test CPU' });
  });

  test.runIf(isChromium)(
    'it reads what bench-native writes, also with a byte-order mark and CRLF',
    async () => {
      const page = await reuse();
      const text = JSON.stringify(JSON.parse(nativeFile(recorded.native)), null, 1).replaceAll('\n', '\r\n');
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, 'Open a JSON file').click(),
      ]);
      await chooser.setFiles({
        name: 'mine.json',
        mimeType: 'application/json',
        buffer: Buffer.from(`\ufeff${text}`),
      });
      await shows(page, 'From mine.json');
      await shows(page, 'Two machines');
      await expectComplete(page);
    },
  );

  test('an export of the first release opens, and so does a run that the last release stored', async () => {
    const page = await open();
    const { machine, runtime: compiler, results } = nativeRecord();
    const file = {
      format: 'fourfold-bench-page',
      version: 1,
      sameMachine: false,
      browser: {
        browser: 'Firefox 140',
        cores: 4,
        date: '2026-12-25',
        timerMicroseconds: 20,
        results: [result(`${ECDH}/fma`, 30_000)],
        throughput: [],
      },
      native: { machine, compiler, commit: '9ec975e', results },
    };
    await drop(page, { 'old.json': JSON.stringify(file) });
    await shows(page, 'From old.json (recorded)');
    expect(await textOf(page, '.sources')).toContain('From old.json Firefox 140, 4 cores');
    expect(await page.getByLabel('Both come from one machine').count()).toBe(0);

    await page.evaluate((stored) => {
      sessionStorage.clear();
      localStorage.setItem('fourfold-bench-run', stored);
    }, JSON.stringify(file));
    await page.reload();
    await shows(page, 'Measured here');
    expect(await textOf(page, '.sources')).toMatch(/Native Recorded .* Measured here Firefox 140/);
  });

  test('it reads what npm run bench writes, and offers each of its runtimes', async () => {
    const page = await reuse();
    const records = Object.entries({ node24: 30_000, node20: 50_000 }).map(([runtime, time]) =>
      browserRecord({ runtime, machine: { cores: 4 }, results: [result(`${ECDH}/fma`, time)] }),
    );
    await drop(page, { 'node.json': formatFile({ sameMachine: true, records }) });
    await shows(page, 'From node.json');
    expect(await textOf(page, '.sources')).toContain('From node.json node24, 4 cores');
    expect(await textOf(page, '.answers')).toContain('30.0 µs on fma');
    await button(page, 'node20').click();
    expect(await textOf(page, '.answers')).toContain('50.0 µs on fma');
  });

  test('beside other libraries, fourfold’s time is that of a build that ships', async () => {
    const page = await reuse();
    const results = ['ted127', 'secp256k1'].flatMap((curve) => [
      result(`${curve}/protocol/ecdh/simd`, 90_000),
      result(`${curve}/protocol/ecdh/limb64`, 70_000),
    ]);
    await drop(page, { 'slow-simd.json': pageFile(true, { results }) });
    await shows(page, 'From slow-simd.json');
    expect(await spoken(page, 'libraries-secp256k1')).toMatch(/^fourfold, simd: 90.0/);
    expect(await spoken(page, 'libraries-ted127')).toMatch(/^fourfold, limb64: 70.0/);
  });

  test('it shows wide beside limb64, and the price of the product, only for figures that have it', async () => {
    const page = await reuse();
    await button(page, 'ECDH').first().click();
    const times = { wide: 28_000, limb64: 70_000, 'limb64-wide': 35_000 };
    const results = Object.entries(times).map(([build, time]) => result(`${ECDH}/${build}`, time));
    await drop(page, { 'wide.json': pageFile(true, { results }) });
    await shows(page, 'From wide.json');
    expect(await spoken(page, 'backends-ted127')).toMatch(
      /; wide: 28.0.*1.40×; limb64: 70.0.*; limb64, wide: 35.0/,
    );
    expect(await textOf(page, '[data-product]')).toContain('2.00× as long without the product');
    expect(await spoken(page, 'backends-fourq')).not.toContain('wide');
  });

  test('it shows the multi-scalar multiplication of figures that have it', async () => {
    const page = await reuse();
    const results = [
      result('bls12-381/protocol/msm-4096/fma', 40e6),
      result('bls12-381/protocol/msm-4096/noble', 1200e6),
    ];
    await drop(page, { 'msm.json': pageFile(true, { results }) });
    await shows(page, 'From msm.json');
    expect((await spoken(page, 'msm')).replace(/\s/g, ' ')).toBe(
      'fourfold, fma: 40.0 ms ±2%, 1.00×; noble: 1,200 ms ±2%, 30.0×',
    );
    await drop(page, { 'other.json': pageFile(true) });
    await shows(page, 'These figures do not include it');
  });

  test('the visitor’s figures and choices outlast later runs, cancelled runs and a reload', async () => {
    const page = await open();
    const sources = () => textOf(page, '.sources dl');
    async function run(snapshot, ending) {
      const worker = await scriptWorkers(page);
      await button(page, 'Run in this browser').click();
      await worker.report({ activity: 'Timing', fraction: 0.5, skipped: {}, ...snapshot });
      await shows(page, 'Measured here (partial)');
      await (ending === 'cancel' ? button(page, 'Cancel').click() : worker.finish());
      await button(page, 'Run in this browser').waitFor();
    }
    async function reload() {
      await page.reload();
      await shows(page, 'WebAssembly takes');
    }

    await run({ browser: browserRecord({ runtime: 'Cut short' }) }, 'cancel');
    expect(await textOf(page, '.outcome')).toContain('Its figures so far are shown, marked as partial');
    expect(sidesIn(await exported(page, 'JSON')).browser.partial).toBe(true);

    await run({ browser: browserRecord({ runtime: 'First' }), native: nativeRecord() });
    await run({ browser: browserRecord({ runtime: 'Second' }) });
    await run({ browser: browserRecord({ runtime: 'Third' }) }, 'cancel');
    expect(await textOf(page, '.outcome')).toContain('The earlier figures stay');
    // Another browser tab starts without this one's storage.
    await page.evaluate(() => sessionStorage.clear());
    await reload();
    expect(await sources()).toMatch(/Measured here Test CPU.* Measured here Second on the same machine/);

    await drop(page, { 'mine.json': nativeFile() });
    await page.getByLabel('Both come from one machine').check();
    await button(page, 'Verify').first().click();
    await run({ browser: browserRecord({ runtime: 'Fourth' }) });
    await reload();
    expect(await sources()).toMatch(/From mine.json Test CPU.* Measured here Fourth on the same machine/);
    expect(await button(page, 'Verify').first().getAttribute('aria-pressed')).toBe('true');
    expect(await button(page, 'Back to your own figures').count()).toBe(0);

    await button(page, 'Back to the recorded figures').click();
    await reload();
    expect(await sources()).toMatch(/Recorded .* Recorded /);
    await button(page, 'Back to your own figures').click();
    expect(await sources()).toMatch(/From mine.json .* Fourth/);
  });

  test('a wrong file gets its cause, and changes nothing', async () => {
    const page = await reuse();
    const before = await textOf(page, '.summary');
    const changed = nativeFile;
    const wrongFiles = [
      [' \n', 'it is empty'],
      ['id,nanoseconds', 'it is not JSON'],
      [await exported(page, 'CSV'), 'it is the CSV export'],
      [changed().slice(0, 200), 'damaged or cut short'],
      [`\n> fourfold@0.1.0 bench:native\n${changed()}`, 'it starts with npm’s banner'],
      [' '.repeat(2_000_001), 'it is larger than 2 MB'],
      ['null', 'its “format” is not'],
      ['{"name":"fourfold"}', 'its “format” is not'],
      [changed({ machine: undefined }), 'its field “records.0.machine” is missing'],
      [changed({ runtime: 'x'.repeat(201) }), 'runtime” must have at most 200 characters'],
      [changed({ results: {} }), 'results” must be a list'],
      [changed({ results: [result(`${ECDH}/assembly`, 0)] }), 'results.0.nanoseconds” must be a number from'],
      [changed({ results: [result('ted127/field/mul/assembly', 5)] }), 'none of the protocols and methods'],
      [formatFile({ sameMachine: true, records: [7] }), '“records.0” must be an object'],
    ];
    for (const [index, [text, cause]] of wrongFiles.entries()) {
      await drop(page, { [`${index}.json`]: text });
      await shows(page, `Cannot use ${index}.json`);
      expect(await page.getByRole('alert').textContent()).toContain(cause);
    }
    await drop(page, { 'a.json': changed(), 'b.json': changed() });
    await shows(page, 'one file at a time');
    expect(await textOf(page, '.summary')).toBe(before);
  });

  test('the text of a file stays text, on the page and in the CSV', async () => {
    const page = await reuse();
    const [cpu, runtime] = ['=1+1,"<i>cpu</i>";@A1', ' -2\n+3'];
    const { machine } = nativeRecord();
    await drop(page, {
      '<i>name</i>': nativeFile({ machine: { ...machine, cpu }, runtime }),
    });
    await shows(page, 'From <i>name</i>');
    expect(await textOf(page, '.sources')).toContain(cpu);
    expect(await page.locator('main i').count()).toBe(0);
    const row = csvParse(await exported(page, 'CSV')).find(({ side }) => side === 'native');
    expect(row).toMatchObject({ cpu: `'=1+1,"<i>cpu</i>";'@A1`, runtime: "' -2\n'+3" });
  });

  test.runIf(isChromium && WHOLE)(
    'served by npm run demo, it sets native times from the same machine beside its own',
    {
      timeout: 400_000,
    },
    async () => {
      const server = await createServer({
        root: join(ROOT, 'demo'),
        logLevel: 'error',
        server: { port: 0, watch: null },
      });
      await server.listen();
      const browser = await chromium.launch({
        executablePath: findChromium(),
        args: ['--js-flags=--wasm-wide-arithmetic'],
      });
      onTestFinished(() => browser.close().then(() => server.close()));
      const [base] = server.resolvedUrls.local;
      expect(base).toMatch(/^http:\/\/127\.0\.0\.1:/);
      expect(await (await fetch(`${base}measure-native`)).text()).toBe('A native run needs a POST.');

      for (const path of ['manual/', 'manual/visualizer.png', `downloads/${TARBALL}`])
        expect([path, (await (await fetch(base + path)).text()).length > 4000]).toEqual([path, true]);

      const page = await browser.newPage();
      page.setDefaultTimeout(300_000);
      // Compiling bench-native for release would take minutes.
      await page.route('**/measure-native', (route) => route.fulfill({ body: nativeFile() }));
      await page.goto(`${base}bench.html`);
      await button(page, 'Run in this browser').click();
      await page.locator('.outcome .verdict').waitFor();
      expect(await textOf(page, '.sources')).toMatch(
        /Measured here Test CPU.* Measured here Chromium \d+ on the same machine/,
      );
      expect(await spoken(page, 'backends-ted127')).toMatch(
        /fma: [\d.,]+\sµs ±\d+%, [\d.]+×; simd: [\d.,]+\sµs.*; wide: [\d.,]+\sµs.*; limb64, wide: /,
      );
    },
  );
}
