//! ECDSA on a 32-byte digest, with key recovery: SEC 1, sections 4.1.3, 4.1.4 and 4.1.6.

use core::ops::Deref;

use super::each::{Combination, is_identity_vartime, sum_each_vartime};
use super::keys::SecretKey;
use super::rfc6979::Nonces;
use super::{ORDER, Secp256k1Curve, finish, halves, join, sec1};
use crate::ct;
use crate::curves::PublicKey;
use crate::curves::generated::SECP256K1;
use crate::field::{Arithmetic, Field, Load};
use crate::limbs::{self, U256, from_be_bytes, to_be_bytes};
use crate::model::{Affine, Model};
use crate::protocol::Message;
use crate::protocol::unchecked::Unchecked;
use crate::scalar::{Scalar, SecretScalar};
use crate::workspace::Workspace;
use sha2::Sha256;

/// The number of nonces to try for one signature. Only on a faulty machine will all of them be rejected.
const CANDIDATES: usize = 3;

/// An ECDSA signature: the integers r and s, each from 1 to n - 1, and an optional recovery id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    r: Scalar,
    s: Scalar,
    /// Identifies the point R. Bit 0 is the parity of its y, and bit 1 is set if its x is r + n.
    pub recovery_id: Option<u8>,
}

impl Signature {
    /// Parses `r || s`. Returns `None` if r, s or the recovery id is out of range.
    pub fn from_bytes_vartime(bytes: &[u8; 64], recovery_id: Option<u8>) -> Option<Self> {
        let [r, s] = halves(bytes).map(|half| ORDER.checked_vartime(&from_be_bytes(half)));
        Self::new_vartime(r?, s?, recovery_id)
    }

    fn new_vartime(r: Scalar, s: Scalar, recovery_id: Option<u8>) -> Option<Self> {
        let valid = r != Scalar::ZERO && s != Scalar::ZERO && recovery_id.is_none_or(|id| id < 4);
        valid.then_some(Self { r, s, recovery_id })
    }

    /// Serialises the signature as `r || s`.
    pub fn to_bytes(&self) -> [u8; 64] {
        join(self.r.words(), self.s.words())
    }

    /// Returns whether s > n / 2.
    pub fn has_high_s_vartime(&self) -> bool {
        limbs::sub(&limbs::shift_right(ORDER.n(), 1), self.s.words()).1 == 1
    }

    /// Returns the low-S form of the signature. If s is high, it is replaced by n - s, which corresponds to -R.
    pub fn normalize_vartime(self) -> Self {
        if !self.has_high_s_vartime() {
            return self;
        }
        Self { s: ORDER.neg(&self.s), recovery_id: self.recovery_id.map(|id| id ^ 1), ..self }
    }

    /// Returns a candidate for the x coordinate of R: r + n if `above_n` is true, and otherwise r. Returns `None`
    /// if that is not below p.
    pub fn x_vartime(&self, above_n: bool) -> Option<U256> {
        let (x, overflow) = limbs::add(self.r.words(), if above_n { ORDER.n() } else { &[0; 4] });
        (overflow == 0 && SECP256K1.is_canonical_vartime(&x)).then_some(x)
    }
}

/// Returns the SHA-256 digest of a message.
pub fn digest(message: &(impl Message + ?Sized)) -> [u8; 32] {
    finish(Sha256::default(), &|sink| message.absorb(sink))
}

/// Returns the r and the recovery id that belong to a public point R.
fn describe_vartime(point: &Affine<U256>) -> (Scalar, u8) {
    let r: Scalar = ORDER.reduce(&point.x);
    (r, u8::from(*r.words() != point.x) << 1 | (point.y[0] & 1) as u8)
}

/// Signs a digest with the deterministic nonce of RFC 6979. If `extra_entropy` is not empty, it is mixed into the
/// nonce. The result is not normalised to low S.
pub fn sign<C: Secp256k1Curve>(
    curve: &C,
    key: &SecretKey,
    digest: &[u8; 32],
    extra_entropy: &(impl Message + ?Sized),
) -> Signature {
    sign_with(curve, key, digest, extra_entropy, NonceInput::Reduced)
}

/// The form of the digest from which a nonce is derived. The two differ only for a digest of n or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonceInput {
    /// The digest modulo n, as RFC 6979 specifies.
    Reduced,
    /// The digest as it stands, as in old releases of libsecp256k1.
    Unreduced,
}

/// Signs a digest like [`sign`], with a choice of how the digest enters the nonce.
pub fn sign_with<C: Secp256k1Curve>(
    curve: &C,
    key: &SecretKey,
    digest: &[u8; 32],
    extra_entropy: &(impl Message + ?Sized),
    nonce_input: NonceInput,
) -> Signature {
    let z: Scalar = ORDER.reduce(&from_be_bytes(digest));
    let reduced = to_be_bytes(z.words());
    let mut nonces = Nonces::new(&|sink| {
        sink(&*key.to_bytes());
        sink(if nonce_input == NonceInput::Reduced { &reduced } else { digest });
        extra_entropy.absorb(sink);
    });
    // A candidate is rejected with probability 2^-127, and its rejection reveals nothing about the next one.
    for _ in 0..CANDIDATES {
        let Some(k) = SecretKey::from_bytes(nonces.candidate()) else { continue };
        // R and s make up the signature.
        let (r, id) =
            describe_vartime(&ct::declassify(curve.store_checked(&curve.multiply_base(k.scalar()))));
        let sum: SecretScalar = ORDER.add(&z.into(), &ORDER.mul(&r.into(), key.scalar()));
        let s = ORDER.mul(&ORDER.inv(k.scalar()), &sum).declassify();
        if let Some(signature) = Signature::new_vartime(r, s, Some(id)) {
            return signature;
        }
    }
    panic!("the machine computes wrongly: every nonce was refused")
}

