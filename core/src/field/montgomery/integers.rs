//! The Montgomery kernel for WebAssembly without a fused multiply-add or a wide product: N signed limbs of 29 bits
//! in `i64`, with the reduction interleaved column by column. BLS12-381's field takes 14 limbs, and a field of up to
//! 258 bits takes 9.
//!
//! Bounds. Magnitude 1 is a limb of at most 2^28, so a column holds 128 products of such limbs, of which the
//! reduction takes up to N. That is more room than the kernel on doubles has, for which the formulas are written.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::lanes::Kernel;
use super::prime::{self, Prime, U384, centred_power, signed_limbs};
use crate::ct::Mask;
use crate::field::i43::I43Limb;
use crate::unroll::array;

/// The bits from one limb's weight to the next.
pub const WIDTH: usize = 29;

/// The operations that this kernel needs of `i64` besides those of the 43-bit kernel, so that an interval can stand
/// in for it.
pub trait IntegerLimb: I43Limb {
    /// The product, which must not overflow.
    fn mul(self, other: Self) -> Self;

    /// (remainder, quotient) by a positive constant of at most 29 bits. The quotient is the nearest integer to within
    /// an error of |self| / 2^41, so the remainder may pass half the divisor by that many divisors.
    #[inline(always)]
    fn divide(self, divisor: i64) -> (Self, Self) {
        let quotient = self.scale(((1 << 40) + divisor / 2) / divisor).cut_centred(40).1;
        (self.sub(quotient.scale(divisor)), quotient)
    }
}

impl IntegerLimb for i64 {
    #[inline(always)]
    fn mul(self, other: i64) -> i64 {
        self * other
    }
}

/// The kernel for the prime `P`. `I` is `i64`, except in the proof of bounds.
#[derive(Clone, Copy, Debug)]
pub struct IntegerKernel<P, I, const N: usize>(PhantomData<(P, I)>);

#[inline(always)]
fn constant<I: IntegerLimb>(value: i64) -> I {
    I::new(value, value.abs())
}

/// (low, high) with `sum = low + high 2^29`, and low at most 2^28 in size.
#[inline(always)]
fn cut<I: IntegerLimb>(sum: I) -> (I, I) {
    sum.cut_centred(WIDTH as u32)
}

impl<P: Prime, I: IntegerLimb, const N: usize> IntegerKernel<P, I, N> {
    const MODULUS: [i64; N] = signed_limbs(&P::MODULUS, WIDTH);
    const MINUS_INVERSE: i64 = prime::minus_inverse(&P::MODULUS, WIDTH);
    const R: [i64; N] = centred_power(&P::MODULUS, (WIDTH * N) as i32, WIDTH);
    const R_SQUARED: [i64; N] = centred_power(&P::MODULUS, (2 * WIDTH * N) as i32, WIDTH);
    const UNIT: [i64; N] = centred_power(&P::MODULUS, 0, WIDTH);

    /// Adds column k of a product to `sum`, with the multiples of p by the quotient digits below k.
    #[inline(always)]
    fn add_column(mut sum: I, k: usize, term: &impl Fn(usize, usize) -> Option<I>, quotient: &[I; N]) -> I {
        unroll!(i < N => if i <= k && k - i < N && let Some(term) = term(i, k - i) { sum = sum.add(term) });
        unroll!(i < N => if i < k && k - i < N { sum = sum.add(quotient[i].scale(Self::MODULUS[k - i])) });
        sum
    }

    /// The sum of all `term(i, j)`, divided by R. A term belongs to column i + j.
    #[inline(always)]
    fn reduce(term: impl Fn(usize, usize) -> Option<I>) -> [I; N] {
        let mut sum = constant::<I>(0);
        let (mut quotient, mut result) = ([sum; N], [sum; N]);
        unroll!(k < N => {
            sum = Self::add_column(sum, k, &term, &quotient);
            quotient[k] = cut(cut(sum).0.scale(Self::MINUS_INVERSE)).0;
            sum = sum.add(quotient[k].scale(Self::MODULUS[0])).cut(WIDTH as u32).1;
        });
        unroll!(k < N - 1 => (result[k], sum) = cut(Self::add_column(sum, N + k, &term, &quotient)));
        result[N - 1] = sum;
        result
    }

    /// # Safety
    /// The pointers are valid. `out` may be `a`.
    #[inline(never)]
    unsafe fn write_product(out: *mut [I; N], a: *const [I; N], b: &[I; N]) {
        // SAFETY: the caller's promise.
        let a: [I; N] = array(|i| unsafe { (*a)[i] });
        let product = Self::reduce(
            #[inline(always)]
            |i, j| Some(a[i].mul(b[j])),
        );
        // SAFETY: the caller's promise.
        unroll!(i < N => unsafe { (*out)[i] = product[i] });
    }

