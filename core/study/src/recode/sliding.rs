//! Sliding windows over a NAF, the recoding of Galbraith, Lin and Scott (section 5).
//!
//! Each window starts at the highest remaining non-zero digit, and ends at the lowest non-zero digit within its
//! width.

use fourfold::recode::wnaf::wnaf_vartime;

/// Returns the largest value of a window of `width` NAF digits that ends in a non-zero digit. That is 9 for width
/// 4, 21 for width 5 and 41 for width 6.
pub const fn max_digit(width: usize) -> usize {
    (((2 << width) / 3) - 1) | 1
}

/// Writes the recoding of `k` to the zeroed `digits`, least significant first, and returns the number of digits.
/// The NAF that it starts from is at most one digit longer than `k`. `width` is from 2 to 15.
pub fn sliding_naf_vartime(k: &[u64], width: usize, digits: &mut [i16]) -> usize {
    let (mut end, mut length) = (wnaf_vartime(k, false, 2, digits), 0);
    while let Some(top) = digits[..end].iter().rposition(|&digit| digit != 0) {
        end = ((top + 1).saturating_sub(width)..top).find(|&i| digits[i] != 0).unwrap_or(top);
        let window = &mut digits[end..=top];
        let value = window.iter().rev().fold(0, |value, digit| 2 * value + digit);
        window.fill(0);
        window[0] = value;
        length = length.max(end + 1);
    }
    length
}
