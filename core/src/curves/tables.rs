//! Room for the multiples of one curve's G, which are built on first use.

use super::Lazy;
use crate::ct::Words;
use crate::recode::comb::Comb;

/// The comb for any order, and one that takes a sixth fewer operations where it is long enough.
pub(super) const COMB: Comb = Comb { blocks: 26, teeth: 5, spacing: 2 };
pub(super) const SHORT_COMB: Comb = Comb { blocks: 14, teeth: 6, spacing: 3 };

/// The number of odd multiples over all images, where a curve asks for no other.
pub(super) const BASE_POINTS: usize = 256;

/// The comb for public scalars, on G and on a prepared key. With no scan to pay for, it has more teeth.
pub(super) const PUBLIC_COMB: Comb = Comb { blocks: 4, teeth: 8, spacing: 8 };

/// A packed comb of up to C entries for secret scalars, and for verification B odd multiples and a public comb.
pub struct Tables<Terms, Entry = Terms, const C: usize = { SHORT_COMB.size() }, const B: usize = BASE_POINTS>
{
    pub(super) comb: Lazy<[Terms; C]>,
    pub(super) public_comb: Lazy<[Terms; PUBLIC_COMB.size()]>,
    pub(super) base: Lazy<[Entry; B]>,
}

/// The same, whatever their sizes.
pub struct TablesRef<'a, Terms, Entry> {
    pub(super) comb: &'a Lazy<[Terms]>,
    pub(super) public_comb: &'a Lazy<[Terms]>,
    pub(super) base: &'a Lazy<[Entry]>,
}

impl<Terms: Words, Entry: Words, const C: usize, const B: usize> Tables<Terms, Entry, C, B> {
    /// Zeros, for a `static`.
    pub const fn empty() -> Self {
        Self { comb: Lazy::empty(), public_comb: Lazy::empty(), base: Lazy::empty() }
    }

    /// For [`Curve::tables`](super::Curve::tables).
    #[inline(always)]
    pub(crate) fn borrow(&self) -> TablesRef<'_, Terms, Entry> {
        TablesRef { comb: &self.comb, public_comb: &self.public_comb, base: &self.base }
    }
}

/// Zeroed room for the tables of one curve, as a `&'static` reference.
#[macro_export]
macro_rules! static_tables {
    ($tables:ty) => {{
        static TABLES: $tables = $crate::curves::Tables::empty();
        &TABLES
    }};
}
