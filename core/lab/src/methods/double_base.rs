//! Yao's method and double-base chains on real points (Méloni–Hasan), and double bases on GLV sub-scalars.

use std::collections::BTreeSet;

use fourfold::model::Group;
use fourfold_study::mul::yao::tabulate_vartime;
use num_bigint::BigUint;
use num_traits::Signed;

use super::catalogue::{by_size, glv};
use super::reuse::ReusingModel;
use super::{Job, Method, Origin, Parameter, with_model};
use crate::Result;
use crate::curve::{Curve, Equation};
use crate::double_base::chain::{self, Chain};
use crate::double_base::cost::Shape;
use crate::double_base::yao::{self, Order};
use crate::double_base::{MAX_BITS, MAX_WINDOW_T, Request, Term};
use crate::lattice::Lattice;
use crate::trace::{Operation, Phase, Tagged, Traced, Value};

const YAO: Method = Method {
    id: "yao",
    name: "Yao's method",
    source: "Meloni-Hasan, section III-A",
    dimension: 1,
    x_only: false,
    regular: false,
    applies: |_| true,
    parameters: |curve, _| {
        vec![Parameter::integer("window", 1..=yao::MAX_WIDTH.into(), by_size(curve, 2, 4))]
    },
    run: |job| {
        let rows = recode(job, |k| yao::odd_digits(k, job.settings.size("window") as u32))?;
        Ok(with_model!(job, g => run_yao(job, g, &rows, Order::OddDigits)))
    },
};

const DOUBLE_BASE: Method = Method {
    id: "double-base",
    name: "Yao's method on a double-base expansion",
    source: "Meloni-Hasan, Algorithms 2 to 4",
    parameters: |curve, lattice| {
        vec![
            Parameter::integer("tMax", 0..=MAX_WINDOW_T.into(), default_t_max(curve, lattice)),
            Parameter::integer("bMax", 0..=MAX_BITS.into(), None),
            Parameter::flag("signed", true),
            Parameter::integer("depth", 1..=3, 1),
            Parameter::flag("doublingsFirst", false),
        ]
    },
    run: |job| {
        let option = |name| job.settings.optional(name).map(|value| value as u32);
        let (b_max, t_max, depth) = (option("bMax"), option("tMax"), option("depth"));
        let request = Request { b_max, t_max, depth, unsigned: !job.settings.flag("signed"), window: None };
        let greedy =
            request.resolve(job.terms.iter().map(|term| term.scalar.bits()).max().unwrap_or(0) as u32)?;
        let rows = recode(job, |k| greedy.expand(k))?;
        let order =
            if job.settings.flag("doublingsFirst") { Order::DoublingsFirst } else { Order::TriplingsFirst };
        Ok(with_model!(job, g => run_yao(job, g, &rows, order)))
    },
    ..YAO
};

const MULTIBASE_NAF: Method = Method {
    id: "multibase-naf",
    name: "Multibase NAF",
    source: "Longa-Gebotys; Meloni-Hasan, section VI-B",
    parameters: |curve, _| vec![Parameter::integer("window", 2..=6, by_size(curve, 3, 5))],
    run: |job| run_chain(job, |k| Chain::multibase_naf(k, job.settings.size("window") as u32)),
    ..YAO
};

const TREE: Method = Method {
    id: "tree-chain",
    name: "Double-base chain by tree search",
    source: "After Doche-Habsieger",
    parameters: |_, _| vec![Parameter::integer("width", 1..=chain::MAX_TREE_WIDTH.into(), 4)],
    run: |job| run_chain(job, |k| Chain::tree(k, job.settings.size("width") as u32)),
    ..YAO
};

const OPTIMAL: Method = Method {
    id: "optimal-chain",
    name: "Cheapest double-base chain",
    source: "After Bernstein-Chuengsatiansup-Lange",
    parameters: |curve, _| {
        vec![Parameter::integer("maxDigit", 1..=chain::MAX_DIGIT.into(), by_size(curve, 1, 19))]
    },
    run: |job| {
        // A digit with a factor 2 or 3 adds little, but 2 and 4 are in the table anyway.
        let is_useful = |digit: &u32| matches!(digit % 6, 1 | 5) || matches!(digit, 2 | 4);
        let digits: Vec<u32> = (1..=job.settings.size("maxDigit") as u32).filter(is_useful).collect();
        let shape = nearest_shape(job.curve)?;
        run_chain(job, |k| Chain::optimal(k, &digits, Some(shape)))
    },
    ..YAO
};

pub(super) const METHODS: &[Method] = &[
    YAO,
    DOUBLE_BASE,
    glv(2, "glv2-double-base", "2-GLV with double-base sub-scalars", DOUBLE_BASE),
    glv(4, "glv4-double-base", "4-GLV with double-base sub-scalars", DOUBLE_BASE),
    MULTIBASE_NAF,
    TREE,
    OPTIMAL,
];

/// The cost is flat around its minimum, which lies near one tripling for every 20 bits that a table serves.
/// Sub-scalars share one table where the maps are scalings.
fn default_t_max(curve: &Curve, lattice: Option<&Lattice>) -> i64 {
    let unshared = lattice.filter(|lattice| lattice.images.iter().any(|image| !image.map.keeps_z()));
    let bits = unshared.map_or(curve.n().bits(), |lattice| lattice.bits);
    (bits as i64 / 20).clamp(2, MAX_WINDOW_T.into())
}

