//! Two-dimensional multiplication on the joint sparse form: GLV+JSF in Galbraith, Lin and Scott.

use crate::mul::precompute::Tabulates;
use crate::recode::jsf::jsf_vartime;
use fourfold::ct::Words;
use fourfold::model::Caches;
use fourfold::mul::interleave::Accumulator;
use fourfold::probe::{Phase, Step};
use fourfold::scalar::SubScalar;

/// Returns k_0 P + k_1 Q, using a table of addends `A`. `columns` must be longer than the bit length of either
/// scalar.
///
/// Cost: two additions for the table, then a doubling for each column and an addition for half of them.
pub fn joint_sparse_vartime<G: Tabulates<A> + Caches<C>, A: Words, C: Words, const W: usize>(
    g: &G,
    scalars: &[SubScalar<W>; 2],
    [p, q]: &[G::Point; 2],
    columns: &mut [[i8; 2]],
) -> G::Point {
    g.note(|| Step::Phase(Phase::Table));
    // The column (u, v) stands for u P + v Q, which up to sign is entry |3 u + v| - 1.
    let (mut points, cached): (_, C) = ([*q, *p, *p, *p], g.cache(q));
    g.subtract(&mut points[1], &cached);
    g.add(&mut points[3], &cached);
    g.prepare_vartime(&mut points);
    let table: [A; 4] = points.map(|point| g.addend(&point));

    g.note(|| Step::Phase(Phase::Loop));
    let mut sum = Accumulator::<G>(None);
    for (position, column) in jsf_vartime(scalars, columns).iter().enumerate().rev() {
        sum.double(g);
        let digits = column.map(i32::from);
        let place = 3 * digits[0] + digits[1];
        if place != 0 {
            (0..2).for_each(|row| g.note(|| Step::Digit { row, position, digit: digits[row] }));
            sum.add_vartime(g, &table[place.unsigned_abs() as usize - 1], place < 0);
        }
    }
    sum.finish(g)
}
