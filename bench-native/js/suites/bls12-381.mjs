// Single points of BLS12-381's groups, against mcl-wasm.

import { backend, bls12_381 } from 'fourfold/bls12-381';
import mcl from 'mcl-wasm';
import { pointTables } from '../pairing-points.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

export const tables = () => pointTables('BLS12-381', bls12_381, backend(), mcl.BLS12_381);
