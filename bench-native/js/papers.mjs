// The papers' timing tables. Processors differ, so each row is compared as a ratio to its table's first.

/**
 * @typedef {object} PaperRow
 * @property {string} label
 * @property {string} case A case's id without its implementation.
 * @property {number} cycles The paper's figure.
 * @property {number} [threads]
 * @property {{ least?: number, most?: number }} [target] The range in which our native ratio should lie.
 *
 * @typedef {{ title: string, processor: string, rows: PaperRow[] }} PaperTable
 */

/** The papers time X25519 for comparison. Our native figure is the faster of OpenSSL and curve25519-dalek. */
const X25519 = 'curve25519/protocol/ecdh';

/**
 * @param {string} label
 * @param {string} curve
 * @param {string} method
 * @param {number} cycles
 * @param {Partial<PaperRow>} [more]
 * @returns {PaperRow}
 */
const row = (label, curve, method, cycles, more) => ({
  label,
  case: `${curve}/method/${method}`,
  cycles,
  ...more,
});

/** @type {PaperTable[]} */
export const PAPER_TABLES = [
  {
    title: 'Galbraith-Lin-Scott, Table 3: kP',
    processor: 'Core 2',
    rows: [
      row('GLV+INT', 'gls1271', 'glv2-sliding-naf', 326_000),
      row('GLV+JSF', 'gls1271', 'glv2-jsf', 359_000),
      row('SSW', 'gls1271', 'sliding-naf', 490_000),
      { label: 'curve25519', case: X25519, cycles: 386_000 },
    ],
  },
  {
    title: 'Galbraith-Lin-Scott, Table 4: aP + bQ',
    processor: 'Core 2',
    rows: [
      row('GLV+INT', 'gls1271', 'two-point-glv2-sliding-naf', 425_000),
      row('INT', 'gls1271', 'two-point-sliding-naf', 581_000),
    ],
  },
  {
    title: 'Hu-Longa-Xu, Table 2',
    processor: 'Core i7-2620M',
    rows: [
      row("E'1, 2-GLV", 'hlx-e1', 'glv2-wnaf', 157_000),
      row("E'1, 4-GLV", 'hlx-e1', 'glv4-wnaf', 122_000, { target: { most: 0.82 } }),
      row("E'2, 2-GLV", 'hlx-e2', 'glv2-wnaf', 166_000),
      row('E3, 2-GLV', 'hlx-e3', 'glv2-wnaf', 156_000),
      { label: 'curve25519', case: X25519, cycles: 194_000 },
    ],
  },
  {
    title: 'Longa-Sica, Tables 1 and 3',
    processor: 'Core i7-2600',
    rows: [
      row("E'1, 4-GLV-GLS", 'ls-e1', 'glv4-wnaf', 99_000),
      row("E'1, protected", 'ls-e1', 'glv4-regular', 145_000),
      row("E'1, 4 cores", 'ls-e1', 'glv4-wnaf', 70_000, { threads: 4 }),
      row("E'1, protected, 4 cores", 'ls-e1', 'glv4-regular', 89_000, { threads: 4 }),
      row("E'1, no GLV", 'ls-e1', 'wnaf', 201_000, { target: { least: 1.9 } }),
      row('E2, 2-GLV', 'ls-e2', 'glv2-wnaf', 151_000, { target: { least: 1.4 } }),
      row('E2, 2 cores', 'ls-e2', 'glv2-wnaf', 127_000, { threads: 2 }),
      row("E'T3, 4-GLV-GLS", 'ted127', 'glv4-wnaf', 91_000),
      row("E'T3, protected", 'ted127', 'glv4-regular', 137_000),
      row("E'T3, 4 cores", 'ted127', 'glv4-wnaf', 61_000, { threads: 4 }),
      row("E'T3, protected, 4 cores", 'ted127', 'glv4-regular', 78_000, { threads: 4 }),
      row("E'3, 4-GLV-GLS", 'ls-e3', 'glv4-wnaf', 121_000),
      row('E4, 2-GLV', 'ls-e4', 'glv2-wnaf', 184_000),
    ],
  },
  {
    title: 'Longa-Sica, section 8: constant time',
    processor: 'Core i7-2600',
    rows: [
      row("E'T3, as this library multiplies", 'ted127', 'multiply', 137_000),
      { label: 'curve25519', case: X25519, cycles: 194_000, target: { least: 1.8 } },
    ],
  },
];

/**
 * The fastest result for a row, if there is one. Where the paper used several cores, the result may have fewer
 * threads than the paper's, because this machine may have fewer cores.
 * @template {{ id: string, threads: number, nanoseconds: number }} Result
 * @param {PaperRow} paperRow
 * @param {Result[]} results
 * @returns {Result | undefined}
 */
export function resultFor(paperRow, results) {
  return results
    .filter(({ id, threads }) => id.startsWith(`${paperRow.case}/`) && threads > 1 === 'threads' in paperRow)
    .sort((a, b) => a.nanoseconds - b.nanoseconds)[0];
}
