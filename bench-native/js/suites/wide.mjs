// The `wide` back end against the one that Bun would run without it. The files in dist/esm are a second instance of
// each entry, and do not embed `wide`.

import * as bls12_381 from 'fourfold/bls12-381';
import * as bn254 from 'fourfold/bn254';
import * as curves from 'fourfold/curves';
import * as fourq from 'fourfold/fourq';
import * as secp256k1 from 'fourfold/secp256k1';
import * as ted127 from 'fourfold/ted127';
import * as otherBls12_381 from '../../../dist/esm/bls12-381.js';
import * as otherBn254 from '../../../dist/esm/bn254.js';
import * as otherCurves from '../../../dist/esm/curves.js';
import * as otherFourq from '../../../dist/esm/fourq.js';
import * as otherSecp256k1 from '../../../dist/esm/secp256k1.js';
import * as otherTed127 from '../../../dist/esm/ted127.js';
import { groupCells } from '../pairing-sums.mjs';
import { agreementCells, schemeCells, signingCells } from '../scheme.mjs';

export const runtimes = ['bun'];

/** @type {[title: string, wide: any, other: any, cells: (entry: any) => Record<string, import('../harness.mjs').Cell>][]} */
const ROWS = [
  ['ted127', ted127, otherTed127, (entry) => schemeCells(entry.ted127)],
  ['secp256k1', secp256k1, otherSecp256k1, (entry) => schemeCells(entry.secp256k1)],
  [
    'FourQ',
    fourq,
    otherFourq,
    (entry) => ({ ...signingCells(entry.schnorrq), ...agreementCells(entry.curve4q) }),
  ],
  ['fourfold/curves: ted127', curves, otherCurves, (entry) => schemeCells(entry.curves.ted127)],
  ['fourfold/curves: numsp256d1', curves, otherCurves, (entry) => schemeCells(entry.curves.numsp256d1)],
  ['BLS12-381', bls12_381, otherBls12_381, (entry) => groupCells(entry.bls12_381)],
  ['BN254', bn254, otherBn254, (entry) => groupCells(entry.bn254)],
];

/** @returns {Promise<import('../harness.mjs').Table[]>} */
export async function tables() {
  for (const [, entry] of ROWS) await entry.init({ backend: 'wide' });
  return ROWS.map(([title, wide, other, cells]) => ({
    title,
    implementations: { wide: cells(wide), [other.backend()]: cells(other) },
    baseline: other.backend(),
  }));
}
