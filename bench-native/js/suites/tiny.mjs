// The calls of tiny-secp256k1 that multiply nothing, whose time is mostly that of entering and leaving WebAssembly.

import * as ours from 'fourfold/tiny-secp256k1';
import * as theirs from 'tiny-secp256k1';
import { inputs, randomBytes } from '../harness.mjs';

export const runtimes = ['node24', 'node20'];

const keys = inputs(() => randomBytes(32));
const tweaks = inputs(() => randomBytes(32));
const points = keys.map((key) => /** @type {Uint8Array} */ (theirs.pointFromScalar(key, false)));

/**
 * @param {typeof theirs} tiny
 * @returns {Record<string, (index: number) => unknown>}
 */
const callsOf = ({ isPrivate, privateAdd, privateNegate, isPoint }) => ({
  isPrivate: (i) => isPrivate(keys[i]),
  privateAdd: (i) => privateAdd(keys[i], tweaks[i]),
  privateNegate: (i) => privateNegate(keys[i]),
  isPoint: (i) => isPoint(points[i]),
});
const expected = callsOf(theirs);

/** @param {typeof theirs} tiny */
function cells(tiny) {
  const entries = Object.entries(callsOf(tiny)).map(([name, run]) => {
    /** @type {import('../harness.mjs').Cell} */
    const cell = { run, check: (result, i) => String(result) === String(expected[name](i)) };
    return [name, cell];
  });
  return Object.fromEntries(entries);
}

/** @returns {Promise<import('../harness.mjs').Table[]>} */
export const tables = async () => [
  {
    title: 'tiny-secp256k1: the cheap calls',
    baseline: 'tiny-secp256k1',
    implementations: { [`fourfold (${ours.backend()})`]: cells(ours), 'tiny-secp256k1': cells(theirs) },
  },
];
