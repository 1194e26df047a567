//! Checks any list of vectors against the definition of a differential addition chain.
//!
//! Each element must be M + N for earlier elements M and N whose difference is earlier too, or zero. As on an
//! x-line, a vector and its negative are the same element. Nothing here knows how a chain was built.

use std::collections::BTreeSet;

use num_bigint::{BigInt, Sign};
use num_traits::Zero;

use super::MAX_BITS;
use crate::{Result, ensure};

/// The most elements in a chain, given ones included. The longest chain that the lab builds has 9,225.
pub const MAX_ELEMENTS: usize = 10_000;

pub const MAX_DIMENSION: usize = 8;

pub type Vector = Vec<BigInt>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Valid,
    /// The element at this position is the first that does not follow from those before it.
    Unreachable(usize),
    /// Every element follows, but none is the target.
    TargetMissing,
}

/// Checks `elements`, in order. They start from `given`, or by default from every vector of {−1, 0, 1}^d.
pub fn check(elements: &[Vector], given: Option<&[Vector]>, target: Option<&Vector>) -> Result<Verdict> {
    let count = elements.len() + given.map_or(0, <[_]>::len);
    ensure!(count <= MAX_ELEMENTS, TooLarge, "a chain must have at most {MAX_ELEMENTS} elements");
    let dimension = elements.first().map_or(0, Vec::len);
    ensure!(!elements.is_empty(), InvalidLength, "a chain must have an element");
    ensure!(
        (1..=MAX_DIMENSION).contains(&dimension),
        InvalidLength,
        "an element must have 1 to {MAX_DIMENSION} coordinates"
    );
    for vector in elements.iter().chain(given.unwrap_or_default()).chain(target) {
        ensure!(
            vector.len() == dimension,
            InvalidLength,
            "every element must have length {dimension}, as the first has"
        );
        // A stage's far corner may be one bit longer than the target.
        let fits = vector.iter().all(|coordinate| coordinate.bits() <= MAX_BITS + 1);
        ensure!(fits, TooLarge, "each coordinate must have at most {} bits", MAX_BITS + 1);
    }

    let mut known = Known::default();
    known.insert(vec![BigInt::zero(); dimension]);
    match given {
        Some(given) => given.iter().for_each(|vector| known.insert(vector.clone())),
        None => unit_cube(dimension).for_each(|vector| known.insert(vector)),
    }
    for (position, element) in elements.iter().enumerate() {
        if !known.contains(element.clone()) && !known.reaches(element) {
            return Ok(Verdict::Unreachable(position));
        }
        known.insert(element.clone());
    }
    Ok(if target.is_none_or(|target| known.contains(target.clone())) {
        Verdict::Valid
    } else {
        Verdict::TargetMissing
    })
}

/// The vectors of {−1, 0, 1}^`dimension`.
fn unit_cube(dimension: usize) -> impl Iterator<Item = Vector> {
    let digits =
        move |code: i32| (0..dimension as u32).map(|i| (code / 3i32.pow(i) % 3 - 1).into()).collect();
    (0..3i32.pow(dimension as u32)).map(digits)
}

/// The elements so far, each with its first non-zero coordinate positive.
#[derive(Default)]
struct Known {
    set: BTreeSet<Vector>,
    in_order: Vec<Vector>,
}

fn normalised(vector: Vector) -> Vector {
    match vector.iter().find(|coordinate| !coordinate.is_zero()).map(BigInt::sign) {
        Some(Sign::Minus) => vector.into_iter().map(|coordinate| -coordinate).collect(),
        _ => vector,
    }
}

fn minus(a: &Vector, b: &Vector) -> Vector {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

impl Known {
    fn insert(&mut self, vector: Vector) {
        let vector = normalised(vector);
        if self.set.insert(vector.clone()) {
            self.in_order.push(vector);
        }
    }

    fn contains(&self, vector: Vector) -> bool {
        self.set.contains(&normalised(vector))
    }

    /// Whether `sum` is M + N with M, N and M − N known. Recent elements are the likeliest M.
    fn reaches(&self, sum: &Vector) -> bool {
        let negated = sum.iter().map(|coordinate| -coordinate).collect();
        self.in_order.iter().rev().any(|m| {
            [sum, &negated].into_iter().any(|sum| {
                let n = minus(sum, m);
                self.contains(n.clone()) && self.contains(minus(m, &n))
            })
        })
    }
}
