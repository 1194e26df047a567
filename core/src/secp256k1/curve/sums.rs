//! Multi-scalar multiplication on secp256k1, with buckets in affine coordinates. An addition there takes half the
//! products of a projective one.

use core::mem::MaybeUninit;

use super::{B, Plain};
use crate::ct::Mask;
use crate::field::f64x2::Doubles;
use crate::field::{Field, Lanes};
use crate::limbs;
use crate::model::{Affine, Model};
use crate::mul::affine_buckets::{AffineLanes, Buckets};
use crate::mul::buckets::Term;
use crate::recode::booth::Windows;
use crate::secp256k1::field::f43::{Element, F43};
use crate::secp256k1::model::paired::{Entry, PairedProjective, Point};
use crate::workspace::Block;

/// The most scratch space that a sum takes on the stack. With it, the buckets fit in a second-level cache.
const SCRATCH_BYTES: usize = 768 << 10;
/// The most additions that share an inversion.
const BATCH: usize = 512;

/// A model whose points can enter affine buckets.
pub(super) trait AffineTerms: Model + AffineLanes<Entry = <Self as Model>::Entry> {
    /// X and Y of a projective point, which are its affine coordinates if Z is one.
    fn numerators(&self, p: &Self::Cached) -> <Self as Model>::Entry;
}

/// Returns the sum of all terms.
#[inline(never)]
pub(super) fn sum_vartime<M: AffineTerms>(g: &M, terms: &[Term<M::Cached>]) -> M::Point {
    let longest = terms.iter().map(|term| limbs::bit_length_vartime(&term.scalar)).max().unwrap_or(0).max(2);
    let capacity = Buckets::<M>::capacity(SCRATCH_BYTES, BATCH);
    let windows = Windows::cheapest(longest, terms.len(), longest / 2, capacity, |count| count);

    // Only the part in use is initialised, because clearing all of it would take longer than a short sum.
    let bytes =
        Buckets::<M>::bytes(windows.count << (windows.max_width() - 1), BATCH.min(1 + 32 * terms.len()));
    let mut storage = [const { MaybeUninit::<Block>::uninit() }; SCRATCH_BYTES / size_of::<Block>()];
    let used = &mut storage[..bytes / size_of::<Block>()];
    used.fill(MaybeUninit::zeroed());
    // SAFETY: every element of `used` has just been initialised.
    let scratch = unsafe { &mut *(&raw mut *used as *mut [Block]) };

    let (f, mut buckets) = (Model::field(g), Buckets::new(g, scratch, windows.count, windows.max_width()));
    for Term { addend, scalar } in terms {
        // Points that come from bytes or from the host are affine already.
        let point = g.start(addend);
        let z = g.denominator(&point);
        let entry = match f.is_one_vartime(&z) {
            true => g.numerators(addend),
            false if f.is_zero_vartime(&z) => continue,
            false => g.entry(&g.to_affine(&point)),
        };
        for (row, digit) in windows.digits_vartime(scalar).enumerate() {
            buckets.add_vartime(row, digit, &entry);
        }
    }
    buckets.fold_vartime();
    buckets.total_vartime(g, windows.rows(), |entry| *entry)
}

impl<F: Field> AffineLanes for Plain<F> {
    type Field = F;
    const LANES: usize = 1;
    type Entry = Affine<F::El>;

    #[inline(always)]
    fn field(&self) -> &F {
        &self.field
    }

    #[inline(always)]
    fn gather(&self, [point, _]: [&Affine<F::El>; 2]) -> Affine<F::El> {
        *point
    }

    #[inline(always)]
    fn scatter(&self, point: &Affine<F::El>, _: usize) -> Affine<F::El> {
        *point
    }

    #[inline(always)]
    fn with_sign(&self, point: &Affine<F::El>, sign: i32) -> Affine<F::El> {
        let mut signed = *point;
        self.field.negate_if(&mut signed.y, Mask::public(sign < 0));
        signed
    }
}

impl<F: Field> AffineTerms for Plain<F> {
    fn numerators(&self, p: &Self::Cached) -> Affine<F::El> {
        Affine { x: p.x, y: p.y }
    }
}

impl<V: Doubles> AffineLanes for PairedProjective<V, B> {
    type Field = F43<V>;
    const LANES: usize = 2;
    type Entry = Entry<Element<V>>;

    #[inline(always)]
    fn field(&self) -> &F43<V> {
        self.lanes()
    }

    #[inline(always)]
    fn gather(&self, [low, high]: [&Entry<Element<V>>; 2]) -> Affine<Element<V>> {
        Affine { x: self.lanes().lows(&low.xy, &high.xy), y: self.lanes().highs(&low.xy, &high.xy) }
    }

    #[inline(always)]
    fn scatter(&self, Affine { x, y }: &Affine<Element<V>>, lane: usize) -> Entry<Element<V>> {
        Entry { xy: if lane == 0 { self.lanes().lows(x, y) } else { self.lanes().highs(x, y) } }
    }

    #[inline(always)]
    fn with_sign(&self, point: &Entry<Element<V>>, sign: i32) -> Entry<Element<V>> {
        Entry { xy: self.lanes().scale(&point.xy, [1, sign]) }
    }
}

impl<V: Doubles> AffineTerms for PairedProjective<V, B> {
    fn numerators(&self, p: &Point<Element<V>>) -> Entry<Element<V>> {
        Entry { xy: self.lanes().lows(&p.xz, &p.yy) }
    }
}
