//! The joint sparse form: Solinas, "Low-weight binary representations for pairs of integers".
//!
//! Two rows of digits 0 and +-1 in which half the columns are zero, the most that any such pair can have.

use crate::limbs;

/// Writes the columns of the form of `k`, least significant first, and returns their number. That is at most
/// one more than the length of the longer integer.
pub fn jsf_vartime(k: [&[u64]; 2], columns: &mut [[i8; 2]]) -> usize {
    let bits = limbs::bit_length_vartime(k[0]).max(limbs::bit_length_vartime(k[1]));
    // What is left of each integer is (k >> position) + carry.
    let (mut position, mut carries) = (0, [0; 2]);
    while position < bits || carries != [0; 2] {
        let low = [0, 1].map(|row| ((limbs::bits_from(k[row], position) & 7) as i8 + carries[row]) & 7);
        for row in 0..2 {
            let naf_digit = if low[row] % 2 == 0 { 0 } else { 2 - low[row] % 4 };
            // The other row's next digit is not zero. Where the NAF would then spend the column after
            // that as well, the opposite digit moves this row's next one into the same column.
            let follows_other = matches!(low[row], 3 | 5) && low[1 - row] % 4 == 2;
            let digit = if follows_other { -naf_digit } else { naf_digit };
            carries[row] = (limbs::bit(k[row], position) as i8 + carries[row] - digit) / 2;
            columns[position][row] = digit;
        }
        position += 1;
    }
    position
}
