//! The prime field for p = 2^k - c, where k is 64 N or one less.

use super::kernel::{Kernel, fold_limit};
use crate::ct::Mask;
use crate::field::{Arithmetic, Encoded, Field, Load, roots, safegcd};
use crate::limbs::{self, U256};

/// The field Fp on N words. Any N-word integer is a valid element, and every result has magnitude 1.
#[derive(Clone, Copy, Debug)]
pub struct Fp<K, const N: usize> {
    pub(super) kernel: K,
    pub(super) p: [u64; N],
    /// The kernels compute modulo 2^(64 N) - d, which is either p or 2p.
    pub(super) d: u64,
}

/// Returns the d for which 2^(64 N) - d is p or 2p, or `None` if the kernels for N words do not support p.
///
/// They require that d is below [`fold_limit`]. For square roots, p must be 3 modulo 4 or, on four words, 5 modulo
/// 8.
pub const fn fold_of<const N: usize>(p: &U256) -> Option<u64> {
    let has_roots = p[0] % 4 == 3 || (N == 4 && p[0] % 8 == 5);
    let words: [u64; N] = limbs::resize(p);
    let modulus = if words[N - 1] >> 63 == 1 { words } else { limbs::add(&words, &words).0 };
    let d = limbs::sub(&[0; N], &modulus).0;
    let is_near = limbs::bit_length_vartime(&d) <= fold_limit(N).ilog2() as usize;
    if has_roots && is_near && limbs::bit_length_vartime(p) <= 64 * N { Some(d[0]) } else { None }
}

impl<K, const N: usize> Fp<K, N> {
    /// Makes the field of the prime `p`.
    ///
    /// # Panics
    /// Panics if [`fold_of`] returns `None` for `p`. The constants generator rejects such primes.
    pub const fn new(kernel: K, p: &U256) -> Self {
        Self { kernel, p: limbs::resize(p), d: fold_of::<N>(p).unwrap() }
    }

    /// Returns the residue below p. An element is below 3p, so two conditional subtractions suffice.
    #[inline(never)]
    pub(super) fn canonical(&self, a: &[u64; N]) -> [u64; N] {
        let mut residue = *a;
        for _ in 0..2 {
            let (smaller, borrow) = limbs::sub(&residue, &self.p);
            residue = Mask::from_bit(borrow).select(&residue, &smaller);
        }
        residue
    }
}

impl<K: Kernel<N>, const N: usize> Arithmetic for Fp<K, N> {
    type El = [u64; N];

    #[inline(always)]
    fn small(&self, value: i32) -> [u64; N] {
        let magnitude = limbs::resize(&[value.unsigned_abs().into()]);
        if value < 0 { limbs::sub(&self.p, &magnitude).0 } else { magnitude }
    }

    #[inline(always)]
    fn add(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.kernel.add(a, b, self.d)
    }

    #[inline(always)]
    fn sub(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.kernel.sub(a, b, self.d)
    }

    #[inline(always)]
    fn mul(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        self.kernel.mul(a, b, self.d)
    }

    #[inline(always)]
    fn sqr(&self, a: &[u64; N]) -> [u64; N] {
        self.kernel.sqr(a, self.d)
    }

    #[inline(always)]
    fn mul_small(&self, a: &[u64; N], factor: i32) -> [u64; N] {
        let product = self.kernel.mul_small(a, factor.unsigned_abs(), self.d);
        if factor < 0 { self.neg(&product) } else { product }
    }
}

impl<K: Kernel<N>, const N: usize> Field for Fp<K, N> {
    fn inv(&self, a: &[u64; N]) -> [u64; N] {
        safegcd::invert(&self.canonical(a), &self.p)
    }

    fn is_zero(&self, a: &[u64; N]) -> Mask {
        Mask::all_zero(&self.canonical(a))
    }

    /// Zero is represented as 0, p or 2p, so the lowest word rules out almost every other element.
    #[inline(always)]
    fn is_zero_vartime(&self, a: &[u64; N]) -> bool {
        (a[0] == 0 || a[0] == self.p[0] || a[0] == self.d.wrapping_neg()) && self.is_zero(a).declassify()
    }
}

impl<K: Kernel<4>> Load for Fp<K, 4> {
    #[inline(always)]
    fn load(&self, words: &U256) -> U256 {
        *words
    }
}

impl<K: Kernel<4>> crate::field::Compact for Fp<K, 4> {
    crate::already_compact!();
}

impl<K: Kernel<4>> Encoded for Fp<K, 4> {
    fn store(&self, a: &U256) -> U256 {
        self.canonical(a)
    }

    fn sqrt_ratio_vartime(&self, u: &U256, v: &U256) -> Option<U256> {
        if self.p[0] % 4 == 3 {
            return roots::sqrt_ratio_vartime(self, &self.p, u, v);
        }
        // This is Atkin's method for p = 5 modulo 8, where 2 is not a square. Let w = 2uv and b = w^((p - 5) / 8).
        // If u / v is a square, then i = w b^2 is a square root of -1, and (u b (i - 1))^2 = u / v.
        let w = self.twice(&self.mul(u, v));
        let b = roots::power(self, &w, &self.p, 3);
        let i = self.mul(&w, &self.sqr(&b));
        let root = self.mul(&self.mul(u, &b), &self.sub(&i, &self.one()));
        // The operands of a `_vartime` function are public.
        self.equal(&self.mul(&self.sqr(&root), v), u).declassify().then_some(root)
    }
}
