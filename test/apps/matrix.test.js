// npm run apps: real libraries with and without fourfold, under each installer, in each runtime and in Next.js.

import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { addPackages, installFourfold, installLibraries } from '../../scripts/apps.mjs';
import { findBun, findRuntime, NODE_VERSIONS } from '../../scripts/setup.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { run, scratchFolder } from '../system/project.js';
import { expectReport, HOOK, reportOf, testInBrowser } from './suite.js';

const scratch = scratchFolder();
const npmApp = join(scratch, 'npm');
let expected;

beforeAll(async () => {
  await installLibraries(npmApp);
  await installFourfold(npmApp);
  ({ transcript: expected } = await reportOf(npmApp, process.execPath));
});

describe('installed by npm', () => {
  test.each(NODE_VERSIONS)('Node %i runs the libraries on fourfold', async (major) => {
    expectReport(await reportOf(npmApp, findRuntime('node', major), ...HOOK), expected, 'fourfold');
  });

  test('Bun runs the libraries on fourfold', async () => {
    expectReport(await reportOf(npmApp, findBun(), '--preload', 'fourfold/register'), expected, 'fourfold');
  });

  testInBrowser(npmApp, () => expected, { withDevServer: true });
});

test.each(['pnpm', 'yarn', 'bun'])('installed by %s, the libraries run on fourfold', async (installer) => {
  const app = join(scratch, installer);
  await installLibraries(app, installer);
  await installFourfold(app, installer);
  expectReport(await reportOf(app, findRuntime('node', 24), ...HOOK), expected, 'fourfold');
});

test("the changelog's upgrade step removes the stand-ins of 0.1.0 from a lock file", async () => {
  const app = join(scratch, 'upgrade');
  for (const file of ['package.json', 'package-lock.json']) fs.cpSync(join(npmApp, file), join(app, file));
  const lockFile = join(app, 'package-lock.json');
  const lock = JSON.parse(fs.readFileSync(lockFile, 'utf8'));
  const copies = Object.keys(lock.packages).filter((path) => path.endsWith('node_modules/@noble/curves'));
  for (const path of copies) {
    lock.packages[path] = { name: `fourfold-noble${lock.packages[path].version[0]}`, version: '0.1.0' };
  }
  fs.writeFileSync(lockFile, JSON.stringify(lock));

  execSync(/^ *(node -e .*package-lock.*)$/m.exec(fs.readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8'))[1], {
    cwd: app,
  });
  await installFourfold(app);
  expect(copies.length).toBeGreaterThan(5);
  expect(fs.readFileSync(lockFile, 'utf8')).not.toContain('fourfold-noble');
  // This fails if a library lacks the release that it asks for.
  await run(app, 'npm', 'ls', '--all');
});

test('a Next.js application with middleware builds, and only its edge build lacks fourfold', async () => {
  const app = join(scratch, 'next');
  fs.cpSync(join(ROOT, 'test/apps/next'), app, { recursive: true });
  fs.writeFileSync(join(app, 'package.json'), '{ "private": true }');
  await addPackages(app, 'npm', ['next@16.5.3', 'react@19', 'react-dom@19', '@noble/curves@1.9.1']);
  await installFourfold(app);
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  await run(app, findRuntime('node', 24), 'node_modules/next/dist/bin/next', 'build', '--webpack');

  const read = (path) => fs.readFileSync(join(app, '.next', path), 'utf8');
  expect(read('server/middleware.js')).toContain('fffffc2f');
  expect(read('server/middleware.js')).not.toContain('takesHex');
  expect(read('server/app/index.html')).toContain('running on fourfold');
  const chunks = fs.readdirSync(join(app, '.next/static/chunks')).filter((file) => file.endsWith('.js'));
  const withModule = chunks.filter((file) => read(`static/chunks/${file}`).includes('secp256k1/simd'));
  expect(withModule).toHaveLength(1);
  expect(read('server/app/index.html')).not.toContain(withModule[0]);
});
