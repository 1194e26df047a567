//! The Schnorr signature that format 1 and SchnorrQ share. For a secret scalar a and a nonce r, it is R = [r]G and
//! s = r + e a. Each scheme defines the hashes that give a, r and the challenge e.

use zeroize::Zeroizing;

use super::encoding::{Encoding, UNCOMPRESSED_LENGTH, compressed_length};
use super::message::challenge_for_nonce;
use super::{Bytes, Message, MessageChanged, Scheme};
use crate::ct;
use crate::curves::{Curve, PublicKey};
use crate::limbs;
use crate::scalar::{Scalar, SecretScalar};

/// A secret key, which is any 32 bytes.
pub(crate) type Seed = [u8; 32];

/// A Schnorr signature: the compressed point R, followed by the 32 bytes of s.
pub type Signature = Bytes<65>;

/// The number of bytes that [`Signer::save`] writes: the nonce key, the secret scalar and the compressed public
/// key.
pub const SIGNER_STATE_LENGTH: usize = 32 + 32 + 33;

/// The secret scalar and the nonce key, which are both derived from a seed.
pub struct Secrets {
    pub(crate) scalar: SecretScalar,
    pub(crate) nonce_key: Zeroizing<[u8; 32]>,
}

/// The three hashes that distinguish one Schnorr scheme from another.
pub trait Hashes: Scheme {
    fn expand(&self, seed: &Seed) -> Secrets;

    fn nonce(&self, key: &[u8; 32], entropy: &[u8; 32], message: &(impl Message + ?Sized)) -> SecretScalar;

    /// Returns the challenge e of s = r + e a, from the compressed R, the compressed public key and the message.
    fn challenge(&self, r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> Scalar;
}

/// Key derivation, signing and verification on byte strings.
pub trait Schnorr: Hashes + Sized {
    /// The scheme's point encoding.
    const ENCODING: Encoding;

    /// Decodes a public key. Returns `None` if it is not a point on the curve, or has small order.
    fn decode_key_vartime(&self, bytes: &[u8]) -> Option<PublicKey<'_, Self::Curve>> {
        let (point, cleared) = Self::ENCODING.decode_key_vartime(self.curve(), bytes)?;
        Some(PublicKey::new(point, cleared))
    }

    /// Verifies a signature. A malformed signature or key gives `false`.
    fn verify_vartime(&self, signature: &[u8], message: &(impl Message + ?Sized), public_key: &[u8]) -> bool {
        self.decode_key_vartime(public_key)
            .is_some_and(|key| self.verify_under_vartime(signature, message, &key))
    }

    /// Verifies a signature under a key that has already been decoded, and may have been prepared.
    fn verify_under_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        key: &PublicKey<Self::Curve>,
    ) -> bool;

    /// Returns the encoded public key of a secret key.
    fn public_key(&self, seed: &Seed, compressed: bool) -> Bytes<UNCOMPRESSED_LENGTH> {
        let curve = self.curve();
        // The point is the public key.
        let point = ct::declassify(curve.store_checked(&curve.multiply_base(&self.expand(seed).scalar)));
        Self::ENCODING.encode(curve.parameters(), &point, compressed)
    }

    /// Signs a message, which includes deriving the public key. `entropy` is fresh randomness, or zeros for a
    /// deterministic signature. SchnorrQ ignores it.
    fn sign(
        &self,
        seed: &Seed,
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Result<Signature, MessageChanged> {
        let (curve, secrets) = (self.curve(), self.expand(seed));
        let r = self.nonce(&secrets.nonce_key, entropy, message);
        // The points are the public key and the signature's R.
        let points = ct::declassify(
            curve.store_all_checked(&[curve.multiply_base(&secrets.scalar), curve.multiply_base(&r)]),
        );
        let [public_key, big_r] = points.map(|point| Self::ENCODING.compress(curve.parameters(), &point));
        Signer { scheme: self, secrets, public_key }.respond(&r, &big_r, entropy, message)
    }
}

/// An expanded secret key with its public key. Keeping these halves the cost of each signature.
pub struct Signer<'a, S> {
    scheme: &'a S,
    secrets: Secrets,
    public_key: Bytes<33>,
}

impl<'a, S: Schnorr> Signer<'a, S> {
    /// Expands the seed and derives the public key.
    pub fn new(scheme: &'a S, seed: &Seed) -> Self {
        let (curve, secrets) = (scheme.curve(), scheme.expand(seed));
        // The point is the public key.
        let point = ct::declassify(curve.store_checked(&curve.multiply_base(&secrets.scalar)));
        Self { scheme, secrets, public_key: S::ENCODING.compress(curve.parameters(), &point) }
    }

    /// Returns the compressed public key.
    pub fn public_key(&self) -> &[u8] {
        &self.public_key
    }

    /// Signs a message. The result is identical to that of [`Schnorr::sign`].
    pub fn sign(
        &self,
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Result<Signature, MessageChanged> {
        let (curve, r) = (self.scheme.curve(), self.scheme.nonce(&self.secrets.nonce_key, entropy, message));
        // R is part of the signature.
        let big_r = ct::declassify(curve.store_checked(&curve.multiply_base(&r)));
        self.respond(&r, &S::ENCODING.compress(curve.parameters(), &big_r), entropy, message)
    }

    fn respond(
        &self,
        r: &SecretScalar,
        big_r: &[u8],
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Result<Signature, MessageChanged> {
        let order = self.scheme.curve().order();
        let e = challenge_for_nonce(
            message,
            r,
            |message| self.scheme.nonce(&self.secrets.nonce_key, entropy, message),
            |message| self.scheme.challenge(big_r, &self.public_key, message),
        )?;
        // s is part of the signature.
        let s = order.add(r, &order.mul(&e.into(), &self.secrets.scalar)).declassify();
        Ok(Bytes::concat(&[big_r, &limbs::to_le_bytes(s.words())]))
    }

    /// Writes the signer's state, for a host that keeps it between calls. The state is secret. Its layout can
    /// change between releases, so it must not be stored.
    pub fn save(&self, state: &mut [u8; SIGNER_STATE_LENGTH]) {
        state[..32].copy_from_slice(&*self.secrets.nonce_key);
        state[32..64].copy_from_slice(&limbs::to_le_bytes(self.secrets.scalar.secret_words()));
        state[64..].copy_from_slice(&self.public_key.bytes);
    }

    /// Restores a signer from the state that [`Signer::save`] wrote for the same scheme. The state must be
    /// unmodified, because signing one message under two different public keys reveals the secret key.
    pub fn restore(scheme: &'a S, state: &[u8; SIGNER_STATE_LENGTH]) -> Self {
        let (curve, mut nonce_key) = (scheme.curve(), Zeroizing::new([0; 32]));
        nonce_key.copy_from_slice(&state[..32]);
        let secrets =
            Secrets { scalar: curve.order().reduce(&limbs::from_le_bytes(&state[32..])), nonce_key };
        Self {
            scheme,
            secrets,
            public_key: Bytes::concat(&[&state[64..][..compressed_length(curve.parameters())]]),
        }
    }
}

/// Splits a signature into the still encoded R and the scalar s. Returns `None` if the length is wrong or s is not
/// below n.
pub(crate) fn parse_vartime<'a>(curve: &impl Curve, signature: &'a [u8]) -> Option<(&'a [u8], Scalar)> {
    let (r, s) = signature.split_last_chunk::<32>()?;
    let s = curve.order().checked_vartime(&limbs::from_le_bytes(s))?;
    (r.len() == compressed_length(curve.parameters())).then_some((r, s))
}
