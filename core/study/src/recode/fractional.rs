//! Signed fractional windows: Möller, "Improved techniques for fast exponentiation".
//!
//! The digits are odd and at most t in size, for any odd t, so a table can have any number of entries and
//! not only a power of two. With 2^(w-1) <= t < 2^w, the density is 1 / (w + (t + 1) / 2^(w-1)).

use fourfold::limbs;

/// Writes the fractional wNAF of `k` to the zeroed `digits`, least significant first. Returns the number of digits,
/// which is at most the bit length of `k` plus one. `max_digit` must be odd and positive.
pub fn fractional_wnaf_vartime(k: &[u64], max_digit: i16, digits: &mut [i16]) -> usize {
    let bits = limbs::bit_length_vartime(k);
    let width = max_digit.ilog2() as usize + 1;
    // What is left to recode is (k >> position) + carry.
    let (mut position, mut carry, mut length) = (0, 0, 0);
    while position < bits || carry == 1 {
        let window = limbs::bits_from(k, position).wrapping_add(carry) as i64;
        if window % 2 == 0 {
            position += 1;
            continue;
        }
        // Sign-extending the window's top bit gives the residue modulo 2^width with the least absolute value.
        let residue = |width: usize| window << (64 - width) >> (64 - width);
        let used = if residue(width + 1).abs() <= max_digit.into() { width + 1 } else { width };
        digits[position] = residue(used) as i16;
        carry = u64::from(digits[position] < 0);
        length = position + 1;
        position += used;
    }
    length
}
