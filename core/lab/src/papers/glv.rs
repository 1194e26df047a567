//! The operation counts of the three GLV papers. Every row runs a method with its default options.

use super::{Sampler, Table, Tolerance, Weights, three_cores};
use crate::Result;
use crate::compare::{self, Points, Prices};
use crate::curve::Curve;
use crate::methods::{Options, Outcome};

/// The number of scalars for each mean, which gives a standard error near 0.1%.
const SAMPLES: u32 = 250;

/// A paper's numbers of field operations.
#[derive(Clone, Copy)]
struct Cost {
    inv: f64,
    mul: f64,
    sqr: f64,
    add: f64,
    /// Longa and Sica's weights, table lookups and "Total Cost".
    total: Option<(Weights, f64, f64)>,
}

const fn cost(inv: f64, mul: f64, sqr: f64, add: f64) -> Cost {
    Cost { inv, mul, sqr, add, total: None }
}

impl Cost {
    const fn with_total(self, weights: Weights, lookups: f64, total: f64) -> Self {
        Self { total: Some((weights, lookups, total)), ..self }
    }
}

fn sample(curve: &Curve, method: &str, points: Points) -> Result<Vec<Outcome>> {
    compare::sample(curve, &Options::method(method), points, Sampler::new("operation counts"), SAMPLES)
}

/// Each outcome's i, m, s and a, at these weights.
fn weigh(outcomes: &[Outcome], [inv, mul, sqr, add]: [f64; 4]) -> Vec<f64> {
    outcomes
        .iter()
        .map(|outcome| Prices { mul, sqr, add, inv, lookup: 0.0 }.total(outcome.counts, 0))
        .collect()
}

/// A table that counts in Fp. Its rows are: the paper's label, curve, method, products, additions.
fn base_field_table(title: &str, points: Points, rows: &[(&str, &str, &str, f64, f64)]) -> Result<Table> {
    let mut table = Table::new(title);
    for &(label, id, method, products, additions) in rows {
        let curve = Curve::named(id)?;
        let outcomes = sample(&curve, method, points)?;
        let [our_products, our_additions] = match curve.field().degree() {
            1 => [[0.0, 1.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]],
            _ => [[0.0, 3.0, 2.0, 0.0], [0.0, 5.0, 3.0, 2.0]],
        }
        .map(|weights| weigh(&outcomes, weights));
        let heading = format!("{label} ({id}, {method}): Fp products");
        table.compare_mean(&heading, products, &our_products, 0, Tolerance::WITHIN_REACH);
        table.compare_mean("  Fp additions", additions, &our_additions, 0, Tolerance::Unchecked);
    }
    table.note("Over Fp2, m is 3 products and 5 additions in Fp, s is 2 and 3, and a is 2 additions.");
    Ok(table)
}

/// A table that counts in the curve's own field. Its rows are: the paper's label, curve, method, counts.
fn curve_field_table(title: &str, rows: &[(&str, &str, &str, Cost)]) -> Result<Table> {
    let mut table = Table::new(title);
    for &(label, id, method, paper) in rows {
        let outcomes = sample(&*Curve::named(id)?, method, Points::One)?;
        let heading = format!("{label} ({id}, {method}): m + 0.8 s");
        for (name, figure, weights, tolerance) in [
            (heading.as_str(), paper.mul + 0.8 * paper.sqr, [0.0, 1.0, 0.8, 0.0], Tolerance::WITHIN_REACH),
            ("  m", paper.mul, [0.0, 1.0, 0.0, 0.0], Tolerance::Unchecked),
            ("  s", paper.sqr, [0.0, 0.0, 1.0, 0.0], Tolerance::Unchecked),
            ("  a", paper.add, [0.0, 0.0, 0.0, 1.0], Tolerance::Unchecked),
            ("  i", paper.inv, [1.0, 0.0, 0.0, 0.0], Tolerance::Absolute(0.0)),
        ] {
            table.compare_mean(name, figure, &weigh(&outcomes, weights), 1, tolerance);
        }
        if let Some((weights, lookups, total)) = paper.total {
            let each = |figure: &dyn Fn(&Outcome) -> f64| outcomes.iter().map(figure).collect::<Vec<_>>();
            if lookups > 0.0 {
                table.compare_mean(
                    "  t",
                    lookups,
                    &each(&|ours| ours.lookups as f64),
                    1,
                    Tolerance::Unchecked,
                );
            }
            weights.compare(
                &mut table,
                total,
                &each(&|ours| weights.total(ours.counts, ours.lookups)),
                Tolerance::WITHIN_REACH,
            );
        }
    }
    Ok(table)
}

