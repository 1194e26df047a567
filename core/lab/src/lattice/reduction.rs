//! How a short basis was reached, step by step.

use num_bigint::BigInt;

use super::basis::{Basis, Observer, Operation, long_basis};
use super::cornacchia::{self, Division};
use super::lll;

/// Where a basis comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A formula in the curve's Frobenius.
    Explicit,
    /// LLL, followed by these subtractions (row, other row, quotient). If the vectors have almost equal lengths,
    /// many bases are reduced, and the subtractions lead to the one that a reference lists.
    Lll(&'static [(usize, usize, i8)]),
    /// LLL, then row additions for as long as they lower the bounds.
    TightenedLll,
    /// Longa–Sica's twofold Cornacchia, for a phi that satisfies X^2 + rX + s.
    Cornacchia { r: i8, s: i8 },
}

pub struct Reduction {
    /// The basis before the first step.
    pub start: Basis,
    /// Each operation with the resulting basis. It is empty for an explicit basis.
    pub steps: Vec<(Operation, Basis)>,
    /// Euclid's algorithm down to sqrt(n): on n and λ in dimension 2, on n and psi's eigenvalue for Cornacchia.
    pub euclid: Vec<Division>,
}

impl Method {
    /// The basis to start from.
    fn start(self, n: &BigInt, eigenvalues: &[BigInt]) -> Basis {
        match self {
            Self::Cornacchia { .. } => cornacchia::start(n, &eigenvalues[1], &eigenvalues[2]),
            _ => long_basis(n, eigenvalues),
        }
    }

    /// Reduces the lattice of these eigenvalues. `Explicit` has nothing to do.
    pub fn reduce(self, n: &BigInt, eigenvalues: &[BigInt], observe: Observer) -> Basis {
        let start = self.start(n, eigenvalues);
        match self {
            Self::Explicit => start,
            Self::Cornacchia { r, s } => cornacchia::reduce(start, n, [r, s], observe),
            Self::TightenedLll => lll::tighten(lll::reduce(start, observe), observe),
            Self::Lll(ties) => {
                let mut basis = lll::reduce(start, observe);
                for &(row, other, quotient) in ties {
                    lll::subtract(&mut basis, row, other, &quotient.into());
                    observe(Operation::Subtract { row, other, quotient: quotient.into() }, &basis);
                }
                basis
            }
        }
    }

    pub(super) fn record(self, n: &BigInt, eigenvalues: &[BigInt]) -> Reduction {
        let mut steps = Vec::new();
        self.reduce(n, eigenvalues, &mut |operation, basis| steps.push((operation, basis.clone())));
        let euclid = match (self, eigenvalues.len()) {
            (Method::Cornacchia { .. }, _) => cornacchia::euclid(n, &eigenvalues[2]),
            (_, 2) => cornacchia::euclid(n, &eigenvalues[1]),
            _ => Vec::new(),
        };
        Reduction { start: self.start(n, eigenvalues), steps, euclid }
    }
}
