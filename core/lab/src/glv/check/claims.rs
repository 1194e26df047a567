//! What a library's constants claim, and the check that the claims are well formed.

use num_bigint::BigInt;

use crate::curve::Coordinate;
use crate::glv::check_shift;
use crate::lattice::{Basis, Case, Rounding};
use crate::{Result, ensure, error};

/// What is claimed of one endomorphism.
#[derive(Clone, Debug)]
pub struct MapClaim {
    /// The name by which [`Claims::maps`] refers to it.
    pub name: Option<String>,
    pub eigenvalue: BigInt,
    /// Its formula, as in [`Formula::steps`](crate::maps::Formula::steps).
    pub steps: Option<Vec<[String; 2]>>,
    /// The constants of its formula, by name.
    pub constants: Vec<(String, Coordinate)>,
}

/// Any part of a set of constants.
#[derive(Clone, Debug, Default)]
pub struct Claims {
    /// The id of a named curve.
    pub curve: Option<String>,
    pub p: Option<BigInt>,
    pub n: Option<BigInt>,
    /// The name of the map that each sub-scalar multiplies: `1`, then endomorphisms or products such as `phi*psi`.
    pub maps: Option<Vec<String>>,
    pub eigenvalues: Option<Vec<BigInt>>,
    pub beta: Option<Coordinate>,
    pub endomorphisms: Vec<MapClaim>,
    pub basis: Option<Basis>,
    pub multipliers: Option<Vec<BigInt>>,
    pub shift: Option<usize>,
    pub rounding: Rounding,
    pub bounds: Option<Vec<BigInt>>,
    /// The least and the greatest value of each sub-scalar.
    pub ranges: Option<Vec<Vec<BigInt>>>,
    pub vectors: Vec<Case>,
}

impl Claims {
    /// Refuses claims that cannot be judged, and returns their dimension if they have one.
    pub(super) fn validate(&self) -> Result<Option<usize>> {
        let dimension = self.dimension()?;
        let has_maps = self.beta.is_some() || !self.endomorphisms.is_empty();
        ensure!(dimension.is_some() || has_maps, InvalidOption, "constants has nothing to check");
        ensure!(
            self.multipliers.is_none() || self.shift.is_some(),
            InvalidOption,
            "multipliers need their shift"
        );
        let has_pairs = self.ranges.iter().flatten().all(|range| range.len() == 2);
        ensure!(has_pairs, InvalidLength, "each of ranges must be [min, max]");
        self.shift.map(check_shift).transpose()?;
        Ok(dimension)
    }

    /// Returns the length that every list must have, if there is any list.
    fn dimension(&self) -> Result<Option<usize>> {
        let lists = [
            ("eigenvalues", &self.eigenvalues),
            ("multipliers", &self.multipliers),
            ("bounds", &self.bounds),
        ];
        let mut lengths = (lists.into_iter().filter_map(|(name, list)| Some((name, list.as_ref()?.len()))))
            .chain(self.maps.iter().map(|maps| ("maps", maps.len())))
            .chain(self.basis.iter().map(|basis| ("basis", basis.len())))
            .chain(self.basis.iter().flatten().map(|row| ("each row of basis", row.len())))
            .chain(self.ranges.iter().map(|ranges| ("ranges", ranges.len())))
            .chain(self.vectors.iter().map(|vector| ("each vector's scalars", vector.scalars.len())));
        let Some((first, dimension)) = lengths.next() else { return Ok(None) };
        ensure!(
            (2..=4).contains(&dimension),
            InvalidLength,
            "{first} must have 2, 3 or 4 entries, not {dimension}"
        );
        match lengths.find(|&(_, length)| length != dimension) {
            Some((name, length)) => Err(error!(
                InvalidLength,
                "{name} must have {dimension} entries, as {first} has, not {length}"
            )),
            None => Ok(Some(dimension)),
        }
    }
}
