// Every entry of the built package, and every scheme in them.

import { ENTRIES } from '../../scripts/entries.mjs';
import { schemesOf } from '../system/app/exercise.js';

/** `FOURFOLD_ENTRIES=ted127,fourq` narrows the tests to a partial build. */
const names = process.env.FOURFOLD_ENTRIES?.split(',') ?? Object.keys(ENTRIES);

export const entries = {};
for (const name of names) entries[name] = await import(/* @vite-ignore */ `../../dist/esm/${name}.js`);

export const schemes = Object.entries(entries).flatMap(([entry, exports]) =>
  schemesOf(exports).map(([id, scheme]) => ({ name: `${entry}: ${id}`, entry, id, scheme })),
);
