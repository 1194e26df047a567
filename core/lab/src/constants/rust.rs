//! Renders a curve as Rust source, or reports why the core cannot run it.

use fourfold::field::limb64::fold_of;
use fourfold::scalar::lattice::ROUNDING_BITS;
use num_bigint::BigInt;
use num_traits::Zero;

use crate::curve::Curve;
use crate::field::{Element, words};
use crate::lattice::Lattice;
use crate::maps::{CoreMap, Factor, Map};
use crate::{Result, ensure, error};

fn item_name(id: &str) -> String {
    id.to_uppercase().replace('-', "_")
}

/// A documented `static`, which rustfmt leaves as it is.
pub(super) fn item(doc: &str, name: &str, kind: &str, value: &str) -> String {
    format!("\n/// {doc}\n#[rustfmt::skip]\npub static {name}: {kind} = {value};\n")
}

/// Renders the curve's `Parameters`. `own_maps` is true if the curve has dedicated endomorphism formulas, which
/// read their constants from there.
pub fn parameters(id: &str, curve: &Curve, own_maps: bool) -> Result<String> {
    let field = curve.field();
    let degree = field.degree();
    ensure!(
        field.p().bits() * degree as u64 <= 256 && curve.n().bits() <= 256,
        TooLarge,
        "{id}: the core holds 256 bits"
    );
    ensure!(
        field.i_squared().is_none_or(|square| *square == BigInt::from(-1)),
        InvalidCurve,
        "{id}: the core needs i^2 = -1"
    );
    let exponent =
        curve.cofactor_exponent().ok_or_else(|| error!(TooLarge, "{id}: the cofactor is too large"))?;
    let element = |element: &Element| packed(curve, element);
    let [a, second] = curve.equation().coefficients().map(element);
    let (model, name) = if curve.equation().is_edwards() { ("Edwards", "d") } else { ("Weierstrass", "b") };
    let point = curve.generator();
    let generator = [("x", &point.x), ("y", &point.y)]
        .map(|(name, value)| format!("{name}: {}", element(&field.element(value))));
    let fields = [
        format!("id: {id:?}"),
        format!("p: {}", hex(field.p())),
        format!("degree: {degree}"),
        format!(
            "equation: Equation::{model} {{{}}}",
            lines([format!("a: {a}"), format!("{name}: {second}")], 1)
        ),
        format!("order: Order::new({})", hex(curve.n())),
        format!("cofactor_exponent: {exponent}"),
        format!("generator: Affine {{{}}}", lines(generator, 1)),
        format!("lattice: {}", lattice(curve, curve.default_lattice(), 1)?),
        format!("endomorphism: &[{}]", lines(map_constants(curve, own_maps).iter().map(element), 1)),
    ];
    Ok(item(
        &format!("The numbers of {id}."),
        &item_name(id),
        "Parameters",
        &format!("Parameters {{{}}}", lines(fields, 0)),
    ))
}

/// The maps that generate the default lattice's images, phi before psi.
fn generating_maps(curve: &Curve) -> Vec<&Map> {
    curve
        .default_lattice()
        .iter()
        .flat_map(|lattice| lattice.images.iter().take(2))
        .map(|image| &image.map)
        .collect()
}

/// Returns the endomorphism constants in the order that the core's `Endo` types expect. A [`map`] holds its
/// constants itself.
fn map_constants(curve: &Curve, own_maps: bool) -> Vec<Element> {
    match generating_maps(curve)[..] {
        [Map::Core(CoreMap::FourQPhi(all)), ..] => all.clone(),
        ref maps if own_maps || matches!(maps, [Map::Core(_), ..]) => {
            maps.iter().flat_map(|map| map.formula(curve.field()).constants).map(|(_, value)| value).collect()
        }
        _ => Vec::new(),
    }
}

/// The curve's entry in `CURVES`, with the family of code that runs it on 64-bit limbs.
pub fn named_curve(id: &str, curve: &Curve) -> Result<String> {
    let (field, maps) = (curve.field(), generating_maps(curve));
    let (p, over_fp2) = (words(field.p()), field.degree() == 2);
    let (fold, shapes) = match over_fp2 {
        true => (
            fold_of::<2>(&p),
            "3 modulo 4, and below 2^127 by less than 2^23 or below 2^128 by less than 2^24",
        ),
        false => (
            fold_of::<4>(&p),
            "3 modulo 4 or 5 modulo 8, and below 2^255 by less than 2^39 or below 2^256 by less than 2^40",
        ),
    };
    ensure!(fold.is_some(), InvalidCurve, "{id}: p must be {shapes}");
    ensure!(
        curve.cofactor_exponent().is_some_and(|exponent| exponent.magnitude().count_ones() == 1),
        InvalidCurve,
        "{id}: format 1 needs a cofactor that is a power of two"
    );
    let list = || -> Result<String> {
        let maps = maps.iter().map(|each| map(id, curve, each, 3)).collect::<Result<Vec<_>>>()?;
        Ok(format!("[{}]", lines(maps, 2)))
    };
    let a_is_minus_one = *curve.equation().coefficients()[0] == field.integer(-1);
    let family = match (curve.equation().is_edwards(), over_fp2, &maps[..]) {
        (false, false, []) => "Plain(static_tables!(PrimeTables))".into(),
        (false, false, [_]) => format!("Glv({}, static_tables!(PrimeTables))", list()?),
        (false, true, [_]) => format!("Gls({}, static_tables!(ExtensionTables))", list()?),
        (false, true, [_, _]) => format!("GlvGls({}, static_tables!(ExtensionTables))", list()?),
        (true, true, [Map::Scaling(psi)]) => {
            format!("EdwardsGls({}, static_tables!(EdwardsTables))", scaling(curve, psi, 2))
        }
        (true, true, [Map::Core(CoreMap::GlvPhi(_)), Map::Core(CoreMap::InvertingPsi(_))])
            if a_is_minus_one =>
        {
            "EdwardsGlvGls(static_tables!(EdwardsTables))".into()
        }
        (false, ..) => return Err(error!(InvalidCurve, "{id}: over Fp2 the core needs an endomorphism")),
        (true, ..) => {
            return Err(error!(
                InvalidCurve,
                "{id}: an Edwards curve must be over Fp2, with the maps of hlx-e2 or of ted127"
            ));
        }
    };
    Ok(format!(
        "NamedCurve {{{}}}",
        lines([format!("parameters: &{}", item_name(id)), format!("family: Family::{family}")], 1)
    ))
}

