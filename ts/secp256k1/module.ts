// The WebAssembly behind both secp256k1 entries. wasm/src/secp256k1.rs says which slots each export reads.

import { embedded } from 'embedded:secp256k1';
import type { PointExports } from '../api/point-calls.js';
import type { Io } from '../runtime/io.js';
import type { InitOptions } from '../runtime/loader.js';
import { createModule } from '../runtime/module.js';
import known from '../self-tests/answers/secp256k1.json';

/** A form of point, named by its length in bytes. */
export const X_ONLY = 32;
export const COMPRESSED = 33;
export const UNCOMPRESSED = 65;
export type Form = typeof X_ONLY | typeof COMPRESSED | typeof UNCOMPRESSED;
/** The length of a result at infinity, which SEC 1 writes as one zero byte. */
export const INFINITY = 1;

/** The flags of the ECDSA exports. */
export const PREHASH = 1;
export const LOW_S = 2;
export const DER = 4;
export const RECOVERED = 8;

/** Each returns the length of its output, or 0 for a failure; a test returns 0 or 1. */
export interface Exports extends PointExports {
  is_secret_key(): number;
  is_tweak(): number;
  secret_key_from_seed(): number;
  secret_key_add(subtract: boolean): number;
  secret_key_negate(): number;
  public_key(form: Form): number;
  is_public_key(): number;
  public_key_convert(form: Form): number;
  public_key_add(form: Form): number;
  public_key_add_tweak(form: Form): number;
  public_key_multiply(form: Form): number;
  shared_secret_each(count: number, form: Form): number;
  prepare_key(): number;
  sha256(): number;
  ecdsa_sign(flags: number): number;
  ecdsa_verify(flags: number): number;
  ecdsa_recover(flags: number, form: Form): number;
  ecdsa_verify_prepared(flags: number): number;
  ecdsa_verify_each(count: number, flags: number): number;
  ecdsa_recover_each(count: number, flags: number, form: Form): number;
  ecdsa_normalize(flags: number): number;
  ecdsa_has_second_x(): number;
  der_encode(): number;
  der_decode(): number;
  schnorr_key_pair(): number;
  schnorr_sign(hasKeyPair: boolean): number;
  schnorr_verify(): number;
  schnorr_verify_prepared(): number;
  schnorr_verify_each(count: number): number;
  schnorr_verify_batch(count: number): number;
}

export type Module = Io<Exports>;

/** `fma` needs relaxed SIMD with a fused multiply-add; `simd` runs wherever WebAssembly has SIMD. */
export type Backend = 'fma' | 'simd';

export const wasm = createModule<Exports, Backend>(embedded, known);

/** Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it. */
export const init: (options?: InitOptions<Backend>) => Promise<void> = wasm.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = wasm.backend;
