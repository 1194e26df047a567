//! The hash functions with 64-byte digests that derive keys, nonces and challenges.

use k12::{ExtendableOutput, Kt128, Update};
use sha2::{Digest, Sha512};
use zeroize::Zeroizing;

use super::{Message, Sink};

pub trait WideHash: Default + Update {
    fn finish(self, digest: &mut [u8; 64]);

    /// Hashes the concatenation of `parts` and `message`.
    #[inline(always)]
    fn of(parts: &[&[u8]], message: &(impl Message + ?Sized)) -> Zeroizing<[u8; 64]> {
        hash::<Self>(parts, &|sink| message.absorb(sink))
    }
}

/// Takes the message as a closure, so that there is one copy of this code for each hash function.
#[inline(never)]
fn hash<H: WideHash>(parts: &[&[u8]], message: &dyn Fn(Sink)) -> Zeroizing<[u8; 64]> {
    let (mut hasher, mut digest) = (H::default(), Zeroizing::new([0; 64]));
    parts.iter().for_each(|part| hasher.update(part));
    message(&mut |piece| hasher.update(piece));
    hasher.finish(&mut digest);
    digest
}

/// The empty message, for hashing only fixed parts.
pub(crate) const NO_MESSAGE: &[u8] = &[];

impl WideHash for Sha512 {
    fn finish(self, digest: &mut [u8; 64]) {
        self.finalize_into(digest.into());
    }
}

impl WideHash for Kt128 {
    fn finish(self, digest: &mut [u8; 64]) {
        self.finalize_xof_into(digest);
    }
}
