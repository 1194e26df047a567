//! Key generation, key agreement and signatures on byte strings. The caller supplies any randomness.
//!
//! This module holds format 1 and what all schemes share. The other schemes are in [`mod@crate::fourq`] and
//! [`mod@crate::secp256k1`].

pub(crate) mod batch;
pub(crate) mod each;
pub(crate) mod encoding;
pub mod format1;
pub(crate) mod hash;
pub(crate) mod message;
pub(crate) mod schnorr;
pub(crate) mod unchecked;
mod weights;

use core::ops::Deref;

use zeroize::Zeroize;

pub use batch::{Batch, Batched};
pub use each::{Item, Items, verify_each_vartime};
pub use encoding::Encoding;
pub use message::{Message, MessageChanged, Pieces, Sink};
pub use schnorr::{SIGNER_STATE_LENGTH, Schnorr, Signature, Signer};

use crate::curves::Curve;

/// A cryptographic scheme on one curve.
///
/// Signers and batches keep a reference to their scheme and accept only bytes. So a value from one curve cannot
/// reach the protocol of another, even if both curves have the same Rust type.
pub trait Scheme {
    /// The type of the curve.
    type Curve: Curve;

    /// Returns the curve that the scheme was created on.
    fn curve(&self) -> &Self::Curve;
}

/// Implements [`Scheme`] for a type whose first field is a reference to its curve.
macro_rules! scheme {
    ($name:ident $(, $parameter:ident)?) => {
        impl<C: $crate::curves::Curve $(, $parameter)?> $crate::protocol::Scheme for $name<'_, C $(, $parameter)?> {
            type Curve = C;

            #[inline(always)]
            fn curve(&self) -> &C {
                self.0
            }
        }
    };
}
pub(crate) use scheme;

/// A byte string of up to N bytes, stored inline.
#[derive(Clone, Copy, Debug)]
pub struct Bytes<const N: usize> {
    bytes: [u8; N],
    length: usize,
}

impl<const N: usize> Bytes<N> {
    /// Concatenates `parts`, whose total length must be at most N.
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

/// A secret byte string of up to N bytes. It is wiped when dropped, and cannot be copied or printed by accident.
///
/// ```compile_fail
/// fn print(secret: fourfold::protocol::SecretBytes<32>) { println!("{secret:?}") }
/// ```
/// ```compile_fail
/// fn copy(secret: fourfold::protocol::SecretBytes<32>) { let _ = (secret, secret); }
/// ```
pub struct SecretBytes<const N: usize>(pub(crate) Bytes<N>);

impl<const N: usize> Deref for SecretBytes<N> {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<const N: usize> Drop for SecretBytes<N> {
    fn drop(&mut self) {
        self.0.bytes.zeroize();
    }
}
