//! The field of a [`Prime`], on two elements at a time.
//!
//! The fastest kernel holds one element in each lane of a SIMD vector, so every formula is arranged to need its
//! products in twos. The other kernels compute the two lanes in turn, and lose nothing by that arrangement.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::prime::{self, Prime, U384};
use crate::ct::{Mask, Words};
use crate::field::{Arithmetic, Field};
use crate::limbs;

/// Arithmetic modulo a prime on two elements in Montgomery form. No operation branches on an element.
///
/// Results are not fully reduced. Besides its magnitude, which bounds the limbs, an element has a *size*: the
/// integer that the limbs add up to, in multiples of p. A product has magnitude 1 and a size of about 2, and only
/// [`Kernel::carry`] brings the size below 1. `core/tests/pairing` runs every formula on intervals of both.
pub trait Kernel: Copy {
    /// The modulus.
    type Prime: Prime;
    /// Two elements. All bits zero is the pair (0, 0).
    type Pair: Words;

    /// The pair (1, 1).
    fn one() -> Self::Pair;
    /// The sums, lane by lane. Magnitudes and sizes add.
    fn add(a: &Self::Pair, b: &Self::Pair) -> Self::Pair;
    /// The differences, lane by lane. Magnitudes and sizes add.
    fn sub(a: &Self::Pair, b: &Self::Pair) -> Self::Pair;
    /// Each lane times its own small public integer, by which its magnitude and size grow.
    fn scale(a: &Self::Pair, factors: [i32; 2]) -> Self::Pair;
    /// Lanes I and J of the four in (a, b).
    fn shuffle<const I: usize, const J: usize>(a: &Self::Pair, b: &Self::Pair) -> Self::Pair;
    /// The same elements with magnitude 1 and a size below 1, so that zero has only one form.
    fn carry(a: &Self::Pair) -> Self::Pair;

    /// Writes the products a b.
    ///
    /// # Safety
    /// The pointers are valid. `out` may be `a`, and need not be initialised otherwise.
    unsafe fn mul(out: *mut Self::Pair, a: *const Self::Pair, b: &Self::Pair);
    /// Writes the squares.
    fn sqr(out: &mut MaybeUninit<Self::Pair>, a: &Self::Pair);
    /// Writes a b + c d, which takes one reduction where two products take two.
    fn sum_of_products(out: &mut MaybeUninit<Self::Pair>, a_b: [&Self::Pair; 2], c_d: [&Self::Pair; 2]);

    /// The elements for two integers that are no longer than p. They are carried.
    fn load(integers: [&U384; 2]) -> Self::Pair;
    /// The integers below p for two elements.
    fn store(a: &Self::Pair) -> [U384; 2];
    /// Whether each element is zero.
    fn are_zero(a: &Self::Pair) -> [Mask; 2];
}

/// The field Fp on the kernel `K`. Each value holds two independent elements, and constants fill both lanes.
#[derive(Clone, Copy, Debug)]
pub struct Fp<K>(PhantomData<K>);

/// Lets a kernel write its result where the caller needs it. One that was returned would be copied.
#[inline(always)]
fn written<T>(write: impl FnOnce(&mut MaybeUninit<T>)) -> T {
    let mut value = MaybeUninit::uninit();
    write(&mut value);
    // SAFETY: the callers pass a kernel's product, which writes every limb.
    unsafe { value.assume_init() }
}

impl<K: Kernel> Fp<K> {
    /// The field, which has no state.
    pub const NEW: Self = Self(PhantomData);

    /// Each lane times its own small public integer. The result is not carried.
    #[inline(always)]
    pub fn scale(&self, a: &K::Pair, factors: [i32; 2]) -> K::Pair {
        K::scale(a, factors)
    }

    /// (a1, a0).
    #[inline(always)]
    pub fn swap(&self, a: &K::Pair) -> K::Pair {
        K::shuffle::<1, 0>(a, a)
    }

    /// (a0, b0).
    #[inline(always)]
    pub fn lows(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        K::shuffle::<0, 2>(a, b)
    }

    /// (a1, b1).
    #[inline(always)]
    pub fn highs(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        K::shuffle::<1, 3>(a, b)
    }

    /// (a0, b1).
    #[inline(always)]
    pub fn low_high(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        K::shuffle::<0, 3>(a, b)
    }

