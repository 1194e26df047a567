//! Variable-time multi-scalar multiplication with any number of terms, in bounded memory.

use super::{Cached, Curve, Point};
use crate::ct::Mask;
use crate::endo::Endo;
use crate::limbs::{self, U256};
use crate::model::{Adds, Caches, Group, Model};
use crate::mul::buckets::Term;
use crate::scalar::{Scalar, SubScalar};

/// A running multi-scalar multiplication. Each term is decomposed into terms with short scalars, and Pippenger's
/// method sums them whenever the workspace is full.
pub struct MultiScalar<'a, C: Curve> {
    curve: &'a C,
    terms: &'a mut [Term<Cached<C>>],
    used: usize,
    total: Point<C>,
}

impl<'a, C: Curve> MultiScalar<'a, C> {
    /// Starts an empty sum. `workspace` must hold at least one term, and larger ones are faster up to several
    /// thousand.
    pub fn new(curve: &'a C, workspace: &'a mut [Term<Cached<C>>]) -> Self {
        Self { curve, terms: workspace, used: 0, total: curve.model().identity() }
    }

    /// Adds [k]P to the sum.
    pub fn push_vartime(&mut self, p: &Point<C>, k: &Scalar) {
        let images = self.curve.endo().images(self.curve.model(), p);
        for (image, k) in images.iter().zip(&self.curve.decompose(k.words())).take(C::Endo::DIMENSION) {
            self.push_term(image, k);
        }
    }

    /// Adds [z]P for a random weight z, as batch verification needs, and returns z. Each of the 2^128 seeds gives a
    /// different z.
    ///
    /// In dimension 4, z = z0 + z1 lambda, where z0 and z1 are the seed's two words read as signed integers and
    /// lambda is the eigenvalue of psi. So z needs no decomposition. Two seeds cannot give the same z, because the
    /// lattice of that eigenvalue has no vector so short.
    pub fn push_weighted_vartime(&mut self, p: &Point<C>, seed: &[u8; 16]) -> Scalar {
        let (order, words) = (self.curve.order(), limbs::from_le_bytes::<2>(seed));
        let as_scalar = |k: &SubScalar| order.negate_if(&order.reduce_vartime(&k.magnitude), k.negative);
        if C::Endo::DIMENSION < 4 {
            let z = SubScalar::positive(limbs::resize(&words));
            self.push_term(p, &z);
            return as_scalar(&z);
        }
        let [z0, z1] = words.map(|word| SubScalar::from_twos_complement(&[word]));
        let mut image = *p;
        self.curve.endo().apply(self.curve.model(), 1, &mut image);
        self.push_term(p, &z0);
        self.push_term(&image, &z1);
        let lambda: &U256 = &self.curve.parameters().lattice.eigenvalues[1];
        order.add(&as_scalar(&z0), &order.mul(&as_scalar(&z1), &order.reduce_vartime(lambda)))
    }

    /// Returns the terms that have been pushed since the workspace was last full.
    pub(crate) fn terms(&self) -> &[Term<Cached<C>>] {
        &self.terms[..self.used]
    }

    fn push_term(&mut self, p: &Point<C>, k: &SubScalar) {
        if self.used == self.terms.len() {
            self.flush_vartime();
        }
        let term = &mut self.terms[self.used];
        (term.addend, term.scalar) = (self.curve.model().cache(p), k.magnitude);
        // The scalar is public.
        if k.negative.declassify() {
            self.curve.model().negate_addend_if(&mut term.addend, Mask::TRUE);
        }
        self.used += 1;
    }

    fn flush_vartime(&mut self) {
        let g = self.curve.model();
        g.add_point(&mut self.total, &self.curve.sum_vartime(&self.terms[..self.used]));
        self.used = 0;
    }

    /// Returns the sum of all terms.
    pub fn finish_vartime(mut self) -> Point<C> {
        self.flush_vartime();
        self.total
    }
}
