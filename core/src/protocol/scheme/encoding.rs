//! Points as bytes. Every coordinate has 32 bytes, little-endian, the real part first.

use crate::ct::Mask;
use crate::curves::{Curve, Foreign, Parameters};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::protocol::Bytes;

pub const UNCOMPRESSED_LENGTH: usize = 64;

/// 32, or 33 where p fills its last byte and leaves no bit for the sign.
#[inline(always)]
pub fn compressed_length(parameters: &Parameters) -> usize {
    32 + (parameters.p[4 / parameters.degree - 1] >> 63) as usize
}

/// The parity of the real part, or of the imaginary part where the real part is zero.
fn sign(parameters: &Parameters, coordinate: &U256) -> u8 {
    let imaginary =
        if parameters.degree == 2 { Mask::all_zero(&coordinate[..2]).word() & coordinate[2] } else { 0 };
    ((coordinate[0] | imaginary) & 1) as u8
}

/// The kept coordinate, with the sign of the other in the top bit of the last byte.
pub fn compress(parameters: &Parameters, p: &Affine<U256>) -> Bytes<33> {
    let (kept, dropped) = parameters.equation.reorder(&p.x, &p.y);
    let (mut bytes, length) = ([0; 33], compressed_length(parameters));
    bytes[..32].copy_from_slice(&limbs::to_le_bytes(kept));
    bytes[length - 1] |= sign(parameters, dropped) << 7;
    Bytes { bytes, length }
}

pub fn encode(parameters: &Parameters, p: &Affine<U256>, compressed: bool) -> Bytes<UNCOMPRESSED_LENGTH> {
    if compressed {
        return Bytes::concat(&[&compress(parameters, p)]);
    }
    Bytes::concat(&[&limbs::to_le_bytes(&p.x), &limbs::to_le_bytes(&p.y)])
}

/// Accepts exactly what [`encode`] gives for an affine point of the curve, in either form.
pub fn decode_vartime<C: Curve>(curve: &C, bytes: &[u8]) -> Option<Foreign> {
    let parameters = curve.parameters();
    if bytes.len() == UNCOMPRESSED_LENGTH {
        return curve.validate_vartime(&Affine {
            x: limbs::from_le_bytes(bytes),
            y: limbs::from_le_bytes(&bytes[32..]),
        });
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
    curve.decompress_vartime(&kept, |dropped| sign(parameters, dropped) == last >> 7)
}
