//! Key derivation and key agreement.

use zeroize::Zeroizing;

use super::encoding::{self, UNCOMPRESSED_LENGTH};
use super::hash;
use crate::ct;
use crate::curves::{Curve, Foreign, Point};
use crate::limbs;
use crate::model::Model;
use crate::protocol::Bytes;
use crate::scalar::SecretScalar;

/// A secret key: any 32 bytes.
pub type Seed = [u8; 32];

pub(super) fn secret_scalar<C: Curve>(curve: &C, seed: &Seed) -> SecretScalar {
    curve.order().reduce_wide(&Zeroizing::new(hash(curve, "key", &[seed], None)))
}

pub fn public_key<C: Curve>(curve: &C, seed: &Seed, compressed: bool) -> Bytes<UNCOMPRESSED_LENGTH> {
    // It is the public key.
    let point = ct::declassify(curve.store(&curve.multiply_base(&secret_scalar(curve, seed))));
    encoding::encode(curve.parameters(), &point, compressed)
}

/// Someone else's public key and its multiple by the cofactor exponent, unless that is the identity.
pub(super) fn foreign_key_vartime<C: Curve>(curve: &C, bytes: &[u8]) -> Option<(Foreign, Point<C>)> {
    let key = encoding::decode_vartime(curve, bytes)?;
    let cleared = curve.clear_cofactor(&key);
    // The key is public.
    (!curve.model().is_identity(&cleared).declassify()).then_some((key, cleared))
}

/// The hashed secret, or `None` where `peer` is no point or has small order.
pub fn shared_secret<C: Curve>(curve: &C, seed: &Seed, peer: &[u8]) -> Option<Zeroizing<[u8; 32]>> {
    let (_, peer) = foreign_key_vartime(curve, peer)?;
    let mut shared = curve.store(&curve.multiply(&peer, &secret_scalar(curve, seed)));
    let kept =
        Zeroizing::new(limbs::to_le_bytes(curve.parameters().equation.reorder(&shared.x, &shared.y).0));
    ct::wipe(&mut shared);
    let digest = Zeroizing::new(hash(curve, "dh", &[&*kept], None));
    digest.first_chunk().map(|secret| Zeroizing::new(*secret))
}
