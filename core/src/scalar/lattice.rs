//! Constant-time scalar decomposition k = k_0 + k_1 lambda_1 + ... modulo n, by Babai's rounding. This is the
//! method of Gallant, Lambert and Vanstone, with each division replaced by a multiplication by a precomputed
//! fraction.

use super::SubScalar;
use crate::limbs::{self, U256};

/// The number of fractional bits in [`Lattice::rounding`]. The error of each quotient is then below 2^-33, so a
/// sub-scalar exceeds the bound of exact Babai rounding by at most a factor of 1 + 2^-32.
pub const ROUNDING_BITS: usize = 288;

/// A reduced basis B of the lattice of vectors (k_0, k_1, ...) with k_0 + k_1 lambda_1 + ... = 0 modulo n. Rows and
/// columns beyond the curve's dimension are zero.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The largest bit length of a sub-scalar's absolute value.
    pub bits: usize,
    /// The eigenvalues of phi and psi on the subgroup of order n.
    pub eigenvalues: [U256; 2],
    /// The rows of B in two's complement, with signs chosen to make `rounding` non-negative.
    pub basis: [[[u64; 3]; 4]; 4],
    /// The first row of B^-1 times 2^ROUNDING_BITS, rounded to the nearest integers.
    pub rounding: [U256; 4],
}

impl Lattice {
    /// Decomposes `k < n` into `dimension` sub-scalars, where the dimension is 1, 2 or 4. The remaining ones are
    /// zero.
    #[inline(always)]
    pub fn decompose(&self, dimension: usize, k: &U256) -> [SubScalar; 4] {
        match dimension {
            1 => [SubScalar::positive(*k), SubScalar::ZERO, SubScalar::ZERO, SubScalar::ZERO],
            2 => self.round::<2, 3>(k),
            _ => self.round::<4, 2>(k),
        }
    }

    /// Computes (k, 0, ...) - round((k, 0, ...) B^-1) B. The result is short, so each term is only needed modulo
    /// 2^(64 W).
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
