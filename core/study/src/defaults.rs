//! The window widths and table forms that the papers choose. They are the lab's default options, and what the
//! benchmarks time.

use crate::recode::sparse::Recoding;

/// The window width of Longa and Sica's protected method.
pub const REGULAR_WINDOW: usize = 5;

/// The sliding window width that Galbraith, Lin and Scott use for a point with precomputed tables.
pub const FIXED_WINDOW: usize = 6;

/// The largest digit of Hu, Longa and Xu's fractional window, which needs a table of seven points.
pub const MAX_DIGIT: i16 = 13;

/// The properties of a curve and method that determine the defaults.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The curve's id, or `None` for a user's curve.
    pub curve: Option<&'a str>,
    pub edwards: bool,
    pub over_fp2: bool,
    /// The number of sub-scalars.
    pub dimension: usize,
    /// Whether an endomorphism costs more than scaling the coordinates.
    pub costly_map: bool,
}

impl Situation<'_> {
    /// Returns the default wNAF recoding. Longa and Sica keep 8 multiples of each point, but only 4 if a
    /// four-dimensional method needs a costly endomorphism. Only on hlx-e1 does a paper use a fractional window.
    pub fn wnaf(&self) -> Recoding {
        match self.curve {
            Some("hlx-e1") => Recoding::Fractional { max_digit: MAX_DIGIT },
            _ => Recoding::Wnaf { width: if self.dimension == 4 && self.costly_map { 4 } else { 5 } },
        }
    }

    /// Returns the sliding window width that Galbraith, Lin and Scott use for a variable point.
    pub fn sliding_window(&self) -> usize {
        if self.dimension > 1 { 4 } else { 5 }
    }

    /// Returns whether tables are made affine. Hu, Longa, Sica and Xu do that only over Fp2, where an inversion is
    /// cheap, and not on Edwards curves, where it would save little.
    pub fn affine(&self) -> bool {
        !self.edwards && self.over_fp2
    }

    /// Returns whether tables are made affine in the methods of Galbraith, Lin and Scott, who do so on every
    /// Weierstrass curve.
    pub fn always_affine(&self) -> bool {
        !self.edwards
    }
}
