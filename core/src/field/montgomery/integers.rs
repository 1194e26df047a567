//! The Montgomery kernel on signed integer limbs in `i64`, with the reduction interleaved column by column.
//!
//! Where the widest product has 64 bits, a limb has 29: BLS12-381's field takes 14 limbs, and a field of up to 258
//! bits takes 9. With a 128-bit product a limb has 56 bits, and those fields take 7 and 5. Full words would need one
//! limb fewer, but WebAssembly has no carry flag, and each carry would cost as much as a product.
//!
//! Bounds. Magnitude 1 is a limb of at most half its range. A column of 64 bits holds 128 products of such limbs, of
//! which the reduction takes up to N. A limb of 56 bits has room for magnitude 256. Both leave more room than the
//! kernel on doubles does, for which the formulas are written.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::lanes::Kernel;
use super::prime::{self, Prime, U384, centred_power, signed_limbs};
use crate::ct::Mask;
use crate::field::i43::I43Limb;
use crate::unroll::array;

/// The width of a limb whose products are summed in 64 bits.
pub const NARROW: usize = 29;
/// The width of a limb whose products are summed in 128 bits.
pub const WIDE: usize = 56;

/// The sum of a column of products, for limbs of `WIDTH` bits. It is `i64` or `i128`, except in the proof of bounds.
pub trait ColumnSum<const WIDTH: usize>: Copy {
    /// A signed limb.
    type Limb: I43Limb;
    /// The empty sum.
    const ZERO: Self;

    /// The sum with a b added, which must not overflow.
    fn plus(self, a: Self::Limb, b: Self::Limb) -> Self;
    /// (low, high) with `self = low + high 2^WIDTH`, and low at most 2^(WIDTH - 1) in size.
    fn split(self) -> (Self::Limb, Self);
    /// The sum as a limb, which must hold it.
    fn limb(self) -> Self::Limb;

    /// A carried limb as an integer.
    #[inline(always)]
    fn integer(a: Self::Limb) -> i64 {
        a.value()
    }

    /// Divides a limb by a positive constant, and returns the remainder and the quotient. The quotient is estimated
    /// from the top 20 bits of the divisor, so the remainder may pass half the divisor by (|a| + divisor) / 2^17.
    #[inline(always)]
    fn divide(a: Self::Limb, divisor: i64) -> (Self::Limb, Self::Limb) {
        let dropped = divisor.ilog2().saturating_sub(19);
        let quotient = a.cut(dropped).1.scale((1 << 40) / (divisor >> dropped)).cut_centred(40).1;
        (a.sub(quotient.scale(divisor)), quotient)
    }
}

macro_rules! column_sum {
    ($sum:ty, $width:expr) => {
        impl ColumnSum<$width> for $sum {
            type Limb = i64;
            const ZERO: Self = 0;

            #[inline(always)]
            fn plus(self, a: i64, b: i64) -> Self {
                self + Self::from(a) * Self::from(b)
            }

            #[inline(always)]
            fn split(self) -> (i64, Self) {
                let low = ColumnSum::limb(self) << (64 - $width) >> (64 - $width);
                (low, (self + (1 << ($width - 1))) >> $width)
            }

            #[inline(always)]
            fn limb(self) -> i64 {
                self as i64
            }
        }
    };
}
column_sum!(i64, NARROW);
column_sum!(i128, WIDE);

/// The kernel for the prime `P`, on N limbs of W bits whose products are summed in `S`.
#[derive(Clone, Copy, Debug)]
pub struct IntegerKernel<P, S, const W: usize, const N: usize>(PhantomData<(P, S)>);

#[inline(always)]
fn constant<I: I43Limb>(value: i64) -> I {
    I::new(value, value.abs())
}