    #[inline(never)]
    fn square(a: &[I; N]) -> [I; N] {
        Self::reduce(
            #[inline(always)]
            |i, j| (i <= j).then(|| a[i].mul(if i < j { a[j].add(a[j]) } else { a[j] })),
        )
    }

    #[inline(never)]
    fn two_products(a: &[I; N], b: &[I; N], c: &[I; N], d: &[I; N]) -> [I; N] {
        Self::reduce(
            #[inline(always)]
            |i, j| Some(a[i].mul(b[j]).add(c[i].mul(d[j]))),
        )
    }

    /// Subtracts the multiple of p that the top limbs suggest, then carries all limbs at once.
    #[inline(never)]
    fn carry_one(a: &[I; N]) -> [I; N] {
        // The top limb of p may have only a few bits, so the limb below is carried into it first.
        let (below_top, excess) = cut(a[N - 2]);
        let (top, quotient) = a[N - 1].add(excess).divide(Self::MODULUS[N - 1]);
        let (mut limbs, mut excess) = ([top; N], constant(0));
        unroll!(i < N - 1 => {
            let (limb, next) = cut(if i == N - 2 { below_top } else { a[i] }.sub(quotient.scale(Self::MODULUS[i])));
            (limbs[i], excess) = (limb.add(excess), next);
        });
        limbs[N - 1] = top.add(excess);
        limbs
    }

    fn times_constant(a: &[I; N], factor: &[i64; N]) -> [I; N] {
        let mut product = factor.map(constant);
        let place = &raw mut product;
        // SAFETY: the pointer is that of a live place.
        unsafe { Self::write_product(place, place, a) };
        Self::carry_one(&product)
    }
}

impl<P: Prime, I: IntegerLimb, const N: usize> Kernel for IntegerKernel<P, I, N> {
    type Prime = P;
    type Pair = [[I; N]; 2];

    fn one() -> Self::Pair {
        [Self::R.map(constant); 2]
    }

    #[inline(never)]
    fn add(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        array(|lane| array(|i| a[lane][i].add(b[lane][i])))
    }

    #[inline(never)]
    fn sub(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        array(|lane| array(|i| a[lane][i].sub(b[lane][i])))
    }

    #[inline(never)]
    fn scale(a: &Self::Pair, factors: [i32; 2]) -> Self::Pair {
        array(|lane| array(|i| a[lane][i].scale(factors[lane].into())))
    }

    #[inline(always)]
    fn shuffle<const A: usize, const B: usize>(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        [[a, b][A / 2][A % 2], [a, b][B / 2][B % 2]]
    }

    #[inline(always)]
    fn carry([low, high]: &Self::Pair) -> Self::Pair {
        [Self::carry_one(low), Self::carry_one(high)]
    }

    #[inline(always)]
    unsafe fn mul(out: *mut Self::Pair, a: *const Self::Pair, b: &Self::Pair) {
        // SAFETY: the caller's promise.
        unroll!(lane < 2 => unsafe { Self::write_product(&raw mut (*out)[lane], &raw const (*a)[lane], &b[lane]) });
    }

    #[inline(always)]
    fn sqr(out: &mut MaybeUninit<Self::Pair>, [low, high]: &Self::Pair) {
        out.write([Self::square(low), Self::square(high)]);
    }

    #[inline(always)]
    fn sum_of_products(
        out: &mut MaybeUninit<Self::Pair>,
        [a, b]: [&Self::Pair; 2],
        [c, d]: [&Self::Pair; 2],
    ) {
        out.write([
            Self::two_products(&a[0], &b[0], &c[0], &d[0]),
            Self::two_products(&a[1], &b[1], &c[1], &d[1]),
        ]);
    }

    #[inline(never)]
    fn load(integers: [&U384; 2]) -> Self::Pair {
        integers.map(|x| {
            let limbs = array(|i| prime::unsigned_limb::<P>(x, i, WIDTH));
            Self::times_constant(&limbs.map(|(limb, bits)| I::new(limb, 1 << bits)), &Self::R_SQUARED)
        })
    }

    #[inline(never)]
    fn store(a: &Self::Pair) -> [U384; 2] {
        a.each_ref()
            .map(|a| prime::canonical::<P, N>(&Self::times_constant(a, &Self::UNIT).map(I::value), WIDTH))
    }

    #[inline(never)]
    fn are_zero(a: &Self::Pair) -> [Mask; 2] {
        a.each_ref().map(|a| Mask::all_zero(&Self::carry_one(a).map(|limb| limb.value().cast_unsigned())))
    }
}
