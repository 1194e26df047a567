//! y² = x⁴ + 2a x² + 1 in extended coordinates: Hisil, Wong, Carter and Dawson, "Faster group operations on
//! elliptic curves". No formula has an exception in the subgroup.

use fourfold::field::Field;
use fourfold::field::constant::Constant;

use super::{cross, mul_unless_one};
use crate::model::reuse::{Reusing, twice_product};

/// x = X / Z and y = Y / Z². The identity is (0, 1).
#[derive(Clone, Copy, Debug)]
pub struct Point<El> {
    pub x: El,
    pub y: El,
    pub z: El,
    xx: El,
    zz: El,
    /// 2 X Z, cached once a doubling or an addition has computed it.
    r: Option<El>,
}

impl<El: Copy> Point<El> {
    /// Cost: 2s.
    pub fn new<F: Field<El = El>>(f: &F, [x, y, z]: [El; 3]) -> Self {
        Self { x, y, z, xx: f.sqr(&x), zz: f.sqr(&z), r: f.is_one_vartime(&z).then(|| f.twice(&x)) }
    }

    /// Returns 2 X Z. Cost: 1s if it is not yet cached.
    fn r<F: Field<El = El>>(&mut self, f: &F) -> El {
        *self.r.get_or_insert_with(|| twice_product(f, [&self.x, &self.xx], [&self.z, &self.zz]))
    }
}

pub struct JacobiQuartic<F: Field> {
    pub field: F,
    pub a: Constant<F::El>,
}

impl<F: Field> Reusing for JacobiQuartic<F> {
    type Operand = Point<F::El>;

    /// Cost: 2m + 5s.
    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let (x, z) = (f.mul(&p.r(f), &p.y), f.mul(&f.sub(&p.zz, &p.xx), &f.add(&p.zz, &p.xx)));
        let y = f.twice(&f.sqr(&f.sqr(&p.y)));
        let double = Point::new(f, [x, y, z]);
        Point { y: f.sub(&y, &f.add(&self.a.times(f, &double.xx), &double.zz)), ..double }
    }

    /// Computes 3P as 2P + P. Their difference is P, which gives short expressions for the product of the x
    /// coordinates of 3P and P, and for the sum of their y coordinates. With W = (Z⁴ − X⁴)², G = 4 Y² Z⁴ and E = 4
    /// Y² X⁴, the result is (X (G − W), Y ((G + W)(E + W) − 4 W²), Z (W − E)).
    ///
    /// Cost: 6m + 7s. It caches nothing in `p`.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let (x4, z4, four_yy) = (f.sqr(&p.xx), f.sqr(&p.zz), f.sqr(&f.twice(&p.y)));
        let (w, g, e) = (f.sqr(&f.sub(&z4, &x4)), f.mul(&four_yy, &z4), f.mul(&four_yy, &x4));
        let y_factor = f.sub(&f.mul(&f.add(&g, &w), &f.add(&e, &w)), &f.sqr(&f.twice(&w)));
        Point::new(f, [f.mul(&p.x, &f.sub(&g, &w)), f.mul(&p.y, &y_factor), f.mul(&p.z, &f.sub(&w, &e))])
    }

    /// Cost: 7m + 4s, minus 1s for each cached 2 X Z, and minus 1m for an affine operand.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let f = &self.field;
        let (r1, r2) = (p.r(f), q.r(f));
        let r2 = if subtract { f.neg(&r2) } else { r2 };
        let (xx, zz) = (f.twice(&f.mul(&p.xx, &q.xx)), f.twice(&mul_unless_one(f, &p.zz, &q.zz)));
        let (rr, yy) = (f.mul(&r1, &r2), f.mul(&p.y, &q.y));
        let squares = f.mul(&f.add(&p.xx, &p.zz), &f.add(&q.xx, &q.zz));
        let factor = f.add(&f.twice(&f.add(&squares, &yy)), &f.sub(&self.a.times(f, &rr), &rr));
        let y = f.mul(&f.add(&f.add(&xx, &zz), &rr), &factor);
        let sum = Point::new(f, [cross(f, [&r1, &p.y], [&r2, &q.y], [&rr, &yy]), y, f.sub(&zz, &xx)]);
        Point { y: f.sub(&y, &f.add(&sum.xx, &sum.zz)), ..sum }
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        Point { x: self.field.neg(&p.x), r: p.r.map(|r| self.field.neg(&r)), ..*p }
    }
}
