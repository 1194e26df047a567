//! Each formula's stated cost, counted over the run-time field and over the fields that ship.

use fourfold::ct::Words;
use fourfold::curves::Parameters;
use fourfold::curves::generated::{GLS1271, LS_E1, LS_E2, TED127};
use fourfold::curves::limb64::AnyCurve;
use fourfold::endo::Endo;
use fourfold::endo::edwards::GlvGls;
use fourfold::field::i43::I43;
use fourfold::field::limb64::{Fp2, Fp256, Portable};
use fourfold::field::{Arithmetic, Encoded, Field, Load};
use fourfold::limbs::{self, U256};
use fourfold::model::edwards::{self, Edwards, MinusOne};
use fourfold::model::equation::Equation;
use fourfold::model::projective::{J0, Projective};
use fourfold::model::{Affine, Model};
use fourfold::secp256k1::field::i29::I29;
use fourfold::ted127::TED127_C;
use fourfold_lab::counted::{Counted, Counts};
use fourfold_lab::curve::{Coordinate, Curve};
use fourfold_lab::methods::{Multiplier, Options, multiply};
use fourfold_lab::trace::Value;
use fourfold_study::field::cheapest_constant_vartime;
use fourfold_study::model::jacobian::{self, Jacobian};
use fourfold_study::mul::precompute::{Tabulates, with_images};
use fourfold_study::mul::windowed::multiply_vartime;
use fourfold_study::recode::sparse::Recoding;
use num_bigint::BigInt;

/// m, s and a.
fn cost<F: Arithmetic>(f: &Counted<F>, work: impl FnOnce()) -> [u64; 3] {
    let Counts { mul, sqr, add, .. } = f.measure(work);
    [mul, sqr, add]
}

/// The costs of a doubling and of the mixed, cached and general additions. No cost depends on the points being
/// on a curve.
fn formula_costs<M: Model<Field = Counted<F>>, F: Field>(g: &M) -> [[u64; 3]; 4] {
    let f = g.field();
    let affine = Affine { x: f.small(2), y: f.small(7) };
    let (mut p, q) = (g.lift(&Affine { x: f.small(5), y: f.small(3) }), g.lift(&affine));
    let (entry, cached) = (g.entry(&affine), g.cache(&q));
    [
        cost(f, || g.double(&mut p)),
        cost(f, || g.add(&mut p, &entry)),
        cost(f, || g.add(&mut p, &cached)),
        cost(f, || g.add_point(&mut p, &q)),
    ]
}

fn products(costs: [[u64; 3]; 4]) -> [[u64; 2]; 4] {
    costs.map(|[mul, sqr, _]| [mul, sqr])
}

fn check_edwards_costs<F: Field + Clone>(field: F) {
    let f = Counted::new(field);
    let edwards = Edwards::new(f.clone(), MinusOne, &f.small(11));
    assert_eq!(products(formula_costs(&edwards)), [[3, 4], [7, 0], [8, 0], [10, 0]]);
}

fn check_weierstrass_costs<F: Field + Clone>(field: F) {
    let f = Counted::new(field);
    for (a, doubling) in
        [(0, [3, 4, 10]), (-3, [4, 4, 12]), (-12, [4, 4, 13]), (5, [3, 6, 14]), (1000, [4, 6, 11])]
    {
        let costs = formula_costs(&Jacobian::new(f.clone(), &f.small(a)));
        assert_eq!(costs, [doubling, [8, 3, 7], [11, 3, 7], [12, 4, 7]], "a = {a}");
    }
    let complete = Projective { field: f.clone(), constants: J0::<7> };
    assert_eq!(products(formula_costs(&complete)), [[6, 2], [11, 0], [12, 0], [12, 0]]);

    // Eight multiples of each of two points.
    let g = Jacobian::new(f.clone(), &f.zero());
    let bases = [2, 3].map(|x| g.lift(&Affine { x: f.small(x), y: f.small(7) }));
    let counts = f.measure(|| g.affine_odd_multiples_vartime(&bases, &mut [jacobian::Point::ZEROED; 16]));
    assert_eq!((counts.inv, counts.mul, counts.sqr), (1, 3 + 2 * (3 + 3 + 7 * 9), 2 * (4 + 1 + 7 * 3)));
    let chain = cost(&f, || g.odd_multiples_vartime(&bases[0], &mut [jacobian::Point::ZEROED; 8]));
    assert_eq!(chain, [3 + 7 * 5, 4 + 7 * 2, 10 + 7 * 7]);
}

#[test]
fn formulas_cost_what_they_say_on_every_field() {
    check_weierstrass_costs(Curve::named("ls-e1").unwrap().field().clone());
    check_weierstrass_costs(Fp2::new(Portable, &LS_E1.p));
    check_weierstrass_costs(Fp256::new(Portable, &LS_E2.p));
    check_weierstrass_costs(<I29>::NEW);
    check_edwards_costs(Curve::named("ted127").unwrap().field().clone());
    check_edwards_costs(Fp2::new(Portable, &TED127.p));
    check_edwards_costs(I43::<TED127_C>::default());
}

