//! The methods of the papers' timing tables, each described by a *plan*. A plan's name is the id of the same method
//! in the lab, and both take their windows and tables from [`fourfold_study::defaults`].

use fourfold::curves::Parameters;
use fourfold::endo::weierstrass::Map;
use fourfold::scalar::lattice::Lattice;
use fourfold_study::defaults::{FIXED_WINDOW, REGULAR_WINDOW, Situation};
use fourfold_study::generated::{HLX_E1_GLS, HLX_E1_GLS_MAP};
use fourfold_study::recode::sparse::Recoding;

/// The methods that the papers time on these curves, besides `wnaf`, which uses no endomorphism. On any other
/// curve, the wNAF in the highest dimension is timed.
const TIMED: [(&str, &[&str]); 5] = [
    ("numsp256d1", &["sliding-naf"]),
    (
        "gls1271",
        &[
            "sliding-naf",
            "glv2-jsf",
            "glv2-sliding-naf",
            "two-point-sliding-naf",
            "two-point-glv2-sliding-naf",
        ],
    ),
    ("hlx-e1", &["glv4-wnaf", "glv2-wnaf"]),
    ("ls-e1", &["glv4-wnaf", "glv4-regular"]),
    ("ted127", &["glv4-wnaf", "glv4-regular"]),
];

#[derive(Clone, Copy)]
pub enum Algorithm {
    Interleaved(Recoding),
    JointSparse,
    /// Longa and Sica's protected method.
    Regular {
        window: usize,
    },
    /// [s]G + [k]P, with the recodings of s and of k.
    TwoPoints(Recoding, Recoding),
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub name: &'static str,
    pub dimension: usize,
    pub algorithm: Algorithm,
    /// Whether an inversion makes the table affine.
    pub affine: bool,
    /// Whether phi is applied once, and not to every entry of the table.
    pub costly_phi: bool,
    /// What each thread runs, where Longa and Sica spread the method over cores.
    pub parallel: Option<Algorithm>,
    /// The curve's own lattice and maps, unless the method has a lower dimension.
    pub lattice: &'static Lattice,
    pub maps: &'static [Map],
}

/// Returns the plans for a curve. `maps` holds the endomorphisms of a Weierstrass curve, and is empty for an
/// Edwards curve.
pub fn of(parameters: &'static Parameters, maps: &'static [Map]) -> Vec<Plan> {
    let names: &[_] = match TIMED.iter().find(|(id, _)| *id == parameters.id) {
        Some((_, names)) => names,
        None => match parameters.lattice.eigenvalues {
            [[0, 0, 0, 0], _] => &[],
            [_, [0, 0, 0, 0]] => &["glv2-wnaf"],
            _ => &["glv4-wnaf"],
        },
    };
    names.iter().chain(&["wnaf"]).map(|name| plan(parameters, maps, name)).collect()
}

fn plan(parameters: &'static Parameters, maps: &'static [Map], name: &'static str) -> Plan {
    let (id, edwards) = (parameters.id, parameters.equation.is_edwards());
    let dimension =
        [("glv2", 2), ("glv4", 4)].iter().find(|(prefix, _)| name.contains(prefix)).map_or(1, |x| x.1);
    let costly_phi = matches!(maps, [Map::TwoIsogeny(_), ..]);
    let (over_fp2, costly_map) = (parameters.degree == 2, costly_phi || edwards);
    let situation = Situation { curve: Some(id), edwards, over_fp2, dimension, costly_map };
    let [sliding, fixed] =
        [situation.sliding_window(), FIXED_WINDOW].map(|width| Recoding::SlidingNaf { width });
    let (algorithm, affine) = match name.rsplit('-').next() {
        Some("wnaf") => (Algorithm::Interleaved(situation.wnaf()), situation.affine()),
        Some("regular") => (Algorithm::Regular { window: REGULAR_WINDOW }, situation.affine()),
        Some("jsf") => (Algorithm::JointSparse, situation.always_affine()),
        _ if name.starts_with("two-point") => {
            (Algorithm::TwoPoints(fixed, sliding), situation.always_affine())
        }
        _ => (Algorithm::Interleaved(sliding), situation.always_affine()),
    };
    let parallel = match (id, algorithm) {
        ("ted127", Algorithm::Regular { .. }) => Some(Algorithm::Regular { window: 4 }),
        ("ted127" | "ls-e1" | "ls-e2", _) if dimension > 1 => Some(algorithm),
        _ => None,
    };
    let (lattice, maps) = if (id, dimension) == ("hlx-e1", 2) {
        (&HLX_E1_GLS, &HLX_E1_GLS_MAP[..])
    } else {
        (&parameters.lattice, maps)
    };
    Plan { name, dimension, algorithm, affine, costly_phi, parallel, lattice, maps }
}
