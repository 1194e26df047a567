// The papers' ten curves side by side, against the one that has no endomorphism.

import { backend, curves } from 'fourfold/curves';
import { schemeCells } from '../scheme.mjs';

/** @returns {import('../harness.mjs').Table[]} */
export function tables() {
  const implementations = Object.fromEntries(
    Object.entries(curves).map(([id, curve]) => [id, schemeCells(curve)]),
  );
  return [{ title: `fourfold/curves (${backend()})`, implementations, baseline: 'numsp256d1' }];
}
