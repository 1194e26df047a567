//! Beyond the papers: whether double bases pay on GLV sub-scalars.

use num_bigint::BigInt;

use super::{Sampler, Table};
use crate::Result;
use crate::curve::Curve;
use crate::methods::{Multiplier, Options, Setting, multiply};

const SAMPLES: usize = 16;

const CASES: [(&str, &str); 7] = [
    ("numsp256d1", ""),
    ("secp256k1", ""),
    ("secp256k1", "glv2-"),
    ("ls-e1", "glv4-"),
    ("ted127", ""),
    ("ted127", "glv2-"),
    ("ted127", "glv4-"),
];

pub(super) fn tables() -> Result<Vec<Table>> {
    let mut table = Table::new("Double bases against wNAF on real points: m + 0.8 s, inversions left out");
    for (id, prefix) in CASES {
        let curve = Curve::named(id)?;
        let mut sampler = Sampler::new("double bases");
        let scalars: Vec<BigInt> =
            (0..SAMPLES).map(|_| sampler.below(curve.n().magnitude()).into()).collect();
        let mean = |options: Options| -> Result<f64> {
            let mut total = 0.0;
            for k in &scalars {
                let counts =
                    multiply(&curve, Multiplier::Scalar(k), Some(curve.generator()), &options)?.counts;
                total += counts.mul as f64 + 0.8 * counts.sqr as f64;
            }
            Ok(total / SAMPLES as f64)
        };
        let wnaf =
            |affine| mean(Options::method(&format!("{prefix}wnaf")).with("affine", Setting::Flag(affine)));
        let mut best = (f64::INFINITY, 0);
        for t_max in [3, 5, 8, 11, 15, 20, 28] {
            let options =
                Options::method(&format!("{prefix}double-base")).with("tMax", Setting::Integer(t_max));
            let cost = mean(options)?;
            if cost < best.0 {
                best = (cost, t_max);
            }
        }
        let (cost, t_max) = best;
        table.show(&format!("{id}, {prefix}double-base, tMax = {t_max}"), "", &format!("{cost:.0}"));
        for (name, affine) in [("projective table", false), ("affine table, one more inversion", true)] {
            table.show(&format!("  {prefix}wnaf, {name}"), "", &format!("{:.0}", wnaf(affine)?));
        }
    }
    table.note(format!(
        "Means over {SAMPLES} scalars, at the best of seven values of tMax. On Weierstrass curves the"
    ));
    table.note(
        "double-base formulas trade a product for a square in each doubling, which alone saves about 2%.",
    );
    Ok(vec![table])
}
