// Where the package `secp256k1` calls the fast paths of ts/accelerator/fast-paths/addon.ts.

import { type Library, type LibraryFile, replace } from './edits.js';

/** Each entry passes its implementation to lib/index.js, and now its fast paths too. */
const entry = (isNative: boolean): LibraryFile => ({
  isEntry: true,
  edits: [
    replace(
      /^(module\.exports = require\('\.\/lib'\)\(.*)\)$/m,
      `$1, __attach(__copy, { kind: 'addon', isNative: ${isNative} }))`,
    ),
  ],
});

const FILES: Record<string, LibraryFile> = {
  'bindings.js': entry(true),
  'elliptic.js': entry(false),
  'lib/index.js': {
    edits: [
      replace(/module\.exports = \(secp256k1\) =>/, 'module.exports = (secp256k1, __fourfold) =>'),
      replace(
        /secp256k1\.(privateKey(?:Verify|Negate|TweakAdd)|publicKey\w+|ecd\w+)(\([^()]*\))/g,
        '(__fourfold?.()?.$1?.$2 ?? $&)',
      ),
    ],
  },
  'lib/elliptic.js': { edits: [] },
};

export const addon: Library = { label: () => 'secp256k1', paths: Object.keys(FILES), files: () => FILES };
