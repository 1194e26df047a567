//! Curve4Q key agreement. The secret key is the scalar itself: any 256-bit little-endian integer, with no hashing.

use super::{ENCODING, FourQMaps};
use crate::ct::{self, Mask};
use crate::curves::Curve;
use crate::curves::generated::FOURQ;
use crate::limbs;
use crate::protocol::encoding::UNCOMPRESSED_LENGTH;
use crate::protocol::{Bytes, SecretBytes};
use crate::scalar::SecretScalar;

/// The protocol multiplies by the whole cofactor 392 = 56 x 7. Decoding the peer's key has already multiplied by
/// 56.
const REST_OF_COFACTOR: u64 = 7;
const _: () = assert!(REST_OF_COFACTOR * FOURQ.cofactor_exponent as u64 == 392);

/// The reason why a Curve4Q operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The secret key is a multiple of the group order.
    Secret,
    /// The peer's key is not a valid point, or has small order.
    Peer,
}

fn scalar<C: Curve<Endo = FourQMaps>>(curve: &C, secret: &[u8; 32]) -> Result<SecretScalar, Failure> {
    let scalar: SecretScalar = curve.order().reduce(&limbs::from_le_bytes(secret));
    // The caller learns this from the error anyway, and a rejected key is never used.
    if Mask::all_zero(scalar.secret_words()).declassify() { Err(Failure::Secret) } else { Ok(scalar) }
}

/// Returns the encoded public key [secret]G.
pub fn public_key<C: Curve<Endo = FourQMaps>>(
    curve: &C,
    secret: &[u8; 32],
    compressed: bool,
) -> Result<Bytes<UNCOMPRESSED_LENGTH>, Failure> {
    // The point is the public key.
    let point = ct::declassify(curve.store_checked(&curve.multiply_base(&scalar(curve, secret)?)));
    Ok(ENCODING.encode(curve.parameters(), &point, compressed))
}

/// Returns the y coordinate of [392 secret]P for the peer's key P, with no sign bit and no hashing.
pub fn shared_secret<C: Curve<Endo = FourQMaps>>(
    curve: &C,
    secret: &[u8; 32],
    peer: &[u8],
) -> Result<SecretBytes<32>, Failure> {
    let order = curve.order();
    let k = order.mul(&scalar(curve, secret)?, &order.reduce(&[REST_OF_COFACTOR, 0, 0, 0]));
    let (_, peer) = ENCODING.decode_key_vartime(curve, peer).ok_or(Failure::Peer)?;
    let mut shared = curve.store_checked(&curve.multiply(&peer, &k));
    let y = SecretBytes(Bytes::concat(&[&limbs::to_le_bytes(&shared.y)]));
    ct::wipe(&mut shared);
    Ok(y)
}
