//! The regular signed-window recoding of Longa and Sica, Algorithm 4. It writes an odd integer in base 2^(w-1),
//! with odd digits below 2^(w-1) in absolute value.
//!
//! That expansion is unique, so instead of the paper's loop of subtractions, this cuts the expansion with digits 1
//! and -1 into windows. Any digit can then be read directly, with no carry. The number of digits comes from the
//! actual bound on a sub-scalar, and not from the paper's l / d.

use super::Digit;
use super::signs::Signs;

/// The shape of a regular recoding. It depends only on the largest allowed bit length, and never on the integer.
#[derive(Clone, Copy, Debug)]
pub struct Regular {
    /// The number of doublings between two digits, which is the paper's w - 1.
    pub step: usize,
    /// The number of digits.
    pub digits: usize,
}

impl Regular {
    /// Makes the shape for integers of at most `bits` bits and the paper's window width `w`, from 2 to 16.
    pub const fn new(bits: usize, w: usize) -> Self {
        Self { step: w - 1, digits: bits.div_ceil(w - 1) }
    }

    /// Returns the number of odd multiples that a table needs.
    pub const fn table_size(&self) -> usize {
        1 << (self.step - 1)
    }

    /// Returns digit `i` of `k | 1`. Its absolute value is 2 index + 1.
    #[inline(always)]
    pub fn digit(&self, k: &[u64], i: usize) -> Digit {
        let signs = Signs::new(k, self.step * self.digits).bits_from(self.step * i);
        Digit::from_signs(signs, self.step)
    }
}
