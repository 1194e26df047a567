//! Finite fields: the traits that point formulas are written over, and the kernels that implement them.
//!
//! A *kernel* is one implementation of a field, with its own limb representation.

pub mod constant;
pub mod f43;
pub mod f64x2;
pub mod i43;
pub mod limb64;
pub mod montgomery;
pub mod quadratic;
pub mod roots;
pub mod safegcd;
pub mod u127;

use crate::ct::{Mask, Words};
use crate::limbs::U256;

/// The ring operations, which are all that a point formula needs.
///
/// Sums may stay unreduced. As in libsecp256k1, an element's *magnitude* bounds its limbs: it counts the reduced
/// elements that were added to make it. Products and the results of `mul_small` and `carry` have magnitude 1. Each
/// kernel states the magnitudes that its multiplication accepts, and the tests follow the worst case through every
/// formula.
pub trait Arithmetic {
    /// A field element in the kernel's limbs. One value may have several representations.
    type El: Words;

    /// Converts a small public integer to a field element.
    fn small(&self, value: i32) -> Self::El;
    /// Returns a + b. The result's magnitude is the sum of the operands' magnitudes.
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El;
    /// Returns a - b. The result's magnitude is the sum of the operands' magnitudes.
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El;
    /// Returns a b, with magnitude 1.
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El;

    /// Returns zero.
    #[inline(always)]
    fn zero(&self) -> Self::El {
        self.small(0)
    }

    /// Returns one.
    #[inline(always)]
    fn one(&self) -> Self::El {
        self.small(1)
    }

    /// Returns -a.
    #[inline(always)]
    fn neg(&self, a: &Self::El) -> Self::El {
        self.sub(&self.zero(), a)
    }

    /// Returns 2 a, with twice the magnitude of a.
    #[inline(always)]
    fn twice(&self, a: &Self::El) -> Self::El {
        self.add(a, a)
    }

    /// Returns a^2, with magnitude 1.
    #[inline(always)]
    fn sqr(&self, a: &Self::El) -> Self::El {
        self.mul(a, a)
    }

    /// Sets `out` to a b. On WebAssembly this saves the copy that assigning a returned element would cost.
    #[inline(always)]
    fn mul_into(&self, out: &mut Self::El, a: &Self::El, b: &Self::El) {
        *out = self.mul(a, b);
    }

    /// Sets `a` to a b. A kernel may do this without a copy.
    #[inline(always)]
    fn mul_assign(&self, a: &mut Self::El, b: &Self::El) {
        *a = self.mul(a, b);
    }

    /// Squares `a` `count` times. A kernel may keep the element in registers between the squarings.
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        (0..count).fold(*a, |power, _| self.sqr(&power))
    }

    /// Sets `out` to `a b + c d`, with magnitude 1. A kernel may do this with a single reduction.
    #[inline(always)]
    fn add_products(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        *out = self.carry(&self.add(&self.mul(a, b), &self.mul(c, d)));
    }

    /// Sets `out` to `a b - c d`, with magnitude 1. A kernel may do this with a single reduction.
    #[inline(always)]
    fn sub_products(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        *out = self.carry(&self.sub(&self.mul(a, b), &self.mul(c, d)));
    }

    /// Multiplies `a` by a small public integer. The result has magnitude 1.
    #[inline(always)]
    fn mul_small(&self, a: &Self::El, factor: i32) -> Self::El {
        self.mul(a, &self.small(factor))
    }

    /// Multiplies `value` by the public constant `a`. A kernel may branch on the constant to save work.
    #[inline(always)]
    fn mul_coefficient(&self, value: &Self::El, a: &Self::El) -> Self::El {
        self.mul(value, a)
    }

    /// Multiplies by i in an extension field where that takes one addition, that is where i^2 is -1 or 2. Other
    /// fields return `None`.
    #[inline(always)]
    fn times_i(&self, _a: &Self::El) -> Option<Self::El> {
        None
    }

    /// Reduces an element to magnitude 1, like libsecp256k1's weak normalisation. This is free in a kernel whose
    /// sums are always reduced.
    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        *a
    }

    /// Returns the conjugate a^p. In a prime field, that is `a` itself.
    #[inline(always)]
    fn conjugate(&self, a: &Self::El) -> Self::El {
        *a
    }

    /// Negates `a` if the mask is set, in constant time.
    #[inline(always)]
    fn negate_if(&self, a: &mut Self::El, mask: Mask) {
        mask.assign(a, &self.neg(a));
    }
}

