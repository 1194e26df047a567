//! The width-w non-adjacent form (wNAF). Its non-zero digits are odd, below 2^(w-1) in absolute value and at least
//! w positions apart, with an average density of 1 / (w + 1). Width 2 is the plain NAF.

use crate::limbs;

/// Writes the wNAF of `k`, or of `-k` if `negative` is true, least significant digit first. `digits` must be
/// zeroed, and `width` is from 2 to 16. Returns the number of digits, which is at most the bit length of `k` plus
/// one.
pub fn wnaf_vartime(k: &[u64], negative: bool, width: usize, digits: &mut [i16]) -> usize {
    let bits = limbs::bit_length_vartime(k);
    let sign = if negative { -1 } else { 1 };
    // What is left to recode is (k >> position) + carry.
    let (mut position, mut carry, mut length) = (0, 0u64, 0);
    while position < bits || carry == 1 {
        // One loaded word serves several digits, which keeps loads out of the dependency chain between them.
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

/// Returns the number of odd multiples that a table needs for this width.
pub const fn table_size(width: usize) -> usize {
    1 << (width - 2)
}
