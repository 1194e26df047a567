//! Checks any list of vectors against the definition of a differential addition chain.
//!
//! Each element must be M + N for earlier elements M and N whose difference is earlier too, or zero. As on an
//! x-line, a vector and its negative are the same element. Nothing here knows how a chain was built.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_integer::Integer;

use super::MAX_BITS;
use crate::field::words;
use crate::{Result, ensure};

/// The largest number of elements in a chain, including the given ones. The longest chain that the lab builds has
/// 9,225.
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

    let mut known = Known::new();
    known.insert(&vec![BigInt::ZERO; dimension]);
    match given {
        Some(given) => given.iter().for_each(|vector| known.insert(vector)),
        None => unit_cube(dimension).for_each(|vector| known.insert(&vector)),
    }
    for (position, element) in elements.iter().enumerate() {
        if !known.set.contains(element) && !known.reaches(element) {
            return Ok(Verdict::Unreachable(position));
        }
        known.insert(element);
    }
    Ok(if target.is_none_or(|target| known.set.contains(target)) {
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

/// The modulus of the hash is a prime modulo which 2 has a large order, and its multiplier is arbitrary.
const MODULUS: u64 = (1 << 63) - 25;
const MULTIPLIER: u64 = 0x4f1b_bcdc_bfa5_3e0b;
/// The size of the hash filter, which is fifty times the largest number of elements, counting both signs.
const FILTER_SIZE: usize = 1 << 20;

/// A linear hash of a vector, so that a pair of summands can be ruled out without big integers.
#[derive(Clone, Copy)]
struct Residue(u64);

impl Residue {
    fn of(vector: &Vector) -> Self {
        let horner = |sum: BigInt, coordinate| (sum + coordinate) * MULTIPLIER;
        Self(words::<1>(&vector.iter().fold(BigInt::ZERO, horner).mod_floor(&MODULUS.into()))[0])
    }

    fn minus(self, other: Self) -> Self {
        Self(self.0.checked_sub(other.0).unwrap_or_else(|| self.0 + MODULUS - other.0))
    }

    fn place(self) -> usize {
        self.0 as usize % FILTER_SIZE
    }
}

/// The elements so far, each with both signs.
struct Known {
    set: BTreeSet<Vector>,
    /// A filter that is true at the index of each known element's hash.
    filter: Vec<bool>,
    /// The elements, grouped by the bit length of their longest coordinate, in order of arrival.
    by_bits: Vec<Vec<(Residue, Vector)>>,
}

fn bits(vector: &Vector) -> usize {
    vector.iter().map(BigInt::bits).max().unwrap_or(0) as usize
}

fn minus(a: &Vector, b: &Vector) -> Vector {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

impl Known {
    fn new() -> Self {
        let by_bits = vec![Vec::new(); MAX_BITS as usize + 2];
        Self { set: BTreeSet::new(), filter: vec![false; FILTER_SIZE], by_bits }
    }

    fn insert(&mut self, vector: &Vector) {
        for signed in [vector.iter().map(|coordinate| -coordinate).collect(), vector.clone()] {
            if self.set.insert(signed.clone()) {
                let residue = Residue::of(&signed);
                self.filter[residue.place()] = true;
                self.by_bits[bits(&signed)].push((residue, signed));
            }
        }
    }

    /// Whether `sum` is M + N with M, N and M − N known.
    ///
    /// The larger summand is at most one bit shorter than the sum, and is seldom longer. A chain has few elements
    /// of each length, so few are tried. At worst all are, at a few machine words each.
    fn reaches(&self, sum: &Vector) -> bool {
        let residue = Residue::of(sum);
        let mut larger =
            self.by_bits[bits(sum).saturating_sub(1)..].iter().flat_map(|equal| equal.iter().rev());
        larger.any(|(m_residue, m)| {
            let n_residue = residue.minus(*m_residue);
            self.filter[n_residue.place()] && self.filter[m_residue.minus(n_residue).place()] && {
                let n = minus(sum, m);
                self.set.contains(&n) && self.set.contains(&minus(m, &n))
            }
        })
    }
}
