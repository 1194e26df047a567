// Integers in JSON: written as signed hex, and read as people type them.

import { wrongType } from '../runtime/arguments.js';
import { type FourfoldError, failure } from '../runtime/errors.js';
import { call } from './module.js';

const MAX_JSON_LENGTH = 2 ** 20;
/**
 * The deepest nesting of integers under a key: G holds coordinates that hold parts, and a list of vectors holds lists.
 */
const MAX_NESTING = 3;

export const hex = (value: bigint): string => value.toString(16).replace(/^-?/, '$&0x');

export function toJson(data: object): string {
  return JSON.stringify(data, (_, value) => (typeof value === 'bigint' ? hex(value) : value), 2);
}

/** Turns the strings and numbers under a key into integers. Anything else is left for the lab to refuse. */
function readIntegers(value: unknown, name: string, depth = 0): unknown {
  if (typeof value === 'number') {
    if (Number.isSafeInteger(value)) return BigInt(value);
    throw failure('INVALID_TYPE', `${name} must be a whole number, in quotes if it is 2^53 or more`);
  }
  if (typeof value === 'string') {
    try {
      return call('parse_integer', value);
    } catch (error) {
      const { code, message } = error as FourfoldError;
      throw failure(code, `${name}: ${message}`);
    }
  }
  if (typeof value !== 'object' || value === null || depth === MAX_NESTING) return value;
  if (Array.isArray(value)) return value.map((part, j) => readIntegers(part, `${name}[${j}]`, depth + 1));
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, part]) => [key, readIntegers(part, `${name}.${key}`, depth + 1)]),
  );
}

/** Reads the integers under these keys of an object, in place. `path` is the object's name, with its dot. */
export function readKeys(object: unknown, keys: readonly string[], path = ''): void {
  if (typeof object !== 'object' || object === null) return;
  for (const [key, value] of Object.entries(object)) {
    if (keys.includes(key)) Reflect.set(object, key, readIntegers(value, path + key));
  }
}

/** Parses an object, and reads the integers in its `endomorphisms` and under each of `keys`. */
export function fromJson(json: string, keys: readonly string[]): Record<string, unknown> {
  if (typeof json !== 'string') throw wrongType('json', 'a string', json);
  if (json.length > MAX_JSON_LENGTH) {
    throw failure('TOO_LARGE', `json can have at most ${MAX_JSON_LENGTH} characters`);
  }
  let object: Record<string, unknown> | null;
  try {
    object = JSON.parse(json.trim());
  } catch (cause) {
    throw failure('INVALID_TYPE', `the text is not JSON: ${(cause as Error).message}`, { cause });
  }
  if (typeof object !== 'object' || object === null) throw wrongType('the JSON', 'an object', object);
  readKeys(object, keys);
  for (const [j, map] of listOf(object.endomorphisms).entries()) {
    readKeys(map, ['eigenvalue', 'constants'], `endomorphisms[${j}].`);
  }
  return object;
}

export const listOf = (value: unknown): (Record<string, unknown> | null)[] =>
  Array.isArray(value) ? value : [];
