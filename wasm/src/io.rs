//! The buffer through which bytes enter and leave a module. `ts/runtime/io.ts` is the other half.
//!
//! The host fills slots and calls an export, whose body runs in [`call`]. The host may refill the buffer during an
//! import, so no reference into it may live across one. That is why slots are read by copying.

use core::arch::wasm32::{u64x2_splat, v128};
use core::mem::offset_of;
use core::ops::Deref;

use fourfold::ct::wipe_stack;
use fourfold::protocol::{Message, MessageChanged, Sink};
use fourfold::workspace::Block;

/// The capacity in bytes of each argument and of the output. It must be a multiple of 16.
const SLOT_LENGTH: usize = if cfg!(feature = "pairing") { 192 } else { 128 };
/// The capacity in bytes of the message's slot. A longer message passes through it in pieces.
const PIECE_LENGTH: usize = 16384;
/// The index of the message's slot, which follows the four arguments and the output.
const MESSAGE: usize = 5;
/// What a signing export returns instead of a length if the message changed while it was being signed.
const MESSAGE_CHANGED: usize = 1;

#[repr(C, align(16))]
struct Buffer {
    /// How many bytes the host has put in each slot.
    lengths: [usize; 8],
    slots: [[u8; SLOT_LENGTH]; 4],
    output: [u8; SLOT_LENGTH],
    piece: [u8; PIECE_LENGTH],
}

/// The offset in the buffer and the capacity of each slot. The host reads this table, so it has no sizes of its own.
#[unsafe(export_name = "io_layout")]
static LAYOUT: [[usize; 2]; MESSAGE + 1] = {
    assert!(SLOT_LENGTH.is_multiple_of(size_of::<v128>()));
    let first = offset_of!(Buffer, slots);
    [
        [first, SLOT_LENGTH],
        [first + SLOT_LENGTH, SLOT_LENGTH],
        [first + 2 * SLOT_LENGTH, SLOT_LENGTH],
        [first + 3 * SLOT_LENGTH, SLOT_LENGTH],
        [offset_of!(Buffer, output), SLOT_LENGTH],
        [offset_of!(Buffer, piece), PIECE_LENGTH],
    ]
};

// Every access below relies on this: an instance has one thread, and the imports never call an export.
static mut BUFFER: Buffer = Buffer {
    lengths: [0; 8],
    slots: [[0; SLOT_LENGTH]; 4],
    output: [0; SLOT_LENGTH],
    piece: [0; PIECE_LENGTH],
};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies a piece of a long message into the buffer.
    safe fn load_piece(index: usize, length: usize);
    /// Lets the host drop its reference to a long message.
    safe fn release_message();
    /// Copies an item of a list into the slots.
    #[link_name = "load_item"]
    safe fn host_load_item(index: usize);
    /// Reports that an item of a list succeeded. Unless `length` is 0, the host takes its result from the output.
    pub safe fn settle_item(index: usize, length: usize);
}

/// Asks the host to copy an item of a list into the slots.
pub fn load_item(index: usize) {
    HostMessage.wipe();
    host_load_item(index);
}

#[unsafe(no_mangle)]
extern "C" fn io_buffer() -> *mut u8 {
    (&raw mut BUFFER).cast()
}

/// The slot of an argument. The names give the usual content; an export may put any slot to another use.
#[derive(Clone, Copy)]
pub enum Slot {
    Secret,
    Extra,
    Point,
    Signature,
}

/// A copy of what the host put in a slot.
pub struct Bytes {
    bytes: [u8; SLOT_LENGTH],
    length: usize,
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length.min(SLOT_LENGTH)]
    }
}

impl Slot {
    /// Copies the bytes that the host put in this slot.
    pub fn bytes(self) -> Bytes {
        // SAFETY: see `BUFFER`.
        unsafe { Bytes { bytes: BUFFER.slots[self as usize], length: BUFFER.lengths[self as usize] } }
    }

    /// Copies the first `N` bytes of this slot, for an argument whose length the host has checked. A slot left empty gives zeros.
    pub fn array<const N: usize>(self) -> [u8; N] {
        const { assert!(N <= SLOT_LENGTH) };
        // SAFETY: see `BUFFER`; the slot holds at least N bytes.
        unsafe { (&raw const BUFFER.slots[self as usize]).cast::<[u8; N]>().read() }
    }
}