/// The row of Table I that is most like the curve's own formulas.
fn nearest_shape(curve: &Curve) -> Result<&'static Shape> {
    Shape::named(match curve.equation() {
        Equation::Edwards { .. } => "Edwards",
        Equation::Weierstrass { a, .. } if a == curve.field().integer(-3) => "Jacobian-3",
        Equation::Weierstrass { .. } => "Jacobian",
    })
}

/// The terms of each sub-scalar, its sign included.
fn recode(job: &Job, expand: impl Fn(&BigUint) -> Result<Vec<Term>>) -> Result<Vec<Vec<Term>>> {
    job.terms
        .iter()
        .map(|row| Ok(with_sign(expand(row.scalar.magnitude())?, row.scalar.is_negative())))
        .collect()
}

fn with_sign(mut terms: Vec<Term>, negative: bool) -> Vec<Term> {
    if negative {
        terms.iter_mut().for_each(|term| term.digit = -term.digit);
    }
    terms
}

fn run_chain(job: &Job, search: impl Fn(&BigUint) -> Result<Chain>) -> Result<Value> {
    let k = &job.terms[0].scalar;
    let Chain { terms, digits } = search(k.magnitude())?;
    let chain = Chain { terms: with_sign(terms, k.is_negative()), digits };
    Ok(with_model!(job, g => {
        let base = g.operand(&job.points(g, 0..1)[0]);
        job.recorder.enter(Phase::Table);
        let mut multiples = chain.tabulate(g, base);
        multiples.iter().flatten().for_each(|multiple| job.recorder.table_entry(multiple.node));
        job.recorder.enter(Phase::Loop);
        finish(job, g, chain.evaluate(g, &mut multiples))
    }))
}

/// Runs Yao's method with a table for each sub-scalar and one shared set of buckets, so that the buckets are summed
/// only once.
fn run_yao<M: ReusingModel>(job: &Job, g: &Traced<M>, rows: &[Vec<Term>], order: Order) -> Value {
    let mut table: Vec<Tagged<M::Operand>> = Vec::new();
    let mut starts: Vec<usize> = Vec::new();
    let base = g.operand(&job.points(g, 0..1)[0]);
    job.recorder.enter(Phase::Table);
    for (row, entries) in entries_needed(job, rows, order).iter().enumerate() {
        let start = table.len();
        starts.push(start);
        table.resize(start + entries.last().map_or(0, |last| last + 1), base.clone());
        if let Origin::Image { source, map } = job.terms[row].origin {
            // A scaling is cheap enough to apply to every entry. A more expensive map only gives the first entry,
            // and the rest are computed from that.
            for entry in entries.iter().take(if map.keeps_z() { usize::MAX } else { 1 }) {
                let original = &table[starts[source] + entry];
                let value = g.inner.image(map, &original.value);
                let moved = || {
                    let mut coefficients = job.recorder.coefficients(original.node);
                    coefficients.swap(source, row);
                    coefficients
                };
                let position = g.inner.position(&M::point(&value));
                let node = job.recorder.record_as(Operation::Endomorphism, &[original.node], moved, position);
                table[start + entry] = Tagged { value, node };
            }
        }
        if !is_scaled(job, row) {
            tabulate_vartime(g, order.table_radix(), &mut table[start..]);
        }
    }
    table.iter().for_each(|entry| job.recorder.table_entry(entry.node));

    job.recorder.enter(Phase::Loop);
    let places = rows.iter().zip(starts).flat_map(|(terms, start)| {
        order.places(terms).map(move |(entry, bucket, negative)| (start + entry, bucket, negative))
    });
    let mut buckets = Order::fill(g, &mut table, places);
    finish(job, g, order.weigh(g, &mut table, &mut buckets))
}

fn is_scaled(job: &Job, row: usize) -> bool {
    matches!(job.terms[row].origin, Origin::Image { map, .. } if map.keeps_z())
}

/// For each sub-scalar, the entries of its table that its terms use, or that a later table is mapped from.
fn entries_needed(job: &Job, rows: &[Vec<Term>], order: Order) -> Vec<BTreeSet<usize>> {
    let mut needed = vec![BTreeSet::new(); rows.len()];
    for (entries, terms) in needed.iter_mut().zip(rows) {
        entries.extend(order.places(terms).map(|(entry, ..)| entry));
    }
    for row in (0..rows.len()).rev() {
        if let (Origin::Image { source, .. }, false) = (job.terms[row].origin, needed[row].is_empty()) {
            if is_scaled(job, row) {
                let entries = needed[row].clone();
                needed[source].extend(entries);
            } else {
                needed[row].insert(0);
                needed[source].insert(0);
            }
        }
    }
    needed
}

fn finish<M: ReusingModel>(job: &Job, g: &Traced<M>, sum: Option<Tagged<M::Operand>>) -> Value {
    let sum = sum.map_or_else(|| g.identity(), |sum| Tagged { value: M::point(&sum.value), node: sum.node });
    job.finish_point(g, &sum)
}
