//! Fixed-base scalar multiplication by a signed comb, whose shape and digits are in [`crate::recode::comb`].

use crate::ct::{Mask, Words};
use crate::model::{Adds, Caches, Group};
use crate::probe::{Phase, Step};
use crate::recode::Digit;
use crate::recode::comb::Comb;

/// The largest number of teeth that a comb may have.
pub(crate) const MAX_TEETH: usize = 8;

/// Generates the table entries of one block of a comb. They come in Gray code order, so that each takes one
/// addition.
pub struct Block<Point, A> {
    point: Point,
    /// Twice the point of each tooth. Flipping a tooth's sign adds or subtracts it.
    turns: [A; MAX_TEETH],
    count: usize,
}

impl<Point: Words, A: Words> Block<Point, A> {
    /// Starts a block. On entry, `base` is 2^i G for the bit position i of the block's first tooth. On return, it
    /// is the base of the next block.
    pub fn new<G: Caches<A, Point = Point>>(g: &G, comb: &Comb, base: &mut Point) -> Self {
        g.note(|| Step::Phase(Phase::Table));
        // In entry 0, the top tooth is positive and all others are negative.
        let mut block = Self { point: g.identity(), turns: Words::ZEROED, count: 0 };
        for (tooth, turn) in block.turns.iter_mut().enumerate().take(comb.teeth) {
            g.add_signed_vartime(&mut block.point, &g.cache(base), tooth + 1 < comb.teeth);
            g.double(base);
            *turn = g.cache(base);
            (1..comb.spacing).for_each(|_| g.double(base));
        }
        block
    }

    /// Returns the index and the value of the next entry. A block has `comb.block_size()` entries.
    pub fn next<G: Adds<A, Point = Point>>(&mut self, g: &G) -> (usize, Point) {
        let index = self.count ^ self.count >> 1;
        if self.count > 0 {
            let tooth = self.count.trailing_zeros() as usize;
            g.add_signed_vartime(&mut self.point, &self.turns[tooth], index >> tooth & 1 == 0);
        }
        self.count += 1;
        (index, self.point)
    }
}

/// One term of a comb multiplication: the table of a point, an odd scalar of at most `comb.bits()` bits, and a mask
/// that negates the product.
///
/// The table holds the blocks one after another. With two SIMD lanes, each entry holds a point of block 2i and a
/// point of block 2i + 1.
pub type SignedTable<'a, A> = (&'a [A], &'a [u64], Mask);

/// Returns the sum of the products in `rows`, as one partial sum in each of the `lanes`. `look_up` reads a table
/// entry and takes the same arguments as [`Adds::look_up`].
#[inline(always)]
pub fn multiply<G: Adds<A>, A: Words, Stored>(
    g: &G,
    comb: &Comb,
    lanes: usize,
    rows: &[SignedTable<Stored>],
    look_up: impl Fn(&[Stored], [u32; 2], Mask) -> A,
) -> G::Point {
    g.note(|| Step::Phase(Phase::Loop));
    let (mut sum, mut is_first) = (G::Point::ZEROED, true);
    for column in (0..comb.spacing).rev() {
        if !is_first {
            g.double(&mut sum);
        }
        for &(table, k, negative) in rows {
            for (i, entries) in table.chunks_exact(comb.block_size()).enumerate() {
                let low = digit(g, comb, k, i * lanes, column, negative);
                let high = if lanes == 2 { digit(g, comb, k, i * lanes + 1, column, negative) } else { low };
                let entry =
                    look_up(entries, [low.index, high.index], Mask::per_lane([low.negative, high.negative]));
                if core::mem::take(&mut is_first) { sum = g.start(&entry) } else { g.add(&mut sum, &entry) }
            }
        }
    }
    sum
}

#[inline(always)]
fn digit<G: Group>(g: &G, comb: &Comb, k: &[u64], block: usize, column: usize, negative: Mask) -> Digit {
    let digit = comb.digit(k, block, column).negate_if(negative);
    for tooth in 0..comb.teeth {
        let agrees = (digit.index | comb.block_size() as u32) >> tooth & 1;
        let position = comb.position(block, tooth, column);
        g.note(|| Step::Digit { row: 0, position, digit: digit.signed(1) * (2 * agrees as i32 - 1) });
    }
    digit
}
