// Where `tiny-secp256k1` calls the fast paths of ts/accelerator/fast-paths/tiny-secp256k1.ts.

import { append, type Edit, isAtLeast, type Library, replace, returningAny } from './edits.js';

/** The functions that are replaced, by the release that introduced them. */
const FUNCTIONS = {
  '2.0.0': '_isPoint pointAdd pointAddScalar pointCompress pointFromScalar pointMultiply sign verify',
  '2.1.0': 'xOnlyPointFromScalar xOnlyPointAddTweak xOnlyPointAddTweakCheck signSchnorr verifySchnorr',
  '2.2.0': 'signRecoverable recover',
};

/** Each function checks its arguments, and then uses the release's WebAssembly in a `try` block. */
function beforeItsWebAssembly(name: string): Edit {
  const start = new RegExp(`(function ${name}\\(([\\w, ]+)(?: = false)?\\) \\{[^]*?)try \\{`);
  return replace(start, `$1${returningAny(`__fourfold?.()?.${name}($2)`)} try {`);
}

export const tinySecp256k1: Library = {
  label: () => 'tiny-secp256k1',
  paths: ['lib/index.js', 'lib/cjs/index.cjs'],
  files(version) {
    const names = Object.entries(FUNCTIONS).flatMap(([since, list]) =>
      isAtLeast(version, since) ? list.split(' ') : [],
    );
    const context = `{ kind: 'tiny', hasOldNonces: ${!isAtLeast(version, '2.2.3')} }`;
    const edits = [
      ...names.map(beforeItsWebAssembly),
      append(`var __fourfold = __attach(__copy, ${context});`),
    ];
    const file = { isEntry: true, edits };
    return { 'lib/index.js': file, ...(isAtLeast(version, '2.1.1') && { 'lib/cjs/index.cjs': file }) };
  },
};
