// A sample of the differential tests, on releases that the checkout already has. `npm run releases` runs them all.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/shell.mjs';
import { buildsOf, compare } from './differential/compare.js';

/** Each folder in node_modules, with the index of one of its builds. */
const SAMPLE = [
  ['ethers/node_modules/@noble/curves', 1],
  ['@noble/curves', 0],
  ['noble-secp256k1-1', 0],
  ['noble-secp256k1-3', 0],
  ['secp256k1', 0],
  ['tiny-secp256k1', 1],
];

test.each(SAMPLE)('%s behaves the same with the hook, and runs on fourfold', async (path, index) => {
  const build = buildsOf(join(ROOT, 'node_modules', path))[index];
  const { calls, problems } = await compare(build, { seed: path, mixtures: 2 });
  expect(problems).toEqual([]);
  expect(calls).toBeGreaterThan(500);
});
