// The JavaScript half of wasm/src/io.rs: arguments go into fixed slots of linear memory, an export reads and
// wipes them, and the result is copied out of a slot of its own.
//
// Check every argument before the first write. From then until the export returns no code of the caller runs,
// so it can neither change a message between two passes over it nor call in again.

import { copyRange, isShared, lengthOf } from './arguments.js';

/** The slots, in the order of the buffer. */
export const SECRET = 0;
export const EXTRA = 1;
export const POINT = 2;
export const SIGNATURE = 3;
export type Slot = typeof SECRET | typeof EXTRA | typeof POINT | typeof SIGNATURE;
const OUTPUT = 4;
const MESSAGE = 5;
/** The header has a length for each slot, then this flag. */
const RUNNING = 6;

export const SLOT_LENGTH = 128;
const PIECE_LENGTH = 16384;
const HEADER_LENGTH = 32;

/** An instance of a module that takes integers and slots. */
export class Io<Exports> {
  readonly exports: Exports;
  readonly #lengths: Uint32Array;
  /** Each is bounded, so that not even an array that another thread grows can spill into the next. */
  readonly #slots: Uint8Array[];
  /** A message of more than one piece, while an export hashes it. */
  #longMessage: Uint8Array | undefined;
  #loadItem: ((index: number) => void) | undefined;

  constructor(module: WebAssembly.Module) {
    const host = {
      load_piece: (index: number, length: number) => {
        copyRange(this.#slots[MESSAGE], this.#longMessage as Uint8Array, index * PIECE_LENGTH, length);
      },
      load_item: (index: number) => this.#loadItem?.(index),
      release_message: () => {
        this.#longMessage = undefined;
      },
    };
    const { exports } = new WebAssembly.Instance(module, { host });
    // The module has no allocator, so its memory never grows and these views last.
    const { buffer } = exports.memory as WebAssembly.Memory;
    const start = (exports.io_buffer as () => number)();
    this.exports = exports as Exports;
    this.#lengths = new Uint32Array(buffer, start, RUNNING + 1);
    this.#slots = Array.from({ length: MESSAGE + 1 }, (_, slot) => {
      const length = slot === MESSAGE ? PIECE_LENGTH : SLOT_LENGTH;
      return new Uint8Array(buffer, start + HEADER_LENGTH + slot * SLOT_LENGTH, length);
    });
  }

  /** Whether an export never returned, as when the caller had all but used up the engine's stack. */
  get interrupted(): boolean {
    return this.#lengths[RUNNING] !== 0;
  }

  /** Fills a slot with checked bytes. More than a slot holds is no key or signature, and arrives as no bytes. */
  put(slot: Slot, bytes: Uint8Array): void {
    const length = lengthOf(bytes);
    if (length <= SLOT_LENGTH) this.#slots[slot].set(bytes);
    this.#lengths[slot] = length <= SLOT_LENGTH ? length : 0;
  }

  /** Hands over a checked message that will be hashed once. */
  putMessage(message: Uint8Array): void {
    const length = lengthOf(message);
    if (length <= PIECE_LENGTH) this.#slots[MESSAGE].set(message);
    else this.#longMessage = message;
    this.#lengths[MESSAGE] = length;
  }

  /**
   * Hands over a checked message that will be hashed twice, and must be the same both times: two challenges
   * under one nonce reveal the key. A short one is copied anyway, and a long one if it is in shared memory.
   */
  putMessageToSign(message: Uint8Array): void {
    this.putMessage(
      lengthOf(message) > PIECE_LENGTH && isShared(message) ? new Uint8Array(message) : message,
    );
  }

  /** Runs an export that asks for its items one at a time; `loadItem` puts an item into the slots. */
  withItems<Result>(loadItem: (index: number) => void, call: () => Result): Result {
    this.#loadItem = loadItem;
    try {
      return call();
    } finally {
      this.#loadItem = undefined;
    }
  }

  /** Moves a result out of linear memory, leaving zeros. */
  take(length: number): Uint8Array<ArrayBuffer> {
    const output = this.#slots[OUTPUT];
    const result = new Uint8Array(length);
    for (let index = 0; index < length; index++) {
      result[index] = output[index];
      output[index] = 0;
    }
    return result;
  }
}
