//! The complete formulas of [`projective`] on secp256k1's FMA kernel, with one point spread over two SIMD lanes.
//! Each field operation then computes two of a formula's products, which the costs below call a *paired* m or s.
//!
//! These formulas take as many paired operations as the Jacobian ones, and have no exceptional cases. They also
//! need only two rounds of independent products, where the Jacobian doubling and addition need three and five.
//! Products skip their final carry wherever the bounds allow it.

use super::lanewise::Lanewise;
use crate::ct::Mask;
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Encoded, Field, Lanes};
use crate::model::{Adds, Affine, Caches, Complete, Group, Model, ParallelSums, point_form, projective};
use crate::secp256k1::field::f43::{Element, F43};
use crate::secp256k1::field::i29::{self, I29};

point_form! {
    /// A projective point as the lane pairs (X, Z) and (Y, Y), with magnitude 1. The formulas also accept an X of
    /// magnitude 2.
    Point { xz, yy }
}

point_form! {
    /// An affine point as the lane pair (x, y), with magnitude 1.
    Entry { xy }
}

/// The curve y^2 = x^3 + B, with one point spread over the lanes.
#[derive(Clone, Copy)]
pub struct PairedProjective<V, const B: i32>(pub Lanewise<V, B>);

impl<V: Doubles, const B: i32> PairedProjective<V, B> {
    /// Returns the two-lane field of the coordinates.
    #[inline(always)]
    pub fn lanes(&self) -> &F43<V> {
        &self.0.field
    }
}

impl<V: Doubles, const B: i32> Group for PairedProjective<V, B> {
    type Point = Point<Element<V>>;

    fn identity(&self) -> Self::Point {
        Point { xz: self.lanes().zero(), yy: self.lanes().one() }
    }

    /// With u = 3B Z^2, the double is (2 X Y (Y^2 - 3u) : (Y^2 + 3u)^2 - 12 u^2 : 8 Y^3 Z).
    /// Cost: 2 paired m and 2 paired s.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = self.lanes();
        let squares = f.sqr_loose(&f.low_high(&p.yy, &p.xz));
        let xy_zy = f.mul_loose(&p.xz, &p.yy);
        let yy_u = f.carry(&f.scale(&squares, [1, 3 * B]));
        let u_yy = f.swap(&yy_u);
        let y_terms = f.scale(&f.sqr_loose(&f.add_scaled(&yy_u, &u_yy, [3, 0])), [1, -12]);
        let xz = f.mul_loose(&xy_zy, &f.add_scaled(&f.scale(&yy_u, [2, 0]), &u_yy, [-6, 8]));
        p.yy = f.carry(&f.add(&y_terms, &f.swap(&y_terms)));
        p.xz = f.carry(&xz);
    }

    #[inline(always)]
    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.lanes().negate_if(&mut p.yy, mask);
    }
}

impl<V: Doubles, const B: i32> Adds<Point<Element<V>>> for PairedProjective<V, B> {
    /// With xx = X1 X2, xy = X1 Y2 + X2 Y1 and so on, let (m, n) = yy -+ 3B zz and (w, v) = (-3B xz, 3 xx).
    /// The sum is (xy m + yz w : m n - w v : yz n + xy v). Cost: 6 paired m.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Self::Point) {
        let f = self.lanes();
        // This gives the lane pair (Y, X + Z).
        let y_and_sum = |p: &Self::Point| f.low_high(&p.yy, &f.add(&p.xz, &f.swap(&p.xz)));
        let (xx_zz, yy_sums) = (f.mul_loose(&p.xz, &q.xz), f.mul_loose(&y_and_sum(p), &y_and_sum(q)));
        let sums_with_y = f.mul_loose(&f.add(&p.xz, &p.yy), &f.add(&q.xz, &q.yy));
        let (xx, yy, zz) = (f.lows(&xx_zz, &xx_zz), f.lows(&yy_sums, &yy_sums), f.highs(&xx_zz, &xx_zz));
        let xz_plus_xx = f.sub(&f.highs(&yy_sums, &yy_sums), &zz);
        let wv = f.carry(&f.add_scaled(&f.scale(&xx, [3 * B, 3]), &xz_plus_xx, [-3 * B, 0]));
        let mn = f.carry(&f.add_scaled(&yy, &zz, [-3 * B, 3 * B]));
        let xy_yz = f.sub(&sums_with_y, &f.add(&xx_zz, &yy));

