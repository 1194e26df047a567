//! Exponentiation and square roots for primes just below a power of two, where the exponents are mostly one bits.

use super::{Arithmetic, Field};
use crate::ct::Words;
use crate::limbs::{bit, bit_length_vartime};

/// Raises `a` to the power `exponent >> shift`, which must be public, positive and below 2^256.
///
/// This builds an addition chain at run time. The leading run of m one bits takes m - 1 squarings and at most 2
/// log2(m) multiplications, through powers of the form a^(2^j - 1). Later runs of ones reuse those powers.
pub fn power<F: Arithmetic>(f: &F, a: &F::El, exponent: &[u64], shift: usize) -> F::El {
    let ones_below = |end: usize| {
        let mut start = end;
        while start > shift && bit(exponent, start - 1) == 1 {
            let in_word = (start - 1) % 64 + 1;
            start -= (exponent[(start - 1) / 64] << (64 - in_word)).leading_ones() as usize;
        }
        end - start.max(shift)
    };
    let mut end = bit_length_vartime(exponent);
    let leading = ones_below(end);
    end -= leading;

    // `runs[i]` is a^(2^j - 1) for j = leading >> i.
    let mut runs = [F::El::ZEROED; 9];
    let last = leading.ilog2() as usize;
    runs[last] = *a;
    for i in (0..last).rev() {
        runs[i] = f.mul(&f.sqr_times(&runs[i + 1], leading >> (i + 1)), &runs[i + 1]);
        if leading >> i & 1 == 1 {
            runs[i] = f.mul(&f.sqr_times(&runs[i], 1), a);
        }
    }

    let (mut result, mut squarings) = (runs[0], 0);
    while end > shift {
        let ones = ones_below(end);
        match (0..=last).find(|i| leading >> i <= ones) {
            Some(i) => {
                result = f.mul(&f.sqr_times(&result, squarings + (leading >> i)), &runs[i]);
                (end, squarings) = (end - (leading >> i), 0);
            }
            None => (end, squarings) = (end - 1, squarings + 1),
        }
    }
    f.sqr_times(&result, squarings)
}

/// Returns a^((p - 3) / 4) for p = 3 modulo 4. That is a square root of 1 / a if `a` is a square, and of -1 / a
/// otherwise.
pub(crate) fn inverse_root<F: Arithmetic>(f: &F, p: &[u64], a: &F::El) -> F::El {
    power(f, a, p, 2)
}

/// Returns a square root of u / v if there is one, in a prime field with p = 3 modulo 4.
pub fn sqrt_ratio_vartime<F: Field>(f: &F, p: &[u64], u: &F::El, v: &F::El) -> Option<F::El> {
    let root = f.mul(u, &inverse_root(f, p, &f.mul(u, v)));
    // The operands of a `_vartime` function are public.
    f.equal(&f.mul(&f.sqr(&root), v), u).declassify().then_some(root)
}
