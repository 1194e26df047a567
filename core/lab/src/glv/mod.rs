//! GLV constants, which split a scalar by multiplications and a shift. This module derives them for a library to
//! use, and checks those that a library has.

mod check;

use num_bigint::BigInt;
use num_integer::Integer;

pub use self::check::{Claims, MapClaim, Verdict, check};
use crate::curve::{Curve, MapSet};
use crate::lattice::{Basis, Case, Method, Range, Rounding, Split};
use crate::{Result, ensure, error, short};

/// The greatest shift that may be asked for or checked.
pub const MAX_SHIFT: usize = 1024;
/// The default shift exceeds the bit length of n by at least this, so a quotient errs by less than 2^-32.
const GUARD_BITS: usize = 32;

/// Which constants to derive. Each choice that is left open gets the curve's default.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub dimension: Option<usize>,
    pub rounding: Rounding,
    pub shift: Option<usize>,
    /// An eigenvalue that one of the maps must have. The first map has it if that is possible.
    pub eigenvalue: Option<BigInt>,
}

/// The maps, the split and the proved ranges of its sub-scalars.
pub struct Constants {
    pub maps: MapSet,
    pub split: Split,
    pub shift: usize,
    pub ranges: Vec<Range>,
}

fn check_shift(shift: usize) -> Result<usize> {
    ensure!((1..=MAX_SHIFT).contains(&shift), InvalidOption, "shift must be from 1 to {MAX_SHIFT}");
    Ok(shift)
}

fn choose_maps(curve: &Curve, request: &Request) -> Result<MapSet> {
    let dimension = request.dimension.or(curve.dimensions().pop());
    // This call gives the reason if the curve has no such dimension.
    let dimension = curve.select_lattice(dimension, None)?.dimension();
    let sets = || curve.map_sets().filter(|set| set.eigenvalues.len() == dimension);
    let Some(eigenvalue) = &request.eigenvalue else {
        let own = curve.subgroup_lattice(dimension, |_| true).map(|lattice| &lattice.eigenvalues);
        return Ok(sets()
            .find(|set| Some(&set.eigenvalues) == own)
            .expect("each dimension has a reduced basis"));
    };
    let eigenvalue = eigenvalue.mod_floor(curve.n());
    (1..dimension).find_map(|place| sets().find(|set| set.eigenvalues[place] == eigenvalue)).ok_or_else(
        || {
            let mut known: Vec<BigInt> = sets().map(|mut set| set.eigenvalues.swap_remove(1)).collect();
            short::sort_by_key(&mut known, BigInt::clone);
            known.dedup();
            let known = known.iter().map(|value| format!("{value:#x}")).collect::<Vec<_>>().join(", ");
            error!(
                InvalidOption,
                "no map of dimension {dimension} has this eigenvalue; the first can have {known}"
            )
        },
    )
}

/// A short basis of determinant ±n: the curve's own, if it has one for these eigenvalues.
fn short_basis(curve: &Curve, eigenvalues: &[BigInt]) -> Basis {
    match curve.subgroup_lattice(eigenvalues.len(), |lattice| lattice.eigenvalues == eigenvalues) {
        Some(own) => own.basis.clone(),
        None => Method::TightenedLll.reduce(curve.n(), eigenvalues, &mut |_, _| ()),
    }
}

impl Constants {
    pub fn new(curve: &Curve, request: &Request) -> Result<Self> {
        let whole_words = (curve.n().bits() as usize + GUARD_BITS).next_multiple_of(64);
        let shift = check_shift(request.shift.unwrap_or(whole_words))?;
        let maps = choose_maps(curve, request)?;
        let basis = short_basis(curve, &maps.eigenvalues);
        let split = Split::exact(basis, request.rounding, curve.n()).unsigned().oriented().shifted(shift);
        Ok(Self { maps, ranges: split.ranges(), split, shift })
    }

    /// Returns test vectors in order of k: the ends of [0, n), the eigenvalues, the ends of each range, the corners of the cell, and
    /// rounding boundaries.
    pub fn vectors(&self) -> Vec<Case> {
        let split = &self.split;
        let witnesses = self.ranges.iter().flat_map(|range| range.witnesses.clone()).collect();
        let ends = vec![BigInt::ZERO, &split.n - 1u32];
        let mut scalars =
            [ends, self.maps.eigenvalues.clone(), witnesses, split.corners(), split.boundaries()].concat();
        short::sort_by_key(&mut scalars, BigInt::clone);
        scalars.dedup();
        scalars.iter().map(|k| split.case(k)).collect()
    }
}
