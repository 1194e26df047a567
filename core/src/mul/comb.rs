//! Fixed-base multiplication by a signed comb.

use crate::ct::{Mask, Words};
use crate::model::{Adds, Caches};
use crate::probe::{Phase, Step};
use crate::recode::comb::Comb;

/// The most teeth that a comb may have.
pub const MAX_TEETH: usize = 8;

/// Fills `points` with the `comb.block_size()` points of one block. `base` is 2^i G for the position i
/// of the block's first tooth, and moves on to the next block's.
pub fn block<G: Caches<A>, A: Words>(g: &G, comb: &Comb, base: &mut G::Point, points: &mut [G::Point]) {
    g.note(|| Step::Phase(Phase::Table));
    // Point 0 has the top tooth positive and all others negative; turning one adds twice its multiple.
    let (mut first, mut turns) = (g.identity(), [A::ZEROED; MAX_TEETH]);
    for (tooth, turn) in turns.iter_mut().enumerate().take(comb.teeth) {
        let mut multiple = g.cache(base);
        g.negate_addend_if(&mut multiple, Mask::public(tooth + 1 < comb.teeth));
        g.add(&mut first, &multiple);
        g.double(base);
        *turn = g.cache(base);
        (1..comb.spacing).for_each(|_| g.double(base));
    }
    points[0] = first;
    for index in 1..comb.block_size() {
        let tooth = index.ilog2() as usize;
        points[index] = points[index - (1 << tooth)];
        g.add(&mut points[index], &turns[tooth]);
    }
}

/// [k] G, or its negative, for an odd `k` of at most `comb.bits()` bits.
///
/// `table` holds the blocks in turn. With two `lanes` an entry holds two points, one of block 2i and one
/// of block 2i + 1, and the result is two partial sums.
#[inline(always)]
pub fn multiply<G: Adds<A>, A: Words>(
    g: &G,
    comb: &Comb,
    lanes: usize,
    table: &[A],
    k: &[u64],
    negative: Mask,
) -> G::Point {
    g.note(|| Step::Phase(Phase::Loop));
    let mut sum = G::Point::ZEROED;
    for column in (0..comb.spacing).rev() {
        let is_top = column + 1 == comb.spacing;
        if !is_top {
            g.double(&mut sum);
        }
        for (i, entries) in table.chunks_exact(comb.block_size()).enumerate() {
            let digit_of = |block: usize| {
                let digit = comb.digit(k, block, column).negate_if(negative);
                for tooth in 0..comb.teeth {
                    let agrees = (digit.index | comb.block_size() as u32) >> tooth & 1;
                    let position = comb.position(block, tooth, column);
                    g.note(|| Step::Digit {
                        row: 0,
                        position,
                        digit: digit.signed(1) * (2 * agrees as i32 - 1),
                    });
                }
                digit
            };
            let low = digit_of(i * lanes);
            let high = if lanes == 2 { digit_of(i * lanes + 1) } else { low };
            let (index, negative) = ([low.index, high.index], Mask::per_lane([low.negative, high.negative]));
            if is_top && i == 0 {
                sum = g.start(&g.look_up(entries, index, negative));
            } else {
                g.add_from_table(&mut sum, entries, index, negative);
            }
        }
    }
    sum
}
