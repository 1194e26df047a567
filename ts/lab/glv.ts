// Derives the GLV constants that split a scalar by multiplications and a shift, and checks those of a library.

import { call } from './module.js';
import type { Curve, GlvConstants, GlvOptions, GlvVerdict } from './types.js';

/**
 * Derives a curve's GLV constants, with test vectors and with ranges that are proved for the chosen rounding.
 *
 * @example
 * const { beta, eigenvalues, basis, multipliers, shift, bounds } = glvConstants('bn254-g1');
 */
export function glvConstants(curve: Curve, options?: GlvOptions): GlvConstants {
  return call('glv_constants', curve, options);
}

/**
 * Checks any part of a set of GLV constants: that its fields agree, and that its maps and split compute kP. Without
 * `multipliers` and `shift`, the split is taken to divide exactly.
 *
 * @example
 * checkGlv('secp256k1', { beta, eigenvalues: [1n, lambda], basis, bounds: [2n ** 127n, 2n ** 127n] }).counterexample;
 */
export function checkGlv(curve: Curve, constants: Partial<GlvConstants>): GlvVerdict {
  return call('check_glv', curve, constants);
}
