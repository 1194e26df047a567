//! Tables of odd multiples.

use crate::ct::Words;
use crate::model::Caches;
use crate::probe::{Phase, Step};

/// Calls `each` with the index and the value of P, 3P, ..., (2 count - 1) P. Cost: one doubling and count - 1
/// additions.
#[inline(always)]
pub fn odd_multiples<G: Caches<A>, A: Words>(
    g: &G,
    p: &G::Point,
    count: usize,
    mut each: impl FnMut(usize, &G::Point),
) {
    g.note(|| Step::Phase(Phase::Table));
    let (mut multiple, mut step) = (*p, A::ZEROED);
    if count > 1 {
        let mut double = *p;
        g.double(&mut double);
        step = g.cache(&double);
    }
    for i in 0..count {
        if i > 0 {
            g.add(&mut multiple, &step);
        }
        each(i, &multiple);
    }
}
