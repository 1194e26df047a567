//! G1's curve y^2 = x^3 + b over Fp, with one point spread over the two lanes of [`Fp`].
//!
//! The formulas are the complete ones of [`projective`](crate::model::projective), arranged so that each field
//! operation does two of their products.

use core::marker::PhantomData;

use super::{PairingCurve, PairingModel, Parameters};
use crate::ct::Mask;
use crate::field::Arithmetic;
use crate::field::montgomery::lanes::{Fp, Kernel};
use crate::field::montgomery::prime::Fastest;
use crate::model::{Adds, Affine, Caches, Complete, Group, point_form};
use crate::mul::affine_buckets::AffineLanes;
use crate::mul::hexagonal::{self, CubeRoot};
use crate::recode::hexagonal::{STEP, digits};
use crate::scalar::SubScalar;

point_form! {
    /// The pairs (X, Z) and (Y, Y) of a projective point, of magnitude 1.
    Point { xz, yy }
}

/// The formulas of G1 on the curve `C`, over the kernel `K`.
#[derive(Clone, Copy)]
pub struct G1<C: PairingCurve, K: Kernel = Fastest<<C as PairingCurve>::Prime>> {
    /// (b, b).
    b: K::Pair,
    /// (beta, 1), by which the endomorphism multiplies both (x, y) and (X, Z).
    beta: K::Pair,
    curve: PhantomData<C>,
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> G1<C, K> {
    const FP: Fp<K> = Fp::NEW;
    const THREE_B: i32 = 3 * C::G1.b[0][0] as i32;

    /// Loads the curve's constants.
    #[allow(clippy::new_without_default, reason = "nothing needs a default")]
    #[inline(never)]
    pub fn new() -> Self {
        let Parameters { b: [b, _], map: [[beta, _], [one, _]], .. } = C::G1;
        Self { b: K::load([b; 2]), beta: K::load([beta, one]), curve: PhantomData }
    }

    /// The pair (Y, X + Z).
    #[inline(always)]
    fn y_and_sum(p: &Point<K::Pair>) -> K::Pair {
        let f = &Self::FP;
        f.low_high(&p.yy, &f.add(&p.xz, &f.swap(&p.xz)))
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Group for G1<C, K> {
    type Point = Point<K::Pair>;

    fn identity(&self) -> Self::Point {
        Point { xz: Self::FP.zero(), yy: Self::FP.one() }
    }

    /// With u = 3b Z^2, the double is (2 X Y (Y^2 - 3u) : (Y^2 + 3u)^2 - 12 u^2 : 8 Y^3 Z).
    /// Cost: 2 paired m and 2 paired s.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = &Self::FP;
        let squares = f.sqr(&f.low_high(&p.yy, &p.xz));
        f.mul_assign(&mut p.xz, &p.yy);
        let yy_u = f.carry(&f.scale(&squares, [1, Self::THREE_B]));
        let u_yy = f.swap(&yy_u);
        let roots_of_y = f.carry(&f.add(&yy_u, &f.scale(&u_yy, [3, 0])));
        let factors = f.carry(&f.add(&f.scale(&yy_u, [2, 0]), &f.scale(&u_yy, [-6, 8])));
        let y_terms = f.sqr(&roots_of_y);
        f.mul_assign(&mut p.xz, &factors);
        let y_terms = f.scale(&y_terms, [1, -12]);
        p.yy = f.carry(&f.add(&y_terms, &f.swap(&y_terms)));
    }

    #[inline(always)]
    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        Self::FP.negate_if(&mut p.yy, mask);
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Adds<Point<K::Pair>> for G1<C, K> {
    /// With xx = X1 X2, xy = X1 Y2 + X2 Y1 and so on, let (m, n) = yy -+ 3b zz and (w, v) = (-3b xz, 3 xx).
    /// The sum is (xy m + yz w : m n - w v : yz n + xy v). Cost: 6 paired m, two of which share a reduction.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Self::Point) {
        let f = &Self::FP;
        let xx_zz = f.mul(&p.xz, &q.xz);
        let yy_sums = f.mul(&Self::y_and_sum(p), &Self::y_and_sum(q));
        let sums_with_y = f.mul(&f.add(&p.xz, &p.yy), &f.add(&q.xz, &q.yy));
        let (yy, zz) = (f.lows(&yy_sums, &yy_sums), f.highs(&xx_zz, &xx_zz));
        let xz = f.carry(&f.sub(&f.highs(&yy_sums, &yy_sums), &f.add(&xx_zz, &f.swap(&xx_zz))));
        let wv = f.carry(&f.scale(&f.lows(&xz, &xx_zz), [-Self::THREE_B, 3]));
        let mn = f.carry(&f.add(&yy, &f.scale(&zz, [-Self::THREE_B, Self::THREE_B])));
        let xy_yz = f.carry(&f.sub(&sums_with_y, &f.add(&xx_zz, &yy)));

        let y_terms = f.mul(&f.lows(&mn, &wv), &f.highs(&mn, &wv));
        p.xz = f.sum_of_products([&xy_yz, &mn], [&f.swap(&xy_yz), &wv]);
        p.yy = f.carry(&f.sub(&f.lows(&y_terms, &y_terms), &f.highs(&y_terms, &y_terms)));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Self::Point, mask: Mask) {
        self.negate_if(q, mask);
    }

    fn start(&self, q: &Self::Point) -> Self::Point {
        *q
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Caches<Point<K::Pair>> for G1<C, K> {
    #[inline(always)]
    fn cache(&self, p: &Self::Point) -> Self::Point {
        *p
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Complete for G1<C, K> {}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> CubeRoot<Self> for G1<C, K> {
    /// The pairs (beta X, X) and (Y, Z). The third X is minus the sum of the other two.
    type Orbit = [K::Pair; 2];

    fn orbit(&self, _: &Self, p: &Point<K::Pair>) -> Self::Orbit {
        let f = &Self::FP;
        [f.mul(&f.lows(&p.xz, &p.xz), &self.beta), f.low_high(&p.yy, &p.xz)]
    }

    #[inline(always)]
    fn member(&self, _: &Self, [xs, yz]: &Self::Orbit, [once, twice]: [Mask; 2]) -> Point<K::Pair> {
        let (f, swapped) = (&Self::FP, Self::FP.swap(xs));
        let x = twice.select(&f.neg(&f.add(xs, &swapped)), &once.select(xs, &swapped));
        Point { xz: f.carry(&f.low_high(&x, yz)), yy: f.lows(yz, yz) }
    }
}

/// A batch of affine additions takes a whole point in each lane.
impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> AffineLanes for G1<C, K> {
    type Field = Fp<K>;
    const LANES: usize = 2;
    /// The one pair (x, y).
    type Entry = [K::Pair; 1];

    #[inline(always)]
    fn field(&self) -> &Fp<K> {
        &Fp::NEW
    }

    #[inline(always)]
    fn gather(&self, [[low], [high]]: [&Self::Entry; 2]) -> Affine<K::Pair> {
        Affine { x: Self::FP.lows(low, high), y: Self::FP.highs(low, high) }
    }

    #[inline(always)]
    fn scatter(&self, Affine { x, y }: &Affine<K::Pair>, lane: usize) -> Self::Entry {
        [if lane == 0 { Self::FP.lows(x, y) } else { Self::FP.highs(x, y) }]
    }

    #[inline(always)]
    fn with_sign(&self, [xy]: &Self::Entry, sign: i32) -> Self::Entry {
        [Self::FP.scale(xy, [1, sign])]
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> PairingModel for G1<C, K> {
    type Curve = C;
    type Kernel = K;
    const PARAMETERS: &Parameters = C::G1;
    const DEGREE: usize = 1;

    fn lift(&self, [xy]: &Self::Entry) -> Self::Point {
        let f = &Self::FP;
        Point { xz: f.lows(xy, &f.one()), yy: f.highs(xy, xy) }
    }

    fn denominator(&self, p: &Self::Point) -> K::Pair {
        Self::FP.highs(&p.xz, &p.xz)
    }

    fn scale(&self, p: &Self::Point, factor: &K::Pair) -> Self::Entry {
        let f = &Self::FP;
        [f.carry(&f.mul(&f.lows(&p.xz, &p.yy), factor))]
    }

    fn map(&self, p: &mut Self::Point) {
        Self::FP.mul_assign(&mut p.xz, &self.beta);
    }

    fn map_entry(&self, [xy]: &mut Self::Entry) {
        *xy = Self::FP.carry(&Self::FP.mul(xy, &self.beta));
    }

    /// By hexagonal digits, each of which covers three bits of both sub-scalars.
    fn multiply(&self, p: &Self::Point, [k0, k1, ..]: &[SubScalar; 4]) -> Self::Point {
        // The parts of what is left for the top digit are at most 2 in size, and every such pair is a digit.
        const DIGITS: usize = 43;
        const { assert!(C::G1.lattice.bits <= STEP * (DIGITS - 1) + 1) };
        let mut images = [*p; 2];
        self.map(&mut images[1]);
        hexagonal::multiply(self, self, &digits::<DIGITS>([k0, k1]), &images)
    }

    fn b(&self) -> &K::Pair {
        &self.b
    }

    fn solve_vartime(&self, points: &mut [Self::Entry; 2]) {
        let (f, x) = (&Self::FP, self.gather(points.each_ref()).x);
        let square = self.cubic(&x);
        let both = Affine { x, y: f.carry(&f.mul(&square, &f.inverse_root(&square))) };
        *points = [self.scatter(&both, 0), self.scatter(&both, 1)];
    }
}
