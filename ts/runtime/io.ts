// The JavaScript half of wasm/src/io.rs. Arguments are copied into fixed slots of linear memory, an export reads and
// wipes them, and its result is copied out of a slot of its own.
//
// Every argument is checked before the first write. From then until the export returns, none of the caller's code
// runs, so it cannot re-enter the module.

import { copyRange, lengthOf } from './arguments.js';
import { impossible } from './errors.js';
import type { Link } from './loader.js';

export type Bytes = Uint8Array<ArrayBuffer>;

// The slots, in the order of the module's table `io_layout`, which gives their offsets and capacities.
export const SECRET = 0;
export const EXTRA = 1;
export const POINT = 2;
export const SIGNATURE = 3;
export const OUTPUT = 4;
export const MESSAGE = 5;

/** The slot of an argument other than the message. */
export type Slot = typeof SECRET | typeof EXTRA | typeof POINT | typeof SIGNATURE;

/** The result of an item of a list: its bytes, `true` if it succeeded without bytes, or `null` if it failed. */
export type ItemResult = Bytes | true | null;

/** Turns the integer that an export returned into its result. `items` has the results of a list's items. */
export type Output<Result> = (io: Io, returned: number, items: ItemResult[]) => Result;

/** A list that an export reads one item at a time. */
interface List {
  putItem(index: number): void;
  results: ItemResult[];
}

export type Export = (...integers: number[]) => number;
type Exports = Record<string, Export>;

const NO_LIST: List = { putItem: impossible, results: [] };

/** Makes the imports of a new instance, and the `Io` that they call back. */
export function link(): Link<Io> {
  let io: Io;
  const host = {
    load_piece: (index: number, length: number) => io.loadPiece(index, length),
    load_item: (index: number) => io.loadItem(index),
    settle_item: (index: number, length: number) => io.settleItem(index, length),
    release_message: () => io.releaseMessage(),
  };
  return {
    imports: { host },
    adopt({ exports }) {
      io = new Io(exports);
      return io;
    },
  };
}

/**
 * Copies an array that had this length a moment ago into a slot, or as much of it as fits. Another thread may grow a
 * shared array at any time.
 */
function fill(slot: Uint8Array, bytes: Uint8Array, length: number): void {
  try {
    slot.set(bytes);
  } catch (error) {
    if (lengthOf(bytes) <= slot.length) throw error;
    copyRange(slot, bytes, 0, Math.min(length, slot.length));
  }
}

/** An instance of a module whose exports take integers, and find their bytes in slots. */
export class Io {
  /** Identifies this instance without keeping it alive. */
  readonly id = Symbol();
  readonly exports: Exports;
  /** Is set during a call. A call that is cut short leaves it set, and the loader then replaces the instance. */
  interrupted = false;
  #list = NO_LIST;
  /** A message that is longer than its slot, while an export hashes it. */
  #longMessage: Uint8Array | undefined;
  /** The prepared key of which the workspace holds a copy. */
  #residentKey: Uint8Array | undefined;
  readonly #workspace: number;
  #memory!: Uint8Array;
  #lengths!: Uint32Array;
  #slots!: Uint8Array[];
  /** Views of the start of the output, by length. Copying a view takes a third of the time of a loop over bytes. */
  #outputs!: Uint8Array[];
  #outputWords!: Int32Array;

  constructor(exports: WebAssembly.Exports) {
    this.exports = exports as Exports;
    this.#workspace = this.exports.workspace();
    this.#makeViews();
  }

