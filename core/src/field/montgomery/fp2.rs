//! Fp2 = Fp(i) with i^2 = -1, over any [`Kernel`]. An element has its real and imaginary parts in the two lanes.

use core::marker::PhantomData;

use super::lanes::{Fp, Kernel};
use super::prime::Prime;
use crate::ct::Mask;
use crate::field::{Arithmetic, Field};
use crate::limbs;

/// The field Fp2 on the kernel `K`, for p = 3 modulo 4.
#[derive(Clone, Copy, Debug)]
pub struct Fp2<K>(PhantomData<K>);

impl<K: Kernel> Fp2<K> {
    /// The field, which has no state.
    pub const NEW: Self = Self(PhantomData);
    const FP: Fp<K> = Fp::NEW;

    /// A square root of each of two public elements. Where there is none, the result is meaningless.
    ///
    /// With s the root of the norm and d = (a0 + s) / 2, either d or -d is a square in Fp, and one power
    /// t = d^((p - 3) / 4) gives both parts: d t and a1 t / 2, in one order or the other. Each element takes one lane.
    pub fn sqrt_vartime(&self, [a, b]: [&K::Pair; 2]) -> [K::Pair; 2] {
        let f = &Self::FP;
        let (re, im) = (f.lows(a, b), f.highs(a, b));
        let norm = f.sum_of_products([&re, &re], [&im, &im]);
        let s = f.mul(&norm, &f.inverse_root(&norm));
        // For a real element, s may be -a0, which would make d zero. The other root of the norm serves then.
        let signs = K::are_zero(&f.add(&re, &s)).map(|vanishes| if vanishes.declassify() { -1 } else { 1 });
        let half = &const { limbs::shift_right(&limbs::add(&K::Prime::MODULUS, &limbs::resize(&[1])).0, 1) };
        let half = K::load([half; 2]);
        let d = f.mul(&f.add(&re, &f.scale(&s, signs)), &half);
        let t = f.inverse_root(&d);
        let (first, second) = (f.mul(&d, &t), f.mul(&f.mul(&im, &half), &t));
        let is_square = K::are_zero(&f.sub(&f.sqr(&first), &d));
        let roots = [f.lows(&first, &second), f.highs(&first, &second)];
        [0, 1].map(|lane| match is_square[lane].declassify() {
            true => roots[lane],
            false => f.scale(&f.swap(&roots[lane]), [-1, 1]),
        })
    }
}

impl<K: Kernel> Arithmetic for Fp2<K> {
    type El = K::Pair;

    fn small(&self, value: i32) -> K::Pair {
        K::carry(&K::scale(&K::one(), [value, 0]))
    }

    #[inline(always)]
    fn zero(&self) -> K::Pair {
        Self::FP.zero()
    }

    #[inline(always)]
    fn one(&self) -> K::Pair {
        K::scale(&K::one(), [1, 0])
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
        Self::FP.neg(a)
    }

    /// (a0, a0) (b0, b1) + (-a1, a1) (b1, b0): four products and two reductions in Fp, which costs what Karatsuba's
    /// three of each do, and needs no sums of operands.
    #[inline(never)]
    fn mul(&self, a: &K::Pair, b: &K::Pair) -> K::Pair {
        let f = &Self::FP;
        f.sum_of_products([&f.lows(a, a), b], [&f.scale(&f.highs(a, a), [-1, 1]), &f.swap(b)])
    }

    /// (a0 + a1, 2 a1) (a0 - a1, a0).
    #[inline(never)]
    fn sqr(&self, a: &K::Pair) -> K::Pair {
        let (f, im) = (&Self::FP, Self::FP.highs(a, a));
        f.mul(&f.add(a, &im), &f.sub(&f.lows(a, a), &f.scale(&im, [1, 0])))
    }

    #[inline(always)]
    fn mul_small(&self, a: &K::Pair, factor: i32) -> K::Pair {
        Self::FP.mul_small(a, factor)
    }

    #[inline(always)]
    fn carry(&self, a: &K::Pair) -> K::Pair {
        K::carry(a)
    }

    #[inline(always)]
    fn conjugate(&self, a: &K::Pair) -> K::Pair {
        K::scale(a, [1, -1])
    }
}

impl<K: Kernel> Field for Fp2<K> {
    /// The conjugate over the norm.
    fn inv(&self, a: &K::Pair) -> K::Pair {
        let (f, squares) = (&Self::FP, Self::FP.sqr(a));
        f.mul(&self.conjugate(a), &f.invert_twin(&f.add(&squares, &f.swap(&squares))))
    }

    fn is_zero(&self, a: &K::Pair) -> Mask {
        let [re, im] = K::are_zero(a);
        re & im
    }
}
