//! BIP-340, "Schnorr Signatures for secp256k1", by Wuille, Nick and Ruffing.

use core::ops::Range;

use super::each::{Combination, first_chunk, is_identity_vartime, sum_each_vartime};
use super::keys::SecretKey;
use super::{ORDER, Secp256k1Curve, absorb, finish, halves, join, sec1};
use crate::ct::{self, Mask};
use crate::curves::{Lazy, Point, PublicKey};
use crate::limbs::{U256, from_be_bytes, to_be_bytes};
use crate::model::{Affine, Model};
use crate::protocol::batch::{Batched, Relation};
use crate::protocol::each::{Items, one_by_one};
use crate::protocol::message::challenge_for_nonce;
use crate::protocol::unchecked::Unchecked;
use crate::protocol::{Message, MessageChanged, Pieces, scheme};
use crate::scalar::{Scalar, SecretScalar};
use crate::workspace::Workspace;
use sha2::Sha256;
use sha2::digest::common::hazmat::{SerializableState, SerializedState};
use zeroize::Zeroizing;

#[derive(Clone, Copy)]
enum Tag {
    Aux,
    Nonce,
    Challenge,
}

/// Returns a SHA-256 state that has absorbed the tag's prefix. Computing one takes two compressions, so the three
/// states are cached.
#[inline(never)]
fn tagged(tag: Tag) -> Sha256 {
    const WORDS: usize = size_of::<SerializedState<Sha256>>() / 8;
    static STATES: Lazy<[[u64; WORDS]; 3]> = Lazy::empty();
    let states = <Lazy<[_]>>::get(&STATES, |states| {
        for (words, name) in states.iter_mut().zip(["BIP0340/aux", "BIP0340/nonce", "BIP0340/challenge"]) {
            let (prefix, mut hasher) =
                (finish(Sha256::default(), &|sink| sink(name.as_bytes())), Sha256::default());
            absorb(&mut hasher, &|sink| sink([prefix; 2].as_flattened()));
            *words = crate::limbs::from_le_bytes(&hasher.serialize());
        }
    });
    let state =
        SerializedState::<Sha256>::try_from(states[tag as usize].map(u64::to_le_bytes).as_flattened());
    state.ok().and_then(|state| Sha256::deserialize(&state).ok()).expect("the state of a hash")
}

fn hash(tag: Tag, head: &[&[u8]], message: &(impl Message + ?Sized)) -> U256 {
    from_be_bytes(&finish(tagged(tag), &|sink| {
        head.iter().for_each(|part| sink(part));
        message.absorb(sink);
    }))
}

/// A BIP-340 key pair: the x-only public key, and the secret key, negated if necessary so that its point has an
/// even y.
pub struct KeyPair {
    secret: SecretKey,
    x: [u8; 32],
}

impl KeyPair {
    /// Derives the key pair of a secret key.
    pub fn new<C: Secp256k1Curve>(curve: &C, key: &SecretKey) -> Self {
        let point = curve.store_checked(&curve.multiply_base(key.scalar()));
        // x is the public key. The parity of y is not public, so it stays a mask.
        Self { secret: key.negate_if(Mask::from_bit(point.y[0])), x: to_be_bytes(&ct::declassify(point.x)) }
    }

    /// Returns the secret key and the x-only public key.
    pub fn to_bytes(&self) -> [[u8; 32]; 2] {
        [*self.secret.to_bytes(), self.x]
    }

    /// Reads the bytes that [`KeyPair::to_bytes`] returned. They must come from trusted memory, because the public
    /// key is not checked against the secret key.
    pub fn from_trusted_bytes(bytes: &[u8; 64]) -> Option<Self> {
        let [secret, x] = halves(bytes);
        Some(Self { secret: SecretKey::from_bytes(secret)?, x: *x })
    }

    /// Signs a message. `aux` is BIP-340's auxiliary data, and should be fresh randomness.
    pub fn sign<C: Secp256k1Curve>(
        &self,
        curve: &C,
        message: &(impl Message + ?Sized),
        aux: &[u8; 32],
    ) -> Result<[u8; 64], MessageChanged> {
        let secret = self.secret.scalar();
        let mut mask = hash(Tag::Aux, &[aux], &[][..]);
        mask.iter_mut().zip(secret.secret_words()).for_each(|(word, secret)| *word ^= secret);
        let masked = Zeroizing::new(to_be_bytes(&mask));
        ct::wipe(&mut mask);
        let nonce = |message: &Pieces| -> SecretScalar {
            ORDER.reduce(&Zeroizing::new(hash(Tag::Nonce, &[&*masked, &self.x], message)))
        };
        let k = nonce(&Pieces(&|sink| message.absorb(sink)));
        let point = curve.store_checked(&curve.multiply_base(&k));
        // r and s make up the signature.
        let r = ct::declassify(point.x);
        let e = challenge_for_nonce(message, &k, nonce, |message| {
            ORDER.reduce(&hash(Tag::Challenge, &[&to_be_bytes(&r), &self.x], message))
        })?;
        let s = ORDER.add(&ORDER.negate_if(&k, Mask::from_bit(point.y[0])), &ORDER.mul(&e.into(), secret));
        Ok(join(&r, s.declassify().words()))
    }
}

/// A parsed signature and key with their challenge e. It is valid if [s]G - [e]P has x = r and an even y.
pub struct Claim {
    key_x: U256,
    r: U256,
    s: Scalar,
    e: Scalar,
}

