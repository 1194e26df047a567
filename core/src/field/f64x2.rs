//! Exact integer arithmetic on pairs of doubles, shared by the kernels that use fused multiply-add (FMA).
//!
//! A limb is a signed integer that is stored already multiplied by its weight, so a carry needs no shift. Adding
//! the *magic number* 1.5 x 2^(52 + w) rounds a value to a multiple of 2^w. One FMA does this to a product, and a
//! second recovers exactly what the rounding dropped, which splits the product into a high and a low half.
//!
//! Relaxed SIMD allows an engine to leave the multiply-add unfused. The results would then be silently wrong, so
//! the loader tests for fusion before it uses these kernels.

use crate::ct::Words;
use crate::limbs::bits_from;
use crate::unroll::array;

/// A SIMD vector of two doubles. Every operation is exact unless its description says that it rounds.
///
/// This is a trait so that the tests can run the kernels on a type that tracks each value's range and lowest set
/// bit. That type fails if any input could make an operation inexact, subnormal or infinite.
pub trait Doubles: Words {
    /// Puts `value` in both lanes.
    fn splat(value: f64) -> Self;

    /// Converts two integers and multiplies them by 2^weight. Each is at most 2^bits in absolute value, and `bits`
    /// is at most 50.
    fn from_integers(integers: [i64; 2], bits: u32, weight: i32) -> Self;

    /// Extracts bits `start` to `end` of each lane's words, keeping their weight. `magic` is the magic number for
    /// the weight `start`.
    #[inline(always)]
    fn from_bits<const N: usize>(words: &[[u64; 2]; N], [start, end]: [i32; 2], _magic: Self) -> Self {
        let lane =
            |i: usize| bits_from(&words.map(|pair| pair[i]), start as usize) & ((1 << (end - start)) - 1);
        Self::from_integers([lane(0) as i64, lane(1) as i64], (end - start) as u32, start)
    }

    /// Returns one lane divided by 2^weight. The quotient must be an integer below 2^51 in absolute value.
    fn to_integer(self, lane: usize, weight: i32) -> i64;

    /// Adds lane by lane.
    fn add(self, other: Self) -> Self;
    /// Subtracts lane by lane.
    fn sub(self, other: Self) -> Self;
    /// Multiplies lane by lane.
    fn mul(self, other: Self) -> Self;

    /// Computes `self * factor + addend` as one fused operation.
    fn mul_add(self, factor: Self, addend: Self) -> Self;

    /// Selects lanes I and J, where lanes 0 and 1 belong to `self` and lanes 2 and 3 to `other`.
    fn shuffle<const I: usize, const J: usize>(self, other: Self) -> Self;

    /// Splits the value into a remainder and the nearest multiple of the weight that `magic` rounds to.
    #[inline(always)]
    fn round(self, magic: Self) -> (Self, Self) {
        let rounded = self.add(magic).sub(magic);
        (self.sub(rounded), rounded)
    }

    /// Divides by a positive constant, and returns the remainder and minus the quotient. The quotient is the
    /// product with `reciprocal`, rounded to an integer by `magic`, so the remainder is about half the divisor at most.
    #[inline(always)]
    fn divide(self, divisor: Self, reciprocal: Self, magic: Self) -> (Self, Self) {
        let minus_quotient = magic.sub(self.mul_add(reciprocal, magic));
        (minus_quotient.mul_add(divisor, self), minus_quotient)
    }

    /// Adds the product `a b` to `self` with rounding, and recovers the rounding error exactly. `self` must be a
    /// magic number plus fewer than 2^51 multiples of its weight.
    #[inline(always)]
    fn accumulate(self, a: Self, b: Self) -> Accumulated<Self> {
        let sum = a.mul_add(b, self);
        let minus_rounded = self.sub(sum);
        Accumulated { sum, minus_rounded, remainder: a.mul_add(b, minus_rounded) }
    }
}

/// The result of [`Doubles::accumulate`], for which `a b = remainder - minus_rounded`.
pub struct Accumulated<V> {
    /// The new running sum, including the magic number.
    pub sum: V,
    /// The negative of the rounded product.
    pub minus_rounded: V,
    /// The exact product minus the rounded product.
    pub remainder: V,
}

/// Returns 2^exponent. The exponent must be in the range of normal doubles.
pub const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// Returns the magic number whose addition rounds a value to a multiple of 2^weight.
pub const fn magic(weight: i32) -> f64 {
    1.5 * power_of_two(52 + weight)
}