#[test]
fn the_papers_coefficients_take_no_product() {
    for (id, doubling) in [
        ("gls1271", [4, 4, 15]),
        ("ls-e3", [3, 6, 17]),
        ("ls-e4", [3, 6, 15]),
        ("ls-j1728", [3, 6, 13]),
        ("hlx-e2", [3, 4, 11]),
    ] {
        let curve = Curve::named(id).unwrap();
        let f = Counted::new(curve.field().clone());
        let costs = match curve.equation() {
            Equation::Weierstrass { a, .. } => formula_costs(&Jacobian::new(f, &a)),
            Equation::Edwards { a, d } => {
                formula_costs(&Edwards::new(f.clone(), Some(cheapest_constant_vartime(&f, &a)), &d))
            }
        };
        assert_eq!(costs[0], doubling, "{id}");
    }
    let f = Counted::new(Fp2::new(Portable, &GLS1271.p));
    let Equation::Weierstrass { a, .. } = GLS1271.equation.map(|c| f.load(c)) else {
        panic!("gls1271 has a and b")
    };
    assert_eq!(formula_costs(&Jacobian::new(f, &a))[0], [4, 4, 15]);
}

#[test]
fn a_constant_multiplies_as_its_value_does() {
    for curve in ["ls-e2", "ls-e1", "ls-j1728", "toy-gls", "toy-plain"].map(|id| Curve::named(id).unwrap()) {
        let (f, most_im) = (curve.field(), if curve.field().degree() == 2 { 34 } else { 0 });
        let x = f.element(&curve.generator().x);
        for (re, im) in (-34..=34).flat_map(|re| (-most_im..=most_im).map(move |im| (re, im))) {
            let value = f.element(&Coordinate::new(re, im));
            assert_eq!(cheapest_constant_vartime(f, &value).times(f, &x), f.mul(&value, &x), "{re} + {im} i");
        }
    }
}

/// Runs the call that the native benchmark times, and compares its point and its counts with the lab's.
fn check_against_lab<M, A: Words, F: Encoded>(
    g: &M,
    endo: &impl Endo<M>,
    parameters: &Parameters,
    width: usize,
) where
    M: Model<Field = Counted<F>> + Tabulates<A>,
{
    let (f, curve) = (g.field(), Curve::named(parameters.id).unwrap());
    let k: BigInt = curve.n() * 5 / 7;
    let scalars = parameters.lattice.decompose(4, &limbs::resize(&k.magnitude().to_u64_digits()));
    let p = g.lift(&Affine { x: f.load(&parameters.generator.x), y: f.load(&parameters.generator.y) });
    let mut result = Affine::ZEROED;
    let counts = f.measure(|| {
        let recoding = Recoding::Wnaf { width };
        let sum =
            with_images(g, endo, 4, &p, |images| multiply_vartime::<_, A, 32>(g, recoding, &scalars, images));
        result = g.to_affine(&sum);
    });

    let lab =
        multiply(&curve, Multiplier::Scalar(&k), Some(curve.generator()), &Options::method("glv4-wnaf"))
            .unwrap();
    let Value::Point(expected) = lab.value else { panic!("kG is not the identity") };
    let part = |low: u64, high: u64| BigInt::from(u128::from(high) << 64 | u128::from(low));
    let coordinate = |words: U256| Coordinate::new(part(words[0], words[1]), part(words[2], words[3]));
    assert_eq!([result.x, result.y].map(|value| coordinate(f.store(&value))), [expected.x, expected.y]);
    assert_eq!((counts.inv, counts.sqr), (lab.counts.inv, lab.counts.sqr));
    // The lab spares a product where a map's constant is i or -i, at most once for each of 16 entries.
    assert!(
        (lab.counts.mul..=lab.counts.mul + 16).contains(&counts.mul),
        "{counts:?} against {:?}",
        lab.counts
    );
}

#[test]
fn the_lab_counts_the_code_that_runs_on_the_tuned_fields() {
    let f = Counted::new(Fp2::new(Portable, &LS_E1.p));
    let AnyCurve::GlvGls(curve) = fourfold::curves::named("ls-e1").unwrap().instantiate(Portable) else {
        panic!()
    };
    check_against_lab::<_, Affine<_>, _>(&Jacobian::new(f.clone(), &f.zero()), &curve.endo, &LS_E1, 5);

    let Equation::Edwards { d, .. } = &TED127.equation else { panic!("ted127 is an Edwards curve") };
    let f = Counted::new(I43::<TED127_C>::default());
    let g = Edwards::new(f.clone(), MinusOne, &f.load(d));
    check_against_lab::<_, edwards::Cached<_>, _>(&g, &GlvGls(TED127.endomorphism), &TED127, 4);
}
