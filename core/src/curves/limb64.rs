//! The ten curves of format 1 on 64-bit limbs. Each curve is generated data, and the code is compiled once for each
//! family of curves.

use super::{Parameters, Standard, Tables};
use crate::endo::NoEndo;
use crate::endo::edwards::GlvGls;
use crate::endo::weierstrass::{Map, Maps, Scaling};
use crate::field::constant::Constant;
use crate::field::limb64::{Complex, Fp2, Fp256, Kernels};
use crate::field::{Encoded, Load};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::edwards::{self, Edwards, MinusOne};
use crate::model::projective::{Coefficients, Projective};

pub(super) type PrimeTables = Tables<Affine<U256>>;
pub(super) type ExtensionTables = Tables<Affine<Complex>>;
pub(super) type EdwardsTables = Tables<edwards::Entry<Complex>>;

/// A curve's family, which fixes its field, model and dimension, with its endomorphisms and tables. All 64-bit
/// kernels represent elements in the same way, so they share the tables.
pub(super) enum Family {
    Plain(&'static PrimeTables),
    Glv([Map; 1], &'static PrimeTables),
    Gls([Map; 1], &'static ExtensionTables),
    GlvGls([Map; 2], &'static ExtensionTables),
    EdwardsGls(Scaling, &'static EdwardsTables),
    EdwardsGlvGls(&'static EdwardsTables),
}

/// An entry of [`CURVES`](super::CURVES): a curve for which no kernels have been chosen yet.
pub struct NamedCurve {
    /// The curve's parameters.
    pub parameters: &'static Parameters,
    pub(super) family: Family,
}

/// A curve of any family on the kernels `K`. [`with_curve!`](crate::with_curve) dispatches on the family.
pub enum AnyCurve<K: Kernels> {
    /// A Weierstrass curve over Fp with no endomorphism.
    Plain(Standard<'static, Projective<Fp256<K>>, NoEndo>),
    /// A Weierstrass curve over Fp with a two-dimensional GLV decomposition.
    Glv(Standard<'static, Projective<Fp256<K>>, Maps<'static, 2>>),
    /// A Weierstrass curve over Fp2 with a two-dimensional GLS decomposition.
    Gls(Standard<'static, Projective<Fp2<K>>, Maps<'static, 2>>),
    /// A Weierstrass curve over Fp2 with a four-dimensional GLV-GLS decomposition.
    GlvGls(Standard<'static, Projective<Fp2<K>>, Maps<'static, 4>>),
    /// A twisted Edwards curve over Fp2 with a two-dimensional GLS decomposition.
    EdwardsGls(Standard<'static, Edwards<Fp2<K>, AnyA>, Scaling>),
    /// A twisted Edwards curve over Fp2 with a = -1 and a four-dimensional GLV-GLS decomposition.
    EdwardsGlvGls(Standard<'static, Edwards<Fp2<K>>, GlvGls>),
}

/// Evaluates an expression with `$curve` bound to a reference to the [`Curve`](crate::curves::Curve) in an
/// [`AnyCurve`].
#[macro_export]
macro_rules! with_curve {
    ($any:expr, $curve:ident => $body:expr) => {
        match &$any {
            $crate::curves::limb64::AnyCurve::Plain($curve) => $body,
            $crate::curves::limb64::AnyCurve::Glv($curve) => $body,
            $crate::curves::limb64::AnyCurve::Gls($curve) => $body,
            $crate::curves::limb64::AnyCurve::GlvGls($curve) => $body,
            $crate::curves::limb64::AnyCurve::EdwardsGls($curve) => $body,
            $crate::curves::limb64::AnyCurve::EdwardsGlvGls($curve) => $body,
        }
    };
}

impl NamedCurve {
    /// Returns the curve on the given kernels. This costs only a few field additions, so callers do it for each
    /// operation.
    #[inline(never)]
    pub fn instantiate<K: Kernels>(&'static self, kernel: K) -> AnyCurve<K> {
        let parameters = self.parameters;
        let over_fp = || weierstrass(Fp256::new(kernel, &parameters.p), parameters);
        let over_fp2 = || weierstrass(Fp2::new(kernel, &parameters.p), parameters);
        match &self.family {
            Family::Plain(tables) => {
                AnyCurve::Plain(Standard { model: over_fp(), endo: NoEndo, parameters, tables })
            }
            Family::Glv(maps, tables) => {
                AnyCurve::Glv(Standard { model: over_fp(), endo: Maps(maps), parameters, tables })
            }
            Family::Gls(maps, tables) => {
                AnyCurve::Gls(Standard { model: over_fp2(), endo: Maps(maps), parameters, tables })
            }
            Family::GlvGls(maps, tables) => {
                AnyCurve::GlvGls(Standard { model: over_fp2(), endo: Maps(maps), parameters, tables })
            }
            Family::EdwardsGls(endo, tables) => {
                let model = edwards(kernel, parameters, Some);
                AnyCurve::EdwardsGls(Standard { model, endo: *endo, parameters, tables })
            }
            Family::EdwardsGlvGls(tables) => {
                let (model, endo) =
                    (edwards(kernel, parameters, |_| MinusOne), GlvGls(parameters.endomorphism));
                AnyCurve::EdwardsGlvGls(Standard { model, endo, parameters, tables })
            }
        }
    }
}

/// An Edwards coefficient a that need not be -1.
type AnyA = Option<Constant<Complex>>;

fn edwards<K: Kernels, A: edwards::CoefficientA<Complex>>(
    kernel: K,
    parameters: &Parameters,
    form_of_a: impl Fn(Constant<Complex>) -> A,
) -> Edwards<Fp2<K>, A> {
    let (field, [a, d]) = (Fp2::new(kernel, &parameters.p), parameters.equation.coefficients());
    let a = match [&a[..2], &a[2..]].map(|part| small_value(&limbs::resize(part), &parameters.p)) {
        [Some(re), Some(im)] => Constant::Small([re, im]),
        _ => Constant::General(field.load(a)),
    };
    Edwards::new(field, form_of_a(a), &field.load(d))
}

fn weierstrass<F: Encoded>(field: F, parameters: &Parameters) -> Projective<F> {
    let [a, b] = parameters.equation.coefficients();
    let multiple = |factor: i16, words: &U256| match small_value(words, &parameters.p) {
        Some(value) => Constant::Integer(i32::from(factor) * value),
        None => Constant::General(field.mul_small(&field.load(words), factor.into())),
    };
    let (a, three_b) = ((*a != [0; 4]).then(|| multiple(1, a)), multiple(3, b));
    Projective { field, constants: Coefficients { a, three_b } }
}

/// Returns the coefficient as a signed integer, if it or its negative modulo p has at most 24 bits.
fn small_value(words: &U256, p: &U256) -> Option<i32> {
    let small = |words: &U256| (limbs::bit_length_vartime(words) <= 24).then_some(words[0] as i32);
    small(words).or_else(|| Some(-small(&limbs::sub(p, words).0)?))
}
