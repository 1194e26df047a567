//! The [`Curve`] implementation of secp256k1, and the choice of its field kernel and model for each build.

mod batch_comb;
mod bulk;
mod models;
mod sums;

pub(crate) use bulk::MAX_BATCH_SIZE;
pub use bulk::Secp256k1Curve;
pub use models::Secp256k1Model;

use crate::curves::generated::SECP256K1;
use crate::curves::{Curve, Parameters, Tables, TablesRef};
use crate::field::Encoded;
use crate::field::f64x2::Doubles;
use crate::limbs::U256;
use crate::model::projective::{J0, Projective};
use crate::model::{Coordinate, Model, ParallelSums};
use crate::mul::buckets::Term;
use crate::recode::comb::Comb;
use crate::recode::hexagonal::{HexagonalDigit, digits};
use crate::recode::wnaf;
use crate::scalar::{Scalar, SecretScalar};
use crate::secp256k1::endo::{Beta, PairedBeta};
use crate::secp256k1::field::Fused;
use crate::secp256k1::field::f43::F43;
use crate::secp256k1::model::lanewise::Lanewise;
use crate::secp256k1::model::paired::PairedProjective;
use crate::static_tables;

/// The coefficient b of y^2 = x^3 + b.
pub const B: i32 = SECP256K1.equation.coefficients()[1][0] as i32;

const COMB: Comb = Comb { blocks: 22, teeth: 6, spacing: 2 };
const BASE_WIDTH: usize = 11;

/// The number of hexagonal digits that is enough for every decomposed scalar. A test shows that what remains of any
/// scalar after 42 digits is itself a digit.
pub const HEXAGONAL_DIGITS: usize = 43;

/// The model without SIMD lanes: the complete projective formulas over the field `F`.
pub type Plain<F> = Projective<F, J0<B>>;

/// The precomputed multiples of G, in the forms that the model `M` adds.
pub type TablesOf<M> = Tables<
    <M as ParallelSums>::Terms,
    <M as Model>::Entry,
    { COMB.size() },
    { 2 * wnaf::table_size(BASE_WIDTH) },
>;

/// The curve secp256k1 in the model `M`. It is cheap enough to construct for each operation.
pub struct Secp256k1<'a, M: Secp256k1Model> {
    model: M,
    endo: M::Endo,
    tables: &'a TablesOf<M>,
}

impl<'a, F: Encoded + Fused> Secp256k1<'a, Plain<F>> {
    /// Makes the curve on any kernel for its field.
    #[inline(always)]
    pub fn projective(field: F, tables: &'a TablesOf<Plain<F>>) -> Self {
        let endo = Beta::new(&field, &SECP256K1.endomorphism[0]);
        Self { model: Projective { field, constants: J0 }, endo, tables }
    }
}

impl<'a, V: Doubles> Secp256k1<'a, PairedProjective<V, B>> {
    /// Makes the curve on the FMA kernel, with each point spread over two SIMD lanes.
    #[inline(always)]
    pub fn paired(tables: &'a TablesOf<PairedProjective<V, B>>) -> Self {
        let field = F43::default();
        let endo = PairedBeta::new(&field, &SECP256K1.endomorphism[0]);
        Self { model: PairedProjective(Lanewise { field }), endo, tables }
    }
}

impl<M: Secp256k1Model> Curve for Secp256k1<'_, M> {
    type Model = M;
    type Endo = M::Endo;

    const COMB: Comb = COMB;
    const BASE_WIDTH: usize = BASE_WIDTH;

    #[inline(always)]
    fn model(&self) -> &M {
        &self.model
    }

    #[inline(always)]
    fn endo(&self) -> &M::Endo {
        &self.endo
    }

    #[inline(always)]
    fn parameters(&self) -> &Parameters {
        &SECP256K1
    }

    #[inline(always)]
    fn tables(&self) -> TablesRef<'_, M::Terms, M::Entry> {
        self.tables.borrow()
    }

    fn solve_vartime<const N: usize>(&self, x: [&U256; N]) -> Option<[Coordinate<M>; N]> {
        self.model.solve_vartime(x)
    }

    /// Returns [k]P by hexagonal digits, which take 49 additions where regular windows take 68.
    #[inline(never)]
    fn multiply(&self, p: &M::Point, k: &SecretScalar) -> M::Point {
        self.model.multiply(&self.endo, &self.digits(k.secret_words()), p)
    }

    fn combine_vartime(&self, s: Option<&Scalar>, k: &Scalar, p: &M::Point) -> M::Point {
        M::combine_vartime(self, s, k, p)
    }

    fn sum_vartime(&self, terms: &[Term<M::Cached>]) -> M::Point {
        self.model.sum_vartime(terms)
    }
}

impl<M: Secp256k1Model> Secp256k1<'_, M> {
    fn digits(&self, k: &U256) -> [HexagonalDigit; HEXAGONAL_DIGITS] {
        let [k0, k1, ..] = &self.decompose(k);
        digits([k0, k1])
    }
}

/// The model of this build: two SIMD lanes of doubles.
#[cfg(target_feature = "relaxed-simd")]
pub type Tuned = PairedProjective<crate::field::f64x2::F64x2, B>;
/// The model of this build: an integer kernel without lanes.
#[cfg(not(target_feature = "relaxed-simd"))]
pub type Tuned = Plain<IntegerKernel>;

#[cfg(not(any(wide_arithmetic, target_feature = "relaxed-simd")))]
use super::field::i29::I29 as IntegerKernel;
#[cfg(all(wide_arithmetic, not(target_feature = "relaxed-simd")))]
use super::field::i52::I52 as IntegerKernel;

/// Returns secp256k1 on the fastest field kernel of this build.
#[inline(never)]
pub fn secp256k1() -> Secp256k1<'static, Tuned> {
    #[cfg(target_feature = "relaxed-simd")]
    return Secp256k1::paired(static_tables!(TablesOf<Tuned>));
    #[cfg(not(target_feature = "relaxed-simd"))]
    Secp256k1::projective(IntegerKernel::NEW, static_tables!(TablesOf<Tuned>))
}
