// npm run tarballs -- DIR: builds fourfold, and writes its tarball into DIR.

import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { packBuild } from './pack.mjs';
import { fail, run, TO_STDERR } from './shell.mjs';

const [folder, ...others] = process.argv.slice(2);
if (!folder || folder.startsWith('-') || others.length > 0) fail('name one folder: npm run tarballs -- DIR');
// npm runs a script in the checkout, and says here where it was called from.
const destination = resolve(process.env.INIT_CWD ?? '.', folder);
try {
  mkdirSync(destination, { recursive: true });
} catch (error) {
  fail(`cannot make the folder: ${/** @type {Error} */ (error).message}`);
}

run(process.execPath, ['scripts/build.mjs'], TO_STDERR);
process.stdout.write(await packBuild(destination).catch((error) => fail(error.message)));
