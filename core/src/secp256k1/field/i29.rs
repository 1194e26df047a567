//! secp256k1's field in nine signed 29-bit limbs, each held in an `i64`. This is the fastest kernel for WebAssembly
//! that has neither fused multiply-add nor a 128-bit product.
//!
//! Bounds: limb i has weight 2^(29 i), and the top limb has 24 bits. A reduced limb lies within 2^16 of the range
//! [0, 2^29). The fullest column of a product has eight full-size terms. It stays below 2^63 as long as the largest
//! limbs of the two operands, in units of 2^29, have a product below 4. The difference of two reduced elements
//! counts as 1 in that rule, and in a fused sum of products the figures for the products add up.
//!
//! The tests check these bounds by running this code on intervals, through every formula.

use super::{FOLD, Fused, P};
use crate::ct::{Mask, Words};
use crate::field::{Arithmetic, Compact, Encoded, Field, Load, products_by_writing, roots, safegcd};
use crate::limbs::{self, U256};
use crate::unroll::array;
use core::marker::PhantomData;
use core::ops::{Add, BitAnd, Mul, Shr, Sub};

const LIMBS: usize = 9;
pub(super) const WIDTH: usize = 29;
const TOP_WIDTH: usize = 256 - WIDTH * (LIMBS - 1);
const LIMB: i64 = (1 << WIDTH) - 1;
const TOP_LIMB: i64 = (1 << TOP_WIDTH) - 1;

/// 2^256 modulo p, as two limbs.
const FOLD_256: [i64; 2] = [FOLD & LIMB, FOLD >> WIDTH];
/// 2^261 modulo p, as two limbs. Multiplying by it moves a value down by nine limbs.
const FOLD_261: [i64; 2] = [FOLD_256[0] << (WIDTH - TOP_WIDTH), FOLD_256[1] << (WIDTH - TOP_WIDTH)];

/// The operations that this kernel needs from `i64`. It is a trait so that the tests can substitute an interval.
pub trait I29Limb:
    Words
    + From<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<i64, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl I29Limb for i64 {}

/// The integer kernel for secp256k1's field. `L` is `i64`, except in the tests that prove the bounds.
#[derive(Clone, Copy, Debug)]
pub struct I29<L = i64>(PhantomData<L>);

/// The limbs of a field element, least significant first.
pub type Element<L = i64> = [L; LIMBS];

impl<L: I29Limb> I29<L> {
    /// The kernel, which has no state.
    pub const NEW: Self = Self(PhantomData);

    /// Reduces the product whose column k is `column(k)`. The upper half is carried first, so that its limbs are
    /// small enough to be folded into the lower half, which then needs only one carry pass.
    #[inline(always)]
    fn reduce(column: impl Fn(usize) -> L) -> Element<L> {
        let (seventh, mut upper) = (column(7), Element::<L>::ZEROED);
        let mut sum = column(8) + (seventh >> WIDTH);
        let eighth = sum & LIMB;
        unroll!(k < 8 => {
            sum = (sum >> WIDTH) + column(LIMBS + k);
            upper[k] = sum & LIMB;
        });
        upper[8] = sum >> WIDTH;

        let [fold_low, fold_high] = FOLD_261.map(L::from);
        let folded = |k: usize| match k {
            0 => upper[0] * fold_low,
            _ => upper[k] * fold_low + upper[k - 1] * fold_high,
        };
        let eighth = eighth + folded(8);
        // `excess` counts the multiples of 2^256: the bits above limb 8, and what the fold added to limb 9.
        let excess = (eighth >> TOP_WIDTH) + upper[8] * L::from(FOLD_261[1] << (WIDTH - TOP_WIDTH));

        let (mut result, mut carry) = (Element::<L>::ZEROED, L::from(0));
        unroll!(k < 8 => {
            let mut sum = folded(k) + if k == 7 { seventh & LIMB } else { column(k) };
            if let Some(&factor) = FOLD_256.get(k) {
                sum = sum + excess * L::from(factor);
            }
            sum = sum + carry;
            (result[k], carry) = (sum & LIMB, sum >> WIDTH);
        });
        result[8] = carry + (eighth & TOP_LIMB);
        result
    }

    /// Returns column k of the product a b.
    #[inline(always)]
    fn column(a: &Element<L>, b: &Element<L>, k: usize) -> L {
        let mut sum = L::from(0);
        unroll!(i < LIMBS => if i <= k && k - i < LIMBS {
            sum = sum + a[i] * b[k - i];
        });
        sum
    }

    /// Returns column k of the product a b, where b is an integer multiple of a. The terms then come in equal
    /// pairs, and each pair takes one multiplication.
    #[inline(always)]
    fn symmetric_column(a: &Element<L>, b: &Element<L>, k: usize) -> L {
        let mut sum = L::from(0);
        unroll!(i < LIMBS => if 2 * i <= k && k - i < LIMBS {
            sum = sum + a[k - i] * if 2 * i < k { b[i] + b[i] } else { b[i] };
        });
        sum
    }

