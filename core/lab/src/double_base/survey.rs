//! Mean costs over many scalars, and the search for a shape's best t_max (Méloni–Hasan, section VI-C).

use num_bigint::BigUint;
use sha2::{Digest, Sha256};

use super::cost::{Operations, Shape};
use super::yao::Order;
use super::{Bounds, Greedy, MAX_BITS, MAX_WINDOW_T, Request};
use crate::{Result, ensure};

/// The limit on the number of scalars times their bit length in one [`Sweep`], at depths 1, 2 and 3. Each takes a
/// few seconds.
pub const MAX_SWEEP_BITS: [usize; 3] = [10_000 * 256, 1_000 * 256, 40 * 256];

/// The limit on the number of 256-bit expansions in one [`Sweep`] without a window. Their cost grows with the
/// square of the length.
const MAX_PLAIN_EXPANSIONS: usize = 64_000;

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

/// Surveys for t_max = 0, 1, …, each with its least b_max.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// The length of the scalars.
    pub bits: u32,
    pub signed: bool,
    pub depth: u32,
    pub order: Order,
    /// The last t_max to try, unless b_max reaches zero first. By default it is the largest that fits the window.
    pub t_max: Option<u32>,
}

impl Sweep {
    fn last(&self) -> u32 {
        self.t_max.unwrap_or(MAX_WINDOW_T).min(Bounds::for_b_max(self.bits, 0).t_max)
    }

    /// Rejects a sweep over `count` scalars if it is empty or would take more than a few seconds.
    pub fn check(&self, count: usize) -> Result<()> {
        let Self { bits, depth, .. } = *self;
        ensure!((1..=3).contains(&depth), InvalidOption, "depth must be 1, 2 or 3");
        ensure!(bits <= MAX_BITS, TooLarge, "bits must be at most {MAX_BITS}");
        ensure!(count > 0, InvalidOption, "samples must be at least 1");
        let size = bits.max(256) as usize;
        let most = MAX_SWEEP_BITS[depth as usize - 1] / size;
        ensure!(count <= most, TooLarge, "samples must be at most {most} at depth {depth} and {bits} bits");
        if let past_window @ 1.. = self.last().saturating_sub(MAX_WINDOW_T) as usize {
            ensure!(depth == 1, InvalidOption, "tMax must be at most {MAX_WINDOW_T} at depth {depth}");
            let most = MAX_PLAIN_EXPANSIONS * 256 / size * 256 / size / past_window;
            ensure!(count <= most, TooLarge, "samples must be at most {most} for this tMax and {bits} bits");
        }
        Ok(())
    }

    pub fn run(&self, scalars: &[BigUint]) -> Result<Vec<Survey>> {
        self.check(scalars.len())?;
        let survey = |t_max| {
            let (t_max, depth) = (Some(t_max), Some(self.depth));
            let request = Request { t_max, depth, unsigned: !self.signed, ..Request::default() };
            Survey::of(scalars, &request.resolve(self.bits)?, self.order)
        };
        (0..=self.last()).map(survey).collect()
    }
}

/// Returns whether a cheaper t_max than `best` might lie beyond the end of `surveys`. The minimum is flat, so that
/// is assumed whenever `best` is in the last quarter, unless b_max has already reached zero.
pub fn is_at_edge(surveys: &[Survey], best: &Survey) -> bool {
    surveys.last().is_some_and(|last| last.bounds.b_max > 0 && 4 * best.bounds.t_max >= 3 * last.bounds.t_max)
}

/// The first survey of a sweep that is cheapest on `shape`.
pub fn cheapest<'a>(surveys: &'a [Survey], shape: &Shape) -> &'a Survey {
    let by_cost = |a: &&Survey, b: &&Survey| a.mean_cost(shape).total_cmp(&b.mean_cost(shape));
    surveys.iter().min_by(by_cost).expect("a sweep is never empty")
}
