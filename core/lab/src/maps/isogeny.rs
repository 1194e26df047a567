//! The endomorphisms of degree 2 and 3 (Longa–Sica, Appendix A, Examples 3 to 6), in Vélu's form.
//!
//! With D = x - x0, the image is ((x + t/D + w/D^2) / m^2, y (1 - t/D^2 - 2w/D^3) / m^3).

use crate::field::{Element, Value};

#[derive(Clone, Debug)]
pub struct Isogeny {
    /// The factor by which the map multiplies dx/y: a root of its polynomial.
    pub m: Element,
    pub m_squared: Element,
    /// The x of the kernel.
    pub x0: Element,
    pub t: Element,
    /// `None` in degree 2.
    pub w: Option<Element>,
}

/// `value` times a power of Z, which an affine point does not have.
fn scaled<'f>(value: Value<'f>, z_power: Option<Value<'f>>) -> Value<'f> {
    z_power.map_or(value, |power| value * power)
}

impl Isogeny {
    /// The map of y^2 = x^3 + ax + b whose kernel has x = `x0`, if its image is that curve again.
    pub fn new([a, b]: [Value; 2], x0: Value, m: Value) -> Option<Self> {
        let (slope, w) = (x0.square() * 3 + a, (x0.cube() + a * x0 + b) * 4);
        let t = if w.is_zero() { slope } else { slope * 2 };
        let m_squared = m.square();
        let returns = a - t * 5 == a * m_squared.square() && b - (w + x0 * t) * 7 == b * m_squared.cube();
        let w = (!w.is_zero()).then_some(w.element);
        returns.then_some(Self {
            m: m.element,
            m_squared: m_squared.element,
            x0: x0.element,
            t: t.element,
            w,
        })
    }

    /// Cost in degree 2: 8m + 3s, or 5m + 1s from an affine point.
    pub(super) fn jacobian(&self, [x, y]: [Value; 2], z: Option<Value>) -> [Element; 3] {
        let zz = z.map(Value::square);
        let z4 = zz.map(Value::square);
        let d = x - scaled(x.with(self.x0), zz);
        let t = scaled(x.with(self.t), z4);
        let (x_over, y_factor) = ((x * d + t) * d, (d.square() - t) * d);
        let (x_over, y_factor) = match self.w {
            None => (x_over, y_factor),
            Some(w) => {
                let w = scaled(scaled(x.with(w), z4), zz);
                (x_over + w, y_factor - w - w)
            }
        };
        [x_over, y * y_factor, scaled(d * x.with(self.m), z)].map(|value| value.element)
    }

    /// Cost in degree 2: 5m + 1s.
    pub(super) fn x_line(&self, x: Value, z: Value) -> [Element; 2] {
        let zz = z.square();
        let d = x - x.with(self.x0) * z;
        let (over, under) = (x * d + x.with(self.t) * zz, d * x.with(self.m_squared) * z);
        let fraction = match self.w {
            None => [over, under],
            Some(w) => [over * d + x.with(w) * zz * z, under * d],
        };
        fraction.map(|value| value.element)
    }
}
