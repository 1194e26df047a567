//! Endomorphisms of Edwards curves: the core's formulas with run-time constants, and the conversion to Weierstrass
//! form.

use fourfold::endo::Endo;
use fourfold::endo::edwards::GlvGls;
use fourfold::field::{Arithmetic, Load};
use fourfold::fourq::FourQMaps;
use fourfold::limbs::U256;
use fourfold::model::edwards::{Coordinates, Edwards, MinusOne, Point};

use super::Map;
use crate::field::{AnyField, Element, Value};

/// A formula of the core, with its constants.
#[derive(Clone, Debug)]
pub enum CoreMap {
    /// (x (c0 y^2 + c1) / y, (y^2 + c2) / (c3 y^2 - 1)): Longa–Sica's phi, with phi^2 = -2.
    GlvPhi(Vec<Element>),
    /// (c conj(x), 1 / conj(y)): Longa–Sica's psi.
    InvertingPsi(Element),
    /// Both hold all the constants of [`FourQMaps`].
    FourQPhi(Vec<Element>),
    FourQPsi(Vec<Element>),
}

/// The core stores each constant in 256 bits, which a lab element may exceed. So its formulas are given these
/// indices in place of constants, and [`WithConstants`] looks them up.
static POSITIONS: [U256; 16] = {
    let mut positions = [[0; 4]; 16];
    let mut index = 0;
    while index < positions.len() {
        positions[index][0] = index as u64;
        index += 1;
    }
    positions
};

impl CoreMap {
    pub(super) fn apply(&self, f: AnyField, point: &mut Point<Element>) {
        match self {
            Self::GlvPhi(constants) => GlvGls(&POSITIONS).apply(&model(f, constants), 0, point),
            Self::InvertingPsi(c) => GlvGls(&POSITIONS).apply(&model(f, &[*c; 5]), 1, point),
            Self::FourQPhi(constants) => FourQMaps(&POSITIONS).apply(&model(f, constants), 0, point),
            Self::FourQPsi(constants) => FourQMaps(&POSITIONS).apply(&model(f, constants), 1, point),
        }
    }
}

/// The maps use the model's coordinates and not its coefficients.
fn model<'a>(field: AnyField<'a>, constants: &'a [Element]) -> Edwards<WithConstants<'a>> {
    Edwards { field: WithConstants { field, constants }, a: MinusOne, t_factor: Element::default() }
}

struct WithConstants<'a> {
    field: AnyField<'a>,
    constants: &'a [Element],
}

impl Load for WithConstants<'_> {
    fn load(&self, position: &U256) -> Element {
        self.constants[position[0] as usize]
    }
}

impl Arithmetic for WithConstants<'_> {
    type El = Element;

    fn small(&self, value: i32) -> Element {
        self.field.small(value)
    }

    fn add(&self, a: &Element, b: &Element) -> Element {
        self.field.add(a, b)
    }

    fn sub(&self, a: &Element, b: &Element) -> Element {
        self.field.sub(a, b)
    }

    fn mul(&self, a: &Element, b: &Element) -> Element {
        self.field.mul(a, b)
    }

    fn sqr(&self, a: &Element) -> Element {
        self.field.sqr(a)
    }

    fn conjugate(&self, a: &Element) -> Element {
        self.field.conjugate(a)
    }
}

/// The equivalence of Longa–Sica, section 6: from y^2 = x^3 + ax + b, with u = x - x0, to the Edwards point
/// (s u / y, (u - β) / (u + β)).
#[derive(Clone, Debug)]
pub struct Birational {
    /// A root of the cubic.
    pub x0: Element,
    /// A square root of 3 x0^2 + a.
    pub beta: Element,
    pub s: Element,
}

impl Birational {
    /// An equivalence for a x^2 + y^2 = 1 + d x^2 y^2.
    pub fn of_edwards([a, d]: [Value; 2]) -> Self {
        let two = a.with(Element::default()) + 2;
        Self { x0: ((a + d) * two / 3).element, beta: (a - d).element, s: two.element }
    }

    fn values<'f>(&self, f: AnyField<'f>) -> [Value<'f>; 3] {
        [self.x0, self.beta, self.s].map(|constant| Value::new(f, constant))
    }

    /// a and b.
    pub fn weierstrass_coefficients(&self, f: AnyField) -> [Element; 2] {
        let [x0, beta, _] = self.values(f);
        let a = beta.square() - x0.square() * 3;
        [a.element, (-(x0.square() + a) * x0).element]
    }

    /// a and d.
    pub fn edwards_coefficients(&self, f: AnyField) -> [Element; 2] {
        let [x0, beta, s] = self.values(f);
        [2, -2].map(|factor| ((x0 * 3 + beta * factor) / s.square()).element)
    }

    /// `None` is the Weierstrass identity.
    pub fn to_weierstrass(&self, f: AnyField, point: [Element; 2]) -> Option<[Element; 2]> {
        let ([x0, beta, s], [x, y]) = (self.values(f), point.map(|c| Value::new(f, c)));
        // At (0, -1) this gives (x0, 0), since the inverse of zero is zero.
        let u = beta * (y + 1) / (-y + 1);
        (y.element != f.one()).then(|| [(u + x0).element, (s * u / x).element])
    }

    /// `None` where the Edwards point is at infinity.
    pub fn to_edwards(&self, f: AnyField, point: Option<[Element; 2]>) -> Option<[Element; 2]> {
        let Some(point) = point else { return Some([f.zero(), f.one()]) };
        let ([x0, beta, s], [x, y]) = (self.values(f), point.map(|c| Value::new(f, c)));
        let u = x - x0;
        let is_affine = u.is_zero() || !(y * (u + beta)).is_zero();
        is_affine.then(|| [(s * u / y).element, ((u - beta) / (u + beta)).element])
    }

    /// Applies a map of the Weierstrass curve to an Edwards point. Cost: the map's, and 15m + 2s.
    pub(super) fn transport(&self, f: AnyField, map: &Map, point: &mut Point<Element>) {
        let [x0, beta, s] = self.values(f);
        let [x, y, z] = [point.x, point.y, point.z].map(|c| Value::new(f, c));
        if x.is_zero() && y == z {
            return;
        }
        let (over, jacobian_z) = (beta * (z + y), (z - y) * x);
        let zz = jacobian_z.square();
        let jacobian = [over * x * jacobian_z + x0 * zz, s * over * z * zz, jacobian_z];
        let [x, y, z] = map.jacobian(f, jacobian.map(|value| value.element)).map(|c| Value::new(f, c));
        let zz = z.square();
        let (u, shift) = (x - x0 * zz, beta * zz);
        let [x_over, y_over, y_under] = [s * u * z, u - shift, u + shift].map(|value| value.element);
        model(f, &[]).set(std::slice::from_mut(point), [&x_over, &y.element], [&y_over, &y_under]);
    }
}
