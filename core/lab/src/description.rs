//! A curve's defining numbers.

pub use fourfold::model::equation::Equation;
use num_bigint::BigInt;

use crate::field::Coordinate;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: Coordinate,
    pub y: Coordinate,
}

/// The choices that a curve's numbers leave open. Every choice gives correct results, and a named curve follows its
/// source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    /// Which of the two conjugate maps is phi, counting from the one with the smaller constant.
    pub phi: usize,
    /// Which of the maps that differ by an automorphism is psi, counting from the one with the smallest constant.
    pub psi: usize,
    /// For j = 0 over Fp2: use the powers of a psi of order 12 (Hu–Longa–Xu) in place of phi and a psi of
    /// order 4 (Longa–Sica).
    pub sextic: bool,
    /// The dimension of the default lattice, if not the highest.
    pub dimension: Option<usize>,
    /// Breaks ties in `lll4`; see [`crate::lattice::Method::Lll`].
    pub lll4_ties: &'static [(usize, usize, i8)],
}

impl Conventions {
    pub const DEFAULT: Self = Self { phi: 0, psi: 0, sextic: false, dimension: None, lll4_ties: &[] };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub p: BigInt,
    /// The non-square that defines Fp2, or `None` for a curve over Fp.
    pub i_squared: Option<BigInt>,
    pub equation: Equation<Coordinate>,
    /// The prime order of the subgroup. Without it the points are counted, on a small enough field.
    pub n: Option<BigInt>,
    /// The cofactor. If it is missing, it is the only value that Hasse's bound allows.
    pub h: Option<BigInt>,
    /// The generator. If it is missing, [`crate::curve::Curve::generator`] derives one.
    pub generator: Option<Point>,
    pub conventions: Conventions,
}
