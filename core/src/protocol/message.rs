//! Messages to sign or verify. A message may be too large to hold in memory at once, and may change while it is
//! read.

use core::cell::{Cell, RefCell};

use crate::ct::Mask;
use crate::scalar::{Scalar, SecretScalar};

/// A callback that receives a message in pieces.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// A byte string that can be read any number of times.
pub trait Message {
    /// Passes the bytes to `sink` in pieces. A piece must not change while `sink` reads it.
    fn absorb(&self, sink: Sink);

    /// Returns whether every read is guaranteed to give the same bytes. If not, signing checks that its two reads
    /// agree.
    fn is_stable(&self) -> bool {
        false
    }
}

impl Message for [u8] {
    fn absorb(&self, sink: Sink) {
        sink(self);
    }

    fn is_stable(&self) -> bool {
        true
    }
}

/// A message given by a function that passes its pieces to a [`Sink`].
pub struct Pieces<'a>(pub &'a dyn Fn(Sink));

impl Message for Pieces<'_> {
    fn absorb(&self, sink: Sink) {
        self.0(sink);
    }
}

/// The error for a message that changed between the two reads that signing needs. No signature is produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageChanged;

/// Computes the challenge of a Schnorr signature, and fails if the message has changed since `nonce` was derived
/// from it. Two different challenges with the same nonce would reveal the key.
///
/// The nonce is a collision-resistant digest of the first read. So each piece of the second read goes both into the
/// challenge and into a second derivation of the nonce, and the two nonces must be equal. That takes three hashes
/// of the message, and no copy of it.
pub(crate) fn challenge_for_nonce(
    message: &(impl Message + ?Sized),
    nonce: &SecretScalar,
    derive_nonce: impl Fn(&Pieces) -> SecretScalar,
    derive_challenge: impl FnOnce(&Pieces) -> Scalar,
) -> Result<Scalar, MessageChanged> {
    let is_same = Cell::new(message.is_stable());
    let challenge = derive_challenge(&Pieces(&|to_challenge| {
        if message.is_stable() {
            return message.absorb(to_challenge);
        }
        let to_challenge = RefCell::new(to_challenge);
        let again = derive_nonce(&Pieces(&|to_nonce| {
            message.absorb(&mut |piece| {
                to_nonce(piece);
                to_challenge.borrow_mut()(piece);
            });
        }));
        // The caller learns this from the error.
        is_same.set(Mask::equal(again.secret_words(), nonce.secret_words()).declassify());
    }));
    if is_same.get() { Ok(challenge) } else { Err(MessageChanged) }
}
