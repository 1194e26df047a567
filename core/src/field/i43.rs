//! Arithmetic in Fp and Fp2 over p = 2^127 - C, for machines with no 128-bit product. An element of Fp has three
//! signed limbs of 43, 43 and 41 bits. C is odd and below 2^13.
//!
//! A column of a product has about 90 bits, which does not fit a word. So it is computed twice: exactly modulo
//! 2^64, and approximately from the top bits of the operands. Together these determine its exact value.
//!
//! Bounds: at magnitude 1, each limb is at most half its range (2^42, 2^42 and 2^40) plus a carry. Both the
//! approximate sum and its error must fit 63 bits. So a multiplication in Fp2 accepts operands of magnitudes 3 and
//! 4, and a squaring accepts magnitude 2.

use core::marker::PhantomData;

use super::quadratic::{self, Quadratic};
use super::{Arithmetic, Compact, Encoded, Field, Load, products_by_writing, safegcd};
use crate::ct::{Mask, Words};
use crate::limbs::{U256, bits_from};
use crate::unroll::array;

/// The limbs are digits in base 2^RADIX.
pub const RADIX: u32 = 43;
const LIMB_BITS: [u32; 3] = [RADIX, RADIX, 41];

/// The number of low bits of each operand that the approximate sum leaves out.
pub const DROPPED: u32 = 14;

/// The limb operations of this kernel, which `i64` implements.
///
/// This is a trait so that the tests can run the kernel on a type that tracks each value's range, and fails if any
/// input could make an operation overflow.
pub trait I43Limb: Words {
    /// Makes a limb from a value whose absolute value is at most `bound`.
    fn new(value: i64, bound: i64) -> Self;
    /// Returns the limb as an integer.
    fn value(self) -> i64;
    /// Adds two limbs. The sum must not overflow.
    fn add(self, other: Self) -> Self;
    /// Subtracts two limbs. The difference must not overflow.
    fn sub(self, other: Self) -> Self;
    /// Multiplies by a small public factor.
    fn scale(self, factor: i64) -> Self;

    /// Splits into `(low, high)` with `self = low + high 2^bits` and `low` in [0, 2^bits).
    fn cut(self, bits: u32) -> (Self, Self);

    /// Splits into `(low, high)` with `self = low + high 2^bits` and `low` in [-2^(bits-1), 2^(bits-1)).
    fn cut_centred(self, bits: u32) -> (Self, Self);

    /// Returns the sum of the products as `(low, high)`, with the value `low + high 2^RADIX`. `high` comes from the
    /// approximate sum, and `low` is its error.
    fn column<const N: usize>(products: [(Self, Self); N]) -> (Self, Self);
}

impl I43Limb for i64 {
    #[inline(always)]
    fn new(value: i64, _: i64) -> i64 {
        value
    }

    #[inline(always)]
    fn value(self) -> i64 {
        self
    }

    #[inline(always)]
    fn add(self, other: i64) -> i64 {
        self + other
    }

    #[inline(always)]
    fn sub(self, other: i64) -> i64 {
        self - other
    }

    #[inline(always)]
    fn scale(self, factor: i64) -> i64 {
        self * factor
    }

    #[inline(always)]
    fn cut(self, bits: u32) -> (i64, i64) {
        (self & ((1 << bits) - 1), self >> bits)
    }

    #[inline(always)]
    fn cut_centred(self, bits: u32) -> (i64, i64) {
        let high = (self + (1 << (bits - 1))) >> bits;
        (self - (high << bits), high)
    }

    #[inline(always)]
    fn column<const N: usize>(products: [(i64, i64); N]) -> (i64, i64) {
        let (mut rough, mut exact) = (0i64, 0i64);
        unroll!(i < N => rough += (products[i].0 >> DROPPED) * (products[i].1 >> DROPPED));
        unroll!(i < N => exact = exact.wrapping_add(products[i].0.wrapping_mul(products[i].1)));
        let high = rough >> (RADIX - 2 * DROPPED);
        (exact.wrapping_sub(high << RADIX), high)
    }
}

