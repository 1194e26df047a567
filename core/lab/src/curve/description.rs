//! A curve's defining numbers.

use num_bigint::BigInt;

use crate::field::Coordinate;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: Coordinate,
    pub y: Coordinate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Equation<T> {
    /// y^2 = x^3 + ax + b.
    Weierstrass { a: T, b: T },
    /// a x^2 + y^2 = 1 + d x^2 y^2.
    Edwards { a: T, d: T },
}

impl<T> Equation<T> {
    pub fn is_edwards(&self) -> bool {
        matches!(self, Self::Edwards { .. })
    }

    /// a, then b or d.
    pub fn coefficients(&self) -> [&T; 2] {
        let (Self::Weierstrass { a, b: second } | Self::Edwards { a, d: second }) = self;
        [a, second]
    }

    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Equation<U> {
        match self {
            Self::Weierstrass { a, b } => Equation::Weierstrass { a: convert(a), b: convert(b) },
            Self::Edwards { a, d } => Equation::Edwards { a: convert(a), d: convert(d) },
        }
    }
}

/// What the numbers leave open. Every choice gives correct results; a named curve follows its source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    /// Which of the two conjugate maps is phi, counting from the one with the smaller constant.
    pub phi: usize,
    /// Which of the maps that differ by an automorphism is psi, likewise.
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
    /// The cofactor. Without it, it is the only one that Hasse's bound allows.
    pub h: Option<BigInt>,
    /// Without it, G is \[h\]P for the first P that gives one: see [`super::Curve::generator`].
    pub generator: Option<Point>,
    pub conventions: Conventions,
}
