// Real libraries with and without fourfold, installed by npm. `npm run apps` adds other installers and runtimes.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { installFourfold, installLibraries } from '../../scripts/apps.mjs';
import { expectReport, HOOK, reportOf, testInBrowser } from '../apps/suite.js';
import { scratchFolder } from './project.js';

const app = scratchFolder();
const lockedPackages = () => JSON.parse(readFileSync(join(app, 'package-lock.json'), 'utf8')).packages;
let lockedBefore;
let original;

beforeAll(async () => {
  await installLibraries(app);
  lockedBefore = lockedPackages();
  await installFourfold(app);
  original = await reportOf(app, process.execPath);
});

test('installing fourfold changes no other package in the lock file', () => {
  const others = (packages) =>
    Object.entries(packages).filter(([path]) => !/^(node_modules\/fourfold\b|$)/.test(path));
  expect(others(lockedPackages())).toEqual(others(lockedBefore));
});

test('without the hook, no library runs on fourfold', () => {
  expect(original.standIns).toEqual([]);
});

test('with the hook, the libraries give the same results on fourfold', async () => {
  expectReport(await reportOf(app, process.execPath, ...HOOK), original.transcript, 'fourfold');
});

testInBrowser(app, () => original.transcript, { withDevServer: false });
