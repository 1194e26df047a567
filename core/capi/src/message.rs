//! A message in the caller's memory, which another thread, a device or a mapped file may be writing to.

use fourfold::protocol::{Message, Sink};

use crate::FourfoldStatus::{self, FourfoldNullPointer};

const PIECE_LENGTH: usize = 1024;

/// A message that is read through raw pointers. It is never turned into a slice, because the compiler would assume
/// that a slice is constant and might read it twice.
pub struct CallerMessage {
    start: *const u8,
    length: usize,
    /// A copy of the first piece. A message that fits in it cannot change between reads.
    first: [u8; PIECE_LENGTH],
}

impl CallerMessage {
    /// # Safety
    /// `start` is null or points to `length` bytes for as long as the message is in use.
    pub unsafe fn new(start: *const u8, length: usize) -> Result<Self, FourfoldStatus> {
        if start.is_null() && length > 0 {
            return Err(FourfoldNullPointer);
        }
        let mut first = [0; PIECE_LENGTH];
        unsafe { copy(start, &mut first[..length.min(PIECE_LENGTH)]) };
        Ok(Self { start, length, first })
    }
}

/// # Safety
/// `source` must point to at least as many bytes as `piece` has.
unsafe fn copy(source: *const u8, piece: &mut [u8]) {
    for (i, byte) in piece.iter_mut().enumerate() {
        *byte = unsafe { source.add(i).read_volatile() };
    }
}

impl Message for CallerMessage {
    fn absorb(&self, sink: Sink) {
        sink(&self.first[..self.length.min(PIECE_LENGTH)]);
        let mut buffer = [0; PIECE_LENGTH];
        for offset in (PIECE_LENGTH..self.length).step_by(PIECE_LENGTH) {
            let piece = &mut buffer[..(self.length - offset).min(PIECE_LENGTH)];
            // SAFETY: the caller of `new` guaranteed that these bytes exist.
            unsafe { copy(self.start.add(offset), piece) };
            sink(piece);
        }
    }

    fn is_stable(&self) -> bool {
        self.length <= PIECE_LENGTH
    }
}
