//! y^2 = x^3 + b in Jacobian coordinates, a quarter faster than [`projective`] where there are
//! no lanes to fill.
//!
//! Nothing branches. A sum of equal or opposite points is wrong: it has Z = 0, as has all that follows from it.
//!
//! The formulas do not use b. So they also serve the curve y^2 = x^3 + b c^6, onto which (x, y) -> (x c^2, y c^3)
//! maps this one, and on which points with the denominator c are affine. That spares a table its inversion.

use crate::ct::{Mask, Words};
use crate::field::leave_one_out;
use crate::model::{Adds, Affine, Group, point_form, projective};
use crate::secp256k1::field::Fused;

point_form! {
    /// x = X / (c Z)^2 and y = Y / (c Z)^3, each of magnitude 1.
    Point { x, y, z }
}

/// An affine point of the curve that c leads to.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct EffectiveAffine<El>(pub Affine<El>);

// SAFETY: one field, which is `Words`.
unsafe impl<El: Words> Words for EffectiveAffine<El> {}

/// The formulas, and the c that their points share.
pub struct JacobianJ0<'a, F: Fused> {
    field: &'a F,
    c: F::El,
}

impl<'a, F: Fused> JacobianJ0<'a, F> {
    /// The curve on which `p` is affine, and `p` on it. The identity gives c = 0.
    #[inline(never)]
    pub fn where_affine(field: &'a F, p: &projective::Point<F::El>) -> (Self, EffectiveAffine<F::El>) {
        let (x, y) = (field.mul(&p.x, &p.z), field.mul(&p.y, &field.sqr(&p.z)));
        (Self { field, c: p.z }, EffectiveAffine(Affine { x, y }))
    }

    /// (x z^2, y z^3). Cost: 3m + 1s.
    #[inline(never)]
    fn scale(&self, x: &F::El, y: &F::El, z: &F::El) -> Affine<F::El> {
        let (f, zz) = (self.field, self.field.sqr(z));
        Affine { x: f.mul(x, &zz), y: f.mul(y, &f.mul(&zz, z)) }
    }

    /// Moves to the curve on which `p` is affine, and gives `p` and `q` on it. Other points are void from then on.
    pub(crate) fn rescale(
        &mut self,
        p: &Point<F::El>,
        EffectiveAffine(q): &EffectiveAffine<F::El>,
    ) -> [EffectiveAffine<F::El>; 2] {
        self.field.mul_assign(&mut self.c, &p.z);
        [Affine { x: p.x, y: p.y }, self.scale(&q.x, &q.y, &p.z)].map(EffectiveAffine)
    }

    /// The same for N points, which go to `each`. Cost: 6m + 1s for each.
    pub fn rescale_all<const N: usize>(
        &mut self,
        points: &[Point<F::El>; N],
        mut each: impl FnMut(usize, Affine<F::El>),
    ) {
        let (f, mut others) = (self.field, [F::El::ZEROED; N]);
        leave_one_out(f, &points.each_ref().map(|p| p.z), &mut others, &mut |all| {
            f.mul_assign(&mut self.c, all);
            f.one()
        });
        for (i, (p, others)) in points.iter().zip(&others).enumerate() {
            each(i, self.scale(&p.x, &p.y, others));
        }
    }

    /// The point of the first curve. Its Z is zero after any exception.
    #[inline(never)]
    pub fn to_projective(&self, p: &Point<F::El>) -> projective::Point<F::El> {
        let (f, z) = (self.field, self.field.mul(&p.z, &self.c));
        projective::Point { x: f.mul(&p.x, &z), y: p.y, z: f.mul(&f.sqr(&z), &z) }
    }

    /// Adds the point that `q` is once it has the denominator of `p`. Cost: 5m + 2s.
    #[inline(never)]
    fn add_over_same_z(&self, p: &mut Point<F::El>, q: &Affine<F::El>) {
        let f = self.field;
        let (dx, dy) = (f.sub(&q.x, &p.x), f.sub(&q.y, &p.y));
        let dx_squared = f.sqr(&dx);
        let (dx_cubed, x) = (f.mul(&dx_squared, &dx), f.mul(&dx_squared, &p.x));
        f.mul_assign(&mut p.z, &dx);
        f.sqr_add(&mut p.x, &dy, &f.neg(&f.add(&f.twice(&x), &dx_cubed)));
        let minus_y = f.neg(&p.y);
        f.add_products(&mut p.y, [&dy, &f.sub(&x, &p.x)], [&dx_cubed, &minus_y]);
    }
}

impl<F: Fused> Group for JacobianJ0<'_, F> {
    type Point = Point<F::El>;

    fn identity(&self) -> Self::Point {
        Point { x: self.field.one(), y: self.field.one(), z: self.field.zero() }
    }

    /// Cost: 3m + 4s, in six reductions where the kernel fuses them.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = self.field;
        let (slope, twice_yy) = (f.sqr_scaled(&p.x, 3), f.sqr_scaled(&p.y, 2));
        f.mul_assign(&mut p.z, &f.twice(&p.y));
        let x = f.mul(&f.twice(&p.x), &twice_yy);
        f.sqr_add(&mut p.x, &slope, &f.neg(&f.twice(&x)));
        f.sub_twice_square(&mut p.y, [&slope, &f.sub(&x, &p.x)], &twice_yy);
    }

    /// Y is carried, since its difference with another is squared.
    #[inline(never)]
    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.y, mask);
        p.y = self.field.carry(&p.y);
    }
}

impl<F: Fused> Adds<EffectiveAffine<F::El>> for JacobianJ0<'_, F> {
    /// Cost: 8m + 3s.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, EffectiveAffine(q): &EffectiveAffine<F::El>) {
        self.add_over_same_z(p, &self.scale(&q.x, &q.y, &p.z));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut EffectiveAffine<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.0.y, mask);
    }

    #[inline(never)]
    fn start(&self, EffectiveAffine(q): &EffectiveAffine<F::El>) -> Self::Point {
        Point { x: self.field.carry(&q.x), y: self.field.carry(&q.y), z: self.field.one() }
    }
}

/// An affine point of the first curve.
impl<F: Fused> Adds<Affine<F::El>> for JacobianJ0<'_, F> {
    /// Cost: 9m + 3s.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Affine<F::El>) {
        self.add_over_same_z(p, &self.scale(&q.x, &q.y, &self.field.mul(&p.z, &self.c)));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Affine<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Affine<F::El>) -> Self::Point {
        self.start(&EffectiveAffine(self.scale(&q.x, &q.y, &self.c)))
    }
}
