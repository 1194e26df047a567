//! Integers modulo the group order n, and their decomposition into short sub-scalars.

pub mod lattice;

use crate::ct::{self, Mask, Words};
use crate::field::montgomery::Montgomery;
use crate::field::{Arithmetic, invert_all, safegcd};
use crate::limbs::{self, U256};

/// A public integer below n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar(U256);

/// A secret integer below n. No `_vartime` function accepts this type, and it is wiped when dropped.
#[derive(Clone)]
pub struct SecretScalar(U256);

impl Drop for SecretScalar {
    fn drop(&mut self) {
        ct::wipe(&mut self.0);
    }
}

impl Scalar {
    /// The scalar zero.
    pub const ZERO: Scalar = Scalar([0; 4]);
    pub(crate) const ONE: Scalar = Scalar([1, 0, 0, 0]);

    /// Returns the value, least significant word first.
    pub const fn words(&self) -> &U256 {
        &self.0
    }
}

impl SecretScalar {
    /// Returns the secret value. The caller must not let it reach a branch or a memory address.
    pub const fn secret_words(&self) -> &U256 {
        &self.0
    }

    /// Makes the value public. A comment at each call explains why that is safe.
    pub fn declassify(&self) -> Scalar {
        Scalar(ct::declassify(self.0))
    }
}

impl From<Scalar> for SecretScalar {
    fn from(scalar: Scalar) -> Self {
        Self(scalar.0)
    }
}

mod sealed {
    use crate::limbs::U256;

    pub trait Sealed {
        fn from_reduced(words: U256) -> Self;
        fn reduced(&self) -> &U256;
    }
}
use sealed::Sealed;

/// A [`Scalar`] or a [`SecretScalar`]. Arithmetic returns the type of its operands, so a result that depends on a
/// secret stays secret.
pub trait Residue: Sealed {}

macro_rules! residue {
    ($kind:ident) => {
        impl Residue for $kind {}

        impl Sealed for $kind {
            #[inline(always)]
            fn from_reduced(words: U256) -> Self {
                Self(words)
            }

            #[inline(always)]
            fn reduced(&self) -> &U256 {
                &self.0
            }
        }
    };
}
residue!(Scalar);
residue!(SecretScalar);

/// Arithmetic modulo a prime n of at most 256 bits.
#[derive(Clone, Copy, Debug)]
pub struct Order(Montgomery<4>);

impl Order {
    /// Precomputes the constants for an odd prime `n`.
    pub const fn new(n: U256) -> Self {
        Self(Montgomery::new(n))
    }

    /// Returns the group order n.
    pub const fn n(&self) -> &U256 {
        self.0.modulus()
    }

    /// Returns the bit length of n.
    pub const fn bits(&self) -> usize {
        limbs::bit_length_vartime(self.n())
    }

    /// Converts words to a secret scalar, or returns `None` if they are not below n.
    pub fn checked(&self, words: &U256) -> Option<SecretScalar> {
        // The caller learns the result anyway, and rejected words are never used as a key.
        limbs::less_than(words, self.n()).declassify().then(|| SecretScalar(*words))
    }

    /// Converts words to a public scalar, or returns `None` if they are not below n.
    pub fn checked_vartime(&self, words: &U256) -> Option<Scalar> {
        (limbs::sub(words, self.n()).1 == 1).then_some(Scalar(*words))
    }

    /// Reduces any 256-bit integer modulo n.
    pub fn reduce<S: Residue>(&self, words: &U256) -> S {
        S::from_reduced(self.0.reduce(words))
    }

    /// Reduces a public 256-bit integer modulo n, with a shortcut if it is already below n.
    pub fn reduce_vartime(&self, words: &U256) -> Scalar {
        self.checked_vartime(words).unwrap_or_else(|| self.reduce(words))
    }

    /// Reduces a 512-bit little-endian integer, such as a hash, modulo n.
    pub fn reduce_wide<S: Residue>(&self, bytes: &[u8; 64]) -> S {
        let (low, high) = (limbs::from_le_bytes(&bytes[..32]), limbs::from_le_bytes(&bytes[32..]));
        S::from_reduced(self.0.add(&self.0.reduce(&low), &self.0.element(&high)))
    }

