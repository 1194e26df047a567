//! A curve as data.

use crate::ct::Mask;
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;

/// A curve as plain data, whatever kernel runs it.
#[derive(Debug)]
pub struct Parameters {
    /// The name that the package knows it by.
    pub id: &'static str,
    /// The characteristic.
    pub p: U256,
    /// 1 for Fp, 2 for Fp2.
    pub degree: usize,
    /// The shape and its coefficients.
    pub equation: Equation<U256>,
    /// The prime order n of the subgroup.
    pub order: Order,
    /// The least c for which [c]P lies in the subgroup of order n, whatever P is.
    pub cofactor_exponent: u32,
    /// G, of order n.
    pub generator: Affine<U256>,
    /// What splits a scalar.
    pub lattice: Lattice,
    /// The constants of phi, then those of psi, for a curve whose `Endo` has formulas of its own.
    pub endomorphism: &'static [U256],
}

impl Parameters {
    /// Whether each part of a coordinate is below p.
    #[inline(always)]
    pub(crate) fn is_canonical(&self, words: &U256) -> Mask {
        let is_below_p = |i: usize| limbs::less_than(&[words[i], words[i + 1]], &[self.p[0], self.p[1]]);
        if self.degree == 2 { is_below_p(0) & is_below_p(2) } else { limbs::less_than(words, &self.p) }
    }

    /// The same for a public coordinate.
    pub(crate) fn is_canonical_vartime(&self, words: &U256) -> bool {
        self.is_canonical(words).declassify()
    }

    /// Whether these are the words that stand for the identity: (0, 1), or on a Weierstrass curve (0, 0).
    #[inline(always)]
    pub fn is_identity(&self, words: &Affine<U256>) -> Mask {
        let y = self.equation.is_edwards().into();
        Mask::all_zero(&words.x) & Mask::equal(&words.y, &[y, 0, 0, 0])
    }
}
