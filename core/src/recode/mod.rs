//! Recodings: integers in, digits out. Nothing here knows of points.

pub mod columns;
pub mod comb;
pub mod regular;
pub(crate) mod signs;
pub mod wnaf;

use crate::ct::Mask;

/// A secret non-zero digit: a place in a table, and whether to subtract what is there.
#[derive(Clone, Copy)]
pub struct Digit {
    /// Which entry.
    pub index: u32,
    /// Whether to subtract it.
    pub negative: Mask,
}

impl Digit {
    /// Reads `count` bits as that many signs, a set bit being +1. The top one is the digit's sign. The
    /// index has a bit for each of the others, set where it agrees with the top one.
    #[inline(always)]
    fn from_signs(signs: u64, count: usize) -> Digit {
        let negative = Mask::from_bit(!signs >> (count - 1));
        Digit { index: ((signs ^ negative.word()) & ((1 << (count - 1)) - 1)) as u32, negative }
    }

    /// The digit with the opposite sign, where `mask` holds.
    #[inline(always)]
    pub fn negate_if(self, mask: Mask) -> Digit {
        Digit { index: self.index, negative: self.negative ^ mask }
    }

    /// `magnitude` with the digit's sign, for traces.
    pub fn signed(self, magnitude: u32) -> i32 {
        let sign = self.negative.word() as i32;
        (magnitude as i32 ^ sign) - sign
    }
}
