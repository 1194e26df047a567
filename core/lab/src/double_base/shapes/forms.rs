//! The isomorphism of each shape with y² = x³ + ax + b. None has an exception at a point of prime order above 3.

use fourfold::field::Arithmetic;
use fourfold_study::model::jacobian::{self, Jacobian};
use fourfold_study::model::reuse::Reusing;
use fourfold_study::model::reuse::jacobian::Operand;
use fourfold_study::model::shapes::doche_icart_kohel::DocheIcartKohel;
use fourfold_study::model::shapes::edwards::Edwards;
use fourfold_study::model::shapes::hessian::{self, Hessian};
use fourfold_study::model::shapes::inverted_edwards::InvertedEdwards;
use fourfold_study::model::shapes::jacobi_intersection::{self, JacobiIntersection};
use fourfold_study::model::shapes::jacobi_quartic::{self, JacobiQuartic};

use crate::counted::CountedField;
use crate::field::Value;

/// The a and b of a short Weierstrass form, or the x and y of one of its points.
pub type Pair<'f> = [Value<'f>; 2];

/// A shape's formulas, on the curve with the parameter `c`.
pub trait Form: Reusing {
    /// Maps a Weierstrass point to this shape, with Z = 1.
    fn enter<'f>(&self, c: Value<'f>, point: Pair<'f>) -> Self::Operand;

    /// Maps a point of this shape to the Weierstrass form. `None` is the identity.
    fn leave<'f>(&self, c: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>>;
}

/// The short form of v² = u³ + a2 u² + a4 u, on which x = u + a2 / 3.
fn shorten([a2, a4]: Pair) -> Pair {
    [a4 - a2.square() / 3, a2.cube() * 2 / 27 - a2 * a4 / 3]
}

impl Form for Jacobian<CountedField> {
    fn enter<'f>(&self, _: Value<'f>, [x, y]: Pair<'f>) -> Self::Operand {
        Operand::affine(jacobian::Point { x: x.element, y: y.element, z: self.field.one() })
    }

    fn leave<'f>(&self, c: Value<'f>, Operand { point, .. }: &Self::Operand) -> Option<Pair<'f>> {
        let [x, y, z] = [point.x, point.y, point.z].map(|coordinate| c.with(coordinate));
        (!z.is_zero()).then(|| [x / z.square(), y / z.cube()])
    }
}

pub fn doche_icart_kohel(a: Value) -> Pair {
    [a * (a - 2) * -3, a * (a.square() * 2 - a * 6 + 3)]
}

impl Form for DocheIcartKohel<CountedField> {
    fn enter<'f>(&self, a: Value<'f>, point: Pair<'f>) -> Self::Operand {
        self.short.enter(a, point)
    }

    fn leave<'f>(&self, a: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        self.short.leave(a, point)
    }
}

/// v² = u³ + 2(1 + d) u² + (1 − d)² u, with u = (1 − d)(1 + y) / (1 − y) and v = 2u / x.
pub fn edwards(d: Value) -> Pair {
    shorten([(d + 1) * 2, (d - 1).square()])
}

fn enter_edwards<'f>(d: Value<'f>, [x, v]: Pair<'f>) -> Pair<'f> {
    let u = x - (d + 1) * 2 / 3;
    [u * 2 / v, (u + d - 1) / (u - d + 1)]
}

fn leave_edwards<'f>(d: Value<'f>, [x, y]: Pair<'f>) -> Option<Pair<'f>> {
    let u = (d - 1) * (y + 1) / (y - 1);
    (!x.is_zero()).then(|| [u + (d + 1) * 2 / 3, u * 2 / x])
}

impl Form for Edwards<CountedField> {
    fn enter<'f>(&self, d: Value<'f>, point: Pair<'f>) -> Self::Operand {
        let [x, y] = enter_edwards(d, point);
        [x.element, y.element, self.field.one()]
    }

    fn leave<'f>(&self, d: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        let [x, y, z] = point.map(|coordinate| d.with(coordinate));
        leave_edwards(d, [x / z, y / z])
    }
}

