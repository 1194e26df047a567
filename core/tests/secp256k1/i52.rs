//! The 52-bit kernel against big integers, and on intervals that cover every input.

use std::array::from_fn;
use std::ops::{Add, Sub};

use fourfold::ct::Mask;
use fourfold::curves::generated::SECP256K1;
use fourfold::field::{Arithmetic, Encoded, Field};
use fourfold::model::projective::{J0, Point, Projective};
use fourfold::model::{Adds, Affine, Group};
use fourfold::secp256k1::endo::Beta;
use fourfold::secp256k1::field::Fused;
use fourfold::secp256k1::field::i52::{Element, I52, I52Limb};
use fourfold::secp256k1::model::jacobian::{self, EffectiveAffine, JacobianJ0};
use num_bigint::BigInt;

use super::i29::Range;
use super::{extreme_limb, p, reduced};
use crate::support::Seeded;

const F: I52 = I52::NEW;

/// How far a reduced limb may lie outside its nominal range.
const SLACK: i64 = 1 << 40;

fn value(a: &Element) -> BigInt {
    a.iter().rev().fold(BigInt::ZERO, |sum, &limb| (sum << 52) + limb)
}

/// The largest value of limb i in a reduced element.
fn limit(i: usize) -> i64 {
    (if i == 4 { 1 << 48 } else { 1 << 52 }) + SLACK
}

#[test]
fn products_of_extreme_limbs_match_big_integers() {
    let mut random = Seeded(1);
    let mut draw = |magnitude: i64| -> (Element, BigInt) {
        let a = from_fn(|i| extreme_limb(&mut random, -magnitude * limit(i), magnitude * limit(i)));
        (a, value(&a))
    };
    for _ in 0..20_000 {
        let ((a, x), (b, y), (c, z), mut out) = (draw(8), draw(4), draw(2), F.zero());
        assert_eq!(F.store(&a), reduced(&x));
        assert_eq!(F.store(&F.mul(&a, &b)), reduced(&(&x * &y)));
        assert_eq!(F.store(&F.sqr_times(&b, 2)), reduced(&y.pow(4)));
        assert_eq!(F.store(&F.sqr_scaled(&c, 3)), reduced(&(3 * &z * &z)));
        assert_eq!(F.store(&F.mul_small(&a, -21)), reduced(&(&x * -21)));
        F.sqr_add(&mut out, &b, &a);
        assert_eq!(F.store(&out), reduced(&(&y * &y + &x)));
        F.sub_products(&mut out, [&a, &c], [&b, &b]);
        assert_eq!(F.store(&out), reduced(&(&x * &z - &y * &y)));
        F.sub_twice_square(&mut out, [&a, &c], &c);
        assert_eq!(F.store(&out), reduced(&(&x * &z - 2 * &z * &z)));
    }
}

#[test]
fn values_next_to_a_multiple_of_p_are_stored_canonically() {
    let fold = (1i64 << 32) + 977;
    for multiple in -3..=3 {
        for offset in [0, 1, fold - 1, fold, fold + 1, 3 * fold].into_iter().flat_map(|x| [x, -x]) {
            let x = p() * multiple + offset;
            let mask = |i| BigInt::from(if i == 4 { -1 } else { (1i64 << 52) - 1 });
            let a: Element = from_fn(|i| i64::try_from((&x >> (52 * i)) & mask(i)).unwrap());
            assert_eq!(F.store(&a), reduced(&x));
            assert_eq!(F.is_zero(&a).declassify(), offset == 0);
        }
    }
}

/// Every value that a column may have. An operation panics if any of them would overflow.
#[derive(Clone, Copy)]
pub struct WideRange(i128, i128);

const OVERFLOW: &str = "a column overflows";

impl From<Range> for WideRange {
    fn from(Range(low, high): Range) -> Self {
        Self(low.into(), high.into())
    }
}

