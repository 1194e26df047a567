//! A toy and a full-size curve of each shape. Every parameter is a small integer, so its products are additions.

use fourfold::field::constant::Constant;
use fourfold_study::model::jacobian::{Jacobian, Tangent};
use fourfold_study::model::shapes::doche_icart_kohel::DocheIcartKohel;
use fourfold_study::model::shapes::edwards::Edwards;
use fourfold_study::model::shapes::hessian::Hessian;
use fourfold_study::model::shapes::inverted_edwards::InvertedEdwards;
use fourfold_study::model::shapes::jacobi_intersection::JacobiIntersection;
use fourfold_study::model::shapes::jacobi_quartic::JacobiQuartic;

use super::Formulas;
use super::forms::{self, Pair};
use crate::counted::CountedField;
use crate::field::{Element, Value};

pub struct Numbers {
    pub p: &'static str,
    pub parameter: i32,
    /// The prime order of the subgroup.
    pub n: &'static str,
}

pub struct Definition {
    pub equation: &'static str,
    pub weierstrass: fn(Value) -> Pair,
    pub formulas: fn(CountedField, i32) -> Box<dyn Formulas>,
    pub toy: Numbers,
    pub full: Numbers,
}

fn small(value: i32) -> Constant<Element> {
    Constant::Small([value, 0])
}

/// Returns the short Weierstrass form of a Doche–Icart–Kohel curve.
fn short(field: CountedField, a: i32) -> Jacobian<CountedField> {
    Jacobian { field, a: small(6 * a - 3 * a * a), tangent: Tangent::General }
}

const DOCHE_ICART_KOHEL: Definition = Definition {
    equation: "y^2 = x^3 + 3 c (x + 1)^2",
    weierstrass: forms::doche_icart_kohel,
    formulas: |field, a| Box::new(DocheIcartKohel { short: short(field, a), a: small(a) }),
    toy: Numbers { p: "433", parameter: 5, n: "463" },
    full: Numbers {
        p: "2^256 - 189",
        parameter: 353,
        n: "0x10000000000000000000000000000000019b22f95d2984bcdd7821a9c9885e01d",
    },
};

/// At full size this is Curve1174, of Bernstein, Hamburg, Krasnova and Lange.
const EDWARDS: Definition = Definition {
    equation: "x^2 + y^2 = 1 + c x^2 y^2",
    weierstrass: forms::edwards,
    formulas: |field, d| Box::new(Edwards { field, d: small(d) }),
    toy: Numbers { p: "419", parameter: 6, n: "113" },
    full: Numbers { p: "2^251 - 9", parameter: -1174, n: "2^249 - 11332719920821432534773113288178349711" },
};

/// In the order of [`SHAPES`](crate::double_base::cost::SHAPES). The two Jacobi curves are isogenous to the
/// Edwards one.
pub static DEFINITIONS: [Definition; 8] = [
    DOCHE_ICART_KOHEL,
    EDWARDS,
    Definition {
        equation: "y^2 = x^4 + 2 c x^2 + 1",
        weierstrass: forms::jacobi_quartic,
        formulas: |field, a| Box::new(JacobiQuartic { field, a: small(a) }),
        toy: Numbers { parameter: 1 - 2 * EDWARDS.toy.parameter, ..EDWARDS.toy },
        full: Numbers { parameter: 1 - 2 * EDWARDS.full.parameter, ..EDWARDS.full },
    },
    Definition {
        equation: "x^3 + y^3 + 1 = 3 c x y",
        weierstrass: forms::hessian,
        formulas: |field, d| Box::new(Hessian { field, d: small(d) }),
        toy: Numbers { p: "431", parameter: 7, n: "149" },
        full: Numbers {
            p: "2^251 - 9",
            parameter: -16,
            n: "0x2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaabcb056547c24f590ff2b61c87ab7e88b",
        },
    },
    Definition { formulas: |field, d| Box::new(InvertedEdwards { field, d: small(d) }), ..EDWARDS },
    Definition {
        equation: "x^2 + y^2 = 1, c x^2 + z^2 = 1",
        weierstrass: forms::jacobi_intersection,
        formulas: |field, a| Box::new(JacobiIntersection { field, a: small(a) }),
        ..EDWARDS
    },
    Definition {
        equation: "y^2 = x^3 + 3 c (2 - c) x + c (2 c^2 - 6 c + 3)",
        formulas: |field, a| Box::new(short(field, a)),
        ..DOCHE_ICART_KOHEL
    },
    // At full size this is numsp256d1.
    Definition {
        equation: "y^2 = x^3 - 3 x + c",
        weierstrass: |b| [b.with(Element::default()) - 3, b],
        formulas: |field, _| Box::new(Jacobian { field, a: small(-3), tangent: Tangent::Factored(small(1)) }),
        toy: Numbers { p: "401", parameter: 5, n: "397" },
        full: Numbers {
            p: "2^256 - 189",
            parameter: 152961,
            n: "0xffffffffffffffffffffffffffffffffe43c8275ea265c6020ab20294751a825",
        },
    },
];
