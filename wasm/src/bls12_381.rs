//! The module of `fourfold/bls12-381`.

/// The depth to which secrets are stored on the stack, as `npm run secrets -- bls12-381 --stacks` shows.
const STACK: usize = 24 * 1024;

crate::export_pairing_groups!(fourfold::pairing::Bls12_381, STACK);