impl Add for WideRange {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.checked_add(other.0).expect(OVERFLOW), self.1.checked_add(other.1).expect(OVERFLOW))
    }
}

impl Sub for WideRange {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.checked_sub(other.1).expect(OVERFLOW), self.1.checked_sub(other.0).expect(OVERFLOW))
    }
}

impl I52Limb for Range {
    type Wide = WideRange;

    fn mul_wide(self, other: Range) -> WideRange {
        let corners = [(self.0, other.0), (self.0, other.1), (self.1, other.0), (self.1, other.1)];
        let mut products = corners.map(|(a, b)| a.mul_wide(b));
        products.sort();
        WideRange(products[0], products[3])
    }

    fn above(WideRange(low, high): WideRange, bits: usize) -> Range {
        let [low, high] = [low, high].map(|end| i64::try_from(end >> bits).expect("a carry overflows"));
        Range(low, high)
    }

    fn masked(_: WideRange, mask: i64) -> Range {
        Range(0, mask)
    }

    fn low_word_times(_: WideRange, factor: i64) -> WideRange {
        WideRange(0, i128::from(u64::MAX) * i128::from(factor))
    }
}

const RANGES: I52<Range> = I52::NEW;

/// Every element of this magnitude, with either sign.
fn of_magnitude(magnitude: i64) -> Element<Range> {
    from_fn(|i| Range(-magnitude * limit(i), magnitude * limit(i)))
}

#[track_caller]
fn assert_reduced(elements: &[Element<Range>]) {
    for (i, limb) in elements.iter().flat_map(|element| element.iter().enumerate()) {
        assert!(-SLACK <= limb.0 && limb.1 <= limit(i));
    }
}

#[test]
fn magnitudes_may_multiply_to_32() {
    for (left, right) in [(1, 32), (2, 16), (4, 8), (8, 4), (32, 1)] {
        assert_reduced(&[RANGES.mul(&of_magnitude(left), &of_magnitude(right))]);
    }
    assert_reduced(&[RANGES.sqr(&of_magnitude(5)), RANGES.carry(&of_magnitude(100))]);
}

#[test]
#[should_panic(expected = "a carry overflows")]
fn the_intervals_catch_a_product_past_the_bound() {
    RANGES.sqr(&of_magnitude(8));
}

#[test]
fn no_complete_formula_overflows_and_each_returns_reduced_coordinates() {
    let (curve, x) = (Projective { field: RANGES, constants: J0::<7> }, of_magnitude(1));
    let widest = Point { x, y: x, z: x };
    let mut results = [widest; 3];
    curve.double(&mut results[0]);
    curve.add(&mut results[1], &widest);
    curve.add(&mut results[2], &Affine { x, y: x });
    results.iter().for_each(|p| assert_reduced(&[p.x, p.y, p.z]));
}

#[test]
fn no_jacobian_formula_overflows_and_each_returns_reduced_coordinates() {
    let (f, x) = (RANGES, of_magnitude(1));
    let (mut g, _) = JacobianJ0::where_affine(&f, &Point { x, y: x, z: x });
    let (widest, affine) = (jacobian::Point { x, y: x, z: x }, Affine { x, y: x });
    let orbit = Beta::new(&f, &SECP256K1.endomorphism[0]).orbit(&f, &affine);
    // A selection would mix the ends of two intervals, so this takes the widest of the three members.
    let member = EffectiveAffine(orbit.member(&f, [Mask::FALSE, Mask::TRUE]));
    let mut results = [widest, widest, widest, g.start(&member), g.start(&affine)];
    g.double(&mut results[0]);
    g.add(&mut results[1], &member);
    g.add(&mut results[2], &affine);
    results.iter().for_each(|p| assert_reduced(&[p.x, p.y, p.z]));
    g.rescale_all(&results, |_, p| assert_reduced(&[p.x, p.y]));
    let p = g.to_projective(&widest);
    assert_reduced(&[p.x, p.z]);
}
