//! Batch verification: the weighted sum of all equations, as one multi-scalar multiplication.

use super::Message;
use crate::curves::{Cached, Curve, MultiScalar, Point};
use crate::model::Model;
use crate::mul::buckets::Term;
use crate::scalar::Scalar;

/// [s c]G = [e]([c]A) + [c]R, for the cofactor exponent c.
pub struct Equation<C: Curve> {
    pub s: Scalar,
    pub e: Scalar,
    pub cleared_key: Point<C>,
    pub cleared_r: Point<C>,
}

/// A scheme whose verification is such an equation.
pub trait Batched {
    /// What a signature claims, if it and the key are well formed.
    fn equation_vartime<C: Curve>(
        curve: &C,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Equation<C>>;
}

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
    pub fn push_vartime<S: Batched>(
        &mut self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
        weight: &[u8; 16],
    ) -> bool {
        let order = self.curve.order();
        match S::equation_vartime(self.curve, signature, message, public_key) {
            Some(Equation { s, e, cleared_key, cleared_r }) => {
                let z = self.right.push_weighted_vartime(&cleared_r, weight);
                self.right.push_vartime(&cleared_key, &order.mul(&z, &e));
                self.s = order.add(&self.s, &order.mul(&z, &s));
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
