// `fourfold/bls12-381`.

import { embedded } from 'embedded:bls12-381';
import { createPairingGroups, type PairingGroups } from '../api/pairing.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/bls12-381.json';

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
 * The groups G1 and G2 of BLS12-381, without pairings. Points have Zcash's encodings, and scalars as bytes are
 * big-endian.
 *
 * @example
 * import { bls12_381 } from 'fourfold/bls12-381';
 *
 * const { Point } = bls12_381.G1;
 * const points = [Point.BASE, Point.BASE.multiply(2n)];
 * Point.multiScalarVartime(points, [3n, 4n]).equals(Point.BASE.multiply(11n)); // true
 */
export const bls12_381: PairingGroups = createPairingGroups(wasm, 48);

/** Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it. */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
