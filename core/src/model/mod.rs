//! Point formulas, and the traits that scalar multiplications are written over.
//!
//! A *model* is a curve shape with a coordinate system and its formulas. The running sum of a multiplication is the
//! *accumulator*, and a point in the form that is added to it is an *addend*. Costs count field multiplications (m)
//! and squarings (s).

pub mod edwards;
pub mod edwards_paired;
pub mod equation;
pub mod projective;

use crate::ct::{self, Mask, Words};
use crate::field::{Arithmetic, Encoded, Field, invert_all};
use crate::probe::Step;

/// A group of points with doubling and negation. [`Adds`] provides addition.
///
/// The formulas work in place, because on WebAssembly copying a point costs a fifth of a field multiplication.
pub trait Group {
    /// A point in the coordinates that the formulas compute in.
    type Point: Words;

    /// Returns the identity element.
    fn identity(&self) -> Self::Point;
    /// Doubles `p` in place.
    fn double(&self, p: &mut Self::Point);
    /// Negates `p` if the mask is set, in constant time.
    fn negate_if(&self, p: &mut Self::Point, mask: Mask);

    /// Describes the operations that follow, for a group that records a trace. By default this does nothing.
    #[inline(always)]
    fn note(&self, _step: impl FnOnce() -> Step) {}
}

/// A group that can add points given in the form `A`, such as affine or cached. Each form is a separate type, so a
/// formula cannot receive the wrong one.
pub trait Adds<A: Words>: Group {
    /// Sets `p` to p + q.
    fn add(&self, p: &mut Self::Point, q: &A);
    /// Negates the addend `q` if the mask is set, in constant time.
    fn negate_addend_if(&self, q: &mut A, mask: Mask);

    /// Converts the addend `q` to a point. This starts a sum more cheaply than adding `q` to the identity.
    fn start(&self, q: &A) -> Self::Point;

    /// Sets `p` to p - q.
    fn subtract(&self, p: &mut Self::Point, q: &A) {
        let mut negative = *q;
        self.negate_addend_if(&mut negative, Mask::TRUE);
        self.add(p, &negative);
    }

    /// Sets `p` to p - q if `negative` is true, and otherwise to p + q. The sign must be public.
    #[inline(always)]
    fn add_signed_vartime(&self, p: &mut Self::Point, q: &A, negative: bool) {
        if negative { self.subtract(p, q) } else { self.add(p, q) }
    }

    /// Adds `table[index]` to `p`, or subtracts it if `negative` is set, in constant time. [`ct::scan`] explains
    /// why there are two indices.
    #[inline(always)]
    fn add_from_table(&self, p: &mut Self::Point, table: &[A], index: [u32; 2], negative: Mask) {
        self.add(p, &self.look_up(table, index, negative));
    }

    /// Returns `table[index]`, negated if `negative` is set, in constant time.
    #[inline(never)]
    fn look_up(&self, table: &[A], index: [u32; 2], negative: Mask) -> A {
        let mut entry = A::ZEROED;
        ct::scan(&mut entry, table, index);
        self.negate_addend_if(&mut entry, negative);
        entry
    }
}

/// A group whose addends `A` have a packed form, which makes precomputed tables smaller and faster to scan.
pub trait Packs<A: Words>: Adds<A> {
    /// The packed form of an addend.
    type Packed: Words;

    /// Converts an addend to the packed form.
    fn pack(&self, q: &A) -> Self::Packed;

    /// Converts the packed form back to an addend.
    fn unpack(&self, packed: &Self::Packed) -> A;

    /// Returns the unpacked `table[index]`, negated if `negative` is set, in constant time.
    #[inline(always)]
    fn look_up_packed(&self, table: &[Self::Packed], index: [u32; 2], negative: Mask) -> A {
        let mut packed = Self::Packed::ZEROED;
        ct::scan(&mut packed, table, index);
        let mut entry = self.unpack(&packed);
        self.negate_addend_if(&mut entry, negative);
        entry
    }
}

/// A group that can convert any point to the addend form `A` without an inversion.
pub trait Caches<A: Words>: Adds<A> {
    /// Converts `p` to an addend.
    fn cache(&self, p: &Self::Point) -> A;
}