  #makeViews(): void {
    const { memory, io_layout } = this.exports as WebAssembly.Exports;
    const { buffer } = memory as WebAssembly.Memory;
    const layout = new Uint32Array(buffer, (io_layout as WebAssembly.Global).value);
    const start = this.exports.io_buffer();
    this.#memory = new Uint8Array(buffer);
    this.#lengths = new Uint32Array(buffer, start, MESSAGE + 1);
    this.#slots = Array.from(
      { length: MESSAGE + 1 },
      (_, slot) => new Uint8Array(buffer, start + layout[2 * slot], layout[2 * slot + 1]),
    );
    const { byteOffset, length } = this.#slots[OUTPUT];
    this.#outputs = new Array(length + 1);
    this.#outputWords = new Int32Array(buffer, byteOffset, length / 4);
  }

  /** An export that grows the memory detaches every view of it, so this runs whenever control returns from one. */
  #renewViews(): void {
    if (this.#memory.length === 0) this.#makeViews();
  }

  /** Calls an export whose slots are filled, and reads its result. The export ignores the integers that it does not take. */
  call<Result>(exported: Export, integers: number[], output: Output<Result>): Result {
    const returned = exported(integers[0], integers[1], integers[2], integers[3]);
    const { results } = this.#list;
    this.#list = NO_LIST;
    this.#renewViews();
    return output(this, returned, results);
  }

  /** Overwrites all of linear memory, in which a call that was cut short has left its secrets. */
  wipe(): void {
    this.#renewViews();
    this.#memory.fill(0);
    this.#list = NO_LIST;
    this.releaseMessage();
  }

  /**
   * Copies checked bytes into a slot. An array that does not fit is no key or signature, so it gets the length 0. Its
   * first bytes are still copied, in case it had the right length when it was checked and has grown since.
   */
  put(slot: Slot, bytes: Uint8Array): void {
    const target = this.#slots[slot];
    const length = lengthOf(bytes);
    fill(target, bytes, length);
    this.#lengths[slot] = length <= target.length ? length : 0;
  }

  /** Passes a checked message. A short one is copied now, and a long one piece by piece as the export hashes it. */
  putMessage(message: Uint8Array): void {
    const target = this.#slots[MESSAGE];
    const length = lengthOf(message);
    if (length <= target.length) {
      fill(target, message, length);
      // The export wipes only the bytes that it was told about.
      if (lengthOf(message) !== length) target.fill(0, length);
    } else {
      this.#longMessage = message;
      // A digest that has grown since it was checked is read from here.
      copyRange(target, message, 0, 32);
    }
    this.#lengths[MESSAGE] = length;
  }

  /** Lets `write` put a message straight into its slot. It returns the length. */
  writeMessage(write: (slot: Uint8Array) => number): void {
    this.#lengths[MESSAGE] = write(this.#slots[MESSAGE]);
  }

  /** Passes a list, whose items the export will ask for. Such an export also overwrites the workspace. */
  putList(length: number, putItem: (index: number) => void): void {
    this.#list = { putItem, results: new Array(length).fill(null) };
    this.#residentKey = undefined;
  }

  /** Copies a key from `takePreparedKey` back into the workspace, unless it is still there. */
  putPreparedKey(key: Uint8Array): void {
    if (this.#residentKey !== key) this.#memory.set(key, this.#workspace);
    this.#residentKey = key;
  }

  /** Copies the key that an export has just prepared in the workspace. It is empty if the export refused the key. */
  takePreparedKey(length: number): Uint8Array {
    this.#residentKey = this.#memory.slice(this.#workspace, this.#workspace + length);
    return this.#residentKey;
  }

  /** Moves a result out of the output slot, and leaves zeros there. */
  take(length: number): Bytes {
    if (length < 1 || length >= this.#outputs.length) impossible();
    this.#outputs[length] ??= this.#slots[OUTPUT].subarray(0, length);
    const result = new Uint8Array(this.#outputs[length]);
    for (let index = 0; 4 * index < length; index++) this.#outputWords[index] = 0;
    return result;
  }

  // The module's imports, which wasm/src/io.rs describes.

  loadPiece(index: number, length: number): void {
    this.#renewViews();
    const target = this.#slots[MESSAGE];
    const message = this.#longMessage ?? impossible();
    const start = index * target.length;
    if (index < 0 || length >>> 0 > Math.min(target.length, lengthOf(message) - start)) impossible();
    copyRange(target, message, start, length);
  }

  releaseMessage(): void {
    this.#longMessage = undefined;
  }

  loadItem(index: number): void {
    this.#renewViews();
    this.#list.putItem(index);
  }

  settleItem(index: number, length: number): void {
    this.#renewViews();
    this.#list.results[index] = length === 0 || this.take(length);
  }
}
