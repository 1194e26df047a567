//! Longa and Sica's "Total Cost": every operation at the weight that they measured for it.

use super::{Table, Tolerance};
use crate::compare::Prices;
use crate::counted::Counts;

/// The cost of each operation in field multiplications, from the captions of Longa and Sica's Tables 1 and 2.
#[derive(Clone, Copy)]
pub struct Weights {
    prices: Prices,
    unit: &'static str,
}

impl Weights {
    pub const FP: Self = Self { prices: Prices::FP, unit: "M" };
    pub const FP2: Self = Self { prices: Prices::FP2, unit: "m" };

    /// The weights for constant-time code over Fp2. The cost of a lookup depends on the table.
    pub const fn protected(lookup: f64) -> Self {
        Self { prices: Prices { mul: 1.0, sqr: 0.81, add: 0.17, inv: 79.0, lookup }, unit: "m_s" }
    }

    pub fn total(&self, counts: Counts, lookups: u64) -> f64 {
        self.prices.total(counts, lookups)
    }

    /// Adds the row that compares the mean of `totals` with the paper's figure.
    pub fn compare(&self, table: &mut Table, paper: f64, totals: &[f64], tolerance: Tolerance) {
        table.compare_mean(&format!("  Total Cost in {}", self.unit), paper, totals, 0, tolerance);
    }
}
