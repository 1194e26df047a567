//! The curve y² = x³ + 3a (x + 1)², on which a tripling is two isogenies of degree 3: Doche, Icart and Kohel,
//! "Efficient scalar multiplication by isogeny decompositions".
//!
//! Points store x + a in place of x, which gives the short Weierstrass form. So the doubling and the additions are
//! the Jacobian ones, which cost less than Tables I and II list for this shape. Z² is always cached.

use fourfold::field::Field;
use fourfold::field::constant::Constant;

use crate::model::jacobian::{Jacobian, Point};
use crate::model::reuse::Reusing;
use crate::model::reuse::jacobian::Operand;

pub struct DocheIcartKohel<F: Field> {
    /// The short Weierstrass form, whose coefficient of x is 6a − 3a².
    pub short: Jacobian<F>,
    pub a: Constant<F::El>,
}

impl<F: Field> DocheIcartKohel<F> {
    fn with_zz(&self, mut p: Operand<F::El>) -> Operand<F::El> {
        p.zz(&self.short.field);
        p
    }

    /// The isogeny of y² = x³ + D (α x + β)² whose kernel has x = 0, where `t` is D Z² (α X + 3β Z²)² / 3.
    ///
    /// Cost: 2m + 1s.
    fn isogeny(&self, Point { x, y, z }: &Point<F::El>, t: &F::El) -> Point<F::El> {
        let f = &self.short.field;
        let yy = f.sqr(y);
        Point { x: f.add(&yy, t), y: f.mul(y, &f.sub(&yy, &f.mul_small(t, 3))), z: f.mul(x, z) }
    }
}

impl<F: Field> Reusing for DocheIcartKohel<F> {
    type Operand = Operand<F::El>;

    /// Cost: 1m + 8s.
    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        self.with_zz(self.short.double_vartime(p))
    }

    /// The first isogeny leads to y² = x³ − a (3x + 9 − 4a)², and the second back, up to a factor 3 in Z.
    ///
    /// Cost: 6m + 6s.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, times_a) = (&self.short.field, |value: &F::El| self.a.times(&self.short.field, value));
        let t = |z: &F::El, line: &F::El| times_a(&f.sqr(&f.mul(z, line)));
        let zz = p.zz(f);
        let first = Point { x: f.sub(&p.point.x, &times_a(&zz)), ..p.point };
        let second = self.isogeny(&first, &t(&first.z, &f.add(&first.x, &f.mul_small(&zz, 3))));
        let zz = f.sqr(&second.z);
        let line = f.add(&second.x, &f.sub(&f.mul_small(&zz, 9), &f.mul_small(&times_a(&zz), 4)));
        let third = self.isogeny(&second, &f.mul_small(&t(&second.z, &line), -3));
        let mut triple = Operand::new(Point { z: f.mul_small(&third.z, 3), ..third });
        triple.point.x = f.add(&third.x, &times_a(&triple.zz(f)));
        triple
    }

    /// Cost: 11m + 4s, minus 1m for each cached Z³. It is 7m + 4s if one operand is affine.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        self.with_zz(self.short.add_vartime(p, q, subtract))
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        self.short.negated(p)
    }
}
