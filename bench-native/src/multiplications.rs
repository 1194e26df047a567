//! Whole multiplications, from a scalar and an affine point to an affine point.

use std::cell::LazyCell;

use fourfold::curves::Curve;
use fourfold::endo::Endo;
use fourfold::field::Encoded;
use fourfold::limbs::{self, U256};
use fourfold::model::Affine;
use fourfold::scalar::Scalar;
use fourfold_study::mul::windowed::Terms;

use crate::case::{Inputs, Kind, Subject, inputs, keep, seeded_bytes};
use crate::method::{Job, Method, PaperModel, load, store};
use crate::plans::{Algorithm, Plan};
use crate::thread_pool::{ThreadPool, cores};

/// An input with its expected results. P = [a]G for a known a, so the results come from the comb, which uses no
/// endomorphism.
pub struct Sample {
    generator: Affine<U256>,
    a: Scalar,
    k: Scalar,
    pub point: Affine<U256>,
    /// [k]P.
    product: [U256; 2],
    /// [a]G + [k]P.
    sum: [U256; 2],
}

pub type Samples = Inputs<Sample>;

pub fn samples<C: Curve>(curve: &'static C) -> Samples {
    inputs(move |index| {
        let order = curve.order();
        let [a, k]: [Scalar; 2] =
            ["a", "k"].map(|name| order.reduce(&limbs::from_le_bytes(&seeded_bytes(name, index))));
        let ak = order.mul(&a, &k);
        let [[x, y], product, sum] =
            [a, ak, order.add(&a, &ak)].map(|s| store(curve.model(), &curve.multiply_base(&s.into())));
        Sample { generator: curve.parameters().generator, a, k, point: Affine { x, y }, product, sum }
    })
}

/// The multiplications behind the library's protocols.
pub fn add_library<C: Curve>(subject: &mut Subject, curve: &'static C, samples: Samples) {
    let g = curve.model();
    let is_product = move |product, i: usize| product == samples[i].product;
    let secret = move |i: usize| store(g, &curve.multiply(&load(g, &samples[i].point), &samples[i].k.into()));
    let public =
        move |i: usize| store(g, &curve.multiply_vartime(&load(g, &samples[i].point), &samples[i].k));
    subject.add(Kind::Method, "multiply", secret, is_product);
    subject.add(Kind::Method, "multiply-vartime", public, is_product).variable_time();
    subject.add(
        Kind::Method,
        "multiply-base",
        move |i| store(g, &curve.multiply_base(&samples[i].k.into())),
        move |p, i| p == store(g, &curve.multiply_vartime(&load(g, &samples[i].generator), &samples[i].k)),
    );
}

/// Adds the cases of one method. `complete` is true if the model has no branches, so that a regular method runs in
/// constant time.
pub fn add_plan<M, E>(
    subject: &mut Subject,
    g: &'static M,
    endo: E,
    plan: Plan,
    samples: Samples,
    complete: bool,
) where
    M: PaperModel<Field: Encoded, Point: Send> + Sync,
    E: Endo<M> + Sync + 'static,
{
    let method = keep(Method { model: g, endo, plan });
    let job = move |i: usize| method.job(samples[i].k.words(), load(g, &samples[i].point));

    if let Algorithm::TwoPoints(fixed_recoding, recoding) = plan.algorithm {
        let tables =
            LazyCell::new(move || method.fixed_tables(fixed_recoding, &load(g, &samples[0].generator)));
        let run = move |i: usize| {
            let scalars = &plan.lattice.decompose(plan.dimension, samples[i].a.words())[..plan.dimension];
            let fixed = Terms { recoding: fixed_recoding, scalars, tables: tables.entries() };
            store(g, &method.two_points(&fixed, recoding, &job(i)))
        };
        return subject
            .add(Kind::Method, plan.name, run, move |sum, i| sum == samples[i].sum)
            .variable_time();
    }

    for threads in thread_counts(&plan) {
        let pool = LazyCell::new(move || {
            ThreadPool::new(threads, move |thread, job: &Job<_>| method.share(job, thread, threads))
        });
        let run = move |i| store(g, &pool.run(&job(i), |sum, share| g.add_point(sum, share)));
        let label = &mut subject.add(Kind::Method, plan.name, run, move |p, i| p == samples[i].product).label;
        label.threads = threads;
        label.constant_time = complete && matches!(plan.algorithm, Algorithm::Regular { .. });
    }
}

/// Returns the thread counts to time: one, one for each sub-scalar even if there are fewer cores, and two on a
/// machine with two or three cores.
fn thread_counts(plan: &Plan) -> impl Iterator<Item = usize> {
    let most = if plan.parallel.is_some() && cfg!(not(target_arch = "wasm32")) { plan.dimension } else { 1 };
    [1, 2, 4].into_iter().filter(move |&threads| {
        threads == 1 || threads == most || (threads < most && (2..4).contains(&cores()))
    })
}
