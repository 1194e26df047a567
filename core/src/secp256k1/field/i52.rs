//! secp256k1's field in five signed 52-bit limbs, for WebAssembly with the wide-arithmetic instructions. Those have
//! no carry flag, so spare bits in each limb are much cheaper than the carry chains of four 64-bit words.
//!
//! Bounds: limb i has weight 2^(52 i), and the top limb has 48 bits. A reduced limb lies within 2^40 of the range
//! [0, 2^52). Column 4 of a product has three full-size terms, and its bits from 48 up must fit a signed word. So
//! the magnitudes of the two operands may multiply to 32, and in a fused sum of products those figures add up.
//!
//! The tests check these bounds by running this code on intervals, through every formula.

use core::marker::PhantomData;
use core::ops::{Add, Sub};

use super::i29::I29Limb;
use super::{FOLD, Fused, P};
use crate::ct::Mask;
use crate::field::{Arithmetic, Compact, Encoded, Field, Load, products_by_writing, roots, safegcd};
use crate::limbs::{self, U256};
use crate::unroll::array;

const LIMBS: usize = 5;
const WIDTH: usize = 52;
const TOP_WIDTH: usize = 256 - WIDTH * (LIMBS - 1);
const LIMB: i64 = (1 << WIDTH) - 1;
const TOP_LIMB: i64 = (1 << TOP_WIDTH) - 1;

/// 2^260 modulo p. Multiplying by it moves a value down by five limbs.
const FOLD_260: i64 = FOLD << (WIDTH - TOP_WIDTH);

/// The 128-bit operations that this kernel needs besides those of [`I29Limb`]. It is a trait so that the tests can
/// substitute an interval for `i64`.
pub trait I52Limb: I29Limb {
    /// A signed integer of two words.
    type Wide: Copy + From<Self> + Add<Output = Self::Wide> + Sub<Output = Self::Wide>;

    /// Returns the full product of two limbs.
    fn mul_wide(self, other: Self) -> Self::Wide;

    /// Returns `wide >> bits`, which must fit a limb.
    fn above(wide: Self::Wide, bits: usize) -> Self;

    /// Returns the low bits of `wide` that the non-negative `mask` selects.
    fn masked(wide: Self::Wide, mask: i64) -> Self;

    /// Multiplies the low word of `wide`, read as unsigned, by a positive factor.
    fn low_word_times(wide: Self::Wide, factor: i64) -> Self::Wide;
}

impl I52Limb for i64 {
    type Wide = i128;

    #[inline(always)]
    fn mul_wide(self, other: i64) -> i128 {
        i128::from(self) * i128::from(other)
    }

    #[inline(always)]
    fn above(wide: i128, bits: usize) -> i64 {
        (wide >> bits) as i64
    }

    #[inline(always)]
    fn masked(wide: i128, mask: i64) -> i64 {
        wide as i64 & mask
    }

    #[inline(always)]
    fn low_word_times(wide: i128, factor: i64) -> i128 {
        i128::from(wide as u64) * i128::from(factor)
    }
}

/// The kernel with 128-bit products for secp256k1's field. `L` is `i64`, except in the tests that prove the bounds.
#[derive(Clone, Copy, Debug)]
pub struct I52<L = i64>(PhantomData<L>);

/// The limbs of a field element, least significant first.
pub type Element<L = i64> = [L; LIMBS];

impl<L: I52Limb> I52<L> {
    /// The kernel, which has no state.
    pub const NEW: Self = Self(PhantomData);

    /// Reduces the product whose column k is `column(k)`.
    ///
    /// Each upper column is folded down as its two words, which needs no shift. The top of column 4 is folded next,
    /// so that one carry pass from the bottom finishes the reduction.
    #[inline(always)]
    fn reduce(column: impl Fn(usize) -> L::Wide) -> Element<L> {
        let low_word = |upper| L::low_word_times(upper, FOLD_260);
        let high_word = |upper| L::above(upper, 64).mul_wide(L::from(FOLD_260 << (64 - WIDTH)));
        let carry = |sum| L::Wide::from(L::above(sum, WIDTH));

        let (c8, c7) = (column(8), column(7));
        let sum3 = column(3) + low_word(c8) + high_word(c7);
        let sum4 = column(4) + high_word(c8) + carry(sum3);
        let c5 = column(5);
        let sum0 = column(0) + low_word(c5) + L::above(sum4, TOP_WIDTH).mul_wide(L::from(FOLD));
        let c6 = column(6);
        let sum1 = column(1) + high_word(c5) + low_word(c6) + carry(sum0);
        let sum2 = column(2) + high_word(c6) + low_word(c7) + carry(sum1);
        let limb3 = L::masked(sum3, LIMB) + L::above(sum2, WIDTH);
        let limb4 = L::masked(sum4, TOP_LIMB) + (limb3 >> WIDTH);
        [L::masked(sum0, LIMB), L::masked(sum1, LIMB), L::masked(sum2, LIMB), limb3 & LIMB, limb4]
    }

