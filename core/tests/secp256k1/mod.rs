//! secp256k1's kernels and formulas, against big integers and on intervals. Its protocols are tested on the
//! shipped modules, against other libraries, in test/node/secp256k1/.

mod batch_comb;
mod f43;
mod hexagonal;
mod i29;
mod i52;

use crate::bounded::BoundedDoubles;
use crate::curve::{check_curve, with_large_stack};
use crate::support::{Seeded, power_of_two, words};
use fourfold::curves::Tables;
use fourfold::limbs::U256;
use fourfold::secp256k1::field::i52::I52;
use fourfold::secp256k1::model::paired::PairedProjective;
use fourfold::secp256k1::{B, Secp256k1, secp256k1};
use num_bigint::BigInt;
use num_integer::Integer;

fn p() -> BigInt {
    power_of_two(256) - power_of_two(32) - 977
}

/// The canonical words of any integer.
fn reduced(value: &BigInt) -> U256 {
    words(&value.mod_floor(&p()))
}

/// A limb from `low` to `high`, most often at one end or next to zero.
fn extreme_limb(random: &mut Seeded, low: i64, high: i64) -> i64 {
    let anywhere = low + (random.word() % (high - low + 1) as u64) as i64;
    random.pick(&[low, low, high, high, 0, -1, anywhere, anywhere]).clamp(low, high)
}

#[test]
fn the_curve_matches_the_vectors() {
    check_curve(&secp256k1());
    with_large_stack(|| check_curve(&Secp256k1::projective(<I52>::NEW, &Tables::empty())));
}

#[test]
fn the_paired_model_matches_the_vectors_and_keeps_its_bounds() {
    with_large_stack(|| {
        check_curve(&Secp256k1::<PairedProjective<BoundedDoubles, B>>::paired(&Tables::empty()))
    });
}
