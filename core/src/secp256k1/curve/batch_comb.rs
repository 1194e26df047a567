//! Many secret multiples of G in lockstep, using the [comb](crate::mul::comb) and batch affine arithmetic. Each scalar
//! takes a slot, whose two lanes sum the even and the odd blocks of the comb.
//!
//! No step is exceptional. A lane's sum and its next term are sums of distinct powers of two with signs, and share no
//! power. So is their sum or difference, which therefore is not zero. Its powers span fewer bits than n has, since a
//! lane lacks either the first block or the last, so it is not a multiple of n either. The two lanes may end as equal
//! points, and must be added by a complete formula.

use super::{B, COMB, Secp256k1};
use crate::ct::Mask;
use crate::curves::each::{Results, Term, store_each};
use crate::curves::generated::SECP256K1;
use crate::curves::multiples::base_comb;
use crate::field::f64x2::Doubles;
use crate::model::{Adds, Affine, Packs, ParallelSums};
use crate::recode::comb::make_odd;
use crate::secp256k1::model::batch_affine::{BatchAffine, SLOTS};
use crate::secp256k1::model::paired::PairedProjective;
use crate::workspace::{Workspace, as_slice_of};

/// The number of additions in each column, of one block in each lane.
const PAIRS: usize = COMB.blocks / 2;

impl<V: Doubles> Secp256k1<'_, PairedProjective<V, B>> {
    /// Computes [k]G in constant time for the scalar of each term, which must be from 1 to n - 1. The caller must
    /// check the results for faults, and wipe the workspace.
    #[inline(never)]
    pub fn multiply_base_batch(&self, workspace: &mut Workspace, list: &[Term], results: Results) {
        const { assert!((COMB.blocks - 1) * COMB.teeth * COMB.spacing < SECP256K1.order.bits()) };
        let (g, table, state) = (self.model.sums(), base_comb(self), &mut as_slice_of(workspace)[0]);
        let mut sums =
            BatchAffine::<V, B> { field: self.model.lanes(), state, count: 0, is_invalid: Mask::FALSE };
        for (chunk, terms) in list.chunks(SLOTS).enumerate() {
            sums.count = terms.len();
            for step in 0..PAIRS * COMB.spacing {
                let (pair, column) = (step % PAIRS, COMB.spacing - 1 - step / PAIRS);
                if pair == 0 && step > 0 {
                    sums.double();
                }
                let entries = &table[pair * COMB.block_size()..][..COMB.block_size()];
                let points = &mut |slot: usize, term: &mut Affine<_>| {
                    let (k, negative) = make_odd(SECP256K1.order.n(), &terms[slot].k);
                    let [low, high] =
                        [0, 1].map(|lane| COMB.digit(&k, 2 * pair + lane, column).negate_if(negative));
                    *term = g.look_up_packed(
                        entries,
                        [low.index, high.index],
                        Mask::per_lane([low.negative, high.negative]),
                    );
                    Mask::FALSE
                };
                if step == 0 { sums.start(points) } else { sums.add(points) }
            }
            let total =
                |i: usize| self.model.total(&g.start(&Affine { x: sums.state.xs[i], y: sums.state.ys[i] }));
            store_each(self, terms.len(), &total, &mut |i, words| results(chunk * SLOTS + i, words));
        }
    }
}
