//! Variable-base scalar multiplication on secp256k1, for one point or for many at once.

pub mod batch_affine;
pub mod hexagonal;
