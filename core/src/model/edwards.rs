//! Twisted Edwards curves a x^2 + y^2 = 1 + d x^2 y^2 in extended coordinates: Hisil, Wong, Carter and Dawson,
//! "Twisted Edwards curves revisited".
//!
//! The unified addition fails only if P + Q or P - Q is a point at infinity. Those points have even order, so it
//! never fails inside the subgroup of order n. The doubling is correct for every affine point.

use super::{Adds, Affine, Caches, Complete, Group, Model, Packs, SingleLane, point_form};
use crate::ct::Mask;
use crate::field::constant::Constant;
use crate::field::{Arithmetic, Compact, Field};

point_form! {
    /// A point in extended coordinates, with x = X / Z and y = Y / Z.
    ///
    /// The fourth coordinate T = X Y / Z is stored as two factors, because only an addition needs their product. X,
    /// Y and Z have magnitude 1. `t_left` has magnitude at most 3, and `t_right` at most 2.
    Point { x, y, z, t_left, t_right }
}

point_form! {
    /// An affine point prepared for addition: (y - x, y + x, 2 d x y) if a = -1, and otherwise (x, y, d x y).
    Entry { u, v, dt }
}

point_form! {
    /// A projective point prepared for addition: (Y - X, Y + X, 2 d T, 2 Z) if a = -1, and otherwise (X, Y, d T,
    /// Z).
    Cached { u, v, dt, z }
}

/// The curve's coefficient a. It is a type parameter so that the case a = -1 needs no run-time test.
pub trait CoefficientA<El> {
    /// Returns the coefficient, or `None` if it is -1.
    fn general(&self) -> Option<&Constant<El>>;
}

/// The coefficient a = -1, which has the cheapest formulas.
#[derive(Clone, Copy, Debug)]
pub struct MinusOne;

impl<El> CoefficientA<El> for MinusOne {
    #[inline(always)]
    fn general(&self) -> Option<&Constant<El>> {
        None
    }
}

impl<El> CoefficientA<El> for Option<Constant<El>> {
    #[inline(always)]
    fn general(&self) -> Option<&Constant<El>> {
        self.as_ref()
    }
}

