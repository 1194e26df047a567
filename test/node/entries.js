// Every entry of the built package, and every scheme in them.

import { ENTRIES } from '../../scripts/entries.mjs';
import { groupsOf, schemesOf } from '../system/app/exercise.js';

/** `FOURFOLD_ENTRIES=ted127,fourq` narrows the tests to a partial build. */
const names = process.env.FOURFOLD_ENTRIES?.split(',') ?? Object.keys(ENTRIES);

export const entries = {};
for (const name of names) entries[name] = await import(/* @vite-ignore */ `../../dist/esm/${name}.js`);

const listed = (membersOf) =>
  Object.entries(entries).flatMap(([entry, exports]) =>
    membersOf(exports).map(([id, scheme]) => ({ name: `${entry}: ${id}`, entry, id, scheme })),
  );

export const schemes = listed(schemesOf);
/** The groups of the pairing curves, in the same form. They have only a `Point`. */
export const groups = listed(groupsOf);