    /// Returns a + b modulo n.
    pub fn add<S: Residue>(&self, a: &S, b: &S) -> S {
        S::from_reduced(self.0.add(a.reduced(), b.reduced()))
    }

    /// Returns a - b modulo n.
    pub fn sub<S: Residue>(&self, a: &S, b: &S) -> S {
        S::from_reduced(self.0.sub(a.reduced(), b.reduced()))
    }

    /// Returns -a modulo n.
    pub fn neg<S: Residue>(&self, a: &S) -> S {
        S::from_reduced(self.0.neg(a.reduced()))
    }

    /// Returns -a modulo n if the mask is set, and otherwise a.
    pub fn negate_if<S: Residue>(&self, a: &S, mask: Mask) -> S {
        S::from_reduced(mask.select(&self.0.neg(a.reduced()), a.reduced()))
    }

    /// Returns a b modulo n.
    pub fn mul<S: Residue>(&self, a: &S, b: &S) -> S {
        S::from_reduced(self.0.mul(a.reduced(), &self.0.element(b.reduced())))
    }

    /// Returns a / 2 modulo n.
    pub fn half<S: Residue>(&self, a: &S) -> S {
        let odd = Mask::from_bit(a.reduced()[0]).word();
        let ([w0, w1, w2, w3], carry) = limbs::add(a.reduced(), &self.n().map(|word| word & odd));
        S::from_reduced(limbs::shift_right(&[w0, w1, w2, w3, carry], 1))
    }

    /// Returns the inverse of `a` modulo n, or zero if `a` is zero.
    pub fn inv<S: Residue>(&self, a: &S) -> S {
        S::from_reduced(safegcd::invert(a.reduced(), self.n()))
    }

    /// Returns a^(n - 2), which is the inverse of `a` or zero. It takes about ten times as long as [`Order::inv`], but
    /// spares 4 kB of code in a module that has no other use for a 256-bit safegcd.
    pub fn inv_by_power<S: Residue>(&self, a: &S) -> S {
        let (f, exponent) = (&self.0, limbs::sub(self.n(), &[2, 0, 0, 0]).0);
        let base = f.element(a.reduced());
        let mut power = base;
        for position in (0..self.bits() - 1).rev() {
            power = f.mul(&power, &power);
            if exponent[position / 64] >> (position % 64) & 1 == 1 {
                power = f.mul(&power, &base);
            }
        }
        S::from_reduced(f.integer(&power))
    }

    /// Performs the divisions of up to N items with a single inversion. For each item, `parts` gives two numerators
    /// and their non-zero divisor, and the numerators are replaced by the quotients.
    pub(crate) fn divide_all<T, const N: usize>(
        &self,
        fractions: &mut [T],
        parts: impl Fn(&mut T) -> (&mut [Scalar; 2], &Scalar),
    ) {
        let (mut divisors, mut inverses, count) = ([U256::ZEROED; N], [U256::ZEROED; N], fractions.len());
        for (divisor, fraction) in divisors.iter_mut().zip(&mut *fractions) {
            *divisor = self.0.element(&parts(fraction).1.0);
        }
        invert_all(&self.0, &divisors[..count], &mut inverses[..count]);
        for (inverse, fraction) in inverses.iter().zip(fractions) {
            parts(fraction)
                .0
                .iter_mut()
                .for_each(|numerator| numerator.0 = self.0.mul(&numerator.0, inverse));
        }
    }
}

/// One part of a decomposed scalar: a signed integer of W words.
#[derive(Clone, Copy)]
pub struct SubScalar<const W: usize = 4> {
    /// The absolute value.
    pub magnitude: [u64; W],
    /// Set if the value is negative. The sign is as secret as the magnitude.
    pub negative: Mask,
}

impl<const W: usize> SubScalar<W> {
    /// Zero, which fills the positions beyond a curve's dimension.
    pub const ZERO: Self = Self::positive(Words::ZEROED);

    /// Makes a non-negative sub-scalar.
    pub const fn positive(magnitude: [u64; W]) -> Self {
        Self { magnitude, negative: Mask::FALSE }
    }

    #[inline(always)]
    pub(crate) fn from_twos_complement<const L: usize>(words: &[u64; L]) -> Self {
        let negative = Mask::from_bit(words[L - 1] >> 63);
        Self { magnitude: limbs::resize(&limbs::negate_if(words, negative)), negative }
    }
}
