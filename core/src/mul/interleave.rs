//! Interleaving (Moller, "Algorithms for multi-exponentiation"): several sparse expansions share one run
//! of doublings. With one row it is double-and-add.

use crate::ct::{Mask, Words};
use crate::model::{Adds, Group};
use crate::probe::{Phase, Step};

/// An expansion whose digits, least significant first, are zero or odd, with the multiples that they call
/// for: the digit d adds or subtracts `table[|d| / 2]`.
#[derive(Clone, Copy)]
pub struct Row<'a, A> {
    pub digits: &'a [i16],
    pub table: &'a [A],
}

/// The sum of all rows, in two sets so that their tables may differ in form, as those of a fixed and of
/// a fresh point do.
pub fn interleave_vartime<G: Adds<A> + Adds<B>, A: Words, B: Words>(
    g: &G,
    first: &[Row<A>],
    second: &[Row<B>],
) -> G::Point {
    g.note(|| Step::Phase(Phase::Loop));
    let lengths = first.iter().map(|row| row.digits.len()).chain(second.iter().map(|row| row.digits.len()));
    let mut sum = Sum::<G>(None);
    for position in (0..lengths.max().unwrap_or(0)).rev() {
        sum.double(g);
        add_column(g, &mut sum, first, 0, position);
        add_column(g, &mut sum, second, first.len(), position);
    }
    sum.finish(g)
}

#[inline(always)]
fn add_column<G: Adds<A>, A: Words>(
    g: &G,
    sum: &mut Sum<G>,
    rows: &[Row<A>],
    first_row: usize,
    position: usize,
) {
    for (row, Row { digits, table }) in (first_row..).zip(rows) {
        if let Some(&digit) = digits.get(position).filter(|&&digit| digit != 0) {
            g.note(|| Step::Digit { row, position, digit: digit.into() });
            sum.add_vartime(g, &table[usize::from(digit.unsigned_abs() / 2)], digit < 0);
        }
    }
}

/// An accumulator that starts empty, so that no operation is spent on the identity.
pub struct Sum<G: Group>(pub Option<G::Point>);

impl<G: Group> Sum<G> {
    #[inline(always)]
    pub fn double(&mut self, g: &G) {
        if let Some(sum) = &mut self.0 {
            g.double(sum);
        }
    }

    #[inline(always)]
    pub fn add_vartime<A: Words>(&mut self, g: &G, q: &A, negative: bool)
    where
        G: Adds<A>,
    {
        match &mut self.0 {
            Some(sum) if negative => g.subtract(sum, q),
            Some(sum) => g.add(sum, q),
            None => {
                let sum = self.0.insert(g.start(q));
                if negative {
                    g.negate_if(sum, Mask::TRUE);
                }
            }
        }
    }

    pub fn finish(self, g: &G) -> G::Point {
        self.0.unwrap_or_else(|| g.identity())
    }
}
