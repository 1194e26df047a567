//! Batch verification: the weighted sum of all equations, as one multi-scalar multiplication.

use core::ops::Range;

use super::{Item, Items, Message, Scheme};
use crate::curves::{Cached, Curve, MultiScalar, Point};
use crate::model::{Adds, Caches, Model};
use crate::mul::buckets::Term;
use crate::scalar::Scalar;
use crate::workspace::Workspace;

/// [s c]G = [e] ([c]A) + [c]R, for the cofactor exponent c.
pub struct Relation<C: Curve> {
    pub(crate) s: Scalar,
    pub(crate) e: Scalar,
    pub(crate) cleared_key: Point<C>,
    pub(crate) cleared_r: Point<C>,
}

/// By how much a weighted sum of relations fails: its right side, less [s c]G.
#[inline(never)]
pub(crate) fn error_vartime<C: Curve>(curve: &C, s: &Scalar, mut right: Point<C>) -> Point<C> {
    let left = curve.times_small(&curve.multiply_base_vartime(s), curve.parameters().cofactor_exponent);
    curve.model().subtract(&mut right, &curve.model().cache(&left));
    right
}

/// A scheme whose signatures can be verified together.
pub trait Batched: Scheme {
    /// A signature and its key, with the message hashed and the points not yet decoded.
    type Claim;

    /// With fewer signatures than this to a group, [`Batched::verify_apart_vartime`] is the faster way.
    const SMALLEST_GROUP: usize;

    /// Verifies the first few of these items, each by its own equation. Returns how many, and how many were valid.
    fn verify_apart_vartime(
        &self,
        items: &impl Items,
        range: Range<usize>,
        workspace: &mut Workspace,
    ) -> (usize, usize);

    /// What a signature claims, if it and the key are well formed but for their points.
    fn claim_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Self::Claim>;

    /// Hands `each` the relation of each of one or two claims whose points are valid, with its index. Two at a time
    /// give the lanes four square roots to overlap.
    fn relations_vartime(&self, claims: &[&Self::Claim], each: &mut dyn FnMut(usize, Relation<Self::Curve>));
}

/// Adds up the right sides of relations, each times the z of its random weight.
pub(crate) struct Weigher<'a, S: Batched> {
    scheme: &'a S,
    /// The sum of [z e] ([c]A) + [z] ([c]R).
    pub right: MultiScalar<'a, S::Curve>,
    /// A claim that waits for a second.
    waiting: Option<Weighted<S::Claim>>,
}

struct Weighted<Claim> {
    index: usize,
    claim: Claim,
    weight: [u8; 16],
}

/// Takes the index and the z s of each item that is well formed, in order.
type Weighed<'a> = &'a mut dyn FnMut(usize, Scalar);

impl<'a, S: Batched> Weigher<'a, S> {
    pub(crate) fn new(scheme: &'a S, workspace: &'a mut [Term<Cached<S::Curve>>]) -> Self {
        Self { scheme, right: MultiScalar::new(scheme.curve(), workspace), waiting: None }
    }

    #[inline(never)]
    pub(crate) fn push_vartime(&mut self, index: usize, item: Item<impl Message + ?Sized>, weighed: Weighed) {
        let Some(claim) = self.scheme.claim_vartime(item.signature, item.message, item.public_key) else {
            return;
        };
        let next = Some(Weighted { index, claim, weight: *item.weight });
        match self.waiting {
            Some(_) => self.flush_with_vartime(next, weighed),
            None => self.waiting = next,
        }
    }

    /// Weighs the claim that waits, if one does.
    pub(crate) fn flush_vartime(&mut self, weighed: Weighed) {
        self.flush_with_vartime(None, weighed);
    }

    #[inline(never)]
    fn flush_with_vartime(&mut self, second: Option<Weighted<S::Claim>>, weighed: Weighed) {
        let Some(first) = &self.waiting.take() else { return };
        let (order, pair) = (self.scheme.curve().order(), [first, second.as_ref().unwrap_or(first)]);
        let claims = pair.map(|weighted| &weighted.claim);
        self.scheme.relations_vartime(&claims[..1 + usize::from(second.is_some())], &mut |i, relation| {
            let z = self.right.push_weighted_vartime(&relation.cleared_r, &pair[i].weight);
            self.right.push_vartime(&relation.cleared_key, &order.mul(&z, &relation.e));
            weighed(pair[i].index, order.mul(&z, &relation.s));
        });
    }
}

/// Signatures of one scheme, to be verified together.
pub struct Batch<'a, S: Batched> {
    weigher: Weigher<'a, S>,
    /// The sum of z s.
    s: Scalar,
    /// The signatures that were pushed, less those that proved well formed.
    unweighed: usize,
}

impl<'a, S: Batched> Batch<'a, S> {
    /// A signature takes up to six terms of `workspace`, which is summed and reused whenever it fills.
    pub fn new(scheme: &'a S, workspace: &'a mut [Term<Cached<S::Curve>>]) -> Self {
        Self { weigher: Weigher::new(scheme, workspace), s: Scalar::ZERO, unweighed: 0 }
    }

    fn weigh(&mut self, step: impl FnOnce(&mut Weigher<S>, Weighed)) {
        let order = self.weigher.scheme.curve().order();
        step(&mut self.weigher, &mut |_, s| {
            (self.s, self.unweighed) = (order.add(&self.s, &s), self.unweighed - 1)
        });
    }

    /// Adds a signature, and says whether the batch can still be valid.
    pub fn push_vartime(&mut self, item: Item<impl Message + ?Sized>) -> bool {
        self.unweighed += 1;
        self.weigh(|weigher, weighed| weigher.push_vartime(0, item, weighed));
        self.unweighed == usize::from(self.weigher.waiting.is_some())
    }

    /// Whether every signature is valid. A false one passes with probability at most 2^-128.
    pub fn verify_vartime(mut self) -> bool {
        self.weigh(|weigher, weighed| weigher.flush_vartime(weighed));
        let curve = self.weigher.scheme.curve();
        let error = || error_vartime(curve, &self.s, self.weigher.right.finish_vartime());
        // Both sides are public.
        self.unweighed == 0 && curve.model().is_identity(&error()).declassify()
    }
}
