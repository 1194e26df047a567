//! Endomorphisms in x-only arithmetic (Yi–Luo–Lin, section 3). They commute with negation, so a point's x
//! determines the x of its image.

use fourfold::field::Arithmetic;

use crate::Result;
use crate::curve::{Coordinate, Curve};
use crate::trace::{Position, Value};

/// Returns the x of a point's image under an endomorphism, or under a product such as `phi*psi`, given the point's
/// x.
pub fn apply_to_x(curve: &Curve, name: &str, x: &Coordinate) -> Result<Value> {
    // The formulas would also accept an x on the twist, and these curves have weak twists.
    curve.lift_x(x)?;
    let f = curve.field();
    let mut image = [f.element(x), f.one()];
    for factor in name.splitn(2, '*') {
        image = curve.endomorphism(factor)?.map.x_line(f, image);
    }
    Ok(Position::X(image).normalize(curve, f))
}
