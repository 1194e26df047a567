//! Schnorr signatures with a cofactored verification equation.

use zeroize::Zeroizing;

use super::encoding::{compress, compressed_length, decode_vartime};
use super::hash;
use super::keys::{Seed, foreign_key_vartime, secret_scalar};
use crate::ct;
use crate::curves::{Curve, Point};
use crate::limbs;
use crate::model::Model;
use crate::protocol::{Bytes, Message};
use crate::scalar::{Scalar, SecretScalar};

/// Compressed R, then s in 32 bytes.
pub type Signature = Bytes<65>;

fn nonce<C: Curve>(
    curve: &C,
    seed: &Seed,
    entropy: &[u8; 32],
    message: &(impl Message + ?Sized),
) -> SecretScalar {
    curve.order().reduce_wide(&Zeroizing::new(hash(curve, "nonce", &[seed, entropy], Some(&message))))
}

fn challenge<C: Curve>(curve: &C, r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> Scalar {
    curve.order().reduce_wide(&hash(curve, "sig", &[r, key], Some(&message)))
}

/// R, then s = r + e a.
fn respond<C: Curve>(
    curve: &C,
    (r, big_r): (&SecretScalar, &[u8]),
    (a, big_a): (&SecretScalar, &[u8]),
    message: &(impl Message + ?Sized),
) -> Signature {
    let (order, e) = (curve.order(), challenge(curve, big_r, big_a, message));
    // It is half of the signature.
    let s = order.add(r, &order.mul(&e.into(), a)).declassify();
    Bytes::concat(&[big_r, &limbs::to_le_bytes(s.words())])
}

/// Signs, deriving the public key on the way. `entropy` is the caller's, or zeros.
pub fn sign<C: Curve>(
    curve: &C,
    seed: &Seed,
    entropy: &[u8; 32],
    message: &(impl Message + ?Sized),
) -> Signature {
    let (a, r) = (secret_scalar(curve, seed), nonce(curve, seed, entropy, message));
    // They are the public key and half of the signature.
    let points = ct::declassify(curve.store_all(&[curve.multiply_base(&a), curve.multiply_base(&r)]));
    let [big_a, big_r] = points.map(|point| compress(curve.parameters(), &point));
    respond(curve, (&r, &big_r), (&a, &big_a), message)
}

/// A secret key with what derives from it, which halves the cost of each signature.
pub struct Signer {
    seed: Zeroizing<Seed>,
    scalar: SecretScalar,
    public_key: Bytes<33>,
}

impl Signer {
    /// The seed, the scalar and the compressed public key.
    pub const STATE_LENGTH: usize = 32 + 32 + 33;

    pub fn new<C: Curve>(curve: &C, seed: &Seed) -> Self {
        let scalar = secret_scalar(curve, seed);
        // It is the public key.
        let point = ct::declassify(curve.store(&curve.multiply_base(&scalar)));
        Self { seed: Zeroizing::new(*seed), scalar, public_key: compress(curve.parameters(), &point) }
    }

    pub fn public_key(&self) -> &[u8] {
        &self.public_key
    }

    pub fn sign<C: Curve>(
        &self,
        curve: &C,
        entropy: &[u8; 32],
        message: &(impl Message + ?Sized),
    ) -> Signature {
        let r = nonce(curve, &self.seed, entropy, message);
        // It is half of the signature.
        let big_r = compress(curve.parameters(), &ct::declassify(curve.store(&curve.multiply_base(&r))));
        respond(curve, (&r, &big_r), (&self.scalar, &self.public_key), message)
    }

    /// Writes the state, for a host that keeps it between calls. It is secret, and no storage format.
    pub fn save(&self, state: &mut [u8; Self::STATE_LENGTH]) {
        state[..32].copy_from_slice(&*self.seed);
        state[32..64].copy_from_slice(&limbs::to_le_bytes(self.scalar.secret_words()));
        state[64..].copy_from_slice(&self.public_key.bytes);
    }

    /// Reads what [`Signer::save`] wrote. Nobody may have altered it: signing one message under two
    /// public keys reveals the secret.
    pub fn restore<C: Curve>(curve: &C, state: &[u8; Self::STATE_LENGTH]) -> Self {
        let mut seed = Zeroizing::new([0; 32]);
        seed.copy_from_slice(&state[..32]);
        let public_key = Bytes::concat(&[&state[64..][..compressed_length(curve.parameters())]]);
        Self { seed, scalar: curve.order().reduce(&limbs::from_le_bytes(&state[32..])), public_key }
    }
}

/// The parts of [s c]G = [e]([c]A) + [c]R, with R not yet decoded.
pub(super) struct Claim<'a, C: Curve> {
    pub r: &'a [u8],
    pub s: Scalar,
    pub e: Scalar,
    /// [c]A, which is not the identity.
    pub key: Point<C>,
}

impl<'a, C: Curve> Claim<'a, C> {
    pub fn parse_vartime(
        curve: &C,
        signature: &'a [u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Self> {
        let (r, s) = signature.split_last_chunk::<32>()?;
        if r.len() != compressed_length(curve.parameters()) {
            return None;
        }
        let s = curve.order().checked_vartime(&limbs::from_le_bytes(s))?;
        let (foreign, key) = foreign_key_vartime(curve, public_key)?;
        let e = challenge(curve, r, &compress(curve.parameters(), foreign.words()), message);
        Some(Self { r, s, e, key })
    }
}

/// Whether the signature is valid. Any bytes may be given.
pub fn verify_vartime<C: Curve>(
    curve: &C,
    signature: &[u8],
    message: &(impl Message + ?Sized),
    public_key: &[u8],
) -> bool {
    let Some(claim) = Claim::parse_vartime(curve, signature, message, public_key) else { return false };
    let (g, order, c) = (curve.model(), curve.order(), curve.parameters().cofactor_exponent);
    // The equation says that the part of R in the subgroup is [s]G - [e / c]([c]A); c is a power of two.
    let e_over_c = (0..c.ilog2()).fold(claim.e, |e, _| order.half(&e));
    let expected = curve.multiply_both_vartime(&claim.s, &order.neg(&e_over_c), &claim.key);
    // An honest R is that point itself, and encoding it costs a fifth of decoding R. All of this is public.
    if !g.is_identity(&expected).declassify()
        && *compress(curve.parameters(), &curve.store(&expected)) == *claim.r
    {
        return true;
    }
    c > 1
        && decode_vartime(curve, claim.r).is_some_and(|r| {
            g.equal(&curve.clear_cofactor(&r), &curve.times_small(&expected, c)).declassify()
        })
}
