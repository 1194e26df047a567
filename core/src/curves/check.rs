//! The last look at the result of a secret multiplication, against a machine that computes wrongly.
//!
//! Engines have miscompiled vector instructions, and a wrong R beside a right one reveals a key. So the check
//! starts from the very words that will leave, and has no vector instruction: `test/secrets` holds it to that.

use super::Parameters;
use crate::ct::Mask;
use crate::field::Encoded;
use crate::limbs::U256;
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::unroll::array;

/// Returns only if `words` are the canonical coordinates of a point of the curve, and that point is the
/// identity exactly where `vanishes` holds. Cost: at most 2m + 2s.
///
/// # Panics
/// Otherwise. No input causes that, so nothing else that this machine computes can be trusted either.
#[inline(never)]
pub(crate) fn check_product<F: Encoded>(
    f: &F,
    parameters: &Parameters,
    words: &Affine<U256>,
    vanishes: Mask,
) {
    count_check();
    // Words that were merely copied would be moved by vectors, so each passes through an opaque mask.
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
    // On a sound machine this is always true.
    assert!(is_sound.declassify(), "the machine computes wrongly: a product is off the curve");
}

/// By this counter the tests find the check in a shipped module, and see each secret multiplication pass it.
#[inline(always)]
fn count_check() {
    #[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
    {
        #[unsafe(export_name = "fourfold_checks")]
        static mut CHECKS: u32 = 0;
        // SAFETY: without atomics there is one thread.
        unsafe { (&raw mut CHECKS).write_volatile((&raw const CHECKS).read_volatile().wrapping_add(1)) };
    }
}
