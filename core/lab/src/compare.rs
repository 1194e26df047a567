//! Mean operation counts of a method over random scalars, for comparison with the tables in a paper.

use num_bigint::BigInt;

use crate::Result;
use crate::counted::Counts;
use crate::curve::Curve;
use crate::methods::{Multiplier, Options, Outcome, multiply, multiply_two};
use crate::sampler::Sampler;

/// The cost of each operation, relative to a field multiplication.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prices {
    pub mul: f64,
    pub sqr: f64,
    pub add: f64,
    pub inv: f64,
    /// The cost of one constant-time table scan.
    pub lookup: f64,
}

impl Prices {
    /// The costs over Fp, from the caption of Longa and Sica's Table 1.
    pub const FP: Self = Self { mul: 1.0, sqr: 0.85, add: 0.18, inv: 290.0, lookup: 0.0 };
    pub const FP2: Self = Self { mul: 1.0, sqr: 0.76, add: 0.18, inv: 66.0, lookup: 0.0 };

    pub fn total(&self, Counts { mul, sqr, add, inv }: Counts, lookups: u64) -> f64 {
        let priced =
            [(mul, self.mul), (sqr, self.sqr), (add, self.add), (inv, self.inv), (lookups, self.lookup)];
        priced.iter().map(|&(count, price)| count as f64 * price).sum()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    /// The standard error of the mean.
    pub error: f64,
}

impl Estimate {
    /// Computes the mean and its standard error. It needs at least two samples.
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: (variance / count).sqrt() }
    }
}

/// Whether a method computes kP or aP + bQ.
#[derive(Clone, Copy)]
pub enum Points {
    One,
    Two,
}

/// Runs a method on `count` scalars below n. Equal samplers give every method the same scalars.
pub fn sample(
    curve: &Curve,
    options: &Options,
    points: Points,
    mut sampler: Sampler,
    count: u32,
) -> Result<Vec<Outcome>> {
    let generator = Some(curve.generator());
    let mut scalar = || BigInt::from(sampler.below(curve.n().magnitude()));
    // The second point must not be the identity, which would cost nothing to multiply.
    let second_point = curve.multiply(&scalar().max(1.into()), generator)?;
    let run = |_| match points {
        Points::One => multiply(curve, Multiplier::Scalar(&scalar()), generator, options),
        Points::Two => {
            multiply_two(curve, [&scalar(), &scalar()], [generator, second_point.as_ref()], options)
        }
    };
    (0..count).map(run).collect()
}
