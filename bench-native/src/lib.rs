//! The benchmark cases for the code on 64-bit limbs. The program in `native/` times them itself, and the
//! WebAssembly module exports them to JavaScript. None of this is part of the npm package.

mod arithmetic;
pub mod case;
#[cfg(target_arch = "wasm32")]
mod exports;
pub mod method;
mod multiplications;
pub mod plans;
mod protocols;
pub mod thread_pool;

use fourfold::curves::limb64::AnyCurve;
use fourfold::curves::{CURVES, Curve, Standard};
use fourfold::endo::Endo;
use fourfold::endo::weierstrass::{Map, Maps};
use fourfold::field::limb64::{Backend, Kernels};
use fourfold::field::{Encoded, Load};
use fourfold::model::edwards::{CoefficientA, Edwards};
use fourfold::model::projective::{Constants, Projective};
use fourfold::{with_curve, with_kernels};
use fourfold_study::curves::{fourq, secp256k1};
use fourfold_study::generated::SECP256K1_MAP;

use case::{Case, Subject, keep};
use method::jacobian;
use multiplications::Samples;

/// Returns the cases of all twelve curves, on every set of kernels that this machine supports.
pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for backend in Backend::assembly().into_iter().chain([Backend::Baseline]) {
        with_kernels!(backend, kernel => add_all(&mut cases, kernel, backend.name()));
    }
    // Group the cases by curve, and put the two versions of each case next to each other.
    let order: Vec<_> = cases.iter().map(|case| case.label.curve).collect();
    cases.sort_by_key(|Case { label, .. }| {
        (order.iter().position(|&id| id == label.curve), label.kind, label.name, label.threads)
    });
    cases
}

fn add_all<K: Kernels>(cases: &mut Vec<Case>, kernel: K, implementation: &'static str) {
    for row in &CURVES {
        let (any, subject) =
            (keep(row.instantiate(kernel)), &mut Subject::new(cases, row.parameters.id, implementation));
        add_family(subject, any);
        with_curve!(*any, curve => protocols::add_format_1(subject, curve));
    }

    let (curve, subject) = (keep(secp256k1(kernel)), &mut Subject::new(cases, "secp256k1", implementation));
    add_weierstrass(subject, curve, &SECP256K1_MAP);
    protocols::add_secp256k1(subject, curve);

    let (curve, subject) = (keep(fourq(kernel)), &mut Subject::new(cases, "fourq", implementation));
    add_edwards(subject, curve);
    protocols::add_fourq(subject, curve);
}

fn add_family<K: Kernels>(subject: &mut Subject, any: &'static AnyCurve<K>) {
    match any {
        AnyCurve::Plain(curve) => add_weierstrass(subject, curve, &[]),
        AnyCurve::Glv(curve) => add_weierstrass(subject, curve, curve.endo.0),
        AnyCurve::Gls(curve) => add_weierstrass(subject, curve, curve.endo.0),
        AnyCurve::GlvGls(curve) => add_weierstrass(subject, curve, curve.endo.0),
        AnyCurve::EdwardsGls(curve) => add_edwards(subject, curve),
        AnyCurve::EdwardsGlvGls(curve) => add_edwards(subject, curve),
    }
}

/// Adds the cases of a Weierstrass curve. The library uses the complete formulas, and the papers' methods use
/// Jacobian coordinates.
fn add_weierstrass<
    F: Encoded + Copy + Send + Sync + 'static,
    K: Constants<F>,
    C: Curve<Model = Projective<F, K>>,
>(
    subject: &mut Subject,
    curve: &'static C,
    maps: &'static [Map],
) where
    F::El: Send + Sync,
{
    let (samples, model) =
        (add_library(subject, curve), keep(jacobian(curve.model().field, curve.parameters())));
    arithmetic::add_points(subject, model, samples, arithmetic::JACOBIAN);
    for plan in plans::of(curve.parameters(), maps) {
        multiplications::add_plan(subject, model, Maps::<4>(plan.maps), plan, samples, false);
    }
}

fn add_edwards<F: Encoded + Load + Send + Sync, A: CoefficientA<F::El> + Sync, E>(
    subject: &mut Subject,
    curve: &'static Standard<Edwards<F, A>, E>,
) where
    F::El: Send + Sync,
    E: Endo<Edwards<F, A>> + Copy + Sync,
{
    let samples = add_library(subject, curve);
    for plan in plans::of(curve.parameters, &[]) {
        multiplications::add_plan(subject, &curve.model, curve.endo, plan, samples, true);
    }
}

/// Adds the cases for the operations that the library itself runs.
fn add_library<C: Curve>(subject: &mut Subject, curve: &'static C) -> Samples {
    let samples = multiplications::samples(curve);
    arithmetic::add_field(subject, fourfold::model::Model::field(curve.model()), samples);
    arithmetic::add_points(subject, curve.model(), samples, arithmetic::COMPLETE);
    multiplications::add_library(subject, curve, samples);
    samples
}