/// The curve a x^2 + y^2 = 1 + d x^2 y^2, in extended coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Edwards<F: Arithmetic, A = MinusOne> {
    /// The field of the coordinates.
    pub field: F,
    /// The coefficient a.
    pub a: A,
    /// The constant that multiplies T in an addend: 2 d if a = -1, and otherwise d.
    pub t_factor: F::El,
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Edwards<F, A> {
    /// Makes the curve with the coefficients `a` and `d`.
    #[inline(always)]
    pub fn new(field: F, a: A, d: &F::El) -> Self {
        let t_factor = if a.general().is_some() { *d } else { field.twice(d) };
        Self { field, a, t_factor }
    }

    /// Prepares the affine point (x, y) for addition. Unlike [`Model::entry`], this also works on a field with SIMD
    /// lanes.
    pub fn affine_addend(&self, x: &F::El, y: &F::El) -> Entry<F::El> {
        self.addend(x, y, &self.field.mul(x, y))
    }

    #[inline(always)]
    fn addend(&self, x: &F::El, y: &F::El, t: &F::El) -> Entry<F::El> {
        let f = &self.field;
        let (u, v) = if self.a.general().is_some() { (*x, *y) } else { (f.sub(y, x), f.add(y, x)) };
        Entry { u, v, dt: f.mul(t, &self.t_factor) }
    }

    /// Returns the `z` of an addend whose point has this Z coordinate.
    #[inline(always)]
    fn addend_z(&self, z: &F::El) -> F::El {
        if self.a.general().is_some() { *z } else { self.field.twice(z) }
    }

    /// Sets `p` to the point (e / g, h / f), which is the last step of each formula in the paper. Cost: 3m.
    #[inline(always)]
    pub fn set_fractions(&self, p: &mut Point<F::El>, e: F::El, g: &F::El, h: F::El, f: &F::El) {
        (p.t_left, p.t_right) = (e, h);
        self.field.mul_into(&mut p.x, &p.t_left, f);
        self.field.mul_into(&mut p.y, g, &p.t_right);
        self.field.mul_into(&mut p.z, g, f);
    }

    /// Adds the addend (u, v, dt) to `p`, where `zz` is Z of `p` times `z` of the addend. Cost: 7m, or 9m if a is
    /// not -1.
    #[inline(always)]
    fn add_parts(&self, p: &mut Point<F::El>, u: &F::El, v: &F::El, dt: &F::El, zz: &F::El) {
        let f = &self.field;
        let c = f.mul(&f.mul(&p.t_left, &p.t_right), dt);
        let (e, h) = match self.a.general() {
            None => {
                let (minus, plus) = (f.mul(&f.sub(&p.y, &p.x), u), f.mul(&f.add(&p.y, &p.x), v));
                (f.sub(&plus, &minus), f.add(&plus, &minus))
            }
            Some(a) => {
                let (xx, yy) = (f.mul(&p.x, u), f.mul(&p.y, v));
                let all = f.mul(&f.add(&p.x, &p.y), &f.add(u, v));
                (f.sub(&all, &f.add(&xx, &yy)), f.sub(&yy, &a.times(f, &xx)))
            }
        };
        self.set_fractions(p, e, &f.add(zz, &c), h, &f.sub(zz, &c));
    }

    #[inline(always)]
    fn negate_parts_if(&self, u: &mut F::El, v: &mut F::El, dt: &mut F::El, mask: Mask) {
        match self.a.general() {
            None => mask.swap(u, v),
            Some(_) => self.field.negate_if(u, mask),
        }
        self.field.negate_if(dt, mask);
    }

    /// Recovers the numerators of x and y from an addend's u and v. Their denominator is the addend's `z`.
    #[inline(always)]
    fn numerators(&self, u: &F::El, v: &F::El) -> (F::El, F::El) {
        let f = &self.field;
        if self.a.general().is_some() { (*u, *v) } else { (f.carry(&f.sub(v, u)), f.carry(&f.add(v, u))) }
    }
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Group for Edwards<F, A> {
    type Point = Point<F::El>;

    fn identity(&self) -> Self::Point {
        let (zero, one) = (self.field.zero(), self.field.one());
        Point { x: zero, y: one, z: one, t_left: zero, t_right: one }
    }

    /// Cost: 3m + 4s, plus a multiplication by a if it is not -1.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = &self.field;
        let (xx, yy, zz) = (f.sqr(&p.x), f.sqr(&p.y), f.sqr(&p.z));
        let sum = f.add(&yy, &xx);
        let e = f.sub(&f.sqr(&f.add(&p.x, &p.y)), &sum);
        let (g, h) = match self.a.general() {
            None => (f.sub(&yy, &xx), sum),
            Some(a) => {
                let axx = a.times(f, &xx);
                (f.add(&yy, &axx), f.sub(&yy, &axx))
            }
        };
        self.set_fractions(p, e, &g, h, &f.sub(&f.twice(&zz), &g));
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.x, mask);
        self.field.negate_if(&mut p.t_left, mask);
    }
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Adds<Entry<F::El>> for Edwards<F, A> {
    /// Cost: 7m if a = -1.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Entry<F::El>) {
        self.add_parts(p, &q.u, &q.v, &q.dt, &self.addend_z(&p.z));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Entry<F::El>, mask: Mask) {
        self.negate_parts_if(&mut q.u, &mut q.v, &mut q.dt, mask);
    }

    fn start(&self, q: &Entry<F::El>) -> Self::Point {
        let f = &self.field;
        let (e, h) = self.numerators(&q.u, &q.v);
        let times_z = |a: &F::El| f.carry(&self.addend_z(a));
        Point { x: times_z(&e), y: times_z(&h), z: times_z(&times_z(&f.one())), t_left: e, t_right: h }
    }
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Adds<Cached<F::El>> for Edwards<F, A> {
    /// Cost: 8m if a = -1.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Cached<F::El>) {
        self.add_parts(p, &q.u, &q.v, &q.dt, &self.field.mul(&p.z, &q.z));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Cached<F::El>, mask: Mask) {
        self.negate_parts_if(&mut q.u, &mut q.v, &mut q.dt, mask);
    }

    /// Cost: 3m.
    fn start(&self, q: &Cached<F::El>) -> Self::Point {
        let (mut p, (e, h)) = (self.identity(), self.numerators(&q.u, &q.v));
        self.set_fractions(&mut p, e, &q.z, h, &q.z);
        p
    }
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Caches<Cached<F::El>> for Edwards<F, A> {
    /// Cost: 2m.
    #[inline(never)]
    fn cache(&self, p: &Self::Point) -> Cached<F::El> {
        let Entry { u, v, dt } = self.addend(&p.x, &p.y, &self.field.mul(&p.t_left, &p.t_right));
        Cached { u, v, dt, z: self.addend_z(&p.z) }
    }
}

