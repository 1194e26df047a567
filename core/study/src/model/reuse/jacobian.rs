//! Jacobian formulas that cache Z² and Z³, with the costs of Méloni–Hasan's Tables I and II.
//!
//! The doubling and addition are those of their section VI-A, and the tripling is Bernstein and Lange's. They trade
//! multiplications for squarings by 2uv = (u + v)² − u² − v², unlike the formulas that the GLV papers count.

use super::{Reusing, twice_product};
use crate::model::jacobian::{Jacobian, Point, Tangent};
use fourfold::field::Field;
use fourfold::model::Affine;

/// A Jacobian point with the powers of Z that have been computed so far.
#[derive(Clone, Copy, Debug)]
pub struct Operand<El> {
    pub point: Point<El>,
    affine: bool,
    zz: Option<El>,
    zzz: Option<El>,
}

impl<El: Copy> Operand<El> {
    pub fn new(point: Point<El>) -> Self {
        Self { point, affine: false, zz: None, zzz: None }
    }

    /// Makes an operand from a point with Z = 1, so that adding it is a mixed addition.
    pub fn affine(point: Point<El>) -> Self {
        Self { point, affine: true, zz: Some(point.z), zzz: Some(point.z) }
    }

    /// Returns the operand with a new X and Y and the same Z, as after a negation or a scaling endomorphism.
    pub fn with_numerators(&self, x: El, y: El) -> Self {
        Self { point: Point { x, y, z: self.point.z }, ..*self }
    }

    pub(crate) fn zz<F: Field<El = El>>(&mut self, f: &F) -> El {
        *self.zz.get_or_insert_with(|| f.sqr(&self.point.z))
    }

    /// Returns the X and Y of `other`, scaled to the product of both Z coordinates.
    fn rescale<F: Field<El = El>>(&mut self, f: &F, other: &Point<El>) -> Affine<El> {
        if self.affine {
            return Affine { x: other.x, y: other.y };
        }
        let zz = self.zz(f);
        let zzz = self.zzz.get_or_insert_with(|| f.mul(&zz, &self.point.z));
        Affine { x: f.mul(&other.x, &zz), y: f.mul(&other.y, zzz) }
    }

    /// Returns 2 Z u, using a squaring if Z² is cached.
    fn twice_z_times<F: Field<El = El>>(&self, f: &F, u: &El, uu: &El) -> El {
        match &self.zz {
            _ if self.affine => f.carry(&f.twice(u)),
            Some(zz) => twice_product(f, [&self.point.z, zz], [u, uu]),
            None => f.mul(&f.twice(u), &self.point.z),
        }
    }
}

/// The intermediate values that a doubling and a tripling have in common.
struct Shared<El> {
    /// 3 X² + a Z⁴, and its square.
    m: El,
    mm: El,
    /// 4 X Y².
    s: El,
    yy: El,
    yyyy: El,
}

impl<F: Field> Jacobian<F> {
    /// Also caches Z² in `p`, except if a = 0, where it is not computed.
    fn tangent_keeping_zz(&self, p: &mut Operand<F::El>) -> Shared<F::El> {
        let (f, Point { x, y, .. }) = (&self.field, p.point);
        let yy = f.sqr(&y);
        let yyyy = f.sqr(&yy);
        let (m, s) = if let Tangent::Factored(u) = &self.tangent {
            let zz = u.times(f, &p.zz(f));
            (f.mul_small(&f.mul(&f.sub(&x, &zz), &f.add(&x, &zz)), 3), f.mul_small(&f.mul(&x, &yy), 4))
        } else {
            let xx = f.sqr(&x);
            let mut m = f.mul_small(&xx, 3);
            if !matches!(self.tangent, Tangent::Plain) {
                m = f.carry(&f.add(&m, &self.a.times(f, &f.sqr(&p.zz(f)))));
            }
            (m, f.mul_small(&twice_product(f, [&x, &xx], [&yy, &yyyy]), 2))
        };
        Shared { m, mm: f.sqr(&m), s, yy, yyyy }
    }
}

impl<F: Field> Reusing for Jacobian<F> {
    type Operand = Operand<F::El>;

    /// Cost: 1m + 8s and a product by a; 3m + 5s where a = −3u²; 2m + 5s where a = 0.
    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let Shared { m, mm, s, yy, yyyy } = self.tangent_keeping_zz(p);
        let x = f.carry(&f.sub(&mm, &f.twice(&s)));
        let y = f.carry(&f.sub(&f.mul(&m, &f.sub(&s, &x)), &f.mul_small(&yyyy, 8)));
        Operand::new(Point { x, y, z: p.twice_z_times(f, &p.point.y, &yy) })
    }

    /// Cost: 5m + 10s and a product by a; 7m + 7s where a = −3u²; 6m + 7s where a = 0.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let Shared { m, mm, s, yy, yyyy } = self.tangent_keeping_zz(p);
        // e is the third division polynomial, which vanishes exactly where 3P is the identity.
        let e = f.carry(&f.sub(&f.mul_small(&s, 3), &mm));
        let (ee, t) = (f.sqr(&e), f.mul_small(&yyyy, 16));
        let u = f.carry(&f.sub(&twice_product(f, [&m, &mm], [&e, &ee]), &t));
        let x = f.sub(&f.mul(&p.point.x, &ee), &f.mul_small(&f.mul(&yy, &u), 4));
        let y = f.mul(&p.point.y, &f.sub(&f.mul(&u, &f.sub(&t, &u)), &f.mul(&e, &ee)));
        Operand::new(Point { x: f.mul_small(&x, 4), y: f.mul_small(&y, 8), z: p.twice_z_times(f, &e, &ee) })
    }

    /// Cost: 11m + 5s, minus 1s for each cached Z² and 1m for each cached Z³. It is 7m + 4s if one operand is
    /// affine.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let f = &self.field;
        let signed_q = self.signed(q, subtract);
        if self.vanishes(&p.point.z) {
            return signed_q;
        }
        if self.vanishes(&q.point.z) {
            return *p;
        }
        let (first, second) = (q.rescale(f, &p.point), p.rescale(f, &signed_q.point));
        let e = f.carry(&f.sub(&second.x, &first.x));
        let slope = f.mul_small(&f.sub(&second.y, &first.y), 2);
        // Opposite points need no case of their own: e = 0 makes the new Z zero.
        if self.vanishes(&e) && self.vanishes(&slope) {
            return self.double_vartime(p);
        }
        let ee = f.sqr(&e);
        let g = f.mul_small(&ee, 4);
        let (h, i) = (f.mul(&e, &g), f.mul(&first.x, &g));
        let x = f.carry(&f.sub(&f.sub(&f.sqr(&slope), &h), &f.twice(&i)));
        let y = f.carry(&f.sub(&f.mul(&slope, &f.sub(&i, &x)), &f.twice(&f.mul(&first.y, &h))));
        let z = match (p.affine, q.affine) {
            (true, _) => q.twice_z_times(f, &e, &ee),
            (_, true) => p.twice_z_times(f, &e, &ee),
            _ => {
                let (p_zz, q_zz) = (p.zz(f), q.zz(f));
                f.mul(&twice_product(f, [&p.point.z, &p_zz], [&q.point.z, &q_zz]), &e)
            }
        };
        Operand::new(Point { x, y, z })
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        p.with_numerators(p.point.x, self.field.carry(&self.field.neg(&p.point.y)))
    }
}
