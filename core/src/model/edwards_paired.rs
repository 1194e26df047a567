//! The formulas of [`edwards`] for a = -1, with one point spread over two SIMD lanes. Each field operation then
//! computes two of a formula's products, which the costs below call a *paired* m or s.

use super::edwards::{self, Coordinates, Edwards, MinusOne};
use super::{Adds, Affine, Caches, Complete, Group, Model, ParallelSums, Ratio, point_form};
use crate::ct::Mask;
use crate::field::f43::{self, F43};
use crate::field::f64x2::Doubles;
use crate::field::quadratic::{self, Quadratic};
use crate::field::{Arithmetic, Encoded, Lanes};
use crate::limbs::U256;
use crate::unroll::array;

point_form! {
    /// A point in extended coordinates, as the lane pairs (X, Y) and (Z, T), with magnitude 1.
    Point { xy, zt }
}

point_form! {
    /// A point prepared for addition, as the lane pairs (Y - X, Y + X) and (2 Z, 2 d T). There is no affine form,
    /// because Z = 1 would save only one half of a paired multiplication.
    Cached { uv, zt }
}

/// A twisted Edwards curve with a = -1 and each point spread over two lanes. `L` is the two-lane field of the
/// formulas. `F` is the same field without lanes, which is used for inversions and square roots.
#[derive(Clone, Copy)]
pub struct PairedEdwards<F, L: Lanes> {
    field: F,
    /// The same curve with an independent point in each lane, for the comb.
    lanewise: Edwards<L>,
    /// The lane pair (2, 2 d), which turns (Z, T) into the addend's form.
    cache_factors: L::El,
}

impl<F: Encoded, L: Lanes> PairedEdwards<F, L> {
    /// Makes the curve with the coefficient `d`. `field` and `lanes` must be kernels of the same field.
    #[inline(always)]
    pub fn new(field: F, lanes: L, d: &U256) -> Self {
        let (d, two) = (lanes.load(d), lanes.small(2));
        let lanewise = Edwards::new(lanes, MinusOne, &d);
        Self { field, cache_factors: lanewise.field.lows(&two, &lanewise.t_factor), lanewise }
    }

    /// Sets `p` to the point (e / g, h / f), given the lane pairs (e, g) and (f, h). Cost: 2 paired m.
    #[inline(always)]
    fn set_fractions(&self, p: &mut Point<L::El>, eg: &L::El, fh: &L::El) {
        let f = self.ring();
        f.mul_into(&mut p.xy, eg, fh);
        f.mul_into(&mut p.zt, &f.swap(eg), fh);
    }

    fn lane(&self, a: &L::El, lane: usize) -> F::El {
        self.field.load(&self.ring().store_lane(a, lane))
    }

    fn pair(&self, low: &F::El, high: &F::El) -> L::El {
        self.ring().load_lanes([&self.field.store(low), &self.field.store(high)])
    }
}

impl<F: Encoded, L: Lanes> Group for PairedEdwards<F, L> {
    type Point = Point<L::El>;

    fn identity(&self) -> Self::Point {
        let f = self.ring();
        Point { xy: f.lows(&f.zero(), &f.one()), zt: f.lows(&f.one(), &f.zero()) }
    }

    /// Cost: 2 paired m and 2 paired s.
    #[inline(never)]
    fn double(&self, p: &mut Self::Point) {
        let f = self.ring();
        let xx_yy = f.sqr(&p.xy);
        let sum_zz = f.sqr(&f.lows(&f.add(&p.xy, &f.swap(&p.xy)), &p.zt));
        // Only the low lane of each of the next four values is used.
        let (h, g) = (f.add(&f.swap(&xx_yy), &xx_yy), f.sub(&f.swap(&xx_yy), &xx_yy));
        let (e, twice_zz_less_g) = (f.sub(&sum_zz, &h), f.sub(&f.swap(&f.twice(&sum_zz)), &g));
        self.set_fractions(p, &f.lows(&e, &g), &f.lows(&twice_zz_less_g, &h));
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.ring().negate_if(&mut p.xy, Mask::per_lane([mask, Mask::FALSE]));
        self.ring().negate_if(&mut p.zt, Mask::per_lane([Mask::FALSE, mask]));
    }
}

/// Maps the lane pair (X, Y) to (Y - X, Y + X).
#[inline(always)]
fn difference_and_sum<L: Lanes>(f: &L, xy: &L::El) -> L::El {
    let yx = f.swap(xy);
    f.lows(&f.sub(&yx, xy), &f.add(&yx, xy))
}

impl<F: Encoded, L: Lanes> Adds<Cached<L::El>> for PairedEdwards<F, L> {
    /// Cost: 4 paired m.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Cached<L::El>) {
        let f = self.ring();
        let (ab, dc) = (f.mul(&difference_and_sum(f, &p.xy), &q.uv), f.mul(&p.zt, &q.zt));
        let (bd, ac) = (f.shuffle::<1, 2>(&ab, &dc), f.low_high(&ab, &dc));
        let (ef, hg) = (f.sub(&bd, &ac), f.add(&bd, &ac));
        self.set_fractions(p, &f.low_high(&ef, &hg), &f.shuffle::<1, 2>(&ef, &hg));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Cached<L::El>, mask: Mask) {
        let f = self.ring();
        let swapped = f.swap(&q.uv);
        mask.assign(&mut q.uv, &swapped);
        f.negate_if(&mut q.zt, Mask::per_lane([Mask::FALSE, mask]));
    }

    /// Signs are unpredictable, so a masked negation is cheaper than a branch.
    #[inline(never)]
    fn add_signed_vartime(&self, p: &mut Self::Point, q: &Cached<L::El>, negative: bool) {
        let mut signed = *q;
        self.negate_addend_if(&mut signed, Mask::from_bit(negative.into()));
        self.add(p, &signed);
    }

    /// Cost: 2 paired m.
    fn start(&self, q: &Cached<L::El>) -> Self::Point {
        let f = self.ring();
        let eh = difference_and_sum(f, &q.uv);
        let mut p = Point { xy: eh, zt: eh };
        self.set_fractions(&mut p, &f.lows(&eh, &q.zt), &f.low_high(&q.zt, &eh));
        p
    }
}

