//! A curve's quadratic twist and embedding degree.

use fourfold_lab::Result;
use fourfold_lab::factor::Factors;
use fourfold_lab::inspection::MAX_EMBEDDING_DEGREE;

use super::definition::AnyCurve;
use super::values::{bigint, bigs};

/// A group's order and its factors. `order` is the product of both lists, which are in ascending order and may repeat a
/// factor.
#[apply(output)]
struct Twist {
    order: bigint,
    primes: Vec<bigint>,
    /// The composite factors that the search could not split. It finds most prime factors below 2^32.
    composites: Vec<bigint>,
}

#[apply(output)]
struct CurveInspection {
    /// The order of the quadratic twist, with its factors.
    twist: Twist,
    /// The least k for which n divides q^k - 1, over a field of q elements; `null` if that is above 2^24, or n = p.
    embedding_degree: Option<u32>,
    /// A lower bound on the embedding degree, which holds also where that was not found.
    embedding_degree_at_least: u32,
    /// Whether n = p, which makes discrete logarithms easy.
    anomalous: bool,
}

#[apply(export)]
fn inspect_curve(curve: AnyCurve) -> Result<CurveInspection> {
    let (Factors { primes, composites }, degree) = (curve.twist_factors(), curve.embedding_degree());
    Ok(CurveInspection {
        twist: Twist {
            order: bigint(curve.twist_order()),
            primes: bigs(&primes),
            composites: bigs(&composites),
        },
        embedding_degree: degree,
        embedding_degree_at_least: degree.unwrap_or(MAX_EMBEDDING_DEGREE + 1),
        anomalous: curve.n() == curve.field().p(),
    })
}
