//! The point encoding of SEC 1, sections 2.3.3 and 2.3.4, without the hybrid forms.

use super::{Secp256k1Curve, halves};
use crate::ct::Mask;
use crate::curves::{OnCurve, Point, PublicKey};
use crate::limbs::{U256, from_be_bytes, to_be_bytes};
use crate::model::Affine;
use crate::protocol::Bytes;
use crate::protocol::unchecked::Unchecked;

/// The format of an encoded point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// BIP-340's 32 bytes of x, which denote the point with an even y.
    XOnly,
    /// The byte 2 or 3, for an even or odd y, followed by x.
    Compressed,
    /// The byte 4, followed by x and y.
    Uncompressed,
}

/// Encodes the coordinates that `Curve::store` returned. The identity is encoded as one zero byte. The point may be
/// secret, but whether it is the identity becomes public.
#[inline(never)]
pub fn encode(p: &Affine<U256>, form: Form) -> Bytes<65> {
    let (x, y) = (to_be_bytes(&p.x), to_be_bytes(&p.y));
    // The order is odd, so only the identity is stored with y = 0. The length of the result reveals this anyway.
    if Mask::all_zero(&p.y).declassify() {
        return Bytes::concat(&[&[0]]);
    }
    match form {
        Form::XOnly => Bytes::concat(&[&x]),
        Form::Compressed => Bytes::concat(&[&[2 | y[31] & 1], &x]),
        Form::Uncompressed => Bytes::concat(&[&[4], &x, &y]),
    }
}

/// Parses a compressed or uncompressed point, without checking that it is on the curve.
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

/// Validates two points. With SIMD lanes, both are decompressed in the time of one.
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

/// Decodes and validates a compressed or uncompressed point. It never returns the identity.
pub fn decode_on_curve_vartime<C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<OnCurve> {
    check_vartime(curve, &parse(bytes)?)
}

/// Decodes and validates a compressed or uncompressed point, as a public key for verification.
pub fn decode_key_vartime<'a, C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<PublicKey<'a, C>> {
    Some(as_key(curve, decode_on_curve_vartime(curve, bytes)?))
}

pub(super) fn as_key<'a, C: Secp256k1Curve>(curve: &C, point: OnCurve) -> PublicKey<'a, C> {
    PublicKey::new(point, curve.load_trusted(point.words()))
}

/// Decodes and validates a point, as a group element. The cofactor is 1, so no subgroup check is needed.
pub(super) fn decode_vartime<C: Secp256k1Curve>(curve: &C, bytes: &[u8]) -> Option<Point<C>> {
    Some(curve.load_trusted(decode_on_curve_vartime(curve, bytes)?.words()))
}
