// `fourfold/curves`.

import { embedded } from 'embedded:curves';
import { Io } from './io.js';
import { createLoader, type InitOptions } from './loader.js';
import { type Fp2, OVER_FP, OVER_FP2 } from './point.js';
import { createScheme, type Scheme, type SchemeExports } from './scheme.js';

export type { BatchItem } from './arguments.js';
export type { ErrorCode, FourfoldError } from './errors.js';
export type { InitOptions } from './loader.js';
export type { Affine, Fp2, Point, PointClass } from './point.js';
export type { Scheme } from './scheme.js';
export type { KeyPair, Signer, SignOptions } from './signing.js';

/** The native build's code on 64-bit limbs, with each product made of 32-bit halves. */
export type Backend = 'limb64';

/** A coordinate is a `bigint` over Fp, and `[re, im]` over Fp2. */
export interface Curves {
  /** Galbraith, Lin and Scott's curve over Fp2, p = 2^127 - 1: 2-dimensional GLS. */
  readonly gls1271: Scheme<Fp2>;
  /** y^2 = x^3 - 3x + 152961 over p = 2^256 - 189, with no endomorphism. */
  readonly numsp256d1: Scheme<bigint>;
  /** Hu, Longa and Xu's sextic twist over Fp2, p = 2^128 - 40557: 4 dimensions. */
  readonly 'hlx-e1': Scheme<Fp2>;
  /** Their twisted Edwards curve over Fp2, p = 2^127 - 1: 2-dimensional GLS. */
  readonly 'hlx-e2': Scheme<Fp2>;
  /** Their curve with j = 0 over p = 2^256 - 1539: 2-dimensional GLV. */
  readonly 'hlx-e3': Scheme<bigint>;
  /** Longa and Sica's curve with j = 0 over Fp2, p = 2^127 - 58309: 4-dimensional GLV-GLS. */
  readonly 'ls-e1': Scheme<Fp2>;
  /** Their curve with j = 0 over p = 2^256 - 11733: 2-dimensional GLV. */
  readonly 'ls-e2': Scheme<bigint>;
  /** Their curve with a map of degree two over Fp2, p = 2^127 - 5997: 4-dimensional GLV-GLS. */
  readonly 'ls-e3': Scheme<Fp2>;
  /** Their curve with a map of degree two over p = 2^256 - 45717: 2-dimensional GLV. */
  readonly 'ls-e4': Scheme<bigint>;
  /** ls-e3 in twisted Edwards form. `fourfold/ted127` gives the same bytes, faster. */
  readonly ted127: Scheme<Fp2>;
}

export type CurveId = keyof Curves;

const loader = createLoader<Io<SchemeExports>, Backend>(embedded, (module) => new Io(module));

// The numbers are the rows of `CURVES` in core/src/curves/limb64.rs.
const overFp = (row: number) => createScheme(loader.instance, row, OVER_FP);
const overFp2 = (row: number) => createScheme(loader.instance, row, OVER_FP2);

/**
 * Keys, ECDH and signatures on the ten curves of the papers, each shaped like `ted127`. They are research
 * curves, and the scheme is unaudited.
 *
 * @example
 * import { curves } from 'fourfold/curves';
 *
 * const curve = curves['ls-e1'];
 * const alice = curve.keygen();
 * const bob = curve.keygen();
 * const key = curve.getSharedSecret(alice.secretKey, bob.publicKey);
 */
export const curves: Curves = Object.freeze({
  gls1271: overFp2(0),
  numsp256d1: overFp(1),
  'hlx-e1': overFp2(2),
  'hlx-e2': overFp2(3),
  'hlx-e3': overFp(4),
  'ls-e1': overFp2(5),
  'ls-e2': overFp(6),
  'ls-e3': overFp2(7),
  'ls-e4': overFp(8),
  ted127: overFp2(9),
});

/**
 * Compiles the WebAssembly without blocking. It is optional: otherwise the first call compiles it.
 *
 * @example
 * await init();
 */
export const init: (options?: InitOptions<Backend>) => Promise<void> = loader.init;

/** The back end in use. It loads one if no call has yet. */
export const backend: () => Backend = loader.backend;