impl Claim {
    #[inline(never)]
    fn parse_vartime(signature: &[u8], message: &(impl Message + ?Sized), public_key: &[u8]) -> Option<Self> {
        let ([r, s], key_x) =
            (halves(signature.try_into().ok()?), from_be_bytes(public_key.try_into().ok()?));
        let s = ORDER.checked_vartime(&from_be_bytes(s))?;
        Some(Self {
            key_x,
            r: from_be_bytes(r),
            s,
            e: ORDER.reduce(&hash(Tag::Challenge, &[r, public_key], message)),
        })
    }

    /// Decompresses R and the public key P, or returns `None` if either is invalid.
    #[inline(never)]
    fn points_vartime<C: Secp256k1Curve>(&self, curve: &C) -> Option<[Point<C>; 2]> {
        let [r, key] = &[self.r, self.key_x].map(with_even_y);
        let [r, key] = sec1::check_both_vartime(curve, [r, key]);
        Some([r?, key?].map(|point| curve.load_trusted(point.words())))
    }

    #[inline(never)]
    fn holds_under_vartime<C: Secp256k1Curve>(&self, curve: &C, key: &PublicKey<C>) -> bool {
        is_r_vartime(&self.r, &curve.store(&key.combine_vartime(curve, &self.s, &ORDER.neg(&self.e))))
    }
}

fn with_even_y(x: U256) -> Unchecked {
    Unchecked::Compressed { kept: x, sign: 0 }
}

fn is_r_vartime(r: &U256, point: &Affine<U256>) -> bool {
    point.x == *r && point.y[0] & 1 == 0 && !is_identity_vartime(point)
}

/// Verifies a signature under an x-only public key. A malformed signature or key gives `false`.
#[inline(never)]
pub fn verify_vartime<C: Secp256k1Curve>(
    curve: &C,
    signature: &[u8],
    message: &(impl Message + ?Sized),
    public_key: &[u8],
) -> bool {
    let Some(claim) = Claim::parse_vartime(signature, message, public_key) else {
        return false;
    };
    if C::PAIRED_ROOTS {
        // The lanes decompress R together with the key at no extra cost, and comparing with R avoids an inversion.
        // Both points are public.
        let expected = |key: &Point<C>| curve.multiply_both_vartime(&claim.s, &ORDER.neg(&claim.e), key);
        return claim
            .points_vartime(curve)
            .is_some_and(|[r, key]| curve.model().equal(&expected(&key), &r).declassify());
    }
    let key = sec1::check_vartime(curve, &with_even_y(claim.key_x));
    key.is_some_and(|key| claim.holds_under_vartime(curve, &sec1::as_key(curve, key)))
}

/// Verifies a signature under a key that has already been decoded, and may have been prepared. A key with an odd y
/// is not a BIP-340 key, and gives `false`.
pub fn verify_under_vartime<C: Secp256k1Curve>(
    curve: &C,
    signature: &[u8],
    message: &(impl Message + ?Sized),
    key: &PublicKey<C>,
) -> bool {
    let Affine { x, y } = key.point().words();
    let claim = Claim::parse_vartime(signature, message, &to_be_bytes(x));
    y[0] & 1 == 0 && claim.is_some_and(|claim| claim.holds_under_vartime(curve, key))
}

/// BIP-340 on a curve, as the scheme that a [`Batch`](crate::protocol::Batch) takes.
pub struct Bip340<'a, C>(pub &'a C);

scheme!(Bip340);

impl<C: Secp256k1Curve> Batched for Bip340<'_, C> {
    type Claim = Claim;

    const SMALLEST_GROUP: usize = 200;

    fn hash_link(link: &[u8]) -> [u8; 32] {
        finish(Sha256::default(), &|sink| sink(link))
    }

    fn verify_apart_vartime(
        &self,
        items: &impl Items,
        range: Range<usize>,
        workspace: &mut Workspace,
    ) -> (usize, usize) {
        /// With fewer signatures than this, the inversions of a batch cost more than they save.
        const MIN_BATCH_SIZE: usize = 32;
        if range.len() < MIN_BATCH_SIZE {
            return one_by_one(items, range, |item| {
                verify_vartime(self.0, item.signature, item.message, item.public_key)
            });
        }
        let read = |index| {
            let Claim { key_x, r, s, e } = items.with_item(index, |item| {
                Claim::parse_vartime(item.signature, item.message, item.public_key)
            })?;
            let sum = Combination { numerators: [s, ORDER.neg(&e)], divisor: Scalar::ONE, x: r, id: None };
            Some((with_even_y(key_x), sum))
        };
        let (run, mut valid) = (first_chunk::<C>(range), 0);
        sum_each_vartime(self.0, run.clone(), workspace, &read, &mut |task, point| {
            if is_r_vartime(&task.sum.x, point) {
                items.accept(task.index);
                valid += 1;
            }
        });
        (run.len(), valid)
    }

    fn claim_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Claim> {
        Claim::parse_vartime(signature, message, public_key)
    }

    fn relations_vartime(&self, claims: &[&Claim], each: &mut dyn FnMut(usize, Relation<C>)) {
        for (i, claim) in claims.iter().enumerate() {
            if let Some([cleared_r, cleared_key]) = claim.points_vartime(self.0) {
                each(i, Relation { s: claim.s, e: claim.e, cleared_key, cleared_r });
            }
        }
    }
}
