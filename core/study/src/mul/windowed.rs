//! The interleaved methods of the papers' timing tables. Each is one call that does the precomputation, the
//! recoding and the main loop on the stack. Sub-scalars have at most 256 bits.

use crate::mul::precompute::{Images, Tabulates, tabulate_vartime};
use crate::recode::sparse::Recoding;
use fourfold::ct::Words;
use fourfold::model::Adds;
use fourfold::mul::interleave::{Expansion, expand_vartime, interleave_vartime};
use fourfold::scalar::SubScalar;

/// The largest number of sub-scalars for the fixed point, and also for the variable point.
const MAX_ROWS: usize = 4;

const NO_DIGITS: [i16; 257 * MAX_ROWS] = [0; _];

/// The odd multiples of several points, with at most N entries in total.
pub struct OddMultiples<A, const N: usize> {
    entries: [A; N],
    used: usize,
}

impl<A: Words, const N: usize> OddMultiples<A, N> {
    /// Computes `size` odd multiples of each point.
    #[inline(always)]
    pub fn new_vartime<G: Tabulates<A>>(g: &G, images: &Images<G::Point>, size: usize) -> Self {
        let (mut entries, used) = (<[A; N]>::ZEROED, images.count() * size);
        tabulate_vartime(g, images, &mut [G::Point::ZEROED; N][..used], &mut entries[..used]);
        Self { entries, used }
    }

    /// Returns the multiples of one point after another, as [`regular::multiply`](fourfold::mul::regular::multiply)
    /// expects them.
    pub fn entries(&self) -> &[A] {
        &self.entries[..self.used]
    }
}

/// Sub-scalars with their recoding and their tables.
pub struct Terms<'a, A, const W: usize = 4> {
    pub recoding: Recoding,
    pub scalars: &'a [SubScalar<W>],
    pub tables: &'a [A],
}

impl<'a, A, const W: usize> Terms<'a, A, W> {
    /// Recodes up to N sub-scalars. `zeros` must have space for one digit more than the bit length of each.
    pub fn expand_vartime<const N: usize>(&self, zeros: &'a mut [i16]) -> [Expansion<'a, A>; N] {
        expand_vartime(self.scalars, zeros, self.tables, self.recoding.table_size(), |k, zeros| {
            self.recoding.recode_vartime(k, zeros).len()
        })
    }
}

/// Returns the sum of k_j P_j, using tables with at most N addends `A` in total.
pub fn multiply_vartime<G: Tabulates<A>, A: Words, const N: usize>(
    g: &G,
    recoding: Recoding,
    scalars: &[SubScalar],
    images: &Images<G::Point>,
) -> G::Point {
    let (tables, mut zeros) =
        (OddMultiples::<A, N>::new_vartime(g, images, recoding.table_size()), NO_DIGITS);
    let rows = Terms { recoding, scalars, tables: tables.entries() }.expand_vartime::<MAX_ROWS>(&mut zeros);
    interleave_vartime::<G, A, A>(g, &rows[..scalars.len()], &[])
}

/// Computes the a P + b Q of a signature verification. It adds the sum that [`multiply_vartime`] would give to the
/// terms in `fixed`, whose tables are precomputed (Galbraith, Lin and Scott, section 6.5).
pub fn multiply_with_fixed_vartime<G: Tabulates<A> + Adds<B>, A: Words, B: Words, const N: usize>(
    g: &G,
    fixed: &Terms<B>,
    recoding: Recoding,
    scalars: &[SubScalar],
    images: &Images<G::Point>,
) -> G::Point {
    let tables = OddMultiples::<A, N>::new_vartime(g, images, recoding.table_size());
    let [fixed_digits, digits] = &mut [NO_DIGITS; 2];
    let fixed_rows = fixed.expand_vartime::<MAX_ROWS>(fixed_digits);
    let rows = Terms { recoding, scalars, tables: tables.entries() }.expand_vartime::<MAX_ROWS>(digits);
    interleave_vartime(g, &fixed_rows[..fixed.scalars.len()], &rows[..scalars.len()])
}