impl Form for InvertedEdwards<CountedField> {
    fn enter<'f>(&self, d: Value<'f>, point: Pair<'f>) -> Self::Operand {
        let [x, y] = enter_edwards(d, point);
        [x.inverse().element, y.inverse().element, self.field.one()]
    }

    fn leave<'f>(&self, d: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        let [x, y, z] = point.map(|coordinate| d.with(coordinate));
        leave_edwards(d, [z / x, z / y])
    }
}

/// v² = u³ − 4a u² + 4(a² − 1) u, with u = 2a + 2(y + 1) / x² and v = 2u / x.
pub fn jacobi_quartic(a: Value) -> Pair {
    shorten([a * -4, (a.square() - 1) * 4])
}

fn enter_quartic<'f>(a: Value<'f>, [x, v]: Pair<'f>) -> Pair<'f> {
    let u = x + a * 4 / 3;
    let x = u * 2 / v;
    [x, x.square() * (u / 2 - a) - 1]
}

fn leave_quartic<'f>(a: Value<'f>, [x, y]: Pair<'f>) -> Option<Pair<'f>> {
    let u = (a + (y + 1) / x.square()) * 2;
    (!x.is_zero()).then(|| [u - a * 4 / 3, u * 2 / x])
}

impl Form for JacobiQuartic<CountedField> {
    fn enter<'f>(&self, a: Value<'f>, point: Pair<'f>) -> Self::Operand {
        let [x, y] = enter_quartic(a, point);
        jacobi_quartic::Point::new(self.field.inner(), [x.element, y.element, self.field.one()])
    }

    fn leave<'f>(&self, a: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        let z = a.with(point.z);
        leave_quartic(a, [a.with(point.x) / z, a.with(point.y) / z.square()])
    }
}

/// The parameter of the quartic on which x = s / (1 + c) and y = 2d / (1 + c).
fn quartic_of_intersection(a: Value) -> Value {
    a * -2 + 1
}

pub fn jacobi_intersection(a: Value) -> Pair {
    jacobi_quartic(quartic_of_intersection(a))
}

impl Form for JacobiIntersection<CountedField> {
    fn enter<'f>(&self, a: Value<'f>, point: Pair<'f>) -> Self::Operand {
        let [x, y] = enter_quartic(quartic_of_intersection(a), point);
        let z = x.square() + 1;
        let coordinates = [x * 2, -x.square() + 1, y, z].map(|coordinate| (coordinate / z).element);
        jacobi_intersection::Point::new(self.field.inner(), coordinates)
    }

    fn leave<'f>(&self, a: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        let [s, c, d, z] = [point.s, point.c, point.d, point.z].map(|coordinate| a.with(coordinate));
        leave_quartic(quartic_of_intersection(a), [s / (z + c), d * 2 / (z + c)])
    }
}

/// With w = 12(d³ − 1) / (d + x + y), the point is (w − 9d², 3w (y − x)) (after Joye and Quisquater).
pub fn hessian(d: Value) -> Pair {
    [d * (d.cube() + 8) * -27, (d.cube().square() - d.cube() * 20 - 8) * 54]
}

impl Form for Hessian<CountedField> {
    fn enter<'f>(&self, d: Value<'f>, [u, v]: Pair<'f>) -> Self::Operand {
        let w = u + d.square() * 9;
        let (sum, difference) = ((d.cube() - 1) * 12 / w - d, v / (w * 3));
        let [x, y] = [sum - difference, sum + difference].map(|twice| (twice / 2).element);
        hessian::Point::new(self.field.inner(), [x, y, self.field.one()])
    }

    fn leave<'f>(&self, d: Value<'f>, point: &Self::Operand) -> Option<Pair<'f>> {
        let [x, y, z] = point.coordinates.map(|coordinate| d.with(coordinate));
        let w = (d.cube() - 1) * z * 12 / (d * z + x + y);
        (!z.is_zero()).then(|| [w - d.square() * 9, w * (y - x) * 3 / z])
    }
}
