//! Pippenger's bucket method for multi-scalar multiplication, with signed digits and any addend. The Weierstrass curves
//! with tuned code have faster buckets, in [`affine_buckets`](super::affine_buckets).

use core::mem::MaybeUninit;

use super::interleave::Accumulator;
use crate::ct::Words;
use crate::limbs::{self, U256};
use crate::model::Caches;
use crate::recode::booth::booth_digit;

/// The widest window. Ten bits need 512 buckets, and are optimal for the most terms that a workspace can hold.
const MAX_WIDTH: usize = 10;

/// One term of a multi-scalar multiplication: `scalar` times `addend`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Term<A> {
    /// The point, in an addend form.
    pub addend: A,
    /// The non-negative scalar.
    pub scalar: U256,
}

// SAFETY: both fields are `Words`. If the addend is aligned to 16 bytes, both sizes are multiples of 16, so there
// is no padding.
unsafe impl<A: Words> Words for Term<A> {}

/// Returns the sum of all terms. Each window costs one addition for each term and two for each bucket.
pub(crate) fn sum_vartime<G: Caches<A>, A: Words>(g: &G, terms: &[Term<A>]) -> G::Point {
    let longest = terms.iter().map(|term| limbs::bit_length_vartime(&term.scalar)).max().unwrap_or(0);
    let windows = |width: usize| (longest + 1).div_ceil(width);
    let width = (1..=MAX_WIDTH).min_by_key(|&width| windows(width) * (terms.len() + (1 << width)));
    let width = width.unwrap_or(MAX_WIDTH);

    let mut total = Accumulator::<G>(None);
    // Only the buckets in use are initialised, because clearing all of them would take longer than a short sum.
    let mut storage = [const { MaybeUninit::<Accumulator<G>>::uninit() }; 1 << (MAX_WIDTH - 1)];
    let used = &mut storage[..1 << (width - 1)];
    used.iter_mut().for_each(|bucket| _ = bucket.write(Accumulator(None)));
    // SAFETY: every element of `used` has just been initialised.
    let buckets = unsafe { &mut *(&raw mut *used as *mut [Accumulator<G>]) };
    for window in (0..windows(width)).rev() {
        (0..width).for_each(|_| total.double(g));
        for term in terms {
            let digit = booth_digit(&term.scalar, window * width, width);
            if digit != 0 {
                buckets[digit.unsigned_abs() as usize - 1].add_vartime(g, &term.addend, digit < 0);
            }
        }
        // Bucket i has weight i + 1. It is part of that many running sums, which go from the top bucket down.
        let mut running = Accumulator::<G>(None);
        for bucket in buckets.iter_mut().rev() {
            if let Some(sum) = &bucket.0 {
                running.add_vartime(g, &g.cache(sum), false);
            }
            bucket.0 = None;
            if let Some(sum) = &running.0 {
                total.add_vartime(g, &g.cache(sum), false);
            }
        }
    }
    total.finish(g)
}
