//! Groups of points: the traits that multiplications are written over, and the formulas behind them.

pub mod edwards;
pub mod edwards_paired;
pub mod equation;
pub mod projective;

use crate::ct::{self, Mask, Words};
use crate::field::{Arithmetic, Encoded, Field, invert_all};
use crate::probe::Step;

/// A group, as far as an accumulator needs it. Formulas work in place, because on WebAssembly moving a
/// point costs a fifth of a field product.
pub trait Group {
    /// The accumulator's form.
    type Point: Words;

    /// The neutral element.
    fn identity(&self) -> Self::Point;
    /// Replaces `p` by 2 p.
    fn double(&self, p: &mut Self::Point);
    /// Negates `p` where the mask is set, without showing whether.
    fn negate_if(&self, p: &mut Self::Point, mask: Mask);

    /// Tells an observer, if there is one, what the next operations are for.
    #[inline(always)]
    fn note(&self, _step: impl FnOnce() -> Step) {}
}

/// A group that adds points held in the form `A`. Each form is a type, so a formula cannot receive the
/// wrong one.
pub trait Adds<A: Words>: Group {
    /// Replaces `p` by p + q.
    fn add(&self, p: &mut Self::Point, q: &A);
    /// Negates `q` where the mask is set, without showing whether.
    fn negate_addend_if(&self, q: &mut A, mask: Mask);

    /// `q` as an accumulator: the first addition of a sum, for less.
    fn start(&self, q: &A) -> Self::Point;

    /// Replaces `p` by p - q.
    fn subtract(&self, p: &mut Self::Point, q: &A) {
        let mut negative = *q;
        self.negate_addend_if(&mut negative, Mask::TRUE);
        self.add(p, &negative);
    }

    /// Adds or subtracts by a public sign.
    #[inline(always)]
    fn add_signed_vartime(&self, p: &mut Self::Point, q: &A, negative: bool) {
        if negative { self.subtract(p, q) } else { self.add(p, q) }
    }

    /// Adds `table[index]`, or its negative, without showing which. See [`ct::scan`] for the two indices.
    #[inline(always)]
    fn add_from_table(&self, p: &mut Self::Point, table: &[A], index: [u32; 2], negative: Mask) {
        self.add(p, &self.look_up(table, index, negative));
    }

    /// `table[index]`, or its negative, without showing which.
    #[inline(never)]
    fn look_up(&self, table: &[A], index: [u32; 2], negative: Mask) -> A {
        let mut entry = A::ZEROED;
        ct::scan(&mut entry, table, index);
        self.negate_addend_if(&mut entry, negative);
        entry
    }
}

/// A group whose addends `A` have a shorter form, for a fixed table that is scanned.
pub trait Packs<A: Words>: Adds<A> {
    /// That form.
    type Packed: Words;

    /// To it.
    fn pack(&self, q: &A) -> Self::Packed;

    /// From it.
    fn unpack(&self, packed: &Self::Packed) -> A;

    /// [`Adds::look_up`] in such a table.
    #[inline(always)]
    fn look_up_packed(&self, table: &[Self::Packed], index: [u32; 2], negative: Mask) -> A {
        let mut packed = Self::Packed::ZEROED;
        ct::scan(&mut packed, table, index);
        let mut entry = self.unpack(&packed);
        self.negate_addend_if(&mut entry, negative);
        entry
    }
}

/// A form of addend that any point can be put in without an inversion.
pub trait Caches<A: Words>: Adds<A> {
    /// `p` as an addend.
    fn cache(&self, p: &Self::Point) -> A;
}

/// Marks formulas that have no branch, and no exception in the subgroup of order n. Secrets meet others only
/// under hexagonal digits, where [`mul::hexagonal`](crate::secp256k1::mul::hexagonal) shows that no exception arises.
pub trait Complete: Group {}

/// A point with both coordinates. The Weierstrass identity has none.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Affine<El> {
    /// The first coordinate.
    pub x: El,
    /// The second.
    pub y: El,
}

// SAFETY: two fields of one `Words` type.
unsafe impl<El: Words> Words for Affine<El> {}

/// A coordinate of the model `M`.
pub type Coordinate<M> = <<M as Model>::Field as Arithmetic>::El;

/// A numerator and a denominator.
pub type Ratio<M> = (Coordinate<M>, Coordinate<M>);

/// A curve in some system of coordinates: a group whose points go to and from affine form.
pub trait Model: Caches<<Self as Model>::Cached> + Adds<<Self as Model>::Entry> {
    /// The field of the coordinates.
    type Field: Field;
    /// The addend for a point that was just computed.
    type Cached: Words;
    /// The addend for an affine point, which is cheaper to add and to store.
    type Entry: Words;

