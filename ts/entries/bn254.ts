// `fourfold/bn254`.

import { embedded } from 'embedded:bn254';
import { createPairingGroups, type PairingGroups } from '../api/pairing.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/bn254.json';

export type { Fp2 } from '../api/coordinates.js';
export type {
  PackedOptions,
  PairingGroups,
  PairingPointClass,
  PreparedBases,
  Scalars,
} from '../api/pairing.js';
export type { Affine, Point } from '../api/point.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';

/**
 * The back ends, fastest first. `fma` needs relaxed SIMD with a fused multiply-add. `wide` needs wide arithmetic, and
 * is embedded only for Bun. `simd` runs wherever WebAssembly has SIMD.
 */
export type Backend = 'fma' | 'wide' | 'simd';

const wasm = createModule<Backend>(embedded, answers);

/**
 * The groups G1 and G2 of BN254, also called alt_bn128, without pairings. Points have the encodings of EIP-196 and
 * EIP-197, which are never compressed, and scalars as bytes are big-endian.
 *
 * @example
 * import { bn254 } from 'fourfold/bn254';
 *
 * const { Point } = bn254.G1;
 * const points = [Point.BASE, Point.BASE.multiply(2n)];
 * Point.multiScalarVartime(points, [3n, 4n]).equals(Point.BASE.multiply(11n)); // true
 */
export const bn254: PairingGroups = createPairingGroups(wasm, 32);

/** Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it. */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
