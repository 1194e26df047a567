//! Tests each curve's multiplications and point validation against vectors from an affine big-integer model.

use fourfold::ct::Words;
use fourfold::curves::generated::{FOURQ, TED127};
use fourfold::curves::tuned::TunedEdwards;
use fourfold::curves::{Curve, MultiScalar, Parameters, Point, Standard, Tables};
use fourfold::endo::Endo;
use fourfold::endo::edwards::GlvGls;
use fourfold::field::f43::F43;
use fourfold::field::i43::I43;
use fourfold::field::u127::U127;
use fourfold::fourq::FOURQ_C;
use fourfold::fourq::FourQMaps;
use fourfold::model::Model;
use fourfold::model::edwards::Edwards;
use fourfold::model::edwards_paired::PairedEdwards;
use fourfold::model::equation::Equation;
use fourfold::mul::buckets::Term;
use fourfold::scalar::Scalar;
use fourfold::ted127::TED127_C;
use num_bigint::BigInt;
use num_integer::Integer;
use serde_json::Value;

use crate::bounded::{BoundedDoubles, BoundedLimb};
use crate::support::{Seeded, big, cases, coordinate, integer, point, power_of_two, vectors, words};

/// The `simd` and `fma` models on words that track their worst-case bounds.
pub type BoundedSimd<const C: i64> = Edwards<I43<C, BoundedLimb>>;
pub type BoundedFma<const C: i64> = PairedEdwards<I43<C, BoundedLimb>, F43<BoundedDoubles, C>>;

/// Runs a test on a thread with a large stack, because points and tables that track bounds are large.
pub fn with_large_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(64 << 20).spawn(test).unwrap().join().unwrap();
}

pub fn curve_on<M: TunedEdwards, E>(parameters: &'static Parameters, endo: E) -> Standard<'static, M, E> {
    Standard { model: M::of(parameters), endo, parameters, tables: Box::leak(Box::new(Tables::empty())) }
}

pub fn ted127_on<M: TunedEdwards>() -> Standard<'static, M, GlvGls> {
    curve_on(&TED127, GlvGls(TED127.endomorphism))
}

pub fn fourq_on<M: TunedEdwards>() -> Standard<'static, M, FourQMaps> {
    curve_on(&FOURQ, FourQMaps(FOURQ.endomorphism))
}

/// Tests every method of `Curve`.
pub fn check_curve<C: Curve>(curve: &C) {
    let vectors = vectors(&format!("curves/{}", curve.parameters().id));
    check_decomposition(curve);
    check_multiplications(curve, &vectors);
    check_untrusted_points(curve, &vectors);
    check_multi_scalar(curve);
}

fn scalar<C: Curve>(curve: &C, value: &Value) -> Scalar {
    curve.order().checked_vartime(&words(&integer(value))).unwrap()
}

fn subgroup_point<C: Curve>(curve: &C, value: &Value) -> Point<C> {
    curve.in_subgroup_vartime(&curve.validate_vartime(&point(value)).unwrap()).unwrap()
}

#[track_caller]
fn assert_point<C: Curve>(curve: &C, found: &Point<C>, expected: &Value) {
    let (found, expected) = (curve.store(found), point(expected));
    assert_eq!((found.x, found.y), (expected.x, expected.y));
}

/// Checks that the sub-scalars are short and recombine to k, for the worst cases and next to each rounding
/// boundary.
fn check_decomposition<C: Curve>(curve: &C) {
    let (lattice, n, mut random) = (&curve.parameters().lattice, big(curve.order().n()), Seeded(10));
    let [phi, psi] = lattice.eigenvalues.map(|eigenvalue| big(&eigenvalue));
    let eigenvalues = [BigInt::from(1), phi.clone(), psi.clone(), phi * psi];
    let value =
        |parts: &[BigInt]| parts.iter().zip(&eigenvalues).map(|(k, l)| k * l).sum::<BigInt>().mod_floor(&n);

    let mut scalars: Vec<_> = (0..500).map(|_| big(&random.words::<4>()) % &n).collect();
    let worst = vectors(&format!("curves/{}", curve.parameters().id));
    scalars.extend(cases(&worst["mul"]).iter().map(|case| integer(&case["k"])));
    // The corners of Babai's cell are the half sums of the rows, with all signs.
    let signed =
        |entry: &[u64; 3]| big(entry) - if entry[2] >> 63 == 1 { power_of_two(192) } else { 0.into() };
    for signs in 0..16 {
        let column = |j: usize| {
            (0..4).map(|i| signed(&lattice.basis[i][j]) * (1 - 2 * (signs >> i & 1))).sum::<BigInt>()
        };
        for nudge in 0..81 {
            let corner = [0, 1, 2, 3].map(|j| column(j) / 2 + nudge / 3i32.pow(j as u32) % 3 - 1);
            scalars.push(value(&corner[..C::Endo::DIMENSION]));
        }
    }
    for k in scalars {
        let parts: [BigInt; 4] = curve
            .decompose(&words(&k))
            .map(|k| big(&k.magnitude) * if k.negative.declassify() { -1 } else { 1 });
        assert!(parts.iter().all(|part| part.bits() as usize <= lattice.bits), "{k:x} has a long sub-scalar");
        assert_eq!(value(&parts), k);
    }
}

