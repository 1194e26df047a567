//! SchnorrQ signatures: Costello and Longa, "SchnorrQ: Schnorr signatures on FourQ". Verification is strict: s must
//! be below the group order, and the key must be canonical and not of small order.

use core::marker::PhantomData;

use zeroize::Zeroizing;

use super::FourQMaps;
use crate::curves::{Curve, PublicKey};
use crate::limbs::{self, U256};
use crate::model::Model;
use crate::protocol::encoding::Encoding;
use crate::protocol::hash::{NO_MESSAGE, WideHash};
use crate::protocol::schnorr::{Hashes, Schnorr, Secrets, Seed, parse_vartime};
use crate::protocol::{Bytes, Message, scheme};
use crate::scalar::{Scalar, SecretScalar};

/// SchnorrQ with the hash function `H`. Scalars are taken from the first 32 of the digest's 64 bytes.
pub struct SchnorrQ<'a, C, H = sha2::Sha512>(&'a C, PhantomData<H>);

/// Qubic's variant of SchnorrQ, which hashes with KangarooTwelve. Its secret key is what Qubic calls the subseed.
pub type Qubic<'a, C> = SchnorrQ<'a, C, k12::Kt128>;

scheme!(SchnorrQ, H);

impl<'a, C: Curve<Endo = FourQMaps>> SchnorrQ<'a, C> {
    /// Returns SchnorrQ as its authors define it, with SHA-512.
    pub fn new(curve: &'a C) -> Self {
        Self(curve, PhantomData)
    }

    /// Returns Qubic's variant, with KangarooTwelve.
    pub fn qubic(curve: &'a C) -> Qubic<'a, C> {
        SchnorrQ(curve, PhantomData)
    }
}

impl<C, H: WideHash> SchnorrQ<'_, C, H> {
    /// Returns the challenge h, without reducing it modulo the group order.
    fn h(r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> U256 {
        limbs::from_le_bytes(&*H::of(&[r, key], message))
    }
}

impl<C: Curve, H: WideHash> Hashes for SchnorrQ<'_, C, H> {
    fn expand(&self, seed: &Seed) -> Secrets {
        let (digest, mut nonce_key) = (H::of(&[seed], NO_MESSAGE), Zeroizing::new([0; 32]));
        nonce_key.copy_from_slice(&digest[32..]);
        Secrets { scalar: self.0.order().reduce(&limbs::from_le_bytes(&*digest)), nonce_key }
    }

    fn nonce(&self, key: &[u8; 32], _: &[u8; 32], message: &(impl Message + ?Sized)) -> SecretScalar {
        self.0.order().reduce(&limbs::from_le_bytes(&*H::of(&[key], message)))
    }

    /// Returns -h, because SchnorrQ defines s = r - h a.
    fn challenge(&self, r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> Scalar {
        self.0.order().neg(&self.0.order().reduce(&Self::h(r, key, message)))
    }
}

impl<C: Curve, H: WideHash> Schnorr for SchnorrQ<'_, C, H> {
    const ENCODING: Encoding = super::ENCODING;

    /// Checks that [s]G + [h]A encodes to R, without multiplying by the cofactor.
    ///
    /// A may lie outside the subgroup, where the endomorphisms do not act as scalars. So [h]A is computed as [h div
    /// 56] ([56]A) + [h mod 56]A. The last term relies on FourQ's addition being complete on the whole curve.
    fn verify_under_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        key: &PublicKey<C>,
    ) -> bool {
        let Some((r, s)) = parse_vartime(self.0, signature) else { return false };
        let h = Self::h(r, &Self::ENCODING.compress(self.0.parameters(), key.point().words()), message);
        *encode_combination_vartime(self.0, &s, &h, key) == *r
    }
}

/// Returns the compressed encoding of [s]G + [h]A. It is a separate function so that both hash functions share its
/// code.
#[inline(never)]
fn encode_combination_vartime<C: Curve>(curve: &C, s: &Scalar, h: &U256, key: &PublicKey<C>) -> Bytes<33> {
    let (quotient, remainder) = divide_vartime(h, curve.parameters().cofactor_exponent);
    let mut sum = key.combine_vartime(curve, s, &curve.order().reduce(&quotient));
    curve
        .model()
        .add_point(&mut sum, &curve.times_small(&curve.load_trusted(key.point().words()), remainder));
    super::ENCODING.compress(curve.parameters(), &curve.store(&sum))
}

/// Returns the quotient and the remainder, by long division on 32-bit digits.
#[inline(always)]
fn divide_vartime(dividend: &U256, divisor: u32) -> (U256, u32) {
    let (mut quotient, mut remainder) = ([0; 4], 0);
    for start in (0..256).step_by(32).rev() {
        let part = remainder << 32 | limbs::bits_from(dividend, start) & u64::from(u32::MAX);
        limbs::insert(&mut quotient, start, part / u64::from(divisor));
        remainder = part % u64::from(divisor);
    }
    (quotient, remainder as u32)
}
