//! Keys, key agreement and signatures, as bytes. Randomness is an argument.

pub mod batch;
pub mod encoding;
pub mod fourq;
pub mod hash;
pub mod scheme;
pub mod schnorr;
pub mod secp256k1;

use core::ops::Deref;

/// A message that may be too large to hold at once.
pub trait Message {
    /// Hands the bytes to `sink`, in pieces. Signing calls this twice, and two challenges under one nonce
    /// reveal the secret key, so every call must give the same bytes.
    fn absorb(&self, sink: &mut dyn FnMut(&[u8]));
}

impl Message for [u8] {
    fn absorb(&self, sink: &mut dyn FnMut(&[u8])) {
        sink(self);
    }
}

/// Up to N bytes, without a heap.
#[derive(Clone, Copy, Debug)]
pub struct Bytes<const N: usize> {
    bytes: [u8; N],
    length: usize,
}

impl<const N: usize> Bytes<N> {
    /// The parts, one after the other. Together they have at most N bytes.
    #[inline(always)]
    pub fn concat(parts: &[&[u8]]) -> Self {
        let (mut bytes, mut length) = ([0; N], 0);
        for part in parts {
            bytes[length..length + part.len()].copy_from_slice(part);
            length += part.len();
        }
        Self { bytes, length }
    }
}

impl<const N: usize> Deref for Bytes<N> {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length.min(N)]
    }
}
