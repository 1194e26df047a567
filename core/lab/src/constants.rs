//! Writes `core/src/curves/generated.rs`: all that the core needs of a curve, derived from its definition.

use fourfold::scalar::lattice::ROUNDING_BITS;
use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::curve::Curve;
use crate::definitions::CURVES;
use crate::field::{Coordinate, Element};
use crate::integer::divide_to_nearest;
use crate::lattice::Lattice;
use crate::maps::{CoreMap, Map};
use crate::{Result, ensure, error};

/// The generated file, in the checkout that this crate was built from.
pub const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/curves/generated.rs");

/// The core's quotients err a little, so its sub-scalars pass the exact bound by up to this share: 2^-32.
const SLACK_BITS: usize = ROUNDING_BITS - 256;

const HEADER: &str = "\
//! Generated from `core/lab/src/definitions.rs` by `cargo run -p fourfold-lab --bin constants`. Do not edit.

use super::Parameters;
use crate::limbs::hex;
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;
";

/// The text of the file.
pub fn source() -> Result<String> {
    let mut text = HEADER.to_string();
    for definition in CURVES.iter().filter(|definition| definition.in_core) {
        text += &parameters(definition.id, &Curve::new(definition.description())?)?;
    }
    let hlx = Curve::named("hlx-e1")?;
    let gls = lattice(&hlx, Some(hlx.select_lattice(None, Some("gls2"))?), 0)?;
    Ok(text
        + &format!(
            "\n/// hlx-e1 in two dimensions, for the map psi^3.\n#[rustfmt::skip]\npub static HLX_E1_GLS: Lattice = {gls};\n"
        ))
}

/// The item for one curve, or the reason why the core cannot hold it.
pub fn parameters(id: &str, curve: &Curve) -> Result<String> {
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
    let element = |element: &Element| packed(&field.coordinate(element));
    let [a, second] = curve.equation().coefficients().map(element);
    let (model, name) = if curve.equation().is_edwards() { ("Edwards", "d") } else { ("Weierstrass", "b") };
    let generator =
        [format!("x: {}", packed(&curve.generator().x)), format!("y: {}", packed(&curve.generator().y))];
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
        format!("endomorphism: &[{}]", lines(map_constants(id, curve)?.iter().map(element), 1)),
    ];
    let item = id.to_uppercase().replace('-', "_");
    Ok(format!("\n#[rustfmt::skip]\npub static {item}: Parameters = Parameters {{{}}};\n", lines(fields, 0)))
}

/// The constants of the generating maps, in the order in which the core's `Endo` types read them.
fn map_constants(id: &str, curve: &Curve) -> Result<Vec<Element>> {
    let mut constants = Vec::new();
    for image in curve.default_lattice().iter().flat_map(|lattice| lattice.images.iter().take(2)) {
        match &image.map {
            Map::Scaling(scaling) => {
                constants.push(scaling.cx.value);
                // Elsewhere the map's form fixes cy, as 1 or -1.
                constants.extend(
                    (scaling.conjugates && !curve.equation().is_edwards()).then_some(scaling.cy.value),
                );
            }
            Map::Core(CoreMap::FourQPhi(all) | CoreMap::FourQPsi(all)) => return Ok(all.clone()),
            Map::Isogeny(isogeny) if isogeny.w.is_some() => {
                return Err(error!(InvalidCurve, "{id}: the core has no map of degree 3"));
            }
            Map::Transported(_) => {
                return Err(error!(InvalidCurve, "{id}: the core has no formula for {}", image.name));
            }
            map => constants.extend(map.formula(curve.field()).constants.into_iter().map(|(_, value)| value)),
        }
    }
    Ok(constants)
}

/// A [`fourfold::scalar::lattice::Lattice`], padded with zeros. Without a lattice, k is its own sub-scalar.
fn lattice(curve: &Curve, lattice: Option<&Lattice>, depth: usize) -> Result<String> {
    let (mut bits, mut eigenvalues, mut basis, mut rounding) =
        (curve.n().bits(), &[][..], Vec::new(), Vec::new());
    if let Some(lattice) = lattice {
        ensure!(
            lattice.dimension() != 3,
            InvalidCurve,
            "the core decomposes in 2 or 4 dimensions: change or remove `conventions.dimension`"
        );
        let bound: BigInt = lattice.bound() + 1u32;
        bits = (&bound + (&bound >> SLACK_BITS)).bits();
        eigenvalues = &lattice.eigenvalues[1..];
        for (row, inverse) in lattice.basis.iter().zip(&lattice.inverse_row) {
            // A row's sign is free, and the core wants no negative fractions.
            basis.push(
                row.iter().map(|entry| if inverse.is_negative() { -entry } else { entry.clone() }).collect(),
            );
            rounding.push(divide_to_nearest(&(inverse.abs() << ROUNDING_BITS), &lattice.determinant));
        }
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

fn hex(value: &BigInt) -> String {
    format!("hex(\"{value:x}\")")
}

/// Over Fp2, re takes the low 128 bits and im the high.
fn packed(Coordinate { re, im }: &Coordinate) -> String {
    hex(&(re + (im << 128)))
}

/// What goes between brackets that are indented `depth` times: a short list on one line, else one item a line.
fn lines(items: impl IntoIterator<Item = String>, depth: usize) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let (joined, indent) = (items.join(", "), "    ".repeat(depth));
    if joined.len() <= 80 && !joined.contains(':') {
        return joined;
    }
    items.iter().fold(String::from("\n"), |text, item| text + &indent + "    " + item + ",\n") + &indent
}
