//! What a multiplication tells an observer between its group operations.
//!
//! Algorithms report through [`Group::note`](crate::model::Group::note). Only the lab's tracing group
//! listens; on every other group the report is never built.

/// The part of a multiplication that the following operations belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Endomorphism,
    Table,
    Loop,
    /// Taking back the ones that made even sub-scalars odd.
    Correction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Phase(Phase),
    /// The next addition serves `digit` times 2^`position` in the sub-scalar `row`. An addition that
    /// serves a whole column follows one such step for each row.
    Digit {
        row: usize,
        position: usize,
        digit: i32,
    },
}
