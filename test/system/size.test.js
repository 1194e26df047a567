import { describe, expect, test } from 'vitest';
import { gzippedSize } from '../../bench-native/js/size.mjs';
import { bundleForBrowser } from '../../scripts/browser.mjs';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';

describe.each(Object.entries(ENTRIES))('%s', (name, { module, budget }) => {
  test.runIf(budget)(`is at most ${budget} bytes, bundled and gzipped`, async () => {
    expect(await gzippedSize(name)).toBeLessThanOrEqual(budget);
  });

  test('has the ASN.1 library only if it reads keys', async () => {
    const bundle = await bundleForBrowser(`export * from 'fourfold/${name}';`);
    expect(bundle.includes('fromBER')).toBe(name === 'key-formats');
  });

  test('brings no WebAssembly but its own', async () => {
    const bundle = await bundleForBrowser(`export * from 'fourfold/${name}';`);
    const labels = [...bundle.matchAll(/label: "(\S+) /g)].map((match) => match[1]);
    expect(labels).toEqual(MODULES[module].backends.map((backend) => `${module}/${backend}`));
    // `wide` is listed, so that `init` recognises its module, but it has no code.
    expect(bundle).not.toMatch(/\/wide \w+", code/);
  });
});
