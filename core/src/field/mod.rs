//! Finite fields: the traits that formulas are written over, and the kernels behind them.

pub mod constant;
pub mod f43;
pub mod f64x2;
pub mod i43;
pub mod limb64;
pub mod montgomery;
pub mod quadratic;
pub mod roots;
pub mod safegcd;

use crate::ct::{Mask, Words};
use crate::limbs::U256;

/// The ring operations: all that a point formula needs.
///
/// Sums may stay unreduced. An element's *magnitude* counts the reduced elements that were added up to
/// make it; products, `mul_small` and `carry` have magnitude 1. Each kernel states the magnitudes that
/// its products accept, and the tests carry the worst case through every formula.
pub trait Arithmetic {
    /// An element, in the kernel's own limbs. One value may have several forms.
    type El: Words;

    /// The image of a small integer.
    fn small(&self, value: i32) -> Self::El;
    /// a + b. The magnitudes add.
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El;
    /// a - b. The magnitudes add.
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El;
    /// a b, of magnitude 1.
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El;

    /// The additive identity.
    #[inline(always)]
    fn zero(&self) -> Self::El {
        self.small(0)
    }

    /// The multiplicative identity.
    #[inline(always)]
    fn one(&self) -> Self::El {
        self.small(1)
    }

    /// 0 - a.
    #[inline(always)]
    fn neg(&self, a: &Self::El) -> Self::El {
        self.sub(&self.zero(), a)
    }

    /// 2 a, of twice the magnitude.
    #[inline(always)]
    fn twice(&self, a: &Self::El) -> Self::El {
        self.add(a, a)
    }

    /// a^2, of magnitude 1.
    #[inline(always)]
    fn sqr(&self, a: &Self::El) -> Self::El {
        self.mul(a, a)
    }

    /// Writes the product where it belongs. One that was returned would be copied into its point.
    #[inline(always)]
    fn mul_into(&self, out: &mut Self::El, a: &Self::El, b: &Self::El) {
        *out = self.mul(a, b);
    }

    /// The product in place, which a kernel may write with no copy.
    #[inline(always)]
    fn mul_assign(&self, a: &mut Self::El, b: &Self::El) {
        *a = self.mul(a, b);
    }

    /// `count` squarings in a row. A kernel may keep the element in registers meanwhile.
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        (0..count).fold(*a, |power, _| self.sqr(&power))
    }

    /// Writes `a b + c d`, of magnitude 1.
    #[inline(always)]
    fn add_products(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        *out = self.carry(&self.add(&self.mul(a, b), &self.mul(c, d)));
    }

    /// Writes `a b - c d`, of magnitude 1.
    #[inline(always)]
    fn sub_products(&self, out: &mut Self::El, [a, b]: [&Self::El; 2], [c, d]: [&Self::El; 2]) {
        *out = self.carry(&self.sub(&self.mul(a, b), &self.mul(c, d)));
    }

    /// The product with a small public integer.
    #[inline(always)]
    fn mul_small(&self, a: &Self::El, factor: i32) -> Self::El {
        self.mul(a, &self.small(factor))
    }

    /// The product with a public constant, whose form a kernel may look at.
    #[inline(always)]
    fn mul_coefficient(&self, value: &Self::El, a: &Self::El) -> Self::El {
        self.mul(value, a)
    }

    /// The product with i, in an extension where it takes one addition: i^2 is -1 or 2.
    #[inline(always)]
    fn times_i(&self, _a: &Self::El) -> Option<Self::El> {
        None
    }

    /// The same element with magnitude 1. It costs nothing where sums are always reduced.
    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        *a
    }

    /// The p-th power, which on a prime field is the element itself.
    #[inline(always)]
    fn conjugate(&self, a: &Self::El) -> Self::El {
        *a
    }

    /// Negates `a` where the mask is set, without showing whether.
    #[inline(always)]
    fn negate_if(&self, a: &mut Self::El, mask: Mask) {
        mask.assign(a, &self.neg(a));
    }
}

/// Implements [`Arithmetic::mul`] and [`Arithmetic::mul_into`] by one copy of a kernel's own `write_product`.
macro_rules! products_by_writing {
    () => {
        #[inline(always)]
        fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
            let mut product = core::mem::MaybeUninit::uninit();
            // SAFETY: the pointer is that of a live place, which is then written.
            unsafe {
                self.write_product(product.as_mut_ptr(), a, b);
                product.assume_init()
            }
        }

        #[inline(always)]
        fn mul_into(&self, out: &mut Self::El, a: &Self::El, b: &Self::El) {
            // SAFETY: the pointer is that of a live place.
            unsafe { self.write_product(out, a, b) }
        }
    };
}
pub(crate) use products_by_writing;

