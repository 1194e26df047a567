//! The exports that derive GLV constants, and check those of a library.

use fourfold_lab::curve::{Curve, WrittenMap};
use fourfold_lab::glv::{self, Claims, Constants, MapClaim, Request};
use fourfold_lab::lattice::{Case, Range, Rounding};
use fourfold_lab::{Result, ensure};
use serde::Deserialize;

use super::curves::MapFormula;
use super::definition::AnyCurve;
use super::lattices::Basis;
use super::reader::Reader;
use super::values::{Coordinate, big, bigint, bigs, integers, rows};

type CurveId = &'static str;

/// The limit on endomorphisms and on the constants of each, which is more than any decomposition has.
const MAX_MAPS: usize = 16;
const KEYS: &str =
    "curve p n maps endomorphisms beta eigenvalues basis multipliers shift rounding bounds ranges vectors";

/// `nearest` adds 2^(shift - 1) before the shift, and `floor` adds nothing.
#[apply(output)]
#[derive(Clone, Copy, Deserialize)]
enum GlvRounding {
    Nearest,
    Floor,
}

fn rounding(choice: Option<GlvRounding>) -> Rounding {
    if let Some(GlvRounding::Floor) = choice { Rounding::Floor } else { Rounding::Nearest }
}

#[apply(options)]
struct GlvOptions {
    /// Default: the curve's highest.
    dimension: Option<usize>,
    /// Default: `nearest`.
    rounding: Option<GlvRounding>,
    /// From 1 to 1,024. Default: the first multiple of 64 that exceeds the bit length of n by at least 32.
    shift: Option<usize>,
    /// Chooses the map that has this eigenvalue modulo n, to match a library.
    eigenvalue: Option<bigint>,
}

#[apply(output)]
struct GlvMap {
    name: String,
    eigenvalue: bigint,
    #[serde(flatten)]
    formula: MapFormula,
}

#[apply(output)]
#[derive(Deserialize)]
struct GlvVector {
    k: bigint,
    scalars: Vec<bigint>,
}

/// What the sub-scalars can be, proved for every k in [0, n).
#[apply(output)]
struct GlvSizes {
    /// |`scalars[i]`| is at most `bounds[i]`.
    bounds: Vec<bigint>,
    /// `ranges[i]` is `[min, max]` of `scalars[i]`.
    ranges: Vec<[bigint; 2]>,
}

fn sizes(ranges: &[Range]) -> GlvSizes {
    let bounds = ranges.iter().map(|range| bigint(range.bound())).collect();
    GlvSizes { bounds, ranges: ranges.iter().map(|range| range.proved.clone().map(bigint)).collect() }
}

/// With c[j] = (k `multipliers[j]` + half) >> `shift`, the sub-scalars are (k, 0, ...) less the sum of c[j] `basis[j]`.
#[apply(output)]
struct GlvConstants {
    /// The curve's id, if it is a named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    curve: Option<CurveId>,
    p: bigint,
    n: bigint,
    /// kP is the sum of `scalars[i]` times `maps[i]`(P).
    maps: Vec<String>,
    /// The formula of each map that is not a product of others.
    endomorphisms: Vec<GlvMap>,
    /// The constant β, if one of the maps is (βx, y).
    #[serde(skip_serializing_if = "Option::is_none")]
    beta: Option<Coordinate>,
    /// The eigenvalue of each of `maps`. The first is 1.
    eigenvalues: Vec<bigint>,
    /// A short basis of the lattice, in rows, with determinant n.
    basis: Basis,
    /// One multiplier for each row of the basis. None is negative.
    multipliers: Vec<bigint>,
    shift: usize,
    rounding: GlvRounding,
    #[serde(flatten)]
    sizes: GlvSizes,
    /// Test vectors: at the ends of each range, at the corners of the cell, and on both sides of rounding boundaries.
    vectors: Vec<GlvVector>,
}

fn map(curve: &Curve, WrittenMap { name, eigenvalue, formula }: &WrittenMap) -> GlvMap {
    GlvMap { name: name.clone(), eigenvalue: big(eigenvalue), formula: MapFormula::new(curve, formula) }
}