/// Returns the words of the residue in [0, p). Each limb must be below 2^49 in absolute value.
#[inline(never)]
pub(super) fn canonical<const C: i64>(limbs: [i64; 3]) -> [u64; 2] {
    // Adds `extra` and propagates the carries. The multiples of 2^127 are returned separately.
    let propagate = |mut limbs: [i64; 3], extra: i64| {
        let mut carry = extra;
        unroll!(i < 3 => (limbs[i], carry) = (limbs[i] + carry).cut(LIMB_BITS[i]));
        (limbs, carry)
    };
    // After the first fold the value is within 2^24 of [0, 2^127), and after the second it is inside that range.
    let fold = |(limbs, overflow): (_, i64)| propagate(limbs, C * overflow);
    let (limbs, _) = fold(fold(propagate(limbs, 0)));
    let at_least_p = Mask::from_bit(propagate(limbs, C).1 as u64);
    let [low, middle, top] = propagate(limbs, C & at_least_p.word() as i64).0.map(|limb| limb as u64);
    [low | middle << RADIX, middle >> (64 - RADIX) | top << (2 * RADIX - 64)]
}

/// The base field Fp for p = 2^127 - C.
#[derive(Clone, Copy, Debug)]
pub struct Fp<const C: i64, T = i64>(PhantomData<T>);

impl<const C: i64, T: I43Limb> Fp<C, T> {
    const P: [u64; 2] = [C.wrapping_neg() as u64, u64::MAX >> 1];

    /// 2^129 modulo p. That is the weight that a fourth limb would have.
    const FOLD: i64 = 4 * C;

    /// Multiplies a limb by `FOLD`, which moves it down three places, and splits the result into two limbs.
    #[inline(always)]
    fn fold(limb: T) -> (T, T) {
        if C == 1 { (limb.scale(Self::FOLD), T::new(0, 0)) } else { limb.scale(Self::FOLD).cut(RADIX) }
    }

    /// Returns `b` shifted up by 0, 1 and 2 limbs and reduced modulo p, so that a product has only three columns.
    #[inline(always)]
    fn rows(b: &[T; 3]) -> [[T; 3]; 3] {
        let (middle, top) = (Self::fold(b[1]), Self::fold(b[2]));
        let low = b[0].add(top.1);
        [*b, [top.0, low, b[1]], [middle.0, top.0.add(middle.1), low]]
    }

    #[inline(always)]
    fn reduce(columns: [(T, T); 3]) -> [T; 3] {
        let carry_in = |k: usize| if k == 0 { columns[2].1.scale(Self::FOLD) } else { columns[k - 1].1 };
        Self::carry_all(&array(|k| columns[k].0.add(carry_in(k))))
    }

    /// Performs one carry step on all limbs in parallel.
    #[inline(always)]
    fn carry_all(a: &[T; 3]) -> [T; 3] {
        let cut: [_; 3] = array(|k| a[k].cut_centred(LIMB_BITS[k]));
        array(|k| cut[k].0.add(if k == 0 { cut[2].1.scale(C) } else { cut[k - 1].1 }))
    }

    /// Computes the sum of the products `a[j] b[j]` with a single reduction, given the rows of each `b[j]`. N must
    /// be three times the number of products.
    #[inline(always)]
    fn dot<const N: usize>(a: &[&[T; 3]], rows: &[&[[T; 3]; 3]]) -> [T; 3] {
        Self::reduce(array(
            #[inline(always)]
            |k| T::column::<N>(array(|term| (a[term / 3][term % 3], rows[term / 3][term % 3][k]))),
        ))
    }

    /// Squares with six limb products, where a multiplication takes nine.
    #[inline(always)]
    fn square(&[a0, a1, a2]: &[T; 3]) -> [T; 3] {
        let ((low, high), twice_a1) = (Self::fold(a2), a1.add(a1));
        let a0_high = a0.add(high);
        Self::reduce([
            T::column([(a0, a0), (twice_a1, low)]),
            T::column([(twice_a1, a0_high), (a2, low)]),
            T::column([(a1, a1), (a2, a0_high.add(a0))]),
        ])
    }

    #[inline(always)]
    fn load(words: &[u64]) -> [T; 3] {
        Self::carry_all(&Self::split(words))
    }

    /// Splits words into non-negative limbs, which gives magnitude 2.
    #[inline(always)]
    fn split(words: &[u64]) -> [T; 3] {
        let ones = |i: usize| (1 << LIMB_BITS[i]) - 1;
        array(|i| T::new(bits_from(words, RADIX as usize * i) as i64 & ones(i), ones(i)))
    }

    #[inline(always)]
    fn store(a: &[T; 3]) -> [u64; 2] {
        canonical::<C>(array(|i| a[i].value()))
    }
}

