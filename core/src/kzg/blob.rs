//! Blobs as bytes.

use crate::limbs::{self, U256};
use crate::pairing::{Bls12_381, PairingCurve};
use crate::scalar::Scalar;

/// An element of the scalar field, as a big-endian integer.
pub type Element = [u8; 32];

/// Elements that are all below the group's order.
#[derive(Clone, Copy)]
pub struct Blob<'a>(&'a [Element]);

impl<'a> Blob<'a> {
    /// Checks the elements. The error is the index of the first that is too large: the specification never reduces one.
    pub fn new(elements: &'a [Element]) -> Result<Self, usize> {
        let is_too_large = |element| Bls12_381::ORDER.checked_vartime(&read(element)).is_none();
        elements.iter().position(is_too_large).map_or(Ok(Self(elements)), Err)
    }

    /// The elements as they were given.
    pub fn elements(&self) -> &'a [Element] {
        self.0
    }
}

/// The integer in an element's bytes.
pub(super) fn read(element: &Element) -> U256 {
    let [a, b, c, d] = limbs::from_le_bytes(element).map(u64::swap_bytes);
    [d, c, b, a]
}

/// The bytes of a scalar.
pub(super) fn write(scalar: &Scalar) -> Element {
    let [a, b, c, d] = scalar.words().map(u64::swap_bytes);
    limbs::to_le_bytes(&[d, c, b, a])
}
