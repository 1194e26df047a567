//! Differential addition chains: as integers, and run on a curve's x-line.

use fourfold_lab::curve::Point;
use fourfold_lab::differential::check::{self, MAX_ELEMENTS, Vector, Verdict};
use fourfold_lab::differential::endomorphism::apply_to_x;
use fourfold_lab::differential::{Chain, Kind, MAX_DIMENSION, Relation};
use fourfold_lab::methods::multiply_independent;
use fourfold_lab::trace::Value;
use fourfold_lab::{Result, ensure};

use super::definition::AnyCurve;
use super::methods::{Counts, read_point};
use super::reader::Reader;
use super::values::{Coordinate, PointOrX, bigint, bigs, integers, rows};

type ChainKind = &'static str;

/// The limit on a list's length. It is generous, so that a list of the wrong length gets a message with the right one.
const MAX_LIST: usize = 4 * MAX_DIMENSION;

#[apply(options)]
struct DifferentialChainOptions {
    /// For `bernstein`, `uniform3` and `uniform4`: the top stage's 1, 3 or 7 flags.
    #[tsify(type = "readonly (0 | 1)[]")]
    top_flags: Option<Vec<u32>>,
}

/// How an element comes from the stage below.
#[apply(output)]
struct ChainRelation {
    /// Two positions in the stage below; equal for a doubling.
    summands: (usize, usize),
    /// The first summand minus the second. Each coordinate is −1, 0 or 1.
    difference: Vec<bigint>,
}

#[apply(output)]
struct DifferentialChain {
    kind: ChainKind,
    target: Vec<bigint>,
    /// `stages[i][j]` is an element. Stage 0 is precomputed, and the last holds the target.
    stages: Vec<Vec<Vec<bigint>>>,
    /// The elements of stage i are corners of the cube `labels[i]` + {0, 1}^d.
    labels: Vec<Vec<bigint>>,
    /// `relations[i][j]` belongs to `stages[i][j]`; `relations[0]` is empty.
    relations: Vec<Vec<ChainRelation>>,
    /// The target's position in the last stage.
    #[tsify(type = "number")]
    target_index: Option<usize>,
    /// The x-only doublings and differential additions after stage 0: the paper's PD and PA.
    doublings: usize,
    additions: usize,
}

#[apply(export)]
fn differential_chain(
    kind: String,
    scalars: Reader,
    options: DifferentialChainOptions,
) -> Result<DifferentialChain> {
    let (kind, scalars) = (Kind::named(&kind)?, scalars.list::<bigint>(MAX_LIST)?.into_iter().enumerate());
    let target: Vec<_> = scalars.map(|(j, k)| k.natural(&format!("scalars[{j}]"))).collect::<Result<_>>()?;
    let given = || options.top_flags.iter().flatten();
    ensure!(given().count() <= MAX_LIST, TooLarge, "options.topFlags can have at most {MAX_LIST} elements");
    ensure!(given().all(|&flag| flag <= 1), InvalidOption, "each of topFlags must be 0 or 1");
    let flags: Vec<bool> = given().map(|&flag| flag == 1).collect();
    let chain = Chain::new(kind, &target, options.top_flags.is_some().then_some(&flags))?;
    let (stages, (doublings, additions)) = (|| 0..=chain.rounds(), chain.operations());
    let relation =
        |Relation { summands, difference }| ChainRelation { summands, difference: bigs(&difference) };
    Ok(DifferentialChain {
        kind: kind.name(),
        target: bigs(&target),
        stages: stages().map(|stage| rows(&chain.elements(stage))).collect(),
        labels: stages().map(|stage| bigs(&chain.label(stage))).collect(),
        relations: stages().map(|stage| chain.relations(stage).into_iter().map(relation).collect()).collect(),
        target_index: chain.stages()[chain.rounds()].position_of_label(),
        doublings,
        additions,
    })
}

