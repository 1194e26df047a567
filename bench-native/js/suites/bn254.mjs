// BN254's groups against ffjavascript, which snarkjs uses, and mcl-wasm.

// @ts-expect-error It has no type declarations.
import { buildBn128 } from 'ffjavascript';
import { backend, bn254 } from 'fourfold/bn254';
import mcl from 'mcl-wasm';
import { pairingTables } from '../pairing.mjs';

export const runtimes = ['node20', 'node24', 'bun'];

export async function tables() {
  const ffjavascript = await buildBn128(true);
  return pairingTables({
    title: 'BN254',
    groups: bn254,
    backend: backend(),
    inMcl: mcl.BN_SNARK1,
    ffjavascript,
  });
}