impl<P: Prime, I: I43Limb, S: ColumnSum<W, Limb = I>, const W: usize, const N: usize>
    IntegerKernel<P, S, W, N>
{
    const MODULUS: [i64; N] = signed_limbs(&P::MODULUS, W);
    const MINUS_INVERSE: i64 = prime::minus_inverse(&P::MODULUS, W);
    const R: [i64; N] = centred_power(&P::MODULUS, (W * N) as i32, W);
    const R_SQUARED: [i64; N] = centred_power(&P::MODULUS, (2 * W * N) as i32, W);
    const UNIT: [i64; N] = centred_power(&P::MODULUS, 0, W);

    /// Adds column k of a product to `sum`, with the multiples of p by the quotient digits below k.
    #[inline(always)]
    fn add_column(mut sum: S, k: usize, add_term: &impl Fn(S, usize, usize) -> S, quotient: &[I; N]) -> S {
        unroll!(i < N => if i <= k && k - i < N { sum = add_term(sum, i, k - i) });
        unroll!(i < N => if i < k && k - i < N { sum = sum.plus(quotient[i], constant(Self::MODULUS[k - i])) });
        sum
    }

    /// A sum of products, divided by R. `add_term(sum, i, j)` adds what limbs i and j give to column i + j.
    #[inline(always)]
    fn reduce(add_term: impl Fn(S, usize, usize) -> S) -> [I; N] {
        let (mut sum, mut quotient, mut result) = (S::ZERO, [constant(0); N], [constant(0); N]);
        unroll!(k < N => {
            sum = Self::add_column(sum, k, &add_term, &quotient);
            quotient[k] = S::ZERO.plus(sum.split().0, constant(Self::MINUS_INVERSE)).split().0;
            sum = sum.plus(quotient[k], constant(Self::MODULUS[0])).split().1;
        });
        unroll!(k < N - 1 => (result[k], sum) = Self::add_column(sum, N + k, &add_term, &quotient).split());
        result[N - 1] = sum.limb();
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
            |sum, i, j| sum.plus(a[i], b[j]),
        );
        // SAFETY: the caller's promise.
        unroll!(i < N => unsafe { (*out)[i] = product[i] });
    }

    #[inline(never)]
    fn square(a: &[I; N]) -> [I; N] {
        Self::reduce(
            #[inline(always)]
            |sum, i, j| if i > j { sum } else { sum.plus(a[i], if i < j { a[j].add(a[j]) } else { a[j] }) },
        )
    }

    #[inline(never)]
    fn two_products(a: &[I; N], b: &[I; N], c: &[I; N], d: &[I; N]) -> [I; N] {
        Self::reduce(
            #[inline(always)]
            |sum, i, j| sum.plus(a[i], b[j]).plus(c[i], d[j]),
        )
    }

    /// Subtracts the multiple of p that the top limbs suggest, then carries all limbs at once.
    #[inline(never)]
    fn carry_one(a: &[I; N]) -> [I; N] {
        let cut = |limb: I| limb.cut_centred(W as u32);
        // The top limb of p may have only a few bits, so the limb below is carried into it first.
        let (below_top, excess) = cut(a[N - 2]);
        let (top, quotient) = S::divide(a[N - 1].add(excess), Self::MODULUS[N - 1]);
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

impl<P: Prime, I: I43Limb, S: ColumnSum<W, Limb = I>, const W: usize, const N: usize> Kernel
    for IntegerKernel<P, S, W, N>
{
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
            let limbs = array(|i| prime::unsigned_limb::<P>(x, i, W));
            Self::times_constant(&limbs.map(|(limb, bits)| I::new(limb, 1 << bits)), &Self::R_SQUARED)
        })
    }

    #[inline(never)]
    fn store(a: &Self::Pair) -> [U384; 2] {
        a.each_ref()
            .map(|a| prime::canonical::<P, N>(&Self::times_constant(a, &Self::UNIT).map(S::integer), W))
    }

    #[inline(never)]
    fn are_zero(a: &Self::Pair) -> [Mask; 2] {
        a.each_ref().map(|a| Mask::all_zero(&Self::carry_one(a).map(|limb| S::integer(limb).cast_unsigned())))
    }
}
