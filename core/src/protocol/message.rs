//! Messages, which may be too large to hold at once, and may change while they are read.

use core::cell::{Cell, RefCell};

use crate::ct::Mask;
use crate::scalar::{Scalar, SecretScalar};

/// Takes a message piece by piece.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// Bytes that can be read any number of times.
pub trait Message {
    /// Hands the bytes to `sink`, in pieces that nobody else can write to meanwhile.
    fn absorb(&self, sink: Sink);

    /// Whether every reading is sure to give the same bytes. Otherwise signing checks that its two do.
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

/// The message that a function hands to its sink.
pub struct Pieces<'a>(pub &'a dyn Fn(Sink));

impl Message for Pieces<'_> {
    fn absorb(&self, sink: Sink) {
        self.0(sink);
    }
}

/// The two readings of a message differed, so it was not signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageChanged;

/// The challenge of a Schnorr signature, unless the message has changed since it gave `nonce`: two challenges
/// under one nonce reveal the key.
///
/// The nonce is a collision-resistant digest of the first reading. So each piece of the second goes to the
/// challenge and to the nonce's hash again, and the two nonces must be equal: three hashes in all, and no copy.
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
