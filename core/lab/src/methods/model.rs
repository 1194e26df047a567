//! The papers' coordinates on a run-time curve: Jacobian, or extended Edwards.

use std::ops::Range;

use fourfold::ct::Words;
use fourfold::field::constant::Constant;
use fourfold::field::{Arithmetic, Field};
use fourfold::model::edwards::Edwards;
use fourfold::model::{Affine, Model};
use fourfold_study::field::cheapest_constant_vartime;
use fourfold_study::model::jacobian::{self, Jacobian};
use fourfold_study::mul::precompute::{Images, Tabulates, tabulate_vartime};
use num_bigint::BigInt;

use super::{Job, Origin, Term};
use crate::counted::CountedField;
use crate::field::Element;
use crate::maps::Map;
use crate::trace::{Locates, Operation, Phase, Position, Tagged, Traced, Value};

/// The largest number of multiplications and squarings for which a map is applied to every table entry. A more
/// expensive map is applied once, and the image's table is built by additions (Longa and Sica, section 8).
const CHEAP_MAP: u64 = 4;

/// A model that the lab's methods run on.
pub trait LabModel:
    Model<Field = CountedField> + Locates + Tabulates<<Self as Model>::Entry> + Tabulates<<Self as Model>::Cached>
{
    fn apply(&self, map: &Map, p: &mut Self::Point);
}

impl Locates for Jacobian<CountedField> {
    fn position(&self, p: &Self::Point) -> Position {
        Position::Jacobian([p.x, p.y, p.z])
    }
}

impl LabModel for Jacobian<CountedField> {
    fn apply(&self, map: &Map, p: &mut Self::Point) {
        let f = &self.field;
        let [x, y, z] = match p.z == f.one() {
            true => map.jacobian_from_affine(f, [p.x, p.y]),
            false => map.jacobian(f, [p.x, p.y, p.z]),
        };
        *p = jacobian::Point { x, y, z };
    }
}

impl Locates for Edwards<CountedField, Option<Constant<Element>>> {
    fn position(&self, p: &Self::Point) -> Position {
        Position::Projective([p.x, p.y, p.z])
    }
}

impl LabModel for Edwards<CountedField, Option<Constant<Element>>> {
    fn apply(&self, map: &Map, p: &mut Self::Point) {
        map.edwards(&self.field, p);
    }
}

impl Job<'_> {
    pub fn jacobian(&self, a: &Element) -> Traced<'_, Jacobian<CountedField>> {
        let f = &self.field;
        Traced { inner: f.uncounted(|| Jacobian::new(f.clone(), a)), recorder: &self.recorder }
    }

    pub fn edwards(
        &self,
        a: &Element,
        d: &Element,
    ) -> Traced<'_, Edwards<CountedField, Option<Constant<Element>>>> {
        let f = &self.field;
        let a = (!f.equal(a, &f.small(-1)).declassify()).then(|| cheapest_constant_vartime(f.inner(), a));
        Traced { inner: f.uncounted(|| Edwards::new(f.clone(), a, d)), recorder: &self.recorder }
    }

    /// Returns the points of the terms in `rows`. None of them may be the image of a term outside `rows`.
    pub fn points<M: LabModel>(&self, g: &Traced<M>, rows: Range<usize>) -> Vec<Tagged<M::Point>> {
        self.recorder.enter(Phase::Setup);
        let mut points: Vec<Tagged<M::Point>> = Vec::new();
        for row in rows.clone() {
            let (operation, value) = match self.terms[row].origin {
                Origin::Given(None) => (Operation::Load, g.inner.identity()),
                Origin::Given(Some([x, y])) => (Operation::Load, g.inner.lift(&Affine { x, y })),
                Origin::Image { source, map } => {
                    let mut image = points[source - rows.start].value;
                    g.inner.apply(map, &mut image);
                    (Operation::Endomorphism, image)
                }
            };
            points.push(Tagged { value, node: self.recorder.base(operation, row, g.inner.position(&value)) });
        }
        points
    }

    /// The first `size` odd multiples of the point of each of the terms `rows`, in turn.
    pub fn tables<M: LabModel + Tabulates<A>, A: Words>(
        &self,
        g: &Traced<M>,
        rows: Range<usize>,
        size: usize,
        affine: bool,
    ) -> Vec<Tagged<A>> {
        let cheap_source = |term: &Term| match term.origin {
            Origin::Image { source, map } if map.keeps_z() || (!affine && self.is_cheap(&g.inner, map)) => {
                Some(source - rows.start)
            }
            _ => None,
        };
        let mut sources: Vec<usize> = self.terms[rows.clone()].iter().rev().map_while(cheap_source).collect();
        sources.reverse();

        let map = |j: usize, p: &mut Tagged<M::Point>| {
            let row = rows.start + j;
            let Origin::Image { source, map } = self.terms[row].origin else { return };
            g.inner.apply(map, &mut p.value);
            let moved = || -> Vec<BigInt> {
                let mut coefficients = self.recorder.coefficients(p.node);
                coefficients.swap(source, row);
                coefficients
            };
            p.node = self.recorder.record_as(
                Operation::Endomorphism,
                &[p.node],
                moved,
                g.inner.position(&p.value),
            );
        };
        let bases = self.points(g, rows.start..rows.end - sources.len());
        let mut tables = vec![Words::ZEROED; rows.len() * size];
        let images = Images { bases: &bases, sources: &sources, map: &map };
        tabulate_vartime(g, &images, &mut vec![Words::ZEROED; tables.len()], &mut tables);
        tables
    }

    fn is_cheap<M: LabModel>(&self, g: &M, map: &Map) -> bool {
        let cost = self.field.uncounted(|| self.field.measure(|| g.apply(map, &mut g.identity())));
        cost.mul + cost.sqr <= CHEAP_MAP
    }

    /// [`Job::finish`] for a traced point.
    pub fn finish_point<M: Locates>(&self, g: &Traced<M>, sum: &Tagged<M::Point>) -> Value {
        self.finish(sum.node, g.inner.position(&sum.value))
    }
}

/// Evaluates an expression with `$g` bound to the job's traced model, whichever type that has.
#[macro_export]
#[doc(hidden)]
macro_rules! with_model {
    ($job:expr, $g:ident => $body:expr) => {
        match $job.curve.equation() {
            $crate::curve::Equation::Weierstrass { a, .. } => {
                let $g = &$job.jacobian(&a);
                $body
            }
            $crate::curve::Equation::Edwards { a, d } => {
                let $g = &$job.edwards(&a, &d);
                $body
            }
        }
    };
}
pub use with_model;
