//! The bounds of a constrained expansion (Méloni–Hasan, section IV).

use num_bigint::BigUint;

use crate::{Result, ensure};

/// No term has b above `b_max` or t above `t_max`, so Yao's method needs no more doublings or triplings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub b_max: u32,
    pub t_max: u32,
}

/// ⌊log2 3^t⌋, exactly, for t up to 15,600: 24727 / 15601 is a convergent of log2 3.
fn bits_of_triplings(t: u32) -> u32 {
    (u64::from(t) * 24727 / 15601) as u32
}

impl Bounds {
    /// The least b_max with 2^b_max 3^t_max ≥ 2^bits, as in Tables III to V.
    pub fn for_t_max(bits: u32, t_max: u32) -> Self {
        Self { b_max: bits.saturating_sub(bits_of_triplings(t_max)), t_max }
    }

    /// The least t_max with 2^b_max 3^t_max ≥ 2^bits.
    pub fn for_b_max(bits: u32, b_max: u32) -> Self {
        let t_max = (0..bits).find(|&t| b_max + bits_of_triplings(t) >= bits).unwrap_or(bits);
        Self { b_max, t_max }
    }

    /// Checks that the bounds allow a term above k / 2, as Theorem 4.1 requires. Otherwise the greedy algorithm
    /// would repeat its largest term, possibly without end.
    pub(super) fn check_reach(self, k: &BigUint) -> Result<()> {
        let Self { b_max, t_max } = self;
        let surely = k.bits() <= u64::from(b_max) + u64::from(bits_of_triplings(t_max)) + 1;
        ensure!(
            surely || *k < BigUint::from(3u8).pow(t_max) << (b_max + 1),
            InvalidOption,
            "bMax = {b_max} and tMax = {t_max} are too small for a k of {} bits: \
             2^bMax * 3^tMax must be above k / 2",
            k.bits()
        );
        Ok(())
    }
}
