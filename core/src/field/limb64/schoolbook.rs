//! Arithmetic modulo 2^(64 N) - d in plain Rust, for any number of words.

use crate::ct::Mask;
use crate::limbs::{self, add_carry, mul_add};

/// The low and high halves of a product.
type Wide<const N: usize> = [[u64; N]; 2];

/// Returns d if `bit` is 1 and zero if it is 0, in constant time.
#[inline(always)]
pub(super) fn times_bit(d: u64, bit: u64) -> u64 {
    Mask::from_bit(bit).word() & d
}

/// Returns a + b. If folding the carry overflows again, the sum is then below d, so the second fold only affects
/// the lowest word.
#[inline(always)]
pub(super) fn add<const N: usize>(a: &[u64; N], b: &[u64; N], d: u64) -> [u64; N] {
    let (sum, carry) = limbs::add(a, b);
    let (mut sum, carry) = limbs::add(&sum, &limbs::resize(&[times_bit(d, carry)]));
    sum[0] += times_bit(d, carry);
    sum
}

/// Returns a - b. If folding the borrow underflows again, the difference is then at least 2^(64 N) - d, so the
/// second fold only affects the lowest word.
#[inline(always)]
pub(super) fn sub<const N: usize>(a: &[u64; N], b: &[u64; N], d: u64) -> [u64; N] {
    let (difference, borrow) = limbs::sub(a, b);
    let (mut difference, borrow) = limbs::sub(&difference, &limbs::resize(&[times_bit(d, borrow)]));
    difference[0] -= times_bit(d, borrow);
    difference
}

/// Returns `a factor + addend`, as its low N words and its top word.
#[inline(always)]
pub(super) fn scale<const N: usize>(a: &[u64; N], factor: u64, addend: &[u64; N]) -> ([u64; N], u64) {
    let (mut low, mut top) = ([0; N], 0);
    for i in 0..N {
        (low[i], top) = mul_add(a[i], factor, addend[i], top);
    }
    (low, top)
}

#[inline(always)]
pub(super) fn product<const N: usize>(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    unroll!(i < N => for j in 0..N {
        (t[i + j], t[i + N]) = mul_add(a[i], b[j], t[i + j], t[i + N]);
    });
    wide
}

/// Squares by doubling the sum of the cross products, and then adding the squares of the words.
#[inline(always)]
pub(super) fn square<const N: usize>(a: &[u64; N]) -> Wide<N> {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    unroll!(i < N => for j in i + 1..N {
        (t[i + j], t[i + N]) = mul_add(a[i], a[j], t[i + j], t[i + N]);
    });
    let (mut shifted_out, mut carry) = (0, 0);
    for i in 0..N {
        let (even, odd) = (t[2 * i], t[2 * i + 1]);
        let (low, high) = mul_add(a[i], a[i], even << 1 | shifted_out, carry);
        t[2 * i] = low;
        (t[2 * i + 1], carry) = add_carry(odd << 1 | even >> 63, high, 0);
        shifted_out = odd >> 63;
    }
    wide
}

/// Reduces `low + top 2^(64 N)` to N words. If the fold overflows, the sum is then below `top d`. So the second
/// fold only affects the two lowest words, or only the lowest one when N is 2.
#[inline(always)]
pub(super) fn fold_word<const N: usize>(low: &[u64; N], top: u64, d: u64) -> [u64; N] {
    let excess = if N == 2 { (top * d, 0) } else { mul_add(top, d, 0, 0) };
    let (mut sum, carry) = limbs::add(low, &limbs::resize(&[excess.0, excess.1]));
    let (lowest, carry) = add_carry(sum[0], times_bit(d, carry), 0);
    sum[0] = lowest;
    if N > 2 {
        sum[1] += carry;
    }
    sum
}

#[inline(always)]
pub(super) fn reduce<const N: usize>([low, high]: &Wide<N>, d: u64) -> [u64; N] {
    let (low, top) = scale(high, d, low);
    fold_word(&low, top, d)
}
