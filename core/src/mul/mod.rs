//! Multiplications: digits and tables in, a point out, over any group.
//!
//! The regular methods run the same operations on every scalar. They keep it secret where the group is
//! also [`Complete`](crate::model::Complete), as `curves::Curve` demands; the lab counts them on others too.

pub mod buckets;
pub mod columns;
pub mod comb;
pub mod interleave;
pub mod regular;
pub mod table;

use crate::ct::{Mask, Words};
use crate::model::Adds;

/// Adds `q` where `mask` holds; the addition runs either way.
fn add_if<G: Adds<A>, A: Words>(g: &G, p: &mut G::Point, q: &A, mask: Mask) {
    let mut sum = *p;
    g.add(&mut sum, q);
    mask.assign(p, &sum);
}
