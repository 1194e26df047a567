//! Format 1: keys, ECDH and Schnorr signatures on the ten curves of [`CURVES`](crate::curves::CURVES). It is
//! specified in `docs/protocol.md`.

use core::ops::Range;

use sha2::Sha512;
use zeroize::Zeroizing;

use super::batch::{Batched, Relation};
use super::each::{Items, one_by_one};
use super::encoding::{Encoding, clear_key_vartime};
use super::hash::{NO_MESSAGE, WideHash};
use super::schnorr::{Hashes, Schnorr, Secrets, Seed, parse_vartime};
use super::unchecked::Unchecked;
use super::{Bytes, Message, SecretBytes, scheme};
use crate::ct;
use crate::curves::{Curve, PublicKey, Standard};
use crate::endo::NoEndo;
use crate::endo::edwards::GlvGls;
use crate::endo::weierstrass::{Maps, Scaling};
use crate::limbs;
use crate::model::{Model, ParallelSums};
use crate::scalar::{Scalar, SecretScalar};
use crate::workspace::Workspace;

/// The point encoding of format 1, in which the sign of a coordinate is its lowest bit.
pub const ENCODING: Encoding = Encoding { sign_bit: 0 };

/// Marks the curves on which format 1 is defined. It excludes FourQ and secp256k1, which have their own protocols.
pub trait Format1Curve: Curve {}

impl<M: ParallelSums> Format1Curve for Standard<'_, M, NoEndo> where Self: Curve {}
impl<M: ParallelSums, const D: usize> Format1Curve for Standard<'_, M, Maps<'_, D>> where Self: Curve {}
impl<M: ParallelSums> Format1Curve for Standard<'_, M, Scaling> where Self: Curve {}
impl<M: ParallelSums> Format1Curve for Standard<'_, M, GlvGls> where Self: Curve {}

/// Format 1 on one curve. ECDH is a method of this type, [`Schnorr`] provides keys and signatures, and
/// [`Batch`](super::Batch) provides batch verification.
pub struct Format1<'a, C>(&'a C);

scheme!(Format1);

impl<'a, C: Format1Curve> Format1<'a, C> {
    /// Returns format 1 on this curve.
    ///
    /// # Panics
    /// Panics if the cofactor is not a power of two, which verification requires. The constants generator rejects
    /// such curves.
    #[inline(always)]
    pub fn new(curve: &'a C) -> Self {
        assert!(curve.parameters().cofactor_exponent.is_power_of_two());
        Self(curve)
    }
}

impl<C: Curve> Format1<'_, C> {
    /// Returns the SHA-512 of the curve's id, `tag`, the two parts and the message. The tag includes its leading
    /// slash and its trailing zero byte.
    #[inline(always)]
    fn hash(&self, tag: &[u8], parts: [&[u8]; 2], message: &(impl Message + ?Sized)) -> Zeroizing<[u8; 64]> {
        Sha512::of(&[self.0.parameters().id.as_bytes(), tag, parts[0], parts[1]], message)
    }

    /// Returns the hashed ECDH secret, or `None` if `peer` is not a valid point or has small order.
    pub fn shared_secret(&self, seed: &Seed, peer: &[u8]) -> Option<SecretBytes<32>> {
        let (curve, (_, peer)) = (self.0, ENCODING.decode_key_vartime(self.0, peer)?);
        let mut shared = curve.store_checked(&curve.multiply(&peer, &self.expand(seed).scalar));
        let kept =
            Zeroizing::new(limbs::to_le_bytes(curve.parameters().equation.reorder(&shared.x, &shared.y).0));
        ct::wipe(&mut shared);
        Some(SecretBytes(Bytes::concat(&[&self.hash(b"/dh\0", [&*kept, &[]], NO_MESSAGE)[..32]])))
    }
}

