//! Weierstrass curves y^2 = x^3 + a x + b in Jacobian coordinates, with the formulas whose costs Hu, Longa
//! and Xu (section 6.2) and Longa and Sica (section 8) count.
//!
//! The addition law fails on the identity and on equal or opposite points. Each addition tests for those
//! and branches, so it takes variable time: the model is not [`Complete`](fourfold::model::Complete), and no method
//! for secrets accepts it.
//!
//! Bounds: coordinates have magnitude 1, a factor at most 2, and a sum that is carried at most 4.

use crate::field::cheapest_constant_vartime;
use fourfold::ct::Mask;
use fourfold::field::Field;
use fourfold::field::constant::{Constant, times_by_additions};
use fourfold::model::{Adds, Affine, Caches, Group, Model, point_form};

point_form! {
    /// A Jacobian point, with x = X / Z^2 and y = Y / Z^3. Any point with Z = 0 is the identity.
    Point { x, y, z }
}

point_form! {
    /// A Jacobian point prepared for addition, with Z^2 and Z^3 precomputed.
    Cached { x, y, z, zz, zzz }
}

/// How a doubling computes the numerator 3 X^2 + a Z^4 of the tangent's slope, depending on the coefficient a.
#[derive(Clone, Copy, Debug)]
pub enum Tangent<El> {
    /// For a = 0, the numerator is 3 X^2.
    Plain,
    /// For a = -3 u^2 with a small u, as on a twist of a curve with a = -3, it is 3 (X - u Z^2)(X + u Z^2).
    Factored(Constant<El>),
    /// For a = -3 c / 2 with a small c, as on Longa and Sica's E'3 and E4, it is half of 3 (2 X^2 - c Z^4).
    Halved(Constant<El>),
    General,
}

#[derive(Clone, Copy, Debug)]
pub struct Jacobian<F: Field> {
    pub field: F,
    pub a: Constant<F::El>,
    pub tangent: Tangent<F::El>,
}

impl<F: Field> Jacobian<F> {
    /// Makes the model with the cheapest doubling for the coefficient `a`. No formula uses b.
    pub fn new(field: F, a: &F::El) -> Self {
        let (f, constant) = (&field, cheapest_constant_vartime(&field, a));
        let is_root = |u: &Constant<F::El>| {
            let square = u.times(f, &u.times(f, &f.one()));
            f.equal(&times_by_additions(f, &square, -3), a).declassify()
        };
        // 3 u^2 is small too, so the parts of u are at most 3.
        let most_im = if f.times_i(a).is_some() { 3 } else { 0 };
        let mut roots = (0..=3).flat_map(|re| (-most_im..=most_im).map(move |im| Constant::Small([re, im])));
        let tangent = match constant {
            Constant::Small([0, 0]) => Some(Tangent::Plain),
            Constant::Small(_) => roots.find(is_root).map(Tangent::Factored),
            Constant::Integer(_) | Constant::General(_) => None,
        };
        let tangent = tangent.unwrap_or_else(|| match cheapest_constant_vartime(f, &f.carry(&f.twice(a))) {
            Constant::Small(parts) if parts.iter().all(|part| part % 3 == 0) => {
                Tangent::Halved(Constant::Small(parts.map(|part| part / -3)))
            }
            _ => Tangent::General,
        });
        Self { field, a: constant, tangent }
    }

    /// Tests for zero and branches on the result, since this model is only used with public points.
    #[inline(always)]
    pub(super) fn vanishes(&self, value: &F::El) -> bool {
        self.field.is_zero_vartime(value)
    }

    /// Returns the numerator of the tangent's slope, or twice that for [`Tangent::Halved`].
    #[inline(always)]
    fn slope(&self, p: &Point<F::El>) -> F::El {
        let f = &self.field;
        let thrice = |value: F::El| f.add(&f.twice(&value), &value);
        let times_z4 = |factor: &Constant<F::El>| factor.times(f, &f.sqr(&f.sqr(&p.z)));
        f.carry(&match &self.tangent {
            Tangent::Plain => thrice(f.sqr(&p.x)),
            Tangent::Factored(u) => {
                let uzz = u.times(f, &f.sqr(&p.z));
                thrice(f.mul(&f.sub(&p.x, &uzz), &f.add(&p.x, &uzz)))
            }
            Tangent::Halved(c) => thrice(f.carry(&f.sub(&f.twice(&f.sqr(&p.x)), &times_z4(c)))),
            Tangent::General => f.add(&thrice(f.sqr(&p.x)), &times_z4(&self.a)),
        })
    }

    /// Doubles `p`. It also returns the X and Y of the original point scaled to the new Z, which cost nothing
    /// extra.
    #[inline(always)]
    pub(super) fn double_keeping(&self, p: &mut Point<F::El>) -> Affine<F::El> {
        let f = &self.field;
        let slope = self.slope(p);
        // Twice the slope gives the same point over twice the Z, with 4 times the X and 8 times the Y.
        let is_doubled = matches!(self.tangent, Tangent::Halved(_));
        let y = if is_doubled { f.carry(&f.twice(&p.y)) } else { p.y };
        let two_yy = f.twice(&f.sqr(&y));
        let old_x = f.mul(&f.twice(&p.x), &two_yy);
        let old_y = if is_doubled { f.sqr(&two_yy) } else { f.twice(&f.sqr(&two_yy)) };
        p.z = f.mul(&f.twice(&y), &p.z);
        p.x = f.carry(&f.sub(&f.sqr(&slope), &f.twice(&old_x)));
        p.y = f.carry(&f.sub(&f.mul(&slope, &f.sub(&old_x, &p.x)), &old_y));
        Affine { x: old_x, y: f.carry(&old_y) }
    }

