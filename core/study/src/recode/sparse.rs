//! The choice among the variable-time recodings whose digits are zero or odd.

use crate::recode::fractional::fractional_wnaf_vartime;
use crate::recode::sliding::{self, sliding_naf_vartime};
use fourfold::limbs;
use fourfold::recode::wnaf::{self, wnaf_vartime};
use fourfold::scalar::SubScalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recoding {
    /// The plain binary expansion.
    Binary,
    Wnaf {
        width: usize,
    },
    Fractional {
        max_digit: i16,
    },
    SlidingNaf {
        width: usize,
    },
}

impl Recoding {
    /// The non-adjacent form.
    pub const NAF: Self = Self::Wnaf { width: 2 };

    /// Returns the number of odd multiples that a table needs.
    pub const fn table_size(self) -> usize {
        match self {
            Self::Binary => 1,
            Self::Wnaf { width } => wnaf::table_size(width),
            Self::Fractional { max_digit } => (max_digit as usize).div_ceil(2),
            Self::SlidingNaf { width } => sliding::max_digit(width).div_ceil(2),
        }
    }

    /// Returns the digits of `k`, least significant first. `zeros` must be zeroed, and longer than the bit length
    /// of `k`.
    pub fn recode_vartime<'a, const W: usize>(self, k: &SubScalar<W>, zeros: &'a mut [i16]) -> &'a [i16] {
        let magnitude = &k.magnitude;
        let length = match self {
            Self::Binary => binary_vartime(magnitude, zeros),
            Self::Wnaf { width } => wnaf_vartime(magnitude, false, width, zeros),
            Self::Fractional { max_digit } => fractional_wnaf_vartime(magnitude, max_digit, zeros),
            Self::SlidingNaf { width } => sliding_naf_vartime(magnitude, width, zeros),
        };
        let digits = &mut zeros[..length];
        // The scalar is public, and so is its sign.
        if k.negative.declassify() {
            digits.iter_mut().for_each(|digit| *digit = -*digit);
        }
        digits
    }
}

fn binary_vartime(k: &[u64], digits: &mut [i16]) -> usize {
    let length = limbs::bit_length_vartime(k);
    for (position, digit) in digits[..length].iter_mut().enumerate() {
        *digit = limbs::bit(k, position) as i16;
    }
    length
}
