//! Points as bytes in format 1 and on FourQ. A coordinate has 32 bytes, little-endian, the real part first.

use super::Bytes;
use super::unchecked::Unchecked;
use crate::ct::Mask;
use crate::curves::{Curve, OnCurve, Parameters, Point};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::model::Model;

pub(crate) const UNCOMPRESSED_LENGTH: usize = 64;

/// 32, or 33 where p fills its last byte and leaves no bit for the sign.
#[inline(always)]
pub(crate) fn compressed_length(parameters: &Parameters) -> usize {
    32 + (parameters.p[4 / parameters.degree - 1] >> 63) as usize
}

/// How a scheme writes points.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    /// A coordinate's sign is this bit of its real part, or of its imaginary part where the real part is 0.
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

    /// The kept coordinate, with the sign of the other in the top bit of the last byte.
    pub fn compress(self, parameters: &Parameters, p: &Affine<U256>) -> Bytes<33> {
        let (kept, dropped) = parameters.equation.reorder(&p.x, &p.y);
        let (mut bytes, length) = ([0; 33], compressed_length(parameters));
        bytes[..32].copy_from_slice(&limbs::to_le_bytes(kept));
        bytes[length - 1] |= self.sign(parameters, dropped) << 7;
        Bytes { bytes, length }
    }

    /// That, or x then y.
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

    /// What the bytes say, if they have the shape of either form.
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

    /// Accepts exactly what [`Encoding::encode`] gives for an affine point of the curve, in either form.
    pub fn decode_vartime<C: Curve>(self, curve: &C, bytes: &[u8]) -> Option<OnCurve> {
        self.check_vartime(curve, &self.parse(curve.parameters(), bytes)?)
    }

    #[inline(never)]
    pub(crate) fn check_vartime<C: Curve>(self, curve: &C, point: &Unchecked) -> Option<OnCurve> {
        point.check_vartime(curve, |dropped| self.sign(curve.parameters(), dropped))
    }

    /// N points, if all are compressed and exist.
    pub(crate) fn decompress_all_vartime<C: Curve, const N: usize>(
        self,
        curve: &C,
        points: [&Unchecked; N],
    ) -> Option<[OnCurve; N]> {
        Unchecked::decompress_all_vartime(curve, points, |dropped| self.sign(curve.parameters(), dropped))
    }

    /// Someone else's public key and its multiple by the cofactor exponent, unless that is the identity.
    pub fn decode_key_vartime<C: Curve>(self, curve: &C, bytes: &[u8]) -> Option<(OnCurve, Point<C>)> {
        let key = self.decode_vartime(curve, bytes)?;
        Some((key, clear_key_vartime(curve, &key)?))
    }
}

/// A key's multiple by the cofactor exponent, unless that is the identity.
pub(crate) fn clear_key_vartime<C: Curve>(curve: &C, key: &OnCurve) -> Option<Point<C>> {
    let cleared = curve.clear_cofactor(key);
    // The key is public.
    (!curve.model().is_identity(&cleared).declassify()).then_some(cleared)
}
