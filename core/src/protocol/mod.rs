//! Keys, key agreement and signatures, as bytes. Randomness is an argument.

pub(crate) mod batch;
pub(crate) mod each;
pub(crate) mod encoding;
pub mod format1;
pub(crate) mod hash;
pub(crate) mod message;
pub(crate) mod schnorr;
pub(crate) mod unchecked;

use core::ops::Deref;

use zeroize::Zeroize;

pub use batch::{Batch, Batched};
pub use each::{Item, Items, verify_each_vartime};
pub use encoding::Encoding;
pub use message::{Message, MessageChanged, Pieces, Sink};
pub use schnorr::{SIGNER_STATE_LENGTH, Schnorr, Signature, Signer};

use crate::curves::Curve;

/// A scheme on one curve. Whatever is made from it holds on to it and takes only bytes, so nothing of one curve
/// can reach another's protocol, even where both run the same code.
pub trait Scheme {
    /// The curve, with its choice of field and formulas.
    type Curve: Curve;

    /// The curve that the scheme was made on.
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

/// The same for a secret. It is wiped when dropped, and is neither copied nor printed by accident.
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
