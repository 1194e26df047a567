//! Scalar recodings, which turn integers into the digits that [`crate::mul`] consumes. They do not depend on the
//! group.

pub mod booth;
pub mod columns;
pub mod comb;
pub mod hexagonal;
pub mod regular;
pub(crate) mod signs;
pub mod wnaf;

use crate::ct::Mask;

/// A secret non-zero digit, as a table index and a sign.
#[derive(Clone, Copy)]
pub struct Digit {
    /// The index of the table entry.
    pub index: u32,
    /// Set if the entry must be subtracted.
    pub negative: Mask,
}

impl Digit {
    /// Makes a digit from `count` signs, given as bits where 1 means +1 and 0 means -1. The top sign becomes the
    /// digit's sign. Each other sign gives one bit of the index, which is set if it equals the top sign.
    #[inline(always)]
    fn from_signs(signs: u64, count: usize) -> Digit {
        let negative = Mask::from_bit(!signs >> (count - 1));
        Digit { index: ((signs ^ negative.word()) & ((1 << (count - 1)) - 1)) as u32, negative }
    }

    /// Negates the digit if the mask is set.
    #[inline(always)]
    pub fn negate_if(self, mask: Mask) -> Digit {
        Digit { index: self.index, negative: self.negative ^ mask }
    }

    /// Applies the digit's sign to `magnitude`. This is only used for traces.
    pub fn signed(self, magnitude: u32) -> i32 {
        let sign = self.negative.word() as i32;
        (magnitude as i32 ^ sign) - sign
    }
}
