//! Variable-time interleaved multiplication, also known as Strauss's method: Moller, "Algorithms for
//! multi-exponentiation". Several sparse expansions, called rows, share one sequence of doublings.

use crate::ct::{Mask, Words};
use crate::model::{Adds, Group};
use crate::probe::{Phase, Step};
use crate::scalar::SubScalar;

/// A recoded scalar with the odd multiples of its point. Each digit is zero or odd, and the digit d adds or
/// subtracts `table[|d| / 2]`.
#[derive(Clone, Copy)]
pub struct Expansion<'a, A> {
    /// The digits, least significant first.
    pub digits: &'a [i16],
    /// The odd multiples P, 3P, 5P and so on.
    pub table: &'a [A],
}

/// Recodes up to N sub-scalars, and pairs each with its `table_size` entries of `tables`.
///
/// The zeroed buffer `zeros` is divided equally among the sub-scalars. `recode` writes the digits of one into its
/// part, and returns how many there are.
#[inline(always)]
pub fn expand_vartime<'a, A, const N: usize, const W: usize>(
    scalars: &[SubScalar<W>],
    zeros: &'a mut [i16],
    tables: &'a [A],
    table_size: usize,
    recode: impl Fn(&SubScalar<W>, &mut [i16]) -> usize,
) -> [Expansion<'a, A>; N] {
    let mut rows = core::array::from_fn(|_| Expansion { digits: &[], table: &[] });
    let parts =
        zeros.chunks_exact_mut(zeros.len() / scalars.len().max(1)).zip(tables.chunks_exact(table_size));
    for ((row, k), (digits, table)) in rows.iter_mut().zip(scalars).zip(parts) {
        let length = recode(k, digits);
        *row = Expansion { digits: &digits[..length], table };
    }
    rows
}

/// Returns the sum of all rows, of which there must be fewer than 64. The rows come in two slices so that their
/// tables may have different forms, such as affine for G and projective for a variable point.
pub fn interleave_vartime<G: Adds<A> + Adds<B>, A: Words, B: Words>(
    g: &G,
    first: &[Expansion<A>],
    second: &[Expansion<B>],
) -> G::Point {
    g.note(|| Step::Phase(Phase::Loop));
    let lengths = first.iter().map(|row| row.digits.len()).chain(second.iter().map(|row| row.digits.len()));
    let mut sum = Accumulator::<G>(None);
    for position in (0..lengths.max().unwrap_or(0)).rev() {
        sum.double(g);
        // Looping over a bit set of the non-zero digits causes fewer branch mispredictions than testing each row.
        let mut pending = non_zero(first, position) | non_zero(second, position) << first.len();
        while pending != 0 {
            let row = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            match row.checked_sub(first.len()) {
                None => add_digit(g, &mut sum, &first[row], row, position),
                Some(i) => add_digit(g, &mut sum, &second[i], row, position),
            }
        }
    }
    sum.finish(g)
}

/// Returns a bit set of the rows whose digit at `position` is not zero.
#[inline(always)]
fn non_zero<A>(rows: &[Expansion<A>], position: usize) -> u64 {
    rows.iter().rfold(0, |bits, row| bits << 1 | u64::from(row.digits.get(position).is_some_and(|&d| d != 0)))
}

#[inline(always)]
fn add_digit<G: Adds<A>, A: Words>(
    g: &G,
    sum: &mut Accumulator<G>,
    Expansion { digits, table }: &Expansion<A>,
    row: usize,
    position: usize,
) {
    let digit = digits[position];
    g.note(|| Step::Digit { row, position, digit: digit.into() });
    sum.add_vartime(g, &table[usize::from(digit.unsigned_abs() / 2)], digit < 0);
}

/// A running sum that starts empty, so that no group operation is spent on the identity.
pub struct Accumulator<G: Group>(pub Option<G::Point>);

impl<G: Group> Accumulator<G> {
    /// Doubles the sum. This does nothing while the sum is empty.
    #[inline(always)]
    pub fn double(&mut self, g: &G) {
        if let Some(sum) = &mut self.0 {
            g.double(sum);
        }
    }

    /// Subtracts `q` if `negative` is true, and otherwise adds it.
    #[inline(always)]
    pub fn add_vartime<A: Words>(&mut self, g: &G, q: &A, negative: bool)
    where
        G: Adds<A>,
    {
        match &mut self.0 {
            Some(sum) => g.add_signed_vartime(sum, q, negative),
            None => {
                let sum = self.0.insert(g.start(q));
                if negative {
                    g.negate_if(sum, Mask::TRUE);
                }
            }
        }
    }

    /// Returns the sum, or the identity if nothing was added.
    pub fn finish(self, g: &G) -> G::Point {
        self.0.unwrap_or_else(|| g.identity())
    }
}
