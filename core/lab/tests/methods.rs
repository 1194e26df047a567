//! Every method of the registry: against the vectors, on every scalar of the toy curves, and its trace.

use std::collections::BTreeSet;

use fourfold_lab::curve::{self, Curve, Point};
use fourfold_lab::methods::{
    Method, Multiplier, Options, Outcome, Setting, methods, multiply, multiply_two, two_point_methods,
};
use fourfold_lab::trace::{Multiple, Operation, Phase, Value};
use num_bigint::BigInt;
use num_integer::Integer;

use crate::vectors::{integer, list, load, point};

fn run(curve: &Curve, k: &BigInt, p: Option<&Point>, options: &Options) -> Outcome {
    multiply(curve, Multiplier::Scalar(k), p, options)
        .unwrap_or_else(|error| panic!("{options:?}, k = {k}: {error}"))
}

fn value(point: Option<Point>, x_only: bool) -> Value {
    point.map_or(Value::Infinity, |point| if x_only { Value::X(point.x) } else { Value::Point(point) })
}

/// kG for every k, by the reference addition.
fn all_multiples(curve: &Curve) -> Vec<Option<Point>> {
    let identity = curve.multiply(&BigInt::ZERO, Some(curve.generator())).unwrap();
    let next = |p: &Option<Point>| curve.add(p.as_ref(), Some(curve.generator())).ok();
    std::iter::successors(Some(identity), next).take(curve.n().try_into().unwrap()).collect()
}

/// The method's defaults, each flag turned over, and each window at both ends of its range.
fn variants(curve: &Curve, method: &Method) -> Vec<Options> {
    let mut variants = vec![Options::method(method.id)];
    for parameter in (method.parameters)(curve, method.lattice(curve, None).unwrap()) {
        let settings = match (parameter.name, parameter.range) {
            ("window" | "maxDigit" | "teeth" | "blocks" | "fixedWindow", Some(range)) => {
                vec![Setting::Integer(*range.start()), Setting::Integer(*range.end())]
            }
            (_, None) => vec![Setting::Flag(parameter.default != Some(Setting::Flag(true)))],
            _ => Vec::new(),
        };
        variants.extend(
            settings.into_iter().map(|setting| Options::method(method.id).with(parameter.name, setting)),
        );
    }
    variants
}

#[test]
fn every_method_gives_the_vectors() {
    for id in curve::ids() {
        let (curve, vectors) = (Curve::named(id).unwrap(), load(&format!("curves/{id}")));
        // Each method takes k = 0 and every sixth case, in turn; the JavaScript tests turn further. Where the
        // number of digits comes from a bound, it takes the scalars at that bound too.
        for (turn, method) in methods(&curve).into_iter().enumerate() {
            for (i, case) in list(&vectors["mul"]).iter().enumerate() {
                let tests_bound =
                    method.regular && method.dimension > 1 && case["note"].to_string().contains("bound");
                if i != 0 && i % 6 != turn % 6 && !tests_bound {
                    continue;
                }
                let outcome = run(
                    &curve,
                    &integer(&case["k"]),
                    point(&case["P"]).as_ref(),
                    &Options::method(method.id),
                );
                assert_eq!(
                    outcome.value,
                    value(point(&case["kP"]), method.x_only),
                    "{id} {} {}",
                    method.id,
                    case["note"]
                );
            }
        }
        for (method, case) in two_point_methods(&curve)
            .iter()
            .flat_map(|method| list(&vectors["mul2"]).iter().map(move |case| (method, case)))
        {
            let ([a, b], [p, q]) =
                (["a", "b"].map(|key| integer(&case[key])), ["P", "Q"].map(|key| point(&case[key])));
            let outcome =
                multiply_two(&curve, [&a, &b], [p.as_ref(), q.as_ref()], &Options::method(method.id))
                    .unwrap();
            assert_eq!(outcome.value, value(point(&case["aP+bQ"]), false), "{id} {}", method.id);
        }
    }
}

#[test]
fn every_method_is_right_for_every_scalar_of_the_toy_curves() {
    for id in curve::toy_ids() {
        let curve = Curve::named(id).unwrap();
        let multiples = all_multiples(&curve);
        for method in methods(&curve) {
            let (options, mut costs) = (Options::method(method.id), BTreeSet::new());
            for (k, multiple) in multiples.iter().enumerate() {
                let outcome = run(&curve, &k.into(), Some(curve.generator()), &options);
                assert_eq!(
                    outcome.value,
                    value(multiple.clone(), method.x_only),
                    "{id} {} k = {k}",
                    method.id
                );
                costs.insert(outcome.counts.mul);
            }
            assert!(method.regular || costs.len() > 1, "{id} {} costs the same for every scalar", method.id);
        }
    }
}