impl<F: Field, A: CoefficientA<F::El>> Model for Edwards<F, A> {
    type Field = F;
    type Cached = Cached<F::El>;
    type Entry = Entry<F::El>;

    #[inline(always)]
    fn field(&self) -> &F {
        &self.field
    }

    fn lift(&self, p: &Affine<F::El>) -> Self::Point {
        Point { x: p.x, y: p.y, z: self.field.one(), t_left: p.x, t_right: p.y }
    }

    fn entry(&self, p: &Affine<F::El>) -> Self::Entry {
        self.affine_addend(&p.x, &p.y)
    }

    fn denominator(&self, p: &Self::Point) -> F::El {
        p.z
    }

    fn scale(&self, p: &Self::Point, inverse: &F::El) -> Affine<F::El> {
        Affine { x: self.field.mul(&p.x, inverse), y: self.field.mul(&p.y, inverse) }
    }

    fn is_identity(&self, p: &Self::Point) -> Mask {
        is_identity(&self.field, &p.x, &p.y, &p.z)
    }
}

/// Tests for the identity (0, 1). On the curve y = 1 implies x = 0. But on a faulty machine every coordinate can
/// become the same NaN, which must not pass for the identity, so x is tested too.
pub(super) fn is_identity<F: Field>(f: &F, x: &F::El, y: &F::El, z: &F::El) -> Mask {
    f.is_zero(x) & f.equal(y, z) & !f.is_zero(z)
}

impl<F: Arithmetic, A: CoefficientA<F::El>> Complete for Edwards<F, A> {}
impl<F: Field + Compact, A: CoefficientA<F::El>> SingleLane for Edwards<F, A> {}

impl<F: Compact, A: CoefficientA<F::El>> Packs<Entry<F::El>> for Edwards<F, A> {
    type Packed = [F::Packed; 3];

    fn pack(&self, q: &Entry<F::El>) -> Self::Packed {
        [&q.u, &q.v, &q.dt].map(|a| self.field.pack(a))
    }

    #[inline(always)]
    fn unpack(&self, [u, v, dt]: &Self::Packed) -> Entry<F::El> {
        Entry { u: self.field.unpack(u), v: self.field.unpack(v), dt: self.field.unpack(dt) }
    }
}

/// Access to the projective coordinates of an Edwards model, for endomorphisms. A model with two SIMD lanes
/// presents two points at once, one in each lane.
pub trait Coordinates: Group {
    /// The arithmetic that the coordinates are presented in: the field itself, or its two-lane version.
    type Ring: Arithmetic;

    /// The largest number of points that [`Coordinates::projective`] and [`Coordinates::set`] take.
    const AT_ONCE: usize;

    /// Returns the arithmetic of the coordinates.
    fn ring(&self) -> &Self::Ring;

    /// Returns X, Y and Z of the points, with magnitude 1.
    fn projective(&self, points: &[Self::Point]) -> [RingElement<Self>; 3];

    /// Sets the points to x = `x[0] / x[1]` and y = `y[0] / y[1]`. The magnitude of `y[0]` is at most 2, and that
    /// of the other three at most 3.
    fn set(&self, points: &mut [Self::Point], x: [&RingElement<Self>; 2], y: [&RingElement<Self>; 2]);
}

type RingElement<G> = <<G as Coordinates>::Ring as Arithmetic>::El;

impl<F: Arithmetic, A: CoefficientA<F::El>> Coordinates for Edwards<F, A> {
    type Ring = F;

    const AT_ONCE: usize = 1;

    #[inline(always)]
    fn ring(&self) -> &F {
        &self.field
    }

    #[inline(always)]
    fn projective(&self, points: &[Self::Point]) -> [F::El; 3] {
        [points[0].x, points[0].y, points[0].z]
    }

    #[inline(always)]
    fn set(&self, points: &mut [Self::Point], x: [&F::El; 2], y: [&F::El; 2]) {
        self.set_fractions(&mut points[0], *x[0], x[1], *y[0], y[1]);
    }
}
