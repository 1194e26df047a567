// Figures as text.

import type { Timing } from './records.js';

/** Stands for a figure that has not been measured. */
export const ABSENT = '–';

/** Follows a ratio whose two times may come from different machines. */
export const TWO_MACHINES = '†';

/** A time whose spread is above this was measured while something else used the machine. */
export const NOISY_SPREAD = 0.15;

const threeDigits = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

export const formatCount = (count: number) => threeDigits.format(count);

/** A time in microseconds, or in milliseconds from ten of those on. */
export function formatTime(timing?: Pick<Timing, 'nanoseconds'>): string {
  if (!timing) return ABSENT;
  const [size, unit] = timing.nanoseconds < 1e7 ? [1e3, 'µs'] : [1e6, 'ms'];
  return `${formatCount(timing.nanoseconds / size)}\u00a0${unit}`;
}

export const formatSpread = (timing?: Timing) => (timing ? `±${Math.round(timing.spread * 100)}%` : '');

export function formatRatio(ratio: number | undefined, oneMachine = true): string {
  if (ratio === undefined) return ABSENT;
  return `${ratio.toFixed(ratio < 10 ? 2 : 1)}×${oneMachine ? '' : TWO_MACHINES}`;
}

export const withMark = (text: string, mark?: string) =>
  mark && text !== ABSENT ? `${text} (${mark})` : text;
