//! The export that compares methods of multiplication on the same random scalars.

use fourfold_lab::compare::{self, Estimate, Points, Prices};
use fourfold_lab::methods::{self, Options, Outcome};
use fourfold_lab::sampler::Sampler;
use fourfold_lab::{Result, ensure, error};

use super::definition::AnyCurve;
use super::methods::{OptionsInForce, options_in_force, read_options};
use super::reader::Reader;

type CurveId = &'static str;

const MAX_METHODS: usize = 64;
const MAX_SAMPLES: u32 = 10_000;

/// The price of each operation in the curve's own field. A lookup is a scan of a table in constant time.
#[apply(output)]
struct Weights {
    mul: f64,
    sqr: f64,
    add: f64,
    inv: f64,
    lookup: f64,
}

#[apply(output)]
struct Mean {
    mean: f64,
    /// The standard error of the mean.
    error: f64,
}

#[apply(output)]
struct ComparisonRow {
    method: &'static str,
    /// The options that the method ran with, defaults included.
    #[tsify(type = "MultiplyOptions & { method: string }")]
    options: OptionsInForce,
    mul: Mean,
    sqr: Mean,
    add: Mean,
    inv: Mean,
    lookup: Mean,
    /// The sum of the operation counts, each multiplied by its weight.
    cost: Mean,
}

#[apply(output)]
struct Comparison {
    /// The curve's id, if it is a named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    curve: Option<CurveId>,
    #[tsify(type = "1 | 2")]
    points: u32,
    samples: u32,
    seed: String,
    weights: Weights,
    rows: Vec<ComparisonRow>,
}

fn read_prices(weights: &Reader) -> Result<Prices> {
    weights.check_keys(&["mul", "sqr", "add", "inv", "lookup"])?;
    let price = |key, default| {
        let price = weights.get::<Option<f64>>(key)?.unwrap_or(default);
        ensure!((0.0..=1e12).contains(&price), InvalidOption, "weights.{key} must be from 0 to 10^12");
        Ok(price)
    };
    let [mul, sqr, add] = [price("mul", 1.0)?, price("sqr", 0.0)?, price("add", 0.0)?];
    Ok(Prices { mul, sqr, add, inv: price("inv", 0.0)?, lookup: price("lookup", 0.0)? })
}

fn read_method(method: &Reader) -> Result<Options> {
    if method.is_text() {
        return Ok(Options::method(&method.read::<String>()?));
    }
    Ok(Options { trace: false, ..read_options(method)? })
}

fn row(outcomes: &[Outcome], prices: Prices) -> ComparisonRow {
    let mean = |figure: &dyn Fn(&Outcome) -> f64| {
        let Estimate { mean, error } = Estimate::of(&outcomes.iter().map(figure).collect::<Vec<_>>());
        Mean { mean, error }
    };
    ComparisonRow {
        method: outcomes[0].method.id,
        options: options_in_force(&outcomes[0]),
        mul: mean(&|run| run.counts.mul as f64),
        sqr: mean(&|run| run.counts.sqr as f64),
        add: mean(&|run| run.counts.add as f64),
        inv: mean(&|run| run.counts.inv as f64),
        lookup: mean(&|run| run.lookups as f64),
        cost: mean(&|run| prices.total(run.counts, run.lookups)),
    }
}

#[apply(export)]
fn compare(options: Reader) -> Result<Comparison> {
    options.check_keys(&["curve", "methods", "samples", "seed", "weights", "points"])?;
    let curve: AnyCurve = options.get("curve")?;
    let samples = options.get::<Option<u32>>("samples")?.unwrap_or(100);
    ensure!(samples >= 2, InvalidOption, "options.samples must be at least 2, to give an error");
    ensure!(samples <= MAX_SAMPLES, TooLarge, "options.samples can be at most {MAX_SAMPLES}");
    let count = options.get::<Option<u32>>("points")?.unwrap_or(1);
    let (points, all) = match count {
        1 => (Points::One, methods::methods(&curve)),
        2 => (Points::Two, methods::two_point_methods(&curve)),
        _ => return Err(error!(InvalidOption, "options.points must be 1 or 2")),
    };
    let [seed, weights, list]: [Reader; 3] =
        [options.get("seed")?, options.get("weights")?, options.get("methods")?];
    let seed =
        if seed.is_text() { seed.read()? } else { seed.read::<Option<f64>>()?.unwrap_or(0.0).to_string() };
    let prices = match curve.field().degree() {
        _ if !weights.is_absent() => read_prices(&weights)?,
        1 => Prices::FP,
        _ => Prices::FP2,
    };
    let chosen: Vec<Options> = match list.is_absent() {
        true => all.iter().map(|method| Options::method(method.id)).collect(),
        false => list.list(MAX_METHODS)?.iter().map(read_method).collect::<Result<_>>()?,
    };
    ensure!(!chosen.is_empty(), InvalidLength, "options.methods must name a method");

    let sample =
        |method, count| compare::sample(&curve, method, points, Sampler::seeded("compare", &seed), count);
    // A mistake in the last method should not wait for the samples of the others.
    chosen.iter().try_for_each(|method| sample(method, 1).map(drop))?;
    let rows =
        chosen.iter().map(|method| Ok(row(&sample(method, samples)?, prices))).collect::<Result<_>>()?;
    let Prices { mul, sqr, add, inv, lookup } = prices;
    let weights = Weights { mul, sqr, add, inv, lookup };
    Ok(Comparison { curve: curve.id(), points: count, samples, seed, weights, rows })
}