    /// Performs Meloni's co-Z addition of `first` = (X, Y) and (X + h, Y + r), which share one Z. Returns their sum
    /// and `first`, both scaled to the Z coordinate Z h.
    ///
    /// Cost: 4m + 2s + 5a.
    #[inline(always)]
    pub(super) fn chord(
        &self,
        first: &Affine<F::El>,
        h: &F::El,
        r: &F::El,
    ) -> (Affine<F::El>, Affine<F::El>) {
        let f = &self.field;
        let hh = f.sqr(h);
        let hhh = f.mul(&hh, h);
        let first = Affine { x: f.mul(&first.x, &hh), y: f.mul(&first.y, &hhh) };
        let x = f.carry(&f.sub(&f.sub(&f.sqr(r), &hhh), &f.twice(&first.x)));
        let y = f.carry(&f.sub(&f.mul(r, &f.sub(&first.x, &x)), &first.y));
        (Affine { x, y }, first)
    }

    /// Adds `q` to `p`, where neither is the identity. `first` is `p` scaled to the common Z coordinate `z`.
    ///
    /// Cost: 8m + 3s + 7a.
    #[inline(always)]
    fn add_over(&self, p: &mut Point<F::El>, first: &Affine<F::El>, q: [&F::El; 2], z: &F::El) {
        let f = &self.field;
        let zz = f.sqr(&p.z);
        let h = f.sub(&f.mul(q[0], &zz), &first.x);
        let r = f.sub(&f.mul(q[1], &f.mul(&zz, &p.z)), &first.y);
        // Opposite points need no case of their own: h = 0 makes the new Z zero.
        if self.vanishes(&h) && self.vanishes(&r) {
            return self.double(p);
        }
        let Affine { x, y } = self.chord(first, &h, &r).0;
        *p = Point { x, y, z: f.mul(z, &h) };
    }

    /// Tests whether an affine addend is (0, 0), which is how [`Model::to_affine`] represents the identity. If
    /// b = 0, that pair is also a point of order two, which must be added in another form.
    #[inline(always)]
    fn is_affine_identity(&self, q: &Affine<F::El>) -> bool {
        self.vanishes(&q.y) && self.vanishes(&q.x)
    }
}

impl<F: Field> Group for Jacobian<F> {
    type Point = Point<F::El>;

    fn identity(&self) -> Self::Point {
        Point { x: self.field.one(), y: self.field.one(), z: self.field.zero() }
    }

    /// There is no exceptional case. The cost depends on a:
    /// - 3m + 4s + 10a if a = 0;
    /// - 4m + 4s + 12a and a multiplication by u if a = -3 u^2;
    /// - 3m + 6s + 12a and a multiplication by c if a = -3 c / 2;
    /// - otherwise 3m + 6s + 11a and a multiplication by a.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        self.double_keeping(p);
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.y, mask);
    }
}

impl<F: Field> Adds<Affine<F::El>> for Jacobian<F> {
    /// The mixed addition. Cost: 8m + 3s + 7a.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Affine<F::El>) {
        if self.vanishes(&p.z) {
            *p = self.start(q);
        } else if !self.is_affine_identity(q) {
            let Point { x, y, z } = *p;
            self.add_over(p, &Affine { x, y }, [&q.x, &q.y], &z);
        }
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Affine<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Affine<F::El>) -> Self::Point {
        if self.is_affine_identity(q) { self.identity() } else { self.lift(q) }
    }
}

impl<F: Field> Adds<Cached<F::El>> for Jacobian<F> {
    /// Cost: 11m + 3s + 7a.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Cached<F::El>) {
        let f = &self.field;
        if self.vanishes(&p.z) {
            *p = self.start(q);
        } else if !self.vanishes(&q.z) {
            let first = Affine { x: f.mul(&p.x, &q.zz), y: f.mul(&p.y, &q.zzz) };
            self.add_over(p, &first, [&q.x, &q.y], &f.mul(&p.z, &q.z));
        }
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Cached<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Cached<F::El>) -> Self::Point {
        Point { x: q.x, y: q.y, z: q.z }
    }
}

impl<F: Field> Caches<Cached<F::El>> for Jacobian<F> {
    /// Cost: 1m + 1s, which makes the general addition 12m + 4s + 7a.
    fn cache(&self, p: &Self::Point) -> Cached<F::El> {
        let zz = self.field.sqr(&p.z);
        Cached { x: p.x, y: p.y, z: p.z, zz, zzz: self.field.mul(&zz, &p.z) }
    }
}

impl<F: Field> Model for Jacobian<F> {
    type Field = F;
    type Cached = Cached<F::El>;
    type Entry = Affine<F::El>;

    #[inline(always)]
    fn field(&self) -> &F {
        &self.field
    }

    fn lift(&self, p: &Affine<F::El>) -> Self::Point {
        Point { x: p.x, y: p.y, z: self.field.one() }
    }

    fn entry(&self, p: &Affine<F::El>) -> Self::Entry {
        *p
    }

    fn denominator(&self, p: &Self::Point) -> F::El {
        p.z
    }

    /// Cost: 3m + 1s.
    fn scale(&self, p: &Self::Point, inverse: &F::El) -> Affine<F::El> {
        let f = &self.field;
        let square = f.sqr(inverse);
        Affine { x: f.mul(&p.x, &square), y: f.mul(&p.y, &f.mul(&square, inverse)) }
    }

    fn is_identity(&self, p: &Self::Point) -> Mask {
        self.field.is_zero(&p.z)
    }
}
