// How an export of a module is declared. The tables of declarations are in ts/operations.
//
// A declaration says where each argument goes, whether it is secret, and what comes back. The function that the API
// calls, its type, and the policy of the constant-time check in test/secrets all follow from it.

import { impossible } from './errors.js';
import { type Bytes, type Export, type Io, MESSAGE, type Output, type Slot } from './io.js';

/** How one argument reaches an export. */
export interface Input<Value> {
  /** Copies a checked argument into the module. With `isParameter` it returns an integer. */
  put(io: Io, value: Value): unknown;
  /** Whether the export takes the integer that `put` returns as its next parameter. */
  isParameter?: boolean;
  /** The slots that it fills with public bytes. The constant-time check treats every other slot as a secret. */
  publicSlots: number[];
}

/** What an operation may return. */
export type Result = Uint8Array | number | boolean | null | undefined | Result[];

interface Options<Args> {
  /** The fewest secret products that a successful call checks to be on the curve. test/secrets counts them. */
  checkedProducts?: number;
  /** If the first argument is a list: how many of its items count as one call towards the next self-test. */
  itemsPerCall?: number;
  /** Runs before the arguments are copied, and may call other exports. If it returns false, the export refuses. */
  before?(io: Io, calls: UntypedCalls, args: Args): boolean;
}

/** The declaration of an export. */
export interface Operation<Args extends unknown[], Returned extends Result> extends Options<Args> {
  inputs: { [Index in keyof Args]: Input<Args[Index]> };
  output: Output<Returned>;
  /** Whether the export's first parameter is the index of a scheme in its module. */
  takesScheme?: boolean;
}

/** Declarations, each under the name of its export. */
// biome-ignore lint/suspicious/noExplicitAny: each operation has arguments of its own.
export type Operations = Record<string, Operation<any, Result>>;

/** The arguments of an operation. */
export type ArgsOf<Declared> = Declared extends Operation<infer Args, Result> ? Args : never;

/** A function for each operation of a table. It takes checked arguments, and refuses by its result, not by throwing. */
export type Calls<Table extends Operations> = {
  [Name in keyof Table]: (...args: ArgsOf<Table[Name]>) => ReturnType<Table[Name]['output']>;
};

export type UntypedCalls = Record<string, (...args: unknown[]) => Result>;

/**
 * Declares an export by its inputs and its output. An export has at most four integer parameters, and a message or a
 * list must be its first input.
 *
 * @example
 * public_key_multiply: operation([publicIn(POINT), secretIn(SECRET), FORM], OPTIONAL_BYTES, { checkedProducts: 1 })
 */
export function operation<Args extends unknown[], Returned extends Result>(
  inputs: { [Index in keyof Args]: Input<Args[Index]> },
  output: Output<Returned>,
  options?: Options<NoInfer<Args>>,
): Operation<Args, Returned> {
  return { inputs, output, ...options };
}

/** Marks the exports of a table as taking the index of a scheme first, as those do that follow `on` in `export!`. */
export function perScheme<Table extends Operations>(table: Table): Table {
  for (const declared of Object.values(table)) declared.takesScheme = true;
  return table;
}

/** Makes the function that calls an export on an instance. `callsOn` gives the other exports of its table. */
export function runnerOf(
  name: string,
  { inputs, output, before, takesScheme }: Operation<unknown[], Result>,
  scheme: number,
  callsOn: (io: Io) => UntypedCalls,
): (io: Io, args: unknown[]) => Result {
  const integers = [scheme, 0, 0, 0];
  // Looking the export up by its name on every call would add a tenth to the cheapest calls.
  let exported: Export;
  let foundOn: symbol | undefined;
  return (io, args) => {
    if (foundOn !== io.id) [exported, foundOn] = [io.exports[name], io.id];
    if (before !== undefined && !before(io, callsOn(io), args)) return output(io, 0, []);
    for (let index = 0, count = takesScheme ? 1 : 0; index < inputs.length; index++) {
      const input = inputs[index];
      const integer = input.put(io, args[index]);
      if (input.isParameter) integers[count++] = integer as number;
    }
    return io.call(exported, integers, output);
  };
}

