//! A verdict on each of many signatures, by group testing.
//!
//! The list is cut into groups, and each is verified as a [`Batch`](super::Batch). A group that fails is cut into
//! parts. The errors of the parts add up to the error of the group, so the last part needs no computing, and the
//! search ends as soon as the remaining error is zero. The size of a group depends on the share of invalid signatures
//! seen so far. Where that share is high, each signature is verified alone.

use core::ops::{ControlFlow, Range};

use super::Message;
use super::batch::{Batched, Weigher, error_vartime};
use crate::curves::{Cached, Curve, Point};
use crate::endo::Endo;
use crate::model::{Adds, Caches, Model};
use crate::mul::buckets::Term;
use crate::scalar::Scalar;
use crate::workspace::{Workspace, as_slice_of};

/// A signature to verify, with its message and key.
pub struct Item<'a, M: ?Sized> {
    /// The signature, which may be malformed.
    pub signature: &'a [u8],
    /// The message that was signed.
    pub message: &'a M,
    /// The public key, which may be malformed.
    pub public_key: &'a [u8],
}

/// A list of signatures, which is read one item at a time. An item may be read more than once.
pub trait Items {
    /// The type of each item's message.
    type Message: Message + ?Sized;

    /// Calls `body` with the item at `index`.
    fn with_item<R>(&self, index: usize, body: impl FnOnce(Item<Self::Message>) -> R) -> R;

    /// Records that an item is valid. An item for which this is never called is invalid.
    fn accept(&self, index: usize);
}

const FIRST_GROUP: usize = 32;
/// Until a signature is invalid, each group is this many times as large as all earlier groups together.
const GROWTH: usize = 8;
const LARGEST_GROUP: usize = 2048;
/// Testing a quarter of the remaining signatures at a time finds a single invalid one faster than bisection does.
const PARTS: usize = 4;

/// How many signatures were seen recently, and how many of them were invalid.
#[derive(Default)]
struct Tally {
    seen: usize,
    invalid: usize,
}

impl Tally {
    fn record(&mut self, seen: usize, invalid: usize) {
        (self.seen, self.invalid) = (self.seen + seen, self.invalid + invalid);
        // Older counts decay, so that a long run of valid signatures does not slow down many invalid ones after it.
        while self.invalid > 8 {
            (self.seen, self.invalid) = (self.seen / 2, self.invalid / 2);
        }
    }

    /// The size at which about one group in four fails, or `None` while no signature has been invalid.
    fn fitting_size(&self) -> Option<usize> {
        self.seen.checked_div(3 * self.invalid)
    }

    /// The size of the next group when `left` items remain, or `None` if verifying them one by one is faster.
    fn group_size<S: Batched>(&self, left: usize) -> Option<usize> {
        match self.fitting_size() {
            None if left <= S::SMALLEST_GROUP => return Some(left),
            None => Some(FIRST_GROUP.max(GROWTH * self.seen)),
            size => size,
        }
        .filter(|&size| size >= S::SMALLEST_GROUP)
    }
}

/// Calls `accept` for each of `count` items that would verify alone. Each test of a group or a part lets an invalid
/// one pass with probability at most 2^-128. `seed` should be fresh random bytes, as for [`Batch::new`](super::Batch::new).
pub fn verify_each_vartime<S: Batched>(
    scheme: &S,
    seed: &[u8; 32],
    items: &impl Items,
    count: usize,
    workspace: &mut Workspace,
) {
    let (mut tally, mut chain, mut next) = (Tally::default(), *seed, 0);
    while next < count {
        if let Some(size) = tally.group_size::<S>(count - next) {
            // Groups of equal size avoid a short, inefficient one at the end.
            let groups = (count - next).div_ceil(size.min(capacity::<S::Curve>()));
            next = verify_group(
                scheme,
                items,
                next..next + (count - next) / groups,
                workspace,
                &mut chain,
                &mut tally,
            );
        } else {
            let end = count.min(next + S::SMALLEST_GROUP.max(FIRST_GROUP).max(GROWTH * next));
            let (seen, valid) = scheme.verify_apart_vartime(items, next..end, workspace);
            tally.record(seen, seen - valid);
            next += seen;
        }
    }
}