    /// a b + c d, of magnitude 1.
    #[inline(always)]
    pub fn sum_of_products(&self, a_b: [&K::Pair; 2], c_d: [&K::Pair; 2]) -> K::Pair {
        written(|out| K::sum_of_products(out, a_b, c_d))
    }

    /// The inverse of the element that fills both lanes, or zero for zero.
    pub fn invert_twin(&self, a: &K::Pair) -> K::Pair {
        let inverse = prime::invert::<K::Prime>(&K::store(a)[0]);
        K::load([&inverse; 2])
    }

    /// `a` to a public positive power, by sliding windows.
    pub fn power(&self, a: &K::Pair, exponent: &[u64]) -> K::Pair {
        const WIDTH: usize = 5;
        let (mut odd_powers, square) = ([*a; 1 << (WIDTH - 1)], self.sqr(a));
        for i in 1..odd_powers.len() {
            odd_powers[i] = self.mul(&odd_powers[i - 1], &square);
        }
        let (mut result, mut end) = (self.one(), limbs::bit_length_vartime(exponent));
        while end > 0 {
            // A window is one zero bit, or up to `WIDTH` bits that begin and end with a one.
            let is_one = |position: &usize| limbs::bit(exponent, *position) == 1;
            let start = (end.saturating_sub(WIDTH)..end).find(is_one).filter(|_| is_one(&(end - 1)));
            let length = end - start.unwrap_or(end - 1);
            end -= length;
            result = self.sqr_times(&result, length);
            if start.is_some() {
                let window = limbs::bits_from(exponent, end) as usize & ((1 << length) - 1);
                self.mul_assign(&mut result, &odd_powers[window / 2]);
            }
        }
        result
    }

    /// a^((p - 3) / 4), for p = 3 modulo 4: a square root of 1 / a or, where there is none, of -1 / a.
    pub fn inverse_root(&self, a: &K::Pair) -> K::Pair {
        const { assert!(K::Prime::MODULUS[0] % 4 == 3) };
        self.power(a, &const { limbs::shift_right::<6>(&K::Prime::MODULUS, 2) })
    }
}

impl<K: Kernel> Arithmetic for Fp<K> {
    type El = K::Pair;

    fn small(&self, value: i32) -> K::Pair {
        self.mul_small(&K::one(), value)
    }

    #[inline(always)]
    fn zero(&self) -> K::Pair {
        K::scale(&K::one(), [0; 2])
    }

    #[inline(always)]
    fn one(&self) -> K::Pair {
        K::one()
    }

    #[inline(always)]
    fn add(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        K::add(a, b)
    }

    #[inline(always)]
    fn sub(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        K::sub(a, b)
    }

    #[inline(always)]
    fn neg(&self, a: &K::Pair) -> K::Pair {
        K::scale(a, [-1; 2])
    }

    #[inline(always)]
    fn mul(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        // SAFETY: the pointers are those of live places.
        written(|out| unsafe { K::mul(out.as_mut_ptr(), a, b) })
    }

    #[inline(always)]
    fn mul_into(&self, out: &mut K::Pair, a: &K::Pair, b: &K::Pair) {
        // SAFETY: the pointers are those of live places.
        unsafe { K::mul(out, a, b) }
    }

    #[inline(always)]
    fn mul_assign(&self, a: &mut K::Pair, b: &K::Pair) {
        let a = &raw mut *a;
        // SAFETY: the pointer is that of a live place, and a product may replace its first factor.
        unsafe { K::mul(a, a, b) }
    }

    #[inline(always)]
    fn sqr(&self, a: &K::Pair) -> K::Pair {
        written(|out| K::sqr(out, a))
    }

    #[inline(always)]
    fn mul_small(&self, a: &K::Pair, factor: i32) -> K::Pair {
        K::carry(&K::scale(a, [factor; 2]))
    }

    #[inline(always)]
    fn carry(&self, a: &K::Pair) -> K::Pair {
        K::carry(a)
    }
}

/// A pair counts as zero where either of its elements is, since it then has no inverse.
impl<K: Kernel> Field for Fp<K> {
    /// Inverts the product of the two elements, and multiplies that by each one's neighbour.
    fn inv(&self, a: &K::Pair) -> K::Pair {
        let swapped = self.swap(a);
        self.mul(&self.invert_twin(&self.mul(a, &swapped)), &swapped)
    }

    fn is_zero(&self, a: &K::Pair) -> Mask {
        let [low, high] = K::are_zero(a);
        low | high
    }
}
