// Every entry of the built package, and every scheme in them.

import { ENTRIES } from '../../scripts/entries.mjs';
import { schemesOf } from '../system/app/exercise.js';

export const entries = {};
for (const name of Object.keys(ENTRIES))
  entries[name] = await import(/* @vite-ignore */ `../../dist/esm/${name}.js`);

export const schemes = Object.entries(entries).flatMap(([entry, exports]) =>
  schemesOf(exports).map(([id, scheme]) => ({ name: `${entry}: ${id}`, entry, id, scheme })),
);
