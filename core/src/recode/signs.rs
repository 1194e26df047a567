//! The expansion of an odd integer in base 2 with the digits 1 and -1. Every constant-time recoding here starts
//! from it.

use crate::limbs;

/// The expansion of `k | 1` in `length` digits, for k < 2^length. Digit i is +1 if bit i + 1 of k is set, and -1
/// otherwise. The top digit is always +1.
#[derive(Clone, Copy)]
pub(crate) struct Signs<'a> {
    k: &'a [u64],
    length: usize,
}

impl<'a> Signs<'a> {
    pub(crate) fn new(k: &'a [u64], length: usize) -> Self {
        Self { k, length }
    }

    /// Returns the 64 digits that begin at `position`, which is below `length`. A set bit means +1.
    #[inline(always)]
    pub(crate) fn bits_from(&self, position: usize) -> u64 {
        let top = u32::try_from(self.length - 1 - position).map_or(0, |shift| 1u64.unbounded_shl(shift));
        limbs::bits_from(self.k, position + 1) | top
    }

    /// Returns 1 if the digit at `position` is +1, and 0 if it is -1.
    #[inline(always)]
    pub(crate) fn bit(&self, position: usize) -> u64 {
        limbs::bit(self.k, position + 1) | u64::from(position + 1 == self.length)
    }
}
