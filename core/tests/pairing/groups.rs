use fourfold::ct::{Mask, Words};
use fourfold::field::montgomery::prime::Prime;
use fourfold::mul::affine_buckets::Buckets;
use fourfold::pairing::multi_scalar::{MultiScalar, Preparation, SCRATCH_BYTES, total_vartime};
use fourfold::pairing::{
    Bls12_381, Bn254, CombTable, Coordinates, G1, G2, PairingCurve, PairingModel, Subgroup,
};
use fourfold::scalar::Scalar;
use fourfold::workspace::Block;
use num_bigint::BigInt;

use super::model::Model;
use crate::support::{Seeded, big, power_of_two, words};

fn model_of<M: PairingModel>() -> Model {
    Model { p: big(&<M::Curve as PairingCurve>::Prime::MODULUS), degree: M::DEGREE }
}

fn scratch() -> Vec<Block> {
    vec![Block::ZEROED; SCRATCH_BYTES / size_of::<Block>()]
}

/// Runs a generic function of a group on the four groups, with the native kernel.
macro_rules! on_every_group {
    ($check:ident) => {
        mod $check {
            use super::*;

            #[test]
            fn bls12_381() {
                super::$check(&Subgroup::new(G1::<Bls12_381>::new(), &CombTable::new()));
                super::$check(&Subgroup::new(G2::<Bls12_381>::new(), &CombTable::new()));
            }

            #[test]
            fn bn254() {
                super::$check(&Subgroup::new(G1::<Bn254>::new(), &CombTable::new()));
                super::$check(&Subgroup::new(G2::<Bn254>::new(), &CombTable::new()));
            }
        }
    };
}

fn multiplications_agree_with_the_affine_law<M: PairingModel>(group: &Subgroup<M>) {
    let (model, n, generator) = (model_of::<M>(), big(group.order().n()), &M::PARAMETERS.generator);
    for k in [0.into(), &n - 1, big(&Seeded(25).words::<4>()) % &n] {
        let expected = model.coordinates(&model.multiply(&model.point(generator), &k));
        let (p, public) = (group.load_trusted(generator), group.order().reduce::<Scalar>(&words(&k)));
        let secret = public.into();
        for product in
            [group.multiply(&p, &secret), group.multiply_base(&secret), group.multiply_vartime(&p, &public)]
        {
            assert_eq!(group.store(&product), expected, "k = {k}");
        }
        group.check_product(&expected, Mask::public(public == Scalar::ZERO));
        let [short, long] = [true, false].map(|compressed| group.encode(&expected, compressed));
        assert_eq!(group.decode_vartime([&short, &long]), [Some(expected); 2]);
    }
}
on_every_group!(multiplications_agree_with_the_affine_law);

/// Points of the curve with small x, which lie in the subgroup only if the curve has no cofactor.
fn points_of_the_curve<M: PairingModel>(group: &Subgroup<M>) -> impl Iterator<Item = Coordinates> {
    (0..).filter_map(|x| {
        let mut points = [group.model.load(&[[x, 0, 0, 0, 0, 0], [0; 6], [0; 6], [0; 6]]); 2];
        group.model.solve_vartime(&mut points);
        group.model.contains(&points[0]).declassify().then(|| group.model.store_entry(&points[0]))
    })
}

fn the_subgroup_test_agrees_with_the_order<M: PairingModel>(group: &Subgroup<M>) {
    let (model, n) = (model_of::<M>(), big(group.order().n()));
    for point in points_of_the_curve(group).take(3) {
        // This multiple has no part in the subgroup, and its sum with the generator has both parts.
        let torsion = model.multiply(&model.point(&point), &n);
        let mixed = model.add_points(&torsion, &model.point(&M::PARAMETERS.generator));
        assert_eq!(torsion.is_none(), M::PARAMETERS.subgroup_test.is_none());
        for point in [point, model.coordinates(&torsion), model.coordinates(&mixed)] {
            assert_eq!(group.contains_vartime(&point), torsion.is_none());
        }
    }
}
on_every_group!(the_subgroup_test_agrees_with_the_order);