        let y_terms = f.mul_loose(&f.lows(&mn, &wv), &f.highs(&mn, &wv));
        let xz = f.add(&f.mul_loose(&xy_yz, &mn), &f.mul_loose(&f.swap(&xy_yz), &wv));
        p.yy = f.carry(&f.sub(&f.lows(&y_terms, &y_terms), &f.highs(&y_terms, &y_terms)));
        p.xz = f.carry(&xz);
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Self::Point, mask: Mask) {
        self.negate_if(q, mask);
    }

    /// Signs are unpredictable, so a masked negation is cheaper than a branch.
    #[inline(never)]
    fn add_signed_vartime(&self, p: &mut Self::Point, q: &Self::Point, negative: bool) {
        let mut signed = *q;
        self.negate_addend_if(&mut signed, Mask::from_bit(negative.into()));
        self.add(p, &signed);
    }

    fn start(&self, q: &Self::Point) -> Self::Point {
        *q
    }
}

impl<V: Doubles, const B: i32> Adds<Entry<Element<V>>> for PairedProjective<V, B> {
    /// This uses the general addition, because Z = 1 would save only one half of a paired multiplication.
    fn add(&self, p: &mut Self::Point, q: &Entry<Element<V>>) {
        self.add(p, &self.start(q));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Entry<Element<V>>, mask: Mask) {
        self.lanes().negate_if(&mut q.xy, Mask::per_lane([Mask::FALSE, mask]));
    }

    fn add_signed_vartime(&self, p: &mut Self::Point, q: &Entry<Element<V>>, negative: bool) {
        self.add_signed_vartime(p, &self.start(q), negative);
    }

    #[inline(always)]
    fn start(&self, Entry { xy }: &Entry<Element<V>>) -> Self::Point {
        Point { xz: self.lanes().lows(xy, &self.lanes().one()), yy: self.lanes().highs(xy, xy) }
    }
}

impl<V: Doubles, const B: i32> Caches<Point<Element<V>>> for PairedProjective<V, B> {
    #[inline(always)]
    fn cache(&self, p: &Self::Point) -> Self::Point {
        *p
    }
}

impl<V: Doubles, const B: i32> Model for PairedProjective<V, B> {
    type Field = I29;
    type Cached = Self::Point;
    type Entry = Entry<Element<V>>;

    #[inline(always)]
    fn field(&self) -> &I29 {
        &I29::NEW
    }

    fn lift(&self, p: &Affine<i29::Element>) -> Self::Point {
        self.start(&self.entry(p))
    }

    fn entry(&self, p: &Affine<i29::Element>) -> Self::Entry {
        Entry { xy: self.lanes().load_lanes([&self.field().store(&p.x), &self.field().store(&p.y)]) }
    }

    fn denominator(&self, p: &Self::Point) -> i29::Element {
        self.lanes().lane(&p.xz, 1)
    }

    fn scale(&self, p: &Self::Point, inverse: &i29::Element) -> Affine<i29::Element> {
        let scaled = |a| self.field().mul(&self.lanes().lane(a, 0), inverse);
        Affine { x: scaled(&p.xz), y: scaled(&p.yy) }
    }

    /// The curve's order is odd, so no addition gives (0 : 0 : 0).
    fn is_identity(&self, p: &Self::Point) -> Mask {
        self.field().is_zero(&self.denominator(p))
    }
}

impl<V: Doubles, const B: i32> Complete for PairedProjective<V, B> {}

impl<V: Doubles, const B: i32> ParallelSums for PairedProjective<V, B> {
    const LANES: usize = 2;
    type Sums = Lanewise<V, B>;
    type Terms = Affine<Element<V>>;

    #[inline(always)]
    fn sums(&self) -> &Lanewise<V, B> {
        &self.0
    }

    fn terms(&self, points: &[Affine<i29::Element>]) -> Self::Terms {
        let (f, [low, high]) = (self.lanes(), [0, 1].map(|lane| self.entry(&points[lane]).xy));
        Affine { x: f.lows(&low, &high), y: f.highs(&low, &high) }
    }

    fn total(&self, projective::Point { x, y, z }: &projective::Point<Element<V>>) -> Self::Point {
        let f = self.lanes();
        let mut low = Point { xz: f.lows(x, z), yy: f.lows(y, y) };
        self.add(&mut low, &Point { xz: f.highs(x, z), yy: f.highs(y, y) });
        low
    }
}
