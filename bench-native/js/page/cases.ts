// Names that the pages and their workers share. This file imports nothing, so a page loads no library through it.

/** The number of points in the multi-scalar multiplication. It is that of a KZG commitment to an Ethereum blob. */
export const MSM_SIZE = 4096;

/** The multi-scalar multiplication's id in a record, without its implementation. */
export const MSM_CASE = `bls12-381/protocol/msm-${MSM_SIZE}`;

/** The implementation in an id that is the source of `limb64`, compiled with wide arithmetic as `fourfold/curves` has it. */
export const LIMB64_ON_WIDE = 'limb64-wide';
