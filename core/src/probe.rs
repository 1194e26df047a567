//! Annotations that scalar multiplications emit between their group operations, for the visualizer's traces.
//!
//! Algorithms emit them through [`Group::note`](crate::model::Group::note). Only the lab's tracing group records
//! them. For every other group they compile to nothing.

/// A phase of a scalar multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Applying the endomorphisms phi and psi to the point or to its table.
    Endomorphism,
    /// Computing the table of multiples.
    Table,
    /// The main loop of doublings and additions.
    Loop,
    /// Subtracting the points that were added when even sub-scalars were made odd.
    Correction,
}

/// An annotation that describes the group operations that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A new phase begins.
    Phase(Phase),
    /// The next addition adds the term `digit` times 2^`position` of the sub-scalar `row`. If one addition covers
    /// several sub-scalars, one such annotation for each precedes it.
    Digit {
        /// The index of the sub-scalar.
        row: usize,
        /// The bit position of the digit.
        position: usize,
        /// The signed value of the digit.
        digit: i32,
    },
}