/// Implements [`Arithmetic::mul`] and [`Arithmetic::mul_into`] on top of a kernel's `write_product`, so that both
/// share one copy of the code.
macro_rules! products_by_writing {
    () => {
        #[inline(always)]
        fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
            let mut product = core::mem::MaybeUninit::uninit();
            // SAFETY: the pointer refers to a local, which `write_product` initialises fully.
            unsafe {
                self.write_product(product.as_mut_ptr(), a, b);
                product.assume_init()
            }
        }

        #[inline(always)]
        fn mul_into(&self, out: &mut Self::El, a: &Self::El, b: &Self::El) {
            // SAFETY: the pointer comes from a mutable reference.
            unsafe { self.write_product(out, a, b) }
        }
    };
}
pub(crate) use products_by_writing;

/// Inversion and comparison. The operands may have any magnitude that [`Arithmetic::sqr`] accepts.
pub trait Field: Arithmetic {
    /// Returns the inverse of `a`, or zero if `a` is zero.
    fn inv(&self, a: &Self::El) -> Self::El;
    /// Tests whether `a` is zero, in any of its representations.
    fn is_zero(&self, a: &Self::El) -> Mask;

    /// Tests whether a public element is zero. A kernel may return early after looking at one word.
    #[inline(always)]
    fn is_zero_vartime(&self, a: &Self::El) -> bool {
        self.is_zero(a).declassify()
    }

    /// Tests whether a public element is one.
    #[inline(always)]
    fn is_one_vartime(&self, a: &Self::El) -> bool {
        self.equal(a, &self.one()).declassify()
    }

    /// Tests whether two elements are equal, whatever their representations.
    #[inline(always)]
    fn equal(&self, a: &Self::El, b: &Self::El) -> Mask {
        self.is_zero(&self.sub(a, b))
    }
}

/// A field whose elements can be loaded from 256 bits, so that curve constants can be stored as plain words.
pub trait Load: Arithmetic {
    /// Converts canonical words, in which each part is below p, to an element of magnitude 1.
    fn load(&self, words: &U256) -> Self::El;
}

/// A field whose elements have a packed form for precomputed tables. A constant-time scan reads every word of a
/// table, so smaller entries are faster.
pub trait Compact: Arithmetic {
    /// The packed form of an element. With two SIMD lanes, lane 0 takes the even words and lane 1 the odd words.
    type Packed: Words;

    /// Packs an element, whose magnitude is 1 or any other that [`Arithmetic::sqr`] accepts.
    fn pack(&self, a: &Self::El) -> Self::Packed;

    /// Unpacks an element. The result has magnitude at most 2.
    fn unpack(&self, packed: &Self::Packed) -> Self::El;
}

/// Implements the items of [`Compact`] for a field whose elements have no spare bits, so that packing is a copy.
#[macro_export]
macro_rules! already_compact {
    () => {
        type Packed = Self::El;

        #[inline(always)]
        fn pack(&self, a: &Self::El) -> Self::El {
            *a
        }

        #[inline(always)]
        fn unpack(&self, packed: &Self::El) -> Self::El {
            *packed
        }
    };
}

/// A field whose elements can be serialised, with the square root that point decompression needs.
pub trait Encoded: Field + Load + Compact {
    /// Returns the canonical words of `a`, in which each part is below p.
    fn store(&self, a: &Self::El) -> U256;

    /// Returns a square root of u / v, or `None` if there is none or v is zero. If u and v are both zero, the
    /// result is unspecified.
    fn sqrt_ratio_vartime(&self, u: &Self::El, v: &Self::El) -> Option<Self::El>;
}

