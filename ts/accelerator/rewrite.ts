// Recognises a file of a supported library as it is loaded, and adds the calls to the fast paths to its source.
// The files on disk never change.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { addon } from './libraries/addon.js';
import type { Library } from './libraries/edits.js';
import { nobleCurves } from './libraries/noble-curves.js';
import { nobleSecp256k1 } from './libraries/noble-secp256k1.js';
import { tinySecp256k1 } from './libraries/tiny-secp256k1.js';
import type { Copy } from './link.js';
import tested from './tested.json';

/** The supported libraries, by the name in their manifest. */
export const LIBRARIES = new Map<string, Library>([
  ['@noble/curves', nobleCurves],
  ['@noble/secp256k1', nobleSecp256k1],
  ['secp256k1', addon],
  ['tiny-secp256k1', tinySecp256k1],
]);

/** For each library and tested version, the fingerprints of its files, in the order of `Library.files`. */
const TESTED: Record<string, Record<string, string | undefined>> = tested;

const PATHS = [...new Set([...LIBRARIES.values()].flatMap(({ paths }) => paths))];

/** Matches every path or URL that `rewrite` may change, and many that it does not. */
export const CANDIDATES = /[\\/](?:index|secp256k1|weierstrass|curve|bindings|elliptic)\.c?js(?:\?|$)/;

/** A short hash of a file. It notices a patch or a fork, and is no defence against a malicious package. */
export const fingerprint = (source: string): string =>
  createHash('sha256').update(source).digest('hex').slice(0, 8);

/** A statement that binds the variable `__<name>` to an export of link.ts, or to the function `attach`. */
export type Binder = (name: 'accessors' | 'attach' | 'report', isModule: boolean) => string;

/** What became of a copy: it is accelerated unless there is a reason. */
export type Verdict = Copy & { reason?: string };

interface Installation {
  copy: Copy;
  files: ReturnType<Library['files']>;
  fingerprints: Map<string, string>;
  reason?: string;
}

const MODIFIED = 'its files differ from the published release';

function readIfPresent(path: string): string | undefined {
  try {
    return fs.readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function readManifest(folder: string): { name?: unknown; version?: unknown } {
  try {
    return Object(JSON.parse(readIfPresent(`${folder}/package.json`) ?? '{}'));
  } catch {
    return {};
  }
}

/** The supported library in this folder, if any. Its manifest identifies it, so the folder may have any name. */
function inspect(folder: string): Installation | undefined {
  const { name, version } = readManifest(folder);
  const library = LIBRARIES.get(name as string);
  if (!library || typeof version !== 'string') return undefined;
  const path = /\/node_modules\/(.*)/.exec(folder)?.[1] ?? (name as string);
  const copy = { replaces: library.label(version), version, path };
  const files = library.files(version);
  const expected = TESTED[name as string][version]?.split(' ');
  if (!expected) return { copy, files, fingerprints: new Map(), reason: 'this version has not been tested' };

  const fingerprints = new Map(Object.keys(files).map((file, index) => [file, expected[index]]));
  // A deployment may have dropped the files that it does not load.
  const isModified = [...fingerprints].some(([file, published]) => {
    const source = readIfPresent(`${folder}/${file}`);
    return source !== undefined && fingerprint(source) !== published;
  });
  return { copy, files, fingerprints, reason: isModified ? MODIFIED : undefined };
}

/** Puts code on the first line, after the directive that CommonJS files have there. */
const prepend = (code: string, source: string) =>
  source.replace(/^(["']use strict["'];)?/, (start) => start + code);

/** Applies a file's edits, and binds the names that they use. */
export function applyEdits(
  source: string,
  { edits }: Installation['files'][string],
  copy: Copy,
  bind: Binder,
): string {
  const isModule = /^(import|export)\b/m.test(source);
  const edited = edits
    .reduce((text, edit) => edit(text), source)
    .replaceAll('__copy', () => JSON.stringify(copy));
  const names = (['accessors', 'attach'] as const).filter((name) => edited.includes(`__${name}`));
  return prepend(names.map((name) => bind(name, isModule)).join(''), edited);
}

/**
 * Makes a function that gives the new source of a file, or undefined for a file that stays as it is.
 * @param observe Is told about a copy each time one of its entry files is seen.
 */
export function createRewriter(observe?: (verdict: Verdict) => void) {
  const installations = new Map<string, Installation | undefined>();

  function locate(path: string) {
    for (const file of PATHS.filter((suffix) => path.endsWith(`/${suffix}`))) {
      const folder = path.slice(0, -file.length - 1);
      if (!installations.has(folder)) installations.set(folder, inspect(folder));
      const installation = installations.get(folder);
      if (installation?.files[file]) return { ...installation, file };
    }
    return undefined;
  }

  return (path: string, readSource: () => string, bind: Binder): string | undefined => {
    const located = locate(path.replaceAll('\\', '/'));
    if (!located) return undefined;
    const { copy, files, file, fingerprints } = located;
    const source = readSource();
    // The hook or the plugin may have been added twice.
    if (/\b__(accessors|attach|report|fourfold)\b/.test(source)) return undefined;

    const reason =
      located.reason ??
      (fingerprint(source) === fingerprints.get(file)
        ? undefined
        : 'another loader changed its source first');
    if (files[file].isEntry) observe?.({ ...copy, reason });
    if (reason === undefined) return applyEdits(source, files[file], copy, bind);
    if (!files[file].isEntry) return undefined;
    const reporting = `__report(${JSON.stringify(copy)}, ${JSON.stringify(reason)});`;
    return `${source}\n;${bind('report', /^(import|export)\b/m.test(source))}${reporting}\n`;
  };
}
