//! Tripling, cached additions and the x-line: every pair of points of toy curves, and the stated costs.

use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, Field};
use fourfold::model::edwards::Edwards;
use fourfold::model::{Affine, Group, Model};
use fourfold_lab::counted::Counted;
use fourfold_lab::curve::{Curve, Equation, Point};
use fourfold_lab::double_base::cost::{Known, Operation, Shape};
use fourfold_lab::field::{Element, RuntimeField};
use fourfold_study::field::cheapest_constant_vartime;
use fourfold_study::model::jacobian::Jacobian;
use fourfold_study::model::reuse::{Reusing, edwards, jacobian};
use fourfold_study::model::x_line::{WeierstrassLine, XLine, XPoint};

type Counting = Counted<RuntimeField>;

fn affine(curve: &Curve, point: &Point) -> Affine<Element> {
    Affine { x: curve.field().element(&point.x), y: curve.field().element(&point.y) }
}

fn weierstrass(curve: &Curve) -> (Jacobian<Counting>, WeierstrassLine<Counting>) {
    let Equation::Weierstrass { a, b } = curve.equation() else { panic!("an Edwards curve") };
    let field = Counted::new(curve.field().clone());
    (Jacobian::new(field.clone(), &a), WeierstrassLine { a: (a != field.zero()).then_some(a), b, field })
}

/// Some points of the curve, in and out of the subgroup: all of them on a small one, and the identity.
fn points(curve: &Curve) -> Vec<Option<Point>> {
    let all = curve.points().unwrap();
    std::iter::once(None).chain(all.into_iter().take(220).map(|(point, _)| Some(point))).collect()
}

fn cost<T>(field: &Counting, work: impl FnOnce() -> T) -> (u32, u32) {
    let counts = field.measure(|| drop(work()));
    (counts.mul as u32, counts.sqr as u32)
}

/// `point` with this much known about it; Z is 5 unless it is affine.
fn operand(
    model: &Jacobian<Counting>,
    curve: &Curve,
    point: &Option<Point>,
    known: Known,
) -> jacobian::Operand<Element> {
    let f = &model.field;
    let Some(point) = point else { return jacobian::Operand::new(model.identity()) };
    let mut lifted = model.lift(&affine(curve, point));
    if known == Known::Affine {
        return jacobian::Operand::affine(lifted);
    }
    (lifted.x, lifted.y, lifted.z) = (f.mul_small(&lifted.x, 25), f.mul_small(&lifted.y, 125), f.small(5));
    let mut operand = jacobian::Operand::new(lifted);
    match known {
        Known::Doubled => drop(model.triple_vartime(&mut operand)),
        Known::Added => drop(model.add_vartime(&mut operand, &mut jacobian::Operand::new(lifted), true)),
        _ => {}
    }
    operand
}

const STATES: [Known; 4] = [Known::Nothing, Known::Doubled, Known::Added, Known::Affine];

#[test]
fn jacobian_formulas_have_no_exception() {
    for id in ["toy-j0", "toy-d8", "toy-gls"] {
        let curve = Curve::named(id).unwrap();
        let (model, _) = weierstrass(&curve);
        let plain = |operand: jacobian::Operand<Element>| {
            let Affine { x, y } = model.to_affine(&operand.point);
            (!model.is_identity(&operand.point).declassify()).then(|| curve.point(&[x, y]))
        };
        let points = points(&curve);
        for (i, p) in points.iter().enumerate() {
            for known in STATES {
                let times = |k: i32| curve.multiply(&k.into(), p.as_ref()).unwrap();
                assert_eq!(plain(model.double_vartime(&mut operand(&model, &curve, p, known))), times(2));
                assert_eq!(plain(model.triple_vartime(&mut operand(&model, &curve, p, known))), times(3));
            }
            for (j, q) in points.iter().enumerate().filter(|(j, _)| j.abs_diff(i) < 12 || *j == 0) {
                let mut left = operand(&model, &curve, p, STATES[i % 4]);
                let mut right = operand(&model, &curve, q, STATES[(i / 4 + j) % 4]);
                let sum = model.add_vartime(&mut left, &mut right, false);
                assert_eq!(plain(sum), curve.add(p.as_ref(), q.as_ref()).unwrap());
                assert_eq!(plain(model.add_vartime(&mut sum.clone(), &mut right, true)), *p);
            }
        }
    }
}

#[test]
fn jacobian_formulas_cost_what_tables_i_and_ii_say() {
    for (id, shape, products_by_a) in [("yll-e1-128", "Jacobian", 1), ("numsp256d1", "Jacobian-3", 0)] {
        let (curve, shape) = (Curve::named(id).unwrap(), Shape::named(shape).unwrap());
        let (model, _) = weierstrass(&curve);
        let [p, q] = [1, 7].map(|k| curve.multiply(&k.into(), Some(curve.generator())).unwrap());
        let listed = |operation: Operation| shape.costs[operation as usize];
        let with_a = |(mul, sqr)| (mul + products_by_a, sqr);
        let fresh = || operand(&model, &curve, &p, Known::Nothing);
        assert_eq!(
            cost(&model.field, || model.double_vartime(&mut fresh())),
            with_a(listed(Operation::Double))
        );
        assert_eq!(
            cost(&model.field, || model.triple_vartime(&mut fresh())),
            with_a(listed(Operation::Triple))
        );
        for (left, right) in STATES.into_iter().flat_map(|left| STATES.map(|right| (left, right))) {
            let (mut p, mut q) = (operand(&model, &curve, &p, left), operand(&model, &curve, &q, right));
            let expected = match left.addition(right) {
                // Table II prints 10M + 4S, but each kept Z² saves a square.
                Operation::BothDoubledAdd => (11, 3),
                _ if (left, right) == (Known::Affine, Known::Affine) => (4, 2),
                operation => listed(operation),
            };
            assert_eq!(
                cost(&model.field, || model.add_vartime(&mut p, &mut q, false)),
                expected,
                "{left:?} {right:?}"
            );
        }
    }
}