#[apply(export)]
fn glv_constants(curve: AnyCurve, options: GlvOptions) -> Result<GlvConstants> {
    let GlvOptions { dimension, shift, rounding: choice, eigenvalue } = options;
    let request =
        Request { dimension, shift, rounding: rounding(choice), eigenvalue: eigenvalue.map(|x| x.0) };
    let constants @ Constants { maps, split, shift, ranges } = &Constants::new(&curve, &request)?;
    let vector = |Case { k, scalars }| GlvVector { k: bigint(k), scalars: bigs(&scalars) };
    Ok(GlvConstants {
        curve: curve.id(),
        p: big(curve.field().p()),
        n: big(curve.n()),
        maps: maps.names.clone(),
        endomorphisms: maps.maps.iter().map(|each| map(&curve, each)).collect(),
        beta: maps.maps.iter().find_map(WrittenMap::beta).map(|beta| Coordinate::of_element(&curve, beta)),
        eigenvalues: bigs(&maps.eigenvalues),
        basis: rows(&split.basis),
        multipliers: bigs(&split.multipliers),
        shift: *shift,
        rounding: choice.unwrap_or(GlvRounding::Nearest),
        sizes: sizes(ranges),
        vectors: constants.vectors().into_iter().map(vector).collect(),
    })
}

/// `bounds` and `ranges` are those of the given split, whatever it claims. They are empty without a basis.
#[apply(output)]
struct GlvVerdict {
    /// Whether everything that was given is consistent, and its maps and split compute kP.
    valid: bool,
    /// Sentences that each start with the name of the part at fault, such as `basis[1]`.
    problems: Vec<String>,
    /// Sentences about what is right, but may not be what a program expects.
    warnings: Vec<String>,
    #[serde(flatten)]
    sizes: GlvSizes,
    /// A scalar k that demonstrates a problem: the first that has such a scalar.
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<bigint>,
}

fn read_map(map: Reader) -> Result<MapClaim> {
    let values: Reader = map.get("constants")?;
    ensure!(values.keys()?.nth(MAX_MAPS).is_none(), TooLarge, "a map has at most {MAX_MAPS} constants");
    let constants = values.keys()?.map(|key| Ok((key.clone(), values.get::<Coordinate>(&key)?.parts())));
    let steps: Reader = map.get("steps")?;
    let read_step = |step: Reader| Ok([step.get("x")?, step.get("y")?]);
    let steps = match steps.is_absent() {
        true => None,
        false => Some(steps.list(MAX_MAPS)?.into_iter().map(read_step).collect::<Result<_>>()?),
    };
    Ok(MapClaim {
        name: map.get("name")?,
        steps,
        eigenvalue: map.get::<bigint>("eigenvalue")?.0,
        constants: constants.collect::<Result<_>>()?,
    })
}

fn read_claims(constants: &Reader) -> Result<Claims> {
    constants.check_keys(&KEYS.split(' ').collect::<Vec<_>>())?;
    let number = |key| constants.get(key).map(|value: Option<bigint>| value.map(|value| value.0));
    let list = |key| constants.get(key).map(|list: Option<_>| list.map(integers));
    let table =
        |key| constants.get(key).map(|rows: Option<Vec<_>>| Some(rows?.into_iter().map(integers).collect()));
    let maps: Reader = constants.get("endomorphisms")?;
    let maps = if maps.is_absent() { Vec::new() } else { maps.list(MAX_MAPS)? };
    let vectors = constants.get::<Option<Vec<GlvVector>>>("vectors")?.into_iter().flatten();
    Ok(Claims {
        curve: constants.get("curve")?,
        maps: constants.get("maps")?,
        p: number("p")?,
        n: number("n")?,
        eigenvalues: list("eigenvalues")?,
        beta: constants.get::<Option<Coordinate>>("beta")?.map(Coordinate::parts),
        endomorphisms: maps.into_iter().map(read_map).collect::<Result<_>>()?,
        basis: table("basis")?,
        multipliers: list("multipliers")?,
        shift: constants.get("shift")?,
        rounding: rounding(constants.get("rounding")?),
        bounds: list("bounds")?,
        ranges: table("ranges")?,
        vectors: vectors.map(|vector| Case { k: vector.k.0, scalars: integers(vector.scalars) }).collect(),
    })
}

#[apply(export)]
fn check_glv(curve: AnyCurve, constants: Reader) -> Result<GlvVerdict> {
    let glv::Verdict { problems, warnings, ranges, counterexample } =
        glv::check(&curve, &read_claims(&constants)?)?;
    let (valid, counterexample) = (problems.is_empty(), counterexample.map(bigint));
    Ok(GlvVerdict { valid, problems, warnings, sizes: sizes(&ranges), counterexample })
}
