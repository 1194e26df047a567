// Methods side by side: mean counts and a weighted cost, as data or as a table.

import { isArray, isObject } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { call } from './module.js';
import type { MultiplyOptions } from './names.js';
import type { Comparison, ComparisonRow, Curve, Weights } from './types.js';

export interface CompareOptions {
  curve: Curve;
  /** Up to 64 ids, or options of `multiply`. Default: every method that applies. */
  methods?: readonly (string | MultiplyOptions)[];
  /** How many random scalars to use, from 2 to 10,000. Default: 100. */
  samples?: number;
  /** The same seed gives the same scalars on every machine. Default: 0. */
  seed?: number | string;
  /**
   * The weight of each operation. Any that is omitted is 0, except `mul`, which is 1. Default: Longa and Sica's, for Fp
   * or for Fp2.
   */
  weights?: Partial<Weights>;
  /** How many points are multiplied: 2 compares the methods of `multiplyTwo`. Default: 1. */
  points?: 1 | 2;
}

/**
 * Runs each method on the same random scalars, and gives its mean counts with their standard errors.
 *
 * @example
 * compare({ curve: 'bn254-g1', methods: ['wnaf', { method: 'glv2-wnaf', window: 4 }] }).rows[1].cost.mean;
 */
export function compare(options: CompareOptions): Comparison {
  return call('compare', options);
}

const COLUMNS = ['mul', 'sqr', 'add', 'inv', 'lookup', 'cost'] as const;

function rowsOf(comparison: Comparison): ComparisonRow[] {
  const isMean = (value: unknown) =>
    isObject(value) && ['mean', 'error'].every((key) => Number.isFinite(Reflect.get(value, key)));
  const isRow = (row: ComparisonRow) =>
    isObject(row) &&
    typeof row.method === 'string' &&
    isObject(row.options) &&
    COLUMNS.every((column) => isMean(row[column]));
  if (isObject(comparison) && isArray(comparison.rows) && comparison.rows.every(isRow))
    return comparison.rows;
  throw failure('INVALID_TYPE', 'comparison must be a result of compare');
}

/** Writes a method's options as text, such as `lattice=lll2 window=5`. */
function settingsOf({ options }: ComparisonRow): string {
  const settings = Object.entries(options).filter(([key]) => key !== 'method');
  return settings.map(([key, value]) => `${key}=${isObject(value) ? '?' : String(value)}`).join(' ');
}

/** Writes a comparison as CSV: a line for each method, with a column for each mean and one for its standard error. */
export function comparisonToCsv(comparison: Comparison): string {
  // A spreadsheet would take some first characters for the start of a formula.
  const quote = (text: string) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rowsOf(comparison).map((row) => [
    quote(row.method),
    quote(settingsOf(row)),
    ...COLUMNS.flatMap((column) => [row[column].mean, row[column].error].map((x) => Number(x.toFixed(4)))),
  ]);
  const heading = ['method', 'options', ...COLUMNS.flatMap((column) => [column, `${column}_error`])];
  return [heading, ...lines].map((line) => `${line.join(',')}\n`).join('');
}

/** Writes a comparison as a LaTeX `tabular` that needs no package. A column that is zero throughout is left out. */
export function comparisonToLatex(comparison: Comparison): string {
  const rows = rowsOf(comparison);
  const columns = COLUMNS.filter((column) => rows.some((row) => row[column].mean !== 0));
  const typed = (text: string) =>
    `\\texttt{${text.replace(/\s/g, ' ').replace(/[\\{}$&#^_%~]/g, (mark) => `\\symbol{${mark.charCodeAt(0)}}`)}}`;
  const cells = (row: ComparisonRow) =>
    columns.map((column) => {
      const { mean, error } = row[column];
      return error === 0 ? `$${Number(mean.toFixed(1))}$` : `$${mean.toFixed(1)} \\pm ${error.toFixed(1)}$`;
    });
  const line = (entries: string[]) => `${entries.join(' & ')} \\\\`;
  return [
    `\\begin{tabular}{ll${'r'.repeat(columns.length)}}`,
    '\\hline',
    line(['method', 'options', ...columns]),
    '\\hline',
    ...rows.map((row) => line([typed(row.method), typed(settingsOf(row)), ...cells(row)])),
    '\\hline',
    '\\end{tabular}\n',
  ].join('\n');
}
