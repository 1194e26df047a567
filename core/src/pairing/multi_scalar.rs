//! Sums of many public multiples by Pippenger's method, with signed windows and batched affine additions.
//!
//! The buckets of all windows are in memory at once, and the points are added to them some thousands at a time.
//! So a sum of any length takes the same scratch space, and its time grows no faster than its length.

use super::{PairingModel, Subgroup};
use crate::ct::{Words, words};
use crate::field::Field;
use crate::limbs::{self, U256};
use crate::mul::affine_buckets::{BATCH, Buckets};
use crate::mul::buckets::Term;
use crate::recode::booth::Windows;
use crate::scalar::{Scalar, SubScalar};
use crate::workspace::{Block, split_off};

/// The scratch space that the WebAssembly modules give to a sum. More would gain only beyond 2^17 points.
pub const SCRATCH_BYTES: usize = 10 << 20;

/// The most entries in the table of a prepared point.
const MAX_TABLE_LENGTH: usize = 32;
const MAX_MULTIPLES: usize = MAX_TABLE_LENGTH / 2;

/// The sum of some rows of folded buckets, by Horner's rule. Each row is given with the width of its window, the most
/// significant first.
pub fn total_vartime<M: PairingModel>(
    g: &M,
    buckets: &Buckets<M>,
    rows: impl Iterator<Item = (usize, usize)>,
) -> M::Point {
    buckets.total_vartime(g, rows, |point| g.lift(point))
}

/// The sub-scalars of a public scalar. A short one is its own first sub-scalar, which spares most of a witness the
/// decomposition.
fn decompose_vartime<M: PairingModel>(k: &Scalar) -> [SubScalar; 4] {
    let lattice = &M::PARAMETERS.lattice;
    let is_short = limbs::bit_length_vartime(k.words()) <= lattice.bits;
    lattice.decompose(if is_short { 1 } else { M::DIMENSION }, k.words())
}

/// 1 or -1.
#[inline(always)]
fn sign_vartime(k: &SubScalar) -> i32 {
    // The scalar is public.
    k.negative.word() as i32 | 1
}

/// A sum of multiples of points that are used once. Each window has a row of buckets.
pub struct MultiScalar<'a, M: PairingModel> {
    model: &'a M,
    windows: Windows,
    buckets: Buckets<'a, M>,
    /// The first `waiting` have yet to be added to the buckets.
    terms: &'a mut [Term<M::Entry>],
    waiting: usize,
}

impl<'a, M: PairingModel> MultiScalar<'a, M> {
    fn new(model: &'a M, mut scratch: &'a mut [Block], bits: usize, count: usize) -> Self {
        let room = size_of_val(scratch) / 4 / size_of::<Term<M::Entry>>();
        let terms = split_off(&mut scratch, room);
        let capacity = Buckets::<M>::capacity(size_of_val(scratch), BATCH);
        let windows = Windows::cheapest(bits, count, bits / 2, capacity, |count| count);
        let buckets = Buckets::new(model, scratch, windows.count, windows.max_width());
        Self { model, windows, buckets, terms, waiting: 0 }
    }

    /// An empty sum for [`MultiScalar::push_vartime`]. `count` is the number of points to expect, and affects only the
    /// speed.
    pub fn in_subgroup(model: &'a M, scratch: &'a mut [Block], count: usize) -> Self {
        Self::new(model, scratch, M::PARAMETERS.lattice.bits, M::DIMENSION * count)
    }

    /// Adds [k]P for a point of the subgroup, split by the endomorphism.
    #[inline(never)]
    pub fn push_vartime(&mut self, p: &M::Entry, k: &Scalar) {
        let scalars = decompose_vartime::<M>(k);
        let used = scalars.iter().rposition(|k| k.magnitude != [0; 4]).map_or(0, |last| last + 1);
        let mut image = *p;
        for (j, k) in scalars[..used].iter().enumerate() {
            if j > 0 {
                self.model.map_entry(&mut image);
            }
            self.push_term_vartime(&image, &k.magnitude, sign_vartime(k));
        }
    }

    /// An empty sum for [`MultiScalar::push_any_vartime`], of about `count` points.
    pub fn on_curve(model: &'a M, scratch: &'a mut [Block], count: usize) -> Self {
        match M::PARAMETERS.subgroup_test {
            None => Self::in_subgroup(model, scratch, count),
            Some(_) => Self::new(model, scratch, 256, count),
        }
    }

