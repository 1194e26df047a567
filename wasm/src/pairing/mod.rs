//! The exports behind G1 and G2 of a pairing-friendly curve. They have the names of those in
//! [`point`](crate::point), so the host builds its `Point` class in the same way.
//!
//! Between calls the host holds a point as its affine coordinates in little-endian bytes, with zeros for the identity.
//! It gets those bytes only from here and lets no caller touch them, so only `decode` and `check` validate.

pub mod sums;

use fourfold::ct::{Mask, Words};
use fourfold::limbs;
use fourfold::pairing::{Coordinates, PairingModel, Subgroup, is_identity};
use fourfold::scalar::{Residue, SecretScalar};

use crate::io::{self, Slot};

#[inline(never)]
fn coordinates_in<M: PairingModel>(slot: Slot) -> Coordinates {
    Subgroup::<M>::read_little_endian(
        &slot.array::<{ size_of::<Coordinates>() }>()[..Subgroup::<M>::POINT_LENGTH],
    )
}

#[inline(never)]
fn output_coordinates<M: PairingModel>(coordinates: &Coordinates) -> usize {
    io::output(&[&Subgroup::<M>::write_little_endian(coordinates)])
}

fn point_in<M: PairingModel>(group: &Subgroup<M>, slot: Slot) -> M::Point {
    group.load_trusted(&coordinates_in::<M>(slot))
}

fn output_point<M: PairingModel>(group: &Subgroup<M>, point: &M::Point) -> usize {
    output_coordinates::<M>(&group.store(point))
}

/// Outputs the result of a secret multiplication, which must be the identity exactly where `vanishes` holds.
#[inline(never)]
fn output_product<M: PairingModel>(group: &Subgroup<M>, product: &Coordinates, vanishes: Mask) -> usize {
    group.check_product(product, vanishes);
    output_coordinates::<M>(product)
}

fn scalar<M: PairingModel, S: Residue>(group: &Subgroup<M>) -> S {
    group.order().reduce(&limbs::from_le_bytes(&Slot::Secret.array::<32>()))
}

pub fn base<M: PairingModel>(_: &Subgroup<M>) -> usize {
    output_coordinates::<M>(&M::PARAMETERS.generator)
}

pub fn zero<M: PairingModel>(_: &Subgroup<M>) -> usize {
    output_coordinates::<M>(&Coordinates::ZEROED)
}

pub fn order<M: PairingModel>(group: &Subgroup<M>) -> usize {
    io::output(&[&limbs::to_le_bytes(group.order().n())])
}

pub fn decode<M: PairingModel>(group: &Subgroup<M>) -> usize {
    group.decode_vartime([&Slot::Point.bytes(), &[]])[0].map_or(0, |point| output_coordinates::<M>(&point))
}

/// Decodes the points of a list two at a time, as far as the first that is invalid.
pub fn decode_each<M: PairingModel>(group: &Subgroup<M>, count: usize) -> bool {
    for first in (0..count).step_by(2) {
        let [low, high] = [first, (first + 1).min(count - 1)].map(|index| {
            io::load_item(index);
            Slot::Point.bytes()
        });
        for (index, point) in (first..count).zip(&group.decode_vartime([&low, &high])) {
            let Some(point) = point else { return true };
            io::settle_item(index, output_coordinates::<M>(point));
        }
    }
    true
}

pub fn check<M: PairingModel>(group: &Subgroup<M>) -> usize {
    let point = coordinates_in::<M>(Slot::Point);
    // The identity has no coordinates, so zeros from outside are no point.
    let is_valid = point != Coordinates::ZEROED && group.contains_vartime(&point);
    if is_valid { output_coordinates::<M>(&point) } else { 0 }
}

pub fn encode<M: PairingModel>(group: &Subgroup<M>, compressed: bool) -> usize {
    io::output(&[&group.encode(&coordinates_in::<M>(Slot::Point), compressed)])
}

pub fn add<M: PairingModel>(group: &Subgroup<M>) -> usize {
    let mut sum = point_in(group, Slot::Point);
    group.model.add(&mut sum, &point_in(group, Slot::Extra));
    output_point(group, &sum)
}

/// The sum of a list of points, for one inversion.
pub fn sum<M: PairingModel>(group: &Subgroup<M>, count: usize) -> usize {
    let mut sum = group.model.identity();
    for index in 0..count {
        io::load_item(index);
        group.model.add(&mut sum, &point_in(group, Slot::Point));
    }
    output_point(group, &sum)
}

pub fn negate<M: PairingModel>(group: &Subgroup<M>) -> usize {
    let g = &group.model;
    output_coordinates::<M>(&g.store_entry(&g.with_sign(&g.load(&coordinates_in::<M>(Slot::Point)), -1)))
}

