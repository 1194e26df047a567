//! The papers' ten curves on 64-bit limbs. A curve is a row of data, and code exists once for each family.

use super::generated::*;
use super::secp256k1::{self, Secp256k1};
use super::{Parameters, Standard, Tables};
use crate::endo::NoEndo;
use crate::endo::fourq::FourQMaps;
use crate::endo::ted127::GlvGls;
use crate::endo::weierstrass::Form::{CubeRoot, Frobenius, SixthRoot, TwoIsogeny};
use crate::endo::weierstrass::{Map, Maps, Scaling, read_maps};
use crate::field::limb64::{Complex, Fp2, Fp256, Kernels};
use crate::field::{Encoded, Load};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::edwards::{self, Edwards, MinusOne};
use crate::model::equation::Equation;
use crate::model::projective::{Coefficient, Projective};

type PrimeTables = Tables<Affine<U256>>;
type ExtensionTables = Tables<Affine<Complex>>;
type EdwardsTables = Tables<edwards::Entry<Complex>>;

/// A field, a model and the form of the maps. All kernels store elements alike, so they share the tables.
enum Family {
    Plain([Map; 0], &'static PrimeTables),
    Glv([Map; 1], &'static PrimeTables),
    Gls([Map; 1], &'static ExtensionTables),
    GlvGls([Map; 2], &'static ExtensionTables),
    EdwardsGls(&'static EdwardsTables),
    EdwardsGlvGls(&'static EdwardsTables),
}

pub struct Row {
    pub parameters: &'static Parameters,
    family: Family,
}

/// Zeroed room for the tables of one curve.
macro_rules! room {
    ($tables:ty) => {{
        static TABLES: $tables = Tables::empty();
        &TABLES
    }};
}

macro_rules! row {
    ($curve:ident, $family:ident $(, $forms:expr)?; $tables:ty) => {
        Row {
            parameters: &$curve,
            family: Family::$family($(read_maps($forms, &$curve.p, $curve.endomorphism),)? room!($tables)),
        }
    };
}

/// The curves of format 1. `ts/curves.ts` refers to them by position.
pub static CURVES: [Row; 10] = [
    row!(GLS1271, Gls, [Frobenius]; ExtensionTables),
    row!(NUMSP256D1, Plain, []; PrimeTables),
    row!(HLX_E1, GlvGls, [Frobenius, SixthRoot]; ExtensionTables),
    row!(HLX_E2, EdwardsGls; EdwardsTables),
    row!(HLX_E3, Glv, [CubeRoot]; PrimeTables),
    row!(LS_E1, GlvGls, [CubeRoot, Frobenius]; ExtensionTables),
    row!(LS_E2, Glv, [CubeRoot]; PrimeTables),
    row!(LS_E3, GlvGls, [TwoIsogeny, Frobenius]; ExtensionTables),
    row!(LS_E4, Glv, [TwoIsogeny]; PrimeTables),
    row!(TED127, EdwardsGlvGls; EdwardsTables),
];

/// A curve ready to run on the kernels `K`. [`with_curve!`](crate::with_curve) opens it.
pub enum Engine<K: Kernels> {
    Plain(Standard<'static, Projective<Fp256<K>>, NoEndo>),
    Glv(Standard<'static, Projective<Fp256<K>>, Maps<'static, 2>>),
    Gls(Standard<'static, Projective<Fp2<K>>, Maps<'static, 2>>),
    GlvGls(Standard<'static, Projective<Fp2<K>>, Maps<'static, 4>>),
    EdwardsGls(Standard<'static, Edwards<Fp2<K>, Option<Complex>>, Scaling<U256>>),
    EdwardsGlvGls(Standard<'static, Edwards<Fp2<K>>, GlvGls>),
}

/// Evaluates an expression with `$curve` bound to a reference to the [`Curve`](crate::curves::Curve) in an
/// [`Engine`].
#[macro_export]
macro_rules! with_curve {
    ($engine:expr, $curve:ident => $body:expr) => {
        match &$engine {
            $crate::curves::limb64::Engine::Plain($curve) => $body,
            $crate::curves::limb64::Engine::Glv($curve) => $body,
            $crate::curves::limb64::Engine::Gls($curve) => $body,
            $crate::curves::limb64::Engine::GlvGls($curve) => $body,
            $crate::curves::limb64::Engine::EdwardsGls($curve) => $body,
            $crate::curves::limb64::Engine::EdwardsGlvGls($curve) => $body,
        }
    };
}

impl Row {
    pub fn named(id: &str) -> Option<&'static Row> {
        CURVES.iter().find(|row| row.parameters.id == id)
    }

    /// It costs a few additions, so callers make one for each operation.
    #[inline(never)]
    pub fn engine<K: Kernels>(&'static self, kernel: K) -> Engine<K> {
        let parameters = self.parameters;
        let over_fp = || weierstrass(Fp256::new(kernel, &parameters.p), parameters);
        let over_fp2 = || weierstrass(Fp2::new(kernel, &parameters.p), parameters);
        match &self.family {
            Family::Plain(_, tables) => {
                Engine::Plain(Standard { model: over_fp(), endo: NoEndo, parameters, tables })
            }
            Family::Glv(maps, tables) => {
                Engine::Glv(Standard { model: over_fp(), endo: Maps(maps), parameters, tables })
            }
            Family::Gls(maps, tables) => {
                Engine::Gls(Standard { model: over_fp2(), endo: Maps(maps), parameters, tables })
            }
            Family::GlvGls(maps, tables) => {
                Engine::GlvGls(Standard { model: over_fp2(), endo: Maps(maps), parameters, tables })
            }
            Family::EdwardsGls(tables) => {
                let endo = Scaling { conjugates: true, cx: parameters.endomorphism[0], cy: None };
                Engine::EdwardsGls(Standard {
                    model: edwards(kernel, parameters, Some),
                    endo,
                    parameters,
                    tables,
                })
            }
            Family::EdwardsGlvGls(tables) => {
                let (model, endo) =
                    (edwards(kernel, parameters, |_| MinusOne), GlvGls(parameters.endomorphism));
                Engine::EdwardsGlvGls(Standard { model, endo, parameters, tables })
            }
        }
    }
}

/// secp256k1 on the same fields, for comparisons.
pub fn secp256k1<K: Kernels>(kernel: K) -> Secp256k1<'static, Projective<Fp256<K>>> {
    static TABLES: secp256k1::Tables<Affine<U256>, Affine<U256>> = secp256k1::Tables::empty();
    Secp256k1::on(secp256k1::projective(Fp256::new(kernel, &SECP256K1.p)), &TABLES)
}

/// FourQ on the same fields, for comparisons.
pub fn fourq<K: Kernels>(kernel: K) -> Standard<'static, Edwards<Fp2<K>>, FourQMaps> {
    let (model, endo) = (edwards(kernel, &FOURQ, |_| MinusOne), FourQMaps(FOURQ.endomorphism));
    Standard { model, endo, parameters: &FOURQ, tables: room!(EdwardsTables) }
}

fn edwards<K: Kernels, A: edwards::CoefficientA<Complex>>(
    kernel: K,
    parameters: &Parameters,
    form_of_a: impl Fn(Complex) -> A,
) -> Edwards<Fp2<K>, A> {
    let Equation::Edwards { a, d } = &parameters.equation else {
        unreachable!("the row's family is Edwards")
    };
    let field = Fp2::new(kernel, &parameters.p);
    Edwards::new(field, form_of_a(field.load(a)), &field.load(d))
}

fn weierstrass<F: Encoded>(field: F, parameters: &Parameters) -> Projective<F> {
    let Equation::Weierstrass { a, b } = &parameters.equation else {
        unreachable!("the row's family is Weierstrass")
    };
    let multiple = |factor: i16, words: &U256| match small_value(words, &parameters.p) {
        Some(value) => Coefficient::Small(i32::from(factor) * value),
        None => Coefficient::General(field.mul_small(&field.load(words), factor.into())),
    };
    let (a, three_b) = ((*a != [0; 4]).then(|| multiple(1, a)), multiple(3, b));
    Projective { field, a, three_b }
}

/// The coefficient as an integer, if it or its negative has at most 24 bits.
fn small_value(words: &U256, p: &U256) -> Option<i32> {
    let small = |words: &U256| (limbs::bit_length_vartime(words) <= 24).then_some(words[0] as i32);
    small(words).or_else(|| Some(-small(&limbs::sub(p, words).0)?))
}