/// Returns the combination that verification computes: R = ([z]G + [r]P) / s, for the public key P.
fn verification(signature: &Signature, digest: &[u8; 32]) -> Combination {
    let Signature { r, s, recovery_id } = *signature;
    Combination {
        numerators: [ORDER.reduce(&from_be_bytes(digest)), r],
        divisor: s,
        x: *r.words(),
        id: recovery_id,
    }
}

/// Returns the compressed R, and the combination that gives the public key: P = ([-z]G + [s]R) / r.
fn recovery(signature: &Signature, digest: &[u8; 32]) -> Option<(Unchecked, Combination)> {
    let (id, z) = (signature.recovery_id?, ORDER.reduce(&from_be_bytes(digest)));
    let sum =
        Combination { numerators: [ORDER.neg(&z), signature.s], divisor: signature.r, ..Combination::NONE };
    Some((Unchecked::Compressed { kept: signature.x_vartime(id & 2 != 0)?, sign: id & 1 }, sum))
}

/// Tests whether the computed point matches the signature's r and recovery id. The identity is stored with x = 0,
/// which is not a valid r.
fn is_expected_vartime(sum: &Combination, point: &Affine<U256>) -> bool {
    let (r, id) = describe_vartime(point);
    *r.words() == sum.x && sum.id.is_none_or(|claimed| claimed == id)
}

/// Verifies a signature, accepting both low and high S. If it has a recovery id, that must be correct too.
pub fn verify_vartime<C: Secp256k1Curve>(
    curve: &C,
    signature: &Signature,
    digest: &[u8; 32],
    public_key: &[u8],
) -> bool {
    sec1::decode_key_vartime(curve, public_key)
        .is_some_and(|key| verify_under_vartime(curve, signature, digest, &key))
}

/// Verifies a signature like [`verify_vartime`], under a key that has already been decoded and may have been
/// prepared.
#[inline(never)]
pub fn verify_under_vartime<C: Secp256k1Curve>(
    curve: &C,
    signature: &Signature,
    digest: &[u8; 32],
    key: &PublicKey<C>,
) -> bool {
    let (g, f, sum) = (curve.model(), curve.model().field(), verification(signature, digest));
    let [for_base, for_key] = &sum.scalars();
    let point = key.combine_vartime(curve, for_base, for_key);
    if sum.id.is_some() {
        return is_expected_vartime(&sum, &curve.store(&point));
    }
    // Comparing X with x Z avoids the inversion in x = X / Z. All these values are public.
    let (numerator, denominator) = (g.scale(&point, &f.one()).x, g.denominator(&point));
    let mut candidates = [false, true].into_iter().filter_map(|above_n| signature.x_vartime(above_n));
    !f.is_zero_vartime(&denominator)
        && candidates.any(|x| f.equal(&f.mul(&f.load(&x), &denominator), &numerator).declassify())
}

/// Verifies `count` signatures, and calls `accept` with the index of each valid one. `read` returns an item's
/// signature, digest and public key, or `None` if the item is malformed.
pub fn verify_each_vartime<C: Secp256k1Curve, Key: Deref<Target = [u8]>>(
    curve: &C,
    count: usize,
    workspace: &mut Workspace,
    read: impl Fn(usize) -> Option<(Signature, [u8; 32], Key)>,
    mut accept: impl FnMut(usize),
) {
    let read = |index| {
        let (signature, digest, key) = read(index)?;
        Some((sec1::parse(&key)?, verification(&signature, &digest)))
    };
    sum_each_vartime(curve, 0..count, workspace, &read, &mut |task, point| {
        if is_expected_vartime(&task.sum, point) {
            accept(task.index);
        }
    });
}

/// Recovers the public key from a signature with a recovery id. Returns its coordinates, or `None` if no key makes
/// the signature valid.
pub fn recover_vartime<C: Secp256k1Curve>(
    curve: &C,
    signature: &Signature,
    digest: &[u8; 32],
) -> Option<Affine<U256>> {
    let (point, sum) = recovery(signature, digest)?;
    let (point, [for_base, for_point]) = (sec1::check_vartime(curve, &point)?, &sum.scalars());
    let key =
        curve.store(&curve.multiply_both_vartime(for_base, for_point, &curve.load_trusted(point.words())));
    (!is_identity_vartime(&key)).then_some(key)
}

/// Recovers the public keys of `count` signatures, and calls `found` with the index and the key of each that has
/// one. `read` returns an item's signature and digest, or `None` if the item is malformed.
pub fn recover_each_vartime<C: Secp256k1Curve>(
    curve: &C,
    count: usize,
    workspace: &mut Workspace,
    read: impl Fn(usize) -> Option<(Signature, [u8; 32])>,
    mut found: impl FnMut(usize, &Affine<U256>),
) {
    let read = |index| read(index).and_then(|(signature, digest)| recovery(&signature, &digest));
    sum_each_vartime(curve, 0..count, workspace, &read, &mut |task, key| {
        if !is_identity_vartime(key) {
            found(task.index, key);
        }
    });
}
