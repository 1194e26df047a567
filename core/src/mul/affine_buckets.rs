//! The buckets of Pippenger's method in affine coordinates, where many additions share one inversion.
//!
//! A bucket holds at most one point. When a second arrives, both leave for the next batch of additions, and their
//! sum arrives at the bucket afterwards like any other point. So the additions of a batch never depend on each
//! other, however the points are spread over the buckets, and nothing is sorted: points stream through, and the
//! memory does not depend on their number. An addition costs 5m + 1s.

use super::buckets::Term;
use super::interleave::Accumulator;
use crate::ct::{Words, words};
use crate::field::{Arithmetic, Field};
use crate::model::{Adds, Affine};
use crate::recode::booth::{Windows, booth_digit};
use crate::workspace::{Block, split_off};

/// The most additions that share an inversion. With so many, it takes about a fiftieth of their time.
pub const BATCH: usize = 1024;
const CACHE_LINE: usize = 64;

/// The affine points of a curve y^2 = x^3 + b of odd order, in a form for batches of additions.
pub trait AffineLanes {
    /// The field of the coordinates. Each of its values holds a coordinate of `LANES` points.
    type Field: Field;
    /// One or two.
    const LANES: usize;
    /// One point other than the identity, with carried coordinates.
    type Entry: Words;

    /// The arithmetic of the coordinates.
    fn field(&self) -> &Self::Field;
    /// The coordinates of the first `LANES` points, side by side.
    fn gather(&self, points: [&Self::Entry; 2]) -> Affine<Lanes<Self>>;
    /// The point in one lane.
    fn scatter(&self, points: &Affine<Lanes<Self>>, lane: usize) -> Self::Entry;
    /// The point times a public sign, which is 1 or -1.
    fn with_sign(&self, point: &Self::Entry, sign: i32) -> Self::Entry;
}

/// A coordinate of as many points as `G` has lanes.
pub type Lanes<G> = <<G as AffineLanes>::Field as Arithmetic>::El;

/// Rows of buckets for the signed digits of up to `width` bits, and the additions that are waiting.
pub struct Buckets<'a, G: AffineLanes> {
    curve: &'a G,
    width: usize,
    /// Row after row. The digit d has place d - 1 in its row.
    buckets: &'a mut [G::Entry],
    /// A bit for each bucket that holds a point.
    occupied: &'a mut [u64],
    /// The first `waiting` are the two points of an addition, and the bucket for their sum.
    summands: &'a mut [[G::Entry; 2]],
    targets: &'a mut [u64],
    waiting: usize,
    /// The running products of Montgomery's trick for inverting many denominators.
    products: &'a mut [Lanes<G>],
}

impl<'a, G: AffineLanes> Buckets<'a, G> {
    const BYTES_PER_ADDITION: usize = 2 * size_of::<G::Entry>() + size_of::<u64>() + size_of::<Lanes<G>>();
    /// A byte for each bucket is ample for its bit.
    const BYTES_PER_BUCKET: usize = size_of::<G::Entry>() + 1;
    /// Each part of the scratch space is rounded up to whole blocks, and the entries start on a cache line.
    const PADDING: usize = 3 * CACHE_LINE;

    /// The scratch space for so many buckets, and for batches of so many additions.
    pub const fn bytes(buckets: usize, batch: usize) -> usize {
        buckets * Self::BYTES_PER_BUCKET
            + batch * Self::BYTES_PER_ADDITION
            + Self::PADDING
            + size_of::<Block>()
    }

    /// The most buckets that fit in scratch space of so many bytes, beside batches of so many additions.
    pub const fn capacity(bytes: usize, batch: usize) -> usize {
        (bytes - Self::bytes(0, batch)) / Self::BYTES_PER_BUCKET
    }

    /// Empty buckets, 2^(width - 1) in each row. The scratch space that they leave decides the length of a batch, up
    /// to [`BATCH`].
    pub fn new(curve: &'a G, mut scratch: &'a mut [Block], rows: usize, width: usize) -> Self {
        let count = rows << (width - 1);
        let spare = size_of_val(scratch) - count * Self::BYTES_PER_BUCKET - Self::PADDING;
        let batch = BATCH.min(spare / Self::BYTES_PER_ADDITION);
        let occupied = split_off(&mut scratch, count.div_ceil(64));
        occupied.fill(0);
        let padding = scratch.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        split_off::<u64>(&mut scratch, padding / size_of::<u64>());
        let (buckets, summands) = (split_off(&mut scratch, count), split_off(&mut scratch, batch));
        let (products, targets) = (split_off(&mut scratch, batch), split_off(&mut scratch, batch));
        Self { curve, width, buckets, occupied, summands, targets, waiting: 0, products }
    }

