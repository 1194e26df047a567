//! Decompositions and maps on every scalar and point of the toy curves, and the papers' bounds at full size.

use fourfold::field::Arithmetic;
use fourfold_lab::curve::{self, Curve};
use fourfold_lab::integer::dot;
use fourfold_lab::lattice::Method;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use crate::vectors::{integer, load};

fn toys() -> impl Iterator<Item = std::rc::Rc<Curve>> {
    curve::toy_ids().into_iter().map(|id| Curve::named(id).unwrap())
}

/// Checks every lattice of a curve on G and on a few scalars.
pub fn check_decompositions(curve: &Curve) {
    let (n, generator) = (curve.n(), Some(curve.generator()));
    for lattice in curve.lattices() {
        assert!(lattice.determinant.is_multiple_of(n));
        for k in [n - 1u32, n * 5u32 / 13u32] {
            let scalars = lattice.decompose(&k);
            assert!(scalars.iter().zip(&lattice.bounds).all(|(scalar, bound)| &scalar.abs() <= bound));
            let mut sum = curve.multiply(&scalars[0], generator).unwrap();
            for (image, scalar) in lattice.images.iter().zip(&scalars[1..]) {
                let term =
                    curve.multiply(scalar, curve.apply(image.name, generator).unwrap().as_ref()).unwrap();
                sum = curve.add(sum.as_ref(), term.as_ref()).unwrap();
            }
            assert_eq!(
                sum,
                curve.multiply(&k, generator).unwrap(),
                "{} on {:?}",
                lattice.name,
                curve.description()
            );
        }
    }
}

#[test]
fn every_scalar_of_a_toy_splits_within_bounds_and_the_worst_cases_are_the_worst() {
    for curve in toys() {
        check_decompositions(&curve);
        for lattice in curve.lattices() {
            let mut greatest = vec![BigInt::ZERO; lattice.dimension()];
            for k in (0..curve.n().to_u32().unwrap()).map(BigInt::from) {
                let scalars = lattice.decompose(&k);
                assert_eq!(lattice.recombine(&scalars), k);
                greatest =
                    greatest.into_iter().zip(scalars).map(|(most, scalar)| most.max(scalar.abs())).collect();
            }
            for (j, case) in lattice.worst_cases().iter().enumerate() {
                assert!(case.scalars[j].abs() == greatest[j] && greatest[j] <= lattice.bounds[j]);
            }
        }
    }
}

#[test]
fn a_toys_maps_are_their_eigenvalues_on_the_subgroup_in_every_coordinate_system() {
    for curve in toys() {
        let (field, n) = (curve.field(), curve.n().to_usize().unwrap());
        let mut multiples = vec![None; n];
        for (point, k) in curve.points().unwrap() {
            if let Some(k) = k {
                multiples[k as usize] = Some(point);
            }
        }
        for endomorphism in curve.endomorphisms() {
            let (map, eigenvalue) = (&endomorphism.map, endomorphism.eigenvalue.to_usize().unwrap());
            for (k, point) in multiples.iter().enumerate() {
                let image = &multiples[k * eigenvalue % n];
                assert_eq!(&curve.apply(endomorphism.name, point.as_ref()).unwrap(), image);
                if k == 0 || curve.equation().is_edwards() {
                    continue;
                }
                let elements = |point: &Option<_>| curve.check_on_curve(point.as_ref()).unwrap().unwrap();
                let [[x, y], [image_x, image_y]] =
                    [point, image].map(|point| elements(point).map(|c| field.value(c)));
                let z = field.value(field.element(&curve.generator().y));
                let jacobian = map.jacobian(field, [x * z.square(), y * z.cube(), z].map(|c| c.element));
                let [jx, jy, jz] = jacobian.map(|c| field.value(c));
                assert!(!jz.is_zero() && jx == image_x * jz.square() && jy == image_y * jz.cube());
                let [over, under] = map.x_line(field, [(x * z).element, z.element]);
                assert!(under != field.zero() && over == field.mul(&image_x.element, &under));
            }
        }
    }
}

#[test]
fn recorded_steps_stay_in_the_lattice_and_end_at_its_basis() {
    for id in ["toy-j0", "toy-ted", "ted127", "ls-j1728", "fourq"] {
        let curve = Curve::named(id).unwrap();
        for lattice in curve.lattices().filter(|lattice| lattice.method != Method::Explicit) {
            let reduction = lattice.reduction();
            let rows = reduction.steps.iter().flat_map(|(_, basis)| basis).chain(&reduction.start);
            assert!(rows.into_iter().all(|row| dot(row, &lattice.eigenvalues).is_multiple_of(curve.n())));
            assert_eq!(reduction.steps.last().unwrap().1, lattice.basis, "{id} {}", lattice.name);
        }
    }
}

#[test]
fn rounding_in_z_omega_finds_the_nearest_element() {
    let toy = Curve::named("toy-j0").unwrap();
    let lattice = toy.select_lattice(None, Some("hlx2")).unwrap();
    for k in (0..211).map(BigInt::from) {
        let scalars = lattice.round_eisenstein(&k).unwrap().scalars;
        let [a, b] = [&scalars[0], &scalars[1]];
        assert_eq!(lattice.recombine(&scalars), k);
        assert!((a * a - a * b + b * b) * 3u32 <= *toy.n());
        assert!(scalars.iter().zip(lattice.eisenstein_bounds()).all(|(scalar, bound)| scalar.abs() <= bound));
    }
    let curve = Curve::named("hlx-e3").unwrap();
    let bound =
        curve.select_lattice(None, Some("hlx2")).unwrap().eisenstein_bounds().into_iter().max().unwrap();
    assert_eq!(bound, integer(&load("curves")["curves"]["hlx-e3"]["hlx_round_bound"]));
    assert!(bound.pow(2) * 9u32 <= curve.n() * 4u32, "Theorem 4");
}
