// The manual's files, as the build wrote them, and its search.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyMessage } from 'ethers';
import { expect, onTestFinished, test } from 'vitest';
import { renderMarkdown } from '../../../../demo/plugins/markdown.mjs';
import { ENTRIES } from '../../../../scripts/entries.mjs';
import { TARBALL } from '../../../../scripts/pack.mjs';
import { ROOT } from '../../../../scripts/shell.mjs';
import { site } from '../visitor.js';

export function manualTests(outDir) {
  const path = (name) => join(outDir(), 'manual', name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const pages = () => readdirSync(path('.')).filter((name) => name.endsWith('.html'));
  const targets = (name) => [...read(name).matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, target]) => target);

  test('it has the README and every page of docs/, each listed on each', () => {
    const sources = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) =>
      name.endsWith('.md'),
    );
    expect(pages().filter((name) => !name.startsWith('reference-'))).toHaveLength(sources.length + 1);
    for (const name of pages()) expect(targets(name)).toEqual(expect.arrayContaining(pages()));
  });

  test.each(['index.html', 'overview.html'])('%s offers the download before any build', (name) => {
    const [first] = read(name).match(/ download="[^"]*"|npm run/);
    expect(first).toBe(` download="${TARBALL}"`);
  });

  test('the reference has each export of each entry, with the members of its objects', async () => {
    for (const entry of Object.keys(ENTRIES)) {
      const headings = [...read(`reference-${entry}.html`).matchAll(/<h[23] [^>]*><code>(.*?)</g)].map(
        ([, name]) => name,
      );
      expect(headings).toEqual(
        expect.arrayContaining(Object.keys(await import(/* @vite-ignore */ ['fourfold', entry].join('/')))),
      );
    }
    const { secp256k1 } = await import('fourfold/secp256k1');
    const text = read('reference-secp256k1.html').replace(/<[^>]*>/g, '');
    for (const member of Object.keys(secp256k1)) expect(text).toContain(`secp256k1.${member}`);
    expect(text).toMatch(
      /secp256k1\.sign\(message: Uint8Array, secretKey: Uint8Array, options\?: .*RFC 6979/s,
    );
  });

  /** The links within the site that fail a check of their file and their anchor. */
  const linksThatFail = (check) =>
    pages().flatMap((name) =>
      targets(name)
        .filter((target) => !/^https?:/.test(target))
        .filter((target) => !check(...target.replace(/^#/, `${name}#`).split('#')))
        .map((target) => `${name}: ${target}`),
    );

  test('every link leads to a file of the site', () => {
    expect(linksThatFail((file) => existsSync(path(file)))).toEqual([]);
  });

  test('every anchor is a heading’s', () => {
    expect(linksThatFail((file, anchor) => !anchor || read(file).includes(` id="${anchor}"`))).toEqual([]);
  });

  test('markup stays text, a heading has GitHub’s anchor, and a link to a source keeps its words', () => {
    const source = '## `sign`, <b>twice</b>\n\n[a](a.md) and [the *core*](../core)';
    const { html } = renderMarkdown(source, (target) => (target === 'a.md' ? 'a.html' : undefined));
    expect(html).toBe(
      '<h2 id="sign-btwiceb"><code>sign</code>, &lt;b&gt;twice&lt;/b&gt;</h2>\n' +
        '<p><a href="a.html">a</a> and the <em>core</em></p>\n',
    );
  });
}

export function searchTests() {
  test('“Ethereum” leads to an example that runs as it stands, and a name leads to its reference', async () => {
    const reader = await site.open('manual/index.html');
    onTestFinished(() => reader.close());
    const box = reader.getByRole('searchbox');
    await box.fill('zzzyzx <b>');
    await reader.getByText('No results').waitFor();
    await box.fill('getSharedSecretEach');
    await reader
      .locator('.results a[href="reference-secp256k1.html#secp256k1getsharedsecreteach"]')
      .waitFor();

    await box.fill('Ethereum');
    await box.press('Enter');
    const example = await reader.locator(':target ~ .code code').first().textContent();
    const output = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: ROOT,
      input: example,
      encoding: 'utf8',
    });
    const [address, signature, isSigner] = output.trim().split(/\s+/);
    const [, message] = example.match(/sign\w+\('(.*?)'/);
    expect([verifyMessage(message, signature).toLowerCase(), isSigner]).toEqual([address, 'true']);
    expect(reader.faults).toEqual([]);
  });
}
