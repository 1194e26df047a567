use super::{extreme_limb, p, reduced};
use crate::support::{Seeded, big};
use core::ops::{Add, BitAnd, Mul, Shr, Sub};
use fourfold::ct::{Mask, Words};
use fourfold::curves::generated::SECP256K1;
use fourfold::endo::cube_root::{Beta, CubeRoot};
use fourfold::field::secp256k1::i29::{Element, I29, Limb};
use fourfold::field::{Arithmetic, Encoded, Field, Load};
use fourfold::model::projective::{Coefficient, Point, Projective};
use fourfold::model::{Adds, Affine, Group};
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
struct Range(i64, i64);

// SAFETY: two 64-bit integers.
unsafe impl Words for Range {}
impl Limb for Range {}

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

#[test]
fn no_formula_overflows_and_each_returns_what_it_accepts() {
    let curve = Projective { field: I29::<Range>::NEW, a: None, three_b: Coefficient::Small(21) };
    let x = from_fn(|i| Range(-(1 << 16), limit(i)));
    // Only y is ever negated.
    let y = from_fn(|i| Range(-limit(i), limit(i)));
    let widest = Point { x, y, z: x };
    let mut results = [widest; 4];
    curve.double(&mut results[0]);
    curve.add(&mut results[1], &widest);
    curve.add(&mut results[2], &Affine { x, y });
    let beta = Beta::new(&curve.field, &SECP256K1.endomorphism[0]);
    results[3] = beta.member(&curve, &beta.orbit(&curve, &widest), [Mask::FALSE, Mask::TRUE]);
    for result in results {
        for (limbs, allowed) in [(result.x, x), (result.y, y), (result.z, x)] {
            assert!(
                limbs.iter().zip(allowed).all(|(limb, allowed)| allowed.0 <= limb.0 && limb.1 <= allowed.1)
            );
        }
    }
}

#[test]
#[should_panic(expected = "a limb overflows")]
fn the_intervals_catch_a_product_past_the_bound() {
    I29::<Range>::NEW.sqr(&from_fn(|i| Range(0, 2 * limit(i))));
}