/// Makes vector constants for a kernel, hidden from the compiler so that they are loaded from memory. V8 would
/// otherwise rebuild each one from integer registers at every use.
#[inline(always)]
pub fn constants<V: Doubles, const N: usize>(values: [f64; N]) -> [V; N] {
    core::hint::black_box(array(|i| V::splat(values[i])))
}

/// One column of a schoolbook multiplication: an exact sum of limb products, split into a high and a low part.
#[derive(Clone, Copy)]
pub struct Column<V> {
    /// A magic number plus the products, each rounded to a multiple of the next limb's weight.
    pub high: V,
    /// The sum of the rounding errors.
    pub low: V,
}

impl<V: Doubles> Column<V> {
    /// Starts a column with the product `a b`.
    #[inline(always)]
    pub fn new(magic: V, a: V, b: V) -> Self {
        let Accumulated { sum, remainder, .. } = magic.accumulate(a, b);
        Self { high: sum, low: remainder }
    }

    /// Adds the product `a b` to the column.
    #[inline(always)]
    pub fn plus(self, a: V, b: V) -> Self {
        let Accumulated { sum, remainder, .. } = self.high.accumulate(a, b);
        Self { high: sum, low: self.low.add(remainder) }
    }
}

/// Performs one carry step on all limbs in parallel. `magic[k]` rounds to the weight of limb k + 1, and multiplying
/// by `fold` moves a value down by N limbs modulo p.
#[inline(always)]
pub(crate) fn carry_all<V: Doubles, const N: usize>(limbs: &[V; N], magic: &[V], fold: V) -> [V; N] {
    let cut: [_; N] = array(|k| limbs[k].round(magic[k]));
    array(|k| if k == 0 { cut[N - 1].1.mul_add(fold, cut[0].0) } else { cut[k].0.add(cut[k - 1].1) })
}

#[cfg(target_feature = "relaxed-simd")]
pub use relaxed::F64x2;

#[cfg(target_feature = "relaxed-simd")]
mod relaxed {
    use super::{Doubles, magic};
    use crate::ct::Words;
    use core::arch::wasm32::*;

    /// Two doubles in a WebAssembly vector, using relaxed SIMD's multiply-add.
    #[derive(Clone, Copy, Debug)]
    #[repr(transparent)]
    pub struct F64x2(v128);

    // SAFETY: a `v128` is sixteen bytes, and any pattern is valid.
    unsafe impl Words for F64x2 {}

    impl Doubles for F64x2 {
        #[inline(always)]
        fn splat(value: f64) -> Self {
            Self(f64x2_splat(value))
        }

        /// Converts by adding to the bits of a magic number, because an engine's own conversion may branch.
        #[inline(always)]
        fn from_integers([low, high]: [i64; 2], _: u32, weight: i32) -> Self {
            let magic = Self::splat(magic(weight));
            Self(i64x2_add(i64x2(low, high), magic.0)).sub(magic)
        }

        /// Extracts by shifts, because V8 would rebuild a mask from integer registers at every use.
        #[inline(always)]
        fn from_bits<const N: usize>(words: &[[u64; 2]; N], [start, end]: [i32; 2], magic: Self) -> Self {
            // SAFETY: each pair is sixteen bytes.
            let word_of = |bit: i32| unsafe { v128_load(words[bit as usize / 64].as_ptr().cast()) };
            let mut at_top = u64x2_shl(word_of(end - 1), (63 - (end - 1) % 64) as u32);
            if start / 64 != (end - 1) / 64 {
                at_top = v128_or(at_top, u64x2_shr(word_of(start), end as u32 % 64));
            }
            Self(i64x2_add(u64x2_shr(at_top, (64 - (end - start)) as u32), magic.0)).sub(magic)
        }

        #[inline(always)]
        fn to_integer(self, lane: usize, weight: i32) -> i64 {
            let magic = Self::splat(magic(weight));
            let integers = i64x2_sub(self.add(magic).0, magic.0);
            if lane == 0 { i64x2_extract_lane::<0>(integers) } else { i64x2_extract_lane::<1>(integers) }
        }

        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(f64x2_add(self.0, other.0))
        }

        #[inline(always)]
        fn sub(self, other: Self) -> Self {
            Self(f64x2_sub(self.0, other.0))
        }

        #[inline(always)]
        fn mul(self, other: Self) -> Self {
            Self(f64x2_mul(self.0, other.0))
        }

        #[inline(always)]
        fn mul_add(self, factor: Self, addend: Self) -> Self {
            Self(f64x2_relaxed_madd(self.0, factor.0, addend.0))
        }

        #[inline(always)]
        fn shuffle<const I: usize, const J: usize>(self, other: Self) -> Self {
            Self(i64x2_shuffle::<I, J>(self.0, other.0))
        }
    }
}
