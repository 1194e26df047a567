// Compares a release's behaviour with and without `fourfold/register`.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { capture } from '../../../../scripts/shell.mjs';

const TRANSCRIBE = fileURLToPath(new URL('transcribe.js', import.meta.url));

/** The separate builds in an installed release: CommonJS and ES modules, or the add-on and `elliptic`. */
export function buildsOf(folder) {
  const { name, type } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const builds = {
    secp256k1: [{ entry: 'elliptic.js' }, { entry: 'bindings.js' }],
    'tiny-secp256k1': [{ entry: 'lib/index.js', isModule: true }, { entry: 'lib/cjs/index.cjs' }],
  }[name] ?? [{ isModule: true }, ...(type === 'module' ? [] : [{ isModule: false }])];
  return builds
    .filter(({ entry = '' }) => existsSync(join(folder, entry)))
    .map((build) => ({ folder, ...build }));
}

/**
 * Resolves to the number of calls made, and to a line for each problem.
 * @param {object} build One of `buildsOf`.
 * @param {{ seed: string, mixtures: number, node?: string }} settings
 *   `mixtures` is the number of calls of each function in which several arguments are unusual at once.
 */
export async function compare(build, { node = process.execPath, ...settings }) {
  const run = async (...flags) =>
    JSON.parse(await capture(node, [...flags, TRANSCRIBE, JSON.stringify({ ...build, ...settings })]));
  const [original, hooked] = [await run(), await run('--import', 'fourfold/register')];
  const labels = [...new Set([original, hooked].flatMap(({ transcript }) => Object.keys(transcript)))];
  const excerpt = ({ transcript }, label) => transcript[label]?.slice(0, 400);
  const problems = [
    ...labels
      .filter((label) => original.transcript[label] !== hooked.transcript[label])
      .map(
        (label) => `${label}\n  without: ${excerpt(original, label)}\n  with:    ${excerpt(hooked, label)}`,
      ),
    ...hooked.slow.map((label) => `not accelerated: ${label}`),
  ];
  const statuses = hooked.standIns.map(({ running, reason }) => reason ?? running);
  if (String(statuses) !== 'fourfold') problems.push(`standIns() reports: ${statuses}`);
  return { calls: labels.length, problems };
}
