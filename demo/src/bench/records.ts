// What the page imports from the benchmarks, and the reading of a visitor's file.

import { type Contents, parseFile } from '../../../bench-native/js/index.mjs';
import { isShown } from './catalogue.js';

export * from '../../../bench-native/js/index.mjs';
export * from '../../../bench-native/js/page/cases.js';
export type { RunRequest, Snapshot } from '../../../bench-native/js/page/race.js';

/** A full record of bench-native has about 150 kB. */
const MAX_BYTES = 2_000_000;

/** Reads a benchmark file. The message of an error calls the file "it", and is meant to follow the file's name. */
export async function readFile(file: File): Promise<Contents> {
  if (file.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1e6} MB`);
  const contents = parseFile(
    await file.text().catch(() => Promise.reject(new Error('it is a folder, or cannot be opened'))),
  );
  if (!contents.records.some(({ results }) => results.some(({ id }) => isShown(id))))
    throw new Error('it has none of the protocols and methods that this page shows');
  return contents;
}