    /// Returns column k of the product a b.
    #[inline(always)]
    fn column(a: &Element<L>, b: &Element<L>, k: usize) -> L::Wide {
        let mut sum = L::Wide::from(L::from(0));
        unroll!(i < LIMBS => if i <= k && k - i < LIMBS {
            sum = sum + a[i].mul_wide(b[k - i]);
        });
        sum
    }

    /// Returns column k of the product a b, where b is an integer multiple of a. The terms then come in equal
    /// pairs, and each pair takes one multiplication.
    #[inline(always)]
    fn symmetric_column(a: &Element<L>, b: &Element<L>, k: usize) -> L::Wide {
        let mut sum = L::Wide::from(L::from(0));
        unroll!(i < LIMBS => if 2 * i <= k && k - i < LIMBS {
            sum = sum + a[k - i].mul_wide(if 2 * i < k { b[i] + b[i] } else { b[i] });
        });
        sum
    }

    /// Writes a b to `product`, which may be the same address as `a`.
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

impl<L: I52Limb> Arithmetic for I52<L> {
    type El = Element<L>;

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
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
        (0..count).fold(*a, |power, _| Self::square(&power))
    }

    /// The factor times the magnitude of `a` must be at most 2^8.
    #[inline(always)]
    fn mul_small(&self, a: &Self::El, factor: i32) -> Self::El {
        self.carry(&array(|i| a[i] * L::from(factor.into())))
    }

    /// Performs one carry step on all limbs in parallel.
    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        array(|i| match i {
            0 => (a[0] & LIMB) + (a[4] >> TOP_WIDTH) * L::from(FOLD),
            4 => (a[4] & TOP_LIMB) + (a[3] >> WIDTH),
            _ => (a[i] & LIMB) + (a[i - 1] >> WIDTH),
        })
    }
}

impl<L: I52Limb> Fused for I52<L> {
    #[inline(never)]
    fn sqr_scaled(&self, a: &Self::El, factor: i32) -> Self::El {
        let scaled = array(|i| a[i] * L::from(factor.into()));
        Self::reduce(
            #[inline(always)]
            |k| Self::symmetric_column(a, &scaled, k),
        )
    }

    #[inline(never)]
    fn sqr_add(&self, out: &mut Self::El, a: &Self::El, c: &Self::El) {
        *out = Self::reduce(
            #[inline(always)]
            |k| Self::symmetric_column(a, a, k) + c.get(k).map_or(L::from(0), |&limb| limb).into(),
        );
    }

    #[inline(never)]
    fn sub_twice_square(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], c: &Self::El) {
        let twice = self.twice(c);
        *out = Self::reduce(
            #[inline(always)]
            |k| Self::column(a, b, k) - Self::symmetric_column(c, &twice, k),
        );
    }
}

impl<L: I52Limb> Load for I52<L> {
    fn load(&self, words: &U256) -> Self::El {
        array(|i| L::from(limbs::bits_from(words, WIDTH * i) as i64 & LIMB))
    }
}

impl Field for I52 {
    fn inv(&self, a: &Element) -> Element {
        self.load(&safegcd::invert(&self.store(a), &P))
    }

    fn is_zero(&self, a: &Element) -> Mask {
        Mask::all_zero(&self.store(a))
    }
}

impl Compact for I52 {
    crate::already_compact!();
}

impl Encoded for I52 {
    #[inline(never)]
    fn store(&self, a: &Element) -> U256 {
        super::canonical::<LIMBS, WIDTH>(a)
    }

    fn sqrt_ratio_vartime(&self, u: &Element, v: &Element) -> Option<Element> {
        roots::sqrt_ratio_vartime(self, &P, u, v)
    }
}
