// Packs the tarball that users install, for `npm run tarballs` and for the site's download.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { capture, ROOT } from './shell.mjs';

/** @param {string} folder Relative to the checkout. */
const readManifest = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));

// The tarball is already built. With a `prepare` script in it, installers warn or ask for permission to run it.
const { scripts, devDependencies, ...manifest } = readManifest('.');

/** The name of the file that `packBuild` writes. */
export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/**
 * The folders of a package's dependencies, direct and indirect.
 * @param {{ dependencies?: Record<string, string> }} manifest
 * @returns {string[]}
 */
function dependencyFolders({ dependencies = {} }) {
  const folders = Object.keys(dependencies).map((name) => join('node_modules', name));
  return folders.flatMap((folder) => [folder, ...dependencyFolders(readManifest(folder))]);
}

/**
 * Packs what is in dist/, and resolves to the name of the file. The dependencies go inside the tarball, so that
 * installing it needs no registry.
 * @param {string} destination
 */
export async function packBuild(destination) {
  const staged = mkdtempSync(join(tmpdir(), 'fourfold-pack-'));
  try {
    for (const path of [...manifest.files, 'README.md', 'LICENSE', ...dependencyFolders(manifest)]) {
      cpSync(join(ROOT, path), join(staged, path), { recursive: true, dereference: true });
    }
    const published = { ...manifest, bundleDependencies: Object.keys(manifest.dependencies) };
    writeFileSync(join(staged, 'package.json'), `${JSON.stringify(published, null, 2)}\n`);
    return await capture('npm', ['pack', '--loglevel=warn', '--pack-destination', destination, staged]);
  } finally {
    rmSync(staged, { recursive: true });
  }
}
