//! Runs one of the papers' methods on a model, either whole or as one thread's share. Both the timings and the
//! operation counts use this code.

use fourfold::ct::Words;
use fourfold::curves::Parameters;
use fourfold::endo::Endo;
use fourfold::field::{Encoded, Field, Load};
use fourfold::limbs::U256;
use fourfold::model::{Affine, Group, Model};
use fourfold::mul::regular;
use fourfold::recode::regular::Regular;
use fourfold::scalar::SubScalar;
use fourfold_study::model::jacobian::Jacobian;
use fourfold_study::mul::joint::joint_sparse_vartime;
use fourfold_study::mul::precompute::{Images, Tabulates, with_images};
use fourfold_study::mul::windowed::{OddMultiples, Terms, multiply_vartime, multiply_with_fixed_vartime};
use fourfold_study::recode::sparse::Recoding;

use crate::plans::{Algorithm, Plan};

/// The largest table sizes that a method needs for a variable point and for a fixed point.
const FRESH_POINTS: usize = 32;
const FIXED_POINTS: usize = 42;

pub type FixedTables<M> = OddMultiples<<M as Model>::Entry, FIXED_POINTS>;

/// A model that can build both affine and projective tables.
pub trait PaperModel: Model + Tabulates<<Self as Model>::Entry> + Tabulates<<Self as Model>::Cached> {}

impl<M: Model + Tabulates<M::Entry> + Tabulates<M::Cached>> PaperModel for M {}

pub fn load<M: Model<Field: Load>>(g: &M, words: &Affine<U256>) -> M::Point {
    g.lift(&Affine { x: g.field().load(&words.x), y: g.field().load(&words.y) })
}

/// The canonical affine coordinates.
pub fn store<M: Model<Field: Encoded>>(g: &M, p: &M::Point) -> [U256; 2] {
    let Affine { x, y } = g.to_affine(p);
    [g.field().store(&x), g.field().store(&y)]
}

pub fn jacobian<F: Field + Load>(field: F, parameters: &Parameters) -> Jacobian<F> {
    let a = field.load(parameters.equation.coefficients()[0]);
    Jacobian::new(field, &a)
}

/// Wraps endomorphisms so that phi counts as costly: it is applied once to the point, and not to each table entry.
/// An affine table needs that if phi changes Z.
struct CostlyPhi<'a, E>(&'a E);

impl<G: Group, E: Endo<G>> Endo<G> for CostlyPhi<'_, E> {
    const DIMENSION: usize = E::DIMENSION;
    const CHEAP: [bool; 2] = [false, E::CHEAP[1]];

    fn apply(&self, g: &G, map: usize, p: &mut G::Point) {
        self.0.apply(g, map, p);
    }
}

pub struct Method<'a, M, E> {
    pub model: &'a M,
    pub endo: E,
    pub plan: Plan,
}

/// A multiplication, once its scalar is decomposed.
#[derive(Clone, Copy)]
pub struct Job<Point> {
    pub scalars: [SubScalar; 4],
    pub point: Point,
}

impl<M: PaperModel, E: Endo<M>> Method<'_, M, E> {
    pub fn job(&self, k: &U256, point: M::Point) -> Job<M::Point> {
        Job { scalars: self.plan.lattice.decompose(self.plan.dimension, k), point }
    }

    fn with_images<T>(&self, count: usize, p: &M::Point, work: impl FnOnce(&Images<M::Point>) -> T) -> T {
        if self.plan.costly_phi {
            with_images(self.model, &CostlyPhi(&self.endo), count, p, work)
        } else {
            with_images(self.model, &self.endo, count, p, work)
        }
    }

    /// Computes the part of the sum that belongs to one of 1, 2 or 4 threads (Longa and Sica, section 7.1). Each
    /// thread maps the point, builds its own table, and interleaves its sub-scalars if it has several.
    pub fn share(&self, job: &Job<M::Point>, thread: usize, threads: usize) -> M::Point {
        let count = self.plan.dimension / threads;
        let (first, mut point) = (thread * count, job.point);
        for map in (0..2).filter(|map| first >> map & 1 == 1) {
            self.endo.apply(self.model, map, &mut point);
        }
        let algorithm = self.plan.parallel.filter(|_| threads > 1).unwrap_or(self.plan.algorithm);
        let sum = if self.plan.affine { Self::sum::<M::Entry> } else { Self::sum::<M::Cached> };
        self.with_images(count, &point, |images| {
            sum(self, algorithm, &job.scalars[first..first + count], images)
        })
    }

    fn sum<A: Words>(
        &self,
        algorithm: Algorithm,
        scalars: &[SubScalar],
        images: &Images<M::Point>,
    ) -> M::Point
    where
        M: Tabulates<A>,
    {
        let g = self.model;
        match algorithm {
            Algorithm::Interleaved(recoding) | Algorithm::TwoPoints(_, recoding) => {
                multiply_vartime::<_, A, FRESH_POINTS>(g, recoding, scalars, images)
            }
            Algorithm::Regular { window } => {
                let shape = Regular::new(self.plan.lattice.bits, window);
                let tables = OddMultiples::<A, FRESH_POINTS>::new_vartime(g, images, shape.table_size());
                regular::multiply(g, &shape, scalars, tables.entries())
            }
            Algorithm::JointSparse => {
                let mut points = [images.bases[0]; 2];
                self.endo.apply(g, 0, &mut points[1]);
                joint_sparse_vartime::<_, A, M::Cached, _>(
                    g,
                    &[scalars[0], scalars[1]],
                    &points,
                    &mut [[0; 2]; 130],
                )
            }
        }
    }

    pub fn fixed_tables(&self, recoding: Recoding, point: &M::Point) -> FixedTables<M> {
        self.with_images(self.plan.dimension, point, |images| {
            OddMultiples::new_vartime(self.model, images, recoding.table_size())
        })
    }

    /// Returns the job's sum plus the fixed terms, using affine tables for both.
    pub fn two_points(&self, fixed: &Terms<M::Entry>, recoding: Recoding, job: &Job<M::Point>) -> M::Point {
        let scalars = &job.scalars[..self.plan.dimension];
        self.with_images(scalars.len(), &job.point, |images| {
            multiply_with_fixed_vartime::<_, M::Entry, _, FRESH_POINTS>(
                self.model, fixed, recoding, scalars, images,
            )
        })
    }
}
