//! The common code of the bulk ECDH, verification and recovery calls. It reads the items in chunks, and multiplies
//! each chunk as one batch.

use core::ops::Range;

use super::sec1;
use super::{ORDER, Secp256k1Curve};
use crate::ct::Words;
use crate::curves::OnCurve;
use crate::limbs::U256;
use crate::model::Affine;
use crate::protocol::unchecked::Unchecked;
use crate::scalar::Scalar;
use crate::secp256k1::curve::MAX_BATCH_SIZE;
use crate::workspace::Workspace;

/// The linear combination ([s]G + [k]P) / divisor that a verification or recovery computes, where `numerators` is
/// `[s, k]`. For a verification, `x` and `id` are the expected r and recovery id.
#[derive(Clone, Copy)]
pub(super) struct Combination {
    pub numerators: [Scalar; 2],
    pub divisor: Scalar,
    pub x: U256,
    pub id: Option<u8>,
}

impl Combination {
    pub(crate) const NONE: Self =
        Self { numerators: [Scalar::ZERO; 2], divisor: Scalar::ZERO, x: [0; 4], id: None };

    /// Returns s / divisor and k / divisor.
    pub(crate) fn scalars(&self) -> [Scalar; 2] {
        let inverse = ORDER.inv(&self.divisor);
        self.numerators.map(|numerator| ORDER.mul(&numerator, &inverse))
    }
}

/// A well-formed item: its index in the input, its validated point and its combination.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub index: usize,
    pub point: OnCurve,
    pub sum: Combination,
}

/// A function that parses the item at an index into its point and combination, or returns `None` if it is
/// malformed.
type Read<'a> = &'a dyn Fn(usize) -> Option<(Unchecked, Combination)>;

/// Returns the first chunk of `range`. The chunks have equal sizes, so that the last one is not too short to batch.
pub(super) fn first_chunk<C: Secp256k1Curve>(range: Range<usize>) -> Range<usize> {
    range.start..range.start + range.len().div_ceil(range.len().div_ceil(C::BATCH_SIZE).max(1))
}

/// Reads and validates the items, and calls `run` with each chunk of valid ones. Invalid items are left out, so
/// they cannot affect the others.
#[inline(never)]
pub(super) fn in_chunks<C: Secp256k1Curve>(
    curve: &C,
    mut range: Range<usize>,
    read: Read,
    run: &mut dyn FnMut(&mut [Task]),
) {
    let mut tasks = [Task { index: 0, point: OnCurve::PLACEHOLDER, sum: Combination::NONE }; MAX_BATCH_SIZE];
    while !range.is_empty() {
        let indices = first_chunk::<C>(range.clone());
        range.start = indices.end;
        let (mut unchecked, mut count) = (indices.filter_map(|index| Some((index, read(index)?))), 0);
        while let Some(first) = unchecked.next() {
            let second = unchecked.next();
            let points =
                sec1::check_both_vartime(curve, [&first.1.0, &second.as_ref().unwrap_or(&first).1.0]);
            for (item, point) in [Some(first), second].iter().zip(points) {
                if let (&Some((index, (_, sum))), Some(point)) = (item, point) {
                    tasks[count] = Task { index, point, sum };
                    count += 1;
                }
            }
        }
        if count > 0 {
            run(&mut tasks[..count]);
        }
    }
}

/// Computes the combination of each well-formed item, and calls `finish` with the item and the resulting point.
#[inline(never)]
pub(super) fn sum_each_vartime<C: Secp256k1Curve>(
    curve: &C,
    range: Range<usize>,
    workspace: &mut Workspace,
    read: Read,
    finish: &mut dyn FnMut(&Task, &Affine<U256>),
) {
    in_chunks(curve, range, read, &mut |tasks| {
        if tasks.iter().any(|task| task.sum.divisor != Scalar::ONE) {
            ORDER.divide_all::<_, MAX_BATCH_SIZE>(tasks, |Task { sum, .. }| {
                (&mut sum.numerators, &sum.divisor)
            });
        }
        curve.multiply_both_each_vartime(
            workspace,
            (&|i| tasks[i].point, tasks.len()),
            &|i| tasks[i].sum.numerators,
            &mut |i, point| finish(&tasks[i], point),
        );
    });
}

/// Tests stored coordinates for the identity. The order is odd, so no other point has y = 0.
pub(super) fn is_identity_vartime(point: &Affine<U256>) -> bool {
    point.y == U256::ZEROED
}
