//! The kernels in plain Rust for machines with a 128-bit product. The other kernels are tested against them.

use super::kernel::{Complex, Kernel, Kernels};
use super::schoolbook::{add, fold_word, product, reduce, scale, sub, times_bit};
use crate::ct::Mask;
use crate::limbs;

/// The kernels for any processor that has a 64 x 64 -> 128-bit product.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl<const N: usize> Kernel<N> for Portable {}

#[inline(always)]
fn flat_product(a: &[u64; 2], b: &[u64; 2]) -> [u64; 4] {
    limbs::resize(product(a, b).as_flattened())
}

impl Kernels for Portable {
    #[inline(never)]
    fn mul_complex(self, [a_re, a_im]: &Complex, [b_re, b_im]: &Complex, d: u64) -> Complex {
        let (t, borrow) = limbs::sub(&flat_product(a_re, b_re), &flat_product(a_im, b_im));
        let (low, top) = scale(&[t[2], t[3]], d, &[t[0], t[1]]);
        // A borrow is worth -2^256, so the word to fold is signed. Adding it wraps by -1, 0 or 1 times 2^128, and
        // after a wrap the last fold cannot overflow the lowest word.
        let excess = (top.wrapping_sub(times_bit(d, borrow))).wrapping_mul(d);
        let sign = Mask::from_bit(excess >> 63).word();
        let (mut re, carry) = limbs::add(&low, &[excess, sign]);
        re[0] = re[0].wrapping_add(sign.wrapping_add(carry).wrapping_mul(d));

        let (t, carry) = limbs::add(&flat_product(a_re, b_im), &flat_product(a_im, b_re));
        let (low, top) = scale(&[t[2], t[3]], d, &[t[0], t[1]]);
        [re, fold_word(&low, top + times_bit(d, carry), d)]
    }

    /// Computes the square as (re + im)(re - im) + 2 re im i.
    #[inline(never)]
    fn sqr_complex(self, [re, im]: &Complex, d: u64) -> Complex {
        let half = reduce(&product(re, im), d);
        [reduce(&product(&add(re, im, d), &sub(re, im, d)), d), add(&half, &half, d)]
    }
}
