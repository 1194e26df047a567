//! The constants generator. It derives every curve constant and list of curves outside the lab from the
//! definitions.

mod pairing;
mod rust;
mod typescript;

use self::rust::{item, lattice, lines, map};
pub use self::rust::{named_curve, parameters};
use crate::Result;
use crate::curve::Curve;
use crate::definitions::{CURVES, Ships};

/// The checkout that this crate was built from.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../");

const NOTICE: &str = "Generated from `core/lab/src/definitions.rs` by `npm run constants`. Do not edit.";

const CORE_IMPORTS: &str = "
use super::Parameters;
use super::limb64::{EdwardsTables, ExtensionTables, Family, NamedCurve, PrimeTables};
use crate::endo::weierstrass::{Map, Scaling, TwoIsogeny};
use crate::limbs::hex;
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;
use crate::static_tables;
";

const STUDY_IMPORTS: &str = "
use fourfold::endo::weierstrass::{Map, Scaling};
use fourfold::limbs::hex;
use fourfold::scalar::lattice::Lattice;
";

/// Returns the path of each generated file, relative to [`ROOT`], and its text.
pub fn files() -> Result<[(&'static str, String); 5]> {
    let (mut core, mut listed) = (format!("//! {NOTICE}\n{CORE_IMPORTS}"), Vec::new());
    for definition in CURVES.iter().filter(|definition| definition.ships != Ships::No) {
        let curve = Curve::new(definition.description())?;
        core += &parameters(definition.id, &curve, definition.ships == Ships::Alone)?;
        listed.extend((definition.ships == Ships::InCurves).then_some((definition, curve)));
    }
    // Programs see this order in `Object.keys(curves)`, which ends with ted127.
    listed.sort_by_key(|(definition, _)| definition.id == "ted127");
    let entries = listed.iter().map(|(definition, curve)| named_curve(definition.id, curve));
    let entries = format!("[{}]", lines(entries.collect::<Result<Vec<_>>>()?, 0));
    core += &item("The curves of format 1.", "CURVES", &format!("[NamedCurve; {}]", listed.len()), &entries);
    Ok([
        ("core/src/curves/generated.rs", core),
        ("core/src/pairing/generated.rs", format!("//! {NOTICE}\n{}", pairing::items()?)),
        ("core/study/src/generated.rs", format!("//! {NOTICE}\n{STUDY_IMPORTS}{}", study()?)),
        ("ts/api/curve-list.ts", format!("// {NOTICE}\n{}", typescript::curve_list(&listed))),
        ("ts/lab/ids.ts", format!("// {NOTICE}\n{}", typescript::lab_ids())),
    ])
}

/// Generates the constants that only the benchmarks need.
fn study() -> Result<String> {
    let only_map = |id: &str, name: &str| -> Result<String> {
        let curve = Curve::named(id)?;
        Ok(format!("[{}]", map(id, &curve, &curve.endomorphism(name)?.map, 0)?))
    };
    let hlx = Curve::named("hlx-e1")?;
    let gls = lattice(&hlx, Some(hlx.select_lattice(None, Some("gls2"))?), 0)?;
    Ok(item("hlx-e1 in two dimensions.", "HLX_E1_GLS", "Lattice", &gls)
        + &item("Its map there, psi^3.", "HLX_E1_GLS_MAP", "[Map; 1]", &only_map("hlx-e1", "psi3")?)
        + &item("secp256k1's phi.", "SECP256K1_MAP", "[Map; 1]", &only_map("secp256k1", "phi")?))
}
