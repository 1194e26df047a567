//! A prime that is known at compile time, and the constants that the kernels derive from it.

use super::integers::{ColumnSum, NARROW, WIDE};
use super::lanes::Kernel;
use crate::ct::Mask;
use crate::field::f64x2::Doubles;
use crate::field::safegcd;
use crate::limbs;

/// A non-negative integer below 2^384, least significant word first.
pub type U384 = [u64; 6];

/// An odd prime p below 2^381, with the kernels sized for it. Declare one with [`prime!`](crate::prime).
pub trait Prime: Copy + Send + Sync + 'static {
    /// The prime itself.
    const MODULUS: U384;
    /// The bit length of p.
    const BITS: usize = limbs::bit_length_vartime(&Self::MODULUS);
    /// The number of 64-bit words that hold p.
    const WORDS: usize = Self::BITS.div_ceil(64);

    /// The kernel on pairs of doubles.
    type Doubles<V: Doubles>: Kernel<Prime = Self>;
    /// The kernel on integer limbs of 29 bits.
    type Narrow<S: ColumnSum<NARROW>>: Kernel<Prime = Self>;
    /// The kernel on integer limbs of 56 bits.
    type Wide<S: ColumnSum<WIDE>>: Kernel<Prime = Self>;
}

/// The bits by which Montgomery's R exceeds p at least, so that values need not be fully reduced.
const SPARE_BITS: usize = 3;

/// The number of limbs of at most `width` bits for a prime of `bits` bits.
pub const fn limb_count(bits: usize, width: usize) -> usize {
    (bits + SPARE_BITS).div_ceil(width)
}

/// The least width at which `limbs` limbs serve a prime of `bits` bits.
pub(super) const fn limb_width(bits: usize, limbs: usize) -> usize {
    (bits + SPARE_BITS).div_ceil(limbs)
}

/// Declares a type that implements [`Prime`], from the prime in lower-case hexadecimal.
#[macro_export]
macro_rules! prime {
    ($(#[$doc:meta])* $name:ident = $hex:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        const _: () = {
            use $crate::field::montgomery::prime::{Prime, U384, limb_count};
            use $crate::field::montgomery::doubles::{DoubleKernel, MAX_WIDTH};
            use $crate::field::montgomery::integers::{ColumnSum, IntegerKernel, NARROW, WIDE};
            const BITS: usize = <$name as Prime>::BITS;

            impl Prime for $name {
                const MODULUS: U384 = $crate::limbs::hex($hex);
                type Doubles<V: $crate::field::f64x2::Doubles> = DoubleKernel<Self, V, { limb_count(BITS, MAX_WIDTH) }>;
                type Narrow<S: ColumnSum<NARROW>> = IntegerKernel<Self, S, NARROW, { limb_count(BITS, NARROW) }>;
                type Wide<S: ColumnSum<WIDE>> = IntegerKernel<Self, S, WIDE, { limb_count(BITS, WIDE) }>;
            }
        };
    };
}

/// The fastest kernel for the prime `P` on the target.
#[cfg(target_feature = "relaxed-simd")]
pub type Fastest<P> = <P as Prime>::Doubles<crate::field::f64x2::F64x2>;
/// The fastest kernel for the prime `P` on the target.
#[cfg(all(target_arch = "wasm32", not(any(target_feature = "relaxed-simd", wide_arithmetic))))]
pub type Fastest<P> = <P as Prime>::Narrow<i64>;
/// The fastest kernel for the prime `P` on the target.
#[cfg(all(any(not(target_arch = "wasm32"), wide_arithmetic), not(target_feature = "relaxed-simd")))]
pub type Fastest<P> = <P as Prime>::Wide<i128>;

/// The inverse of `x < p` modulo p, or zero for zero.
#[inline(never)]
pub(super) fn invert<P: Prime>(x: &U384) -> U384 {
    match P::WORDS {
        ..=4 => {
            limbs::resize(&safegcd::invert::<4>(&limbs::resize(x), &const { limbs::resize(&P::MODULUS) }))
        }
        _ => safegcd::invert(x, &P::MODULUS),
    }
}

/// 2^exponent modulo p, for an exponent of either sign. It is meant for compile time.
pub const fn power_of_two_modulo(p: &U384, mut exponent: i32) -> U384 {
    let mut power = limbs::resize(&[1]);
    while exponent > 0 {
        let doubled = limbs::add(&power, &power).0;
        let (reduced, borrow) = limbs::sub(&doubled, p);
        (power, exponent) = (if borrow == 1 { doubled } else { reduced }, exponent - 1);
    }
    while exponent < 0 {
        let even = if power[0] & 1 == 1 { limbs::add(&power, p).0 } else { power };
        (power, exponent) = (limbs::shift_right(&even, 1), exponent + 1);
    }
    power
}

/// The digits of a constant in base 2^width. Each but the last is at most 2^(width - 1) in size.
pub(super) const fn signed_limbs<const N: usize>(value: &U384, width: usize) -> [i64; N] {
    let (mut digits, mut carry, mut i) = ([0; N], 0, 0);
    while i < N {
        let digit = (limbs::bits_from(value, i * width) & ((1 << width) - 1)) as i64 + carry;
        carry = (i + 1 < N && digit >> (width - 1) != 0) as i64;
        digits[i] = digit - (carry << width);
        i += 1;
    }
    digits
}

/// The signed limbs of the integer nearest to zero that is congruent to 2^exponent modulo p.
pub(super) const fn centred_power<const N: usize>(p: &U384, exponent: i32, width: usize) -> [i64; N] {
    let power = power_of_two_modulo(p, exponent);
    let complement = limbs::sub(p, &power).0;
    if limbs::sub(&power, &complement).1 == 1 {
        return signed_limbs(&power, width);
    }
    let (mut digits, mut i) = (signed_limbs(&complement, width), 0);
    while i < N {
        digits[i] = -digits[i];
        i += 1;
    }
    digits
}

/// -1 / p modulo 2^width, as an integer of at most 2^(width - 1) in size.
pub(super) const fn minus_inverse(p: &U384, width: usize) -> i64 {
    (safegcd::word_inverse(p[0]).wrapping_neg() << (64 - width)) as i64 >> (64 - width)
}

/// Digit `i` of `x < 2^BITS` in base 2^width, and the number of bits that it can have.
#[inline(always)]
pub(super) fn unsigned_limb<P: Prime>(x: &U384, i: usize, width: usize) -> (i64, usize) {
    let bits = width.min(P::BITS - i * width);
    ((limbs::bits_from(x, i * width) & ((1 << bits) - 1)) as i64, bits)
}

/// The residue in [0, p) of the integer with these signed limbs, which lies between -p and p.
#[inline(always)]
pub(super) fn canonical<P: Prime, const N: usize>(signed: &[i64; N], width: usize) -> U384 {
    let (mut sum, mut column) = ([0; 6], 0);
    unroll!(i < N => {
        column = (column >> width) + signed[i] + unsigned_limb::<P>(&P::MODULUS, i, width).0;
        limbs::insert(&mut sum, i * width, (column & ((1 << width) - 1)) as u64);
    });
    let (reduced, borrow) = limbs::sub(&sum, &P::MODULUS);
    Mask::from_bit(borrow).select(&sum, &reduced)
}