impl<const C: i64, T: I43Limb> Arithmetic for Fp<C, T> {
    type El = [T; 3];

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        [T::new(value.into(), value.abs().into()), T::new(0, 0), T::new(0, 0)]
    }

    #[inline(always)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i].add(b[i]))
    }

    #[inline(always)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i].sub(b[i]))
    }

    #[inline(never)]
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
        Self::dot::<3>(&[a], &[&Self::rows(b)])
    }

    #[inline(always)]
    fn sqr(&self, a: &Self::El) -> Self::El {
        self.sqr_times(a, 1)
    }

    #[inline(never)]
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        (0..count).fold(*a, |power, _| Self::square(&power))
    }

    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        Self::carry_all(a)
    }
}

impl<const C: i64, T: I43Limb> Field for Fp<C, T> {
    fn inv(&self, a: &Self::El) -> Self::El {
        Self::load(&safegcd::invert(&Self::store(a), &Self::P))
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        Mask::all_zero(&Self::store(a))
    }
}

/// The extension field Fp2 = Fp(i) with i^2 = -1, for p = 2^127 - C.
#[derive(Clone, Copy, Debug)]
pub struct I43<const C: i64, T = i64>(Fp<C, T>);

impl<const C: i64, T> Default for I43<C, T> {
    fn default() -> Self {
        const { assert!(C % 4 == 1 && C < 1 << 13) };
        Self(Fp(PhantomData))
    }
}

impl<const C: i64, T: I43Limb> I43<C, T> {
    /// Multiplies with four products in Fp and two reductions. Karatsuba's three products are no faster here, and
    /// would cost two bits of headroom.
    ///
    /// # Safety
    /// `out` must be valid for writes.
    #[inline(never)]
    unsafe fn write_product(&self, out: *mut [[T; 3]; 2], [a0, a1]: &[[T; 3]; 2], [b0, b1]: &[[T; 3]; 2]) {
        let (rows0, rows1) = (Fp::<C, T>::rows(b0), Fp::<C, T>::rows(b1));
        let product = [
            Fp::<C, T>::dot::<6>(&[a0, &self.0.neg(a1)], &[&rows0, &rows1]),
            Fp::<C, T>::dot::<6>(&[a0, a1], &[&rows1, &rows0]),
        ];
        // SAFETY: the caller guarantees that `out` is valid.
        unsafe { out.write(product) }
    }
}

impl<const C: i64, T: I43Limb> Arithmetic for I43<C, T> {
    type El = [[T; 3]; 2];

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        [self.0.small(value), self.0.zero()]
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

    #[inline(never)]
    fn sqr(&self, [re, im]: &Self::El) -> Self::El {
        let fp = &self.0;
        [
            Fp::<C, T>::dot::<3>(&[&fp.add(re, im)], &[&Fp::<C, T>::rows(&fp.sub(re, im))]),
            Fp::<C, T>::dot::<3>(&[&fp.twice(re)], &[&Fp::<C, T>::rows(im)]),
        ]
    }

    fn carry(&self, [re, im]: &Self::El) -> Self::El {
        [self.0.carry(re), self.0.carry(im)]
    }

    #[inline(always)]
    fn conjugate(&self, [re, im]: &Self::El) -> Self::El {
        [*re, self.0.neg(im)]
    }
}

impl<const C: i64, T: I43Limb> Quadratic for I43<C, T> {
    type Base = Fp<C, T>;

    #[inline(always)]
    fn base(&self) -> &Self::Base {
        &self.0
    }
}

impl<const C: i64, T: I43Limb> Field for I43<C, T> {
    fn inv(&self, a: &Self::El) -> Self::El {
        quadratic::invert(self, a)
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        Mask::all_zero(&self.store(a))
    }
}

impl<const C: i64, T: I43Limb> Load for I43<C, T> {
    #[inline(never)]
    fn load(&self, words: &U256) -> Self::El {
        [Fp::<C, T>::load(&words[..2]), Fp::<C, T>::load(&words[2..])]
    }
}

impl<const C: i64, T: I43Limb> Compact for I43<C, T> {
    type Packed = U256;

    fn pack(&self, a: &Self::El) -> U256 {
        self.store(a)
    }

    #[inline(always)]
    fn unpack(&self, words: &U256) -> Self::El {
        [Fp::<C, T>::split(&words[..2]), Fp::<C, T>::split(&words[2..])]
    }
}

impl<const C: i64, T: I43Limb> Encoded for I43<C, T> {
    fn store(&self, [re, im]: &Self::El) -> U256 {
        let (re, im) = (Fp::<C, T>::store(re), Fp::<C, T>::store(im));
        [re[0], re[1], im[0], im[1]]
    }

    fn sqrt_ratio_vartime(&self, u: &Self::El, v: &Self::El) -> Option<Self::El> {
        quadratic::sqrt_ratio_vartime(self, &Fp::<C, T>::P, u, v)
    }
}
