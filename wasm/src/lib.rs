//! The WebAssembly exports of fourfold. Each feature builds one module; `scripts/entries.mjs` lists them.
//!
//! A module that handles secrets has no allocator and no formatting code: its exports take integers, and find
//! their bytes in the buffer of [`io`]. Only the lab has a heap, and wasm-bindgen's glue.

#![cfg(target_arch = "wasm32")]
#![cfg_attr(not(feature = "lab"), no_std)]

#[cfg(feature = "lab")]
#[macro_use(apply)]
extern crate macro_rules_attribute;

#[cfg(not(feature = "lab"))]
pub mod batch;
mod export;
#[cfg(not(feature = "lab"))]
pub mod io;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "pairing")]
pub mod pairing;
#[cfg(not(feature = "lab"))]
pub mod point;
#[cfg(not(feature = "lab"))]
pub mod scalar;
#[cfg(not(feature = "lab"))]
pub mod scheme;
#[cfg(not(feature = "lab"))]
pub mod signing;
#[cfg(not(feature = "lab"))]
pub mod workspace;

#[cfg(feature = "bls12-381")]
mod bls12_381;
#[cfg(feature = "bn254")]
mod bn254;
#[cfg(feature = "curves")]
mod curves;
#[cfg(feature = "fourq")]
mod fourq;
#[cfg(feature = "kzg")]
mod kzg;
#[cfg(feature = "secp256k1")]
mod secp256k1;
#[cfg(feature = "ted127")]
mod ted127;

/// No input reaches a panic. Ignoring the message lets the linker drop all formatting.
#[cfg(not(feature = "lab"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Computes `a * b + c` with the instruction that the kernels use, so that the loader can test whether it is fused.
#[cfg(target_feature = "relaxed-simd")]
#[unsafe(no_mangle)]
extern "C" fn multiply_add(a: f64, b: f64, c: f64) -> f64 {
    use core::arch::wasm32::{f64x2_extract_lane, f64x2_relaxed_madd, f64x2_splat};
    f64x2_extract_lane::<0>(f64x2_relaxed_madd(f64x2_splat(a), f64x2_splat(b), f64x2_splat(c)))
}
