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
use fourfold::pairing::{Bls12_381, Bn254, CombTable, G1, G2, PairingCurve, PairingModel, Subgroup};
use fourfold::workspace::Block;

use crate::bounded::{BoundedDoubles, BoundedLimb, Interval};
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

fn prove<M: PairingModel, I: Interval>(g: M) {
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
        let points = [
            g.identity(),
            g.lift(&entry),
            changed(&|p| g.double(p)),
            changed(&|p| g.add(p, &point)),
            changed(&|p| g.negate_if(p, Mask::TRUE)),
            changed(&|p| g.map(p)),
        ];

        // A point with the widest ranges and another value, for a chord.
        let mut other = g.load(&group.store(&points[2]));
        widen::<_, I>(&mut other, entry);
        let (mut image, mut solved) = (entry, [entry; 2]);
        g.map_entry(&mut image);
        g.solve_vartime(&mut solved);
        let mut entries = vec![image, solved[0], solved[1], g.with_sign(&entry, -1)];
        entries.extend(group.load_montgomery_vartime(generator));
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

/// A carried element is below p in size, as the test for zero and the conversion to bytes need. `weight` gives what
/// a limb's own size must be multiplied by.
fn prove_carried_below_p<K: Kernel, I: Interval>(limb_count: usize, weight: impl Fn(i32) -> f64) {
    let x = K::load([&K::Prime::MODULUS; 2]);
    let mut carried = K::carry(&K::scale(&x, [32; 2]));
    let limbs = &limbs_of::<_, I>(&mut carried)[..limb_count];
    let size: f64 = limbs.iter().zip(0..).map(|(limb, i)| limb.size() * weight(i)).sum();
    assert!(size < 0.9 * big(&K::Prime::MODULUS).to_string().parse::<f64>().unwrap());
}

fn prove_curve<C: PairingCurve>([limb_count, width]: [usize; 2], integer_limb_count: usize) {
    type Doubles<C> = <<C as PairingCurve>::Prime as Prime>::Doubles<BoundedDoubles>;
    type Integers<C> = <<C as PairingCurve>::Prime as Prime>::Integers<BoundedLimb>;
    prove::<_, BoundedDoubles>(G1::<C, Doubles<C>>::new());
    prove::<_, BoundedDoubles>(G2::<C, Doubles<C>>::new());
    prove::<_, BoundedLimb>(G1::<C, Integers<C>>::new());
    prove::<_, BoundedLimb>(G2::<C, Integers<C>>::new());
    prove_carried_below_p::<Doubles<C>, BoundedDoubles>(limb_count, |_| {
        power_of_two((limb_count * width) as i32)
    });
    prove_carried_below_p::<Integers<C>, BoundedLimb>(integer_limb_count, |i| power_of_two(29 * i));
}

#[test]
fn bls12_381() {
    prove_curve::<Bls12_381>([8, 48], 14);
}

#[test]
fn bn254() {
    prove_curve::<Bn254>([6, 43], 9);
}
