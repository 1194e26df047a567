//! Weierstrass curves y^2 = x^3 + a x + b in homogeneous projective coordinates, with the formulas of Renes,
//! Costello and Batina, "Complete addition formulas for prime order elliptic curves".
//!
//! The addition fails only if P - Q has order two, and then gives (0 : 0 : 0). That never happens inside the
//! subgroup of order n. The doubling is correct for every point.

use super::{Adds, Affine, Caches, Complete, Group, Model, Packs, SingleLane, point_form};
use crate::ct::{self, Mask};
use crate::field::constant::Constant;
use crate::field::{Arithmetic, Compact, Field};

point_form! {
    /// A point with x = X / Z and y = Y / Z. Each coordinate has magnitude 1, and the identity is (0 : 1 : 0).
    Point { x, y, z }
}

/// The curve's coefficients. They are a type parameter so that a build for one curve contains no code for others.
pub trait Constants<F: Arithmetic> {
    /// Returns the coefficient a, or `None` if it is zero.
    fn a(&self) -> Option<&Constant<F::El>>;

    /// Multiplies a field element by 3b.
    fn times_three_b(&self, f: &F, a: &F::El) -> F::El;
}

/// The coefficients of any Weierstrass curve, as run-time values.
#[derive(Clone, Copy, Debug)]
pub struct Coefficients<El> {
    /// The coefficient a, or `None` if it is zero.
    pub a: Option<Constant<El>>,
    /// Three times the coefficient b.
    pub(crate) three_b: Constant<El>,
}

impl<F: Arithmetic> Constants<F> for Coefficients<F::El> {
    #[inline(always)]
    fn a(&self) -> Option<&Constant<F::El>> {
        self.a.as_ref()
    }

    #[inline(always)]
    fn times_three_b(&self, f: &F, a: &F::El) -> F::El {
        self.three_b.times(f, a)
    }
}

/// The coefficients of the curve y^2 = x^3 + B, whose j-invariant is 0.
#[derive(Clone, Copy, Debug)]
pub struct J0<const B: i32>;

impl<F: Arithmetic, const B: i32> Constants<F> for J0<B> {
    #[inline(always)]
    fn a(&self) -> Option<&Constant<F::El>> {
        None
    }

    #[inline(always)]
    fn times_three_b(&self, f: &F, a: &F::El) -> F::El {
        f.mul_small(a, 3 * B)
    }
}

/// A Weierstrass curve with the complete projective formulas.
#[derive(Clone, Copy, Debug)]
pub struct Projective<F: Arithmetic, K = Coefficients<<F as Arithmetic>::El>> {
    /// The field of the coordinates.
    pub field: F,
    /// The coefficients a and b.
    pub constants: K,
}

/// The products of two points' coordinates from which their sum is computed: `xx` is X1 X2, `xy` is X1 Y2 + X2 Y1,
/// and so on. They are borrowed, since copies would be held in WebAssembly's locals from one multiplication to the
/// next, and spilled at each.
struct Products<'a, El> {
    xx: &'a El,
    yy: &'a El,
    zz: &'a El,
    xy: &'a El,
    yz: &'a El,
    xz: &'a El,
}

impl<F: Arithmetic, K: Constants<F>> Projective<F, K> {
    /// Computes `a1 b2 + a2 b1` with one multiplication, from `first = [a1, b1]`, `second = [a2, b2]`, `aa = a1 a2`
    /// and `bb = b1 b2`.
    #[inline(always)]
    fn cross(&self, first: [&F::El; 2], second: [&F::El; 2], aa: &F::El, bb: &F::El) -> F::El {
        let f = &self.field;
        let all = f.mul(&f.add(first[0], first[1]), &f.carry(&f.add(second[0], second[1])));
        f.carry(&f.sub(&all, &f.add(aa, bb)))
    }

    /// Finishes an addition and writes the sum to `p`. Cost: 6m, two multiplications by 3b, and three by a if it is
    /// not zero.
    #[inline(never)]
    fn set_sum(&self, p: &mut Point<F::El>, products: &Products<F::El>) {
        let (f, &Products { xx, yy, zz, xy, yz, xz }) = (&self.field, products);
        let mut u = self.constants.times_three_b(f, zz);
        let mut v = f.carry(&f.add(&f.twice(xx), xx));
        let mut w = self.constants.times_three_b(f, xz);
        if let Some(a) = self.constants.a() {
            let azz = a.times(f, zz);
            u = f.carry(&f.add(&u, &a.times(f, xz)));
            v = f.carry(&f.add(&v, &azz));
            w = f.carry(&f.add(&w, &a.times(f, &f.sub(xx, &azz))));
        }
        let (minus, plus) = (f.sub(yy, &u), f.carry(&f.add(yy, &u)));
        f.sub_products(&mut p.x, [xy, &minus], [yz, &w]);
        f.add_products(&mut p.y, [&plus, &minus], [&v, &w]);
        f.add_products(&mut p.z, [yz, &plus], [xy, &v]);
    }
}

