// Runs bench-native, and reads the record that it prints.

import { fail, outputOf } from '../../scripts/shell.mjs';
import { parseFile } from './record.mjs';

/**
 * @typedef {import('./limb64.mjs').Label & import('./record.mjs').Figure} NativeResult
 * @typedef {Omit<import('./record.mjs').BenchRecord, 'results'> & { results: NativeResult[] }} NativeRecord
 */

/**
 * @param {string} program What `buildNative` returned.
 * @param {string[]} args
 * @returns {NativeRecord}
 */
export function measureNative(program, args) {
  const json = outputOf(program, ['--json', ...args]) ?? fail(`bench-native ${args.join(' ')} failed`);
  return /** @type {NativeRecord} */ (parseFile(json).records[0]);
}
