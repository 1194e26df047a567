//! Batch normalisation of public points to Z = 1.

use fourfold::ct::Words;
use fourfold::field::{Field, invert_all};
use fourfold::model::Model;

/// The number of points that share one inversion.
const BATCH: usize = 64;

/// Scales every point to Z = 1, except the identity of a Weierstrass curve. Points that already have Z = 1 cost
/// nothing.
pub fn normalize_vartime<M: Model>(g: &M, points: &mut [M::Point]) {
    let f = g.field();
    let is_pending = |p: &&mut M::Point| {
        let z = g.denominator(p);
        !f.is_one_vartime(&z) && !f.is_zero_vartime(&z)
    };
    for batch in points.chunks_mut(BATCH) {
        if !batch.iter_mut().any(|p| is_pending(&p)) {
            continue;
        }
        let ([denominators, inverses], mut count) = (&mut [[Words::ZEROED; BATCH]; 2], 0);
        for p in batch.iter_mut().filter(is_pending) {
            denominators[count] = g.denominator(p);
            count += 1;
        }
        invert_all(f, &denominators[..count], &mut inverses[..count]);
        for (p, inverse) in batch.iter_mut().filter(is_pending).zip(inverses) {
            *p = g.lift(&g.scale(p, inverse));
        }
    }
}
