//! The exports that make new curves: point counts, searches, twists and Edwards forms.

use fourfold_lab::family::Family;
use fourfold_lab::generate::{self, CmSearch, GlsSearch, NO_SECURE_TWIST, Outcome, Search, Size, counting};
use fourfold_lab::{Result, ensure, error};

use super::curves::CurveDescription;
use super::definition::{AnyCurve, CurveModel};
use super::reader::Reader;
use super::values::{AffinePoint, Coordinate, Point, bigint};

#[apply(input)]
struct SearchOptions {
    /// A family, for complex multiplication; or `gls`, for Algorithm 1 of Galbraith, Lin and Scott.
    #[tsify(type = "Family | 'gls'")]
    family: String,
    /// The length of p: from 4 to 256, or to 128 for `gls`. Primes are tried downwards from 2^bits.
    #[tsify(optional)]
    bits: Option<u32>,
    /// The prime itself, in place of `bits`.
    #[tsify(optional)]
    p: Option<bigint>,
    /// How many candidates to skip, to reach another curve. They are odd numbers for a family, and values of B for
    /// `gls`.
    #[tsify(optional)]
    skip: Option<u32>,
    /// For a family: 1, the default, is a curve over Fp; 2 is its twist over Fp2, with four dimensions.
    #[tsify(optional, type = "1 | 2")]
    degree: Option<usize>,
    /// For a family: the form of the equation. The default is `weierstrass`.
    #[tsify(optional)]
    model: Option<CurveModel>,
    /// For `j0`: a sextic twist over Fp2, with the maps of Hu, Longa and Xu.
    #[tsify(optional)]
    sextic: Option<bool>,
    /// For a family: the largest cofactor, at most 1,024. The default is the least that the family allows, or 8 where
    /// that is 4.
    #[tsify(optional)]
    max_cofactor: Option<u32>,
    /// Whether the quadratic twist's order must be a prime times at most 1,024. Over Fp2 only `j1728` allows that.
    #[tsify(optional)]
    secure_twist: Option<bool>,
}

fn search(options: SearchOptions, reader: &Reader) -> Result<Box<dyn Search>> {
    let family = Family::ALL.into_iter().find(|family| family.name() == options.family);
    let names = Family::ALL.map(Family::name).join(", ");
    ensure!(
        family.is_some() || options.family == "gls",
        InvalidOption,
        "options.family must be one of {names}, gls"
    );
    let size = match (options.bits, options.p) {
        (Some(bits), None) => Size::Bits(bits),
        (None, Some(p)) => Size::Prime(p.0),
        _ => return Err(error!(InvalidOption, "options must have either bits or p")),
    };
    let secure_twist = options.secure_twist == Some(true);
    let Some(family) = family else {
        reader.check_keys(&["family", "bits", "p", "skip", "secureTwist"])?;
        ensure!(!secure_twist, InvalidOption, "{NO_SECURE_TWIST}");
        return Ok(Box::new(GlsSearch::new(size)?));
    };
    let (sextic, edwards) = (options.sextic == Some(true), options.model == Some(CurveModel::Edwards));
    let degree = options.degree.unwrap_or(1 + usize::from(sextic));
    let search =
        CmSearch { family, size, degree, edwards, sextic, max_cofactor: options.max_cofactor, secure_twist };
    Ok(Box::new(search.checked()?))
}

/// Continues a search after `tried` candidates, for a short time. It returns the curve, or how many have now been
/// tried.
#[apply(export)]
fn resume_search(options: Reader, tried: u32) -> Result<(Option<CurveDescription>, u32)> {
    let given: SearchOptions = options.read()?;
    let skip = given.skip.unwrap_or(0);
    Ok(match search(given, &options)?.resume(skip.saturating_add(tried))? {
        Outcome::Found(curve) => (Some(CurveDescription::new(&curve)), tried),
        Outcome::Next(next) => (None, next - skip),
    })
}

/// y^2 = x^3 + ax + b over Fp, for a prime p above 3 of up to 128 bits.
#[apply(input)]
struct CountedCurve {
    p: bigint,
    a: bigint,
    b: bigint,
}

#[apply(export)]
fn count_points(curve: CountedCurve) -> Result<bigint> {
    counting::count_points(&curve.p.0, [&curve.a.0, &curve.b.0]).map(bigint)
}

/// y^2 = x^3 + ax + b over Fp.
#[apply(input)]
struct BaseCurve {
    p: bigint,
    a: bigint,
    b: bigint,
    /// The trace of Frobenius: p + 1 minus the number of points. If it is omitted and p has at most 128 bits, the
    /// points are counted.
    #[tsify(optional)]
    trace: Option<bigint>,
}

#[apply(export)]
fn gls_curve(base: BaseCurve) -> Result<CurveDescription> {
    let trace = base.trace.map(|trace| trace.0);
    Ok(CurveDescription::new(&generate::gls_curve(&base.p.0, [&base.a.0, &base.b.0], trace.as_ref())?))
}

#[apply(options)]
struct EdwardsOptions {
    /// Points to map, at most 65,536.
    #[tsify(type = "readonly Point[]")]
    points: Option<Vec<Point>>,
}

/// A curve's Edwards form and the map to it. With u = x - `x0`, the point (x, y) goes to
/// (`s` u / y, (u - `beta`) / (u + `beta`)).
#[apply(output)]
struct EdwardsForm {
    /// The Edwards curve. Its G is the image of the original G, and its maps have the same eigenvalues.
    curve: CurveDescription,
    x0: Coordinate,
    beta: Coordinate,
    s: Coordinate,
    /// The images of `options.points`.
    points: Vec<AffinePoint>,
}

#[apply(export)]
fn to_edwards(curve: AnyCurve, options: EdwardsOptions) -> Result<EdwardsForm> {
    let form = curve.to_edwards()?;
    let image =
        |point: Point| Ok(AffinePoint::new(&form.curve, &form.image(&curve, point.unchecked().as_ref())?));
    let points = options.points.into_iter().flatten().map(image).collect::<Result<_>>()?;
    let [x0, beta, s] = [form.map.x0, form.map.beta, form.map.s].map(|c| Coordinate::of_element(&curve, &c));
    Ok(EdwardsForm { curve: CurveDescription::new(&form.curve), x0, beta, s, points })
}
