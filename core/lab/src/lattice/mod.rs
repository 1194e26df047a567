//! GLV lattices: the vectors (k_0, k_1, ...) with k_0 + k_1 λ_1 + ... = 0 mod n, and their short bases.

mod basis;
pub mod cornacchia;
pub mod explicit;
pub mod lll;
mod program;
pub mod reduction;
pub mod rounding;
mod split;

use std::cell::OnceCell;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use self::basis::inverse_row;
pub use self::basis::{Basis, Observer, Operation, combine, corner_bounds, determinant, long_basis};
pub use self::reduction::Method;
use self::reduction::Reduction;
pub use self::split::{Case, Range, Rounding, Split};
use crate::integer::dot;
use crate::maps::Map;

/// Scalars below n cover 1/h of the cell of a basis with determinant h n. Up to this h, they still come close to
/// its corners.
const SMALL_COFACTOR: u32 = 8;

/// One of the points after P that a decomposition multiplies.
#[derive(Clone, Debug)]
pub struct Image {
    /// `phi`, `psi`, `phi*psi`, `psi2` or `psi3`.
    pub name: &'static str,
    /// The earlier point that `map` takes to this one; P is 0.
    pub source: usize,
    pub map: Map,
}

/// A basis for kP = k_0 P + k_1 (first image) + ..., with what Babai rounding on it can return.
#[derive(Clone, Debug)]
pub struct Lattice {
    pub name: &'static str,
    pub method: Method,
    /// One fewer than the dimension.
    pub images: Vec<Image>,
    /// 1, then the scalar by which each image multiplies the subgroup.
    pub eigenvalues: Vec<BigInt>,
    pub basis: Basis,
    /// Bounds with |k_j| <= `bounds[j]`. They come from the corners of Babai's cell or, for a large cofactor, from
    /// the scalars below n.
    pub bounds: Vec<BigInt>,
    /// The length of the greatest bound, sign excluded.
    pub bits: u64,
    /// The absolute determinant: n, or h n for a basis that holds on the whole curve.
    pub determinant: BigInt,
    /// The first row of the inverse of the basis, times `determinant`.
    pub inverse_row: Vec<BigInt>,
    n: BigInt,
    ranges: OnceCell<Vec<Range>>,
}

impl Lattice {
    pub(crate) fn new(
        name: &'static str,
        method: Method,
        images: Vec<Image>,
        eigenvalues: Vec<BigInt>,
        basis: Basis,
        n: &BigInt,
    ) -> Self {
        debug_assert!(basis.iter().all(|row| dot(row, &eigenvalues).is_multiple_of(n)));
        let (determinant, inverse_row) = (determinant(&basis).abs(), inverse_row(&basis));
        let ranges = OnceCell::<Vec<Range>>::new();
        let bounds = if determinant <= n * SMALL_COFACTOR {
            corner_bounds(&basis)
        } else {
            let split = Split::exact(basis.clone(), Rounding::Nearest, n);
            ranges.get_or_init(|| split.ranges()).iter().map(Range::bound).collect()
        };
        let bits = bounds.iter().map(BigInt::bits).max().unwrap_or(0);
        Self {
            name,
            method,
            images,
            eigenvalues,
            basis,
            bounds,
            bits,
            determinant,
            inverse_row,
            n: n.clone(),
            ranges,
        }
    }

    pub fn dimension(&self) -> usize {
        self.basis.len()
    }

    pub fn n(&self) -> &BigInt {
        &self.n
    }

    /// The greatest of `bounds`.
    pub fn bound(&self) -> &BigInt {
        self.bounds.iter().max().unwrap_or(&self.n)
    }

    /// `1`, then the names of the images.
    pub fn map_names(&self) -> Vec<&'static str> {
        std::iter::once("1").chain(self.images.iter().map(|image| image.name)).collect()
    }

    /// Babai's rounding on this basis.
    pub fn split(&self) -> Split {
        Split::exact(self.basis.clone(), Rounding::Nearest, &self.n)
    }

    /// For each j, the scalar that makes |k_j| greatest. Random scalars miss them: on gls1271 they show 126 bits
    /// where the worst case has 127.
    pub fn worst_cases(&self) -> Vec<Case> {
        let split = self.split();
        let worst = |(j, range): (usize, &Range)| {
            let [least, greatest] = range.witnesses.each_ref().map(|k| split.case(k));
            if least.scalars[j].abs() > greatest.scalars[j].abs() { least } else { greatest }
        };
        self.ranges.get_or_init(|| split.ranges()).iter().enumerate().map(worst).collect()
    }

    /// Runs the reduction again, and records it.
    pub fn reduction(&self) -> Reduction {
        self.method.record(&self.n, &self.eigenvalues)
    }

    /// The k in [0, n) that these sub-scalars stand for (Galbraith–Lin–Scott, section 2.1).
    pub fn recombine(&self, scalars: &[BigInt]) -> BigInt {
        dot(scalars, &self.eigenvalues).mod_floor(&self.n)
    }
}
