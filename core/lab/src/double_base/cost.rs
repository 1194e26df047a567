//! The operation costs of Méloni–Hasan's Tables I and II, and a group that only counts operations.

use std::cell::RefCell;
use std::ops::AddAssign;

use fourfold_study::model::reuse::Reusing;

use crate::{Result, error};

/// A column of Tables I and II. An addition is named by what is already known about its two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Double,
    Triple,
    Add,
    Readd,
    MixedAdd,
    DoubledAdd,
    BothDoubledAdd,
    DoubledReadd,
    BothReadd,
    DoubledMixedAdd,
    MixedReadd,
}

const OPERATIONS: usize = 11;

/// The paper's names, in the order of [`Operation`].
pub const OPERATION_NAMES: [&str; OPERATIONS] =
    ["DBL", "TPL", "ADD", "reADD", "mADD", "dADD", "2dADD", "dreADD", "2reADD", "dmADD", "mreADD"];

impl Operation {
    pub fn name(self) -> &'static str {
        OPERATION_NAMES[self as usize]
    }
}

/// How often each [`Operation`] ran.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Operations(pub [u32; OPERATIONS]);

impl Operations {
    pub fn add(&mut self, operation: Operation, times: u32) {
        self.0[operation as usize] += times;
    }

    /// Returns the operations with a non-zero count, under the paper's names.
    pub fn named(&self) -> impl Iterator<Item = (&'static str, u32)> {
        OPERATION_NAMES.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

impl AddAssign for Operations {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(total, count)| *total += count);
    }
}

/// A curve shape with its coordinates: a row of Tables I and II.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    pub name: &'static str,
    /// Multiplications and squarings of each [`Operation`].
    pub costs: [(u32, u32); OPERATIONS],
}

/// The rows of Tables I and II. Two entries differ from the printed paper. ExtJQuartic's tripling is 8M + 6S, as
/// Table VI's figures require, where the paper prints 8M + 4S. Hessian's dreADD is 6M + 6S, where it prints
/// "6M + 6M".
#[rustfmt::skip]
pub static SHAPES: [Shape; 8] = [
    Shape { name: "3DIK",         costs: [(2, 7), (6, 6),  (11, 6), (10, 6), (7, 4),  (11, 6), (11, 6), (10, 6), (9, 6),  (7, 4),  (6, 4)] },
    Shape { name: "Edwards",      costs: [(3, 4), (9, 4),  (10, 1), (10, 1), (9, 1),  (10, 1), (10, 1), (10, 1), (10, 1), (9, 1),  (9, 1)] },
    Shape { name: "ExtJQuartic",  costs: [(2, 5), (8, 6),  (7, 4),  (7, 3),  (6, 3),  (7, 3),  (7, 2),  (7, 2),  (7, 2),  (6, 2),  (6, 2)] },
    Shape { name: "Hessian",      costs: [(3, 6), (8, 6),  (6, 6),  (6, 6),  (5, 6),  (6, 6),  (6, 6),  (6, 6),  (6, 6),  (5, 6),  (5, 6)] },
    Shape { name: "InvEdwards",   costs: [(3, 4), (9, 4),  (9, 1),  (9, 1),  (8, 1),  (9, 1),  (9, 1),  (9, 1),  (9, 1),  (8, 1),  (8, 1)] },
    Shape { name: "JacIntersect", costs: [(2, 5), (6, 10), (11, 1), (11, 1), (10, 1), (11, 1), (11, 1), (11, 1), (11, 1), (10, 1), (10, 1)] },
    Shape { name: "Jacobian",     costs: [(1, 8), (5, 10), (11, 5), (10, 4), (7, 4),  (11, 4), (10, 4), (10, 3), (9, 3),  (7, 3),  (6, 3)] },
    Shape { name: "Jacobian-3",   costs: [(3, 5), (7, 7),  (11, 5), (10, 4), (7, 4),  (11, 4), (10, 4), (10, 3), (9, 3),  (7, 3),  (6, 3)] },
];

impl Shape {
    pub fn named(name: &str) -> Result<&'static Self> {
        SHAPES.iter().find(|shape| shape.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            error!(
                InvalidOption,
                "shape must be one of {}",
                SHAPES.each_ref().map(|shape| shape.name).join(", ")
            )
        })
    }

    /// The price of one operation in tenths of a multiplication, with S = 0.8 M.
    pub fn tenths(&self, operation: Operation) -> u32 {
        tenths(self.costs[operation as usize])
    }

    /// The price of `operations` in multiplications, with S = 0.8 M.
    pub fn price(&self, operations: &Operations) -> f64 {
        let each = self.costs.iter().zip(operations.0);
        each.map(|(&cost, count)| f64::from(tenths(cost)) * f64::from(count)).sum::<f64>() / 10.0
    }
}

fn tenths((multiplications, squarings): (u32, u32)) -> u32 {
    10 * multiplications + 8 * squarings
}

/// The cached values that a point has besides its coordinates, from fewest to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    Nothing,
    /// The point has been doubled or tripled (Remark 6.1), so Z² is cached.
    Doubled,
    /// The point has been added, so Z² and Z³ are cached.
    Added,
    /// Z = 1.
    Affine,
}

impl Known {
    /// The column of Tables I and II for adding two such points.
    pub fn addition(self, other: Self) -> Operation {
        match (self.min(other), self.max(other)) {
            (_, Self::Nothing) => Operation::Add,
            (Self::Nothing, Self::Doubled) => Operation::DoubledAdd,
            (Self::Nothing, Self::Added) => Operation::Readd,
            (Self::Nothing, Self::Affine) => Operation::MixedAdd,
            (_, Self::Doubled) => Operation::BothDoubledAdd,
            (Self::Doubled, Self::Added) => Operation::DoubledReadd,
            (Self::Doubled, Self::Affine) => Operation::DoubledMixedAdd,
            (_, Self::Added) => Operation::BothReadd,
            // The tables have no column for two affine points, so the cheapest column is used.
            (_, Self::Affine) => Operation::MixedReadd,
        }
    }
}

/// A group without points: it follows what is [`Known`] about each operand and counts the operations.
#[derive(Default)]
pub struct Tally(RefCell<Operations>);

impl Tally {
    pub fn operations(&self) -> Operations {
        *self.0.borrow()
    }

    fn count(&self, operation: Operation) -> Known {
        self.0.borrow_mut().add(operation, 1);
        Known::Nothing
    }
}

impl Reusing for Tally {
    type Operand = Known;

    fn double_vartime(&self, p: &mut Known) -> Known {
        *p = Known::Doubled.max(*p);
        self.count(Operation::Double)
    }

    fn triple_vartime(&self, p: &mut Known) -> Known {
        *p = Known::Doubled.max(*p);
        self.count(Operation::Triple)
    }

    fn add_vartime(&self, p: &mut Known, q: &mut Known, _: bool) -> Known {
        let operation = p.addition(*q);
        (*p, *q) = (Known::Added.max(*p), Known::Added.max(*q));
        self.count(operation)
    }

    fn negated(&self, p: &Known) -> Known {
        *p
    }
}
