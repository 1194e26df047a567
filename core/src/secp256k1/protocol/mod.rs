//! The standard protocols on secp256k1: SEC 1 keys, ECDH and ECDSA, and BIP-340 signatures. Integers are
//! big-endian.

pub mod bip340;
pub mod der;
mod each;
pub mod ecdsa;
pub mod keys;
mod rfc6979;
pub mod sec1;

use super::Secp256k1Curve;
use crate::curves::generated::SECP256K1;
use crate::limbs::{self, U256};
use crate::protocol::Sink;
use crate::scalar::Order;
use crate::unroll::array;
use sha2::{Digest, Sha256};

static ORDER: &Order = &SECP256K1.order;

// The decoders here do not clear a cofactor.
const _: () = assert!(SECP256K1.cofactor_exponent == 1);

/// Feeds a message to SHA-256. It is not inlined, so that all callers share one copy of the buffering code.
#[inline(never)]
fn absorb(hasher: &mut Sha256, pieces: &dyn Fn(Sink)) {
    pieces(&mut |piece| hasher.update(piece));
}

#[inline(never)]
fn finish(mut hasher: Sha256, pieces: &dyn Fn(Sink)) -> [u8; 32] {
    absorb(&mut hasher, pieces);
    hasher.finalize().into()
}

/// Splits a signature or an uncompressed point into its two 32-byte halves.
fn halves(bytes: &[u8; 64]) -> [&[u8; 32]; 2] {
    array(|i| &bytes.as_chunks().0[i])
}

fn join(first: &U256, second: &U256) -> [u8; 64] {
    let mut bytes = [0; 64];
    bytes.as_chunks_mut().0.copy_from_slice(&[first, second].map(limbs::to_be_bytes));
    bytes
}
