//! The formulas of [`projective`](crate::model::projective) on secp256k1's FMA kernel, with an independent point in
//! each SIMD lane. Only the comb uses them, so only the mixed addition is tuned, by skipping carries in its
//! products.

use crate::ct::Mask;
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Compact};
use crate::model::projective::{J0, Point, Projective};
use crate::model::{Adds, Affine, Group, Packs};
use crate::secp256k1::field::f43::{Element, F43};

/// The curve y^2 = x^3 + B, with an independent point in each lane.
#[derive(Clone, Copy)]
pub struct Lanewise<V, const B: i32> {
    /// The field of the coordinates.
    pub field: F43<V>,
}

impl<V: Doubles, const B: i32> Lanewise<V, B> {
    #[inline(always)]
    fn plain(&self) -> Projective<F43<V>, J0<B>> {
        Projective { field: self.field, constants: J0 }
    }
}

impl<V: Doubles, const B: i32> Group for Lanewise<V, B> {
    type Point = Point<Element<V>>;

    fn identity(&self) -> Self::Point {
        self.plain().identity()
    }

    fn double(&self, p: &mut Self::Point) {
        self.plain().double(p);
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.field.negate_if(&mut p.y, mask);
    }
}

impl<V: Doubles, const B: i32> Adds<Affine<Element<V>>> for Lanewise<V, B> {
    /// Cost: 11m.
    #[inline(never)]
    fn add(&self, p: &mut Self::Point, q: &Affine<Element<V>>) {
        let f = &self.field;
        let (zx, xx, yy) = (f.mul_loose(&p.z, &q.x), f.mul_loose(&p.x, &q.x), f.mul_loose(&p.y, &q.y));
        let (zy, sums) = (f.mul_loose(&p.z, &q.y), f.mul_loose(&f.add(&p.x, &p.y), &f.add(&q.x, &q.y)));
        let (w, v) = (f.carry(&f.scale(&f.add(&zx, &p.x), [3 * B; 2])), f.carry(&f.scale(&xx, [3; 2])));
        let minus = f.carry(&f.add_scaled(&yy, &p.z, [-3 * B; 2]));
        let plus = f.carry(&f.add_scaled(&yy, &p.z, [3 * B; 2]));
        let (yz, xy) = (f.add(&zy, &p.y), f.sub(&sums, &f.add(&xx, &yy)));
        let z = [f.mul_loose(&yz, &plus), f.mul_loose(&xy, &v)];
        let x = [f.mul_loose(&xy, &minus), f.mul_loose(&yz, &w)];
        let y = [f.mul_loose(&plus, &minus), f.mul_loose(&v, &w)];
        p.z = f.carry(&f.add(&z[0], &z[1]));
        p.x = f.carry(&f.sub(&x[0], &x[1]));
        p.y = f.carry(&f.add(&y[0], &y[1]));
    }

    #[inline(always)]
    fn negate_addend_if(&self, q: &mut Affine<Element<V>>, mask: Mask) {
        self.field.negate_if(&mut q.y, mask);
    }

    fn start(&self, q: &Affine<Element<V>>) -> Self::Point {
        self.plain().start(q)
    }
}

impl<V: Doubles, const B: i32> Packs<Affine<Element<V>>> for Lanewise<V, B> {
    type Packed = [<F43<V> as Compact>::Packed; 2];

    fn pack(&self, q: &Affine<Element<V>>) -> Self::Packed {
        self.plain().pack(q)
    }

    #[inline(always)]
    fn unpack(&self, packed: &Self::Packed) -> Affine<Element<V>> {
        self.plain().unpack(packed)
    }

    /// This stays out of line, so that the single comb and the batched one share its code.
    #[inline(never)]
    fn look_up_packed(&self, table: &[Self::Packed], index: [u32; 2], negative: Mask) -> Affine<Element<V>> {
        self.plain().look_up_packed(table, index, negative)
    }
}
