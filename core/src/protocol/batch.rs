//! Batch verification: a weighted sum of the equations of all signatures, checked by one multi-scalar multiplication.

use core::ops::Range;

use super::weights::WeightChain;
use super::{Item, Items, Message, Scheme};
use crate::curves::{Cached, Curve, MultiScalar, Point};
use crate::model::{Adds, Caches, Model};
use crate::mul::buckets::Term;
use crate::scalar::Scalar;
use crate::workspace::Workspace;

/// The equation of one signature: [s c]G = [e] ([c]A) + [c]R, where multiplying by c clears the cofactor.
pub struct Relation<C: Curve> {
    pub(crate) s: Scalar,
    pub(crate) e: Scalar,
    pub(crate) cleared_key: Point<C>,
    pub(crate) cleared_r: Point<C>,
}

/// The error of a weighted sum of equations: its right side minus [s c]G. It is the identity if the sum holds.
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

    /// For fewer signatures than this, [`Batched::verify_apart_vartime`] is faster than a batch.
    const SMALLEST_GROUP: usize;

    /// Hashes one link of the chain that gives the weights. Each scheme uses the hash function that it has anyway.
    fn hash_link(link: &[u8]) -> [u8; 32];

    /// Verifies some items at the start of `range`, each by its own equation. Returns how many it verified, and how
    /// many of those were valid.
    fn verify_apart_vartime(
        &self,
        items: &impl Items,
        range: Range<usize>,
        workspace: &mut Workspace,
    ) -> (usize, usize);

    /// Parses a signature and its key and hashes the message, without decoding any point. Returns `None` if the bytes
    /// are malformed.
    fn claim_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Self::Claim>;

    /// Decodes the points of one or two claims, and calls `each` with the index and the equation of every claim whose
    /// points are valid. Two claims need four square roots, which SIMD lanes can compute side by side.
    fn relations_vartime(&self, claims: &[&Self::Claim], each: &mut dyn FnMut(usize, Relation<Self::Curve>));
}

/// Accumulates the right sides of equations, each multiplied by its weight z.
pub(crate) struct Weigher<'a, S: Batched> {
    scheme: &'a S,
    /// The sum of [z e] ([c]A) + [z] ([c]R).
    pub right: MultiScalar<'a, S::Curve>,
    /// The source of the weights.
    pub chain: WeightChain,
    /// A claim that is held back, so that it can be decoded together with the next one.
    waiting: Option<Indexed<S::Claim>>,
}

struct Indexed<Claim> {
    index: usize,
    claim: Claim,
}

/// Is called, in order, with the index and the product z s of each item that is well formed.
type Weighed<'a> = &'a mut dyn FnMut(usize, Scalar);

impl<'a, S: Batched> Weigher<'a, S> {
    pub(crate) fn new(scheme: &'a S, seed: [u8; 32], workspace: &'a mut [Term<Cached<S::Curve>>]) -> Self {
        Self {
            scheme,
            right: MultiScalar::new(scheme.curve(), workspace),
            chain: WeightChain(seed),
            waiting: None,
        }
    }

    #[inline(never)]
    pub(crate) fn push_vartime(&mut self, index: usize, item: Item<impl Message + ?Sized>, weighed: Weighed) {
        let Some(claim) = self.scheme.claim_vartime(item.signature, item.message, item.public_key) else {
            return;
        };
        let next = Some(Indexed { index, claim });
        match self.waiting {
            Some(_) => self.flush_with_vartime(next, weighed),
            None => self.waiting = next,
        }
    }

    /// Adds the claim that was held back, if there is one.
    pub(crate) fn flush_vartime(&mut self, weighed: Weighed) {
        self.flush_with_vartime(None, weighed);
    }

    #[inline(never)]
    fn flush_with_vartime(&mut self, second: Option<Indexed<S::Claim>>, weighed: Weighed) {
        let Some(first) = &self.waiting.take() else { return };
        let (order, pair) = (self.scheme.curve().order(), [first, second.as_ref().unwrap_or(first)]);
        let claims = pair.map(|indexed| &indexed.claim);
        self.scheme.relations_vartime(&claims[..1 + usize::from(second.is_some())], &mut |i, relation| {
            let weight = self.chain.next(S::hash_link, &relation.s, &relation.e);
            let z = self.right.push_weighted_vartime(&relation.cleared_r, &weight);
            self.right.push_vartime(&relation.cleared_key, &order.mul(&z, &relation.e));
            weighed(pair[i].index, order.mul(&z, &relation.s));
        });
    }
}

/// Signatures of one scheme, to be verified together.
pub struct Batch<'a, S: Batched> {
    weigher: Weigher<'a, S>,
    /// The sum of the products z s.
    s: Scalar,
    /// How many signatures were pushed and are not in the sum, because they are malformed or held back.
    unweighed: usize,
}

impl<'a, S: Batched> Batch<'a, S> {
    /// Starts an empty batch. `seed` should be fresh random bytes, although a forger who knows it still needs about
    /// 2^128 hashes. A signature takes up to six terms of `workspace`, which is summed and reused whenever it is full.
    pub fn new(scheme: &'a S, seed: &[u8; 32], workspace: &'a mut [Term<Cached<S::Curve>>]) -> Self {
        Self { weigher: Weigher::new(scheme, *seed, workspace), s: Scalar::ZERO, unweighed: 0 }
    }

    fn weigh(&mut self, step: impl FnOnce(&mut Weigher<S>, Weighed)) {
        let order = self.weigher.scheme.curve().order();
        step(&mut self.weigher, &mut |_, s| {
            (self.s, self.unweighed) = (order.add(&self.s, &s), self.unweighed - 1)
        });
    }

    /// Adds a signature. Returns false once the batch is known to hold a malformed one.
    pub fn push_vartime(&mut self, item: Item<impl Message + ?Sized>) -> bool {
        self.unweighed += 1;
        self.weigh(|weigher, weighed| weigher.push_vartime(0, item, weighed));
        self.unweighed == usize::from(self.weigher.waiting.is_some())
    }

    /// Whether every signature is valid. A batch with an invalid one passes with probability at most 2^-128.
    pub fn verify_vartime(mut self) -> bool {
        self.weigh(|weigher, weighed| weigher.flush_vartime(weighed));
        let curve = self.weigher.scheme.curve();
        let error = || error_vartime(curve, &self.s, self.weigher.right.finish_vartime());
        // Both sides are public.
        self.unweighed == 0 && curve.model().is_identity(&error()).declassify()
    }
}