/// The message of this call or item.
pub struct HostMessage;

impl Message for HostMessage {
    /// Gives the message to `sink` piece by piece. A message of one piece is already in the buffer.
    fn absorb(&self, sink: Sink) {
        // SAFETY: see `BUFFER`.
        let length = unsafe { BUFFER.lengths[MESSAGE] };
        for index in 0..length.div_ceil(PIECE_LENGTH) {
            let count = (length - index * PIECE_LENGTH).min(PIECE_LENGTH);
            if length > PIECE_LENGTH {
                load_piece(index, count);
            }
            // SAFETY: `count` is within the piece, and the slice is gone before the next import.
            sink(unsafe { core::slice::from_raw_parts((&raw const BUFFER.piece).cast(), count) });
        }
    }

    /// A message that fits the buffer cannot change. A longer one is read from the host's array each time, and can.
    fn is_stable(&self) -> bool {
        // SAFETY: see `BUFFER`.
        unsafe { BUFFER.lengths[MESSAGE] <= PIECE_LENGTH }
    }
}

impl HostMessage {
    /// Copies the first 32 bytes, for a message that is a digest. The host has checked its length.
    pub fn as_digest(&self) -> [u8; 32] {
        // SAFETY: see `BUFFER`; the piece holds at least 32 bytes.
        unsafe { (&raw const BUFFER.piece).cast::<[u8; 32]>().read() }
    }

    /// Calls `body` with the whole blocks of a message that fits its slot. `body` must not call an import.
    pub fn with_blocks<R>(&self, body: impl FnOnce(&[Block]) -> R) -> R {
        const { assert!(offset_of!(Buffer, piece).is_multiple_of(align_of::<Block>())) };
        // SAFETY: see `BUFFER`; the blocks are aligned, and lie within the piece.
        body(unsafe {
            let count = BUFFER.lengths[MESSAGE].min(PIECE_LENGTH) / size_of::<Block>();
            core::slice::from_raw_parts((&raw const BUFFER.piece).cast(), count)
        })
    }

    /// Overwrites the message in the buffer. [`call`] and [`load_item`] both call this.
    pub fn wipe(&self) {
        // SAFETY: see `BUFFER`.
        let length = unsafe { (&raw mut BUFFER.lengths[MESSAGE]).replace(0) };
        if length > PIECE_LENGTH {
            release_message();
        }
        if length > 0 {
            // SAFETY: the count is within the piece.
            unsafe { (&raw mut BUFFER.piece).cast::<u8>().write_bytes(0, length.min(PIECE_LENGTH)) };
        }
    }
}

/// Writes the parts to the output slot, and returns their total length. The host copies the result out and wipes it.
pub fn output(parts: &[&[u8]]) -> usize {
    let mut length = 0;
    for part in parts {
        assert!(part.len() <= SLOT_LENGTH - length);
        // SAFETY: see `BUFFER`; the part fits.
        unsafe { (&raw mut BUFFER.output).cast::<u8>().add(length).copy_from(part.as_ptr(), part.len()) };
        length += part.len();
    }
    length
}

/// Writes a Schnorr signature to the output slot and returns its length, or reports that the message changed.
pub fn output_signature(signature: Result<&[u8], &MessageChanged>) -> usize {
    signature.map_or(MESSAGE_CHANGED, |signature| output(&[signature]))
}

/// Runs the body of an export, then wipes the arguments and the top `STACK` bytes of the stack.
///
/// `STACK` must be at least the depth to which the body stores secrets. It is 0 for a body that sees no secret.
#[inline(always)]
pub fn call<const STACK: usize, R>(body: impl FnOnce() -> R) -> R {
    let result = in_own_frame(body);
    if STACK > 0 {
        wipe_stack::<STACK>();
    }
    wipe_arguments();
    result
}

/// Keeps the body's locals out of the export's frame, which lies above the part that is wiped.
#[inline(never)]
fn in_own_frame<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline(never)]
fn wipe_arguments() {
    HostMessage.wipe();
    // A few vector stores cost less than `memory.fill`, which is a call out of the engine's generated code.
    let start = io_buffer().cast::<v128>();
    for index in 0..offset_of!(Buffer, output) / size_of::<v128>() {
        // SAFETY: the buffer is aligned for vectors, and these lie within it.
        unsafe { start.add(index).write_volatile(u64x2_splat(0)) };
    }
}
