//! The signed-digit multi-comb recoding, which libsecp256k1 also uses for signing. It is Lim and Lee's comb on an
//! expansion with the digits 1 and -1, following Hamburg, "Fast and compact elliptic-curve cryptography".

use super::Digit;
use super::signs::Signs;
use crate::ct::Mask;
use crate::limbs::{self, U256};

/// Returns an odd scalar for the comb in a group of odd order n: k itself, or n - k if k is even. In that case the
/// mask is set, and the product must be negated.
#[inline(always)]
pub(crate) fn make_odd(n: &U256, k: &U256) -> (U256, Mask) {
    let even = Mask::from_bit(!k[0]);
    (even.select(&limbs::sub(n, k).0, k), even)
}

/// The shape of a comb.
///
/// Tooth t of block b reads the digit at position (b teeth + t) spacing + column. A multiplication takes blocks x
/// spacing additions and spacing - 1 doublings, and the table holds blocks x 2^(teeth - 1) points.
#[derive(Clone, Copy, Debug)]
pub struct Comb {
    /// The number of sub-tables. Each covers `teeth * spacing` consecutive bits of the scalar.
    pub blocks: usize,
    /// The number of bits that one table lookup covers.
    pub teeth: usize,
    /// The distance in bits between neighbouring teeth.
    pub spacing: usize,
}

impl Comb {
    /// Returns the largest bit length that the comb covers.
    pub const fn bits(&self) -> usize {
        self.blocks * self.teeth * self.spacing
    }

    /// Returns the number of points in one block.
    pub const fn block_size(&self) -> usize {
        1 << (self.teeth - 1)
    }

    /// Returns the number of points in the whole table.
    pub const fn size(&self) -> usize {
        self.blocks * self.block_size()
    }

    /// Returns the bit position that a tooth reads.
    pub const fn position(&self, block: usize, tooth: usize, column: usize) -> usize {
        (block * self.teeth + tooth) * self.spacing + column
    }

    /// Returns the digit that one block reads from `k | 1` in one column. The top tooth gives the sign, and bit t
    /// of the index is set if tooth t has the same sign.
    #[inline(always)]
    pub fn digit(&self, k: &[u64], block: usize, column: usize) -> Digit {
        let expansion = Signs::new(k, self.bits());
        let mut signs = 0;
        if self.teeth * self.spacing <= 64 {
            let window = expansion.bits_from(self.position(block, 0, column));
            (0..self.teeth).for_each(|tooth| signs |= (window >> (tooth * self.spacing) & 1) << tooth);
        } else {
            (0..self.teeth)
                .for_each(|tooth| signs |= expansion.bit(self.position(block, tooth, column)) << tooth);
        }
        Digit::from_signs(signs, self.teeth)
    }
}