    /// Adds `digit` times `point` to the sum of a row. The digit is at most 2^(width - 1) in size.
    #[inline(never)]
    pub fn add_vartime(&mut self, row: usize, digit: i32, point: &G::Entry) {
        if digit != 0 {
            let point = self.curve.with_sign(point, digit >> 31 | 1);
            self.insert(self.place(row, digit.unsigned_abs() as usize), &point);
            // Every sum of a batch may meet another point at once, so one flush need not free a place.
            while self.waiting == self.summands.len() {
                self.flush();
            }
        }
    }

    /// Adds to each row its window of every term's scalar, times that term's point.
    ///
    /// All rows together do not fit in the processor's nearer caches, but one does. So the rows take turns, and each is
    /// first read in order, which takes far less time than meeting its buckets at random.
    #[inline(never)]
    pub fn add_terms_vartime(&mut self, windows: &Windows, terms: &[Term<G::Entry>]) {
        let (row_length, mut start) = (1 << (self.width - 1), 0);
        for row in 0..windows.count {
            if terms.len() >= row_length {
                for bucket in &self.buckets[row * row_length..][..row_length] {
                    // SAFETY: the pointer is that of a live place.
                    words(bucket)
                        .iter()
                        .step_by(CACHE_LINE / 8)
                        .for_each(|word| _ = unsafe { (&raw const *word).read_volatile() });
                }
            }
            for term in terms {
                self.add_vartime(
                    row,
                    booth_digit(&term.scalar, start, windows.width(row)) as i32,
                    &term.addend,
                );
            }
            start += windows.width(row);
        }
    }

    /// Moves the sum of each row into its buckets for the powers of two. After that, nothing more may be added.
    ///
    /// A digit d with the top bit 2^j is 2^j + (d - 2^j), so its bucket moves to those two. That is two additions
    /// for each bucket, as in the usual running sums, but they are independent and can be batched.
    pub fn fold_vartime(&mut self) {
        // If a faulty machine had lost the width, the loop below would hang instead of trapping.
        assert!(self.width > 0);
        self.drain();
        for top in (1..self.width - 1).rev().map(|j| 1 << j) {
            for row in 0..self.buckets.len() >> (self.width - 1) {
                for digit in top + 1..2 * top {
                    if self.is_occupied(self.place(row, digit)) {
                        let point = self.buckets[self.place(row, digit)];
                        self.add_vartime(row, top as i32, &point);
                        self.add_vartime(row, (digit - top) as i32, &point);
                    }
                }
            }
            // Only a power of two can have received more than one point, so one batch completes all the others.
            self.flush();
        }
        self.drain();
    }

    /// After [`Buckets::fold_vartime`], the point that counts 2^bit times in the sum of a row, for `bit < width`.
    pub fn power(&self, row: usize, bit: usize) -> Option<&G::Entry> {
        let place = self.place(row, 1 << bit);
        self.is_occupied(place).then(|| &self.buckets[place])
    }

    /// After [`Buckets::fold_vartime`], the sum of some rows by Horner's rule. Each row is given with the width of its
    /// window, the most significant first. `addend` converts a bucket's point to a form that the group adds.
    pub fn total_vartime<H: Adds<A>, A: Words>(
        &self,
        group: &H,
        rows: impl Iterator<Item = (usize, usize)>,
        addend: impl Fn(&G::Entry) -> A,
    ) -> H::Point {
        let mut sum = Accumulator::<H>(None);
        for (row, width) in rows {
            for bit in (0..width).rev() {
                sum.double(group);
                if let Some(point) = self.power(row, bit) {
                    sum.add_vartime(group, &addend(point), false);
                }
            }
        }
        sum.finish(group)
    }

    #[inline(always)]
    fn place(&self, row: usize, digit: usize) -> usize {
        (row << (self.width - 1)) + digit - 1
    }

    #[inline(always)]
    fn is_occupied(&self, place: usize) -> bool {
        self.occupied[place / 64] >> (place % 64) & 1 == 1
    }

    /// Leaves the point in an empty bucket, or moves it to the batch together with the one that is there.
    #[inline(always)]
    fn insert(&mut self, place: usize, point: &G::Entry) {
        if self.is_occupied(place) {
            let [first, second] = &mut self.summands[self.waiting];
            *first = *point;
            *second = self.buckets[place];
            self.targets[self.waiting] = place as u64;
            self.waiting += 1;
        } else {
            self.buckets[place] = *point;
        }
        self.occupied[place / 64] ^= 1 << (place % 64);
    }

    fn drain(&mut self) {
        while self.waiting > 0 {
            self.flush();
        }
    }

    /// Computes the waiting additions and inserts their sums, which may start new ones.
    #[inline(never)]
    fn flush(&mut self) {
        let mut count = core::mem::take(&mut self.waiting);
        if !add_all(self.curve, &mut self.summands[..count], self.products, Line::Chord) {
            let chords;
            (chords, count) = self.separate_exceptions(count);
            let (distinct, equal) = self.summands[..count].split_at_mut(chords);
            let are_done = add_all(self.curve, distinct, self.products, Line::Chord)
                && add_all(self.curve, equal, self.products, Line::Tangent);
            assert!(are_done, "a curve of odd order has no point with y = 0");
        }
        for i in 0..count {
            let sum = self.summands[i][0];
            self.insert(self.targets[i] as usize, &sum);
        }
    }

