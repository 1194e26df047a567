//! secp256k1 on the kernels for WebAssembly: two lanes of doubles where the build has relaxed SIMD, else
//! 29-bit integers.

use super::generated::SECP256K1;
use super::{Curve, Lazy, Parameters};
use crate::ct::Words;
use crate::endo::Endo;
use crate::endo::secp256k1::PairedCubeRoot;
use crate::endo::weierstrass::{Form, Map, Maps, read_maps};
use crate::field::Encoded;
use crate::field::f64x2::Doubles;
use crate::field::secp256k1::f43::F43;
use crate::field::secp256k1::i29::I29;
use crate::model::equation::Equation;
use crate::model::projective::{Coefficient, Projective};
use crate::model::projective_paired::PairedProjective;
use crate::model::{Complete, Model, Series};
use crate::recode::comb::Comb;
use crate::recode::wnaf;

/// The b of y^2 = x^3 + b.
pub const B: i32 = match SECP256K1.equation {
    Equation::Weierstrass { b, .. } => b[0] as i32,
    Equation::Edwards { .. } => unreachable!(),
};

const COMB: Comb = Comb { blocks: 22, teeth: 6, spacing: 2 };
const BASE_WIDTH: usize = 11;

/// A model on a tuned kernel, with its endomorphism.
pub trait Kernel: Series<Field: Encoded> + Complete + Sized {
    type Endo: Endo<Self>;

    fn with_endo() -> (Self, Self::Endo);
}

impl Kernel for Projective<I29> {
    type Endo = Maps<'static, 2>;

    #[inline(always)]
    fn with_endo() -> (Self, Self::Endo) {
        static MAPS: [Map; 1] = read_maps([Form::CubeRoot], &SECP256K1.p, SECP256K1.endomorphism);
        (Projective { field: I29::NEW, a: None, three_b: Coefficient::Small(3 * B) }, Maps(&MAPS))
    }
}

impl<V: Doubles> Kernel for PairedProjective<V, B> {
    type Endo = PairedCubeRoot<V>;

    #[inline(always)]
    fn with_endo() -> (Self, Self::Endo) {
        let lanes = F43::default();
        (PairedProjective { lanes }, PairedCubeRoot::new(&lanes, &SECP256K1.endomorphism[0]))
    }
}

/// The multiples of G: a comb, and odd multiples of both images for verification.
pub struct Tables<Terms, Entry> {
    comb: Lazy<[Terms; COMB.blocks * COMB.block_size()]>,
    base: Lazy<[Entry; 2 * wnaf::table_size(BASE_WIDTH)]>,
}

impl<Terms: Words, Entry: Words> Tables<Terms, Entry> {
    pub const fn empty() -> Self {
        Self { comb: Lazy::empty(), base: Lazy::empty() }
    }
}

/// Cheap to make, so it can be made for each operation.
pub struct Secp256k1<'a, M: Kernel> {
    model: M,
    endo: M::Endo,
    tables: &'a Tables<M::Terms, M::Entry>,
}

impl<'a, M: Kernel> Secp256k1<'a, M> {
    #[inline(always)]
    pub fn new(tables: &'a Tables<M::Terms, M::Entry>) -> Self {
        let (model, endo) = M::with_endo();
        Self { model, endo, tables }
    }
}

impl<M: Kernel> Curve for Secp256k1<'_, M> {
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
    fn comb_table(&self) -> &Lazy<[M::Terms]> {
        &self.tables.comb
    }

    #[inline(always)]
    fn base_table(&self) -> &Lazy<[M::Entry]> {
        &self.tables.base
    }
}

/// The model that this build uses.
#[cfg(target_feature = "relaxed-simd")]
pub type Tuned = PairedProjective<crate::field::f64x2::F64x2, B>;
#[cfg(not(target_feature = "relaxed-simd"))]
pub type Tuned = Projective<I29>;

#[inline(never)]
pub fn secp256k1() -> Secp256k1<'static, Tuned> {
    static TABLES: Tables<<Tuned as Series>::Terms, <Tuned as Model>::Entry> = Tables::empty();
    Secp256k1::new(&TABLES)
}
