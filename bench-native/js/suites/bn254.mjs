// Single points of BN254's groups, against mcl-wasm.

import { backend, bn254 } from 'fourfold/bn254';
import mcl from 'mcl-wasm';
import { pointTables } from '../pairing-points.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

export const tables = () => pointTables('BN254', bn254, backend(), mcl.BN_SNARK1);
