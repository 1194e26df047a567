//! Blobs as bytes.

use crate::limbs;
use crate::pairing::{Bls12_381, PairingCurve};

/// An element of the scalar field, as a big-endian integer.
pub type Element = [u8; 32];

/// Elements that are all below the group's order.
#[derive(Clone, Copy)]
pub struct Blob<'a>(&'a [Element]);

impl<'a> Blob<'a> {
    /// Checks the elements. The error is the index of the first that is too large: the specification never reduces one.
    pub fn new(elements: &'a [Element]) -> Result<Self, usize> {
        let is_too_large =
            |element| Bls12_381::ORDER.checked_vartime(&limbs::from_be_bytes(element)).is_none();
        elements.iter().position(is_too_large).map_or(Ok(Self(elements)), Err)
    }

    /// The elements as they were given.
    pub fn elements(&self) -> &'a [Element] {
        self.0
    }
}
