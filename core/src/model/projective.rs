//! Weierstrass curves y^2 = x^3 + a x + b in homogeneous coordinates, with the formulas of Renes,
//! Costello and Batina, "Complete addition formulas for prime order elliptic curves".
//!
//! The addition fails, giving (0 : 0 : 0), only where P - Q has order two: never inside the subgroup of
//! order n. The doubling has no exception.

use super::{Adds, Affine, Caches, Complete, Group, Homogeneous, Model, SingleLane, point_form};
use crate::ct::Mask;
use crate::field::{Arithmetic, Field};

point_form! {
    /// x = X / Z and y = Y / Z, each of magnitude 1. The identity is (0 : 1 : 0).
    Point { x, y, z }
}

/// A public constant of the curve, in the cheapest form to multiply by.
#[derive(Clone, Copy, Debug)]
pub enum Coefficient<El> {
    Small(i32),
    General(El),
}

impl<El> Coefficient<El> {
    #[inline(always)]
    pub fn times<F: Arithmetic<El = El>>(&self, f: &F, a: &El) -> El {
        match self {
            Self::Small(factor) => f.mul_small(a, *factor),
            Self::General(factor) => f.mul(a, factor),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Projective<F: Arithmetic> {
    pub field: F,
    /// `None` stands for zero.
    pub a: Option<Coefficient<F::El>>,
    pub three_b: Coefficient<F::El>,
}

/// What a sum depends on: `xx` is X1 X2, `xy` is X1 Y2 + X2 Y1, and so on.
struct Products<El> {
    xx: El,
    yy: El,
    zz: El,
    xy: El,
    yz: El,
    xz: El,
}

impl<F: Arithmetic> Projective<F> {
    /// `a1 b2 + a2 b1` by one product, given `a1 a2` and `b1 b2`.
    #[inline(always)]
    fn cross(&self, first: [&F::El; 2], second: [&F::El; 2], aa: &F::El, bb: &F::El) -> F::El {
        let f = &self.field;
        let all = f.mul(&f.add(first[0], first[1]), &f.carry(&f.add(second[0], second[1])));
        f.carry(&f.sub(&all, &f.add(aa, bb)))
    }

    /// Cost: 6m and two products by 3b, and three products by a non-zero a.
    #[inline(never)]
    fn set_sum(&self, p: &mut Point<F::El>, products: &Products<F::El>) {
        let (f, Products { xx, yy, zz, xy, yz, xz }) = (&self.field, products);
        let mut u = self.three_b.times(f, zz);
        let mut v = f.add(&f.twice(xx), xx);
        let mut w = self.three_b.times(f, xz);
        if let Some(a) = &self.a {
            let azz = a.times(f, zz);
            u = f.carry(&f.add(&u, &a.times(f, xz)));
            v = f.carry(&f.add(&v, &azz));
            w = f.carry(&f.add(&w, &a.times(f, &f.sub(xx, &azz))));
        }
        let (minus, plus) = (f.sub(yy, &u), f.carry(&f.add(yy, &u)));
        p.x = f.carry(&f.sub(&f.mul(xy, &minus), &f.mul(yz, &w)));
        p.y = f.carry(&f.add(&f.mul(&plus, &minus), &f.mul(&v, &w)));
        p.z = f.carry(&f.add(&f.mul(yz, &plus), &f.mul(xy, &v)));
    }
}

impl<F: Arithmetic> Group for Projective<F> {
    type Point = Point<F::El>;

    fn identity(&self) -> Self::Point {
        Point { x: self.field.zero(), y: self.field.one(), z: self.field.zero() }
    }

    /// Cost: 6m + 2s where a = 0, else 9m + 3s, products by constants apart.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = &self.field;
        let (yy, zz) = (f.sqr(&p.y), f.sqr(&p.z));
        let (xy, yz) = (f.mul(&f.twice(&p.x), &p.y), f.mul(&f.twice(&p.y), &p.z));
        if self.a.is_some() {
            let (xx, xz) = (f.sqr(&p.x), f.mul(&f.twice(&p.x), &p.z));
            return self.set_sum(p, &Products { xx, yy, zz, xy, yz, xz });
        }
        let u = self.three_b.times(f, &zz);
        let minus = f.carry(&f.sub(&yy, &f.add(&f.twice(&u), &u)));
        let four_yy = f.carry(&f.twice(&f.twice(&yy)));
        p.x = f.mul(&xy, &minus);
        p.y = f.carry(&f.add(&f.mul(&minus, &f.add(&yy, &u)), &f.mul(&four_yy, &f.twice(&u))));
        p.z = f.mul(&four_yy, &yz);
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.y, mask);
    }
}

impl<F: Arithmetic> Adds<Point<F::El>> for Projective<F> {
    /// Cost: 12m, products by constants apart.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Point<F::El>) {
        let f = &self.field;
        let (xx, yy, zz) = (f.mul(&p.x, &q.x), f.mul(&p.y, &q.y), f.mul(&p.z, &q.z));
        let xy = self.cross([&p.x, &p.y], [&q.x, &q.y], &xx, &yy);
        let yz = self.cross([&p.y, &p.z], [&q.y, &q.z], &yy, &zz);
        let xz = self.cross([&p.x, &p.z], [&q.x, &q.z], &xx, &zz);
        self.set_sum(p, &Products { xx, yy, zz, xy, yz, xz });
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Point<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Point<F::El>) -> Self::Point {
        *q
    }
}

impl<F: Arithmetic> Adds<Affine<F::El>> for Projective<F> {
    /// Cost: 11m, products by constants apart.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Affine<F::El>) {
        let f = &self.field;
        let (xx, yy) = (f.mul(&p.x, &q.x), f.mul(&p.y, &q.y));
        let xy = self.cross([&p.x, &p.y], [&q.x, &q.y], &xx, &yy);
        let (yz, xz) = (f.add(&f.mul(&q.y, &p.z), &p.y), f.add(&f.mul(&q.x, &p.z), &p.x));
        self.set_sum(p, &Products { xx, yy, zz: p.z, xy, yz, xz });
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Affine<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Affine<F::El>) -> Self::Point {
        Point { x: q.x, y: q.y, z: self.field.one() }
    }
}

impl<F: Arithmetic> Caches<Point<F::El>> for Projective<F> {
    #[inline(always)]
    fn cache(&self, p: &Self::Point) -> Point<F::El> {
        *p
    }
}

impl<F: Field> Model for Projective<F> {
    type Field = F;
    type Cached = Point<F::El>;
    type Entry = Affine<F::El>;

    #[inline(always)]
    fn field(&self) -> &F {
        &self.field
    }

    fn lift(&self, p: &Affine<F::El>) -> Self::Point {
        self.start(p)
    }

    fn entry(&self, p: &Affine<F::El>) -> Self::Entry {
        *p
    }

    fn denominator(&self, p: &Self::Point) -> F::El {
        p.z
    }

    fn scale(&self, p: &Self::Point, inverse: &F::El) -> Affine<F::El> {
        Affine { x: self.field.mul(&p.x, inverse), y: self.field.mul(&p.y, inverse) }
    }

    fn is_identity(&self, p: &Self::Point) -> Mask {
        self.field.is_zero(&p.z) & !self.field.is_zero(&p.y)
    }
}

impl<F: Arithmetic> Complete for Projective<F> {}
impl<F: Field> Homogeneous for Projective<F> {}
impl<F: Field> SingleLane for Projective<F> {}