fn check_multiplications<C: Curve>(curve: &C, vectors: &Value) {
    let (g, generator) = (curve.model(), curve.load_trusted(&curve.parameters().generator));
    for case in cases(&vectors["mul"]) {
        let (k, p) = (scalar(curve, &case["k"]), subgroup_point(curve, &case["P"]));
        assert_point(curve, &curve.multiply(&p, &k.into()), &case["kP"]);
        assert_point(curve, &curve.multiply_vartime(&p, &k), &case["kP"]);

        let mut fixed = curve.multiply_base(&k.into());
        assert!(g.equal(&fixed, &curve.multiply_vartime(&generator, &k)).declassify());
        assert_eq!(g.is_identity(&fixed).declassify(), k == Scalar::ZERO);
        assert!(g.equal(&fixed, &curve.multiply_base_vartime(&k)).declassify());
        g.add_point(&mut fixed, &curve.multiply_vartime(&p, &k));
        assert!(g.equal(&fixed, &curve.multiply_both_vartime(&k, &k, &p)).declassify());

        let identity = curve.multiply_vartime(&p, &Scalar::ZERO);
        assert!(g.is_identity(&curve.multiply(&identity, &k.into())).declassify());
    }
}

fn check_untrusted_points<C: Curve>(curve: &C, vectors: &Value) {
    let (parameters, none) = (curve.parameters(), Vec::new());
    let list = |name: &str| vectors[name].as_array().unwrap_or(&none);
    let kept =
        if matches!(parameters.equation, Equation::Edwards { .. }) { "no_point_y" } else { "no_point_x" };
    for value in cases(&vectors[kept]) {
        assert!(curve.decompress_all_vartime([&coordinate(value)], |_, _| true).is_none());
    }
    for case in list("outside_subgroup") {
        let untrusted = curve.validate_vartime(&point(&case["P"])).unwrap();
        assert!(curve.in_subgroup_vartime(&untrusted).is_none());
        let cleared = curve.validate_vartime(&curve.store(&curve.clear_cofactor(&untrusted))).unwrap();
        assert!(curve.in_subgroup_vartime(&cleared).is_some());
    }
    for case in list("small_order").iter().chain(list("small_order_up_to_signs")) {
        if !case["P"].is_null() && case["P"]["x"] != "inf" && case["P"]["y"] != "inf" {
            let untrusted = curve.validate_vartime(&point(&case["P"])).unwrap();
            assert_eq!(curve.in_subgroup_vartime(&untrusted).is_some(), case["order"] == 1);
            assert!(curve.model().is_identity(&curve.clear_cofactor(&untrusted)).declassify());
        }
    }
    let mut off_curve = parameters.generator;
    off_curve.x[0] ^= 1;
    assert!(curve.validate_vartime(&off_curve).is_none());
}

/// Checks multi-scalar multiplications of known multiples of G, with workspaces that fill up never, once and
/// repeatedly.
fn check_multi_scalar<C: Curve>(curve: &C) {
    let (order, mut random) = (curve.order(), Seeded(11));
    for (count, capacity) in [(0, 1), (1, 1), (5, 20), (40, 300)] {
        let mut workspace = vec![Term::ZEROED; capacity];
        let (mut sum, mut expected) = (MultiScalar::new(curve, &mut workspace), Scalar::ZERO);
        for _ in 0..count {
            let (logarithm, k): (Scalar, Scalar) =
                (order.reduce(&random.words()), order.reduce(&random.words()));
            let p = curve.multiply_base(&logarithm.into());
            sum.push_vartime(&p, &k);
            let seed = fourfold::limbs::to_le_bytes(&random.words());
            let z = sum.push_weighted_vartime(&p, seed.first_chunk().unwrap());
            expected = order.add(&expected, &order.mul(&logarithm, &order.add(&k, &z)));
        }
        assert!(
            curve.model().equal(&sum.finish_vartime(), &curve.multiply_base(&expected.into())).declassify()
        );
    }
}

#[test]
fn ted127_and_fourq() {
    check_curve(&fourfold::ted127());
    check_curve(&fourfold::fourq());
}

#[test]
fn ted127_keeps_its_bounds() {
    with_large_stack(|| {
        check_curve(&ted127_on::<BoundedSimd<TED127_C>>());
        check_curve(&ted127_on::<BoundedFma<TED127_C>>());
    });
}

#[test]
fn the_wide_kernel_matches_the_vectors() {
    check_curve(&ted127_on::<Edwards<U127<TED127_C>>>());
    check_curve(&fourq_on::<Edwards<U127<FOURQ_C>>>());
}

#[test]
fn fourq_keeps_its_bounds() {
    with_large_stack(|| {
        check_curve(&fourq_on::<BoundedSimd<FOURQ_C>>());
        check_curve(&fourq_on::<BoundedFma<FOURQ_C>>());
    });
}
