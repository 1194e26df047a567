// The one record of a benchmark: what a runtime measured on a machine. bench-native, `npm run bench` and the page
// all write it. Each puts it in the file format that it has always had; docs/benchmark-page.md describes them.

import * as v from 'valibot';

export const NATIVE_COMMAND = 'npm run -s bench:native -- --json';
const VERSION = 1;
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

/** @template {v.ObjectEntries} Entries @param {Entries} entries */
const object = (entries) =>
  v.object(entries, ({ input }) => (input === undefined ? 'is missing' : 'must be an object'));

/** @template {v.GenericSchema} Item @param {Item} item */
const list = (item) =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.maxLength(MAX_RESULTS, `must have at most ${MAX_RESULTS} entries`),
  );

const timing = { nanoseconds: between(0.01, 1e12), spread: between(0, 1e6) };
const cores = between(1, 100_000);

const Fields = object({
  runtime: text,
  machine: object({ cores, cpu: v.optional(text), os: v.optional(text), architecture: v.optional(text) }),
  commit: v.nullish(text),
  date: v.optional(text),
  timerMicroseconds: v.optional(between(0, 1e7)),
  /** It came with the site, and was not measured by whoever holds the file. */
  recorded: v.optional(flag),
  /** Its run did not finish. */
  partial: v.optional(flag),
  /** An id is `curve/kind/name/implementation`, where the case has those. */
  results: list(object({ id: text, ...timing })),
  /** The time between results of ted127's ECDH, when this many workers share the work. */
  throughput: v.optional(list(object({ workers: cores, ...timing }))),
});

/** The first release had other names for `runtime` and `machine.cores`. Files still carry them. */
const Record = v.pipe(
  v.looseObject({ compiler: v.optional(text), browser: v.optional(text) }, ({ input }) =>
    input === undefined ? 'is missing' : 'must be an object',
  ),
  v.transform(({ compiler, browser, cores, ...fields }) => ({
    ...((compiler ?? browser) !== undefined && { runtime: compiler ?? browser }),
    ...(cores !== undefined && { machine: { cores } }),
    .../** @type {any} */ (fields),
  })),
  Fields,
);

/**
 * @typedef {v.InferOutput<typeof Fields>} BenchRecord
 * @typedef {BenchRecord['results'][number]} Figure
 * @typedef {Omit<Figure, 'id'>} Timing
 * @typedef {{ browser?: BenchRecord, native?: BenchRecord, sameMachine?: boolean }} Contents What a file holds.
 */

/** @type {{ [format: string]: v.GenericSchema<any, Contents> }} */
const FORMATS = {
  'fourfold-bench-native': v.pipe(
    Record,
    v.transform((native) => ({ native })),
  ),
  'fourfold-bench-page': object({ sameMachine: flag, browser: Record, native: Record }),
  'fourfold-bench': v.pipe(
    object({ records: v.pipe(list(Record), v.nonEmpty('is empty')) }),
    v.transform(({ records }) => ({ browser: records[0] })),
  ),
};

/**
 * Reads a file of any of the formats. It throws an error that says what is wrong with "it".
 * @param {string} json
 * @returns {Contents}
 */
export function parseFile(json) {
  const start = json.trimStart();
  if (start === '') throw new Error('it is empty');
  if (start.startsWith('>')) throw new Error(`it starts with npm’s banner; write it with ${NATIVE_COMMAND}`);
  if (/^"?side\W+runtime/.test(start))
    throw new Error('it is the CSV export, which is for spreadsheets; use the JSON export');
  let data;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error(start.startsWith('{') ? 'its JSON is damaged or cut short' : 'it is not JSON in UTF-8');
  }
  const format = data?.format;
  if (data?.runs && !format)
    throw new Error('it is from an earlier npm run bench, and has tables but no record');
  if (!Object.keys(FORMATS).includes(format))
    throw new Error(`its “format” is none of ${Object.keys(FORMATS).join(', ')}`);
  if (data.version !== VERSION) {
    const found = typeof data.version === 'number' ? `version ${data.version}` : 'no version number';
    throw new Error(`it has ${found}, and this release reads version ${VERSION}`);
  }
  const { success, output, issues } = v.safeParse(FORMATS[format], data, { abortEarly: true });
  if (!success) throw new Error(`its field “${v.getDotPath(issues[0])}” ${issues[0].message}`);
  return output;
}

/** The page's export. @param {Required<Contents>} contents */
export const pageFile = ({ sameMachine, browser, native }) => ({
  format: 'fourfold-bench-page',
  version: VERSION,
  sameMachine,
  browser: { browser: browser.runtime, cores: browser.machine.cores, throughput: [], ...browser },
  native: { compiler: native.runtime, ...native },
});

/** What `npm run bench -- --json` writes, beside its tables. @param {BenchRecord[]} records */
export const commandFile = (records) => ({ format: 'fourfold-bench', version: VERSION, records });

export const today = () => new Date().toISOString().slice(0, 10);

/**
 * Without the digits that mean nothing, to keep the files small.
 * @param {Timing} timing
 */
export function rounded({ nanoseconds, spread }) {
  return { nanoseconds: Number(nanoseconds.toPrecision(4)), spread: Number(spread.toFixed(3)) };
}

/**
 * The figures of the harness's tables. A cell that stands in two tables counts once.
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
