//! What the lab derives from defining numbers, against `curves.json` (computed with PARI/GP) and its vectors.

use std::rc::Rc;

use fourfold_lab::curve::{self, Curve};
use fourfold_lab::definitions::{CURVES, TOYS};
use fourfold_lab::lattice::{Basis, cornacchia};
use num_bigint::BigInt;
use num_traits::Signed;
use serde_json::Value;

use crate::vectors::{coordinate, integer, integers, list, load, point};

fn each_curve(check: impl Fn(&str, Rc<Curve>, &Value)) {
    let reference = load("curves");
    let curves = reference["curves"].as_object().unwrap();
    assert_eq!(curves.len(), curve::ids().len());
    for (id, expected) in curves {
        check(id, Curve::named(id).unwrap(), expected);
    }
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().unwrap().iter()
}

/// Neither the order of the rows nor their signs change a decomposition.
fn canonical(basis: Basis) -> Basis {
    let mut rows: Basis =
        basis.into_iter().map(|row| row.iter().map(|x| -x).collect::<Vec<_>>().max(row)).collect();
    rows.sort();
    rows
}

#[test]
fn every_definition_passes_the_checks_of_a_users_curve() {
    for definition in CURVES.iter().chain(TOYS) {
        let checked = Curve::new(definition.description()).expect(definition.id);
        assert_eq!(checked.description(), Curve::named(definition.id).unwrap().description());
    }
}

#[test]
fn groups_match_the_reference() {
    each_curve(|id, curve, expected| {
        let description = curve.description();
        let second = if description.equation.is_edwards() { "d" } else { "b" };
        assert_eq!(
            description.equation.coefficients(),
            ["a", second].map(|key| coordinate(&expected[key])).each_ref()
        );
        assert_eq!(
            [&description.p, curve.n(), curve.h()],
            ["p", "n", "h"].map(|key| integer(&expected[key])).each_ref()
        );
        assert_eq!(description.generator, point(&expected["G"]), "{id}");
        assert_eq!(curve.cofactor_exponent(), Some(&integer(&expected["cofactor_exponent"])), "{id}");
        assert_eq!(curve.is_complete(), expected["addition"]["complete"] == true, "{id}");
        assert!(
            (curve.rho_bits() - expected["security"]["rho_bits"].as_f64().unwrap()).abs() < 0.051,
            "{id}"
        );
    });
}

#[test]
fn endomorphisms_match_the_reference() {
    each_curve(|id, curve, expected| {
        assert_eq!(curve.endomorphisms().len(), entries(&expected["endomorphisms"]).count(), "{id}");
        for (name, expected) in entries(&expected["endomorphisms"]) {
            let derived = curve.endomorphism(name).unwrap();
            assert_eq!(derived.eigenvalue, integer(&expected["eigenvalue"]), "{id} {name}");
            let polynomial: Vec<BigInt> = derived.polynomial.iter().map(|&term| term.into()).collect();
            assert_eq!(polynomial, integers(&expected["polynomial"]), "{id} {name}");
            let formula = derived.map.formula(curve.field());
            let steps =
                list(&expected["steps"]).iter().map(|step| ["x", "y"].map(|key| step[key].as_str().unwrap()));
            assert_eq!(formula.steps, steps.collect::<Vec<_>>(), "{id} {name}");
            assert_eq!(formula.constants.len(), entries(&expected["constants"]).count(), "{id} {name}");
            for (key, value) in &formula.constants {
                assert_eq!(
                    curve.field().coordinate(value),
                    coordinate(&expected["constants"][key]),
                    "{id} {name} {key}"
                );
            }
        }
    });
}

#[test]
fn lattices_match_the_reference() {
    each_curve(|id, curve, expected| {
        assert_eq!(
            curve.default_lattice().map(|lattice| lattice.name),
            expected["default_lattice"].as_str(),
            "{id}"
        );
        for (name, expected) in entries(&expected["lattices"]) {
            let lattice = curve.select_lattice(None, Some(name)).unwrap();
            assert_eq!(lattice.map_names(), list(&expected["maps"]), "{id} {name}");
            assert_eq!(lattice.eigenvalues, integers(&expected["eigenvalues"]), "{id} {name}");
            let basis = list(&expected["basis"]).iter().map(integers).collect();
            assert_eq!(canonical(lattice.basis.clone()), canonical(basis), "{id} {name}");
            assert_eq!(lattice.determinant, curve.n() * integer(&expected["det_over_n"]), "{id} {name}");
            assert_eq!(lattice.bounds, integers(&expected["bound"]), "{id} {name}");
            assert_eq!(lattice.bits, expected["bits"], "{id} {name}");
            let longest = lattice.decompose(&integer(&expected["witness"])).iter().map(BigInt::bits).max();
            assert_eq!(longest, Some(lattice.bits), "{id} {name}");
        }
        if let Some(nu) = expected.get("cornacchia_nu") {
            let mu = &curve.endomorphism("psi").unwrap().eigenvalue;
            assert_eq!(cornacchia::gaussian_prime(curve.n(), mu).to_vec(), integers(nu), "{id}");
        }
    });
}

#[test]
fn worst_cases_come_within_a_few_units_of_every_bound() {
    each_curve(|id, curve, _| {
        for lattice in curve.lattices() {
            for (j, case) in lattice.worst_cases().iter().enumerate() {
                curve.check_scalar("k", &case.k).unwrap();
                let reached = lattice.decompose(&case.k)[j].abs();
                let gap = &lattice.bounds[j] - &reached;
                assert!(!gap.is_negative() && gap <= 16.into(), "{id} {} {j}: {gap} short", lattice.name);
                assert_eq!(reached.bits(), lattice.bounds[j].bits(), "{id} {} {j}", lattice.name);
            }
        }
    });
}

#[test]
fn vectors_split_multiply_and_map_as_listed() {
    each_curve(|id, curve, _| {
        let vectors = load(&format!("curves/{id}"));
        for case in list(&vectors["mul"]) {
            let k = integer(&case["k"]);
            assert_eq!(curve.multiply(&k, point(&case["P"]).as_ref()), Ok(point(&case["kP"])), "{id}");
            if let Some(lattice) = curve.default_lattice() {
                assert_eq!(lattice.decompose(&k), integers(&case["split"]), "{id}");
            }
        }
        let cases = |key: &str| vectors[key].as_array().into_iter().flatten();
        for case in cases("endomorphism") {
            let image = curve.apply(case["map"].as_str().unwrap(), point(&case["P"]).as_ref());
            assert_eq!(image, Ok(point(&case["image"])), "{id}");
        }
        for case in cases("outside_subgroup") {
            let outside = point(&case["P"]);
            assert!(curve.check_point(outside.as_ref()).unwrap_err().message.contains("subgroup"), "{id}");
            assert_eq!(
                curve.multiply(&integer(&case["k"]), outside.as_ref()),
                Ok(point(&case["kP"])),
                "{id}"
            );
        }
        for x in cases("no_point_x") {
            assert!(curve.lift_x(&coordinate(x)).is_err(), "{id}");
        }
    });
}
