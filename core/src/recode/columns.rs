//! The sign-aligned column recoding (GLV-SAC): Faz-Hernandez, Longa and Sanchez, "Efficient and secure algorithms
//! for GLV-based scalar multiplication".
//!
//! Each sub-scalar is a row of digits. The digits of the first row are 1 or -1. Every other digit is zero or equals
//! the first digit of its column, so a whole column selects one signed table entry.
//!
//! The paper recodes one digit at a time, whereas this takes one addition for each row. Let N have a set bit for
//! each negative column. A row whose non-zero digits are at the set bits of u has the value k = (u XOR N) - N, so
//! u = (k + N) XOR N.

use super::Digit;
use super::signs::Signs;
use crate::ct::Mask;
use crate::limbs;

/// The recoding of up to four non-negative integers, of which the first has been made odd.
pub struct Columns<const W: usize> {
    negative: [u64; W],
    non_zero: [[u64; W]; 3],
}

impl<const W: usize> Columns<W> {
    /// Returns the number of columns for integers of `bits` bits. W words must hold one bit for each column.
    pub const fn count(bits: usize) -> usize {
        bits + 1
    }

    /// Recodes `rows[0] | 1` and the other rows, each of which has at most `bits` bits.
    #[inline(always)]
    pub fn new(rows: &[[u64; W]; 4], bits: usize) -> Self {
        let count = Self::count(bits);
        let signs = Signs::new(&rows[0], count);
        let negative = core::array::from_fn(|i| match count.saturating_sub(64 * i).min(64) {
            0 => 0,
            used => !signs.bits_from(64 * i) & u64::MAX >> (64 - used),
        });
        let non_zero = crate::unroll::array(|row| {
            let sum = limbs::add(&rows[row + 1], &negative).0;
            core::array::from_fn(|i| sum[i] ^ negative[i])
        });
        Self { negative, non_zero }
    }

    /// Returns the digit of one column. Bit j of its index is set if row j + 1 has a non-zero digit there.
    #[inline(always)]
    pub fn digit(&self, column: usize) -> Digit {
        let [a, b, c] = crate::unroll::array(|row| limbs::bit(&self.non_zero[row], column) as u32);
        Digit { index: a | b << 1 | c << 2, negative: Mask::from_bit(limbs::bit(&self.negative, column)) }
    }
}
