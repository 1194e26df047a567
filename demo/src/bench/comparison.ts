// The two records on show, where each came from, and how to find a figure in them.

import { BACKENDS, NATIVE_BUILDS, parseId, shippedBackends } from './catalogue.js';
import type { BenchRecord, Contents, Figure } from './records.js';

export interface Side {
  record: BenchRecord;
  /** Where the record came from, in words. It is empty for the recording that comes with the page. */
  source: string;
  /** A name that is equal on two sides if they are known to come from one machine. */
  machine: string;
}

export interface Comparison {
  browser: Side;
  native: Side;
}

export type Sides = Partial<Comparison>;

export const THIS_MACHINE = 'this machine';

export const onOneMachine = ({ browser, native }: Comparison) => browser.machine === native.machine;

const unknownMachine = () => String(Math.random());

export const sideName = ({ target }: BenchRecord) => (target === 'native' ? 'native' : 'browser');

/** A side for each record of a file or a run. Only a file itself can say that its records share a machine. */
export function sidesOf(
  { records, sameMachine }: Contents,
  source: string,
  machine = unknownMachine(),
): Side[] {
  return records.map((record) => ({ record, source, machine: sameMachine ? machine : unknownMachine() }));
}

/** The first native side of a list, and the first in WebAssembly. */
export const firstOfEach = (sides: Side[]): Sides =>
  Object.fromEntries([...sides].reverse().map((side) => [sideName(side.record), side]));

/** The label of a side that is the site's recording or an unfinished run. Other sides have none. */
export const markOf = ({ record }: Side) =>
  record.recorded ? 'recorded' : record.partial ? 'partial' : undefined;

/** The marks of the given sides, in words, for the title of a figure that is drawn from them. */
export function marksOf(comparison: Comparison, ...sides: (keyof Comparison)[]): string {
  const marks = sides.map((side) => markOf(comparison[side]));
  if (marks.every((mark) => mark === marks[0])) return marks[0] ?? '';
  const names = { native: 'native', browser: 'WebAssembly' };
  return sides.flatMap((side, index) => (marks[index] ? `${names[side]} ${marks[index]}` : [])).join(', ');
}

/** The mark for a side's rows in a figure of both sides. A mark that both share goes in the title instead. */
export const rowMark = (comparison: Comparison, side: keyof Comparison) =>
  markOf(comparison.browser) === markOf(comparison.native) ? undefined : markOf(comparison[side]);

export type Found = Figure & { implementation: string };

/** The fastest of these implementations of a case, if any has been timed. */
export function fastest(side: Side, which: string, implementations: string[]): Found | undefined {
  return side.record.results
    .filter(({ id }) => implementations.some((implementation) => id === `${which}/${implementation}`))
    .map((result) => ({ ...result, implementation: parseId(result.id).implementation }))
    .sort((a, b) => a.nanoseconds - b.nanoseconds)[0];
}

export const bestNative = ({ native }: Comparison, which: string) => fastest(native, which, NATIVE_BUILDS);
export const bestWasm = ({ browser }: Comparison, which: string) => fastest(browser, which, BACKENDS);

/** The fastest of the back ends that an application gets by importing the package. */
export const bestShipped = ({ browser }: Comparison, which: string) =>
  fastest(browser, which, shippedBackends(parseId(which).curve));

/** How many times as long the first takes as the second. */
export const timesAsLong = (first?: Figure, second?: Figure) =>
  first && second && first.nanoseconds / second.nanoseconds;
