// What the page shows, as JSON that it can read again and as CSV.

import { csvFormat } from 'd3-dsv';
import { parseId } from './catalogue.js';
import { bestNative, type Comparison, onOneMachine, timesAsLong } from './comparison.js';
import { PAGE_FORMAT, type PageRecord, type Result, VERSION } from './records.js';

export function toJson(comparison: Comparison): string {
  const record: PageRecord = {
    sameMachine: onOneMachine(comparison),
    browser: comparison.browser.record,
    native: comparison.native.record,
  };
  return `${JSON.stringify({ format: PAGE_FORMAT, version: VERSION, ...record })}\n`;
}

/**
 * A spreadsheet takes a cell that starts with = + - or @ for a formula. In some locales a cell also starts after a
 * semicolon, a tab or a line end, whatever the quotes say.
 */
const asText = (text = '') => text.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "'");

export function toCsv(comparison: Comparison): string {
  const { browser, native } = comparison;
  const oneMachine = onOneMachine(comparison);

  function row(side: keyof Comparison, result: Result, workers = 1) {
    const { curve, kind, name, implementation } = parseId(result.id);
    const ratio = timesAsLong(result, bestNative(comparison, `${curve}/${kind}/${name}`));
    const isNative = side === 'native';
    return {
      side,
      runtime: asText(isNative ? native.record.compiler : browser.record.browser),
      cpu: isNative || oneMachine ? asText(native.record.machine.cpu) : '',
      curve: asText(curve),
      kind: asText(kind),
      name: asText(name),
      implementation: asText(implementation),
      workers,
      nanoseconds: result.nanoseconds,
      spread: result.spread,
      times_native: ratio?.toFixed(3),
      same_machine: ratio && (isNative || oneMachine),
    };
  }

  const rows = [
    ...browser.record.results.map((result) => row('browser', result)),
    ...browser.record.throughput.map(({ workers, ...timing }) =>
      row('browser', { id: 'ted127/throughput/ecdh', ...timing }, workers),
    ),
    ...native.record.results.map((result) => row('native', result)),
  ];
  return `${csvFormat(rows)}\n`;
}
