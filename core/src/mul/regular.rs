//! Constant-time scalar multiplication by interleaved regular windows. This is the protected method of Longa and
//! Sica, section 7, with the recoding of their Algorithm 4.

use super::add_if;
use crate::ct::{Mask, Words};
use crate::model::Adds;
use crate::probe::{Phase, Step};
use crate::recode::regular::Regular;
use crate::scalar::SubScalar;

/// Returns the sum of k_j P_j. `tables` holds `shape.table_size()` odd multiples of each P_j, one point after
/// another.
///
/// Algorithm 4 only recodes odd integers, so an even sub-scalar is increased by 1 and its point is subtracted at
/// the end. Cost for d sub-scalars: step x (digits - 1) doublings and d (digits + 1) - 1 additions.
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
