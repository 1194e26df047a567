//! Scalar multiplication algorithms, generic over the group.
//!
//! The algorithms without `_vartime` in their names run the same sequence of operations for every scalar. That
//! keeps the scalar secret if the group is also [`Complete`](crate::model::Complete), which `curves::Curve`
//! requires. The lab also runs them on other groups, to count their operations.

pub mod affine_buckets;
pub mod buckets;
pub mod columns;
pub mod comb;
pub mod hexagonal;
pub mod interleave;
pub mod regular;
pub mod table;

use crate::ct::{Mask, Words};
use crate::model::Adds;

/// Adds `q` to `p` if the mask is set, in constant time. The addition is computed in both cases.
fn add_if<G: Adds<A>, A: Words>(g: &G, p: &mut G::Point, q: &A, mask: Mask) {
    let mut sum = *p;
    g.add(&mut sum, q);
    mask.assign(p, &sum);
}
