//! A fault check on the result of every secret scalar multiplication.
//!
//! WebAssembly engines have miscompiled SIMD instructions, and a faulty signature together with a correct one
//! reveals the key. So this check starts from the exact words that will be output, and uses no SIMD instruction.
//! `test/secrets` verifies that on the shipped modules.

use super::Parameters;
use crate::ct::Mask;
use crate::field::Encoded;
use crate::limbs::U256;
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::unroll::array;

/// Checks that `words` are the canonical coordinates of a point on the curve, and that the point is the identity
/// exactly if `vanishes` is set. Cost: at most 2m + 2s.
///
/// # Panics
/// Panics if the check fails. No input can cause that, so it means that the machine computes incorrectly and that
/// none of its results can be trusted.
#[inline(never)]
pub(crate) fn check_product<F: Encoded>(
    f: &F,
    parameters: &Parameters,
    words: &Affine<U256>,
    vanishes: Mask,
) {
    count_check();
    // A plain copy would be compiled to SIMD moves, so each word passes through an opaque mask.
    let ones = Mask::from_bit(1).word();
    let load = |words: &U256| f.load(&array(|i| words[i] & ones));
    let (x, y) = (load(&words.x), load(&words.y));
    let (xx, yy) = (f.sqr(&x), f.sqr(&y));
    let error = match &parameters.equation {
        Equation::Weierstrass { a, b } => {
            f.sub(&f.sub(&yy, &load(b)), &f.mul(&f.carry(&f.add(&xx, &load(a))), &x))
        }
        Equation::Edwards { a, d } => {
            f.sub(&f.sub(&yy, &f.one()), &f.mul(&f.sub(&f.mul(&load(d), &yy), &load(a)), &xx))
        }
    };
    let is_identity = parameters.is_identity(words);
    let is_canonical = parameters.is_canonical(&words.x) & parameters.is_canonical(&words.y);
    let is_sound = !(is_identity ^ vanishes) & (is_identity | f.is_zero(&error) & is_canonical);
    // This reveals nothing, because it is always true on a correct machine.
    assert!(is_sound.declassify(), "the machine computes wrongly: a product is off the curve");
}

/// Increments an exported counter. The tests use it to locate the check in a shipped module, and to confirm that
/// every secret multiplication is checked.
#[inline(always)]
pub(crate) fn count_check() {
    #[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
    {
        #[unsafe(export_name = "fourfold_checks")]
        static mut CHECKS: u32 = 0;
        // SAFETY: without atomics, WebAssembly has only one thread.
        unsafe { (&raw mut CHECKS).write_volatile((&raw const CHECKS).read_volatile().wrapping_add(1)) };
    }
}
