//! What a multiplication did, step by step.
//!
//! A [`Recorder`] follows each point as a combination of the points P_j that the sub-scalars multiply.
//! [`Traced`] feeds it from any group, and other kinds of arithmetic can call it directly.

mod recorder;
mod traced;

pub use recorder::{Node, Position, Recorder};
pub use traced::{Locates, Tagged, Traced};

use num_bigint::BigInt;

use crate::counted::Counts;
use crate::curve::{Coordinate, Point};

/// Declares an enum of plain cases, each with the name that JavaScript sees.
macro_rules! named_cases {
    ($(#[$doc:meta])* $name:ident { $($(#[$case_doc:meta])* $case:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$case_doc])* $case,)+
        }

        impl $name {
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$case => $text,)+
                }
            }
        }
    };
}

named_cases! {
    /// The part of a multiplication that a step belongs to.
    Phase {
        /// The points P_j: those given, and their images.
        Setup = "setup",
        Table = "table",
        Loop = "loop",
        /// Undoing the change by one that made each even sub-scalar odd.
        Correction = "correction",
        Result = "result",
    }
}

named_cases! {
    Operation {
        /// A copy of a given point or of a table entry, or of its negative.
        Load = "load",
        Negate = "negate",
        Double = "double",
        Triple = "triple",
        Add = "add",
        Subtract = "subtract",
        DifferentialAdd = "differential-add",
        Endomorphism = "endomorphism",
        /// An odd multiple. All are made together, so the first of these steps carries the cost of all.
        Precompute = "precompute",
        /// The return to affine coordinates.
        Normalize = "normalize",
    }
}

/// A point in affine coordinates, as far as a method knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The identity of a Weierstrass curve.
    Infinity,
    Point(Point),
    X(Coordinate),
}

/// A point that a multiplication met.
#[derive(Clone, Debug)]
pub struct Multiple {
    /// The point is the sum of `coefficients[j]` P_j.
    pub coefficients: Vec<BigInt>,
    /// The point as a multiple, modulo n, of each point that the caller gave.
    pub multiples: Vec<BigInt>,
    pub value: Value,
}

/// The term `digit` · 2^`position` in the expansion of the sub-scalar `row`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TracedDigit {
    pub row: usize,
    pub position: usize,
    pub digit: i32,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub operation: Operation,
    pub phase: Phase,
    /// The digits that this step serves.
    pub digits: Vec<TracedDigit>,
    /// The points that the step reads, each as coefficients of the P_j. A subtraction takes the second from the
    /// first, and a differential addition has its known difference third. A load and a map of the set-up have none.
    pub operands: Vec<Vec<BigInt>>,
    /// The table entry that it adds, subtracts or loads.
    pub entry: Option<usize>,
    /// In the loop of a method with digit rows, the doublings that are still to come.
    pub column: Option<usize>,
    /// Whether it ran only to keep the sequence regular, and its result was dropped.
    pub discarded: bool,
    pub result: Multiple,
    /// The running total after this step.
    pub counts: Counts,
}

/// One k_j P_j of a finished multiplication.
#[derive(Clone, Debug)]
pub struct Summand {
    /// P_j, such as `P` or `psi(P)`.
    pub name: String,
    pub scalar: BigInt,
    /// Which of the caller's points P_j is a multiple of.
    pub input: usize,
    /// P_j as a multiple of the point that the caller gave.
    pub eigenvalue: BigInt,
}

/// The expansion of one sub-scalar: that is `correction` plus the sum of `digits[i]` 2^i.
#[derive(Clone, Debug)]
pub struct Row {
    pub digits: Vec<i32>,
    pub correction: BigInt,
}

#[derive(Clone, Debug)]
pub struct Trace {
    /// One for each sub-scalar, or none if the method has no digits in base 2.
    pub rows: Vec<Row>,
    pub table: Vec<Multiple>,
    pub steps: Vec<Step>,
}
