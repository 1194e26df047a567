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
        // The bits of one word serve several digits, which keeps loads out of the chain from each to the next.
        let (mut word, last_start) = (limbs::bits_from(k, position), position + 64 - width);
        loop {
            let zeros = (word ^ carry.wrapping_neg()).trailing_zeros() as usize;
            if position + zeros > last_start {
                position = position.max(last_start + 1);
                break;
            }
            let window = (word >> zeros & ((1 << width) - 1)) + carry;
            carry = window >> (width - 1);
            digits[position + zeros] = (sign * (window as i32 - ((carry as i32) << width))) as i16;
            length = position + zeros + 1;
            position += zeros + width;
            word = word >> zeros >> width;
        }
    }
    length
}

/// The odd multiples that the digits call for.
pub const fn table_size(width: usize) -> usize {
    1 << (width - 2)
}