// Inputs.

/** Bytes in a slot, which the export must handle in constant time and wipe. */
export const secretIn = (slot: Slot): Input<Uint8Array> => ({
  put: (io, bytes) => io.put(slot, bytes),
  publicSlots: [],
});

/** Bytes in a slot, on which the export's timing may depend. */
export const publicIn = (slot: Slot): Input<Uint8Array> => ({ put: secretIn(slot).put, publicSlots: [slot] });

/** A message of any length, whose content is secret. */
export const SECRET_MESSAGE: Input<Uint8Array> = {
  put: (io, message) => io.putMessage(message),
  publicSlots: [],
};

/** A message of any length, on which the export's timing may depend. */
export const PUBLIC_MESSAGE: Input<Uint8Array> = { put: SECRET_MESSAGE.put, publicSlots: [MESSAGE] };

/** An integer parameter of the export. It is public. */
export const INTEGER: Input<number> = { put: (_, value) => value, isParameter: true, publicSlots: [] };

/** A `bool` parameter of the export. It is public. */
export const BOOLEAN: Input<boolean> = {
  put: (_, value) => (value ? 1 : 0),
  isParameter: true,
  publicSlots: [],
};

/** An object, of which each field is an input that fills a slot. */
export function recordOf<Fields>(fields: { [Key in keyof Fields]: Input<Fields[Key]> }): Input<Fields> {
  const keys = Object.keys(fields) as (keyof Fields)[];
  const inputs = Object.values<Input<unknown>>(fields);
  return {
    put(io, record) {
      for (let index = 0; index < keys.length; index++) inputs[index].put(io, record[keys[index]]);
    },
    publicSlots: inputs.flatMap((input) => input.publicSlots),
  };
}

/** A list. The export takes its length as a parameter, and asks for each item by `load_item`. */
export const listOf = <Item>(item: Input<Item>): Input<readonly Item[]> => ({
  put(io, items) {
    io.putList(items.length, (index) => item.put(io, items[index] ?? impossible()));
    return items.length;
  },
  isParameter: true,
  publicSlots: item.publicSlots,
});

// Outputs.

/** Bytes, from an export that cannot refuse checked arguments. */
export const BYTES: Output<Bytes> = (io, length) => io.take(length);

/** Bytes, or undefined if the export refuses its arguments. */
export const OPTIONAL_BYTES: Output<Bytes | undefined> = (io, length) =>
  length === 0 ? undefined : io.take(length);

/** Whether the export accepts its arguments. */
export const VERDICT: Output<boolean> = (_, verdict) => verdict === 1;

/** A verdict on each item of a list, from an export that cannot refuse the list as a whole. */
export const VERDICT_EACH: Output<boolean[]> = (_, isDone, items) =>
  isDone === 1 ? items.map((item) => item !== null) : impossible();

/** Bytes or null for each item of a list, or undefined if the export refuses another argument. */
export const BYTES_EACH: Output<(Bytes | null)[] | undefined> = (_, isDone, items) =>
  isDone === 0 ? undefined : (items as (Bytes | null)[]);

/** What a signing export returns instead of a length if the message changed. */
const MESSAGE_CHANGED = 1;

/** The output of an export that signs, or null if it found that the message changed meanwhile. */
export const unlessMessageChanged =
  <Returned>(output: Output<Returned>): Output<Returned | null> =>
  (io, length, items) =>
    length === MESSAGE_CHANGED ? null : output(io, length, items);

/** The length of an output that is an index. No point or proof is that short. */
const INDEX_LENGTH = 4;

/** The output of an export on packed elements, or the index of the first element that it found invalid. */
export const unlessInvalidAt =
  <Returned>(output: Output<Returned>): Output<Returned | number> =>
  (io, length, items) =>
    length === INDEX_LENGTH
      ? new DataView(io.take(length).buffer).getUint32(0, true)
      : output(io, length, items);
