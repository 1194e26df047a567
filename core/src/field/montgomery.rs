//! Arithmetic modulo any odd prime of at most L words, in Montgomery form: x is stored as x R, with R = 2^(64 L).
//! It is used for scalars modulo n and for the lab's run-time fields.
//!
//! The submodules serve a [`prime::Prime`] that is known at compile time, such as those of the pairing groups:
//! [`lanes::Fp`] and [`fp2::Fp2`] run on a kernel for each back end.

pub mod doubles;
pub mod fp2;
pub mod integers;
pub mod lanes;
pub mod prime;

use super::{Arithmetic, Field, safegcd};
use crate::ct::Mask;
use crate::limbs::{self, add_carry, mul_add};

/// Arithmetic modulo an odd integer of L words, on elements in Montgomery form.
#[derive(Clone, Copy, Debug)]
pub struct Montgomery<const L: usize> {
    modulus: [u64; L],
    /// -1 / modulus, modulo 2^64.
    factor: u64,
    r: [u64; L],
    r_squared: [u64; L],
}

impl<const L: usize> Montgomery<L> {
    /// Precomputes the constants for `modulus`, which must be public, odd and greater than 1.
    pub const fn new(modulus: [u64; L]) -> Self {
        assert!(modulus[0] & 1 == 1);
        let r = Self::times_r_vartime(limbs::resize(&[1]), &modulus);
        let factor = safegcd::word_inverse(modulus[0]).wrapping_neg();
        Self { modulus, factor, r, r_squared: Self::times_r_vartime(r, &modulus) }
    }

    const fn times_r_vartime(mut x: [u64; L], modulus: &[u64; L]) -> [u64; L] {
        let mut doublings = 0;
        while doublings < 64 * L {
            let (doubled, carry) = limbs::add(&x, &x);
            let (reduced, borrow) = limbs::sub(&doubled, modulus);
            x = if borrow > carry { doubled } else { reduced };
            doublings += 1;
        }
        x
    }

    /// Returns the modulus, least significant word first.
    pub const fn modulus(&self) -> &[u64; L] {
        &self.modulus
    }

    /// Converts any integer of L words to Montgomery form, that is to `x R mod modulus`.
    pub fn element(&self, x: &[u64; L]) -> [u64; L] {
        self.mul(x, &self.r_squared)
    }

    /// Converts an element from Montgomery form to the integer below the modulus.
    pub fn integer(&self, a: &[u64; L]) -> [u64; L] {
        self.mul(a, &limbs::resize(&[1]))
    }

    /// Returns `x mod modulus`. Neither the operand nor the result is in Montgomery form.
    #[inline(never)]
    pub fn reduce(&self, x: &[u64; L]) -> [u64; L] {
        // If the modulus is above R / 2, one conditional subtraction is enough.
        if self.modulus[L - 1] >> 63 == 1 { self.subtract_once(x, 0) } else { self.mul(x, &self.r) }
    }

    /// Reduces `x + carry R`, which must be below twice the modulus.
    #[inline(always)]
    fn subtract_once(&self, x: &[u64; L], carry: u64) -> [u64; L] {
        let (reduced, borrow) = limbs::sub(x, &self.modulus);
        // Each bit passes the barrier separately. If they were combined first, LLVM would emit a `select`.
        (Mask::from_bit(borrow) & !Mask::from_bit(carry)).select(x, &reduced)
    }
}

impl<const L: usize> Arithmetic for Montgomery<L> {
    type El = [u64; L];

    fn small(&self, value: i32) -> Self::El {
        let magnitude = self.element(&limbs::resize(&[value.unsigned_abs().into()]));
        if value < 0 { self.neg(&magnitude) } else { magnitude }
    }

    fn zero(&self) -> Self::El {
        [0; L]
    }

    fn one(&self) -> Self::El {
        self.r
    }

    #[inline(never)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        let (sum, carry) = limbs::add(a, b);
        self.subtract_once(&sum, carry)
    }

    #[inline(never)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        let (difference, borrow) = limbs::sub(a, b);
        let negative = Mask::from_bit(borrow).word();
        limbs::add(&difference, &self.modulus.map(|word| word & negative)).0
    }

    /// Returns `a b / R`. Only `b` has to be below the modulus.
    #[inline(never)]
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
        // The running sum stays below twice the modulus, so `top` is one bit.
        let (mut sum, mut top) = ([0; L], 0);
        for &word in a {
            let (low, mut product_carry) = mul_add(word, b[0], sum[0], 0);
            let quotient = low.wrapping_mul(self.factor);
            let (_, mut reduction_carry) = mul_add(quotient, self.modulus[0], low, 0);
            unroll!(j < L - 1 => {
                let column;
                (column, product_carry) = mul_add(word, b[j + 1], sum[j + 1], product_carry);
                (sum[j], reduction_carry) = mul_add(quotient, self.modulus[j + 1], column, reduction_carry);
            });
            (sum[L - 1], top) = add_carry(product_carry, reduction_carry, top);
        }
        self.subtract_once(&sum, top)
    }
}

impl<const L: usize> Field for Montgomery<L> {
    fn inv(&self, a: &Self::El) -> Self::El {
        self.element(&safegcd::invert(&self.integer(a), &self.modulus))
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        Mask::all_zero(a)
    }
}
