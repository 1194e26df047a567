use fourfold::ct::Words;
use fourfold::field::i43::{DROPPED, I43Limb, RADIX};
use fourfold::field::montgomery::integers::IntegerLimb;

use super::Interval;

/// A limb whose size is at most `bound`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct BoundedLimb {
    value: i64,
    bound: i64,
}

unsafe impl Words for BoundedLimb {}

impl BoundedLimb {
    fn with(value: i64, bound: i128) -> Self {
        let bound = i64::try_from(bound).expect("a limb could overflow");
        assert!(value.abs() <= bound, "the derivation of a bound is wrong");
        Self { value, bound }
    }

    fn size(self) -> i128 {
        self.bound.into()
    }
}

impl I43Limb for BoundedLimb {
    fn new(value: i64, bound: i64) -> Self {
        Self::with(value, bound.into())
    }

    fn value(self) -> i64 {
        assert!(self.bound < 1 << 49, "too large to make canonical");
        self.value
    }

    fn add(self, other: Self) -> Self {
        Self::with(self.value.wrapping_add(other.value), self.size() + other.size())
    }

    fn sub(self, other: Self) -> Self {
        Self::with(self.value.wrapping_sub(other.value), self.size() + other.size())
    }

    fn scale(self, factor: i64) -> Self {
        Self::with(self.value.wrapping_mul(factor), self.size() * i128::from(factor.abs()))
    }

    fn cut(self, bits: u32) -> (Self, Self) {
        let (low, high) = self.value.cut(bits);
        (Self::with(low, 1 << bits), Self::with(high, (self.size() >> bits) + 1))
    }

    fn cut_centred(self, bits: u32) -> (Self, Self) {
        let shifted = Self::with(0, self.size() + (1 << (bits - 1)));
        let (low, high) = self.value.cut_centred(bits);
        (Self::with(low, 1 << (bits - 1)), Self::with(high, (shifted.size() >> bits) + 1))
    }

    fn column<const N: usize>(products: [(Self, Self); N]) -> (Self, Self) {
        // With a = a' 2^d + s and b = b' 2^d + t for s and t in [0, 2^d), a b - a' b' 2^(2d) = a t + b s - s t.
        let (mut rough, mut error) = (0, 1 << RADIX);
        for (a, b) in products {
            rough += ((a.size() >> DROPPED) + 1) * ((b.size() >> DROPPED) + 1);
            error += (a.size() + b.size() + (1 << DROPPED)) << DROPPED;
        }
        let rough = Self::with(0, rough);
        let (low, high) = i64::column(products.map(|(a, b)| (a.value, b.value)));
        (Self::with(low, error), Self::with(high, (rough.size() >> (RADIX - 2 * DROPPED)) + 1))
    }
}

impl IntegerLimb for BoundedLimb {
    fn mul(self, other: Self) -> Self {
        Self::with(self.value.wrapping_mul(other.value), self.size() * other.size())
    }

    /// The reciprocal has 40 fractional bits, so the quotient errs by half a unit and by the dividend over 2^41.
    fn divide(self, divisor: i64) -> (Self, Self) {
        self.scale((1 << 40) / divisor + 1).cut_centred(40);
        let ((remainder, quotient), divisor) = (self.value.divide(divisor), i128::from(divisor));
        let bound = (divisor * ((1 << 40) + self.size())) >> 41;
        (Self::with(remainder, bound), Self::with(quotient, (self.size() + bound) / divisor))
    }
}

impl Interval for BoundedLimb {
    fn size(self) -> f64 {
        self.bound as f64
    }

    fn widened(self, other: Self) -> Self {
        Self { value: self.value, bound: self.bound.max(other.bound) }
    }
}
