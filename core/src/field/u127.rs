//! Arithmetic in Fp and Fp2 over p = 2^127 - C on 128-bit integers, for WebAssembly with the wide-arithmetic
//! instructions. C is odd and below 2^13.
//!
//! Those instructions add 128-bit integers and multiply 64-bit ones, but have no carry flag, so each carry costs a
//! further 128-bit addition. This kernel keeps every element below p, and arranges its sums so that they fit 128
//! bits and produce no carry. Every result has magnitude 1.

use super::quadratic::{self, Quadratic};
use super::{Arithmetic, Compact, Encoded, Field, Load, products_by_writing, safegcd};
use crate::ct::Mask;
use crate::limbs::{U256, mul_add};

/// An element of Fp: an integer below p, as its low and high words.
type Part = [u64; 2];

const TOP_BIT: u128 = 1 << 127;

#[inline(always)]
fn join([low, high]: &Part) -> u128 {
    u128::from(*high) << 64 | u128::from(*low)
}

#[inline(always)]
fn split(value: u128) -> Part {
    [value as u64, (value >> 64) as u64]
}

#[inline(always)]
fn product(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

/// The base field Fp for p = 2^127 - C.
#[derive(Clone, Copy, Debug)]
pub struct Fp<const C: i64>;

impl<const C: i64> Fp<C> {
    const P: u128 = TOP_BIT - C as u128;

    /// Reduces a value in [-p, p), given in two's complement, by adding p if it is negative.
    #[inline(always)]
    fn add_p_if_negative(value: u128) -> Part {
        let negative = Mask::from_bit((value >> 127) as u64).word();
        // Modulo 2^127, adding p is subtracting C.
        split(value.wrapping_sub((C as u64 & negative).into()) & !TOP_BIT)
    }

    /// Reduces any integer of four words.
    #[inline(always)]
    fn reduce([w0, w1, w2, w3]: [u64; 4]) -> Part {
        // 2^128 = 2 C modulo p.
        let (low, carry) = mul_add(w2, 2 * C as u64, w0, 0);
        let (high, top) = mul_add(w3, 2 * C as u64, w1, carry);
        // The multiples of 2^127 number fewer than 2^16, so folding them in leaves a value below 2p. From that, p
        // is subtracted, which modulo 2^128 is adding 2^127 + C.
        let excess = top << 1 | high >> 63;
        Self::add_p_if_negative((join(&[low, high]) | TOP_BIT).wrapping_add(((excess + 1) * C as u64).into()))
    }

    /// Returns a b modulo p, for any two-word integers.
    #[inline(always)]
    fn mul_any([a0, a1]: Part, [b0, b1]: Part) -> Part {
        let (w0, carry) = mul_add(a0, b0, 0, 0);
        let (middle, first_carry) = mul_add(a0, b1, carry, 0);
        let (w1, second_carry) = mul_add(a1, b0, middle, 0);
        let (w2, w3) = mul_add(a1, b1, first_carry, second_carry);
        Self::reduce([w0, w1, w2, w3])
    }

    /// Returns a b + c d modulo p with a single reduction, for operands below 2^127.
    ///
    /// Their high words are below 2^63. So the two cross products of one multiplication add up to at most
    /// 2^128 - 3 x 2^64 + 2, and two more words can be added without overflow.
    #[inline(always)]
    fn sum_of_products([a0, a1]: Part, [b0, b1]: Part, [c0, c1]: Part, [d0, d1]: Part) -> Part {
        let (low, first_carry) = mul_add(a0, b0, 0, 0);
        let (w0, second_carry) = mul_add(c0, d0, low, 0);
        let [middle, carry] =
            split(product(a0, b1) + product(a1, b0) + u128::from(first_carry) + u128::from(second_carry));
        let [w1, last_carry] = split(product(c0, d1) + product(c1, d0) + u128::from(middle));
        let [w2, w3] = split(product(a1, b1) + product(c1, d1) + u128::from(carry) + u128::from(last_carry));
        Self::reduce([w0, w1, w2, w3])
    }

    /// Squares with three word products. The high word is below 2^63, so doubling it cannot overflow.
    #[inline(always)]
    fn square([a0, a1]: Part) -> Part {
        let (w0, carry) = mul_add(a0, a0, 0, 0);
        let (w1, carry) = mul_add(a0, 2 * a1, carry, 0);
        let (w2, w3) = mul_add(a1, a1, carry, 0);
        Self::reduce([w0, w1, w2, w3])
    }
}

impl<const C: i64> Arithmetic for Fp<C> {
    type El = Part;

    #[inline(always)]
    fn small(&self, value: i32) -> Part {
        let magnitude = u128::from(value.unsigned_abs());
        split(if value < 0 { Self::P - magnitude } else { magnitude })
    }

    #[inline(always)]
    fn add(&self, a: &Part, b: &Part) -> Part {
        Self::add_p_if_negative((join(a) + join(b)).wrapping_sub(Self::P))
    }

    #[inline(always)]
    fn sub(&self, a: &Part, b: &Part) -> Part {
        Self::add_p_if_negative(join(a).wrapping_sub(join(b)))
    }

    #[inline(never)]
    fn mul(&self, a: &Part, b: &Part) -> Part {
        Self::mul_any(*a, *b)
    }

    #[inline(always)]
    fn sqr(&self, a: &Part) -> Part {
        self.sqr_times(a, 1)
    }

    #[inline(never)]
    fn sqr_times(&self, a: &Part, count: usize) -> Part {
        (0..count).fold(*a, |power, _| Self::square(power))
    }
}

impl<const C: i64> Field for Fp<C> {
    fn inv(&self, a: &Part) -> Part {
        safegcd::invert(a, &split(Self::P))
    }

    fn is_zero(&self, a: &Part) -> Mask {
        Mask::all_zero(a)
    }
}

/// The extension field Fp2 = Fp(i) with i^2 = -1, for p = 2^127 - C.
#[derive(Clone, Copy, Debug)]
pub struct U127<const C: i64>(Fp<C>);

impl<const C: i64> Default for U127<C> {
    fn default() -> Self {
        const { assert!(C % 4 == 1 && C < 1 << 13) };
        Self(Fp)
    }
}

impl<const C: i64> U127<C> {
    /// Multiplies with four products in Fp and two reductions.
    ///
    /// # Safety
    /// `out` must be valid for writes.
    #[inline(never)]
    unsafe fn write_product(
        &self,
        out: *mut [Part; 2],
        &[a_re, a_im]: &[Part; 2],
        &[b_re, b_im]: &[Part; 2],
    ) {
        let minus_a_im = split(Fp::<C>::P - join(&a_im));
        let product = [
            Fp::<C>::sum_of_products(a_re, b_re, minus_a_im, b_im),
            Fp::<C>::sum_of_products(a_re, b_im, a_im, b_re),
        ];
        // SAFETY: the caller guarantees that `out` is valid.
        unsafe { out.write(product) }
    }
}

impl<const C: i64> Arithmetic for U127<C> {
    type El = [Part; 2];

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        [self.0.small(value), [0; 2]]
    }

    #[inline(always)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [self.0.add(&a[0], &b[0]), self.0.add(&a[1], &b[1])]
    }

    #[inline(always)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [self.0.sub(&a[0], &b[0]), self.0.sub(&a[1], &b[1])]
    }

    products_by_writing!();

    /// Computes (re + im)(re - im) + 2 re im i. The sums are below 2^128, so they need no reduction.
    #[inline(never)]
    fn sqr(&self, [re, im]: &Self::El) -> Self::El {
        let (x, y) = (join(re), join(im));
        [Fp::<C>::mul_any(split(x + y), split(x + (Fp::<C>::P - y))), Fp::<C>::mul_any(split(x + x), *im)]
    }

    #[inline(always)]
    fn conjugate(&self, [re, im]: &Self::El) -> Self::El {
        [*re, self.0.neg(im)]
    }
}

impl<const C: i64> Quadratic for U127<C> {
    type Base = Fp<C>;

    #[inline(always)]
    fn base(&self) -> &Fp<C> {
        &self.0
    }
}

impl<const C: i64> Field for U127<C> {
    fn inv(&self, a: &Self::El) -> Self::El {
        quadratic::invert(self, a)
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        Mask::all_zero(a.as_flattened())
    }
}

impl<const C: i64> Load for U127<C> {
    #[inline(always)]
    fn load(&self, words: &U256) -> Self::El {
        [[words[0], words[1]], [words[2], words[3]]]
    }
}

impl<const C: i64> Compact for U127<C> {
    crate::already_compact!();
}

impl<const C: i64> Encoded for U127<C> {
    #[inline(always)]
    fn store(&self, [re, im]: &Self::El) -> U256 {
        [re[0], re[1], im[0], im[1]]
    }

    fn sqrt_ratio_vartime(&self, u: &Self::El, v: &Self::El) -> Option<Self::El> {
        quadratic::sqrt_ratio_vartime(self, &split(Fp::<C>::P), u, v)
    }
}
