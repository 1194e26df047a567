//! Scalars whose sub-scalars come as close to their bounds as integers can.
//!
//! Random scalars miss them: on gls1271 they show 126 bits where the worst case has 127. Sub-scalar j is
//! greatest at the corner of Babai's cell where every row adds to column j, so the search looks at integer
//! points just inside that corner.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{Lattice, combine};

/// Up to this n every scalar is tried.
const EXHAUSTIVE_LIMIT: u32 = 1 << 13;
/// Points tried near each corner. With determinant h n, only one in h belongs to a scalar below n.
const CANDIDATES: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorstCase {
    pub k: BigInt,
    pub scalars: Vec<BigInt>,
}

impl Lattice {
    /// For each j, the scalar found to make |k_j| greatest under Babai rounding.
    pub fn worst_cases(&self) -> Vec<WorstCase> {
        let candidates: Vec<BigInt> = match self.n.to_u32() {
            Some(n) if n <= EXHAUSTIVE_LIMIT => (0..n).map(BigInt::from).collect(),
            _ => (0..self.dimension()).flat_map(|column| self.scalars_near_corner(column)).collect(),
        };
        let zero = WorstCase { k: BigInt::zero(), scalars: vec![BigInt::zero(); self.dimension()] };
        let mut worst = vec![zero; self.dimension()];
        for k in candidates {
            let scalars = self.decompose(&k);
            for (column, case) in worst.iter_mut().enumerate() {
                if scalars[column].magnitude() > case.scalars[column].magnitude() {
                    *case = WorstCase { k: k.clone(), scalars: scalars.clone() };
                }
            }
        }
        worst
    }

    /// Steps back from the corner along each edge, by a few units in every combination.
    fn scalars_near_corner(&self, column: usize) -> Vec<BigInt> {
        let precision = self.determinant.bits() + 8;
        let half = BigInt::from(1) << (precision - 1);
        let radix: usize = [16, 6, 4][self.dimension() - 2];
        let candidate = |index: usize| {
            let coefficient = |(position, row): (usize, &Vec<BigInt>)| {
                let units = index / radix.pow(position as u32) % radix;
                let length = row.iter().map(BigInt::abs).max().unwrap_or_default();
                let inside: BigInt = &half - (BigInt::from(units) << precision) / length;
                if row[column].is_negative() { -inside } else { inside }
            };
            let coefficients: Vec<BigInt> = self.basis.iter().enumerate().map(coefficient).collect();
            let point =
                combine(&coefficients, &self.basis).into_iter().map(|entry| (entry + &half) >> precision);
            self.recombine(&point.collect::<Vec<_>>())
        };
        (0..CANDIDATES).map(candidate).flat_map(|k| [(&self.n - &k) % &self.n, k]).collect()
    }
}
