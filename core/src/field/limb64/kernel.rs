//! The operations that a set of 64-bit kernels provides: arithmetic modulo M = 2^(64 N) - d on N words.
//!
//! Every N-word integer is a valid residue, so results are never compared with M. Since 2^(64 N) = d modulo M,
//! whatever overflows the top word is multiplied by d and added back at the bottom. This is called *folding*.

use super::schoolbook;

/// Constant-time arithmetic modulo M = 2^(64 N) - d, for d below [`fold_limit`]. The default methods are the
/// portable code.
pub trait Kernel<const N: usize>: Copy {
    /// Returns a + b modulo M.
    #[inline(always)]
    fn add(self, a: &[u64; N], b: &[u64; N], d: u64) -> [u64; N] {
        schoolbook::add(a, b, d)
    }

    /// Returns a - b modulo M.
    #[inline(always)]
    fn sub(self, a: &[u64; N], b: &[u64; N], d: u64) -> [u64; N] {
        schoolbook::sub(a, b, d)
    }

    /// Returns a b modulo M.
    #[inline(never)]
    fn mul(self, a: &[u64; N], b: &[u64; N], d: u64) -> [u64; N] {
        schoolbook::reduce(&schoolbook::product(a, b), d)
    }

    /// Returns a^2 modulo M.
    #[inline(never)]
    fn sqr(self, a: &[u64; N], d: u64) -> [u64; N] {
        schoolbook::reduce(&schoolbook::square(a), d)
    }

    /// Returns `factor` times a, modulo M.
    #[inline]
    fn mul_small(self, a: &[u64; N], factor: u32, d: u64) -> [u64; N] {
        let (low, top) = schoolbook::scale(a, factor.into(), &[0; N]);
        schoolbook::fold_word(&low, top, d)
    }
}

/// An element re + im i of Fp2, where i^2 = -1, as `[re, im]`.
pub type Complex = [[u64; 2]; 2];

/// A full set of kernels: for two words, for four words, and for Fp2 with one reduction for each part.
pub trait Kernels: Kernel<2> + Kernel<4> + Send + Sync + 'static {
    /// Returns a b in Fp2.
    fn mul_complex(self, a: &Complex, b: &Complex, d: u64) -> Complex;
    /// Returns a^2 in Fp2.
    fn sqr_complex(self, a: &Complex, d: u64) -> Complex;
}

/// Returns the exclusive upper bound on d for a modulus of this many words.
///
/// On two words, it ensures that a column of 32-bit products times d fits in a signed word. On four words, it
/// leaves space for the 33 bits of secp256k1's d.
pub const fn fold_limit(words: usize) -> u64 {
    if words == 2 { 1 << 24 } else { 1 << 40 }
}
