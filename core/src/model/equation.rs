//! The affine equation of a curve, for validating and decompressing points.
//!
//! Point compression *keeps* the coordinate that P shares with -P, and *drops* the other one except for its sign.
//! The kept coordinate is x on a Weierstrass curve, and y on an Edwards curve.

use super::Affine;
use crate::ct::Mask;
use crate::field::Field;

/// A curve equation, whose coefficients have the type `El`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each equation names its coefficients")]
pub enum Equation<El> {
    /// The short Weierstrass equation y^2 = x^3 + a x + b.
    Weierstrass { a: El, b: El },
    /// The twisted Edwards equation a x^2 + y^2 = 1 + d x^2 y^2.
    Edwards { a: El, d: El },
}

impl<El> Equation<El> {
    /// Returns whether this is a twisted Edwards equation.
    pub const fn is_edwards(&self) -> bool {
        matches!(self, Self::Edwards { .. })
    }

    /// Returns `[a, b]` for a Weierstrass equation, and `[a, d]` for an Edwards one.
    #[inline(always)]
    pub const fn coefficients(&self) -> [&El; 2] {
        let (Self::Weierstrass { a, b: second } | Self::Edwards { a, d: second }) = self;
        [a, second]
    }

    /// Converts each coefficient with `convert`.
    #[inline(always)]
    pub fn map<T>(&self, convert: impl Fn(&El) -> T) -> Equation<T> {
        match self {
            Self::Weierstrass { a, b } => Equation::Weierstrass { a: convert(a), b: convert(b) },
            Self::Edwards { a, d } => Equation::Edwards { a: convert(a), d: convert(d) },
        }
    }

    /// Reorders (x, y) as (the coordinate that compression keeps, the one that it drops). It is its own inverse.
    #[inline(always)]
    pub(crate) fn reorder<T>(&self, first: T, second: T) -> (T, T) {
        match self {
            Self::Weierstrass { .. } => (first, second),
            Self::Edwards { .. } => (second, first),
        }
    }

    /// Solves the equation for the square of the dropped coordinate, as a numerator and a denominator. They are
    /// never both zero, because a differs from d.
    pub(crate) fn dropped_squared<F: Field<El = El>>(&self, f: &F, kept: &El) -> (El, El) {
        let square = f.sqr(kept);
        match self {
            Self::Weierstrass { a, b } => (f.carry(&f.add(&f.mul(&f.add(&square, a), kept), b)), f.one()),
            Self::Edwards { a, d } => (f.sub(&square, &f.one()), f.sub(&f.mul(d, &square), a)),
        }
    }

    /// Tests whether `p` satisfies the equation.
    pub fn contains<F: Field<El = El>>(&self, f: &F, p: &Affine<El>) -> Mask {
        let (kept, dropped) = self.reorder(&p.x, &p.y);
        let (numerator, denominator) = self.dropped_squared(f, kept);
        f.equal(&f.mul(&f.sqr(dropped), &denominator), &numerator)
    }
}
