//! The methods of the three GLV papers, with the windows and tables that each paper uses.

use std::ops::RangeInclusive;

use fourfold_study::defaults::{self, Situation};
use fourfold_study::recode::sparse::Recoding;

use super::{Job, Method, Parameter, windows};
use crate::curve::Curve;
use crate::lattice::Lattice;
use crate::trace::Value;
use crate::{Result, ensure};

/// If n has fewer bits than this, a full-size window would cover the whole scalar, so smaller defaults are used.
const TOY_BITS: u64 = 32;

/// Each range ends where a table would pass 64 entries.
pub(super) const WINDOW: RangeInclusive<i64> = 2..=8;
pub(super) const SLIDING_WINDOW: RangeInclusive<i64> = 2..=7;
pub(super) const MAX_DIGIT: RangeInclusive<i64> = 1..=127;

const DOUBLE_AND_ADD: Method = Method {
    id: "double-and-add",
    name: "Double-and-add",
    source: "The left-to-right binary method",
    dimension: 1,
    x_only: false,
    regular: false,
    applies: |_| true,
    parameters: |_, _| Vec::new(),
    run: |job| Ok(interleaved(job, true, Recoding::Binary)),
};

const NAF: Method = Method {
    id: "naf",
    name: "Non-adjacent form",
    source: "Galbraith-Lin-Scott, section 5",
    run: |job| Ok(interleaved(job, true, Recoding::NAF)),
    ..DOUBLE_AND_ADD
};

const WNAF: Method = Method {
    id: "wnaf",
    name: "Width-w NAF",
    source: "Hu-Longa-Xu, section 6.2; Longa-Sica, section 8",
    parameters: |curve, lattice| {
        let (width, greatest) = match situation(curve, lattice).wnaf() {
            Recoding::Wnaf { width } => (Some(by_size(curve, 3, width as i64)), None),
            _ => (None, Some(defaults::MAX_DIGIT.into())),
        };
        let window = Parameter::integer("window", WINDOW, width);
        vec![window.instead_of("maxDigit"), max_digit(greatest).instead_of("window"), affine(curve)]
    },
    run: run_wnaf,
    ..DOUBLE_AND_ADD
};

const FRACTIONAL: Method = Method {
    id: "fractional-wnaf",
    name: "Fractional wNAF",
    source: "Hu-Longa-Xu, section 6.2",
    parameters: |curve, _| {
        vec![max_digit(Some(by_size(curve, 5, defaults::MAX_DIGIT.into()))), affine(curve)]
    },
    ..WNAF
};

pub(super) const SLIDING: Method = Method {
    id: "sliding-naf",
    name: "Sliding windows over a NAF",
    source: "Galbraith-Lin-Scott, sections 5 and 6.2",
    parameters: |curve, lattice| vec![sliding_window(curve, lattice), affine_if_weierstrass(curve)],
    run: |job| Ok(interleaved(job, job.settings.flag("affine"), sliding(job, "window"))),
    ..DOUBLE_AND_ADD
};

const JOINT_SPARSE: Method = Method {
    id: "glv2-jsf",
    name: "2-GLV, joint sparse form",
    source: "Galbraith-Lin-Scott, sections 5 and 6.2",
    dimension: 2,
    parameters: |curve, _| vec![affine_if_weierstrass(curve)],
    run: |job| Ok(windows::joint_sparse(job, job.settings.flag("affine"))),
    ..DOUBLE_AND_ADD
};

const REGULAR: Method = Method {
    id: "regular",
    name: "Regular windows",
    source: "Longa-Sica, section 7 and Algorithm 4",
    regular: true,
    parameters: |curve, _| {
        vec![
            Parameter::integer("window", WINDOW, by_size(curve, 3, defaults::REGULAR_WINDOW as i64)),
            affine(curve),
        ]
    },
    run: |job| Ok(windows::regular_windows(job, job.settings.flag("affine"), job.settings.size("window"))),
    ..DOUBLE_AND_ADD
};

const COLUMNS: Method = Method {
    source: "Faz-Hernández, Longa and Sánchez, GLV-SAC",
    regular: true,
    run: |job| Ok(windows::aligned_columns(job)),
    ..DOUBLE_AND_ADD
};

const COMB: Method = Method {
    id: "comb",
    name: "Fixed-base comb",
    source: "Galbraith-Lin-Scott, section 6.4; signed as by Hamburg",
    regular: true,
    parameters: |curve, _| {
        vec![
            Parameter::integer("teeth", 1..=8, by_size(curve, 3, 5)),
            Parameter::integer("blocks", 1..=8, by_size(curve, 1, 2)),
        ]
    },
    run: |job| Ok(windows::fixed_base_comb(job, job.settings.size("teeth"), job.settings.size("blocks"))),
    ..DOUBLE_AND_ADD
};

