//! Constant-time scalar multiplication by sign-aligned columns (GLV-SAC), recoded by [`crate::recode::columns`]. It
//! takes one doubling and one addition for each bit of a sub-scalar, however many sub-scalars there are.

use super::add_if;
use crate::ct::{Mask, Words};
use crate::model::Caches;
use crate::probe::{Phase, Step};
use crate::recode::columns::Columns;
use crate::scalar::SubScalar;

/// Returns the sum of k_j P_j, for one to four sub-scalars of at most `bits` bits, where `bits < 64 W`. It
/// overwrites `points`.
///
/// Cost in dimension d: 2^(d-1) - 1 additions for the table, then `bits` doublings and additions. The recoding
/// needs an odd k_0, so an even one is increased by 1 and a final addition subtracts P_0 again.
pub fn multiply<G: Caches<A>, A: Words, const W: usize>(
    g: &G,
    bits: usize,
    scalars: &[SubScalar<W>],
    points: &mut [G::Point],
) -> G::Point {
    let mut rows = [[0; W]; 4];
    for ((row, k), p) in rows.iter_mut().zip(scalars).zip(&mut *points) {
        *row = k.magnitude;
        g.negate_if(p, k.negative);
    }
    let columns = Columns::new(&rows, bits);
    let mut table = [A::ZEROED; 8];
    let table = &mut table[..1 << (points.len() - 1)];
    subset_sums(g, points, table);

    g.note(|| Step::Phase(Phase::Loop));
    let digit_at = |position: usize| {
        let digit = columns.digit(position);
        for (row, k) in scalars.iter().enumerate() {
            let used = (digit.index << 1 | 1) >> row & 1;
            g.note(|| Step::Digit { row, position, digit: digit.negate_if(k.negative).signed(used) });
        }
        digit
    };
    let top = digit_at(bits);
    let mut sum = g.start(&g.look_up(table, [top.index; 2], top.negative));
    for position in (0..bits).rev() {
        g.double(&mut sum);
        let digit = digit_at(position);
        g.add_from_table(&mut sum, table, [digit.index; 2], digit.negative);
    }

    g.note(|| Step::Phase(Phase::Correction));
    g.negate_addend_if(&mut table[0], Mask::TRUE);
    add_if(g, &mut sum, &table[0], Mask::from_bit(!rows[0][0]));
    sum
}

/// Fills the table. Entry i is P_0 plus the sum of P_(j+1) over all set bits j of i.
fn subset_sums<G: Caches<A>, A: Words>(g: &G, points: &[G::Point], table: &mut [A]) {
    g.note(|| Step::Phase(Phase::Table));
    table[0] = g.cache(&points[0]);
    for (j, p) in points[1..].iter().enumerate() {
        for i in 0..1 << j {
            let mut sum = *p;
            g.add(&mut sum, &table[i]);
            table[i + (1 << j)] = g.cache(&sum);
        }
    }
}