/// The result of checking a chain. `stage` and `index` locate the first element that is not a valid differential sum.
/// They are absent if the only fault is a missing target.
#[apply(output)]
#[serde(untagged)]
#[tsify(type = "{ valid: true } | { valid: false; reason: string; stage?: number; index?: number }")]
enum ChainVerdict {
    Valid { valid: bool },
    TargetMissing { valid: bool, reason: &'static str },
    Unreachable { valid: bool, reason: String, stage: usize, index: usize },
}

fn read_vector(vector: &Reader) -> Result<Vector> {
    vector.list(check::MAX_DIMENSION).map(integers)
}

fn read_vectors(vectors: &Reader) -> Result<Vec<Vector>> {
    vectors.list(MAX_ELEMENTS)?.iter().map(read_vector).collect()
}

/// The chain is read by parts, so that one past the limit is refused before the rest is read.
#[apply(export)]
fn check_differential_chain(chain: Reader) -> Result<ChainVerdict> {
    let (mut elements, mut places) = (Vec::new(), Vec::new());
    for (stage, reader) in chain.get::<Reader>("stages")?.list(MAX_ELEMENTS)?.iter().enumerate() {
        let vectors = read_vectors(reader)?;
        places.extend((0..vectors.len()).map(|index| (stage, index)));
        elements.extend(vectors);
        ensure!(places.len() <= MAX_ELEMENTS, TooLarge, "a chain must have at most {MAX_ELEMENTS} elements");
    }
    let (given, target): (Reader, Reader) = (chain.get("given")?, chain.get("target")?);
    let given = (!given.is_absent()).then(|| read_vectors(&given)).transpose()?;
    let target = (!target.is_absent()).then(|| read_vector(&target)).transpose()?;
    Ok(match check::check(&elements, given.as_deref(), target.as_ref())? {
        Verdict::Valid => ChainVerdict::Valid { valid: true },
        Verdict::TargetMissing => {
            ChainVerdict::TargetMissing { valid: false, reason: "the chain does not hold its target" }
        }
        Verdict::Unreachable(position) => {
            let (stage, index) = places[position];
            let reason = format!(
                "stages[{stage}][{index}] is no sum of two earlier elements whose difference is earlier too"
            );
            ChainVerdict::Unreachable { valid: false, reason, stage, index }
        }
    })
}

/// A point of a Weierstrass curve up to sign; `null` is the identity.
#[apply(output)]
#[tsify(type = "{ x: Coordinate } | null")]
struct XOnlyPoint(PointOrX);

fn x_only(curve: &AnyCurve, value: Value) -> XOnlyPoint {
    let value = if let Value::Point(Point { x, .. }) = value { Value::X(x) } else { value };
    XOnlyPoint(PointOrX::new(curve, &value))
}

#[apply(output)]
struct XOnlyProduct {
    point: XOnlyPoint,
    counts: Counts,
}

#[apply(export)]
fn differential_multiply(
    curve: AnyCurve,
    kind: String,
    scalars: Reader,
    points: Reader,
) -> Result<XOnlyProduct> {
    let (kind, scalars) = (Kind::named(&kind)?, integers(scalars.list(MAX_LIST)?));
    let points = points.list::<Reader>(MAX_LIST)?;
    let read = |point: &Reader| {
        let is_enough = points.len() == 1 || !point.is_object() || !point.get::<Reader>("y")?.is_absent();
        ensure!(
            is_enough,
            InvalidPoint,
            "each of several points needs its y, since their signs change the sum"
        );
        read_point(&curve, point, true)
    };
    let points = points.iter().map(read).collect::<Result<Vec<_>>>()?;
    let (value, counts) = multiply_independent(&curve, kind, &scalars, &points)?;
    Ok(XOnlyProduct { point: x_only(&curve, value), counts: counts.into() })
}

#[apply(export)]
fn apply_endomorphism_to_x(curve: AnyCurve, name: String, x: Coordinate) -> Result<XOnlyPoint> {
    Ok(x_only(&curve, apply_to_x(&curve, &name, &x.parts())?))
}
