//! The point encoding of format 1 and FourQ. A coordinate takes 32 little-endian bytes, with the real part first.

use super::Bytes;
use super::unchecked::Unchecked;
use crate::ct::Mask;
use crate::curves::{Curve, OnCurve, Parameters, Point};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::Model;

pub(crate) const UNCOMPRESSED_LENGTH: usize = 64;

/// Returns the length of a compressed point: 32 bytes, or 33 if p leaves no spare bit for the sign.
#[inline(always)]
pub(crate) fn compressed_length(parameters: &Parameters) -> usize {
    32 + (parameters.p[4 / parameters.degree - 1] >> 63) as usize
}

/// A point encoding. Format 1 and FourQ differ only in which bit of a coordinate is its sign.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    /// The sign of a coordinate is this bit of its real part, or of its imaginary part if the real part is 0.
    pub(crate) sign_bit: usize,
}

impl Encoding {
    fn sign(self, parameters: &Parameters, coordinate: &U256) -> u8 {
        let mut sign = limbs::bit(coordinate, self.sign_bit);
        if parameters.degree == 2 {
            sign |= Mask::all_zero(&coordinate[..2]).word() & limbs::bit(coordinate, 128 + self.sign_bit);
        }
        sign as u8
    }

    /// Compresses a point. The result is x on a Weierstrass curve and y on an Edwards curve, with the sign of the
    /// other coordinate in the top bit of the last byte.
    pub fn compress(self, parameters: &Parameters, p: &Affine<U256>) -> Bytes<33> {
        let (kept, dropped) = parameters.equation.reorder(&p.x, &p.y);
        let (mut bytes, length) = ([0; 33], compressed_length(parameters));
        bytes[..32].copy_from_slice(&limbs::to_le_bytes(kept));
        bytes[length - 1] |= self.sign(parameters, dropped) << 7;
        Bytes { bytes, length }
    }

    /// Encodes a point, either compressed or as x followed by y.
    pub fn encode(
        self,
        parameters: &Parameters,
        p: &Affine<U256>,
        compressed: bool,
    ) -> Bytes<UNCOMPRESSED_LENGTH> {
        if compressed {
            return Bytes::concat(&[&self.compress(parameters, p)]);
        }
        Bytes::concat(&[&limbs::to_le_bytes(&p.x), &limbs::to_le_bytes(&p.y)])
    }

    /// Parses a compressed or uncompressed point, without checking that it is on the curve.
    pub(crate) fn parse(self, parameters: &Parameters, bytes: &[u8]) -> Option<Unchecked> {
        if bytes.len() == UNCOMPRESSED_LENGTH {
            let (x, y) = (limbs::from_le_bytes(bytes), limbs::from_le_bytes(&bytes[32..]));
            return Some(Unchecked::Whole(Affine { x, y }));
        }
        if bytes.len() != compressed_length(parameters) {
            return None;
        }
        let (mut kept, last): (U256, _) = (limbs::from_le_bytes(bytes), bytes[bytes.len() - 1]);
        if bytes.len() == 32 {
            kept[3] &= u64::MAX >> 1;
        } else if last & 0x7f != 0 {
            return None;
        }
        Some(Unchecked::Compressed { kept, sign: last >> 7 })
    }

    /// Decodes and validates a point. It accepts exactly the outputs of [`Encoding::encode`] for affine points on
    /// the curve, compressed or not.
    pub fn decode_vartime<C: Curve>(self, curve: &C, bytes: &[u8]) -> Option<OnCurve> {
        self.check_vartime(curve, &self.parse(curve.parameters(), bytes)?)
    }

    #[inline(never)]
    pub(crate) fn check_vartime<C: Curve>(self, curve: &C, point: &Unchecked) -> Option<OnCurve> {
        point.check_vartime(curve, |dropped| self.sign(curve.parameters(), dropped))
    }

    /// Decompresses N points together. Returns `None` unless all of them are compressed and valid.
    pub(crate) fn decompress_all_vartime<C: Curve, const N: usize>(
        self,
        curve: &C,
        points: [&Unchecked; N],
    ) -> Option<[OnCurve; N]> {
        Unchecked::decompress_all_vartime(curve, points, |dropped| self.sign(curve.parameters(), dropped))
    }

    /// Decodes an untrusted public key A, and returns it with [c]A for the cofactor exponent c. Returns `None` if A
    /// is invalid or has small order.
    pub fn decode_key_vartime<C: Curve>(self, curve: &C, bytes: &[u8]) -> Option<(OnCurve, Point<C>)> {
        let key = self.decode_vartime(curve, bytes)?;
        Some((key, clear_key_vartime(curve, &key)?))
    }
}

/// Multiplies a key by the cofactor exponent. Returns `None` if that gives the identity, which means that the key
/// has small order.
pub(crate) fn clear_key_vartime<C: Curve>(curve: &C, key: &OnCurve) -> Option<Point<C>> {
    let cleared = curve.clear_cofactor(key);
    // The key is public.
    (!curve.model().is_identity(&cleared).declassify()).then_some(cleared)
}
