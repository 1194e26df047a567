use super::{extreme_limb, p, reduced};
use crate::support::{Seeded, big};
use core::ops::{Add, BitAnd, Mul, Shr, Sub};
use fourfold::ct::{Mask, Words};
use fourfold::curves::generated::SECP256K1;
use fourfold::field::{Arithmetic, Encoded, Field, Load};
use fourfold::model::projective::{J0, Point, Projective};
use fourfold::model::{Adds, Affine, Group};
use fourfold::secp256k1::endo::Beta;
use fourfold::secp256k1::field::i29::{Element, I29, I29Limb};
use fourfold::secp256k1::model::jacobian::{self, EffectiveAffine, JacobianJ0};
use num_bigint::BigInt;
use std::array::from_fn;

const F: I29 = I29::NEW;

fn value(a: &Element) -> BigInt {
    a.iter().rev().fold(BigInt::ZERO, |sum, &limb| (sum << 29) + limb)
}

/// The largest that limb i of a reduced element may be.
fn limit(i: usize) -> i64 {
    (if i == 8 { 1 << 24 } else { 1 << 29 }) + (1 << 16)
}

#[test]
fn products_of_extreme_limbs_match_big_integers() {
    let mut random = Seeded(1);
    for round in 0..20_000 {
        let sign = if round % 4 == 0 { 1 } else { -1 };
        let a: Element = from_fn(|i| extreme_limb(&mut random, sign * 3 * limit(i), 3 * limit(i)));
        let b: Element = from_fn(|i| extreme_limb(&mut random, -limit(i), limit(i)));
        let (x, y) = (value(&a), value(&b));
        assert_eq!(F.store(&a), reduced(&x));
        assert_eq!(F.store(&F.mul(&a, &b)), reduced(&(&x * &y)));
        assert_eq!(F.store(&F.sqr(&b)), reduced(&(&y * &y)));
        assert_eq!(F.store(&F.sqr_times(&b, 2)), reduced(&y.pow(4)));
        assert_eq!(F.store(&F.mul_small(&a, -21)), reduced(&(x * -21)));
    }
}

#[test]
fn values_next_to_a_multiple_of_p_are_stored_canonically() {
    let fold = (1i64 << 32) + 977;
    for multiple in -3..=3 {
        for offset in
            [0, 1, 2, fold - 1, fold, fold + 1, 2 * fold, 3 * fold].into_iter().flat_map(|x| [x, -x])
        {
            let x = p() * multiple + offset;
            let mask = |i| BigInt::from(if i == 8 { -1 } else { (1 << 29) - 1 });
            let a: Element = from_fn(|i| i64::try_from((&x >> (29 * i)) & mask(i)).unwrap());
            assert_eq!(F.store(&a), reduced(&x));
            assert_eq!(F.is_zero(&a).declassify(), offset == 0);
        }
    }
}

#[test]
fn inverses_and_square_roots_match_big_integers() {
    let mut random = Seeded(2);
    for _ in 0..50 {
        let words = from_fn(|_| random.word());
        let (a, x) = (F.load(&words), big(&words));
        assert_eq!(F.store(&F.inv(&a)), reduced(&x.modinv(&p()).unwrap()));
        let root = F.sqrt_ratio_vartime(&F.sqr(&a), &F.one()).unwrap();
        assert!([reduced(&x), reduced(&-x)].contains(&F.store(&root)));
        assert!(F.sqrt_ratio_vartime(&F.neg(&F.sqr(&a)), &F.one()).is_none());
    }
}

/// Every value that a limb may have. An operation panics if any of them would overflow.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Range(pub i64, pub i64);

// SAFETY: two 64-bit integers.
unsafe impl Words for Range {}
impl I29Limb for Range {}

impl From<i64> for Range {
    fn from(value: i64) -> Self {
        Range(value, value)
    }
}

macro_rules! from_the_corners {
    ($operator:ident, $method:ident, $checked:ident) => {
        impl $operator for Range {
            type Output = Range;
            fn $method(self, other: Range) -> Range {
                let corners = [(self.0, other.0), (self.0, other.1), (self.1, other.0), (self.1, other.1)];
                let mut results = corners.map(|(a, b)| a.$checked(b).expect("a limb overflows"));
                results.sort();
                Range(results[0], results[3])
            }
        }
    };
}
from_the_corners!(Add, add, checked_add);
from_the_corners!(Sub, sub, checked_sub);
from_the_corners!(Mul, mul, checked_mul);

impl BitAnd<i64> for Range {
    type Output = Range;
    fn bitand(self, mask: i64) -> Range {
        Range(0, mask)
    }
}

impl Shr<usize> for Range {
    type Output = Range;
    fn shr(self, shift: usize) -> Range {
        Range(self.0 >> shift, self.1 >> shift)
    }
}

/// The limbs of a reduced element, and of one that may have been negated.
fn reduced_and_signed() -> [Element<Range>; 2] {
    [from_fn(|i| Range(-(1 << 16), limit(i))), from_fn(|i| Range(-limit(i), limit(i)))]
}

#[track_caller]
fn assert_within(found: [Element<Range>; 3], allowed: [Element<Range>; 3]) {
    let mut pairs = found.as_flattened().iter().zip(allowed.as_flattened());
    assert!(pairs.all(|(limb, allowed)| allowed.0 <= limb.0 && limb.1 <= allowed.1));
}

#[test]
fn no_complete_formula_overflows_and_each_returns_what_it_accepts() {
    let curve = Projective { field: I29::<Range>::NEW, constants: J0::<7> };
    // Only y is ever negated.
    let [x, y] = reduced_and_signed();
    let widest = Point { x, y, z: x };
    let mut results = [widest; 3];
    curve.double(&mut results[0]);
    curve.add(&mut results[1], &widest);
    curve.add(&mut results[2], &Affine { x, y });
    results.iter().for_each(|p| assert_within([p.x, p.y, p.z], [x, y, x]));
}

#[test]
fn nor_does_a_jacobian_one() {
    let (f, [x, y]) = (I29::<Range>::NEW, reduced_and_signed());
    let (mut g, _) = JacobianJ0::where_affine(&f, &Point { x, y, z: x });
    let widest = jacobian::Point { x, y: x, z: x };
    let orbit = Beta::new(&f, &SECP256K1.endomorphism[0]).orbit(&f, &Affine { x, y });
    let member = EffectiveAffine(orbit.member(&f, [Mask::FALSE, Mask::TRUE]));
    let mut results = [widest, widest, widest, widest, g.start(&member), g.start(&Affine { x, y })];
    g.double(&mut results[0]);
    g.add(&mut results[1], &member);
    g.add(&mut results[2], &Affine { x, y });
    g.negate_if(&mut results[3], Mask::TRUE);
    results.iter().for_each(|p| assert_within([p.x, p.y, p.z], [x; 3]));
    // The limbs of a packed table entry must fit 32 bits.
    g.rescale_all(&results, |_, p| assert_within([p.x, p.y, p.y], [x; 3]));
    let p = g.to_projective(&widest);
    assert_within([p.x, p.y, p.z], [x; 3]);
}

#[test]
#[should_panic(expected = "a limb overflows")]
fn the_intervals_catch_a_product_past_the_bound() {
    I29::<Range>::NEW.sqr(&from_fn(|i| Range(0, 2 * limit(i))));
}