/// Division and comparison, at any magnitude that a square accepts.
pub trait Field: Arithmetic {
    /// The inverse, or zero for zero.
    fn inv(&self, a: &Self::El) -> Self::El;
    /// Whether `a` is zero, in any of its forms.
    fn is_zero(&self, a: &Self::El) -> Mask;

    /// For a public element, which a kernel may tell from zero by its first word.
    #[inline(always)]
    fn is_zero_vartime(&self, a: &Self::El) -> bool {
        self.is_zero(a).declassify()
    }

    /// Whether a public element is one.
    #[inline(always)]
    fn is_one_vartime(&self, a: &Self::El) -> bool {
        self.equal(a, &self.one()).declassify()
    }

    /// Whether the values are equal, whatever their forms.
    #[inline(always)]
    fn equal(&self, a: &Self::El, b: &Self::El) -> Mask {
        self.is_zero(&self.sub(a, b))
    }
}

/// Arithmetic on a field whose elements fit 256 bits, so that constants can be plain data.
pub trait Load: Arithmetic {
    /// The element with these words, each part being below p. It has magnitude 1.
    fn load(&self, words: &U256) -> Self::El;
}

/// A field whose elements have a form for tables that are scanned, where each word costs time.
pub trait Compact: Arithmetic {
    /// That form. Of two lanes, one has the even words and one the odd.
    type Packed: Words;

    /// Takes magnitude 1, or more where a square does.
    fn pack(&self, a: &Self::El) -> Self::Packed;

    /// Gives magnitude at most 2.
    fn unpack(&self, packed: &Self::Packed) -> Self::El;
}

/// The items of [`Compact`], for a field whose elements have no bits to spare.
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

/// A field whose elements travel as bytes.
pub trait Encoded: Field + Load + Compact {
    /// The canonical words: each part below p.
    fn store(&self, a: &Self::El) -> U256;

    /// A square root of u / v, if v is not zero and there is one. For v = u = 0 either answer may come.
    fn sqrt_ratio_vartime(&self, u: &Self::El, v: &Self::El) -> Option<Self::El>;
}

/// Two independent elements in each value, one in each lane of a SIMD vector. Constants fill both.
pub trait Lanes: Load {
    /// [`Load::load`] with an element for each lane.
    fn load_lanes(&self, words: [&U256; 2]) -> Self::El;

    /// The canonical words of one lane.
    fn store_lane(&self, a: &Self::El, lane: usize) -> U256;

    /// Lanes I and J of the four in (a, b).
    fn shuffle<const I: usize, const J: usize>(&self, a: &Self::El, b: &Self::El) -> Self::El;

    /// (a1, a0).
    #[inline(always)]
    fn swap(&self, a: &Self::El) -> Self::El {
        self.shuffle::<1, 0>(a, a)
    }

    /// (a0, b0).
    #[inline(always)]
    fn lows(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<0, 2>(a, b)
    }

    /// (a1, b1).
    #[inline(always)]
    fn highs(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<1, 3>(a, b)
    }

    /// (a0, b1).
    #[inline(always)]
    fn low_high(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.shuffle::<0, 3>(a, b)
    }
}

/// Inverts every element, none being zero, with one inversion and three products each (Montgomery's
/// trick). `inverses` is as long as `elements`.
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
    leave_one_out_by(elements, results, factor, |product, element, _| f.mul_assign(product, element));
}

/// [`leave_one_out`] with the caller's multiplication, `extend(product, element, may_skip_carry)`.
///
/// The flag is set for every other running product and for the results. At most one operand of any
/// multiplication comes from a flagged one.
#[inline(always)]
pub(crate) fn leave_one_out_by<El: Copy>(
    elements: &[El],
    results: &mut [El],
    factor: &mut dyn FnMut(&El) -> El,
    extend: impl Fn(&mut El, &El, bool),
) {
    let Some(first) = elements.first() else { return };
    let mut product = *first;
    let is_even_from_end = |i: usize| (elements.len() - i).is_multiple_of(2);
    for (i, (before, element)) in results.iter_mut().zip(elements).enumerate().skip(1) {
        *before = product;
        extend(&mut product, element, is_even_from_end(i));
    }
    product = factor(&product);
    for (i, (before, element)) in results.iter_mut().zip(elements).enumerate().skip(1).rev() {
        extend(before, &product, true);
        extend(&mut product, element, !is_even_from_end(i));
    }
    results[0] = product;
}
