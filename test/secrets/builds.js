// The shipped modules that handle secrets.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';

/** The modules whose documentation says that they are not for secrets. */
const PUBLIC_MODULES = ['lab', 'kzg'];

export const entriesOf = (module) => Object.keys(ENTRIES).filter((entry) => ENTRIES[entry].module === module);

export const SECRET_MODULES = Object.keys(MODULES).filter(
  (module) => entriesOf(module).length > 0 && !PUBLIC_MODULES.includes(module),
);

/** The modules whose calls pass through the guard, and so have self-tests. */
export const GUARDED_MODULES = [...SECRET_MODULES, 'kzg'];

/** Pairs of a module and a back end. */
export const BUILDS = SECRET_MODULES.flatMap((module) =>
  MODULES[module].backends.map((backend) => [module, backend]),
);

export function shippedBytes(entry, backend) {
  return readFileSync(createRequire(import.meta.url).resolve(`fourfold/${entry}/${backend}.wasm`));
}
