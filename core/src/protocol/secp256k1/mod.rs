//! The standards on secp256k1: SEC 1 keys, ECDH and ECDSA, and BIP-340 signatures. Integers are big-endian.
//!
//! Each function takes the curve as an engine, so one copy serves every kernel.

pub mod bip340;
pub mod der;
pub mod ecdsa;
pub mod keys;
mod rfc6979;
pub mod sec1;

use crate::limbs::{self, U256};
use crate::unroll::array;

fn from_be_bytes(bytes: &[u8; 32]) -> U256 {
    array(|i| u64::from_be_bytes(bytes.as_chunks().0[3 - i]))
}

fn to_be_bytes(words: &U256) -> [u8; 32] {
    limbs::to_le_bytes(&array(|i| words[3 - i].swap_bytes()))
}

/// The two halves of a signature or of an uncompressed point.
fn halves(bytes: &[u8; 64]) -> [&[u8; 32]; 2] {
    array(|i| &bytes.as_chunks().0[i])
}

fn join(first: &U256, second: &U256) -> [u8; 64] {
    let mut bytes = [0; 64];
    bytes.as_chunks_mut().0.copy_from_slice(&[to_be_bytes(first), to_be_bytes(second)]);
    bytes
}