/// Marks formulas that do not branch and are correct for all points in the subgroup of order n, so that they are
/// safe for secrets.
///
/// Secrets reach incomplete formulas only on secp256k1, where [`hexagonal`](crate::secp256k1::mul::hexagonal) shows
/// that no exceptional case can arise.
pub trait Complete: Group {}

/// A point in affine coordinates. The identity of a Weierstrass curve has no such form.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Affine<El> {
    /// The x coordinate.
    pub x: El,
    /// The y coordinate.
    pub y: El,
}

// SAFETY: both fields have the same `Words` type, so there is no padding.
unsafe impl<El: Words> Words for Affine<El> {}

/// The type of a coordinate in the model `M`.
pub type Coordinate<M> = <<M as Model>::Field as Arithmetic>::El;

/// A fraction of two coordinates, as its numerator and denominator.
pub type Ratio<M> = (Coordinate<M>, Coordinate<M>);

/// A curve with a coordinate system: a group whose points can be converted to and from affine coordinates.
pub trait Model: Caches<<Self as Model>::Cached> + Adds<<Self as Model>::Entry> {
    /// The field of the coordinates.
    type Field: Field;
    /// The addend form for a projective point, which needs no inversion to compute.
    type Cached: Words;
    /// The addend form for an affine point. It is cheaper to add and to store, so precomputed tables use it.
    type Entry: Words;

    /// Returns the field of the coordinates.
    fn field(&self) -> &Self::Field;
    /// Converts an affine point to the model's coordinates.
    fn lift(&self, p: &Affine<Coordinate<Self>>) -> Self::Point;
    /// Converts an affine point to an addend.
    fn entry(&self, p: &Affine<Coordinate<Self>>) -> Self::Entry;

    /// Returns the coordinate Z, which must be inverted to make `p` affine.
    fn denominator(&self, p: &Self::Point) -> Coordinate<Self>;

    /// Converts `p` to affine coordinates, given the inverse of its [`Model::denominator`].
    fn scale(&self, p: &Self::Point, inverse: &Coordinate<Self>) -> Affine<Coordinate<Self>>;

    /// Tests whether `p` is the identity. An exceptional addition outside the subgroup yields all-zero coordinates,
    /// for which this is false.
    fn is_identity(&self, p: &Self::Point) -> Mask;

    /// Converts `p` to affine coordinates. The identity of a Weierstrass curve gives (0, 0).
    fn to_affine(&self, p: &Self::Point) -> Affine<Coordinate<Self>> {
        self.scale(p, &self.field().inv(&self.denominator(p)))
    }

    /// Converts up to N points to affine coordinates with one inversion, and calls `each` with every index and
    /// result. No point may be the identity of a Weierstrass curve.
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

    /// Sets `p` to p + q, for a `q` that is not yet in an addend form.
    fn add_point(&self, p: &mut Self::Point, q: &Self::Point) {
        self.add(p, &self.cache(q));
    }

    /// Tests whether `p` and `q` represent the same point.
    fn equal(&self, p: &Self::Point, q: &Self::Point) -> Mask {
        let mut difference = *p;
        self.subtract(&mut difference, &self.cache(q));
        self.is_identity(&difference)
    }
}

/// A model that can compute independent sums of affine points in parallel, one in each SIMD lane.
///
/// The comb uses this. It keeps every lane busy, so it is faster than spreading one point over the lanes. A model
/// without lanes computes a single sum.
pub trait ParallelSums: Model {
    /// The number of parallel sums, which is 1 or 2.
    const LANES: usize;
    /// The group whose elements hold one running sum in each lane.
    type Sums: Packs<Self::Terms>;
    /// The addend that holds one affine point in each lane.
    type Terms: Words;

    /// Returns the formulas for the parallel sums.
    fn sums(&self) -> &Self::Sums;
    /// Combines the first `LANES` points into one addend.
    fn terms(&self, points: &[Affine<Coordinate<Self>>]) -> Self::Terms;

    /// Adds up the parallel sums.
    fn total(&self, sums: &<Self::Sums as Group>::Point) -> Self::Point;

    /// Returns a square root of each fraction, or `None` if any has none. A model with lanes may compute several
    /// roots in parallel.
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

/// Marks a model without SIMD lanes, for which [`ParallelSums`] is a single sum.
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

/// Declares a struct of coordinates that implements [`Words`], so that it can be selected and scanned.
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