impl<F: Encoded, L: Lanes> Caches<Cached<L::El>> for PairedEdwards<F, L> {
    /// Cost: 1 paired m.
    #[inline(never)]
    fn cache(&self, p: &Self::Point) -> Cached<L::El> {
        Cached { uv: difference_and_sum(self.ring(), &p.xy), zt: self.ring().mul(&p.zt, &self.cache_factors) }
    }
}

impl<F: Encoded, L: Lanes> Model for PairedEdwards<F, L> {
    type Field = F;
    type Cached = Cached<L::El>;
    type Entry = Cached<L::El>;

    #[inline(always)]
    fn field(&self) -> &F {
        &self.field
    }

    fn lift(&self, p: &Affine<F::El>) -> Self::Point {
        Point { xy: self.pair(&p.x, &p.y), zt: self.pair(&self.field.one(), &self.field.mul(&p.x, &p.y)) }
    }

    fn entry(&self, p: &Affine<F::El>) -> Self::Entry {
        self.cache(&self.lift(p))
    }

    fn denominator(&self, p: &Self::Point) -> F::El {
        self.lane(&p.zt, 0)
    }

    fn scale(&self, p: &Self::Point, inverse: &F::El) -> Affine<F::El> {
        let [x, y] = [0, 1].map(|lane| self.field.mul(&self.lane(&p.xy, lane), inverse));
        Affine { x, y }
    }

    fn is_identity(&self, p: &Self::Point) -> Mask {
        edwards::is_identity(&self.field, &self.lane(&p.xy, 0), &self.lane(&p.xy, 1), &self.lane(&p.zt, 0))
    }
}

impl<F: Encoded, L: Lanes> Complete for PairedEdwards<F, L> {}

impl<F: Encoded + Quadratic, V: Doubles, const C: i64> ParallelSums for PairedEdwards<F, F43<V, C>> {
    const LANES: usize = 2;
    type Sums = Edwards<F43<V, C>>;
    type Terms = edwards::Entry<f43::Element<V>>;

    #[inline(always)]
    fn sums(&self) -> &Edwards<F43<V, C>> {
        &self.lanewise
    }

    fn terms(&self, points: &[Affine<F::El>]) -> Self::Terms {
        let (low, high) = (&points[0], &points[1]);
        self.lanewise.affine_addend(&self.pair(&low.x, &high.x), &self.pair(&low.y, &high.y))
    }

    fn total(&self, sums: &edwards::Point<f43::Element<V>>) -> Self::Point {
        let f = self.ring();
        let t = f.mul(&sums.t_left, &sums.t_right);
        let mut low = Point { xy: f.lows(&sums.x, &sums.y), zt: f.lows(&sums.z, &t) };
        self.add_point(&mut low, &Point { xy: f.highs(&sums.x, &sums.y), zt: f.highs(&sums.z, &t) });
        low
    }

    /// Each squaring depends on the previous one, so the lanes only beat the integer kernel on four roots at once.
    #[inline(always)]
    fn sqrt_ratios_vartime<const N: usize>(&self, ratios: &[Ratio<Self>; N]) -> Option<[F::El; N]> {
        const { assert!(N == 1 || N == 4) };
        let f = &self.field;
        if N == 1 {
            return f.sqrt_ratio_vartime(&ratios[0].0, &ratios[0].1).map(|root| [root; N]);
        }
        quadratic::sqrt_ratios_vartime(f, ratios, |reals| {
            let [low, high] = &array(|lane| f.store(&array(|part| reals[(2 * lane + part) % N])));
            let roots = self.ring().inverse_roots([low, high]).map(|words| f.load(&words));
            array(|i| roots[i / 2][i % 2])
        })
    }
}

impl<F: Encoded, L: Lanes> Coordinates for PairedEdwards<F, L> {
    type Ring = L;

    const AT_ONCE: usize = 2;

    #[inline(always)]
    fn ring(&self) -> &L {
        &self.lanewise.field
    }

    #[inline(never)]
    fn projective(&self, points: &[Self::Point]) -> [L::El; 3] {
        let (f, low, high) = (self.ring(), &points[0], &points[points.len() - 1]);
        [f.lows(&low.xy, &high.xy), f.highs(&low.xy, &high.xy), f.lows(&low.zt, &high.zt)]
    }

    #[inline(never)]
    fn set(&self, points: &mut [Self::Point], x: [&L::El; 2], y: [&L::El; 2]) {
        let f = self.ring();
        self.set_fractions(&mut points[0], &f.lows(x[0], x[1]), &f.lows(y[1], y[0]));
        if let Some(high) = points.get_mut(1) {
            self.set_fractions(high, &f.highs(x[0], x[1]), &f.highs(y[1], y[0]));
        }
    }
}
