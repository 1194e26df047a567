//! The Montgomery kernel for machines with a 128-bit product: [`Montgomery`] on each lane in turn. Its elements are
//! always fully reduced, so it has no bounds to observe.

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::Montgomery;
use super::lanes::Kernel;
use super::prime::{Prime, U384};
use crate::ct::Mask;
use crate::field::Arithmetic;
use crate::limbs;

/// The kernel for the prime `P` of L words.
#[derive(Clone, Copy, Debug)]
pub struct WordKernel<P, const L: usize>(PhantomData<P>);

impl<P: Prime, const L: usize> WordKernel<P, L> {
    const FIELD: &Montgomery<L> = &Montgomery::new(limbs::resize(&P::MODULUS));

    /// The product with a small public integer, by doubling and adding.
    #[inline(always)]
    fn times(a: &[u64; L], factor: i32) -> [u64; L] {
        let (f, size) = (Self::FIELD, factor.unsigned_abs());
        let Some(top) = size.checked_ilog2() else { return f.zero() };
        let product = (0..top).rev().fold(*a, |sum, bit| match size >> bit & 1 {
            0 => f.twice(&sum),
            _ => f.add(&f.twice(&sum), a),
        });
        if factor < 0 { f.neg(&product) } else { product }
    }
}

impl<P: Prime, const L: usize> Kernel for WordKernel<P, L> {
    type Prime = P;
    type Pair = [[u64; L]; 2];

    fn one() -> Self::Pair {
        [Self::FIELD.one(); 2]
    }

    #[inline(always)]
    fn add(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        [Self::FIELD.add(&a[0], &b[0]), Self::FIELD.add(&a[1], &b[1])]
    }

    #[inline(always)]
    fn sub(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        [Self::FIELD.sub(&a[0], &b[0]), Self::FIELD.sub(&a[1], &b[1])]
    }

    #[inline(always)]
    fn scale(a: &Self::Pair, factors: [i32; 2]) -> Self::Pair {
        [Self::times(&a[0], factors[0]), Self::times(&a[1], factors[1])]
    }

    #[inline(always)]
    fn shuffle<const I: usize, const J: usize>(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        [[a, b][I / 2][I % 2], [a, b][J / 2][J % 2]]
    }

    #[inline(always)]
    fn carry(a: &Self::Pair) -> Self::Pair {
        *a
    }

    #[inline(always)]
    unsafe fn mul(out: *mut Self::Pair, a: *const Self::Pair, b: &Self::Pair) {
        // SAFETY: the caller's promise.
        unsafe { out.write([Self::FIELD.mul(&(*a)[0], &b[0]), Self::FIELD.mul(&(*a)[1], &b[1])]) }
    }

    #[inline(always)]
    fn sqr(out: &mut MaybeUninit<Self::Pair>, a: &Self::Pair) {
        out.write([Self::FIELD.sqr(&a[0]), Self::FIELD.sqr(&a[1])]);
    }

    fn sum_of_products(
        out: &mut MaybeUninit<Self::Pair>,
        [a, b]: [&Self::Pair; 2],
        [c, d]: [&Self::Pair; 2],
    ) {
        let f = Self::FIELD;
        out.write([0, 1].map(|lane| f.add(&f.mul(&a[lane], &b[lane]), &f.mul(&c[lane], &d[lane]))));
    }

    fn load(integers: [&U384; 2]) -> Self::Pair {
        integers.map(|x| Self::FIELD.element(&limbs::resize(x)))
    }

    fn store(a: &Self::Pair) -> [U384; 2] {
        a.each_ref().map(|a| limbs::resize(&Self::FIELD.integer(a)))
    }

    fn are_zero(a: &Self::Pair) -> [Mask; 2] {
        a.each_ref().map(|a| Mask::all_zero(a))
    }
}
