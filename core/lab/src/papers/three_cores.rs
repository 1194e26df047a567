//! The schedule that Longa and Sica only estimate (section 7.1), run on one thread and counted core by core.
//!
//! Two cores take turns to add up the four table entries of a column of digits. The third runs all the doublings,
//! and adds each column's sum.

use fourfold::ct::{Mask, Words};
use fourfold::model::edwards::Cached;
use fourfold::model::{Adds, Affine, Caches, Group};
use fourfold::recode::regular::Regular;
use fourfold_study::mul::precompute::Tabulates;
use num_bigint::BigInt;

use super::{Sampler, Table, Tolerance, Weights};
use crate::Result;
use crate::curve::{Curve, Equation};
use crate::methods::{Job, LabModel, Settings, Term};
use crate::trace::{Tagged, Traced, Value};

const WINDOW: usize = 5;
const SAMPLES: u32 = 20;

/// The work after the tables are made.
#[derive(Default)]
struct Work {
    doublings: u32,
    additions: u32,
    /// The cost of the critical path: the first column, which the doubling core waits for, and all of that core's
    /// work.
    longest_path: f64,
    /// The cost of the most expensive column, and of the cheapest sequence of doublings between two columns.
    column: f64,
    between_columns: f64,
}

fn run<M: LabModel + Tabulates<A>, A: Words>(
    job: &Job,
    g: &Traced<M>,
    affine: bool,
    weights: Weights,
) -> (Value, Work) {
    let (f, shape) = (&job.field, Regular::new(job.bits(), WINDOW));
    let tables = job.tables::<M, A>(g, 0..job.terms.len(), shape.table_size(), affine);
    let rows = || job.terms.iter().map(Term::sub_scalar).zip(tables.chunks(shape.table_size()));
    let price = |work: &mut dyn FnMut()| {
        let lookups = job.recorder.lookups();
        let counts = f.measure(work);
        weights.total(counts, job.recorder.lookups() - lookups)
    };
    // The last column subtracts the points that were added when even sub-scalars were made odd.
    let column = |place: Option<usize>| -> Tagged<M::Point> {
        let entries = rows().map(|(k, table)| {
            match place.map(|i| shape.digit(&k.magnitude, i).negate_if(k.negative)) {
                Some(digit) => (g.look_up(table, [digit.index; 2], digit.negative), Mask::TRUE),
                None => (g.look_up(&table[..1], [0; 2], !k.negative), Mask::from_bit(!k.magnitude[0])),
            }
        });
        let sum = entries.fold(None, |sum: Option<Tagged<M::Point>>, (entry, counts)| {
            let with_entry = sum.map_or_else(
                || g.start(&entry),
                |mut sum| {
                    g.add(&mut sum, &entry);
                    sum
                },
            );
            Some(counts.select(&with_entry, &sum.unwrap_or(g.identity())))
        });
        sum.unwrap_or(g.identity())
    };

    let (mut work, mut sum) = (Work { between_columns: f64::INFINITY, ..Work::default() }, g.identity());
    work.longest_path = price(&mut || sum = column(Some(shape.digits - 1)));
    for place in (0..shape.digits - 1).rev().map(Some).chain([None]) {
        let mut addend = Tagged::<M::Cached>::ZEROED;
        work.column = work.column.max(price(&mut || addend = g.cache(&column(place))));
        if place.is_some() {
            let doublings = price(&mut || (0..shape.step).for_each(|_| g.double(&mut sum)));
            work.doublings += shape.step as u32;
            work.between_columns = work.between_columns.min(doublings);
            work.longest_path += doublings;
        }
        work.longest_path += price(&mut || g.add(&mut sum, &addend));
        work.additions += 1;
    }
    (job.finish_point(g, &sum), work)
}

pub(super) fn table() -> Result<Table> {
    let mut table = Table::new("Longa-Sica, section 7.1: three cores, protected, w = 5, without the tables");
    for (id, lookup) in [("ted127", 1.28), ("ls-e1", 0.83)] {
        let (curve, weights) = (Curve::named(id)?, Weights::protected(lookup));
        let (lattice, generator) = (curve.select_lattice(Some(4), None)?, Some(curve.generator()));
        let (mut sampler, mut right, mut works) = (Sampler::new("three cores"), 0, Vec::new());
        for _ in 0..SAMPLES {
            let k = BigInt::from(sampler.below(curve.n().magnitude()));
            let terms =
                Term::images("P", curve.check_point(generator)?, Some(lattice), lattice.decompose(&k));
            let job = Job::new(&curve, Some(lattice), terms, Settings(Vec::new()), false);
            let (value, work) = match curve.equation() {
                Equation::Weierstrass { a, .. } => {
                    run::<_, Affine<_>>(&job, &job.jacobian(&a), true, weights)
                }
                Equation::Edwards { a, d } => run::<_, Cached<_>>(&job, &job.edwards(&a, &d), false, weights),
            };
            right += u32::from(Some(value) == curve.multiply(&k, generator)?.map(Value::Point));
            works.push(work);
        }
        let most = |part: fn(&Work) -> f64| works.iter().map(part).fold(0.0, f64::max);
        let bits = curve.n().bits() as f64;
        table.require_equal(&format!("{id}: right results"), &SAMPLES.to_string(), &right.to_string());
        let doublings = most(|work| work.doublings.into());
        table.compare("  doublings, against l / 4", bits / 4.0, doublings, 1, Tolerance::WITHIN_REACH);
        let additions = most(|work| work.additions.into());
        table.compare(
            "  general additions, against l / 16",
            bits / 16.0,
            additions,
            1,
            Tolerance::WITHIN_REACH,
        );
        let load = most(|work| work.column / (2.0 * work.between_columns));
        table.compare(
            "  an adding core's work over the doublings meanwhile",
            1.0,
            load,
            2,
            Tolerance::PercentAbove(0.0),
        );
        table.show(
            "  Total Cost of the longest path in m_s",
            "",
            &format!("{:.0}", most(|work| work.longest_path)),
        );
    }
    Ok(table)
}
