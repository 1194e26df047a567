//! From a scalar to its sub-scalars: round (k, 0, ...) to a lattice vector and keep the difference.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::{Lattice, combine};
use crate::integer::divide_to_nearest;
use crate::{Result, ensure};

/// Each stage of a decomposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decomposition {
    /// (k, 0, ...).
    pub target: Vec<BigInt>,
    /// The target's coordinates in the basis, times the lattice's determinant.
    pub numerators: Vec<BigInt>,
    /// Those coordinates, rounded.
    pub coefficients: Vec<BigInt>,
    /// The lattice vector that they give.
    pub nearest: Vec<BigInt>,
    /// `target` - `nearest`.
    pub scalars: Vec<BigInt>,
}

impl Lattice {
    /// The sub-scalars of k by Babai rounding.
    pub fn decompose(&self, k: &BigInt) -> Vec<BigInt> {
        self.round_babai(k).scalars
    }

    /// Rounds each coordinate to the nearest integer, exactly.
    pub fn round_babai(&self, k: &BigInt) -> Decomposition {
        self.round(k, |numerators| {
            numerators.iter().map(|c| divide_to_nearest(c, &self.determinant)).collect()
        })
    }

    /// Rounds to the nearest element of Z\[ω\] (Hu–Longa–Xu, Theorem 4). The inner brackets of their
    /// Round are floors.
    pub fn round_eisenstein(&self, k: &BigInt) -> Result<Decomposition> {
        ensure!(
            self.name == "hlx2",
            InvalidOption,
            "rounding in Z[omega] needs lattice hlx2, not {}",
            self.name
        );
        Ok(self.round(k, |numerators| {
            let floor = |numerator: BigInt| numerator.div_floor(&self.determinant);
            let part =
                |s: &BigInt, z: &BigInt| (floor(s + z) + floor(s * 2u32 - z) + 2u32).div_floor(&3.into());
            vec![part(&numerators[0], &numerators[1]), part(&numerators[1], &numerators[0])]
        }))
    }

    /// The bounds of [`Self::round_eisenstein`], from the corners of its hexagon: at most (2/3) sqrt(n).
    pub fn eisenstein_bounds(&self) -> Vec<BigInt> {
        let corners = [[2, 1], [1, 2], [-1, 1]].map(|thirds| combine(&thirds.map(BigInt::from), &self.basis));
        let bound = |column: usize| corners.iter().map(|corner| corner[column].abs() / 3u32).max();
        (0..self.dimension()).filter_map(bound).collect()
    }

    fn round(&self, k: &BigInt, rule: impl Fn(&[BigInt]) -> Vec<BigInt>) -> Decomposition {
        let mut target = vec![BigInt::zero(); self.dimension()];
        target[0] = k.clone();
        let numerators: Vec<BigInt> = self.inverse_row.iter().map(|entry| entry * k).collect();
        let coefficients = rule(&numerators);
        let nearest = combine(&coefficients, &self.basis);
        let scalars = target.iter().zip(&nearest).map(|(a, b)| a - b).collect();
        Decomposition { target, numerators, coefficients, nearest, scalars }
    }
}
