//! What format 1 and SchnorrQ share: R = [r]G and s = r + e a, for hashes that each scheme defines.

use zeroize::Zeroizing;

use super::encoding::{Encoding, UNCOMPRESSED_LENGTH, compressed_length};
use super::message::challenge_for_nonce;
use super::{Bytes, Message, MessageChanged, Scheme};
use crate::ct;
use crate::curves::{Curve, PublicKey};
use crate::limbs;
use crate::scalar::{Scalar, SecretScalar};

/// A secret key: any 32 bytes.
pub(crate) type Seed = [u8; 32];

/// Compressed R, then s in 32 bytes.
pub type Signature = Bytes<65>;

/// What [`Signer::save`] writes: the nonce key, the scalar and the compressed public key.
pub const SIGNER_STATE_LENGTH: usize = 32 + 32 + 33;

/// What a seed expands to.
pub struct Secrets {
    pub(crate) scalar: SecretScalar,
    pub(crate) nonce_key: Zeroizing<[u8; 32]>,
}

/// The hashes that set one scheme apart from another.
pub trait Hashes: Scheme {
    fn expand(&self, seed: &Seed) -> Secrets;

    fn nonce(&self, key: &[u8; 32], entropy: &[u8; 32], message: &(impl Message + ?Sized)) -> SecretScalar;

    /// The e of s = r + e a, for compressed R and A.
    fn challenge(&self, r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> Scalar;
}

/// Keys and signatures, from bytes to bytes.
pub trait Schnorr: Hashes + Sized {
    /// How points are written.
    const ENCODING: Encoding;

    /// The key with these bytes, if it is a point of the curve and not of small order.
    fn decode_key_vartime(&self, bytes: &[u8]) -> Option<PublicKey<'_, Self::Curve>> {
        let (point, cleared) = Self::ENCODING.decode_key_vartime(self.curve(), bytes)?;
        Some(PublicKey::new(point, cleared))
    }

    /// Whether the signature is valid. Any bytes may be given.
    fn verify_vartime(&self, signature: &[u8], message: &(impl Message + ?Sized), public_key: &[u8]) -> bool {
        self.decode_key_vartime(public_key)
            .is_some_and(|key| self.verify_under_vartime(signature, message, &key))
    }

    /// The same under a key that is decoded, and perhaps prepared.
    fn verify_under_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        key: &PublicKey<Self::Curve>,
    ) -> bool;

    /// The public key of a secret one.
    fn public_key(&self, seed: &Seed, compressed: bool) -> Bytes<UNCOMPRESSED_LENGTH> {
        let curve = self.curve();
        // It is the public key.
        let point = ct::declassify(curve.store_checked(&curve.multiply_base(&self.expand(seed).scalar)));
        Self::ENCODING.encode(curve.parameters(), &point, compressed)
    }

    /// Signs, deriving the public key on the way. `entropy` is the caller's, or zeros; a scheme whose nonce has no
    /// place for it leaves it out.
    fn sign(
        &self,
        seed: &Seed,
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Result<Signature, MessageChanged> {
        let (curve, secrets) = (self.curve(), self.expand(seed));
        let r = self.nonce(&secrets.nonce_key, entropy, message);
        // They are the public key and half of the signature.
        let points = ct::declassify(
            curve.store_all_checked(&[curve.multiply_base(&secrets.scalar), curve.multiply_base(&r)]),
        );
        let [public_key, big_r] = points.map(|point| Self::ENCODING.compress(curve.parameters(), &point));
        Signer { scheme: self, secrets, public_key }.respond(&r, &big_r, entropy, message)
    }
}

/// A secret key with what derives from it in one scheme, which halves the cost of each signature.
pub struct Signer<'a, S> {
    scheme: &'a S,
    secrets: Secrets,
    public_key: Bytes<33>,
}

impl<'a, S: Schnorr> Signer<'a, S> {
    /// Derives the public key, once.
    pub fn new(scheme: &'a S, seed: &Seed) -> Self {
        let (curve, secrets) = (scheme.curve(), scheme.expand(seed));
        // It is the public key.
        let point = ct::declassify(curve.store_checked(&curve.multiply_base(&secrets.scalar)));
        Self { scheme, secrets, public_key: S::ENCODING.compress(curve.parameters(), &point) }
    }

    /// The compressed public key.
    pub fn public_key(&self) -> &[u8] {
        &self.public_key
    }

    /// The same bytes as [`Schnorr::sign`].
    pub fn sign(
        &self,
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Result<Signature, MessageChanged> {
        let (curve, r) = (self.scheme.curve(), self.scheme.nonce(&self.secrets.nonce_key, entropy, message));
        // It is half of the signature.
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
        // It is half of the signature.
        let s = order.add(r, &order.mul(&e.into(), &self.secrets.scalar)).declassify();
        Ok(Bytes::concat(&[big_r, &limbs::to_le_bytes(s.words())]))
    }

    /// Writes the state, for a host that keeps it between calls. It is secret, and no storage format.
    pub fn save(&self, state: &mut [u8; SIGNER_STATE_LENGTH]) {
        state[..32].copy_from_slice(&*self.secrets.nonce_key);
        state[32..64].copy_from_slice(&limbs::to_le_bytes(self.secrets.scalar.secret_words()));
        state[64..].copy_from_slice(&self.public_key.bytes);
    }

    /// Reads what [`Signer::save`] wrote in this scheme. Nobody may have altered it: signing one message
    /// under two public keys reveals the secret.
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

/// The bytes of R, not yet decoded, and s, if the signature is well formed.
pub(crate) fn parse_vartime<'a>(curve: &impl Curve, signature: &'a [u8]) -> Option<(&'a [u8], Scalar)> {
    let (r, s) = signature.split_last_chunk::<32>()?;
    let s = curve.order().checked_vartime(&limbs::from_le_bytes(s))?;
    (r.len() == compressed_length(curve.parameters())).then_some((r, s))
}
