// Generated from `core/lab/src/definitions.rs` by `npm run constants`. Do not edit.

import type { Fp2 } from './coordinates.js';
import type { Scheme } from './scheme.js';

/** A coordinate is a `bigint` over Fp, and `[re, im]` over Fp2. */
export interface Curves {
  /** Galbraith–Lin–Scott, section 6.1. Over Fp2, p = 2^127 - 1: 2 dimensions. */
  readonly gls1271: Scheme<Fp2>;
  /** NUMS; it stands in for the unnamed curve of Galbraith–Lin–Scott, section 6.2. Over Fp, p = 2^256 - 189: no endomorphism. */
  readonly numsp256d1: Scheme<bigint>;
  /** Hu–Longa–Xu, section 6.1, E'1. Over Fp2, p = 2^128 - 40557: 4 dimensions. */
  readonly 'hlx-e1': Scheme<Fp2>;
  /** Hu–Longa–Xu, section 6.1, E'2. Over Fp2, p = 2^127 - 1: 2 dimensions. */
  readonly 'hlx-e2': Scheme<Fp2>;
  /** Hu–Longa–Xu, section 6.1, E3. Over Fp, p = 2^256 - 1539: 2 dimensions. */
  readonly 'hlx-e3': Scheme<bigint>;
  /** Longa–Sica, section 8, E'1. Over Fp2, p = 2^127 - 58309: 4 dimensions. */
  readonly 'ls-e1': Scheme<Fp2>;
  /** Longa–Sica, section 8, E2. Over Fp, p = 2^256 - 11733: 2 dimensions. */
  readonly 'ls-e2': Scheme<bigint>;
  /** Longa–Sica, section 8, E'3. Over Fp2, p = 2^127 - 5997: 4 dimensions. */
  readonly 'ls-e3': Scheme<Fp2>;
  /** Longa–Sica, section 8, E4. Over Fp, p = 2^256 - 45717: 2 dimensions. */
  readonly 'ls-e4': Scheme<bigint>;
  /** Longa–Sica, sections 6 and 8, E'T3. Over Fp2, p = 2^127 - 5997: 4 dimensions. */
  readonly ted127: Scheme<Fp2>;
}

/** Makes each scheme from its position in the core's `CURVES`. */
export const listCurves = (
  overFp: (position: number) => Scheme<bigint>,
  overFp2: (position: number) => Scheme<Fp2>,
): Curves => ({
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
