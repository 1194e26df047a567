//! The scratch space for calls on lists and for a prepared public key. All curves of a module share it.

use core::sync::atomic::{AtomicBool, Ordering};

use fourfold::ct::Words;
use fourfold::workspace::Workspace;

/// The engine commits memory only for the pages of this array that a call touches.
static mut WORKSPACE: Workspace = Words::ZEROED;

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// Returns the address of the workspace, so that the host can save and restore a prepared key between calls.
#[unsafe(no_mangle)]
extern "C" fn workspace() -> *mut u8 {
    (&raw mut WORKSPACE).cast()
}

/// Calls `body` with the workspace.
///
/// # Panics
/// If it is already borrowed, as when an import calls an export, or an earlier call was cut short.
#[inline(always)]
pub fn with_workspace<R>(body: impl FnOnce(&mut Workspace) -> R) -> R {
    assert!(!IS_BORROWED.swap(true, Ordering::Acquire));
    // SAFETY: the flag makes this the only borrow.
    let result = body(unsafe { &mut *workspace().cast() });
    IS_BORROWED.store(false, Ordering::Release);
    result
}
