//! A curve as data.

use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;

#[derive(Debug)]
pub struct Parameters {
    pub id: &'static str,
    pub p: U256,
    /// 1 for Fp, 2 for Fp2.
    pub degree: usize,
    pub equation: Equation<U256>,
    pub order: Order,
    /// The least c for which [c]P lies in the subgroup of order n, whatever P is.
    pub cofactor_exponent: u32,
    pub generator: Affine<U256>,
    pub lattice: Lattice,
    /// The constants of phi, then those of psi, in the order that the curve's `Endo` reads them.
    pub endomorphism: &'static [U256],
}

impl Parameters {
    /// Whether each part of a coordinate is below p.
    pub fn is_canonical_vartime(&self, coordinate: &U256) -> bool {
        let below_p = |part: &[u64]| limbs::sub(&limbs::resize(part), &self.p).1 == 1;
        coordinate.chunks(4 / self.degree).all(below_p)
    }
}