    /// Writes a b to `product`, which may be the same address as `a`. Copying the result instead would add a sixth
    /// to the time, because the copy would read as vectors what was just written as words.
    ///
    /// # Safety
    /// `product` must be valid for writes, and `a` for reads.
    #[inline(never)]
    unsafe fn write_product(&self, product: *mut Element<L>, a: *const Element<L>, b: &Element<L>) {
        // SAFETY: the caller guarantees that `a` is valid.
        let (a, b): (Element<L>, _) = (array(|i| unsafe { (*a)[i] }), array(|i| b[i]));
        let limbs = Self::reduce(
            #[inline(always)]
            |k| Self::column(&a, &b, k),
        );
        // SAFETY: the caller guarantees that `product` is valid.
        unroll!(i < LIMBS => unsafe { (*product)[i] = limbs[i] });
    }

    #[inline(never)]
    fn write_sum_of_products(
        out: &mut Element<L>,
        a: &Element<L>,
        b: &Element<L>,
        c: &Element<L>,
        d: &Element<L>,
    ) {
        *out = Self::reduce(
            #[inline(always)]
            |k| Self::column(a, b, k) + Self::column(c, d, k),
        );
    }

    #[inline(always)]
    fn square(a: &Element<L>) -> Element<L> {
        Self::reduce(
            #[inline(always)]
            |k| Self::symmetric_column(a, a, k),
        )
    }
}

impl<L: I29Limb> Arithmetic for I29<L> {
    type El = Element<L>;

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        debug_assert!(i64::from(value).abs() <= LIMB);
        array(|i| L::from(if i == 0 { value.into() } else { 0 }))
    }

    #[inline(always)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i] + b[i])
    }

    #[inline(always)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i] - b[i])
    }

    products_by_writing!();

    #[inline(always)]
    fn mul_assign(&self, a: &mut Self::El, b: &Self::El) {
        let a = &raw mut *a;
        // SAFETY: both pointers come from the same mutable reference.
        unsafe { self.write_product(a, a, b) }
    }

    #[inline(always)]
    fn add_products(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        Self::write_sum_of_products(out, a, b, c, d);
    }

    #[inline(always)]
    fn sub_products(&self, out: &mut Self::El, first: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        self.add_products(out, first, [c, &self.neg(d)]);
    }

    #[inline(never)]
    fn sqr(&self, a: &Self::El) -> Self::El {
        Self::square(a)
    }

    #[inline(never)]
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        let mut power = *a;
        for _ in 0..count {
            power = Self::square(&power);
        }
        power
    }

    #[inline(always)]
    fn mul_small(&self, a: &Self::El, factor: i32) -> Self::El {
        self.carry(&array(|i| a[i] * L::from(factor.into())))
    }

    /// Performs one carry step on all limbs in parallel.
    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        let excess = a[8] >> TOP_WIDTH;
        array(|i| match i {
            0 => (a[0] & LIMB) + excess * L::from(FOLD_256[0]),
            1 => (a[1] & LIMB) + (a[0] >> WIDTH) + excess * L::from(FOLD_256[1]),
            8 => (a[8] & TOP_LIMB) + (a[7] >> WIDTH),
            _ => (a[i] & LIMB) + (a[i - 1] >> WIDTH),
        })
    }
}

impl<L: I29Limb> Fused for I29<L> {
    #[inline(never)]
    fn sub_twice_square(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], c: &Self::El) {
        let twice = self.twice(c);
        *out = Self::reduce(
            #[inline(always)]
            |k| Self::column(a, b, k) - Self::symmetric_column(c, &twice, k),
        );
    }

    #[inline(never)]
    fn sqr_add(&self, out: &mut Self::El, a: &Self::El, c: &Self::El) {
        *out = Self::reduce(
            #[inline(always)]
            |k| Self::symmetric_column(a, a, k) + c.get(k).map_or(L::from(0), |&limb| limb),
        );
    }

    #[inline(never)]
    fn sqr_scaled(&self, a: &Self::El, factor: i32) -> Self::El {
        let scaled = array(|i| a[i] * L::from(factor.into()));
        Self::reduce(
            #[inline(always)]
            |k| Self::symmetric_column(a, &scaled, k),
        )
    }
}

impl<L: I29Limb> Load for I29<L> {
    fn load(&self, words: &U256) -> Self::El {
        array(|i| L::from(limbs::bits_from(words, WIDTH * i) as i64 & LIMB))
    }
}

impl Field for I29 {
    fn inv(&self, a: &Element) -> Element {
        self.load(&safegcd::invert(&self.store(a), &P))
    }

    fn is_zero(&self, a: &Element) -> Mask {
        Mask::all_zero(&self.store(a))
    }
}

/// The packed form holds two limbs in each word, since a reduced limb fits 32 signed bits.
impl Compact for I29 {
    type Packed = [u64; LIMBS.div_ceil(2)];

    fn pack(&self, a: &Element) -> Self::Packed {
        array(|i| a[2 * i] as u32 as u64 | a.get(2 * i + 1).map_or(0, |&high| (high as u64) << 32))
    }

    #[inline(always)]
    fn unpack(&self, packed: &Self::Packed) -> Element {
        array(|i| (packed[i / 2] >> (32 * (i % 2))) as i32 as i64)
    }
}

impl Encoded for I29 {
    #[inline(never)]
    fn store(&self, a: &Element) -> U256 {
        super::canonical::<LIMBS, WIDTH>(a)
    }

    fn sqrt_ratio_vartime(&self, u: &Element, v: &Element) -> Option<Element> {
        roots::sqrt_ratio_vartime(self, &P, u, v)
    }
}
