//! Room for the terms of a multi-scalar multiplication, whichever curve's they are. It holds no secret.

use core::arch::wasm32::{u64x2, v128};

use fourfold::curves::{Cached, Curve};
use fourfold::mul::buckets::Term;

/// Enough for a batch of 256 signatures at once. Pages that no batch reaches are never touched.
const VECTORS: usize = 512 * 1024 / size_of::<v128>();

static mut WORKSPACE: [v128; VECTORS] = [u64x2(0, 0); VECTORS];

/// Lends the workspace to `body`, which must not ask for it again.
pub fn with_workspace<C: Curve, R>(body: impl FnOnce(&mut [Term<Cached<C>>]) -> R) -> R {
    const { assert!(align_of::<Term<Cached<C>>>() <= align_of::<v128>()) };
    let length = VECTORS * size_of::<v128>() / size_of::<Term<Cached<C>>>();
    // SAFETY: an instance has one thread, and each export borrows this once. A term is plain words, for
    // which any bits are valid.
    body(unsafe { core::slice::from_raw_parts_mut((&raw mut WORKSPACE).cast(), length) })
}