pub fn galbraith_lin_scott() -> Result<Vec<Table>> {
    let multiplication = [
        ("256-bit p, SSW", "numsp256d1", "sliding-naf", 2600.0, 3775.0),
        ("SSW", "gls1271", "sliding-naf", 6641.0, 16997.0),
        ("GLV+JSF", "gls1271", "glv2-jsf", 4423.0, 10785.0),
        ("GLV+INT", "gls1271", "glv2-sliding-naf", 4109.0, 10112.0),
    ];
    let verification = [
        ("GLV+INT", "gls1271", "glv2-sliding-naf", 5174.0, 12352.0),
        ("INT", "gls1271", "sliding-naf", 7638.0, 19046.0),
    ];
    Ok(vec![
        base_field_table("Galbraith-Lin-Scott, Table 1: kP", Points::One, &multiplication)?,
        base_field_table("Galbraith-Lin-Scott, Table 4: aP + bQ", Points::Two, &verification)?,
    ])
}

pub fn hu_longa_xu() -> Result<Vec<Table>> {
    let rows = [
        ("E'1, 7 points", "hlx-e1", "glv4-wnaf", cost(2.0, 648.0, 407.5, 829.5)),
        ("E'1, 7 points", "hlx-e1", "glv2-wnaf", cost(2.0, 812.0, 663.5, 1263.5)),
        ("E'2, 8 points", "hlx-e2", "glv2-wnaf", cost(1.0, 994.5, 393.0, 1360.8)),
        ("E3, 8 points", "hlx-e3", "glv2-wnaf", cost(1.0, 892.8, 666.1, 1250.9)),
    ];
    Ok(vec![curve_field_table("Hu-Longa-Xu, Table 1", &rows)?])
}

pub fn longa_sica() -> Result<Vec<Table>> {
    let e1 = (
        "E'1, 32 points",
        "ls-e1",
        "glv4-wnaf",
        cost(2.0, 617.0, 404.0, 847.0).with_total(Weights::FP2, 0.0, 1209.0),
    );
    let e2 = (
        "E2, 16 points",
        "ls-e2",
        "glv2-wnaf",
        cost(1.0, 904.0, 690.0, 1240.0).with_total(Weights::FP, 0.0, 2004.0),
    );
    let edwards = (
        "E'T3, 16 points",
        "ted127",
        "glv4-wnaf",
        cost(1.0, 742.0, 225.0, 767.0).with_total(Weights::FP2, 0.0, 1117.0),
    );
    let curves = [
        e1,
        e2,
        edwards,
        (
            "E'3, 16 points",
            "ls-e3",
            "glv4-wnaf",
            cost(2.0, 678.0, 581.0, 1200.0).with_total(Weights::FP2, 0.0, 1468.0),
        ),
        (
            "E4, 16 points",
            "ls-e4",
            "glv2-wnaf",
            cost(1.0, 950.0, 970.0, 1953.0).with_total(Weights::FP, 0.0, 2416.0),
        ),
    ];
    let variants = [
        edwards,
        (
            "E'T3, protected",
            "ted127",
            "glv4-regular",
            cost(1.0, 1014.0, 217.0, 997.0).with_total(Weights::protected(1.28), 68.0, 1525.0),
        ),
        e1,
        (
            "E'1, protected",
            "ls-e1",
            "glv4-regular",
            cost(2.0, 849.0, 489.0, 1001.0).with_total(Weights::protected(0.83), 68.0, 1630.0),
        ),
        (
            "E'1, no GLV, 8 points",
            "ls-e1",
            "wnaf",
            cost(2.0, 1169.0, 1169.0, 2141.0).with_total(Weights::FP2, 0.0, 2575.0),
        ),
        e2,
    ];
    Ok(vec![
        curve_field_table("Longa-Sica, Table 1", &curves)?,
        curve_field_table("Longa-Sica, Table 2, one core", &variants)?,
        three_cores::table()?,
    ])
}
