//! The extension field Fp2 = Fp(i) with i^2 = -1, over a prime of 127 or 128 bits.

use super::kernel::{Complex, Kernels};
use super::prime::Fp;
use crate::ct::Mask;
use crate::field::quadratic::{self, Quadratic};
use crate::field::{Arithmetic, Encoded, Field, Load};
use crate::limbs::U256;

/// Fp2 with two words for each part of an element. Every result has magnitude 1.
#[derive(Clone, Copy, Debug)]
pub struct Fp2<K> {
    base: Fp<K, 2>,
}

impl<K> Fp2<K> {
    /// Makes the field Fp2 over the prime `p`.
    ///
    /// # Panics
    /// Panics if [`Fp::new`] does not accept `p`.
    pub const fn new(kernel: K, p: &U256) -> Self {
        Self { base: Fp::new(kernel, p) }
    }
}

impl<K: Kernels> Arithmetic for Fp2<K> {
    type El = Complex;

    #[inline(always)]
    fn small(&self, value: i32) -> Complex {
        [self.base.small(value), [0; 2]]
    }

    #[inline(always)]
    fn add(&self, a: &Complex, b: &Complex) -> Complex {
        [self.base.add(&a[0], &b[0]), self.base.add(&a[1], &b[1])]
    }

    #[inline(always)]
    fn sub(&self, a: &Complex, b: &Complex) -> Complex {
        [self.base.sub(&a[0], &b[0]), self.base.sub(&a[1], &b[1])]
    }

    #[inline(always)]
    fn mul(&self, a: &Complex, b: &Complex) -> Complex {
        self.base.kernel.mul_complex(a, b, self.base.d)
    }

    #[inline(always)]
    fn sqr(&self, a: &Complex) -> Complex {
        self.base.kernel.sqr_complex(a, self.base.d)
    }

    #[inline(always)]
    fn mul_small(&self, [re, im]: &Complex, factor: i32) -> Complex {
        [self.base.mul_small(re, factor), self.base.mul_small(im, factor)]
    }

    /// Many endomorphism constants are real or purely imaginary, which halves the cost of the multiplication. The
    /// constant is public, so branching on it is safe.
    #[inline]
    fn mul_coefficient(&self, value @ [re, im]: &Complex, a: &Complex) -> Complex {
        let fp = &self.base;
        match a {
            [real, [0, 0]] => [fp.mul(re, real), fp.mul(im, real)],
            [[0, 0], imaginary] => [fp.neg(&fp.mul(im, imaginary)), fp.mul(re, imaginary)],
            _ => self.mul(value, a),
        }
    }

    #[inline(always)]
    fn times_i(&self, [re, im]: &Complex) -> Option<Complex> {
        Some([self.base.neg(im), *re])
    }

    #[inline(always)]
    fn conjugate(&self, [re, im]: &Complex) -> Complex {
        [*re, self.base.neg(im)]
    }
}

impl<K: Kernels> Quadratic for Fp2<K> {
    type Base = Fp<K, 2>;

    #[inline(always)]
    fn base(&self) -> &Fp<K, 2> {
        &self.base
    }
}

impl<K: Kernels> Field for Fp2<K> {
    fn inv(&self, a: &Complex) -> Complex {
        quadratic::invert(self, a)
    }

    fn is_zero(&self, a: &Complex) -> Mask {
        Mask::all_zero(&self.store(a))
    }

    /// Mapping an affine table leaves Z with exactly the words of one, so comparing words first avoids a reduction.
    #[inline(always)]
    fn is_one_vartime(&self, a: &Complex) -> bool {
        *a == self.one() || self.equal(a, &self.one()).declassify()
    }

    #[inline(always)]
    fn is_zero_vartime(&self, [re, im]: &Complex) -> bool {
        self.base.is_zero_vartime(re) && self.base.is_zero_vartime(im)
    }
}

impl<K: Kernels> Load for Fp2<K> {
    #[inline(always)]
    fn load(&self, words: &U256) -> Complex {
        [[words[0], words[1]], [words[2], words[3]]]
    }
}

impl<K: Kernels> crate::field::Compact for Fp2<K> {
    crate::already_compact!();
}

impl<K: Kernels> Encoded for Fp2<K> {
    fn store(&self, [re, im]: &Complex) -> U256 {
        let (re, im) = (self.base.canonical(re), self.base.canonical(im));
        [re[0], re[1], im[0], im[1]]
    }

    fn sqrt_ratio_vartime(&self, u: &Complex, v: &Complex) -> Option<Complex> {
        quadratic::sqrt_ratio_vartime(self, &self.base.p, u, v)
    }
}
