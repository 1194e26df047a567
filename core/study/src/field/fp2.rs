//! The quadratic extension of any prime field, by any non-residue.

use crate::field::cheapest_constant_vartime;
use fourfold::ct::Mask;
use fourfold::field::constant::Constant;
use fourfold::field::quadratic::{self, Quadratic};
use fourfold::field::{Arithmetic, Field};

#[derive(Clone, Copy, Debug)]
pub struct Fp2<F: Field> {
    base: F,
    i_squared: Constant<F::El>,
}

impl<F: Field> Fp2<F> {
    /// Makes the field that adjoins a square root of `i_squared`, which must be a public non-residue.
    pub fn new(base: F, i_squared: F::El) -> Self {
        Self { i_squared: cheapest_constant_vartime(&base, &i_squared), base }
    }

    fn times_i_squared(&self, a: &F::El) -> F::El {
        self.i_squared.times(&self.base, a)
    }
}

impl<F: Field> Arithmetic for Fp2<F> {
    type El = [F::El; 2];

    fn small(&self, value: i32) -> Self::El {
        [self.base.small(value), self.base.zero()]
    }

    fn zero(&self) -> Self::El {
        [self.base.zero(); 2]
    }

    fn one(&self) -> Self::El {
        [self.base.one(), self.base.zero()]
    }

    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [self.base.add(&a[0], &b[0]), self.base.add(&a[1], &b[1])]
    }

    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [self.base.sub(&a[0], &b[0]), self.base.sub(&a[1], &b[1])]
    }

    /// Multiplies by Karatsuba's method, with three products in the base field.
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
        let fp = &self.base;
        let (real, imaginary) = (fp.mul(&a[0], &b[0]), fp.mul(&a[1], &b[1]));
        let all = fp.mul(&fp.add(&a[0], &a[1]), &fp.add(&b[0], &b[1]));
        [fp.add(&real, &self.times_i_squared(&imaginary)), fp.sub(&all, &fp.add(&real, &imaginary))]
    }

    /// Squares with two products in the base field if i^2 = -1.
    fn sqr(&self, a @ [re, im]: &Self::El) -> Self::El {
        let fp = &self.base;
        let Constant::Small([-1, 0]) = self.i_squared else { return self.mul(a, a) };
        [fp.mul(&fp.add(re, im), &fp.sub(re, im)), fp.mul(&fp.twice(re), im)]
    }

    fn times_i(&self, [re, im]: &Self::El) -> Option<Self::El> {
        matches!(self.i_squared, Constant::Small([-1 | 2, 0])).then(|| [self.times_i_squared(im), *re])
    }

    fn conjugate(&self, a: &Self::El) -> Self::El {
        [a[0], self.base.neg(&a[1])]
    }
}

impl<F: Field> Quadratic for Fp2<F> {
    type Base = F;

    fn base(&self) -> &F {
        &self.base
    }

    fn norm(&self, [re, im]: &Self::El) -> F::El {
        self.base.sub(&self.base.sqr(re), &self.times_i_squared(&self.base.sqr(im)))
    }
}

impl<F: Field> Field for Fp2<F> {
    fn inv(&self, a: &Self::El) -> Self::El {
        quadratic::invert(self, a)
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        self.base.is_zero(&a[0]) & self.base.is_zero(&a[1])
    }
}