    /// The arithmetic of the coordinates.
    fn field(&self) -> &Self::Field;
    /// An affine point as an accumulator.
    fn lift(&self, p: &Affine<Coordinate<Self>>) -> Self::Point;
    /// An affine point as an addend.
    fn entry(&self, p: &Affine<Coordinate<Self>>) -> Self::Entry;

    /// The coordinate that affine form divides by.
    fn denominator(&self, p: &Self::Point) -> Coordinate<Self>;

    /// The affine form, given the inverse of the denominator.
    fn scale(&self, p: &Self::Point, inverse: &Coordinate<Self>) -> Affine<Coordinate<Self>>;

    /// False also for the all-zero result of an exceptional addition outside the subgroup.
    fn is_identity(&self, p: &Self::Point) -> Mask;

    /// The affine form. The Weierstrass identity gives (0, 0).
    fn to_affine(&self, p: &Self::Point) -> Affine<Coordinate<Self>> {
        self.scale(p, &self.field().inv(&self.denominator(p)))
    }

    /// Hands the affine form of each of at most N points, none the Weierstrass identity, to `each`,
    /// for one inversion in all.
    fn to_affine_all<const N: usize>(
        &self,
        points: &[Self::Point],
        mut each: impl FnMut(usize, Affine<Coordinate<Self>>),
    ) {
        let (mut denominators, mut inverses) = (<[_; N]>::ZEROED, <[_; N]>::ZEROED);
        for (denominator, p) in denominators.iter_mut().zip(points) {
            *denominator = self.denominator(p);
        }
        invert_all(self.field(), &denominators[..points.len()], &mut inverses[..points.len()]);
        for (i, (p, inverse)) in points.iter().zip(&inverses).enumerate() {
            each(i, self.scale(p, inverse));
        }
    }

    /// Adds one accumulator to another.
    fn add_point(&self, p: &mut Self::Point, q: &Self::Point) {
        self.add(p, &self.cache(q));
    }

    /// Whether the points are the same, whatever their denominators.
    fn equal(&self, p: &Self::Point, q: &Self::Point) -> Mask {
        let mut difference = *p;
        self.subtract(&mut difference, &self.cache(q));
        self.is_identity(&difference)
    }
}

/// A model that can sum independent series of affine points side by side, one in each SIMD lane. That
/// wastes no lane, so it beats spreading one point over them. A model without lanes has one series.
pub trait ParallelSums: Model {
    /// One or two.
    const LANES: usize;
    /// The group of one running sum in each lane.
    type Sums: Packs<Self::Terms>;
    /// One affine point for each lane.
    type Terms: Words;

    /// The formulas for those sums.
    fn sums(&self) -> &Self::Sums;
    /// The first `LANES` points as one addend.
    fn terms(&self, points: &[Affine<Coordinate<Self>>]) -> Self::Terms;

    /// The sum of the lanes.
    fn total(&self, sums: &<Self::Sums as Group>::Point) -> Self::Point;

    /// A square root of each fraction, if each has one. Lanes may take two in the time of one.
    #[inline(always)]
    fn sqrt_ratios_vartime<const N: usize>(&self, ratios: &[Ratio<Self>; N]) -> Option<[Coordinate<Self>; N]>
    where
        Self::Field: Encoded,
    {
        let mut roots = <[_; N]>::ZEROED;
        for (root, (u, v)) in roots.iter_mut().zip(ratios) {
            *root = self.field().sqrt_ratio_vartime(u, v)?;
        }
        Some(roots)
    }
}

/// Marks a model that uses no lanes.
pub trait SingleLane: Model + Packs<<Self as Model>::Entry> {}

impl<M: SingleLane> ParallelSums for M {
    const LANES: usize = 1;
    type Sums = M;
    type Terms = M::Entry;

    #[inline(always)]
    fn sums(&self) -> &M {
        self
    }

    fn terms(&self, points: &[Affine<Coordinate<M>>]) -> M::Entry {
        self.entry(&points[0])
    }

    #[inline(always)]
    fn total(&self, sums: &M::Point) -> M::Point {
        *sums
    }
}

/// Declares a point form: a struct of field elements that is plain data.
#[macro_export]
macro_rules! point_form {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[repr(C)]
        #[allow(missing_docs, reason = "the form's comment names its coordinates")]
        pub struct $name<El> {
            $($(#[$field_doc])* pub $field: El,)+
        }

        // SAFETY: every field has the same `Words` type, so there is no padding.
        unsafe impl<El: $crate::ct::Words> $crate::ct::Words for $name<El> {}
    };
}
pub use point_form;
