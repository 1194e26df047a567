//! The group law of y^2 = x^3 + ax + b with every exception handled: the reference that derivations use.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::field::{Element, RuntimeField, Value};

/// An affine point, or `None` for the identity.
pub type Affine = Option<[Element; 2]>;

#[derive(Clone, Copy)]
pub struct Law<'f> {
    pub field: &'f RuntimeField,
    pub a: Value<'f>,
    pub b: Value<'f>,
}

/// Jacobian coordinates; Z is zero at the identity.
type Jacobian<'f> = [Value<'f>; 3];

impl<'f> Law<'f> {
    pub fn new(field: &'f RuntimeField, [a, b]: [Element; 2]) -> Self {
        Self { field, a: field.value(a), b: field.value(b) }
    }

    pub fn is_singular(&self) -> bool {
        (self.a.cube() * 4 + self.b.square() * 27).is_zero()
    }

    /// x^3 + ax + b.
    pub fn cubic(&self, x: Element) -> Element {
        let x = self.field.value(x);
        ((x.square() + self.a) * x + self.b).element
    }

    pub fn add(&self, p: Affine, q: Affine) -> Affine {
        let identity = [self.field.value(Element::default()); 3];
        self.normalize([p, q].into_iter().flatten().fold(identity, |sum, point| self.add_affine(sum, point)))
    }

    pub fn multiply(&self, k: &BigInt, point: Affine) -> Affine {
        let [x, y] = point?;
        let addend = [x, if k.is_negative() { (-self.field.value(y)).element } else { y }];
        let mut sum = [self.field.value(Element::default()); 3];
        for position in (0..k.bits()).rev() {
            sum = self.double(sum);
            if k.magnitude().bit(position) {
                sum = self.add_affine(sum, addend);
            }
        }
        self.normalize(sum)
    }

    pub fn normalize(&self, [x, y, z]: Jacobian) -> Affine {
        let inverse = (!z.is_zero()).then(|| z.inverse())?;
        Some([(x * inverse.square()).element, (y * inverse.cube()).element])
    }

    fn double(&self, [x, y, z]: Jacobian<'f>) -> Jacobian<'f> {
        let (xx, twice_y) = (x.square(), y + y);
        let slope = xx + xx + xx + self.a * z.square().square();
        let scale = twice_y.square();
        let old_x = x * scale;
        let new_x = slope.square() - old_x - old_x;
        [new_x, slope * (old_x - new_x) - y * twice_y * scale, twice_y * z]
    }

    fn add_affine(&self, [x, y, z]: Jacobian<'f>, addend: [Element; 2]) -> Jacobian<'f> {
        let [addend_x, addend_y] = addend.map(|coordinate| self.field.value(coordinate));
        if z.is_zero() {
            return [addend_x, addend_y, z + 1];
        }
        let zz = z.square();
        let (run, rise) = (addend_x * zz - x, addend_y * zz * z - y);
        if run.is_zero() && rise.is_zero() {
            return self.double([x, y, z]);
        }
        let run_squared = run.square();
        let (old_x, run_cubed) = (x * run_squared, run * run_squared);
        let new_x = rise.square() - run_cubed - old_x - old_x;
        [new_x, rise * (old_x - new_x) - y * run_cubed, z * run]
    }
}
