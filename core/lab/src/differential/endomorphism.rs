//! Endomorphisms on the x-line (Yi–Luo–Lin, section 3). They commute with negation, so x decides the image's x.

use fourfold::field::Arithmetic;

use crate::Result;
use crate::curve::{Coordinate, Curve};
use crate::trace::{Position, Value};

/// x of the image under an endomorphism, or a product such as `phi*psi`, of a point with this x.
pub fn apply_to_x(curve: &Curve, name: &str, x: &Coordinate) -> Result<Value> {
    // The formulas would take an x of the twist as well, and the twists are weak.
    curve.lift_x(x)?;
    let f = curve.field();
    let mut image = [f.element(x), f.one()];
    for factor in name.splitn(2, '*') {
        image = curve.endomorphism(factor)?.map.x_line(f, image);
    }
    Ok(Position::X(image).normalize(curve, f))
}
