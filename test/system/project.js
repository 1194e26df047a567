// Creates temporary projects that depend on fourfold, as a user's project would.

import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { ENTRIES } from '../../scripts/entries.mjs';
import { capture, ROOT } from '../../scripts/shell.mjs';

/** Runs a program and resolves to its stdout. If it fails, the error's message has all of its output. */
export function run(cwd, program, ...args) {
  const env = { ...process.env, NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  return capture(program, args, { cwd, env });
}

/** Creates a folder that is removed after the tests of this file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fourfold-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Copies the checkout's sources, with any changes not yet committed. */
export async function copySources(folder) {
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
}

export const SPECIFIERS = ['fourfold', ...Object.keys(ENTRIES).map((entry) => `fourfold/${entry}`)];

/** Creates a project and installs `source` in it. Its main.js prints `report()` of app.js, which calls every entry point. */
export async function createApp(folder, source) {
  const imports = SPECIFIERS.map((specifier, index) => `import * as entry${index} from '${specifier}';`);
  const entries = SPECIFIERS.map((specifier, index) => `'${specifier}': entry${index}`);
  const files = {
    'package.json': '{ "private": true, "type": "module" }',
    'app.js': `${imports.join('\n')}
      import { exercise } from './exercise.js';
      export const report = () => exercise({ ${entries} });`,
    'main.js': "import { report } from './app.js'; console.log(JSON.stringify(report()));",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  cpSync(join(ROOT, 'test/system/app'), folder, { recursive: true });
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

/** Returns the transcripts that `report()` must give. They come from the checkout's build, which the vectors test. */
export async function expectedTranscripts() {
  const { exercise } = await import('./app/exercise.js');
  const entries = {};
  for (const specifier of SPECIFIERS) entries[specifier] = await import(specifier);
  return exercise(entries).transcripts;
}
