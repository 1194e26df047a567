//! Points as bytes: SEC 1, sections 2.3.3 and 2.3.4, without the hybrid forms.

use super::{Secp256k1Curve, from_be_bytes, halves, to_be_bytes};
use crate::ct::Mask;
use crate::curves::{OnCurve, Point, PublicKey};
use crate::limbs::U256;
use crate::model::Affine;
use crate::protocol::Bytes;
use crate::protocol::unchecked::Unchecked;

/// A way to write a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The bare x of BIP-340, which stands for the point with an even y.
    XOnly,
    /// 2 plus the parity of y, then x.
    Compressed,
    /// 4, then x and y.
    Uncompressed,
}

/// The bytes of what `Curve::store` gave. The point may be a secret, but not whether it is the identity,
/// which is one zero byte.
#[inline(never)]
pub fn encode(p: &Affine<U256>, form: Form) -> Bytes<65> {
    let (x, y) = (to_be_bytes(&p.x), to_be_bytes(&p.y));
    // No point has y = 0, since the order is odd. The length of the result tells this much anyway.
    if Mask::all_zero(&p.y).declassify() {
        return Bytes::concat(&[&[0]]);
    }
    match form {
        Form::XOnly => Bytes::concat(&[&x]),
        Form::Compressed => Bytes::concat(&[&[2 | y[31] & 1], &x]),
        Form::Uncompressed => Bytes::concat(&[&[4], &x, &y]),
    }
}

/// What the bytes say, if they have the shape of either form.
#[inline(never)]
pub(super) fn parse(bytes: &[u8]) -> Option<Unchecked> {
    match bytes {
        [prefix @ (2 | 3), x @ ..] => {
            Some(Unchecked::Compressed { kept: from_be_bytes(x.try_into().ok()?), sign: prefix & 1 })
        }
        [4, xy @ ..] => {
            let [x, y] = halves(xy.try_into().ok()?).map(from_be_bytes);
            Some(Unchecked::Whole(Affine { x, y }))
        }
        _ => None,
    }
}

fn parity(y: &U256) -> u8 {
    y[0] as u8 & 1
}

#[inline(never)]
pub(super) fn check_vartime<C: Secp256k1Curve>(curve: &C, point: &Unchecked) -> Option<OnCurve> {
    point.check_vartime(curve, parity)
}

/// Two points, in the time of one where the curve takes roots in pairs.
#[inline(never)]
pub(super) fn check_both_vartime<C: Secp256k1Curve>(
    curve: &C,
    pair: [&Unchecked; 2],
) -> [Option<OnCurve>; 2] {
    if C::PAIRED_ROOTS
        && let Some(points) = Unchecked::decompress_all_vartime(curve, pair, parity)
    {
        return points.map(Some);
    }
    pair.map(|point| check_vartime(curve, point))
}

/// A compressed or uncompressed point, which is never the identity.
pub fn decode_on_curve_vartime<C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<OnCurve> {
    check_vartime(curve, &parse(bytes)?)
}

/// The same as a key to verify under.
pub fn decode_key_vartime<'a, C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<PublicKey<'a, C>> {
    Some(as_key(curve, decode_on_curve_vartime(curve, bytes)?))
}

pub(super) fn as_key<'a, C: Secp256k1Curve>(curve: &C, point: OnCurve) -> PublicKey<'a, C> {
    PublicKey::new(point, curve.load_trusted(point.words()))
}

/// The same as an element of the group. The cofactor is 1, so every point of the curve is in the group.
pub(super) fn decode_vartime<C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<Point<C>> {
    Some(curve.load_trusted(decode_on_curve_vartime(curve, bytes)?.words()))
}
