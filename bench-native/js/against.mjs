// Compares this build with another, on the tuned curves and on each back end that the engine has.

import * as fourq from 'fourfold/fourq';
import * as secp256k1 from 'fourfold/secp256k1';
import * as ted127 from 'fourfold/ted127';
import { measure } from './harness.mjs';
import { agreementCells, schemeCells, signingCells } from './scheme.mjs';

const OURS = { ted127, fourq, secp256k1 };

/** @type {Record<string, (build: typeof OURS) => Record<string, import('./harness.mjs').Cell>>} */
const SCHEMES = {
  ted127: (build) => schemeCells(build.ted127.ted127),
  FourQ: ({ fourq }) => ({ ...signingCells(fourq.schnorrq), ...agreementCells(fourq.curve4q) }),
  secp256k1: (build) => schemeCells(build.secp256k1.secp256k1),
  'BIP-340': (build) => signingCells(build.secp256k1.schnorr),
};

/**
 * @param {typeof OURS} theirs The other build's entries.
 * @param {import('./harness.mjs').Settings} settings
 */
export async function raceAgainst(theirs, settings) {
  const results = [];
  for (const backend of new Set([ted127.backend(), /** @type {const} */ ('simd')])) {
    // The other build is imported from dist/esm, which does not embed `wide`.
    if (backend === 'wide') continue;
    for (const entry of [OURS, theirs].flatMap(Object.values)) await entry.init({ backend });
    const tables = Object.entries(SCHEMES).map(([name, cells]) => ({
      title: `${name} on ${backend}`,
      implementations: { 'this build': cells(OURS), 'the other': cells(theirs) },
      baseline: 'the other',
    }));
    results.push(...(await measure(tables, settings)));
  }
  return results;
}
