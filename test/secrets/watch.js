// Puts an entry of the package on the instrumented form of its shipped module, and watches calls of its API.

import { vi } from 'vitest';
import { EXTRA, MESSAGE, OUTPUT, POINT, SECRET, SIGNATURE } from '../../ts/runtime/io.ts';
import { Tracker } from './taint/tracker.js';

export { POINT };

const INPUT_SLOTS = [SECRET, EXTRA, POINT, SIGNATURE, MESSAGE];

Error.stackTraceLimit = 30;
/** The inputs of a self-test hold no secret, and its answers are published. */
const isInSelfTest = () => new Error().stack.includes('at selfTest ');

export class Watcher {
  /** For each export that was called, the stack that it wipes and the most that it needed to. */
  stacks = new Map();
  #tracker;
  #buffer;
  #layout;
  #counter;
  #report;
  #declarations;
  #publicSlotsOf;
  /** The slots that are secret in the export that is being watched. */
  #secretSlots = [];

  /** Every input of an export is tainted, unless its declaration says that it is public. `publicSlotsOf` overrides that. */
  constructor(
    bytes,
    declarations,
    publicSlotsOf = (name) => declarations[name].inputs.flatMap(({ publicSlots }) => publicSlots),
  ) {
    this.#declarations = declarations;
    this.#tracker = new Tracker(bytes);
    this.#publicSlotsOf = publicSlotsOf;
  }

  /** Has the entry use a new instance of the instrumented module. */
  async attach(entry) {
    const spy = vi
      .spyOn(WebAssembly, 'instantiate')
      .mockImplementation(async (_, imports) => ({ exports: this.#instantiate(imports) }));
    await entry.init({ module: this.#tracker.module }).finally(() => spy.mockRestore());
  }

  #instantiate({ host }) {
    const load_item = (index) => {
      host.load_item(index);
      this.#taintSecrets();
    };
    const exports = this.#tracker.instantiate({ host: { ...host, load_item } });
    this.#layout = exports.io_layout.value;
    this.#buffer = exports.io_buffer();
    this.#counter = exports.fourfold_checks.value;
    const watched = (name, item) =>
      typeof item === 'function' ? (...args) => this.#call(name, item, args) : item;
    return Object.fromEntries(Object.entries(exports).map(([name, item]) => [name, watched(name, item)]));
  }

  /** The part of memory, or of its shadow, that the host has filled for a slot. */
  #slot(region, slot) {
    const { memory } = this.#tracker;
    const [offset, capacity] = [0, 4].map((at) => memory.readUInt32LE(this.#layout + 8 * slot + at));
    const length = slot === OUTPUT ? capacity : memory.readUInt32LE(this.#buffer + 4 * slot);
    return region.subarray(this.#buffer + offset).subarray(0, Math.min(length, capacity));
  }

  #taintSecrets() {
    for (const slot of this.#secretSlots) this.#slot(this.#tracker.shadow, slot).fill(0xff);
  }

  #call(name, exported, args) {
    const [tracker, report] = [this.#tracker, this.#report];
    this.#secretSlots = [];
    if (!report || isInSelfTest()) return tracker.call(exported, ...args).result;
    this.#secretSlots = INPUT_SLOTS.filter((slot) => !this.#publicSlotsOf(name).includes(slot));
    this.#taintSecrets();

    const checksBefore = tracker.memory.readUInt32LE(this.#counter);
    const { result, findings, resultIsTainted, revealed } = tracker.call(exported, ...args);
    const checks = tracker.memory.readUInt32LE(this.#counter) - checksBefore;

    if (result !== 0 && checks < (this.#declarations[name].checkedProducts ?? 0))
      report.faults.push(`${name}: a product is not checked`);
    report.checks += checks;
    for (const site of findings) {
      report.faults.push(
        `${name}: ${site.kind}, ${site.name} at 0x${site.offset.toString(16)} in ${site.function}`,
      );
    }
    if (resultIsTainted) report.faults.push(`${name}: tainted result, on which the host will branch`);
    report.revealed.push(...revealed);
    // The host moves the output out, which `watch` checks.
    const output = this.#slot(tracker.shadow, OUTPUT);
    report.reachedOutput ||= revealed.length > 0 || output.some((byte) => byte !== 0);
    output.fill(0);
    const residue = tracker.takeResidue();
    if (residue) report.faults.push(`${name}: residue ${residue}`);
    const { wiped, needed } = tracker.stackUse();
    this.stacks.set(name, { wiped, needed: Math.max(needed, this.stacks.get(name)?.needed ?? 0) });
    return result;
  }

  /**
   * Runs calls of the API, and reports their faults, the tainted words that they declassified, and how many
   * products were checked to be on the curve, and whether taint got as far as a result.
   */
  watch(calls) {
    const report = { faults: [], revealed: [], checks: 0, reachedOutput: false };
    this.#report = report;
    try {
      report.result = calls();
    } finally {
      this.#report = undefined;
    }
    if (this.#slot(this.#tracker.memory, OUTPUT).some(Boolean)) report.faults.push('the output is not wiped');
    return report;
  }

  /** Whether memory holds a quarter of these 32 bytes, in either order. This does not rely on the taint. */
  holds(secret) {
    const quarters = (bytes) => [0, 8, 16, 24].map((start) => bytes.subarray(start, start + 8));
    return [secret, secret.toReversed()]
      .flatMap(quarters)
      .some((part) => this.#tracker.memory.includes(part));
  }
}
