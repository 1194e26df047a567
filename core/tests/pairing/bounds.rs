//! The proof that no formula can overflow or round, however often and in whatever order the formulas run.
//!
//! It widens the ranges of one projective and one affine point until every operation, given points in those ranges,
//! gives a point in them again. The stand-ins fail on the way if an operation could be inexact.

use fourfold::ct::{Mask, Words};
use fourfold::field::f64x2::power_of_two;
use fourfold::field::montgomery::lanes::Kernel;
use fourfold::field::montgomery::prime::Prime;
use fourfold::field::{Arithmetic, Field};
use fourfold::mul::affine_buckets::Buckets;
use fourfold::mul::hexagonal::CubeRoot;
use fourfold::pairing::{
    Bls12_381, Bls12_381Prime, Bn254, Bn254Prime, CombTable, G1, G2, PairingCurve, PairingModel, Subgroup,
};
use fourfold::workspace::Block;

use crate::bounded::{BoundedColumn, BoundedDoubles, BoundedLimb, Interval};
use crate::support::big;

fn limbs_of<T: Words, I: Interval>(value: &mut T) -> &mut [I] {
    unsafe { std::slice::from_raw_parts_mut((&raw mut *value).cast(), size_of::<T>() / size_of::<I>()) }
}

/// Widens the ranges of `widest` to cover those of `other`, and says whether any had to grow.
fn widen<T: Words, I: Interval>(widest: &mut T, mut other: T) -> bool {
    let pairs = limbs_of::<T, I>(widest).iter_mut().zip(limbs_of::<T, I>(&mut other));
    pairs.fold(false, |grew, (limb, other)| {
        let is_larger = other.exceeds(*limb);
        *limb = limb.widened(*other);
        grew || is_larger
    })
}

/// `others` gives the results of any further operations on a point.
fn prove<M: PairingModel, I: Interval>(g: M, others: impl Fn(&M, &M::Point) -> Vec<M::Point>) {
    let table = CombTable::new();
    let group = Subgroup::new(g, &table);
    let (g, generator) = (&group.model, &M::PARAMETERS.generator);
    let (mut point, mut entry) = (group.load_trusted(generator), g.load(generator));
    let mut scratch = vec![Block::ZEROED; 1 << 19];
    for _ in 0..40 {
        let changed = |change: &dyn Fn(&mut M::Point)| {
            let mut changed = point;
            change(&mut changed);
            changed
        };
        let mut points = vec![
            g.identity(),
            g.lift(&entry),
            changed(&|p| g.double(p)),
            changed(&|p| g.add(p, &point)),
            changed(&|p| g.negate_if(p, Mask::TRUE)),
            changed(&|p| g.map(p)),
        ];
        points.extend(others(g, &point));

        // A point with the widest ranges and another value, for a chord.
        let mut other = g.load(&group.store(&points[2]));
        widen::<_, I>(&mut other, entry);
        let (mut image, mut solved) = (entry, [entry; 2]);
        g.map_entry(&mut image);
        g.solve_vartime(&mut solved);
        let mut entries = vec![image, solved[0], solved[1], g.with_sign(&entry, -1)];
        entries.push(
            group.read_on_curve_vartime(&group.write_on_curve(generator, true), true).unwrap().unwrap(),
        );
        group.normalize::<3>(&[point; 3], |_, affine, _| entries.push(*affine));
        // Three chords and three tangents, since a batch's running product passes through its steps.
        let mut buckets = Buckets::new(g, &mut scratch, 6, 1);
        for row in 0..6 {
            buckets.add_vartime(row, 1, &entry);
            buckets.add_vartime(row, 1, if row < 3 { &other } else { &entry });
        }
        buckets.fold_vartime();
        entries.extend((0..6).map(|row| *buckets.power(row, 0).unwrap()));
        assert!(g.contains(&entry).declassify() && !g.field().is_zero_vartime(&g.denominator(&point)));
        assert_eq!(g.store_entry(&entry), group.store(&point));

        let grew = points.iter().filter(|p| widen::<_, I>(&mut point, **p)).count()
            + entries.iter().filter(|p| widen::<_, I>(&mut entry, **p)).count();
        if grew == 0 {
            return prove_running_products::<M, I>(g, &entry);
        }
    }
    panic!("the ranges keep growing");
}

/// The running product of a batch is multiplied by any number of differences, and then by another such product.
fn prove_running_products<M: PairingModel, I: Interval>(g: &M, entry: &M::Entry) {
    let (f, p) = (g.field(), g.gather([entry; 2]));
    let (difference, mut running) = (f.sub(&p.x, &p.y), f.one());
    let is_stable = (0..40).any(|_| {
        let products = [f.mul(&running, &difference), f.mul(&running, &running), f.inv(&running)];
        products.iter().filter(|product| widen::<_, I>(&mut running, **product)).count() == 0
    });
    assert!(is_stable, "the ranges keep growing");
    f.carry(&f.sub(&f.sqr(&running), &f.add(&p.x, &p.x)));
}

/// A carried element is below p in size, as the test for zero and the conversion to bytes need. The size of limb i
/// counts 2^weight(i) times.
fn prove_carried_below_p<K: Kernel, I: Interval>(limb_count: usize, weight: impl Fn(i32) -> i32) {
    let x = K::load([&K::Prime::MODULUS; 2]);
    let mut carried = K::carry(&K::scale(&x, [32; 2]));
    let limbs = &limbs_of::<_, I>(&mut carried)[..limb_count];
    let size: f64 = limbs.iter().zip(0..).map(|(limb, i)| limb.size() * power_of_two(weight(i))).sum();
    assert!(size < 0.9 * big(&K::Prime::MODULUS).to_string().parse::<f64>().unwrap());
}

fn prove_kernel<C: PairingCurve, K: Kernel<Prime = C::Prime>, I: Interval>(
    limbs: usize,
    weight: fn(i32) -> i32,
) {
    let powers = [[Mask::FALSE; 2], [Mask::TRUE, Mask::FALSE], [Mask::FALSE, Mask::TRUE]];
    prove::<_, I>(G1::<C, K>::new(), |g, p| powers.map(|power| g.member(g, &g.orbit(g, p), power)).into());
    prove::<_, I>(G2::<C, K>::new(), |_, _| Vec::new());
    prove_carried_below_p::<K, I>(limbs, weight);
}

#[test]
fn bls12_381() {
    prove_kernel::<Bls12_381, <Bls12_381Prime as Prime>::Doubles<BoundedDoubles>, BoundedDoubles>(8, |_| {
        8 * 48
    });
    prove_kernel::<Bls12_381, <Bls12_381Prime as Prime>::Narrow<BoundedColumn>, BoundedLimb>(14, |i| 29 * i);
    prove_kernel::<Bls12_381, <Bls12_381Prime as Prime>::Wide<BoundedColumn>, BoundedLimb>(7, |i| 56 * i);
}

#[test]
fn bn254() {
    prove_kernel::<Bn254, <Bn254Prime as Prime>::Doubles<BoundedDoubles>, BoundedDoubles>(6, |_| 6 * 43);
    prove_kernel::<Bn254, <Bn254Prime as Prime>::Narrow<BoundedColumn>, BoundedLimb>(9, |i| 29 * i);
    prove_kernel::<Bn254, <Bn254Prime as Prime>::Wide<BoundedColumn>, BoundedLimb>(5, |i| 56 * i);
}
