// What the page shows, as JSON that it can read again and as CSV.

import { csvFormat } from 'd3-dsv';
import { parseId } from './catalogue.js';
import { bestNative, type Comparison, markOf, onOneMachine, timesAsLong } from './comparison.js';
import { type Figure, formatFile } from './records.js';

export function toJson(comparison: Comparison): string {
  const { browser, native } = comparison;
  return formatFile({ sameMachine: onOneMachine(comparison), records: [browser.record, native.record] });
}

/**
 * A spreadsheet takes a cell that starts with = + - or @ for a formula. In some locales a cell also starts after a
 * semicolon, a tab or a line end, whatever the quotes say.
 */
const asText = (text = '') => text.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "'");

export function toCsv(comparison: Comparison): string {
  const { browser, native } = comparison;
  const oneMachine = onOneMachine(comparison);

  function row(side: keyof Comparison, result: Figure, workers = 1) {
    const { curve, kind, name, implementation, parallel } = parseId(result.id);
    const ratio = timesAsLong(result, bestNative(comparison, `${curve}/${kind}/${name}`));
    const isNative = side === 'native';
    return {
      side,
      runtime: asText(comparison[side].record.runtime),
      cpu: asText(comparison[oneMachine ? 'native' : side].record.machine.cpu),
      curve: asText(curve),
      kind: asText(kind),
      name: asText(name),
      implementation: asText(implementation),
      workers: Number.parseInt(parallel ?? '', 10) || workers,
      nanoseconds: result.nanoseconds,
      spread: result.spread,
      times_native: ratio?.toFixed(3),
      same_machine: ratio && (isNative || oneMachine),
      mark: markOf(comparison[side]),
    };
  }

  const rows = [
    ...browser.record.results.map((result) => row('browser', result)),
    ...(browser.record.throughput ?? []).map(({ workers, ...timing }) =>
      row('browser', { id: 'ted127/throughput/ecdh', ...timing }, workers),
    ),
    ...native.record.results.map((result) => row('native', result)),
  ];
  return `${csvFormat(rows)}\n`;
}
