// Runs an instrumented module, and reads what its checks found.

import { ADDRESSES, instrument, REGION } from './instrument.js';
import { emulateWide } from './wide-arithmetic.js';

const PAGE = 65536;
const { Instance } = WebAssembly;
const ZEROS = Buffer.alloc(REGION);

const isZero = (bytes) => ZEROS.subarray(0, bytes.length).equals(bytes);

/** The first byte that is not zero, or -1. */
const firstSet = (bytes) => (isZero(bytes) ? -1 : bytes.findIndex((byte) => byte !== 0));

export class Tracker {
  #sites;
  #stackTop;
  #all;

  /** Instruments and compiles the bytes of a module. */
  constructor(bytes) {
    const noImports = { host: new Proxy({}, { get: () => () => {} }) };
    const original = new Instance(new WebAssembly.Module(emulateWide(bytes)), noImports).exports;
    const instrumented = instrument(bytes, original.fourfold_declassified?.value);
    this.module = new WebAssembly.Module(instrumented.bytes);
    this.#sites = instrumented.sites;
    this.#stackTop = instrumented.stackTop;
  }

  /** Makes the instance that the tracker follows, and returns its exports. */
  instantiate(imports) {
    const { exports } = new Instance(this.module, imports);
    const size = exports.memory.buffer.byteLength;
    if (size > REGION) throw new Error('the module has more memory than the tracker follows');
    exports.memory.grow((ADDRESSES.end - size) / PAGE);
    this.#all = Buffer.from(exports.memory.buffer);
    /** The module's own memory, and its shadow. */
    this.memory = this.#all.subarray(0, size);
    this.shadow = this.#all.subarray(ADDRESSES.shadow, ADDRESSES.shadow + size);
    return exports;
  }

  /** Calls an export, whose arguments are public. */
  call(exported, ...args) {
    this.#all.fill(0, ADDRESSES.transit, ADDRESSES.revealed);
    const result = exported(...args);
    const revealedLength = this.#all.readUInt32LE(ADDRESSES.revealedLength);
    const flags = this.#all.subarray(ADDRESSES.findings, ADDRESSES.findings + this.#sites.length);
    const findings = isZero(flags) ? [] : this.#sites.filter((_, site) => flags[site]);
    flags.fill(0);
    return {
      result,
      findings,
      resultIsTainted: result !== undefined && this.#all.readUInt32LE(ADDRESSES.transit) !== 0,
      revealed: [...new BigUint64Array(this.#all.buffer, ADDRESSES.revealed, revealedLength / 8)],
    };
  }

  /** How many bytes of the stack the last call wiped, and how deep a secret lay in them. */
  stackUse() {
    const start = this.#all.readUInt32LE(ADDRESSES.lastFill) || this.#stackTop;
    const erased = this.#all.subarray(ADDRESSES.erased + start, ADDRESSES.erased + this.#stackTop);
    const deepest = firstSet(erased);
    erased.fill(0);
    return { wiped: erased.length, needed: deepest < 0 ? 0 : erased.length - deepest };
  }

  /** Says where memory is still tainted, if anywhere, and forgets that taint. */
  takeResidue() {
    const address = firstSet(this.shadow);
    if (address < 0) return undefined;
    this.shadow.fill(0);
    return address < this.#stackTop ? `${this.#stackTop - address} bytes deep in the stack` : `at ${address}`;
  }
}
