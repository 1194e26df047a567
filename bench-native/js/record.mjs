// Benchmark files. A record holds what one runtime measured on one machine, and a file holds a list of records.
// bench-native, `npm run bench` and the page all write this format, which docs/benchmark-page.md describes.

import * as v from 'valibot';
import { migrate } from './migration.mjs';

export const NATIVE_COMMAND = 'npm run -s bench:native -- --json';
const FORMAT = 'fourfold-bench';
const VERSION = 2;
const MAX_RESULTS = 5000;
const MAX_TEXT = 200;

const text = v.pipe(
  v.string('must be text'),
  v.maxLength(MAX_TEXT, `must have at most ${MAX_TEXT} characters`),
);
const flag = v.boolean('must be true or false');

/** @param {number} least @param {number} most */
function between(least, most) {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

/**
 * An object with these fields. It keeps any others, such as bench-native's cycle counts, so that a file loses nothing
 * by being opened and exported again.
 * @template {v.ObjectEntries} Entries
 * @param {Entries} entries
 */
const object = (entries) =>
  /** @type {v.ObjectSchema<Entries, undefined>} */ (
    /** @type {unknown} */ (
      v.looseObject(entries, ({ input }) => (input === undefined ? 'is missing' : 'must be an object'))
    )
  );

/** @template {v.GenericSchema} Item @param {Item} item */
const list = (item) =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.maxLength(MAX_RESULTS, `must have at most ${MAX_RESULTS} entries`),
  );

const timing = { nanoseconds: between(0.01, 1e12), spread: between(0, 1e6) };
const cores = between(1, 100_000);

const Record = object({
  target: v.picklist(['native', 'wasm'], 'must be “native” or “wasm”'),
  runtime: text,
  machine: object({
    cores: v.optional(cores),
    cpu: v.optional(text),
    os: v.optional(text),
    architecture: v.optional(text),
  }),
  commit: v.nullish(text),
  date: v.optional(text),
  timerMicroseconds: v.optional(between(0, 1e7)),
  /** Whether the record came with the site, and so was not measured by whoever holds the file. */
  recorded: v.optional(flag),
  /** Whether the record's run was cut short. */
  partial: v.optional(flag),
  /** An id is `curve/kind/name/implementation`, where the case has those parts. */
  results: list(object({ id: text, ...timing })),
  /** The time between results of ted127's ECDH, when this many workers share the work. */
  throughput: v.optional(list(object({ workers: cores, ...timing }))),
});

const Contents = object({
  /** Whether all the records are known to come from one machine. */
  sameMachine: flag,
  records: v.pipe(list(Record), v.nonEmpty('is empty')),
});

/**
 * @typedef {v.InferOutput<typeof Record>} BenchRecord
 * @typedef {BenchRecord['results'][number]} Figure
 * @typedef {Omit<Figure, 'id'>} Timing
 * @typedef {v.InferOutput<typeof Contents>} Contents What a file holds.
 */

/** @param {string} json */
function parseJson(json) {
  const start = json.trimStart();
  if (start === '') throw new Error('it is empty');
  if (start.startsWith('>')) throw new Error(`it starts with npm’s banner; write it with ${NATIVE_COMMAND}`);
  if (/^"?side\W+runtime/.test(start))
    throw new Error('it is the CSV export, which is for spreadsheets; use the JSON export');
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(start.startsWith('{') ? 'its JSON is damaged or cut short' : 'it is not JSON in UTF-8');
  }
}

/**
 * Reads a benchmark file of this or any earlier release. The message of an error calls the file "it", and is meant to
 * follow the file's name.
 * @param {string} json
 * @returns {Contents}
 */
export function parseFile(json) {
  const { format, version, ...contents } = migrate(parseJson(json)) ?? {};
  if (format !== FORMAT) throw new Error(`its “format” is not ${FORMAT}`);
  if (version !== VERSION) {
    const found = typeof version === 'number' ? `version ${version}` : 'no version number';
    throw new Error(`it has ${found}, and this release reads versions 1 to ${VERSION}`);
  }
  const { success, output, issues } = v.safeParse(Contents, contents, { abortEarly: true });
  if (!success) throw new Error(`its field “${v.getDotPath(issues[0])}” ${issues[0].message}`);
  return output;
}

/**
 * The text of a benchmark file.
 * @param {Contents} contents
 */
export const formatFile = (contents) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...contents })}\n`;

export const today = () => new Date().toISOString().slice(0, 10);

/**
 * Rounds a timing to its significant digits, which keeps the files small.
 * @param {Timing} timing
 */
export function rounded({ nanoseconds, spread }) {
  return { nanoseconds: Number(nanoseconds.toPrecision(4)), spread: Number(spread.toFixed(3)) };
}

/**
 * The figures of the harness's tables. A cell that is in two tables is listed once.
 * @param {import('./harness.mjs').Result[]} tables
 * @returns {Figure[]}
 */
export function figuresOf(tables) {
  const timings = tables.flatMap(({ implementations }) =>
    Object.values(implementations).flatMap((row) => Object.values(row)),
  );
  return [...new Map(timings.map((timing) => [timing.id, timing])).values()].map(
    ({ id, microseconds, spread }) => ({
      id,
      ...rounded({ nanoseconds: 1000 * microseconds, spread }),
    }),
  );
}
