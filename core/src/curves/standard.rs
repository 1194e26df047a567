//! The generic implementation of [`Curve`], with table sizes that suit any model and endomorphisms.

use super::tables::{BASE_POINTS, COMB, SHORT_COMB, Tables};
use super::{Curve, Parameters, TablesRef};
use crate::endo::Endo;
use crate::field::Encoded;
use crate::model::{Complete, ParallelSums};
use crate::recode::comb::Comb;

/// A curve assembled from a model, endomorphisms and parameters. It is cheap enough to construct for each
/// operation.
pub struct Standard<'a, M: ParallelSums, E> {
    /// The point formulas.
    pub model: M,
    /// The endomorphisms.
    pub endo: E,
    /// The curve's parameters.
    pub parameters: &'a Parameters,
    /// The storage for the precomputed multiples of G. It must not be shared with a different curve.
    pub tables: &'a Tables<M::Terms, M::Entry>,
}

impl<M: ParallelSums<Field: Encoded> + Complete, E: Endo<M>> Curve for Standard<'_, M, E> {
    type Model = M;
    type Endo = E;

    const COMB: Comb = if E::ORDER_BITS <= SHORT_COMB.bits() { SHORT_COMB } else { COMB };
    const BASE_WIDTH: usize = (BASE_POINTS / E::DIMENSION).ilog2() as usize + 2;

    #[inline(always)]
    fn model(&self) -> &M {
        &self.model
    }

    #[inline(always)]
    fn endo(&self) -> &E {
        &self.endo
    }

    #[inline(always)]
    fn parameters(&self) -> &Parameters {
        self.parameters
    }

    #[inline(always)]
    fn tables(&self) -> TablesRef<'_, M::Terms, M::Entry> {
        self.tables.borrow()
    }
}
