//! Finds what is wrong with a library's constants, or proves that nothing is.
//!
//! The claims about maps settle the eigenvalue that each sub-scalar multiplies. The basis is judged against those
//! eigenvalues, and the multipliers and sizes against the basis. A part is not judged against one that is wrong, so
//! that one mistake is not blamed on the numbers that follow from it.

mod basis;
mod claims;
mod maps;

use num_bigint::BigInt;
use num_integer::Integer;

pub use self::claims::{Claims, MapClaim};
use crate::Result;
use crate::curve::Curve;
use crate::integer::dot;
use crate::lattice::{Range, Split};

/// The result of [`check`]. The constants are valid if there are no problems.
#[derive(Debug, Default)]
pub struct Verdict {
    /// Sentences that each start with the name of the part at fault.
    pub problems: Vec<String>,
    /// Sentences about what is right, but may not be what a program expects.
    pub warnings: Vec<String>,
    /// The true range of each sub-scalar. The list is empty if the claims describe no split.
    pub ranges: Vec<Range>,
    /// A scalar k that demonstrates a problem: the first that has such a scalar.
    pub counterexample: Option<BigInt>,
}

/// Checks that the claims agree with each other and with the curve, and that their maps and split compute kP.
pub fn check(curve: &Curve, claims: &Claims) -> Result<Verdict> {
    let dimension = claims.validate()?;
    let mut check = Check { curve, claims, verdict: Verdict::default() };
    check.curve();
    let eigenvalues = check.maps(dimension);
    let has_sizes = claims.bounds.is_some() || claims.ranges.is_some() || !claims.vectors.is_empty();
    match claims.basis.as_ref().and_then(|basis| check.split(basis, eigenvalues.as_deref())) {
        Some(split) => {
            let ranges = split.ranges();
            match eigenvalues.filter(|all| !split.basis.iter().all(|row| check.is_in_lattice(row, all))) {
                Some(eigenvalues) => check.refute_sum(&split, &ranges, &eigenvalues),
                None => check.sizes(&split, &ranges),
            }
            check.verdict.ranges = ranges;
        }
        None if has_sizes || claims.multipliers.is_some() => {
            check.report("basis is missing or singular, so what depends on it is unproved".into());
        }
        None => {}
    }
    Ok(check.verdict)
}

struct Check<'a> {
    curve: &'a Curve,
    claims: &'a Claims,
    verdict: Verdict,
}

impl Check<'_> {
    fn report(&mut self, problem: String) {
        self.verdict.problems.push(problem);
    }

    fn refute(&mut self, problem: String, k: &BigInt) {
        self.report(problem);
        self.verdict.counterexample.get_or_insert_with(|| k.clone());
    }

    fn is_in_lattice(&self, row: &[BigInt], eigenvalues: &[BigInt]) -> bool {
        dot(row, eigenvalues).is_multiple_of(self.curve.n())
    }

    /// Checks the claims about the curve itself.
    fn curve(&mut self) {
        let (curve, claims) = (self.curve, self.claims);
        for (name, claimed, own) in [("p", &claims.p, curve.field().p()), ("n", &claims.n, curve.n())] {
            if claimed.as_ref().is_some_and(|claimed| claimed != own) {
                self.report(format!("{name} is not this curve's, which is {own:#x}"));
            }
        }
        let numbers = |curve: &Curve| {
            let description = curve.description();
            (description.p, description.i_squared, description.equation, curve.n().clone())
        };
        let names_it = |id: &str| Curve::named(id).is_ok_and(|named| numbers(&named) == numbers(curve));
        if claims.curve.as_deref().is_some_and(|id| !names_it(id)) {
            let own = curve.id().map_or("which has no id".into(), |id| format!("which is {id}"));
            self.report(format!("curve is not the id of this curve, {own}"));
        }
    }

    /// Looks for a scalar that a basis outside the lattice splits wrongly.
    fn refute_sum(&mut self, split: &Split, ranges: &[Range], eigenvalues: &[BigInt]) {
        let is_wrong = |k: &&BigInt| !(dot(&split.scalars(k), eigenvalues) - *k).is_multiple_of(&split.n);
        if let Some(k) = ranges.iter().flat_map(|range| &range.witnesses).find(is_wrong) {
            self.refute(format!("basis gives sub-scalars that do not add up to k = {k:#x}"), k);
        }
    }

    /// Checks the bounds, the ranges and the test vectors.
    fn sizes(&mut self, split: &Split, ranges: &[Range]) {
        let claims = self.claims;
        for (i, range) in ranges.iter().enumerate() {
            let bound = claims.bounds.as_ref().map(|bounds| ("bounds", [-&bounds[i], bounds[i].clone()]));
            let interval =
                claims.ranges.as_ref().map(|ranges| ("ranges", [0, 1].map(|end| ranges[i][end].clone())));
            for (name, [low, high]) in bound.into_iter().chain(interval) {
                let mut cases = range.witnesses.iter().map(|k| (k, split.scalars(k).swap_remove(i)));
                let [least, greatest] = &range.proved;
                if let Some((k, value)) = cases.find(|(_, value)| value < &low || value > &high) {
                    let bits = value.bits();
                    self.refute(format!("{name}[{i}] fails: k = {k:#x} gives {value:#x}, of {bits} bits"), k);
                } else if least < &low || greatest > &high {
                    self.report(format!(
                        "{name}[{i}] is unproved: what is proved is from {least:#x} to {greatest:#x}"
                    ));
                }
            }
        }
        let mut vectors = claims.vectors.iter().enumerate();
        if let Some((j, vector)) = vectors.find(|(_, vector)| split.scalars(&vector.k) != vector.scalars) {
            self.refute(format!("vectors[{j}] is not what these constants give"), &vector.k);
        }
    }
}