#[test]
fn edwards_tripling_and_readdition_cost_what_they_state() {
    for (id, general) in [("ted127", false), ("hlx-e2", true)] {
        let curve = Curve::named(id).unwrap();
        let Equation::Edwards { a, d } = curve.equation() else { panic!("a Weierstrass curve") };
        let model = Edwards::new(
            Counted::new(curve.field().clone()),
            general.then(|| cheapest_constant_vartime(curve.field(), &a)),
            &d,
        );
        let mut p = edwards::Operand::new(model.lift(&affine(&curve, curve.generator())));
        assert_eq!(cost(&model.field, || model.triple_vartime(&mut p)), (10, 3));
        let mut tripled = model.triple_vartime(&mut p);
        let Affine { x, y } = model.to_affine(&tripled.point);
        assert_eq!(Some(curve.point(&[x, y])), curve.multiply(&3.into(), Some(curve.generator())).unwrap());
        for products in [10, 8] {
            let spent = cost(&model.field, || model.add_vartime(&mut tripled, &mut p, false));
            assert_eq!(spent, (products + u32::from(general), 0));
        }
    }
}

fn projected(curve: &Curve, point: Option<&Point>, z: i32) -> XPoint<Element> {
    let f = curve.field();
    point.map_or(XPoint { x: f.small(z), z: f.zero() }, |point| XPoint {
        x: f.mul_small(&f.element(&point.x), z),
        z: f.small(z),
    })
}

#[test]
fn the_x_line_has_no_exception() {
    let mut zero_differences = 0;
    for id in ["toy-plain", "toy-j0", "toy-d8", "toy-d11"] {
        let curve = Curve::named(id).unwrap();
        let (f, (_, line)) = (curve.field(), weierstrass(&curve));
        let assert_is = |ours: XPoint<Element>, expected: Option<Point>| {
            let expected = projected(&curve, expected.as_ref(), 1);
            assert!(ours.x != f.zero() || ours.z != f.zero());
            assert!(f.equal(&f.mul(&ours.x, &expected.z), &f.mul(&expected.x, &ours.z)).declassify());
        };
        let points = points(&curve);
        for (i, q) in points.iter().enumerate().step_by(3) {
            assert_is(
                line.double(&projected(&curve, q.as_ref(), 2)),
                curve.add(q.as_ref(), q.as_ref()).unwrap(),
            );
            for difference in &points {
                let p = curve.add(q.as_ref(), difference.as_ref()).unwrap();
                let prepared =
                    line.difference_vartime(&projected(&curve, difference.as_ref(), 1 + i as i32 % 2));
                let sum = line.add_vartime(
                    &projected(&curve, p.as_ref(), 3),
                    &projected(&curve, q.as_ref(), 2),
                    &prepared,
                );
                assert_is(sum, curve.add(p.as_ref(), q.as_ref()).unwrap());
                zero_differences +=
                    usize::from(difference.as_ref().is_some_and(|point| point.x.re == 0.into()));
            }
        }
    }
    assert!(zero_differences > 0);
}

#[test]
fn the_x_line_costs_what_it_states() {
    for (id, doubling, addition) in [("yll-e1-64", (6, 3), 9), ("yll-e2-64", (5, 2), 8)] {
        let curve = Curve::named(id).unwrap();
        let (_, line) = weierstrass(&curve);
        let p = projected(&curve, Some(curve.generator()), 2);
        assert_eq!(cost(&line.field, || line.double(&p)), doubling);
        for (z, products) in [(2, addition), (1, addition - 1)] {
            let difference = line.difference_vartime(&projected(&curve, Some(curve.generator()), z));
            assert_eq!(cost(&line.field, || line.add_vartime(&p, &p, &difference)), (products, 2));
        }
    }
}

#[test]
fn the_x_line_matches_the_vectors() {
    let vectors = crate::vectors::load("chains")["differential_chains"]["x_only"].take();
    let field = Montgomery::<1>::new([97]);
    let line = WeierstrassLine { a: Some(field.small(2)), b: field.small(4), field };
    let point = |pair: &serde_json::Value| {
        let [x, z] = [0, 1].map(|i| line.field.small(pair[i].as_i64().unwrap() as i32));
        XPoint { x, z }
    };
    let (doubled, expected) =
        (line.double(&point(&vectors["double"]["P"])), point(&vectors["double"]["result"]));
    assert_eq!((doubled.x, doubled.z), (expected.x, expected.z));
    for case in crate::vectors::list(&vectors["add"]) {
        let sum = line.add_vartime(
            &point(&case["P"]),
            &point(&case["Q"]),
            &line.difference_vartime(&point(&case["difference"])),
        );
        let (f, expected) = (&line.field, point(&case["true_sum"]));
        assert!(
            f.mul(&sum.x, &expected.z) == f.mul(&expected.x, &sum.z)
                && (sum.x, sum.z) != (f.zero(), f.zero()),
            "{case}"
        );
    }
}