/// The secret product of the point and the scalar in the slots, and whether it must be the identity.
#[inline(never)]
fn product<M: PairingModel>(group: &Subgroup<M>, is_base: bool) -> (M::Point, Mask) {
    let k: SecretScalar = scalar(group);
    let is_zero = Mask::all_zero(k.secret_words());
    if is_base {
        return (group.multiply_base(&k), is_zero);
    }
    let point = coordinates_in::<M>(Slot::Point);
    (group.multiply(&group.load_trusted(&point), &k), is_zero | is_identity(&point))
}

pub fn multiply<M: PairingModel>(group: &Subgroup<M>, is_base: bool) -> usize {
    let (product, vanishes) = product(group, is_base);
    output_product(group, &group.store(&product), vanishes)
}

/// Multiplies each item of a list. A few products at a time share the inversion that makes them affine.
pub fn multiply_each<M: PairingModel>(group: &Subgroup<M>, count: usize, is_base: bool) -> bool {
    const SHARING: usize = 8;
    for first in (0..count).step_by(SHARING) {
        let length = SHARING.min(count - first);
        let (mut products, mut vanishes) = ([M::Point::ZEROED; SHARING], [Mask::FALSE; SHARING]);
        for i in 0..length {
            io::load_item(first + i);
            (products[i], vanishes[i]) = product(group, is_base);
        }
        group.normalize::<SHARING>(&products[..length], |i, entry, _| {
            io::settle_item(first + i, output_product(group, &group.model.store_entry(entry), vanishes[i]));
        });
    }
    true
}

pub fn multiply_vartime<M: PairingModel>(group: &Subgroup<M>) -> usize {
    output_point(group, &group.multiply_vartime(&point_in(group, Slot::Point), &scalar(group)))
}

/// Defines the module of a curve: the exports that `ts/operations/pairing.ts` declares, for G1 as scheme 0 and G2 as
/// scheme 1. `$stack` is the depth to which a multiplication stores secrets.
#[macro_export]
macro_rules! export_pairing_groups {
    ($curve:ty, $stack:expr) => {
        use fourfold::pairing::{CombTable, G1, G2, Subgroup};
        use $crate::pairing::{self, sums};

        static G1_COMB: CombTable<G1<$curve>> = CombTable::new();
        static G2_COMB: CombTable<G2<$curve>> = CombTable::new();

        macro_rules! with_group {
            ($index:expr, $group:ident => $body:expr) => {
                if $index == 0 {
                    let $group = &Subgroup::new(G1::new(), &G1_COMB);
                    $body
                } else {
                    let $group = &Subgroup::new(G2::new(), &G2_COMB);
                    $body
                }
            };
        }

        $crate::export_scalars!(|_| <$curve as fourfold::pairing::PairingCurve>::ORDER);
        $crate::export! {
            on with_group, group;
            fn point_base() wiping 0 => pairing::base(group);
            fn point_zero() wiping 0 => pairing::zero(group);
            fn point_order() wiping 0 => pairing::order(group);
            fn point_decode() wiping $stack * 2 => pairing::decode(group);
            fn point_decode_each(count: usize) wiping $stack * 2 => pairing::decode_each(group, count);
            fn point_check() wiping $stack * 2 => pairing::check(group);
            fn point_encode(compressed: bool) wiping $stack / 4 => pairing::encode(group, compressed);
            fn point_add() wiping $stack / 2 => pairing::add(group);
            fn point_sum(count: usize) wiping $stack / 2 => pairing::sum(group, count);
            fn point_negate() wiping $stack / 4 => pairing::negate(group);
            fn point_multiply() wiping $stack => pairing::multiply(group, false);
            fn point_multiply_base() wiping $stack / 2 => pairing::multiply(group, true);
            fn point_multiply_each(count: usize) wiping $stack * 3 / 2 => pairing::multiply_each(group, count, false);
            fn point_multiply_base_each(count: usize) wiping $stack * 3 / 2 => pairing::multiply_each(group, count, true);
            fn point_multiply_vartime() wiping 0 => pairing::multiply_vartime(group);
            fn sum_vartime(count: usize) wiping 0 => sums::sum(group, count);
            fn sum_packed_vartime(count: usize, is_montgomery: bool) wiping 0
                => sums::sum_packed(group, count, is_montgomery);
            fn prepare_base(count: usize) wiping 0 => sums::prepare(group, count);
            fn sum_prepared_vartime(count: usize) wiping 0 => sums::sum_prepared(group, count);
        }
    };
}
