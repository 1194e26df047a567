// The files that the page reads and writes: a record of bench-native, and its own export.

import * as v from 'valibot';
import { isShown } from './catalogue.js';

const NATIVE_FORMAT = 'fourfold-bench-native';
export const PAGE_FORMAT = 'fourfold-bench-page';
export const VERSION = 1;

/** A full record of bench-native has about 150 kB. */
const MAX_BYTES = 2_000_000;
const MAX_RESULTS = 5000;
const MAX_TEXT = 200;

export const NATIVE_COMMAND = 'npm run -s bench:native -- --json';

const text = v.pipe(
  v.string('must be text'),
  v.maxLength(MAX_TEXT, `must have at most ${MAX_TEXT} characters`),
);
const between = (least: number, most: number) => {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
};
const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ input }) => (input === undefined ? 'is missing' : 'must be an object'));
const list = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.maxLength(MAX_RESULTS, `must have at most ${MAX_RESULTS} entries`),
  );

const timing = { nanoseconds: between(0.01, 1e12), spread: between(0, 1e6) };
const cores = between(1, 100_000);
const Result = object({ id: text, ...timing });

const NativeRecord = object({
  machine: object({ cpu: text, cores, os: text, architecture: text }),
  compiler: text,
  commit: v.nullable(text),
  results: v.pipe(
    list(Result),
    v.transform((results) => results.filter(({ id }) => isShown(id))),
    v.nonEmpty('has none of the protocols and methods that this page shows'),
  ),
});

const BrowserRecord = object({
  browser: text,
  cores,
  date: text,
  timerMicroseconds: between(0, 1e7),
  results: list(Result),
  /** The time between results of ted127's ECDH, when this many workers share the work. */
  throughput: list(object({ workers: cores, ...timing })),
});

const PageRecord = object({
  sameMachine: v.boolean('must be true or false'),
  browser: BrowserRecord,
  native: NativeRecord,
});

export type Result = v.InferOutput<typeof Result>;
export type Timing = Omit<Result, 'id'>;
export type NativeRecord = v.InferOutput<typeof NativeRecord>;
export type BrowserRecord = v.InferOutput<typeof BrowserRecord>;
export type PageRecord = v.InferOutput<typeof PageRecord>;

/** A record of bench-native is the half of an export that is native. */
export type Contents = Partial<PageRecord> & Pick<PageRecord, 'native'>;

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw new Error(`its field “${v.getDotPath(issues[0])}” ${issues[0].message}`);
  return output;
}

/** It throws an error that says what is wrong with "it". */
export function parseRecord(json: string): Contents {
  if (json.trim() === '') throw new Error('it is empty');
  if (json.trimStart().startsWith('>'))
    throw new Error(`it starts with npm’s banner; write it with ${NATIVE_COMMAND}`);
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new Error(`it is not JSON in UTF-8 (${(error as Error).message})`);
  }
  if (data?.format !== NATIVE_FORMAT && data?.format !== PAGE_FORMAT) {
    throw new Error(`its “format” is neither ${NATIVE_FORMAT} nor ${PAGE_FORMAT}`);
  }
  if (data.version !== VERSION) {
    const found = typeof data.version === 'number' ? `version ${data.version}` : 'no version number';
    throw new Error(`it has ${found}, and this page reads version ${VERSION}`);
  }
  return data.format === PAGE_FORMAT ? parse(PageRecord, data) : { native: parse(NativeRecord, data) };
}

export async function readRecord(file: File): Promise<Contents> {
  if (file.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1e6} MB`);
  return parseRecord(
    await file.text().catch(() => Promise.reject(new Error('it is a folder, or cannot be opened'))),
  );
}

/** Without the digits that mean nothing, to keep the files small. */
export function rounded({ nanoseconds, spread }: Timing): Timing {
  return { nanoseconds: Number(nanoseconds.toPrecision(4)), spread: Number(spread.toFixed(3)) };
}