    /// Adds [k]P for any point of the curve and any integer. Outside the subgroup the endomorphism is no scalar and n
    /// is not the order, so where the curve has a cofactor this neither splits nor reduces k.
    pub fn push_any_vartime(&mut self, p: &M::Entry, k: &U256) {
        match M::PARAMETERS.subgroup_test {
            None => self.push_vartime(p, &<M::Curve as super::PairingCurve>::ORDER.reduce_vartime(k)),
            Some(_) => self.push_term_vartime(p, k, 1),
        }
    }

    #[inline(never)]
    fn push_term_vartime(&mut self, p: &M::Entry, k: &U256, sign: i32) {
        // A scalar of one digit, such as a bit of a witness, need not pass through the other windows.
        if limbs::bit_length_vartime(k) < self.windows.width(0) {
            return self.buckets.add_vartime(0, sign * k[0] as i32, p);
        }
        self.terms[self.waiting] = Term { addend: self.model.with_sign(p, sign), scalar: *k };
        self.waiting += 1;
        if self.waiting == self.terms.len() {
            self.flush_vartime();
        }
    }

    fn flush_vartime(&mut self) {
        self.buckets.add_terms_vartime(&self.windows, &self.terms[..core::mem::take(&mut self.waiting)]);
    }

    /// The sum of all that was pushed.
    pub fn finish_vartime(mut self) -> M::Point {
        self.flush_vartime();
        self.buckets.fold_vartime();
        total_vartime(self.model, &self.buckets, self.windows.rows())
    }
}

/// The shape of the tables of prepared points.
///
/// A point's table holds, for each of its images, the multiple by the weight of each window. All windows can then
/// share one row of buckets, which makes wider windows pay.
#[derive(Clone, Copy)]
pub struct Preparation(Windows);

impl Preparation {
    /// The cheapest shape for sums of `count` points in scratch space of so many bytes.
    pub fn new<M: PairingModel>(count: usize, scratch_bytes: usize) -> Self {
        let bits = M::PARAMETERS.lattice.bits;
        let capacity = Buckets::<M>::capacity(scratch_bytes, BATCH);
        Self(Windows::cheapest(bits, M::DIMENSION * count, MAX_TABLE_LENGTH / M::DIMENSION, capacity, |_| 1))
    }

    /// The number of entries in the table of one point.
    pub fn table_length<M: PairingModel>(&self) -> usize {
        M::DIMENSION * self.0.count
    }

    /// The most bits in a window.
    pub fn width(&self) -> usize {
        self.0.max_width()
    }

    /// Fills the table of a point of the subgroup. That of the identity is all zero bits.
    pub fn prepare_vartime<M: PairingModel>(
        &self,
        group: &Subgroup<M>,
        p: &M::Point,
        table: &mut [M::Entry],
    ) {
        let (g, count) = (&group.model, self.0.count);
        if g.field().is_zero_vartime(&g.denominator(p)) {
            return table.fill(M::Entry::ZEROED);
        }
        let mut multiples = [M::Point::ZEROED; MAX_MULTIPLES];
        multiples[0] = *p;
        for window in 1..count {
            multiples[window] = multiples[window - 1];
            (0..self.0.width(window - 1)).for_each(|_| g.double(&mut multiples[window]));
        }
        group.normalize::<MAX_MULTIPLES>(&multiples[..count], |window, entry, _| table[window] = *entry);
        for i in count..self.table_length::<M>() {
            table[i] = table[i - count];
            g.map_entry(&mut table[i]);
        }
    }

    /// Adds k times the point with this table to a row of buckets that are [`Preparation::width`] bits wide.
    #[inline(never)]
    pub fn push_vartime<M: PairingModel>(
        &self,
        buckets: &mut Buckets<M>,
        row: usize,
        table: &[M::Entry],
        k: &Scalar,
    ) {
        if words(&table[0]).iter().all(|&word| word == 0) {
            return;
        }
        for (multiples, k) in table.chunks_exact(self.0.count).zip(&decompose_vartime::<M>(k)) {
            for (multiple, digit) in multiples.iter().zip(self.0.digits_vartime(&k.magnitude)) {
                buckets.add_vartime(row, sign_vartime(k) * digit, multiple);
            }
        }
    }
}
