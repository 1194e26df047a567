// The JavaScript half of wasm/src/io.rs: arguments go into fixed slots of linear memory, an export reads and
// wipes them, and the result is copied out of a slot of its own.
//
// Every argument is checked before the first write. From then until the export returns no code of the caller
// runs, so it cannot call in again.

import { copyRange, lengthOf } from './arguments.js';
import type { Link } from './loader.js';

export type Bytes = Uint8Array<ArrayBuffer>;

/** The slots, in the order of the buffer. */
export const SECRET = 0;
export const EXTRA = 1;
export const POINT = 2;
export const SIGNATURE = 3;
export type Slot = typeof SECRET | typeof EXTRA | typeof POINT | typeof SIGNATURE;
const OUTPUT = 4;
const MESSAGE = 5;

export const SLOT_LENGTH = 128;
const PIECE_LENGTH = 16384;
const HEADER_LENGTH = 32;
/** What a signing export gives, in place of a length, for a message that changed. */
const MESSAGE_CHANGED = 1;

/** Connects a new instance to its host. */
export function link<Exports>(): Link<Io<Exports>> {
  let io: Io<Exports>;
  const host = {
    load_piece: (index: number, length: number) => io.loadPiece(index, length),
    load_item: (index: number) => io.loadItem?.(index),
    settle_item: (index: number, length: number) => io.settleItem?.(index, length),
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

/** An instance of a module that takes integers and slots. */
export class Io<Exports> {
  /** Tells this instance from others, without keeping it alive. */
  readonly id = Symbol();
  readonly exports: Exports;
  /** Set for the length of a call. One that was cut short leaves it set, and the instance is not used again. */
  interrupted = false;
  /** Puts an item into the slots, while an export asks for them one at a time. */
  loadItem: ((index: number) => void) | undefined;
  /** Takes an item's result, while an export gives them one at a time. */
  settleItem: ((index: number, length: number) => void) | undefined;
  /** The prepared key of which the workspace holds a copy. */
  #resident: Uint8Array | undefined;
  readonly #workspace: number;
  readonly #memory: Uint8Array;
  readonly #lengths: Uint32Array;
  /** Each is bounded, so that not even an array that another thread grows can spill into the next. */
  readonly #slots: Uint8Array[];
  /** The start of the output, for each length. Copying a view takes a third of the time of a loop over bytes. */
  readonly #outputs: Uint8Array[] = new Array(SLOT_LENGTH + 1);
  readonly #outputWords: Int32Array;
  /** A message of more than one piece, while an export hashes it. */
  #longMessage: Uint8Array | undefined;

  constructor(exports: WebAssembly.Exports) {
    // The module has no allocator, so its memory never grows and these views last.
    const { buffer } = exports.memory as WebAssembly.Memory;
    const start = (exports.io_buffer as () => number)();
    this.exports = exports as Exports;
    this.#memory = new Uint8Array(buffer);
    this.#workspace = (exports.workspace as () => number)();
    this.#lengths = new Uint32Array(buffer, start, MESSAGE + 1);
    this.#slots = Array.from({ length: MESSAGE + 1 }, (_, slot) => {
      const length = slot === MESSAGE ? PIECE_LENGTH : SLOT_LENGTH;
      return new Uint8Array(buffer, start + HEADER_LENGTH + slot * SLOT_LENGTH, length);
    });
    this.#outputWords = new Int32Array(buffer, this.#slots[OUTPUT].byteOffset, SLOT_LENGTH / 4);
  }

  /** Overwrites all of linear memory, where a call that was cut short has left its secrets. */
  wipe(): void {
    this.#memory.fill(0);
    this.releaseMessage();
  }

  loadPiece(index: number, length: number): void {
    copyRange(this.#slots[MESSAGE], this.#longMessage as Uint8Array, index * PIECE_LENGTH, length);
  }

  releaseMessage(): void {
    this.#longMessage = undefined;
  }

  /** Fills a slot with checked bytes. More than a slot holds is no key or signature, and arrives as no bytes. */
  put(slot: Slot, bytes: Uint8Array): void {
    const length = lengthOf(bytes);
    if (length <= SLOT_LENGTH) this.#slots[slot].set(bytes);
    this.#lengths[slot] = length <= SLOT_LENGTH ? length : 0;
  }

  /** Hands over a checked message. A short one is copied now, and a long one piece by piece as it is hashed. */
  putMessage(message: Uint8Array): void {
    const length = lengthOf(message);
    if (length <= PIECE_LENGTH) this.#slots[MESSAGE].set(message);
    else this.#longMessage = message;
    this.#lengths[MESSAGE] = length;
  }

  /** Runs an export that asks for its items one at a time, and uses the workspace. */
  withItems<Result>(loadItem: (index: number) => void, call: () => Result): Result {
    this.loadItem = loadItem;
    this.#resident = undefined;
    const result = call();
    this.loadItem = undefined;
    return result;
  }

  /**
   * The same for one with a result for each item: true, or bytes. An item that gets none keeps `refusal`.
   * Gives undefined where the export refuses the whole call.
   */
  forEachItem<Result extends boolean | Bytes | null>(
    count: number,
    refusal: Result,
    loadItem: (index: number) => void,
    call: () => number,
  ): Result[] | undefined {
    const results = new Array<Result>(count).fill(refusal);
    this.settleItem = (index, length) => {
      results[index] = (length === 0 || this.take(length)) as Result;
    };
    const isDone = this.withItems(loadItem, call) !== 0;
    this.settleItem = undefined;
    return isDone ? results : undefined;
  }

  /** Copies the key that an export has just prepared. It is empty if the export refused. */
  takePrepared(length: number): Uint8Array {
    this.#resident = this.#memory.slice(this.#workspace, this.#workspace + length);
    return this.#resident;
  }

  /** Puts such a copy back, unless it is still there. */
  putPrepared(key: Uint8Array): void {
    if (this.#resident !== key) this.#memory.set(key, this.#workspace);
    this.#resident = key;
  }

  /** Moves a result out of linear memory, leaving zeros. */
  take(length: number): Bytes {
    if (length < 1 || length > SLOT_LENGTH) throw new Error('an export gave an impossible length');
    this.#outputs[length] ??= this.#slots[OUTPUT].subarray(0, length);
    const result = new Uint8Array(this.#outputs[length]);
    for (let index = 0; 4 * index < length; index++) this.#outputWords[index] = 0;
    return result;
  }

  /** The same from an export that gives 0 for a refusal. */
  takeIfAny(length: number): Bytes | undefined {
    return length === 0 ? undefined : this.take(length);
  }

  /** The same for a Schnorr signature, or null where the message changed. */
  takeSignature(length: number): Bytes | null | undefined {
    return length === MESSAGE_CHANGED ? null : this.takeIfAny(length);
  }
}
