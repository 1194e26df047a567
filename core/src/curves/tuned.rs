//! ted127 and FourQ on the kernels for WebAssembly: two lanes of doubles where the build has relaxed
//! SIMD, else 43-bit integers.

use super::generated::{FOURQ, TED127};
use super::{Parameters, Standard, Tables};
use crate::endo::fourq::FourQMaps;
use crate::endo::ted127::GlvGls;
use crate::field::Load;
use crate::field::f43::F43;
use crate::field::f64x2::Doubles;
use crate::field::i43::{I43, Limb};
use crate::limbs::U256;
use crate::model::edwards::{Edwards, MinusOne};
use crate::model::edwards_paired::PairedEdwards;
use crate::model::equation::Equation;
use crate::model::{self, Series};

/// The c of p = 2^127 - c.
pub const TED127_C: i64 = TED127.p[0].wrapping_neg() as i64;
pub const FOURQ_C: i64 = FOURQ.p[0].wrapping_neg() as i64;

/// An Edwards model with a = -1 on a tuned kernel.
pub trait Kernel: Series {
    fn with_d(d: &U256) -> Self;

    #[inline(always)]
    fn of(parameters: &Parameters) -> Self
    where
        Self: Sized,
    {
        match &parameters.equation {
            Equation::Edwards { d, .. } => Self::with_d(d),
            Equation::Weierstrass { .. } => unreachable!("the tuned kernels serve Edwards curves"),
        }
    }
}

impl<const C: i64, T: Limb> Kernel for Edwards<I43<C, T>> {
    #[inline(always)]
    fn with_d(d: &U256) -> Self {
        let field = I43::default();
        Edwards::new(field, MinusOne, &field.load(d))
    }
}

impl<const C: i64, T: Limb, V: Doubles> Kernel for PairedEdwards<I43<C, T>, F43<V, C>> {
    #[inline(always)]
    fn with_d(d: &U256) -> Self {
        PairedEdwards::new(I43::default(), F43::default(), d)
    }
}

/// The model that this build uses.
#[cfg(target_feature = "relaxed-simd")]
pub type Model<const C: i64> = PairedEdwards<I43<C>, F43<crate::field::f64x2::F64x2, C>>;
#[cfg(not(target_feature = "relaxed-simd"))]
pub type Model<const C: i64> = Edwards<I43<C>>;

type TablesOf<const C: i64> = Tables<<Model<C> as Series>::Terms, <Model<C> as model::Model>::Entry>;

pub type Ted127 = Standard<'static, Model<TED127_C>, GlvGls>;
pub type FourQ = Standard<'static, Model<FOURQ_C>, FourQMaps>;

#[inline(always)]
pub fn ted127() -> Ted127 {
    static TABLES: TablesOf<TED127_C> = Tables::empty();
    Standard {
        model: Kernel::of(&TED127),
        endo: GlvGls(TED127.endomorphism),
        parameters: &TED127,
        tables: &TABLES,
    }
}

#[inline(always)]
pub fn fourq() -> FourQ {
    static TABLES: TablesOf<FOURQ_C> = Tables::empty();
    Standard {
        model: Kernel::of(&FOURQ),
        endo: FourQMaps(FOURQ.endomorphism),
        parameters: &FOURQ,
        tables: &TABLES,
    }
}
