//! Yi, Luo and Lin's Tables 2 and 3, by counted field operations and by the clock.

use std::time::Instant;

use num_bigint::BigInt;

use super::{Sampler, Table, Tolerance};
use crate::Result;
use crate::curve::Curve;
use crate::methods::{Multiplier, Options, Outcome, Setting, multiply};

const METHODS: [&str; 7] =
    ["ladder", "bernstein", "uniform3", "non-uniform3", "d-mul3", "uniform4", "d-mul4"];

/// Each row: the faster method and the one it is compared with, as places in [`METHODS`].
const COMPARISONS: [(usize, usize); 7] = [(2, 0), (3, 0), (3, 1), (1, 0), (4, 1), (5, 1), (6, 1)];

/// The percentages printed for the first three comparisons, by curve.
const PRINTED: [(&str, [f64; 3]); 6] = [
    ("yll-e1-64", [6.8, 24.7, 3.9]),
    ("yll-e1-128", [11.2, 28.7, 8.5]),
    ("yll-e1-192", [11.5, 29.3, 9.7]),
    ("yll-e2-64", [4.3, 22.1, 3.0]),
    ("yll-e2-128", [7.0, 24.2, 5.7]),
    ("yll-e2-192", [7.4, 25.3, 6.8]),
];

const SAMPLES: usize = 20;

pub(super) fn counts() -> Result<Vec<Table>> {
    let title = "Yi–Luo–Lin, Tables 2 and 3: saving in m + 0.8 s, precomputation included";
    let mut savings = savings(title, 1, |run| Ok(run()?.counts).map(|c| c.mul as f64 + 0.8 * c.sqr as f64))?;
    savings.note(
        "The paper's figures are MAGMA timings. They fit sub-scalars of 1/3 of n's bits, and these have 3/8.",
    );
    Ok(vec![savings, rounds()?])
}

pub(super) fn times() -> Result<Vec<Table>> {
    let title = "Yi–Luo–Lin, Tables 2 and 3: saving in time on the lab's field, decomposition included";
    let table = savings(title, 3, |run| {
        let start = Instant::now();
        run().map(|_| start.elapsed().as_secs_f64())
    })?;
    Ok(vec![table])
}

/// As in the paper: no padding, and psi for the 2-dimensional decomposition.
fn options(curve: &Curve, method: &str) -> Options {
    let mut options = Options::method(method);
    if method == "bernstein" {
        let on_psi = curve.lattices().filter(|lattice| lattice.map_names() == ["1", "psi"]);
        options.lattice = on_psi.min_by_key(|lattice| lattice.bound()).map(|lattice| lattice.name.to_owned());
    }
    if method == "non-uniform3" { options } else { options.with("padded", Setting::Flag(false)) }
}

fn scalars(curve: &Curve, count: usize) -> Vec<BigInt> {
    let mut sampler = Sampler::new("x-line");
    (0..count).map(|_| sampler.below(curve.n().magnitude()).into()).collect()
}

/// The methods take turns on each scalar, and each keeps the least of `passes` measurements.
fn savings(
    title: &str,
    passes: usize,
    measure: fn(&dyn Fn() -> Result<Outcome>) -> Result<f64>,
) -> Result<Table> {
    let mut table = Table::new(title);
    for (id, printed) in PRINTED {
        let curve = Curve::named(id)?;
        let mut totals = [0.0; METHODS.len()];
        for k in scalars(&curve, SAMPLES) {
            for (total, method) in totals.iter_mut().zip(METHODS) {
                let options = options(&curve, method);
                let run = || multiply(&curve, Multiplier::Scalar(&k), Some(curve.generator()), &options);
                *total += (0..passes)
                    .try_fold(f64::INFINITY, |least, _| measure(&run).map(|cost| cost.min(least)))?;
            }
        }
        for (row, (method, base)) in COMPARISONS.into_iter().enumerate() {
            let paper = printed.get(row).map(|percent| format!("{percent:.1}%")).unwrap_or_default();
            let ours = format!("{:.1}%", 100.0 * (1.0 - totals[method] / totals[base]));
            table.show(&format!("{id}, {} against {}", METHODS[method], METHODS[base]), &paper, &ours);
        }
    }
    Ok(table)
}

fn rounds() -> Result<Table> {
    let mut table = Table::new("Yi–Luo–Lin, Table 1: mean rounds on yll-e2-128, whose n has 254 bits");
    let curve = Curve::named("yll-e2-128")?;
    let scalars = scalars(&curve, 200);
    for (dimension, paper) in [(2, 128.0), (3, 85.0)] {
        let lattice = curve.select_lattice(Some(dimension), None)?;
        let longest = |k| lattice.decompose(k).iter().map(BigInt::bits).max().unwrap_or(0);
        let mean = scalars.iter().map(longest).sum::<u64>() as f64 / scalars.len() as f64;
        table.compare(&format!("{dimension} dimensions"), paper, mean, 1, Tolerance::Unchecked);
    }
    Ok(table)
}
