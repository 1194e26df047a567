//! The lists of curves in the package's TypeScript.

use crate::curve::Curve;
use crate::definitions::{CURVES, Definition, GROUPS, TOYS};

/// `ts/api/curve-list.ts`, for the curves of `CURVES` in their order.
pub(super) fn curve_list(curves: &[(&Definition, Curve)]) -> String {
    let (mut types, mut values) = (String::new(), String::new());
    for (position, (Definition { id, source, p, .. }, curve)) in curves.iter().enumerate() {
        let key = if id.contains('-') { format!("'{id}'") } else { id.to_string() };
        let (field, coordinate) = if curve.field().degree() == 2 { ("Fp2", "Fp2") } else { ("Fp", "bigint") };
        let dimensions = curve.default_lattice().map(|lattice| format!("{} dimensions", lattice.dimension()));
        let dimensions = dimensions.as_deref().unwrap_or("no endomorphism");
        types += &format!("  /** {source}. Over {field}, p = {p}: {dimensions}. */\n");
        types += &format!("  readonly {key}: Scheme<{coordinate}>;\n");
        values += &format!("  {key}: over{field}({position}),\n");
    }
    format!(
        "
import type {{ Fp2 }} from './coordinates.js';
import type {{ Scheme }} from './scheme.js';

/** A coordinate is a `bigint` over Fp, and `[re, im]` over Fp2. */
export interface Curves {{
{types}}}

/** Makes each scheme from its position in the core's `CURVES`. */
export const listCurves = (
  overFp: (position: number) => Scheme<bigint>,
  overFp2: (position: number) => Scheme<Fp2>,
): Curves => ({{
{values}}});
"
    )
}

/// `ts/lab/ids.ts`.
pub(super) fn lab_ids() -> String {
    let [curves, groups, toys] = [CURVES, GROUPS, TOYS]
        .map(|list| list.iter().fold(String::new(), |text, curve| text + "  '" + curve.id + "',\n"));
    format!(
        "
/** The curves of the papers, then secp256k1 and FourQ. */
export const curveIds = Object.freeze([
{curves}] as const);

/** The groups of pairings and proof systems. Every function of the lab takes them too. */
export const groupIds = Object.freeze([
{groups}] as const);

/** Curves small enough to draw, one of each kind. Every function of the lab takes them too. */
export const toyCurveIds = Object.freeze([
{toys}] as const);

export type CurveId = (typeof curveIds | typeof groupIds | typeof toyCurveIds)[number];
"
    )
}