impl<C: Curve> Hashes for Format1<'_, C> {
    fn expand(&self, seed: &Seed) -> Secrets {
        let scalar = self.0.order().reduce_wide(&self.hash(b"/key\0", [seed, &[]], NO_MESSAGE));
        Secrets { scalar, nonce_key: Zeroizing::new(*seed) }
    }

    fn nonce(&self, key: &[u8; 32], entropy: &[u8; 32], message: &(impl Message + ?Sized)) -> SecretScalar {
        self.0.order().reduce_wide(&self.hash(b"/nonce\0", [key, entropy], message))
    }

    fn challenge(&self, r: &[u8], key: &[u8], message: &(impl Message + ?Sized)) -> Scalar {
        self.0.order().reduce_wide(&self.hash(b"/sig\0", [r, key], message))
    }
}

impl<C: Curve> Schnorr for Format1<'_, C> {
    const ENCODING: Encoding = ENCODING;

    /// Checks the cofactored equation [s c]G = [e] ([c]A) + [c]R, where c is the cofactor exponent.
    #[inline(never)]
    fn verify_under_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        key: &PublicKey<C>,
    ) -> bool {
        let curve = self.0;
        let Some((r, s)) = parse_vartime(curve, signature) else { return false };
        let (g, order, c) = (curve.model(), curve.order(), curve.parameters().cofactor_exponent);
        let e = self.challenge(r, &ENCODING.compress(curve.parameters(), key.point().words()), message);
        // The equation holds if the component of R in the subgroup is [s]G - [e / c] ([c]A).
        let e_over_c = (0..c.ilog2()).fold(e, |e, _| order.half(&e));
        let expected = key.combine_vartime(curve, &s, &order.neg(&e_over_c));
        // An honest signer's R is exactly that point, and encoding it is cheaper than decoding R. All these values
        // are public.
        let is_honest = !g.is_identity(&expected).declassify()
            && *ENCODING.compress(curve.parameters(), &curve.store(&expected)) == *r;
        let is_equivalent =
            |r| g.equal(&curve.clear_cofactor(&r), &curve.times_small(&expected, c)).declassify();
        is_honest || c > 1 && ENCODING.decode_vartime(curve, r).is_some_and(is_equivalent)
    }
}

/// A parsed signature and public key, with the challenge already computed.
pub struct Claim {
    /// The signature's R and the public key A.
    points: [Unchecked; 2],
    s: Scalar,
    e: Scalar,
}

impl<C: Curve> Batched for Format1<'_, C> {
    type Claim = Claim;

    const SMALLEST_GROUP: usize = 10;

    fn hash_link(link: &[u8]) -> [u8; 32] {
        Sha512::of(&[link], NO_MESSAGE).as_chunks().0[0]
    }

    fn verify_apart_vartime(
        &self,
        items: &impl Items,
        range: Range<usize>,
        _: &mut Workspace,
    ) -> (usize, usize) {
        one_by_one(items, range, |item| self.verify_vartime(item.signature, item.message, item.public_key))
    }

    fn claim_vartime(
        &self,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Claim> {
        let (parameters, (r, s)) = (self.0.parameters(), parse_vartime(self.0, signature)?);
        let points = [ENCODING.parse(parameters, r)?, ENCODING.parse(parameters, public_key)?];
        let e = match &points[1] {
            Unchecked::Whole(words) => self.challenge(r, &ENCODING.compress(parameters, words), message),
            Unchecked::Compressed { .. } => self.challenge(r, public_key, message),
        };
        Some(Claim { points, s, e })
    }

    fn relations_vartime(&self, claims: &[&Claim], each: &mut dyn FnMut(usize, Relation<C>)) {
        let curve = self.0;
        let four = [0, 1, 2, 3].map(|i| &claims[i / 2 % claims.len()].points[i % 2]);
        let together = if C::PAIRED_ROOTS { ENCODING.decompress_all_vartime(curve, four) } else { None };
        for (i, Claim { points, s, e }) in claims.iter().enumerate() {
            let point = |j: usize| {
                together.map(|all| all[2 * i + j]).or_else(|| ENCODING.check_vartime(curve, &points[j]))
            };
            if let (Some(r), Some(cleared_key)) =
                (point(0), point(1).and_then(|key| clear_key_vartime(curve, &key)))
            {
                each(i, Relation { s: *s, e: *e, cleared_key, cleared_r: curve.clear_cofactor(&r) });
            }
        }
    }
}