/// A field that computes on two independent elements at once, one in each lane of a SIMD vector. Constants and
/// [`Load::load`] fill both lanes.
pub trait Lanes: Load {
    /// Loads a different element into each lane, from canonical words.
    fn load_lanes(&self, words: [&U256; 2]) -> Self::El;

    /// Returns the canonical words of one lane.
    fn store_lane(&self, a: &Self::El, lane: usize) -> U256;

    /// Selects lanes I and J, where lanes 0 and 1 belong to `a` and lanes 2 and 3 to `b`.
    fn shuffle<const I: usize, const J: usize>(&self, a: &Self::El, b: &Self::El) -> Self::El;

    /// Exchanges the two lanes, giving (a1, a0).
    #[inline(always)]
    fn swap(&self, a: &Self::El) -> Self::El {
        self.shuffle::<1, 0>(a, a)
    }

    /// Combines the two low lanes, giving (a0, b0).
    #[inline(always)]
    fn lows(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<0, 2>(a, b)
    }

    /// Combines the two high lanes, giving (a1, b1).
    #[inline(always)]
    fn highs(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<1, 3>(a, b)
    }

    /// Combines the low lane of `a` with the high lane of `b`, giving (a0, b1).
    #[inline(always)]
    fn low_high(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<0, 3>(a, b)
    }
}

/// Inverts all elements by Montgomery's trick, for one inversion and three multiplications for each element. No
/// element may be zero, and `inverses` must be as long as `elements`.
pub fn invert_all<F: Field>(f: &F, elements: &[F::El], inverses: &mut [F::El]) {
    leave_one_out(f, elements, inverses, &mut |product| f.inv(product));
}

/// Sets each result to the product of all the other elements, times `factor(product of all elements)`.
#[inline(never)]
pub(crate) fn leave_one_out<F: Arithmetic>(
    f: &F,
    elements: &[F::El],
    results: &mut [F::El],
    factor: &mut dyn FnMut(&F::El) -> F::El,
) {
    leave_one_out_by(elements, results, factor, |out, a, b, _| f.mul_into(out, a, b));
}

/// [`leave_one_out`] with the caller's multiplication, `multiply(out, a, b, may_skip_carry)`. No product
/// overwrites its operand, so none has to be copied.
///
/// The elements at even and at odd places form two chains of products, which the processor can overlap.
///
/// The flag is set for every other product of a chain and for the results. At most one operand of any
/// multiplication comes from a flagged one.
#[inline(always)]
pub(crate) fn leave_one_out_by<El: Copy>(
    elements: &[El],
    results: &mut [El],
    factor: &mut dyn FnMut(&El) -> El,
    multiply: impl Fn(&mut El, &El, &El, bool),
) {
    let count = elements.len();
    let results = &mut results[..count];
    if count < 2 {
        return elements.iter().zip(results).for_each(|(element, result)| *result = factor(element));
    }
    let is_flagged = |i: usize| (count - 1 - i) & 2 != 0;
    // At first, result i is the product of its chain up to i.
    results[..2].copy_from_slice(&elements[..2]);
    for (i, element) in elements.iter().enumerate().skip(2) {
        let (before, rest) = results.split_at_mut(i);
        multiply(&mut rest[0], &before[i - 2], element, is_flagged(i));
    }
    let mut total = elements[0];
    multiply(&mut total, &results[count - 2], &results[count - 1], false);
    let total = factor(&total);
    // `product` is the factor times all elements but those of the current chain up to i. `waiting` is that of the
    // other chain.
    let mut buffers = [total; 3];
    let [mut product, mut waiting, mut next] = buffers.each_mut();
    multiply(product, &total, &results[count - 2], false);
    multiply(waiting, &total, &results[count - 1], false);
    for (i, element) in elements.iter().enumerate().skip(2).rev() {
        let (before, rest) = results.split_at_mut(i);
        multiply(&mut rest[0], &before[i - 2], product, true);
        multiply(next, product, element, !is_flagged(i));
        (product, waiting, next) = (waiting, next, product);
    }
    (results[1], results[0]) = (*product, *waiting);
}
