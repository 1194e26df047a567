//! The width-w non-adjacent form: odd digits below 2^(w-1) in size, at least w places apart, with
//! density 1 / (w + 1). Width 2 is the plain NAF.

use crate::limbs;

/// Writes the form of `k`, or of `-k`, over the zeros in `digits`, least significant first, and returns
/// its length. That is at most one more than the length of `k`. `width` is from 2 to 16.
pub fn wnaf_vartime(k: &[u64], negative: bool, width: usize, digits: &mut [i16]) -> usize {
    let bits = limbs::bit_length_vartime(k);
    let sign = if negative { -1 } else { 1 };
    // What is left to recode is (k >> position) + carry.
    let (mut position, mut carry, mut length) = (0, 0u64, 0);
    while position < bits || carry == 1 {
        let zeros = (limbs::bits_from(k, position) ^ carry.wrapping_neg()).trailing_zeros();
        position += zeros as usize;
        if zeros == 64 {
            continue;
        }
        let window = (limbs::bits_from(k, position) & ((1 << width) - 1)) + carry;
        carry = window >> (width - 1);
        digits[position] = (sign * (window as i32 - ((carry as i32) << width))) as i16;
        length = position + 1;
        position += width;
    }
    length
}

/// The odd multiples that the digits call for.
pub const fn table_size(width: usize) -> usize {
    1 << (width - 2)
}