    /// Drops the pairs of opposite points from the first `count`, and moves the pairs of equal points to the end.
    /// Returns where those start and end.
    #[cold]
    fn separate_exceptions(&mut self, mut count: usize) -> (usize, usize) {
        let (f, mut chords, mut next) = (self.curve.field(), 0, 0);
        while next < count {
            let [p, q] = self.summands[next].each_ref().map(|point| self.curve.gather([point; 2]));
            let mut move_to = |place: usize| {
                self.summands.swap(next, place);
                self.targets.swap(next, place);
            };
            if !f.is_zero_vartime(&f.sub(&p.x, &q.x)) {
                move_to(chords);
                (chords, next) = (chords + 1, next + 1);
            } else if f.is_zero_vartime(&f.sub(&p.y, &q.y)) {
                next += 1;
            } else {
                count -= 1;
                move_to(count);
            }
        }
        (chords, count)
    }
}

/// The line whose slope an addition needs: through two points with different x, or at a point that is doubled.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Chord,
    Tangent,
}

/// The pairs of points that one step adds, one in each lane.
#[derive(Clone, Copy)]
struct Step {
    places: [usize; 2],
    line: Line,
}

impl Step {
    /// If the pairs do not fill the last step, its spare lane repeats a pair.
    #[inline(always)]
    fn new<G: AffineLanes>(index: usize, count: usize, line: Line) -> Self {
        Self { places: [index * G::LANES, (index * G::LANES + 1).min(count - 1)], line }
    }

    /// The first and the second points. They are gathered again for each use, which costs less than keeping them
    /// across a product.
    #[inline(always)]
    fn summands<G: AffineLanes>(self, g: &G, pairs: &[[G::Entry; 2]]) -> [Affine<Lanes<G>>; 2] {
        let (low, high) = (&pairs[self.places[0]], &pairs[self.places[G::LANES - 1]]);
        [g.gather([&low[0], &high[0]]), g.gather([&low[1], &high[1]])]
    }

    /// Multiplies `value` by the denominator of the slope.
    #[inline(never)]
    fn times_denominator<G: AffineLanes>(self, g: &G, pairs: &[[G::Entry; 2]], value: &mut Lanes<G>) {
        let (f, [p, q]) = (g.field(), self.summands(g, pairs));
        f.mul_assign(value, &if self.line == Line::Chord { f.sub(&q.x, &p.x) } else { f.twice(&p.y) });
    }

    /// Multiplies `value` by the numerator of the slope.
    #[inline(always)]
    fn times_numerator<G: AffineLanes>(self, g: &G, pairs: &[[G::Entry; 2]], value: &mut Lanes<G>) {
        let (f, [p, q]) = (g.field(), self.summands(g, pairs));
        let tangent = || f.mul(&f.sqr(&p.x), &f.small(3));
        f.mul_assign(value, &if self.line == Line::Chord { f.sub(&q.y, &p.y) } else { tangent() });
    }
}

/// Replaces the first point of each pair by the pair's sum. Returns false, and changes no point, if a slope has the
/// denominator zero.
#[inline(never)]
fn add_all<G: AffineLanes>(
    g: &G,
    pairs: &mut [[G::Entry; 2]],
    products: &mut [Lanes<G>],
    line: Line,
) -> bool {
    if pairs.is_empty() {
        return true;
    }
    let (f, products) = (g.field(), &mut products[..pairs.len().div_ceil(G::LANES)]);

    // Each step keeps the product of the denominators before it.
    let mut running = f.one();
    for (index, before) in products.iter_mut().enumerate() {
        *before = running;
        Step::new::<G>(index, pairs.len(), line).times_denominator(g, pairs, &mut running);
    }
    if f.is_zero_vartime(&running) {
        return false;
    }

    let mut inverse = f.inv(&running);
    for (index, slope) in products.iter_mut().enumerate().rev() {
        let step = Step::new::<G>(index, pairs.len(), line);
        f.mul_assign(slope, &inverse);
        step.times_denominator(g, pairs, &mut inverse);
        step.times_numerator(g, pairs, slope);
        let square = f.sqr(slope);
        let [p, q] = step.summands(g, pairs);
        let x = f.carry(&f.sub(&square, &f.add(&p.x, &q.x)));
        f.mul_assign(slope, &f.sub(&p.x, &x));
        let sum = Affine { x, y: f.carry(&f.sub(slope, &step.summands(g, pairs)[0].y)) };
        unroll!(lane < 2 => if lane < G::LANES {
            pairs[step.places[lane]][0] = g.scatter(&sum, lane);
        });
    }
    true
}