/// The most signatures in a group: their terms must fit the workspace all at once.
fn capacity<C: Curve>() -> usize {
    let terms = C::Endo::DIMENSION + if C::Endo::DIMENSION == 4 { 2 } else { 1 };
    LARGEST_GROUP.min(size_of::<Workspace>() / size_of::<Term<Cached<C>>>() / terms)
}

/// Verifies a group, and returns the index of the first item that has no verdict yet. `chain` carries the state of the
/// weights from one group to the next.
#[inline(never)]
fn verify_group<S: Batched>(
    scheme: &S,
    items: &impl Items,
    range: Range<usize>,
    workspace: &mut Workspace,
    chain: &mut [u8; 32],
    tally: &mut Tally,
) -> usize {
    let (mut weigher, end) = (Weigher::new(scheme, *chain, as_slice_of(workspace)), range.end);
    let (mut members, mut count) = ([(0, Scalar::ZERO); LARGEST_GROUP], 0);
    let weighed = &mut |index, s| {
        members[count] = (index, s);
        count += 1;
    };
    range.for_each(|index| items.with_item(index, |item| weigher.push_vartime(index, item, weighed)));
    weigher.flush_vartime(weighed);
    *chain = weigher.chain.0;
    let mut group =
        BatchSearch { scheme, items, members: &members[..count], terms: weigher.right.terms(), tally };
    match group.settle(0..count, group.error(0..count)) {
        ControlFlow::Continue(()) => end,
        ControlFlow::Break(member) => members[member].0,
    }
}

/// The search for the invalid signatures of a group. The members are its well-formed items, each with its index and
/// its product z s. Each member owns the same number of consecutive `terms`.
struct BatchSearch<'a, S: Batched, I> {
    scheme: &'a S,
    items: &'a I,
    members: &'a [(usize, Scalar)],
    terms: &'a [Term<Cached<S::Curve>>],
    tally: &'a mut Tally,
}

impl<S: Batched, I: Items> BatchSearch<'_, S, I> {
    #[inline(never)]
    fn error(&self, part: Range<usize>) -> Point<S::Curve> {
        let (curve, share) = (self.scheme.curve(), self.terms.len() / self.members.len().max(1));
        let right = curve.sum_vartime(&self.terms[part.start * share..part.end * share]);
        let s = self.members[part].iter().fold(Scalar::ZERO, |sum, (_, s)| curve.order().add(&sum, s));
        error_vartime(curve, &s, right)
    }

    /// Accepts the valid members of a part whose error is known. If too many prove invalid, it breaks with the first
    /// member that has no verdict yet.
    fn settle(&mut self, mut part: Range<usize>, mut error: Point<S::Curve>) -> ControlFlow<usize> {
        let g = self.scheme.curve().model();
        // Signatures are public.
        while !g.is_identity(&error).declassify() {
            if part.len() <= 1 {
                self.tally.record(1, 1);
                return ControlFlow::Continue(());
            }
            if self.tally.fitting_size().is_some_and(|size| size < S::SMALLEST_GROUP) {
                return ControlFlow::Break(part.start);
            }
            let first = part.start..part.start + part.len().div_ceil(PARTS);
            let its_error = self.error(first.clone());
            g.subtract(&mut error, &g.cache(&its_error));
            part.start = first.end;
            self.settle(first, its_error)?;
        }
        self.tally.record(part.len(), 0);
        self.members[part].iter().for_each(|(index, _)| self.items.accept(*index));
        ControlFlow::Continue(())
    }
}

/// [`Batched::verify_apart_vartime`] for a scheme that has no better way than a loop.
pub(crate) fn one_by_one<I: Items>(
    items: &I,
    range: Range<usize>,
    verify: impl Fn(Item<I::Message>) -> bool,
) -> (usize, usize) {
    let seen = range.len().min(FIRST_GROUP);
    let valid = range.take(seen).filter(|&index| items.with_item(index, &verify));
    (seen, valid.inspect(|&index| items.accept(index)).count())
}
