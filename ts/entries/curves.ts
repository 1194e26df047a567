// `fourfold/curves`.

import { embedded } from 'embedded:curves';
import type { Fp2 } from '../api/coordinates.js';
import { OVER_FP, OVER_FP2 } from '../api/coordinates.js';
import { type Curves, listCurves } from '../api/curve-list.js';
import type { Point as PointOf } from '../api/point.js';
import { createScheme } from '../api/scheme.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/curves.json';

export type { Fp2 } from '../api/coordinates.js';
export type { Affine, PointClass } from '../api/point.js';
export type { ScalarArithmetic } from '../api/scalar.js';
export type { Scheme } from '../api/scheme.js';
export type { KeyPair, Signer, SignOptions } from '../api/signing.js';
export type { Verifier } from '../api/verifier.js';
export type { BatchItem } from '../runtime/arguments.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';

/** A point of any of the curves. */
export type Point<Coordinate = bigint | Fp2> = PointOf<Coordinate>;

/**
 * Both back ends run the native build's code on 64-bit limbs. `wide` needs wide arithmetic, and is embedded only for
 * Bun. `limb64` assembles each product from 32-bit halves, and runs wherever WebAssembly has SIMD.
 */
export type Backend = 'wide' | 'limb64';

export type { Curves };
export type CurveId = keyof Curves;

const wasm = createModule<Backend>(embedded, answers);

/**
 * Keys, ECDH and signatures on the ten curves of the papers, each with the API of `ted127`. They are research
 * curves, and the scheme is unaudited. `fourfold/ted127` gives the same bytes as `curves.ted127`, faster.
 *
 * @example
 * import { curves } from 'fourfold/curves';
 *
 * const curve = curves['ls-e1'];
 * const alice = curve.keygen();
 * const bob = curve.keygen();
 * const key = curve.getSharedSecret(alice.secretKey, bob.publicKey);
 */
export const curves: Curves = Object.freeze(
  listCurves(
    (position) => createScheme(wasm, position, OVER_FP),
    (position) => createScheme(wasm, position, OVER_FP2),
  ),
);

/**
 * Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it.
 *
 * @example
 * await init();
 */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