impl<F: Arithmetic, K: Constants<F>> Group for Projective<F, K> {
    type Point = Point<F::El>;

    fn identity(&self) -> Self::Point {
        Point { x: self.field.zero(), y: self.field.one(), z: self.field.zero() }
    }

    /// Cost: 6m + 2s if a = 0, and otherwise 9m + 3s, not counting multiplications by constants.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = &self.field;
        let (yy, zz) = (f.sqr(&p.y), f.sqr(&p.z));
        let (xy, yz) = (f.mul(&f.twice(&p.x), &p.y), f.mul(&f.twice(&p.y), &p.z));
        if self.constants.a().is_some() {
            let (xx, xz) = (&f.sqr(&p.x), &f.mul(&f.twice(&p.x), &p.z));
            return self.set_sum(p, &Products { xx, yy: &yy, zz: &zz, xy: &xy, yz: &yz, xz });
        }
        let u = self.constants.times_three_b(f, &zz);
        let minus = f.carry(&f.sub(&yy, &f.add(&f.twice(&u), &u)));
        let four_yy = f.carry(&f.twice(&f.twice(&yy)));
        f.mul_into(&mut p.x, &xy, &minus);
        f.add_products(&mut p.y, [&minus, &f.carry(&f.add(&yy, &u))], [&four_yy, &f.twice(&u)]);
        f.mul_into(&mut p.z, &four_yy, &yz);
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.y, mask);
    }
}

impl<F: Arithmetic, K: Constants<F>> Adds<Point<F::El>> for Projective<F, K> {
    /// Cost: 12m, not counting multiplications by constants.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Point<F::El>) {
        let f = &self.field;
        let (xx, yy, zz) = (&f.mul(&p.x, &q.x), &f.mul(&p.y, &q.y), &f.mul(&p.z, &q.z));
        let xy = &self.cross([&p.x, &p.y], [&q.x, &q.y], xx, yy);
        let yz = &self.cross([&p.y, &p.z], [&q.y, &q.z], yy, zz);
        let xz = &self.cross([&p.x, &p.z], [&q.x, &q.z], xx, zz);
        self.set_sum(p, &Products { xx, yy, zz, xy, yz, xz });
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Point<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    /// The points of a multi-scalar multiplication often have Z = 1, and then the cheaper mixed addition is used.
    #[inline(never)]
    fn add_signed_vartime(&self, p: &mut Self::Point, q: &Point<F::El>, negative: bool) {
        let y = if negative { self.field.neg(&q.y) } else { q.y };
        // Comparing limbs misses other representations of one, which only costs the shortcut.
        match ct::words(&q.z).iter().zip(ct::words(&self.field.one())).all(|(z, one)| z == one) {
            true => self.add(p, &Affine { x: q.x, y }),
            false => self.add(p, &Point { y, ..*q }),
        }
    }

    fn start(&self, q: &Point<F::El>) -> Self::Point {
        *q
    }
}

impl<F: Arithmetic, K: Constants<F>> Adds<Affine<F::El>> for Projective<F, K> {
    /// Cost: 11m, not counting multiplications by constants.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Affine<F::El>) {
        let f = &self.field;
        let (xx, yy) = (&f.mul(&p.x, &q.x), &f.mul(&p.y, &q.y));
        let (y2_z1, x2_z1) = (f.mul(&q.y, &p.z), f.mul(&q.x, &p.z));
        let (yz, xz, zz) = (&f.add(&y2_z1, &p.y), &f.add(&x2_z1, &p.x), p.z);
        let xy = &self.cross([&p.x, &p.y], [&q.x, &q.y], xx, yy);
        self.set_sum(p, &Products { xx, yy, zz: &zz, xy, yz, xz });
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Affine<F::El>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Affine<F::El>) -> Self::Point {
        Point { x: q.x, y: q.y, z: self.field.one() }
    }
}

impl<F: Arithmetic, K: Constants<F>> Caches<Point<F::El>> for Projective<F, K> {
    #[inline(always)]
    fn cache(&self, p: &Self::Point) -> Point<F::El> {
        *p
    }
}

impl<F: Field, K: Constants<F>> Model for Projective<F, K> {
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

impl<F: Arithmetic, K: Constants<F>> Complete for Projective<F, K> {}
impl<F: Field + Compact, K: Constants<F>> SingleLane for Projective<F, K> {}

impl<F: Compact, K: Constants<F>> Packs<Affine<F::El>> for Projective<F, K> {
    type Packed = [F::Packed; 2];

    fn pack(&self, q: &Affine<F::El>) -> Self::Packed {
        [&q.x, &q.y].map(|a| self.field.pack(a))
    }

    #[inline(always)]
    fn unpack(&self, [x, y]: &Self::Packed) -> Affine<F::El> {
        Affine { x: self.field.unpack(x), y: self.field.unpack(y) }
    }
}
