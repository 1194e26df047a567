//! Format 1: keys, ECDH and Schnorr signatures on the papers' ten curves. docs/protocol.md defines it.

mod batch;
pub mod encoding;
mod keys;
mod signature;

pub use batch::Batch;
pub use keys::{Seed, public_key, shared_secret};
pub use signature::{Signature, Signer, sign, verify_vartime};

use sha2::{Digest, Sha512};

use super::Message;
use crate::curves::Curve;

/// SHA-512 of "curve/tag", a zero byte, the parts and the message.
#[inline(never)]
fn hash<C: Curve>(curve: &C, tag: &str, parts: &[&[u8]], message: Option<&dyn Absorb>) -> [u8; 64] {
    let mut hasher = Sha512::new();
    let prefix = [curve.parameters().id.as_bytes(), b"/", tag.as_bytes(), &[0]];
    prefix.iter().chain(parts).for_each(|part| hasher.update(part));
    if let Some(message) = message {
        message.absorb_into(&mut hasher);
    }
    hasher.finalize().into()
}

/// A reference to a message, sized or not.
trait Absorb {
    fn absorb_into(&self, hasher: &mut Sha512);
}

impl<M: Message + ?Sized> Absorb for &M {
    fn absorb_into(&self, hasher: &mut Sha512) {
        self.absorb(&mut |piece| hasher.update(piece));
    }
}
