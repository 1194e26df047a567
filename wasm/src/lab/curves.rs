//! The exports that describe a curve and compute with its points.

use fourfold_lab::curve::{self, Curve, Description};
use fourfold_lab::maps::Formula;
use fourfold_lab::{Result, parse};

use super::definition::{AnyCurve, Conventions, CurveModel};
use super::lattices::Lattice;
use super::values::{AffinePoint, Coordinate, Point, Record, big, bigint};

type CurveId = &'static str;
type EndomorphismName = &'static str;
type Family = &'static str;

#[apply(output)]
struct Endomorphism {
    name: EndomorphismName,
    /// A polynomial that the map satisfies on every point, constant term first.
    polynomial: Vec<i8>,
    /// The scalar by which the map multiplies the points of the subgroup of order n.
    eigenvalue: bigint,
    #[serde(flatten)]
    formula: MapFormula,
}

impl Endomorphism {
    fn new(
        curve: &Curve,
        curve::Endomorphism { name, map, polynomial, eigenvalue }: &curve::Endomorphism,
    ) -> Self {
        let formula = MapFormula::new(curve, &map.formula(curve.field()));
        Self { name, polynomial: polynomial.clone(), eigenvalue: big(eigenvalue), formula }
    }
}

#[apply(output)]
pub struct MapFormula {
    /// Each step replaces (x, y) by its two expressions at once; `conj` is the p-th power.
    #[tsify(type = "{ x: string; y: string }[]")]
    steps: Vec<Record<&'static str, String>>,
    /// The values of the names in `steps`.
    constants: Record<&'static str, Coordinate>,
}

impl MapFormula {
    pub fn new(curve: &Curve, Formula { steps, constants }: &Formula) -> Self {
        Self {
            steps: steps.iter().map(|step| ["x", "y"].into_iter().zip(step.clone()).collect()).collect(),
            constants: constants.iter().map(|(key, c)| (*key, Coordinate::of_element(curve, c))).collect(),
        }
    }
}

/// A curve's defining numbers, and everything derived from them. It is plain data, and can be passed as a `Curve`.
#[apply(output)]
pub struct CurveDescription {
    /// Only a named curve has an id and a source.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<CurveId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'static str>,
    p: bigint,
    /// The degree of the field: 1 for Fp, and 2 for Fp2.
    #[tsify(type = "1 | 2")]
    degree: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    i_squared: Option<bigint>,
    model: CurveModel,
    a: Coordinate,
    #[serde(skip_serializing_if = "Option::is_none")]
    b: Option<Coordinate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    d: Option<Coordinate>,
    n: bigint,
    h: bigint,
    #[serde(rename = "G")]
    generator: AffinePoint,
    conventions: Conventions,
    family: Option<Family>,
    /// The least c for which cP is always in the subgroup, judged by sample points. It is `null` if h is above 2^20.
    cofactor_exponent: Option<bigint>,
    /// On an Edwards curve: whether the addition law has no exception on any point.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    /// The base-2 logarithm of the steps that Pollard's rho takes, using the automorphisms. No other attack is
    /// considered.
    rho_bits: f64,
    endomorphisms: Vec<Endomorphism>,
    /// The dimensions in which scalars decompose, in ascending order.
    dimensions: Vec<usize>,
    lattices: Vec<Lattice>,
    /// The name of the lattice that `decompose` takes without options.
    default_lattice: Option<&'static str>,
}

impl CurveDescription {
    pub fn new(curve: &Curve) -> Self {
        let Description { p, i_squared, equation, conventions, .. } = curve.description();
        let [a, second] = equation.coefficients().map(|coefficient| Coordinate::new(curve, coefficient));
        let is_edwards = equation.is_edwards();
        let (b, d) = if is_edwards { (None, Some(second)) } else { (Some(second), None) };
        let curve::Conventions { phi, psi, sextic, dimension, .. } = conventions;
        Self {
            id: curve.id(),
            source: curve.source(),
            p: bigint(p),
            degree: curve.field().degree(),
            i_squared: i_squared.map(bigint),
            model: if is_edwards { CurveModel::Edwards } else { CurveModel::Weierstrass },
            a,
            b,
            d,
            n: big(curve.n()),
            h: big(curve.h()),
            generator: AffinePoint::new(curve, curve.generator()),
            conventions: Conventions { phi: Some(phi), psi: Some(psi), sextic: Some(sextic), dimension },
            family: curve.family().map(|family| family.name()),
            cofactor_exponent: curve.cofactor_exponent().map(big),
            complete: is_edwards.then(|| curve.is_complete()),
            rho_bits: curve.rho_bits(),
            endomorphisms: curve.endomorphisms().iter().map(|map| Endomorphism::new(curve, map)).collect(),
            dimensions: curve.dimensions(),
            lattices: curve.lattices().map(Lattice::new).collect(),
            default_lattice: curve.default_lattice().map(|lattice| lattice.name),
        }
    }
}

#[apply(export)]
fn describe_curve(curve: AnyCurve) -> Result<CurveDescription> {
    Ok(CurveDescription::new(&curve))
}

#[apply(output)]
struct ListedPoint {
    x: Coordinate,
    y: Coordinate,
    /// The k for which the point is kG, or `null` if the point is outside the subgroup.
    k: Option<bigint>,
}

#[apply(export)]
fn curve_points(curve: AnyCurve) -> Result<Vec<ListedPoint>> {
    let list = |(point, k): &(curve::Point, Option<_>)| {
        let [x, y] = [&point.x, &point.y].map(|coordinate| Coordinate::new(&curve, coordinate));
        ListedPoint { x, y, k: k.as_ref().map(big) }
    };
    Ok(curve.points()?.iter().map(list).collect())
}

#[apply(export)]
fn apply_endomorphism(curve: AnyCurve, name: String, point: Point) -> Result<Point> {
    Ok(Point::new(&curve, curve.apply(&name, point.unchecked().as_ref())?))
}

#[apply(export)]
fn add_points(curve: AnyCurve, first: Point, second: Point) -> Result<Point> {
    Ok(Point::new(&curve, curve.add(first.unchecked().as_ref(), second.unchecked().as_ref())?))
}

#[apply(export)]
fn parse_integer(text: String) -> Result<bigint> {
    parse::integer(&text).map(bigint)
}
