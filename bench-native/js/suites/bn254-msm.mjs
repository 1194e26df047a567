// Multi-scalar multiplication on BN254 against ffjavascript.

// @ts-expect-error It has no type declarations.
import { buildBn128 } from 'ffjavascript';
import { backend, bn254 } from 'fourfold/bn254';
import { sumTables } from '../pairing-sums.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

export const tables = async () =>
  sumTables({ title: 'BN254', groups: bn254, backend: backend(), ffjavascript: await buildBn128(true) });
