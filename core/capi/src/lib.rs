//! The C API: format 1 on the papers' ten curves. `include/fourfold.h` is generated from this file, and its
//! opening comment is the safety contract of every function.

// A release build does not need std. The other profiles need it for unwinding.
#![cfg_attr(panic = "abort", no_std)]
#![expect(clippy::missing_safety_doc, reason = "one contract covers every function")]

mod call;
mod message;

use core::ffi::{CStr, c_char};

use fourfold::Schnorr;

use call::{Output, array, bytes, row, status, with_scheme, with_secrets};
use message::CallerMessage;

pub const FOURFOLD_SECRET_KEY_LENGTH: usize = 32;
pub const FOURFOLD_SHARED_SECRET_LENGTH: usize = 32;
pub const FOURFOLD_ENTROPY_LENGTH: usize = 32;
/// The length of an uncompressed public key. A compressed one has 32 or 33 bytes.
pub const FOURFOLD_MAX_PUBLIC_KEY_LENGTH: usize = 64;
/// A signature has 64 or 65 bytes.
pub const FOURFOLD_MAX_SIGNATURE_LENGTH: usize = 65;

/// The result of a call. Zero means success, also for `fourfold_verify`.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum FourfoldStatus {
    FourfoldOk = 0,
    FourfoldNullPointer = 1,
    FourfoldInvalidCurve = 2,
    FourfoldBufferTooSmall = 3,
    FourfoldInvalidPoint = 4,
    FourfoldInvalidSignature = 5,
    FourfoldNoRandomness = 6,
    FourfoldMessageChanged = 7,
}

use FourfoldStatus::*;

/// An opaque handle to a curve. It never needs to be freed.
pub struct FourfoldCurve;

/// Returns the curve with this id, such as "ted127", or NULL if there is none. Every function reports a NULL curve
/// as FOURFOLD_INVALID_CURVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_curve(id: *const c_char) -> *const FourfoldCurve {
    if id.is_null() {
        return core::ptr::null();
    }
    let row = unsafe { CStr::from_ptr(id) }.to_str().ok().and_then(fourfold::curves::named);
    row.map_or(core::ptr::null(), |row| core::ptr::from_ref(row).cast())
}

/// Returns a sentence that describes a status. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn fourfold_status_message(status: core::ffi::c_int) -> *const c_char {
    const MESSAGES: [&CStr; 8] = [
        c"success",
        c"a required pointer is NULL",
        c"there is no curve with that id",
        c"the output buffer is too small",
        c"the public key is not a point of the curve, or has small order",
        c"the signature is not valid for this message and public key",
        c"the operating system gave no random bytes",
        c"the message changed while it was being signed",
    ];
    MESSAGES.get(status as usize).unwrap_or(&c"unknown status").as_ptr()
}

/// Allows or forbids the assembly kernels in later calls, and returns whether they will be used. They are allowed
/// by default, and need x86-64 with BMI2 and ADX. The results are the same either way.
#[unsafe(no_mangle)]
pub extern "C" fn fourfold_allow_assembly(allowed: bool) -> bool {
    call::allow_assembly(allowed)
}

/// Generates a 32-byte secret key with `getentropy`, and derives its compressed public key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_keygen(
    curve: *const FourfoldCurve,
    secret_key: *mut u8,
    public_key: *mut u8,
    public_key_length: *mut usize,
) -> FourfoldStatus {
    with_secrets(|| unsafe {
        let (row, output) = (row(curve)?, Output::new(public_key, public_key_length)?);
        let secret_key = core::ptr::NonNull::new(secret_key.cast()).ok_or(FourfoldNullPointer)?;
        let seed = call::random_seed()?;
        output.write(&with_scheme!(row, scheme => scheme.public_key(&seed, true)))?;
        secret_key.write(seed);
        Ok(())
    })
}

/// Derives the public key of a secret key, which is any 32 bytes. An uncompressed key saves its users a square
/// root.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_get_public_key(
    curve: *const FourfoldCurve,
    secret_key: *const u8,
    compressed: bool,
    public_key: *mut u8,
    public_key_length: *mut usize,
) -> FourfoldStatus {
    with_secrets(|| unsafe {
        let (row, seed) = (row(curve)?, array(secret_key)?);
        let output = Output::new(public_key, public_key_length)?;
        output.write(&with_scheme!(row, scheme => scheme.public_key(&seed, compressed)))
    })
}

/// Computes ECDH, and writes a hashed 32-byte secret that is the same for both parties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_get_shared_secret(
    curve: *const FourfoldCurve,
    secret_key: *const u8,
    peer_key: *const u8,
    peer_key_length: usize,
    shared_secret: *mut u8,
) -> FourfoldStatus {
    with_secrets(|| unsafe {
        let (row, seed, peer) = (row(curve)?, array(secret_key)?, bytes(peer_key, peer_key_length)?);
        let output = core::ptr::NonNull::new(shared_secret).ok_or(FourfoldNullPointer)?;
        let shared = with_scheme!(row, scheme => scheme.shared_secret(&seed, peer));
        let shared = shared.ok_or(FourfoldInvalidPoint)?;
        output.as_ptr().copy_from(shared.as_ptr(), FOURFOLD_SHARED_SECRET_LENGTH);
        Ok(())
    })
}

/// Signs a message, which must not be hashed beforehand. The 32 bytes of `extra_entropy` are mixed into the nonce.
/// If it is NULL, signing is deterministic.
///
/// If the message is modified during the call, the function either signs one consistent version of it or returns
/// FOURFOLD_MESSAGE_CHANGED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_sign(
    curve: *const FourfoldCurve,
    message: *const u8,
    message_length: usize,
    secret_key: *const u8,
    extra_entropy: *const u8,
    signature: *mut u8,
    signature_length: *mut usize,
) -> FourfoldStatus {
    with_secrets(|| unsafe {
        let (row, message, seed) =
            (row(curve)?, CallerMessage::new(message, message_length)?, array(secret_key)?);
        let (entropy, output) =
            (array(extra_entropy).unwrap_or_default(), Output::new(signature, signature_length)?);
        let signature = with_scheme!(row, scheme => scheme.sign(&seed, &entropy, &message));
        output.write(&signature.map_err(|_| FourfoldMessageChanged)?)
    })
}

/// Verifies a signature. Returns FOURFOLD_OK if it is valid, and FOURFOLD_INVALID_SIGNATURE if it is not, which
/// includes a malformed signature or key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourfold_verify(
    curve: *const FourfoldCurve,
    signature: *const u8,
    signature_length: usize,
    message: *const u8,
    message_length: usize,
    public_key: *const u8,
    public_key_length: usize,
) -> FourfoldStatus {
    status(|| unsafe {
        let (row, signature) = (row(curve)?, bytes(signature, signature_length)?);
        let (message, key) = (bytes(message, message_length)?, bytes(public_key, public_key_length)?);
        let valid = with_scheme!(row, scheme => scheme.verify_vartime(signature, message, key));
        valid.then_some(()).ok_or(FourfoldInvalidSignature)
    })
}
