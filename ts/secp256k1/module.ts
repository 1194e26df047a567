// The WebAssembly module that all the secp256k1 entries share.

import { embedded } from 'embedded:secp256k1';
import { SECP256K1_OPERATIONS } from '../operations/secp256k1.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import answers from '../self-tests/answers/secp256k1.json';
import { SECP256K1_SELF_TESTS } from '../self-tests/secp256k1.js';

/**
 * The back ends, fastest first. `fma` needs relaxed SIMD with a fused multiply-add. `wide` needs wide arithmetic, and
 * is embedded only for Bun. `simd` runs wherever WebAssembly has SIMD.
 */
export type Backend = 'fma' | 'wide' | 'simd';

/** @internal */
export const wasm = createModule<Backend>(embedded, answers);

/** @internal */
export const calls = wasm.bind(SECP256K1_OPERATIONS, SECP256K1_SELF_TESTS);

/** Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it. */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
