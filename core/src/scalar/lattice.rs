//! Decomposition k = k_0 + k_1 lambda_1 + ... modulo n by Babai's rounding, in constant time: Gallant,
//! Lambert and Vanstone, with the divisions replaced by products with precomputed fractions.

use super::SubScalar;
use crate::limbs::{self, U256};

/// The fractional bits of [`Lattice::rounding`]. A quotient then errs by less than 2^-33, so a sub-scalar
/// passes the exact bound of Babai's rounding by at most the factor 1 + 2^-32.
pub const ROUNDING_BITS: usize = 288;

/// A reduced basis B of the vectors that stand for zero. Rows and columns past the dimension are zeros.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// No sub-scalar is longer than this, sign excluded.
    pub bits: usize,
    /// The eigenvalues of the generating maps: phi, then psi.
    pub eigenvalues: [U256; 2],
    /// The rows of B in two's complement, with signs chosen to make `rounding` non-negative.
    pub basis: [[[u64; 3]; 4]; 4],
    /// The first row of B^-1, times 2^ROUNDING_BITS, to the nearest integer.
    pub rounding: [U256; 4],
}

impl Lattice {
    /// The sub-scalars of `k < n`; those past the dimension, which is 1, 2 or 4, are zero.
    #[inline(always)]
    pub fn decompose(&self, dimension: usize, k: &U256) -> [SubScalar; 4] {
        match dimension {
            1 => [SubScalar::positive(*k), SubScalar::ZERO, SubScalar::ZERO, SubScalar::ZERO],
            2 => self.round::<2, 3>(k),
            _ => self.round::<4, 2>(k),
        }
    }

    /// (k, 0, ...) - round((k, 0, ...) B^-1) B. The result is short, so W words of each term suffice.
    fn round<const D: usize, const W: usize>(&self, k: &U256) -> [SubScalar; 4] {
        let mut rest = [[0; W]; D];
        rest[0] = limbs::resize(k);
        for (row, fraction) in self.basis.iter().zip(&self.rounding).take(D) {
            let product: [u64; 8] = limbs::mul(k, fraction);
            let half = limbs::resize(&[limbs::bit(&product, ROUNDING_BITS - 1)]);
            let quotient: [u64; W] = limbs::add(&limbs::shift_right(&product, ROUNDING_BITS), &half).0;
            for (rest, entry) in rest.iter_mut().zip(row) {
                *rest = limbs::sub(rest, &limbs::mul(&quotient, entry)).0;
            }
        }
        crate::unroll::array(|j| rest.get(j).map_or(SubScalar::ZERO, SubScalar::from_twos_complement))
    }
}
