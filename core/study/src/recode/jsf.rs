//! The joint sparse form (JSF): Solinas, "Low-weight binary representations for pairs of integers".
//!
//! It writes two integers as rows of the digits 0, 1 and -1. On average half of the columns are zero, which is
//! optimal.

use fourfold::limbs;
use fourfold::scalar::SubScalar;

/// Returns the columns of the JSF, least significant first. `columns` must be longer than the bit length of either
/// integer.
pub fn jsf_vartime<'a, const W: usize>(
    scalars: &[SubScalar<W>; 2],
    columns: &'a mut [[i8; 2]],
) -> &'a [[i8; 2]] {
    // The scalars are public, and so are their signs.
    let signs = scalars.map(|k| if k.negative.declassify() { -1 } else { 1 });
    let k = [&scalars[0].magnitude, &scalars[1].magnitude];
    let bits = limbs::bit_length_vartime(k[0]).max(limbs::bit_length_vartime(k[1]));
    // What is left of each integer is (k >> position) + carry.
    let (mut position, mut carries) = (0, [0; 2]);
    while position < bits || carries != [0; 2] {
        let low = [0, 1].map(|row| ((limbs::bits_from(k[row], position) & 7) as i8 + carries[row]) & 7);
        for row in 0..2 {
            let naf_digit = if low[row] % 2 == 0 { 0 } else { 2 - low[row] % 4 };
            // The other row's next digit is not zero. If the NAF would also use the column after that, taking the
            // opposite digit here moves this row's next non-zero digit into the other row's column.
            let follows_other = matches!(low[row], 3 | 5) && low[1 - row] % 4 == 2;
            let digit = if follows_other { -naf_digit } else { naf_digit };
            carries[row] = (limbs::bit(k[row], position) as i8 + carries[row] - digit) / 2;
            columns[position][row] = digit * signs[row];
        }
        position += 1;
    }
    &columns[..position]
}
