//! G2's curve y^2 = x^3 + b over Fp2, by the complete formulas of [`projective`](crate::model::projective).

use core::marker::PhantomData;

use super::subgroup::extend_by_images;
use super::{PairingCurve, PairingModel, Parameters};
use crate::ct::Mask;
use crate::field::Arithmetic;
use crate::field::constant::Constant;
use crate::field::montgomery::fp2::Fp2;
use crate::field::montgomery::lanes::{Fp, Kernel};
use crate::field::montgomery::prime::Fastest;
use crate::limbs::bit_length_vartime;
use crate::model::projective::{Constants, Point, Projective};
use crate::model::{Adds, Affine, Caches, Complete, Group};
use crate::mul::affine_buckets::AffineLanes;
use crate::mul::columns;
use crate::scalar::SubScalar;

/// The coefficient b of the twist, and the way to multiply by 3b.
#[derive(Clone, Copy)]
struct Twist<C, K: Kernel> {
    b: K::Pair,
    three_b: K::Pair,
    curve: PhantomData<C>,
}

impl<C: PairingCurve, K: Kernel> Constants<Fp2<K>> for Twist<C, K> {
    #[inline(always)]
    fn a(&self) -> Option<&Constant<K::Pair>> {
        None
    }

    /// Where the parts of b are small, as in BLS12-381's 4 + 4i, this takes no product.
    #[inline(never)]
    fn times_three_b(&self, f: &Fp2<K>, a: &K::Pair) -> K::Pair {
        if const { bit_length_vartime(&C::G2.b[0]) > 3 || bit_length_vartime(&C::G2.b[1]) > 3 } {
            return f.mul(a, &self.three_b);
        }
        let (fp, re, im) = (Fp::<K>::NEW, C::G2.b[0][0] as i32, C::G2.b[1][0] as i32);
        f.mul_small(&f.carry(&f.add(&fp.scale(a, [re, re]), &fp.scale(&fp.swap(a), [-im, im]))), 3)
    }
}

/// The formulas of G2 on the curve `C`, over the kernel `K`.
#[derive(Clone, Copy)]
pub struct G2<C: PairingCurve, K: Kernel = Fastest<<C as PairingCurve>::Prime>> {
    formulas: Projective<Fp2<K>, Twist<C, K>>,
    /// The factors by which psi multiplies the conjugates of x and y.
    psi: [K::Pair; 2],
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> G2<C, K> {
    const FP2: Fp2<K> = Fp2::NEW;

    /// Loads the curve's constants.
    #[allow(clippy::new_without_default, reason = "nothing needs a default")]
    #[inline(never)]
    pub fn new() -> Self {
        let [b, cx, cy] = [&C::G2.b, &C::G2.map[0], &C::G2.map[1]].map(|element| K::load(element.each_ref()));
        let constants = Twist { b, three_b: Self::FP2.mul_small(&b, 3), curve: PhantomData };
        Self { formulas: Projective { field: Self::FP2, constants }, psi: [cx, cy] }
    }

    /// Replaces x and y by the coordinates of their image under psi, carried.
    #[inline(never)]
    fn map_coordinates(&self, coordinates: [&mut K::Pair; 2]) {
        let f = &Self::FP2;
        for (coordinate, factor) in coordinates.into_iter().zip(&self.psi) {
            *coordinate = f.carry(&f.mul(&f.conjugate(coordinate), factor));
        }
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Group for G2<C, K> {
    type Point = Point<K::Pair>;

    fn identity(&self) -> Self::Point {
        self.formulas.identity()
    }

    #[inline(always)]
    fn double(&self, p: &mut Self::Point) {
        self.formulas.double(p);
    }

    #[inline(always)]
    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.formulas.negate_if(p, mask);
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Adds<Point<K::Pair>> for G2<C, K> {
    #[inline(always)]
    fn add(&self, p: &mut Self::Point, q: &Self::Point) {
        self.formulas.add(p, q);
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Self::Point, mask: Mask) {
        self.negate_if(q, mask);
    }

    fn start(&self, q: &Self::Point) -> Self::Point {
        *q
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Caches<Point<K::Pair>> for G2<C, K> {
    #[inline(always)]
    fn cache(&self, p: &Self::Point) -> Self::Point {
        *p
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> Complete for G2<C, K> {}

/// The two parts of an element fill the lanes, so a batch of affine additions takes one point at a time.
impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> AffineLanes for G2<C, K> {
    type Field = Fp2<K>;
    const LANES: usize = 1;
    /// x and y.
    type Entry = [K::Pair; 2];

    #[inline(always)]
    fn field(&self) -> &Fp2<K> {
        &Fp2::NEW
    }

    #[inline(always)]
    fn gather(&self, [&[x, y], _]: [&Self::Entry; 2]) -> Affine<K::Pair> {
        Affine { x, y }
    }

    #[inline(always)]
    fn scatter(&self, point: &Affine<K::Pair>, _: usize) -> Self::Entry {
        [point.x, point.y]
    }

    #[inline(always)]
    fn with_sign(&self, [x, y]: &Self::Entry, sign: i32) -> Self::Entry {
        [*x, K::scale(y, [sign; 2])]
    }
}

impl<C: PairingCurve, K: Kernel<Prime = C::Prime>> PairingModel for G2<C, K> {
    type Curve = C;
    type Kernel = K;
    const PARAMETERS: &Parameters = C::G2;
    const DEGREE: usize = 2;

    fn lift(&self, &[x, y]: &Self::Entry) -> Self::Point {
        Point { x, y, z: Self::FP2.one() }
    }

    fn denominator(&self, p: &Self::Point) -> K::Pair {
        p.z
    }

    fn scale(&self, p: &Self::Point, factor: &K::Pair) -> Self::Entry {
        [&p.x, &p.y].map(|coordinate| Self::FP2.carry(&Self::FP2.mul(coordinate, factor)))
    }

    fn map(&self, p: &mut Self::Point) {
        self.map_coordinates([&mut p.x, &mut p.y]);
        p.z = Self::FP2.conjugate(&p.z);
    }

    fn map_entry(&self, p: &mut Self::Entry) {
        self.map_coordinates(p.each_mut());
    }

    /// By sign-aligned columns: one doubling and one addition for each bit of the four sub-scalars.
    fn multiply(&self, p: &Self::Point, scalars: &[SubScalar; 4]) -> Self::Point {
        let mut images = [*p; 4];
        extend_by_images(self, &mut images, 1);
        columns::multiply::<_, Self::Point, _>(self, C::G2.lattice.bits, scalars, &mut images)
    }

    fn b(&self) -> &K::Pair {
        &self.formulas.constants.b
    }

    fn solve_vartime(&self, points: &mut [Self::Entry; 2]) {
        let squares = points.each_ref().map(|[x, _]| self.cubic(x));
        for ([_, y], root) in points.iter_mut().zip(&Self::FP2.sqrt_vartime(squares.each_ref())) {
            *y = Self::FP2.carry(root);
        }
    }
}