/// A [`fourfold::endo::weierstrass::Map`].
pub(super) fn map(id: &str, curve: &Curve, map: &Map, depth: usize) -> Result<String> {
    match map {
        Map::Scaling(map) => Ok(format!("Map::Scaling({})", scaling(curve, map, depth))),
        Map::Isogeny(isogeny) if isogeny.w.is_none() => {
            let velu = &isogeny.velu;
            let fields = [("m", velu.m), ("m_cubed", velu.m_cubed), ("x0", velu.x0), ("t", velu.t)];
            let fields = fields.map(|(name, value)| format!("{name}: {}", packed(curve, &value)));
            Ok(format!("Map::TwoIsogeny(TwoIsogeny {{{}}})", lines(fields, depth)))
        }
        _ => Err(error!(InvalidCurve, "{id}: the core has no map of degree 3")),
    }
}

fn scaling(curve: &Curve, map: &crate::maps::Scaling, depth: usize) -> String {
    let factor = |Factor { value, .. }: &Factor| match *value == curve.field().integer(1) {
        true => "None".into(),
        false => format!("Some({})", packed(curve, value)),
    };
    let fields = [
        format!("conjugates: {}", map.conjugates),
        format!("cx: {}", factor(&map.cx)),
        format!("cy: {}", factor(&map.cy)),
    ];
    format!("Scaling {{{}}}", lines(fields, depth))
}

/// Renders a [`fourfold::scalar::lattice::Lattice`], padded with zeros. For a curve without a lattice, the only
/// sub-scalar is k itself.
pub(super) fn lattice(curve: &Curve, lattice: Option<&Lattice>, depth: usize) -> Result<String> {
    let (mut bits, mut eigenvalues, mut basis, mut rounding) =
        (curve.n().bits(), &[][..], Vec::new(), Vec::new());
    if let Some(lattice) = lattice {
        ensure!(
            lattice.dimension() != 3,
            InvalidCurve,
            "the core decomposes in 2 or 4 dimensions: change or remove `conventions.dimension`"
        );
        let split = lattice.split().unsigned().shifted(ROUNDING_BITS);
        bits = split.ranges().iter().map(|range| range.bound().bits()).max().unwrap_or(0);
        (eigenvalues, basis, rounding) = (&lattice.eigenvalues[1..], split.basis, split.multipliers);
        ensure!(
            rounding.iter().all(|fraction| fraction.bits() <= 256),
            TooLarge,
            "n is too short for the core's rounding"
        );
    }
    basis.resize(4, Vec::new());
    let rows = basis.iter().map(|row| format!("[{}]", lines(padded(row, 4), depth + 2)));
    let fields = [
        format!("bits: {bits}"),
        format!("eigenvalues: [{}]", lines(padded(eigenvalues, 2), depth + 1)),
        format!("basis: [{}]", lines(rows, depth + 1)),
        format!("rounding: [{}]", lines(padded(&rounding, 4), depth + 1)),
    ];
    Ok(format!("Lattice {{{}}}", lines(fields, depth)))
}

fn padded(values: &[BigInt], length: usize) -> impl Iterator<Item = String> {
    (0..length).map(|index| hex(values.get(index).unwrap_or(&BigInt::zero())))
}

pub(super) fn hex(value: &BigInt) -> String {
    format!("hex(\"{value:x}\")")
}

/// Over Fp2, re takes the low 128 bits and im the high.
fn packed(curve: &Curve, element: &Element) -> String {
    let parts = curve.field().coordinate(element);
    hex(&(parts.re + (parts.im << 128)))
}

/// Formats the items of a list whose brackets are indented `depth` times. A short list takes one line, and a longer
/// one takes a line for each item.
pub(super) fn lines(items: impl IntoIterator<Item = String>, depth: usize) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let (joined, indent) = (items.join(", "), "    ".repeat(depth));
    if joined.len() <= 80 && !joined.contains(':') {
        return joined;
    }
    items.iter().fold(String::from("\n"), |text, item| text + &indent + "    " + item + ",\n") + &indent
}
