//! The check of a secret multiplication's result against an engine that computes wrongly, as in
//! [`curves::check`](crate::curves), for coordinates of any length.
//!
//! It starts from the very words that will leave, shares no kernel with the multiplication, and
//! has no vector instruction. A copy of an array would be one, so every value here is written word by word.

use super::Coordinates;
use crate::ct::Mask;
use crate::curves::check::count_check;
use crate::field::Arithmetic;
use crate::field::montgomery::Montgomery;
use crate::field::montgomery::prime::{Prime, U384};
use crate::limbs;
use crate::unroll::array;

/// Returns only if `product` is the canonical form of a point of y^2 = x^3 + b over the field of this degree, and
/// that point is the identity exactly where `vanishes` holds.
///
/// # Panics
/// Otherwise. No input causes that, so nothing else that this machine computes can be trusted either.
#[inline(never)]
pub(super) fn check_product<P: Prime>(b: &[U384; 2], degree: usize, product: &Coordinates, vanishes: Mask) {
    count_check();
    let is_on_curve = match P::WORDS {
        ..=4 => is_on_curve::<4>(const { &Montgomery::new(limbs::resize(&P::MODULUS)) }, b, degree, product),
        _ => is_on_curve::<6>(const { &Montgomery::new(P::MODULUS) }, b, degree, product),
    };
    let is_canonical = product.iter().fold(Mask::TRUE, |all, x| all & limbs::less_than(x, &P::MODULUS));
    let is_identity = super::is_identity(product);
    let is_sound = !(is_identity ^ vanishes) & (is_identity | is_on_curve & is_canonical);
    // On a sound machine this is always true.
    assert!(is_sound.declassify(), "the machine computes wrongly: a product is off the curve");
}

#[inline(always)]
fn is_on_curve<const L: usize>(f: &Montgomery<L>, b: &[U384; 2], degree: usize, point: &Coordinates) -> Mask {
    let ones = Mask::from_bit(1).word();
    let load = |x: &U384| f.element(&array(|i| x[i] & ones));
    if degree == 1 {
        let (x, y) = (load(&point[0]), load(&point[1]));
        return Mask::equal(&f.sqr(&y), &f.add(&f.mul(&f.sqr(&x), &x), &load(&b[0])));
    }
    let (x0, x1, y0, y1) = (load(&point[0]), load(&point[1]), load(&point[2]), load(&point[3]));
    // x^3 = x0 (x0^2 - 3 x1^2) + x1 (3 x0^2 - x1^2) i.
    let (xx0, xx1) = (f.sqr(&x0), f.sqr(&x1));
    let difference = f.sub(&xx0, &xx1);
    let re = f.add(&f.mul(&x0, &f.sub(&difference, &f.twice(&xx1))), &load(&b[0]));
    let im = f.add(&f.mul(&x1, &f.add(&difference, &f.twice(&xx0))), &load(&b[1]));
    Mask::equal(&f.mul(&f.add(&y0, &y1), &f.sub(&y0, &y1)), &re)
        & Mask::equal(&f.mul(&f.twice(&y0), &y1), &im)
}
