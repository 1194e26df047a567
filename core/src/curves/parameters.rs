//! The numbers that define a curve.

use crate::ct::Mask;
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;

/// A curve's parameters as plain words, independent of any field kernel.
#[derive(Debug)]
pub struct Parameters {
    /// The curve's name in the package's API.
    pub id: &'static str,
    /// The characteristic of the field.
    pub p: U256,
    /// The degree of the field: 1 for Fp, and 2 for Fp2.
    pub degree: usize,
    /// The curve equation with its coefficients.
    pub equation: Equation<U256>,
    /// The prime order n of the subgroup.
    pub order: Order,
    /// The least c for which [c]P lies in the subgroup of order n for every point P. It divides the cofactor.
    pub cofactor_exponent: u32,
    /// The generator G of the subgroup of order n.
    pub generator: Affine<U256>,
    /// The lattice that decomposes a scalar.
    pub lattice: Lattice,
    /// The constants of phi followed by those of psi, for a curve whose endomorphisms have dedicated formulas.
    pub endomorphism: &'static [U256],
}

impl Parameters {
    /// Tests whether a coordinate is canonical, that is whether each of its parts is below p.
    #[inline(always)]
    pub(crate) fn is_canonical(&self, words: &U256) -> Mask {
        let is_below_p = |i: usize| limbs::less_than(&[words[i], words[i + 1]], &[self.p[0], self.p[1]]);
        if self.degree == 2 { is_below_p(0) & is_below_p(2) } else { limbs::less_than(words, &self.p) }
    }

    /// Tests whether a public coordinate is canonical, that is whether each of its parts is below p.
    pub(crate) fn is_canonical_vartime(&self, words: &U256) -> bool {
        self.is_canonical(words).declassify()
    }

    /// Tests whether coordinates encode the identity, which is (0, 1) on an Edwards curve and (0, 0) on a
    /// Weierstrass curve.
    #[inline(always)]
    pub fn is_identity(&self, words: &Affine<U256>) -> Mask {
        let y = self.equation.is_edwards().into();
        Mask::all_zero(&words.x) & Mask::equal(&words.y, &[y, 0, 0, 0])
    }
}
