// Checks on what callers pass in.
//
// Bytes are inspected through the engine's own getters, which read internal slots. They accept arrays of any
// realm, refuse look-alikes and proxies, and run no code that a subclass or an own property could supply.

import { failure } from './errors.js';

/** The longest message, in bytes. */
export const MAX_MESSAGE_LENGTH = 2 ** 32 - 1;
/** The most signatures in a batch, or terms in a multi-scalar multiplication. */
export const MAX_BATCH_LENGTH = 2 ** 20;

/** Turns the built-in getter of a property into a function that takes the object. */
function builtInGetter<Value>(prototype: object, key: PropertyKey): (object: unknown) => Value {
  return Function.prototype.call.bind(Object.getOwnPropertyDescriptor(prototype, key)?.get as () => Value);
}

const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
const typedArrayName = builtInGetter<string | undefined>(typedArray, Symbol.toStringTag);
const bufferOf = builtInGetter<ArrayBufferLike>(typedArray, 'buffer');
const offsetOf = builtInGetter<number>(typedArray, 'byteOffset');
const unsharedLengthOf = builtInGetter<number>(ArrayBuffer.prototype, 'byteLength');
const setBytes = Function.prototype.call.bind(typedArray.set);
const PlainBytes = Uint8Array;

/** The true length of a typed array, whatever its `length` property says. */
export const lengthOf = builtInGetter<number>(typedArray, 'length');

/** Whether the value is a `Uint8Array` of any realm, or of a subclass such as `Buffer`. */
export function isBytes(value: unknown): value is Uint8Array {
  return typedArrayName(value) === 'Uint8Array';
}

function isArrayBuffer(value: unknown): boolean {
  try {
    unsharedLengthOf(value);
    return true;
  } catch {
    return false;
  }
}

/** Whether the value is a revoked proxy. Every use of one throws an error that would have no `code`. */
function isRevoked(value: unknown): boolean {
  try {
    Array.isArray(value);
    return false;
  } catch {
    return true;
  }
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isRevoked(value);
}

export function isArray(value: unknown): value is unknown[] {
  return isObject(value) && Array.isArray(value);
}

/** Copies `length` bytes from `source[start]` to the start of `target`. `subarray` would run a subclass's constructor. */
export function copyRange(target: Uint8Array, source: Uint8Array, start: number, length: number): void {
  setBytes(target, new PlainBytes(bufferOf(source), offsetOf(source) + start, length));
}

/** Describes the type of a value, for an error message. It never shows the value, which may be a secret. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (isRevoked(value)) return 'a revoked proxy';
  if (isArray(value)) return 'an array';
  if (isArrayBuffer(value)) return 'an ArrayBuffer';
  const kind = typedArrayName(value) ?? typeof value;
  return `${/^[oI]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** The error for an argument of the wrong type. */
export function wrongType(name: string, expected: string, value: unknown): Error {
  return failure('INVALID_TYPE', `${name} must be ${expected}, not ${kindOf(value)}`);
}

/** Requires a `Uint8Array`, and returns its length. */
export function checkBytes(value: unknown, name: string): number {
  if (!isBytes(value)) throw wrongType(name, 'a Uint8Array', value);
  const length = lengthOf(value);
  if (length === 0) {
    // A view whose buffer was transferred or shrunk looks empty, and must not be signed as if it were.
    try {
      new Uint8Array(value);
    } catch {
      throw failure('INVALID_TYPE', `${name} must be a Uint8Array whose buffer is not detached or shrunk`);
    }
  }
  return length;
}

/** Requires a `Uint8Array` of exactly this length. */
export function checkLength(value: unknown, name: string, expected: number): asserts value is Uint8Array {
  const length = checkBytes(value, name);
  if (length !== expected)
    throw failure('INVALID_LENGTH', `${name} must be ${expected} bytes, not ${length}`);
}

/** Requires a `Uint8Array` within the limit on messages, and returns its length. */
export function checkMessage(value: unknown, name = 'message'): number {
  const length = checkBytes(value, name);
  if (length > MAX_MESSAGE_LENGTH) {
    throw failure('TOO_LARGE', `${name} must be at most ${MAX_MESSAGE_LENGTH} bytes, not ${length}`);
  }
  return length;
}

export function checkBoolean(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== 'boolean') throw wrongType(name, 'a boolean', value);
}

/** Requires an array within the limit on batches, and returns its length. */
export function checkBatch(value: unknown, name: string): number {
  if (!isArray(value)) throw wrongType(name, 'an array', value);
  const { length } = value;
  // A proxy can claim any length, and a loop up to NaN would check nothing.
  if (!Number.isInteger(length) || length < 0)
    throw failure('INVALID_TYPE', `${name} must be an array whose length is a whole number`);
  if (length > MAX_BATCH_LENGTH) {
    throw failure('TOO_LARGE', `${name} must have at most ${MAX_BATCH_LENGTH} elements, not ${length}`);
  }
  return length;
}

/**
 * Requires an object that has only known keys.
 *
 * Reading an option may run the caller's code, which can resize an array or call this package again. So read
 * each option once, before any bytes are checked or copied.
 */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isObject(options) || isArray(options) || ArrayBuffer.isView(options)) {
    throw wrongType('options', 'an object', options);
  }
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) {
      const choice = known.length > 0 ? `the options are ${known.join(', ')}` : 'this call has none';
      throw failure('INVALID_OPTION', `unknown option "${key}": ${choice}`);
    }
  }
}

/** A signature to verify, with its message and key. */
export interface BatchItem {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

/**
 * Copies a list and checks its elements. `read` copies every element first, so that all getters have run before any
 * bytes are checked. The message of an error from `check` is prefixed with the name and index of the element.
 */
export function readList<Given, Read>(
  list: readonly Given[],
  name: string,
  read: (element: Given) => Read,
  check: (element: Read) => void,
): Read[] {
  const length = checkBatch(list, name);
  const copy: Read[] = [];
  for (let index = 0; index < length; index++) copy.push(read(list[index]));
  copy.forEach((element, index) => {
    try {
      check(element);
    } catch (error) {
      // The index is added only here, so that a valid list needs no string for each element.
      (error as Error).message = `${name}[${index}]${(error as Error).message}`;
      throw error;
    }
  });
  return copy;
}

/** Copies a list of items, requires a signature and a message in each, and applies `check` to it. */
export function readItems(items: readonly BatchItem[], check: (item: BatchItem) => void): BatchItem[] {
  const read = (item: BatchItem) =>
    isObject(item) ? { signature: item.signature, message: item.message, publicKey: item.publicKey } : item;
  return readList(items, 'items', read, (item) => {
    if (!isObject(item)) throw wrongType('', 'an object', item);
    checkBytes(item.signature, '.signature');
    checkMessage(item.message, '.message');
    check(item);
  });
}

/** Copies a list of items, and requires a signature, a message and a public key in each. */
export const readBatch = (items: readonly BatchItem[]): BatchItem[] =>
  readItems(items, ({ publicKey }) => checkBytes(publicKey, '.publicKey'));

/** Copies a list of public keys, and requires each to be bytes. */
export const readPublicKeys = (publicKeys: readonly Uint8Array[]): Uint8Array[] =>
  readList(
    publicKeys,
    'publicKeys',
    (key) => key,
    (key) => checkBytes(key, ''),
  );
