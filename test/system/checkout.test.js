// Copies the sources to another folder, and tests installing them from a git URL and compiling them reproducibly.

import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { copySources, createApp, expectedTranscripts, run, scratchFolder } from './project.js';

const [copy, app] = [scratchFolder(), scratchFolder()];
const TIMEOUT = 900_000;

beforeAll(async () => {
  await copySources(copy);
  const git = (...args) =>
    run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Sources');
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
});

test('an install from a git URL works', { timeout: TIMEOUT }, async () => {
  await createApp(app, `git+${pathToFileURL(copy)}`);
  expect(JSON.parse(await run(app, process.execPath, 'main.js')).transcripts).toEqual(
    await expectedTranscripts(),
  );
});

// Compiling everything twice would double the time of the tests, so by default only one module is compared.
const shipped = [...new Set(Object.values(ENTRIES).map(({ module }) => module))];
const builds = shipped.flatMap((module) => MODULES[module].backends.map((backend) => [module, backend]));

test.each(process.env.FOURFOLD_REBUILD_ALL ? builds : [['ted127', 'fma']])(
  '%s/%s.wasm is the same when compiled in another folder',
  { timeout: TIMEOUT },
  async (module, backend) => {
    await run(copy, process.execPath, 'scripts/build.mjs', module, '--backend', backend, '--fresh');
    const [ours, theirs] = [ROOT, copy].map((root) =>
      readFileSync(join(root, `dist/wasm/${module}/${backend}.wasm`)),
    );
    expect(theirs.equals(ours)).toBe(true);
    expect(ours.toString('latin1')).not.toMatch(/\/(home|root|Users|tmp)\//);
  },
);
