//! Searches for new curves. A search numbers its candidates and runs in short slices, so that a caller can report
//! progress and stop it.

mod cm;
pub mod counting;
mod gls;

use std::ops::Range;

use num_bigint::BigInt;

pub use self::cm::CmSearch;
pub use self::gls::{GlsSearch, gls_curve};
use crate::curve::{Coordinate, Curve, Equation, Model};
use crate::field::{Element, RuntimeField};
use crate::integer::least_non_square;
use crate::{Result, ensure, error};

/// A search gives up after this many candidates, several times what the hardest one expects.
pub const MAX_CANDIDATES: u32 = 1 << 22;
/// Why a search over Fp2 refuses to look for a secure twist.
pub const NO_SECURE_TWIST: &str =
    "over Fp2 only family j1728 has a secure twist: the others' twists have (p + 1 - t)(p + 1 + t) points";
const MIN_BITS: u32 = 4;

/// The prime, or only its length.
#[derive(Clone, Debug)]
pub enum Size {
    Bits(u32),
    Prime(BigInt),
}

impl Size {
    fn check(&self, max_bits: u32) -> Result<()> {
        match self {
            Self::Prime(p) => crate::curve::check_characteristic(p, max_bits.into()),
            Self::Bits(bits) => {
                ensure!(
                    *bits <= max_bits,
                    TooLarge,
                    "bits is {bits}; the limit for this search is {max_bits}"
                );
                ensure!(*bits >= MIN_BITS, InvalidOption, "bits must be at least {MIN_BITS}");
                Ok(())
            }
        }
    }
}

#[derive(Debug)]
pub enum Outcome {
    Found(Box<Curve>),
    /// No curve has been found yet. The next slice starts at this candidate.
    Next(u32),
}

pub trait Search {
    /// All the candidates' numbers.
    fn candidates(&self) -> Range<u32>;

    /// Returns the number of candidates in a slice: as many as take some tens of milliseconds, and at least one.
    fn slice_length(&self) -> u32;

    fn try_candidate(&self, index: u32) -> Option<Curve>;

    /// Tries one slice of candidates, from number `start`.
    fn resume(&self, start: u32) -> Result<Outcome> {
        let end = start.saturating_add(self.slice_length()).min(self.candidates().end);
        if let Some(curve) = (start..end).find_map(|index| self.try_candidate(index)) {
            return Ok(Outcome::Found(Box::new(curve)));
        }
        let advice = "try another size or prime, or allow a larger cofactor";
        ensure!(end < self.candidates().end, InvalidOption, "no candidate gives such a curve: {advice}");
        Ok(Outcome::Next(end))
    }

    /// Runs the whole search, and returns the first curve that it finds.
    fn run(&self) -> Result<Curve> {
        let mut start = 0;
        loop {
            match self.resume(start)? {
                Outcome::Found(curve) => return Ok(*curve),
                Outcome::Next(next) => start = next,
            }
        }
    }
}

/// Fp2 with i^2 = -1 or else the least non-square, and the first non-square u = j + i to twist by.
///
/// For p = 5 mod 8 that is i^2 = 2 and u = i, as Galbraith, Lin and Scott choose them.
fn extension(p: &BigInt) -> Result<(RuntimeField, Element)> {
    let composite = || error!(InvalidCurve, "p is composite; it must be prime");
    let i_squared = if p.bit(1) { BigInt::from(-1) } else { least_non_square(p).ok_or_else(composite)? };
    let field = RuntimeField::new(p, Some(&i_squared));
    let mut candidates = (0..p.bits() * p.bits()).map(|j| field.element(&Coordinate::new(j, 1)));
    let u = candidates.find(|u| !field.is_square(u)).ok_or_else(composite)?;
    Ok((field, u))
}

/// y^2 = x^3 + ax + b over Fp.
fn base_curve(p: &BigInt, coefficients: [&BigInt; 2]) -> Result<Model> {
    let field = RuntimeField::new(p, None);
    let [a, b] = coefficients.map(|coefficient| field.element(&Coordinate::new(coefficient.clone(), 0)));
    let model = Model::new(field, Equation::Weierstrass { a, b });
    ensure!(!model.law().is_singular(), InvalidCurve, "the curve is singular: 4a^3 + 27b^2 must not be zero");
    Ok(model)
}
