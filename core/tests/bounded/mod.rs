//! Interval arithmetic for the kernels: replacements for machine words that track, beside each value, the range of
//! all values that could occur in its place.
//!
//! The real kernels run on these types, under the real formulas and protocols. A passing run proves that no
//! operation on its path can overflow or round, for any input.

mod doubles;
mod limb;

pub use doubles::BoundedDoubles;
pub use limb::{BoundedColumn, BoundedLimb};

/// A stand-in whose range can be inspected and enlarged, to find a range that a formula maps into itself.
pub trait Interval: Copy {
    /// The largest absolute value in the range.
    fn size(self) -> f64;
    /// The same value, in a range around zero that covers both this range and the other.
    fn widened(self, other: Self) -> Self;

    /// Whether this range is the larger, by more than the slack that each operation adds for its own rounding.
    fn exceeds(self, other: Self) -> bool {
        self.size() > other.size() * (1.0 + 1e-13)
    }
}