#[test]
fn every_option_lattice_and_the_identity_work_on_the_toy_curves() {
    for id in curve::toy_ids() {
        let curve = Curve::named(id).unwrap();
        let multiples = all_multiples(&curve);
        let n = multiples.len();
        for method in methods(&curve) {
            let lattices = curve.lattices().filter(|lattice| lattice.dimension() == method.dimension);
            let named = lattices.map(|lattice| Options {
                lattice: Some(lattice.name.to_string()),
                ..Options::method(method.id)
            });
            for options in variants(&curve, method).into_iter().chain(named) {
                for (k, j) in [(n - 1, 1), (n / 3, 7), (2 * n / 5, n - 2), (0, 3), (n / 2, 0)] {
                    let outcome = run(&curve, &k.into(), multiples[j].as_ref(), &options);
                    assert_eq!(
                        outcome.value,
                        value(multiples[k * j % n].clone(), method.x_only),
                        "{id} {options:?} {k} {j}"
                    );
                }
            }
        }
        for options in two_point_methods(&curve).into_iter().flat_map(|method| variants(&curve, method)) {
            // Q = P, Q = -P and Q = 0 make the additions meet their exceptions.
            for (a, b, j) in
                [(n / 3, n / 3, 1), (n / 3, n / 3, n - 1), (n - 1, n / 2, 0), (0, 0, 5), (n / 7, n - 9, 11)]
            {
                let points = [multiples[1].as_ref(), multiples[j].as_ref()];
                let outcome = multiply_two(&curve, [&a.into(), &b.into()], points, &options).unwrap();
                assert_eq!(
                    outcome.value,
                    value(multiples[(a + b * j) % n].clone(), false),
                    "{id} {options:?}"
                );
            }
        }
    }
}

#[test]
fn chosen_sub_scalars_of_any_sign_and_size_give_their_sum() {
    for id in ["toy-glv-gls", "toy-ted"] {
        let curve = Curve::named(id).unwrap();
        let chosen = [BigInt::from(-3), curve.n() - 1, BigInt::ZERO, 1 - curve.n()];
        for method in methods(&curve) {
            let scalars = &chosen[..method.dimension];
            let lattice = method.lattice(&curve, None).unwrap();
            let k = lattice.map_or(scalars[0].mod_floor(curve.n()), |lattice| lattice.recombine(scalars));
            let outcome = multiply(
                &curve,
                Multiplier::SubScalars(scalars),
                Some(curve.generator()),
                &Options::method(method.id),
            );
            let expected = value(curve.multiply(&k, Some(curve.generator())).unwrap(), method.x_only);
            assert_eq!(outcome.unwrap().value, expected, "{id} {}", method.id);
        }
    }
}

#[test]
fn a_trace_tells_the_truth() {
    for id in curve::toy_ids() {
        let curve = Curve::named(id).unwrap();
        let multiples = all_multiples(&curve);
        let n = multiples.len();
        let check = |outcome: &Outcome, context: &str| {
            let trace = outcome.trace.as_ref().unwrap();
            let check_point = |point: &Multiple| {
                // The second point, if there is one, is 5G.
                let k: BigInt = point.multiples.iter().zip([1, 5]).map(|(multiple, j)| multiple * j).sum();
                let expected = multiples[usize::try_from(k % n).unwrap()].clone();
                assert_eq!(point.value, value(expected, matches!(point.value, Value::X(_))), "{context}");
            };
            trace.table.iter().chain(trace.steps.iter().map(|step| &step.result)).for_each(check_point);

            let last = trace.steps.last().unwrap();
            assert_eq!(
                (last.phase, &last.result.value, last.counts),
                (Phase::Result, &outcome.value, outcome.counts),
                "{context}"
            );
            assert!(trace.steps.is_sorted_by_key(|step| step.counts.mul), "{context}");
            for (j, (row, summand)) in trace.rows.iter().zip(&outcome.summands).enumerate() {
                let sum = row.digits.iter().rev().fold(BigInt::ZERO, |sum, digit| 2 * sum + digit);
                assert_eq!(sum + &row.correction, summand.scalar, "{context}");
                assert_eq!(last.result.coefficients[j], summand.scalar, "{context}");
                assert!(row.correction.bits() <= u64::from(outcome.method.regular), "{context}");
            }
            for step in trace.steps.iter().filter(|step| !step.digits.is_empty()) {
                assert!(step.entry.is_some_and(|entry| entry < trace.table.len()), "{context}");
                let column = step.column.unwrap();
                assert!(
                    outcome.method.id == "comb" || step.digits.iter().all(|digit| digit.position == column),
                    "{context}"
                );
            }
        };
        for k in [0, 1, 2, n / 3, n / 2, n - 2, n - 1].map(BigInt::from) {
            for method in methods(&curve) {
                let options = Options::method(method.id);
                let outcome = run(&curve, &k, multiples[1].as_ref(), &options.clone().traced());
                check(&outcome, &format!("{id} {} k = {k}", method.id));
                assert_eq!(
                    outcome.counts,
                    run(&curve, &k, multiples[1].as_ref(), &options).counts,
                    "tracing is free"
                );
            }
            for method in two_point_methods(&curve) {
                let (options, points) =
                    (Options::method(method.id).traced(), [multiples[1].as_ref(), multiples[5].as_ref()]);
                check(
                    &multiply_two(&curve, [&k, &(n / 5).into()], points, &options).unwrap(),
                    &format!("{id} two, {}", method.id),
                );
            }
        }
    }
}

#[test]
fn exactly_the_regular_methods_run_one_sequence_for_all_scalars() {
    let curve = Curve::named("toy-glv-gls").unwrap();
    for method in methods(&curve) {
        let sequence = |k: u32| -> Vec<&str> {
            let outcome =
                run(&curve, &k.into(), Some(curve.generator()), &Options::method(method.id).traced());
            // A sign is chosen by a mask, so it is no part of the sequence.
            let unsigned =
                |operation| if operation == Operation::Subtract { Operation::Add } else { operation };
            let operations = outcome.trace.unwrap().steps.into_iter().map(|step| unsigned(step.operation));
            operations.filter(|&operation| operation != Operation::Negate).map(Operation::as_str).collect()
        };
        let sequences: BTreeSet<_> = (0..1933).step_by(101).map(sequence).collect();
        assert_eq!(sequences.len() == 1, method.regular, "{}", method.id);
    }
}