/// The points are small multiples of the generator, so equal and opposite ones meet in every bucket.
fn sums_agree_with_one_multiplication<M: PairingModel>(group: &Subgroup<M>) {
    let (g, n, mut random, mut scratch) = (&group.model, big(group.order().n()), Seeded(4096), scratch());
    let scalar = |k: &BigInt| group.order().reduce::<Scalar>(&words(&(k % &n)));
    let logarithms = [1.into(), &n - 1, 2.into(), &n - 2, 3.into(), power_of_two(200)];
    let points = logarithms.each_ref().map(|k: &BigInt| group.store(&group.multiply_base(&scalar(k).into())));
    for (count, distinct, longest) in
        [(0, 1, 256), (1, 1, 256), (5, 6, 256), (700, 6, 256), (3000, 2, 1), (3000, 1, 4)]
    {
        let terms: Vec<_> = (0..count)
            .map(|_| (random.word() as usize % distinct, big(&random.words::<4>()) % power_of_two(longest)))
            .collect();
        let total: BigInt = terms.iter().map(|(i, k)| &logarithms[*i] * k).sum();
        let expected = group.store(&group.multiply_base(&scalar(&total).into()));

        let mut sum = MultiScalar::in_subgroup(g, &mut scratch, count);
        terms.iter().for_each(|(i, k)| sum.push_vartime(&g.load(&points[*i]), &scalar(k)));
        assert_eq!(group.store(&sum.finish_vartime()), expected, "{count} terms");

        let preparation = Preparation::new::<M>(count, SCRATCH_BYTES);
        let tables = points.map(|point| {
            let mut table = vec![M::Entry::ZEROED; preparation.table_length::<M>()];
            preparation.prepare_vartime(group, &group.load_trusted(&point), &mut table);
            table
        });
        let mut buckets = Buckets::new(g, &mut scratch, 1, preparation.width());
        terms.iter().for_each(|(i, k)| preparation.push_vartime(&mut buckets, 0, &tables[*i], &scalar(k)));
        buckets.fold_vartime();
        let sum = total_vartime(g, &buckets, [(0, preparation.width())].into_iter());
        assert_eq!(group.store(&sum), expected, "{count} prepared terms");
    }
}
on_every_group!(sums_agree_with_one_multiplication);

fn a_sum_on_the_curve_is_right_outside_the_subgroup<M: PairingModel>(group: &Subgroup<M>) {
    let (model, mut scratch) = (model_of::<M>(), scratch());
    let (mut sum, mut expected) = (MultiScalar::on_curve(&group.model, &mut scratch, 3), None);
    for (point, k) in points_of_the_curve(group).zip([[u64::MAX; 4], *group.order().n(), Seeded(1).words()]) {
        sum.push_any_vartime(&group.on_curve_vartime(&point).unwrap(), &k);
        expected = model.add_points(&expected, &model.multiply(&model.point(&point), &big(&k)));
    }
    assert_eq!(group.store(&sum.finish_vartime()), model.coordinates(&expected));
}
on_every_group!(a_sum_on_the_curve_is_right_outside_the_subgroup);

fn a_wrong_product_is_caught<M: PairingModel>(group: &Subgroup<M>) {
    let is_refused = |product: Coordinates, vanishes| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| group.check_product(&product, vanishes)))
            .is_err()
    };
    let (generator, p) = (M::PARAMETERS.generator, model_of::<M>().p);
    assert!(is_refused(generator, Mask::TRUE) && is_refused(Coordinates::default(), Mask::FALSE));
    for i in 0..2 * M::DEGREE {
        for error in [1.into(), p.clone()] {
            let mut product = generator;
            product[i] = words(&(big(&product[i]) + error));
            assert!(is_refused(product, Mask::FALSE));
        }
    }
}
on_every_group!(a_wrong_product_is_caught);
