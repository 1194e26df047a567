//! Interleaved regular windows: the protected method of Longa and Sica, section 7, on their Algorithm 4.

use super::add_if;
use crate::ct::{Mask, Words};
use crate::model::Adds;
use crate::probe::{Phase, Step};
use crate::recode::regular::Regular;
use crate::scalar::SubScalar;

/// The sum of k_j P_j. `tables` holds the odd multiples of each P_j in turn, `shape.table_size()` of each.
///
/// Algorithm 4 recodes odd integers only, so an even sub-scalar grows by one and its point is taken back
/// at the end. Cost: step x (digits - 1) doublings, and digits + 1 additions a sub-scalar, less one.
pub fn multiply<G: Adds<A>, A: Words, const W: usize>(
    g: &G,
    shape: &Regular,
    scalars: &[SubScalar<W>],
    tables: &[A],
) -> G::Point {
    let rows = || scalars.iter().zip(tables.chunks_exact(shape.table_size()));
    let mut sum = g.identity();
    g.note(|| Step::Phase(Phase::Loop));
    for i in (0..shape.digits).rev() {
        let is_top = i + 1 == shape.digits;
        if !is_top {
            (0..shape.step).for_each(|_| g.double(&mut sum));
        }
        for (row, (k, table)) in rows().enumerate() {
            let digit = shape.digit(&k.magnitude, i).negate_if(k.negative);
            g.note(|| Step::Digit {
                row,
                position: i * shape.step,
                digit: digit.signed(2 * digit.index + 1),
            });
            if is_top && row == 0 {
                sum = g.start(&g.look_up(table, [digit.index; 2], digit.negative));
            } else {
                g.add_from_table(&mut sum, table, [digit.index; 2], digit.negative);
            }
        }
    }
    g.note(|| Step::Phase(Phase::Correction));
    for (k, table) in rows() {
        let mut excess = table[0];
        g.negate_addend_if(&mut excess, !k.negative);
        add_if(g, &mut sum, &excess, Mask::from_bit(!k.magnitude[0]));
    }
    sum
}
