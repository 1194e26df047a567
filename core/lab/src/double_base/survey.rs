//! Mean costs over many scalars, and the search for a shape's best t_max (Méloni–Hasan, section VI-C).

use num_bigint::BigUint;
use sha2::{Digest, Sha256};

use super::cost::{Operations, Shape};
use super::yao::Order;
use super::{Bounds, Greedy, MAX_BITS, MAX_WINDOW_T};
use crate::{Result, ensure};

/// The most scalars times bits that one [`sweep`] takes at depths 1, 2 and 3: a few seconds of work each.
pub const MAX_SWEEP_BITS: [usize; 3] = [10_000 * 256, 1_000 * 256, 40 * 256];

/// Scalar number `index`, uniform below 2^`bits`: the top bits of SHA-256 of the index in decimal, then of
/// SHA-256 of that digest, and so on as far as needed.
pub fn sample(index: u32, bits: u32) -> BigUint {
    let mut bytes = Sha256::digest(index.to_string()).to_vec();
    while 8 * bytes.len() < bits as usize {
        bytes.extend(Sha256::digest(&bytes[bytes.len() - 32..]));
    }
    BigUint::from_bytes_be(&bytes) >> (8 * bytes.len() - bits as usize)
}

/// The first `count` scalars of [`sample`].
pub fn samples(count: u32, bits: u32) -> Vec<BigUint> {
    (0..count).map(|index| sample(index, bits)).collect()
}

/// Totals over the expansions of some scalars.
#[derive(Clone, Debug)]
pub struct Survey {
    pub bounds: Bounds,
    pub scalars: usize,
    pub terms: usize,
    pub operations: Operations,
}

impl Survey {
    pub fn of(scalars: &[BigUint], greedy: &Greedy, order: Order) -> Result<Self> {
        let mut survey = Self {
            bounds: greedy.bounds,
            scalars: scalars.len(),
            terms: 0,
            operations: Operations::default(),
        };
        for k in scalars {
            let terms = greedy.expand(k)?;
            survey.terms += terms.len();
            survey.operations += order.operations(&terms);
        }
        Ok(survey)
    }

    pub fn mean_terms(&self) -> f64 {
        self.terms as f64 / self.scalars as f64
    }

    /// In multiplications, with S = 0.8 M.
    pub fn mean_cost(&self, shape: &Shape) -> f64 {
        shape.price(&self.operations) / self.scalars as f64
    }
}

/// Refuses a [`sweep`] that is empty or would take more than a few seconds.
pub fn check_sweep(count: usize, bits: u32, depth: u32) -> Result<()> {
    ensure!((1..=3).contains(&depth), InvalidOption, "depth must be 1, 2 or 3");
    ensure!(bits <= MAX_BITS, TooLarge, "bits must be at most {MAX_BITS}");
    ensure!(count > 0, InvalidOption, "samples must be at least 1");
    let most = MAX_SWEEP_BITS[depth as usize - 1] / bits.max(256) as usize;
    ensure!(count <= most, TooLarge, "samples must be at most {most} at depth {depth} and {bits} bits");
    Ok(())
}

/// Surveys `scalars` of up to `bits` bits for t_max = 0, 1, …, each with its least b_max, until the window is
/// full or no doubling is left.
pub fn sweep(scalars: &[BigUint], bits: u32, signed: bool, depth: u32, order: Order) -> Result<Vec<Survey>> {
    check_sweep(scalars.len(), bits, depth)?;
    let last = MAX_WINDOW_T.min(Bounds::for_b_max(bits, 0).t_max);
    let greedy = |t_max| Greedy { signed, ..Greedy::of_paper(bits, t_max, depth) };
    (0..=last).map(|t_max| Survey::of(scalars, &greedy(t_max), order)).collect()
}

/// The first survey that is cheapest on `shape`.
pub fn cheapest<'a>(surveys: &'a [Survey], shape: &Shape) -> Option<&'a Survey> {
    surveys.iter().min_by(|a, b| a.mean_cost(shape).total_cmp(&b.mean_cost(shape)))
}
