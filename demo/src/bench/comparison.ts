// The two records on show, where each came from, and how to find a figure in them.

import { BACKENDS, NATIVE_BUILDS, parseId } from './catalogue.js';
import type { BrowserRecord, Contents, NativeRecord, Result } from './records.js';

export interface Side<Record> {
  record: Record;
  /** How it got here, in words. */
  source: string;
  /** Equal on two sides that are known to come from one machine. */
  machine: symbol;
}

export interface Comparison {
  browser: Side<BrowserRecord>;
  native: Side<NativeRecord>;
}

export const THIS_MACHINE = Symbol('this machine');

export const onOneMachine = ({ browser, native }: Comparison) => browser.machine === native.machine;

/** The sides that a file holds. Nothing but the file itself says where they were measured. */
export function sidesOf({ browser, native, sameMachine }: Contents, source: string): Partial<Comparison> {
  const machine = Symbol();
  return {
    native: { record: native, source, machine },
    ...(browser && { browser: { record: browser, source, machine: sameMachine ? machine : Symbol() } }),
  };
}

export type Found = Result & { implementation: string };

/** The fastest of these implementations of a case, if any has been timed. */
export function fastest(
  side: Side<{ results: Result[] }>,
  which: string,
  implementations: string[],
): Found | undefined {
  return side.record.results
    .filter(({ id }) => implementations.some((implementation) => id === `${which}/${implementation}`))
    .map((result) => ({ ...result, implementation: parseId(result.id).implementation }))
    .sort((a, b) => a.nanoseconds - b.nanoseconds)[0];
}

export const bestNative = ({ native }: Comparison, which: string) => fastest(native, which, NATIVE_BUILDS);
export const bestWasm = ({ browser }: Comparison, which: string) => fastest(browser, which, BACKENDS);

/** How many times as long the first takes. */
export const timesAsLong = (first?: Result, second?: Result) =>
  first && second && first.nanoseconds / second.nanoseconds;
