//! Evaluates a differential addition chain with x-only arithmetic. That covers the Montgomery ladder and its
//! generalisations to up to four dimensions.

use crate::model::x_line::XLine;
use crate::recode::differential::{MAX_CORNERS, MAX_DIMENSION, Stage};

/// The number of vectors in {−1, 0, 1}^4 up to sign, including zero.
const ENTRIES: usize = 3usize.pow(MAX_DIMENSION as u32).div_ceil(2);

/// The table of x(Σ v_i P_i) for every v in {−1, 0, 1}^d. These are Yi–Luo–Lin's sets S1 and S2, plus the vector
/// (1, …, 1) that they omit.
pub struct Differences<L: XLine> {
    entries: [(L::X, L::Difference); ENTRIES],
}

/// Returns the table index of ±(`plus` − `minus`), which is the absolute value of the vector read in balanced
/// ternary.
fn place(plus: u8, minus: u8) -> usize {
    let ternary = |bits: u8| (0..MAX_DIMENSION).rev().fold(0, |sum, i| 3 * sum + usize::from(bits >> i & 1));
    ternary(plus).abs_diff(ternary(minus))
}

impl<L: XLine> Differences<L> {
    /// Builds the table from `sums`, in which entry s is x of the sum of the P_i for the bits i of s.
    ///
    /// Those 2^d sums take full points and 2^d − d − 1 additions. Each other sign pattern takes a differential
    /// addition: 1, 6 and 25 of them for d = 2, 3 and 4.
    pub fn new_vartime(line: &L, sums: &[L::X]) -> Self {
        let entry = |x: L::X| (x, line.difference_vartime(&x));
        let mut entries = [entry(sums[0]); ENTRIES];
        for support in 1..sums.len() as u8 {
            entries[place(support, 0)] = entry(sums[usize::from(support)]);
            // The last non-zero coordinate is kept positive, which selects one of v and −v.
            let last = 1 << support.ilog2();
            for minus in (1..last).filter(|minus| minus & !support == 0) {
                // With e the last negative coordinate, v = u − e, and u + e has one minus sign fewer.
                let (plus, e) = (support ^ minus, 1 << minus.ilog2());
                let (u, unit) = (&entries[place(plus, minus ^ e)].0, &entries[place(e, 0)].0);
                let v = line.add_vartime(u, unit, &entries[place(plus | e, minus ^ e)].1);
                entries[place(plus, minus)] = entry(v);
            }
        }
        Self { entries }
    }
}

/// Returns the x coordinate of the chain's target, or `None` if the top stage does not contain the target.
pub fn evaluate_vartime<L: XLine>(line: &L, table: &Differences<L>, stages: &[Stage]) -> Option<L::X> {
    let mut points = [table.entries[0].0; MAX_CORNERS];
    for (point, &corner) in points.iter_mut().zip(stages.first()?.corners()) {
        *point = table.entries[place(corner, 0)].0;
    }
    for (below, stage) in stages.iter().zip(&stages[1..]) {
        let previous = points;
        for index in stage.evaluation_order() {
            let (i, j) = stage.summands(below, index);
            points[index] = if i == j {
                line.double(&previous[i])
            } else {
                let difference = &table.entries[place(below.corners()[i], below.corners()[j])].1;
                line.add_vartime(&previous[i], &previous[j], difference)
            };
        }
    }
    Some(points[stages.last()?.position_of_label()?])
}
