// `fourfold` and `fourfold/ted127`.

import { embedded } from 'embedded:ted127';
import { type Fp2, OVER_FP2 } from '../api/coordinates.js';
import type { Point as PointOf } from '../api/point.js';
import { createScheme, type Scheme } from '../api/scheme.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/ted127.json';

export type { Fp2 } from '../api/coordinates.js';
export type { Affine, PointClass } from '../api/point.js';
export type { ScalarArithmetic } from '../api/scalar.js';
export type { Scheme } from '../api/scheme.js';
export type { KeyPair, Signer, SignOptions } from '../api/signing.js';
export type { Verifier } from '../api/verifier.js';
export type { BatchItem } from '../runtime/arguments.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';

/** A point of ted127. */
export type Point<Coordinate = Fp2> = PointOf<Coordinate>;

/**
 * The back ends, fastest first. `fma` needs relaxed SIMD with a fused multiply-add. `wide` needs wide arithmetic, and
 * is embedded only for Bun. `simd` runs wherever WebAssembly has SIMD.
 */
export type Backend = 'fma' | 'wide' | 'simd';

const wasm = createModule<Backend>(embedded, answers);

/**
 * Keys, ECDH and signatures on Longa and Sica's twisted Edwards curve over Fp2, p = 2^127 - 5997, with
 * 4-dimensional GLV-GLS multiplication. It is a research curve, and the scheme is unaudited.
 *
 * @example
 * import { ted127 } from 'fourfold';
 *
 * const alice = ted127.keygen();
 * const bob = ted127.keygen();
 * const key = ted127.getSharedSecret(alice.secretKey, bob.publicKey);
 *
 * const message = new TextEncoder().encode('hello');
 * const signature = ted127.sign(message, alice.secretKey);
 * ted127.verify(signature, message, alice.publicKey); // true
 */
export const ted127: Scheme<Fp2> = createScheme(wasm, 0, OVER_FP2);

/**
 * Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it.
 *
 * @example
 * await init({ backend: 'simd' });
 */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
