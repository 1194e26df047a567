//! Kernels for secp256k1's field, modulo p = 2^256 - 2^32 - 977, with limbs that suit WebAssembly.

pub mod f43;
pub mod i29;

use crate::field::Arithmetic;
use crate::field::limb64::{Fp256, Kernel};
use crate::limbs::U256;

/// 2^256 modulo p.
pub(crate) const FOLD: i64 = (1 << 32) + 977;

/// The field's prime p.
pub const P: U256 = [-FOLD as u64, u64::MAX, u64::MAX, u64::MAX];

/// The compound operations of the Jacobian formulas. A kernel may compute each with a single reduction.
pub trait Fused: Arithmetic {
    /// Returns `factor a^2`, of magnitude 1, for a factor of 2 or 3.
    #[inline(always)]
    fn sqr_scaled(&self, a: &Self::El, factor: i32) -> Self::El {
        let square = self.sqr(a);
        self.carry(&(1..factor).fold(square, |sum, _| self.add(&sum, &square)))
    }

    /// Sets `out` to `a^2 + c`, of magnitude 1.
    #[inline(always)]
    fn sqr_add(&self, out: &mut Self::El, a: &Self::El, c: &Self::El) {
        *out = self.carry(&self.add(&self.sqr(a), c));
    }

    /// Sets `out` to `a b - 2 c^2`, of magnitude 1, where `first` is `[a, b]`.
    #[inline(always)]
    fn sub_twice_square(&self, out: &mut Self::El, first: [&Self::El; 2], c: &Self::El) {
        self.sub_products(out, first, [c, &self.twice(c)]);
    }
}

impl<K: Kernel<4>> Fused for Fp256<K> {}