/// `method` on the sub-scalars of a decomposition.
pub(super) const fn glv(dimension: usize, id: &'static str, name: &'static str, method: Method) -> Method {
    Method { id, name, dimension, ..method }
}

pub(super) const METHODS: &[Method] = &[
    DOUBLE_AND_ADD,
    NAF,
    WNAF,
    FRACTIONAL,
    SLIDING,
    REGULAR,
    COMB,
    glv(2, "glv2-double-and-add", "2-GLV, interleaved bits", DOUBLE_AND_ADD),
    JOINT_SPARSE,
    glv(2, "glv2-wnaf", "2-GLV, interleaved wNAF", WNAF),
    glv(2, "glv2-fractional-wnaf", "2-GLV, interleaved fractional wNAF", FRACTIONAL),
    glv(2, "glv2-sliding-naf", "2-GLV, interleaved sliding windows", SLIDING),
    glv(2, "glv2-regular", "2-GLV, regular windows", REGULAR),
    glv(2, "glv2-columns", "2-GLV, sign-aligned columns", COLUMNS),
    glv(3, "glv3-wnaf", "3-GLV, interleaved wNAF", WNAF),
    glv(4, "glv4-double-and-add", "4-GLV, interleaved bits", DOUBLE_AND_ADD),
    glv(4, "glv4-wnaf", "4-GLV, interleaved wNAF", WNAF),
    glv(4, "glv4-fractional-wnaf", "4-GLV, interleaved fractional wNAF", FRACTIONAL),
    glv(4, "glv4-sliding-naf", "4-GLV, interleaved sliding windows", SLIDING),
    glv(4, "glv4-regular", "4-GLV, regular windows", REGULAR),
    glv(4, "glv4-columns", "4-GLV, sign-aligned columns", COLUMNS),
];

/// Whether this is the method to use in its dimension when the caller names none.
pub(super) fn is_default(method: &Method) -> bool {
    matches!(method.id, "wnaf" | "glv2-wnaf" | "glv3-wnaf" | "glv4-wnaf")
}

fn interleaved(job: &Job, affine: bool, recoding: Recoding) -> Value {
    windows::interleaved(job, affine, recoding, 0, recoding)
}

fn run_wnaf(job: &mut Job) -> Result<Value> {
    let recoding = match job.settings.optional("maxDigit") {
        Some(max_digit) => fractional(max_digit)?,
        None => Recoding::Wnaf { width: job.settings.size("window") },
    };
    Ok(interleaved(job, job.settings.flag("affine"), recoding))
}

pub(super) fn fractional(max_digit: i64) -> Result<Recoding> {
    ensure!(max_digit % 2 == 1, InvalidOption, "maxDigit must be odd");
    Ok(Recoding::Fractional { max_digit: max_digit as i16 })
}

/// Sliding windows as wide as the named option says.
pub(super) fn sliding(job: &Job, option: &str) -> Recoding {
    Recoding::SlidingNaf { width: job.settings.size(option) }
}

pub(super) fn by_size(curve: &Curve, toy: i64, full: i64) -> i64 {
    if curve.n().bits() < TOY_BITS { toy } else { full }
}

fn situation(curve: &Curve, lattice: Option<&Lattice>) -> Situation<'static> {
    Situation {
        curve: curve.id(),
        edwards: curve.equation().is_edwards(),
        over_fp2: curve.field().degree() == 2,
        dimension: lattice.map_or(1, Lattice::dimension),
        costly_map: lattice.iter().flat_map(|lattice| &lattice.images).any(|image| !image.map.keeps_z()),
    }
}

pub(super) fn sliding_window(curve: &Curve, lattice: Option<&Lattice>) -> Parameter {
    let width = situation(curve, lattice).sliding_window();
    Parameter::integer("window", SLIDING_WINDOW, by_size(curve, 3, width as i64))
}

fn max_digit(default: Option<i64>) -> Parameter {
    Parameter::integer("maxDigit", MAX_DIGIT, default)
}

fn affine(curve: &Curve) -> Parameter {
    Parameter::flag("affine", situation(curve, None).affine())
}

pub(super) fn affine_if_weierstrass(curve: &Curve) -> Parameter {
    Parameter::flag("affine", situation(curve, None).always_affine())
}
