//! Batch verification: the weighted sum of all equations, as one multi-scalar multiplication.

use super::Format1;
use crate::curves::{Cached, Curve, MultiScalar};
use crate::model::Model;
use crate::mul::buckets::Term;
use crate::protocol::Message;
use crate::protocol::schnorr::{Claim, Schnorr};
use crate::scalar::Scalar;

pub struct Batch<'a, C: Curve> {
    curve: &'a C,
    /// The sum of [z e]([c]A) + [z]([c]R).
    right: MultiScalar<'a, C>,
    /// The sum of z s.
    s: Scalar,
    well_formed: bool,
}

impl<'a, C: Curve> Batch<'a, C> {
    /// A signature takes up to six terms of `workspace`, which is summed and reused whenever it fills.
    pub fn new(curve: &'a C, workspace: &'a mut [Term<Cached<C>>]) -> Self {
        Self { curve, right: MultiScalar::new(curve, workspace), s: Scalar::ZERO, well_formed: true }
    }

    /// Adds a signature, and says whether the batch can still be valid. `weight` is fresh randomness, which
    /// whoever made the signatures cannot foresee.
    pub fn push_vartime(
        &mut self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
        weight: &[u8; 16],
    ) -> bool {
        let (curve, order) = (self.curve, self.curve.order());
        let parsed = Claim::parse_vartime(curve, Format1::ENCODING, signature, public_key)
            .and_then(|claim| Some((Format1::ENCODING.decode_vartime(curve, claim.r)?, claim)));
        match parsed {
            Some((r, claim)) => {
                let e = Format1::challenge(curve, claim.r, &claim.compressed_key, message);
                let z = self.right.push_weighted_vartime(&curve.clear_cofactor(&r), weight);
                self.right.push_vartime(&claim.cleared_key, &order.mul(&z, &e));
                self.s = order.add(&self.s, &order.mul(&z, &claim.s));
            }
            None => self.well_formed = false,
        }
        self.well_formed
    }

    /// Whether every signature is valid. A false one passes with probability at most 2^-128.
    pub fn verify_vartime(self) -> bool {
        let curve = self.curve;
        let left =
            curve.times_small(&curve.multiply_base(&self.s.into()), curve.parameters().cofactor_exponent);
        // Both sides are public.
        self.well_formed && curve.model().equal(&left, &self.right.finish_vartime()).declassify()
    }
}
