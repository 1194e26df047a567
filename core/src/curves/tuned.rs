//! The choice of field kernel and Edwards model that ted127 and FourQ share. It depends on the WebAssembly features
//! of the build.

use super::{Parameters, Tables};
use crate::field::Load;
use crate::field::f43::F43;
use crate::field::f64x2::Doubles;
use crate::field::i43::{I43, I43Limb};
use crate::field::u127::U127;
use crate::model::edwards::{Edwards, MinusOne};
use crate::model::edwards_paired::PairedEdwards;
use crate::model::{self, ParallelSums};

/// An Edwards model with a = -1 on a kernel that is specialised for one prime.
pub trait TunedEdwards: ParallelSums {
    /// Makes the model for a curve, which must be defined over the kernel's prime.
    fn of(parameters: &Parameters) -> Self;
}

impl<const C: i64, T: I43Limb> TunedEdwards for Edwards<I43<C, T>> {
    #[inline(always)]
    fn of(parameters: &Parameters) -> Self {
        let (field, [_, d]) = (I43::default(), parameters.equation.coefficients());
        Edwards::new(field, MinusOne, &field.load(d))
    }
}

impl<const C: i64> TunedEdwards for Edwards<U127<C>> {
    #[inline(always)]
    fn of(parameters: &Parameters) -> Self {
        let (field, [_, d]) = (U127::default(), parameters.equation.coefficients());
        Edwards::new(field, MinusOne, &field.load(d))
    }
}

impl<const C: i64, T: I43Limb, V: Doubles> TunedEdwards for PairedEdwards<I43<C, T>, F43<V, C>> {
    #[inline(always)]
    fn of(parameters: &Parameters) -> Self {
        let [_, d] = parameters.equation.coefficients();
        PairedEdwards::new(I43::default(), F43::default(), d)
    }
}

/// The model of this build for p = 2^127 - C: two SIMD lanes of doubles.
#[cfg(target_feature = "relaxed-simd")]
pub type Model<const C: i64> = PairedEdwards<I43<C>, F43<crate::field::f64x2::F64x2, C>>;
/// The model of this build for p = 2^127 - C: 128-bit integers.
#[cfg(all(wide_arithmetic, not(target_feature = "relaxed-simd")))]
pub type Model<const C: i64> = Edwards<U127<C>>;
/// The model of this build for p = 2^127 - C: 43-bit integer limbs.
#[cfg(not(any(wide_arithmetic, target_feature = "relaxed-simd")))]
pub type Model<const C: i64> = Edwards<I43<C>>;

/// The precomputed multiples of G, in the forms that [`Model`] adds.
pub(crate) type TablesOf<const C: i64> =
    Tables<<Model<C> as ParallelSums>::Terms, <Model<C> as model::Model>::Entry>;
