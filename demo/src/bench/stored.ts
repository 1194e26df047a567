// Keeping figures in the browser, as a benchmark file with one more field for where each record came from.

import { readStored, writeStored } from '../state/storage.js';
import { firstOfEach, type Side, type Sides, THIS_MACHINE } from './comparison.js';
import { type Contents, formatFile, parseFile } from './records.js';

interface Stored extends Contents {
  /** One for each record. Earlier releases stored only runs of the page, and no origins. */
  origins?: Omit<Side, 'record'>[];
}

export const MEASURED_HERE = { source: 'Measured here', machine: THIS_MACHINE };

function parse(text: string): Side[] {
  const { records, origins }: Stored = parseFile(text);
  return records.map((record, index) => ({ record, ...(origins?.[index] ?? MEASURED_HERE) }));
}

function format(sides: Sides): string {
  const list = Object.values(sides);
  const stored: Stored = {
    sameMachine: sides.browser?.machine === sides.native?.machine,
    records: list.map(({ record }) => record),
    origins: list.map(({ source, machine }) => ({ source, machine })),
  };
  return formatFile(stored);
}

/** The visitor's own figures, which all browser tabs share: their last finished run, and their last native times. */
export const ownFigures = {
  read: () =>
    firstOfEach(
      (readStored('localStorage', 'bench-run', parse) ?? []).filter(({ record }) => !record.recorded),
    ),
  write: (sides: Sides) => writeStored('localStorage', 'bench-run', format(sides)),
};

/** The figures that this browser tab shows, wherever they came from. */
export const shownFigures = {
  read: () => firstOfEach(readStored('sessionStorage', 'bench-shown', parse) ?? []),
  write: (sides: Sides) => writeStored('sessionStorage', 'bench-shown', format(sides)),
};
