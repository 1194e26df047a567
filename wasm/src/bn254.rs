//! The module of `fourfold/bn254`.

/// The depth to which secrets are stored on the stack, as `npm run secrets -- bn254 --stacks` shows.
const STACK: usize = 16 * 1024;

crate::export_pairing_groups!(fourfold::pairing::Bn254, STACK);
