//! Jacobian coordinates on y^2 = x^3 + b. Without SIMD lanes, they are a quarter faster than [`projective`].
//!
//! The formulas do not branch, and are incomplete. Adding two equal or opposite points gives a wrong result with
//! Z = 0, and everything computed from that result also has Z = 0.
//!
//! The formulas do not use b, so they also work on the isomorphic curve y^2 = x^3 + b c^6, under the map (x, y) ->
//! (x c^2, y c^3). Points that share the Z coordinate c are affine on that curve, so a table can use mixed
//! additions without any inversion. libsecp256k1 calls this technique "effective affine".

use crate::ct::{Mask, Words};
use crate::field::leave_one_out;
use crate::model::{Adds, Affine, Group, point_form, projective};
use crate::secp256k1::field::Fused;

point_form! {
    /// A Jacobian point on the isomorphic curve. On the original curve, x = X / (c Z)^2 and y = Y / (c Z)^3. Each
    /// coordinate has magnitude 1.
    Point { x, y, z }
}

/// An affine point on the isomorphic curve, that is a Jacobian point on the original curve with Z = c.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct EffectiveAffine<El>(pub Affine<El>);

// SAFETY: the only field is `Words`.
unsafe impl<El: Words> Words for EffectiveAffine<El> {}

/// The Jacobian formulas on the isomorphic curve y^2 = x^3 + b c^6.
pub struct JacobianJ0<'a, F: Fused> {
    field: &'a F,
    c: F::El,
}

impl<'a, F: Fused> JacobianJ0<'a, F> {
    /// Returns the isomorphic curve on which `p` is affine, and `p` on that curve. If `p` is the identity, c is 0.
    #[inline(never)]
    pub fn where_affine(field: &'a F, p: &projective::Point<F::El>) -> (Self, EffectiveAffine<F::El>) {
        let (x, y) = (field.mul(&p.x, &p.z), field.mul(&p.y, &field.sqr(&p.z)));
        (Self { field, c: p.z }, EffectiveAffine(Affine { x, y }))
    }

    /// Returns (x z^2, y z^3). Cost: 3m + 1s.
    #[inline(never)]
    fn scale(&self, x: &F::El, y: &F::El, z: &F::El) -> Affine<F::El> {
        let (f, zz) = (self.field, self.field.sqr(z));
        Affine { x: f.mul(x, &zz), y: f.mul(y, &f.mul(&zz, z)) }
    }

    /// Switches to the isomorphic curve on which `p` is affine, and returns `p` and `q` on it. Any other point that
    /// was computed before becomes invalid.
    pub(crate) fn rescale(
        &mut self,
        p: &Point<F::El>,
        EffectiveAffine(q): &EffectiveAffine<F::El>,
    ) -> [EffectiveAffine<F::El>; 2] {
        self.field.mul_assign(&mut self.c, &p.z);
        [Affine { x: p.x, y: p.y }, self.scale(&q.x, &q.y, &p.z)].map(EffectiveAffine)
    }

    /// Switches to the isomorphic curve on which all N points are affine, and calls `each` with every index and
    /// point. Cost for each point: 6m + 1s.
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

    /// Converts `p` to homogeneous coordinates on the original curve. Z is zero if any addition was exceptional.
    #[inline(never)]
    pub fn to_projective(&self, p: &Point<F::El>) -> projective::Point<F::El> {
        let (f, z) = (self.field, self.field.mul(&p.z, &self.c));
        projective::Point { x: f.mul(&p.x, &z), y: p.y, z: f.mul(&f.sqr(&z), &z) }
    }

    /// Adds a point whose X and Y, given as `q`, have been scaled to the same Z as `p`. Cost: 5m + 2s.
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

    /// Cost: 3m + 4s, with six reductions in a kernel that fuses operations.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = self.field;
        let (slope, twice_yy) = (f.sqr_scaled(&p.x, 3), f.sqr_scaled(&p.y, 2));
        f.mul_assign(&mut p.z, &f.twice(&p.y));
        let x = f.mul(&f.twice(&p.x), &twice_yy);
        f.sqr_add(&mut p.x, &slope, &f.neg(&f.twice(&x)));
        f.sub_twice_square(&mut p.y, [&slope, &f.sub(&x, &p.x)], &twice_yy);
    }

    /// The negated Y is carried, because an addition squares its difference with another Y.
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

/// Addition of an affine point on the original curve, such as a precomputed multiple of G.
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
