//! Secret keys, public keys, ECDH, and the additive tweaks of BIP-32 and Taproot.
//!
//! The timing of these functions reveals nothing about a secret key or tweak, except whether it is in range.

use core::ops::Deref;

use super::each::{Combination, in_chunks};
use super::sec1::{self, Form};
use super::{ORDER, Secp256k1Curve};
use crate::ct::{self, Mask};
use crate::limbs::{self, from_be_bytes, to_be_bytes};
use crate::model::Model;
use crate::protocol::{Bytes, SecretBytes};
use crate::scalar::SecretScalar;
use crate::workspace::Workspace;
use zeroize::Zeroizing;

/// A tweak or multiplier: an integer from 0 to n - 1, which may be secret.
#[derive(Clone)]
pub struct Tweak(SecretScalar);

impl Tweak {
    /// Parses a big-endian integer, or returns `None` if it is not below n.
    #[inline(never)]
    pub fn from_bytes(bytes: &[u8; 32]) -> Option<Self> {
        let words = Zeroizing::new(from_be_bytes(bytes));
        ORDER.checked(&words).map(Self)
    }

    /// Negates the tweak modulo n if the mask is set.
    pub fn negate_if(&self, mask: Mask) -> Self {
        Self(ORDER.negate_if(&self.0, mask))
    }
}

/// A secret key: an integer from 1 to n - 1.
#[derive(Clone)]
pub struct SecretKey(Tweak);

impl SecretKey {
    /// Parses a big-endian integer, or returns `None` if it is zero or not below n.
    pub fn from_bytes(bytes: &[u8; 32]) -> Option<Self> {
        Self::from_tweak(Tweak::from_bytes(bytes)?)
    }

    fn from_tweak(tweak: Tweak) -> Option<Self> {
        // The caller learns the result anyway, and zero is never used as a key.
        (!Mask::all_zero(tweak.0.secret_words())).declassify().then_some(Self(tweak))
    }

    /// Derives a key as the seed modulo n - 1, plus 1, following FIPS 186-5, appendix A.2.1. The bias is below
    /// 2^-128.
    pub fn from_seed(seed: &[u8; 48]) -> Self {
        let one = limbs::resize(&[1]);
        let modulus = limbs::sub(ORDER.n(), &one).0;
        // This is long division, one bit at a time. The first 31 bytes are already below the modulus.
        let (head, tail) = seed.split_at(31);
        let mut padded = [0; 32];
        padded[1..].copy_from_slice(head);
        let mut rest = from_be_bytes(&padded);
        for bit in tail.iter().flat_map(|byte| (0..8).rev().map(move |i| byte >> i & 1)) {
            let (mut doubled, carry) = limbs::add(&rest, &rest);
            doubled[0] |= u64::from(bit);
            let (reduced, borrow) = limbs::sub(&doubled, &modulus);
            rest = (Mask::from_bit(borrow) & !Mask::from_bit(carry)).select(&doubled, &reduced);
        }
        let key = Self(Tweak(ORDER.reduce(&limbs::add(&rest, &one).0)));
        ct::wipe(&mut rest);
        key
    }

    /// Serialises the key as a big-endian integer.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(to_be_bytes(self.scalar().secret_words()))
    }

    pub(super) fn scalar(&self) -> &SecretScalar {
        &self.0.0
    }

    /// Negates the key modulo n if the mask is set, which gives the key of the opposite point.
    pub fn negate_if(&self, mask: Mask) -> Self {
        Self(self.0.negate_if(mask))
    }

    /// Adds a tweak modulo n. Returns `None` if the sum is zero.
    pub fn add_tweak(&self, tweak: &Tweak) -> Option<Self> {
        Self::from_tweak(Tweak(ORDER.add(self.scalar(), &tweak.0)))
    }
}

/// Returns the encoded public key [key]G.
pub fn public_key<C: Secp256k1Curve>(curve: &C, key: &SecretKey, form: Form) -> Bytes<65> {
    sec1::encode(&curve.store_checked(&curve.multiply_base(key.scalar())), form)
}

/// Returns the encoding of [k]P, or `None` if `point` is invalid. With a secret key as k this is ECDH, whose result
/// is the unhashed point.
pub fn multiply<C: Secp256k1Curve>(
    curve: &C,
    point: &[u8],
    Tweak(k): &Tweak,
    form: Form,
) -> Option<SecretBytes<65>> {
    let product = curve.multiply(&sec1::decode_vartime(curve, point)?, k);
    let mut words = curve.store_checked_or_identity(&product, Mask::all_zero(k.secret_words()));
    let bytes = SecretBytes(sec1::encode(&words, form));
    ct::wipe(&mut words);
    Some(bytes)
}

/// Computes ECDH between one secret key and each of `count` points. It calls `found` with the index and the result
/// for each valid point.
pub fn multiply_each<C: Secp256k1Curve, Point: Deref<Target = [u8]>>(
    curve: &C,
    (count, point): (usize, impl Fn(usize) -> Point),
    key: &SecretKey,
    form: Form,
    workspace: &mut Workspace,
    mut found: impl FnMut(usize, SecretBytes<65>),
) {
    in_chunks(
        curve,
        0..count,
        &|index| Some((sec1::parse(&point(index))?, Combination::NONE)),
        &mut |tasks| {
            curve.multiply_each(
                workspace,
                (&|i| tasks[i].point, tasks.len()),
                key.scalar(),
                &mut |i, words| {
                    found(tasks[i].index, SecretBytes(sec1::encode(words, form)));
                },
            );
        },
    );
}

/// Returns the encoded sum of two points, or `None` if either is invalid.
pub fn add_vartime<C: Secp256k1Curve>(
    curve: &C,
    first: &[u8],
    second: &[u8],
    form: Form,
) -> Option<Bytes<65>> {
    let mut sum = sec1::decode_vartime(curve, first)?;
    curve.model().add_point(&mut sum, &sec1::decode_vartime(curve, second)?);
    Some(sec1::encode(&curve.store(&sum), form))
}

/// Returns the encoding of P + [tweak]G, or `None` if `point` is invalid.
pub fn add_tweak<C: Secp256k1Curve>(
    curve: &C,
    point: &[u8],
    Tweak(tweak): &Tweak,
    form: Form,
) -> Option<Bytes<65>> {
    let (point, product) = (sec1::decode_on_curve_vartime(curve, point)?, curve.multiply_base(tweak));
    let mut sum = curve.load_trusted(point.words());
    curve.model().add_point(&mut sum, &product);
    // The length of the result reveals whether the sum is the identity. The fault check accepts that only if the
    // product is -P, which has the same x as P.
    let vanishes = match curve.model().is_identity(&sum).declassify() {
        true => Mask::equal(&curve.store_checked(&product).x, &point.words().x),
        false => Mask::FALSE,
    };
    Some(sec1::encode(&curve.store_checked_or_identity(&sum, vanishes), form))
}
