//! Kernels for secp256k1's field, modulo p = 2^256 - 2^32 - 977, with limbs that suit WebAssembly.

pub mod f43;
pub mod i29;
pub mod i52;

use crate::ct::Mask;
use crate::field::Arithmetic;
use crate::field::limb64::{Fp256, Kernel};
use crate::limbs::{self, U256};

/// 2^256 modulo p.
pub(crate) const FOLD: i64 = (1 << 32) + 977;

/// The field's prime p.
pub const P: U256 = [-FOLD as u64, u64::MAX, u64::MAX, u64::MAX];

/// Returns the canonical words of an element that has N signed limbs in base 2^WIDTH.
#[inline(always)]
fn canonical<const N: usize, const WIDTH: usize>(limbs: &[i64; N]) -> U256 {
    let (mut a, top_width) = (*limbs, 256 - WIDTH * (N - 1));
    // After the first pass, the value is off by at most one multiple of 2^256. The second pass folds that in, and
    // the third only propagates carries.
    for _ in 0..3 {
        unroll!(i < N - 1 => (a[i], a[i + 1]) = (a[i] & ((1 << WIDTH) - 1), a[i + 1] + (a[i] >> WIDTH)));
        let excess = a[N - 1] >> top_width;
        (a[0], a[N - 1]) = (a[0] + excess * FOLD, a[N - 1] & ((1 << top_width) - 1));
    }
    let mut words = [0; 4];
    unroll!(i < N => limbs::insert(&mut words, WIDTH * i, a[i] as u64));
    let (reduced, borrow) = limbs::sub(&words, &P);
    Mask::from_bit(borrow).select(&words, &reduced)
}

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
