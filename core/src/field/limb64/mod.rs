//! Fields on 64-bit limbs for pseudo-Mersenne primes p = 2^k - c. The constant c is a run-time value, so the same
//! code serves every prime of one size: [`Fp2`] over 127 or 128 bits, and [`Fp256`].
//!
//! The kernels are a type parameter, so a caller chooses them once for a whole operation and not for each product.
//! [`Backend`] offers assembly if the processor supports it, and [`Baseline`] runs everywhere.

mod backend;
mod extension;
mod halves;
mod kernel;
mod portable;
mod prime;
mod schoolbook;
#[cfg(target_arch = "x86_64")]
mod x86_64;

pub use backend::Backend;
pub use extension::Fp2;
pub use halves::Halves;
pub use kernel::{Complex, Kernel, Kernels, fold_limit};
pub use portable::Portable;
pub use prime::{Fp, fold_of};
#[cfg(target_arch = "x86_64")]
pub use x86_64::Adx;

/// A prime field on four words.
pub type Fp256<K> = Fp<K, 4>;

// `Baseline` is the fastest set of kernels that needs no run-time detection.
#[cfg(not(any(target_pointer_width = "64", wide_arithmetic)))]
pub use Halves as Baseline;
#[cfg(any(target_pointer_width = "64", wide_arithmetic))]
pub use Portable as Baseline;
