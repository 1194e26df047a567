//! Yi–Luo–Lin's cost model (section 5.1), with every difference projective.

/// Field multiplications and squarings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub mul: f64,
    pub sqr: f64,
}

impl Cost {
    /// In multiplications, with S = 0.8 M.
    pub fn total(self) -> f64 {
        self.mul + 0.8 * self.sqr
    }
}

/// The prices of an x-only doubling (PD) and a differential addition (PA).
#[derive(Clone, Copy, Debug)]
pub struct Formulas {
    pub doubling: Cost,
    pub addition: Cost,
}

/// Any short Weierstrass curve; products with a, b and the difference's Z count.
pub const GENERAL: Formulas =
    Formulas { doubling: Cost { mul: 6.0, sqr: 3.0 }, addition: Cost { mul: 9.0, sqr: 2.0 } };

/// a = 0, and b so small that products with it are free.
pub const J_ZERO: Formulas =
    Formulas { doubling: Cost { mul: 4.0, sqr: 2.0 }, addition: Cost { mul: 7.0, sqr: 2.0 } };

/// An addition of full projective points (A).
const FULL_ADDITION: Cost = Cost { mul: 12.0, sqr: 2.0 };

/// The number of operations of each kind in a multiplication. A mean may be fractional.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    pub full_additions: f64,
    pub doublings: f64,
    pub additions: f64,
}

impl Work {
    /// The table of differences in `dimension` dimensions: one full addition for each set of two or more points,
    /// and a differential addition for each of its other sign patterns.
    pub fn of_table(dimension: u32) -> Self {
        let (sets, vectors) = (2u32.pow(dimension) - 1, 3u32.pow(dimension) / 2);
        Self { full_additions: (sets - dimension).into(), doublings: 0.0, additions: (vectors - sets).into() }
    }

    /// Returns this work plus `rounds` rounds of `doublings` PD and `additions` PA.
    pub fn then(self, rounds: f64, doublings: f64, additions: f64) -> Self {
        Self {
            doublings: self.doublings + rounds * doublings,
            additions: self.additions + rounds * additions,
            ..self
        }
    }

    pub fn cost(self, formulas: Formulas) -> Cost {
        let parts = [
            (self.full_additions, FULL_ADDITION),
            (self.doublings, formulas.doubling),
            (self.additions, formulas.addition),
        ];
        Cost {
            mul: parts.iter().map(|(count, cost)| count * cost.mul).sum(),
            sqr: parts.iter().map(|(count, cost)| count * cost.sqr).sum(),
        }
    }
}
