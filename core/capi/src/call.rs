//! The code that every C function shares: converting pointers to slices, choosing the kernels, and wiping the
//! stack.

use core::ffi::c_int;
use core::sync::atomic::{AtomicBool, Ordering};

use fourfold::curves::limb64::NamedCurve;
use fourfold::field::limb64::Backend;

use crate::FourfoldCurve;
use crate::FourfoldStatus::{self, *};

type Result<T> = core::result::Result<T, FourfoldStatus>;

/// An upper bound on the stack depth at which a call handles secrets, once the tables are built.
const STACK_TO_WIPE: usize = 24 * 1024;

static ASSEMBLY_ALLOWED: AtomicBool = AtomicBool::new(true);

unsafe extern "C" {
    fn getentropy(buffer: *mut u8, length: usize) -> c_int;
}

/// No input can cause a panic.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}

pub fn allow_assembly(allowed: bool) -> bool {
    ASSEMBLY_ALLOWED.store(allowed, Ordering::Relaxed);
    allowed && Backend::assembly().is_some()
}

pub fn backend() -> Backend {
    if ASSEMBLY_ALLOWED.load(Ordering::Relaxed) { Backend::fastest() } else { Backend::Baseline }
}

/// Evaluates an expression with format 1 on the given curve. The kernels are chosen once for the whole expression.
macro_rules! with_scheme {
    ($row:expr, $scheme:ident => $body:expr) => {
        fourfold::with_kernels!($crate::call::backend(), kernel => fourfold::with_curve!($row.instantiate(kernel), curve => {
            let $scheme = fourfold::Format1::new(curve);
            $body
        }))
    };
}
pub(crate) use with_scheme;

/// Runs `body` and converts its result to a status. It is not inlined, so that the body's locals lie below the
/// frame of [`with_secrets`], where they are wiped.
#[inline(never)]
pub fn status(body: impl FnOnce() -> Result<()>) -> FourfoldStatus {
    body().err().unwrap_or(FourfoldOk)
}

pub fn with_secrets(body: impl FnOnce() -> Result<()>) -> FourfoldStatus {
    let status = status(body);
    fourfold::ct::wipe_stack::<STACK_TO_WIPE>();
    status
}

pub fn random_seed() -> Result<[u8; 32]> {
    let mut seed = [0; 32];
    // SAFETY: the length is that of the buffer.
    if unsafe { getentropy(seed.as_mut_ptr(), seed.len()) } == 0 {
        Ok(seed)
    } else {
        Err(FourfoldNoRandomness)
    }
}

/// # Safety
/// `curve` is null or comes from `fourfold_curve`.
pub unsafe fn row(curve: *const FourfoldCurve) -> Result<&'static NamedCurve> {
    unsafe { curve.cast::<NamedCurve>().as_ref() }.ok_or(FourfoldInvalidCurve)
}

/// # Safety
/// `pointer` is null or points to 32 bytes.
pub unsafe fn array(pointer: *const u8) -> Result<[u8; 32]> {
    unsafe { pointer.cast::<[u8; 32]>().as_ref() }.copied().ok_or(FourfoldNullPointer)
}

/// Converts a pointer and a length to a slice. The pointer may be null if the length is zero.
///
/// # Safety
/// `pointer` must be null, or point to `length` bytes that do not change while the slice is in use.
pub unsafe fn bytes<'a>(pointer: *const u8, length: usize) -> Result<&'a [u8]> {
    match length {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(FourfoldNullPointer),
        _ => Ok(unsafe { core::slice::from_raw_parts(pointer, length) }),
    }
}

/// A caller's output buffer. Its length holds the buffer's capacity on entry, and the number of bytes needed on
/// return.
pub struct Output {
    buffer: *mut u8,
    length: *mut usize,
}

impl Output {
    /// # Safety
    /// Each pointer must be null or valid for writes. The buffer must have as many bytes as the length says.
    pub unsafe fn new(buffer: *mut u8, length: *mut usize) -> Result<Self> {
        if buffer.is_null() || length.is_null() {
            Err(FourfoldNullPointer)
        } else {
            Ok(Self { buffer, length })
        }
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        // SAFETY: the caller of `new` guaranteed that both pointers are valid.
        unsafe {
            if self.length.replace(bytes.len()) < bytes.len() {
                return Err(FourfoldBufferTooSmall);
            }
            self.buffer.copy_from(bytes.as_ptr(), bytes.len());
        }
        Ok(())
    }
}
