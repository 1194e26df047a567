//! Storage for the precomputed multiples of a curve's generator G. Each table is built on first use.

use super::Lazy;
use crate::ct::Words;
use crate::recode::comb::Comb;

/// `COMB` covers any 256-bit order. `SHORT_COMB` covers 252 bits, and takes a sixth fewer operations.
pub(super) const COMB: Comb = Comb { blocks: 26, teeth: 5, spacing: 2 };
pub(super) const SHORT_COMB: Comb = Comb { blocks: 14, teeth: 6, spacing: 3 };

/// The default number of wNAF table entries for G, over all its images.
pub(super) const BASE_POINTS: usize = 256;

/// The comb for public scalars, on G and on a prepared key. Its lookups need no scan, so it can have more teeth.
pub(super) const PUBLIC_COMB: Comb = Comb { blocks: 4, teeth: 8, spacing: 8 };

/// The three tables of one curve: a packed comb of up to C entries for secret scalars, a comb for public scalars,
/// and B odd multiples for wNAF.
pub struct Tables<Terms, Entry = Terms, const C: usize = { SHORT_COMB.size() }, const B: usize = BASE_POINTS>
{
    pub(super) comb: Lazy<[Terms; C]>,
    pub(super) public_comb: Lazy<[Terms; PUBLIC_COMB.size()]>,
    pub(super) base: Lazy<[Entry; B]>,
}

/// A reference to a curve's [`Tables`], without their sizes in its type.
pub struct TablesRef<'a, Terms, Entry> {
    pub(super) comb: &'a Lazy<[Terms]>,
    pub(super) public_comb: &'a Lazy<[Terms]>,
    pub(super) base: &'a Lazy<[Entry]>,
}

impl<Terms: Words, Entry: Words, const C: usize, const B: usize> Tables<Terms, Entry, C, B> {
    /// Returns tables that have not been built yet, for initialising a `static`.
    pub const fn empty() -> Self {
        Self { comb: Lazy::empty(), public_comb: Lazy::empty(), base: Lazy::empty() }
    }

    /// Returns the reference that [`Curve::tables`](super::Curve::tables) needs.
    #[inline(always)]
    pub(crate) fn borrow(&self) -> TablesRef<'_, Terms, Entry> {
        TablesRef { comb: &self.comb, public_comb: &self.public_comb, base: &self.base }
    }
}

/// Declares empty static tables for one curve, and evaluates to a `&'static` reference to them.
#[macro_export]
macro_rules! static_tables {
    ($tables:ty) => {{
        static TABLES: $tables = $crate::curves::Tables::empty();
        &TABLES
    }};
}
