use fourfold::ct::Words;
use fourfold::field::i43::{DROPPED, I43Limb, RADIX};
use fourfold::field::montgomery::integers::{ColumnSum, NARROW};

use super::Interval;

/// A limb with a bound on its absolute value.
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

/// The sum of a column of products, whose size is at most `bound`.
#[derive(Clone, Copy, Debug)]
pub struct BoundedColumn {
    value: i128,
    bound: i128,
}

impl BoundedColumn {
    /// Limbs of 29 bits are summed in 64 bits. For wider ones, a bound past 128 bits overflows and panics.
    fn with(value: i128, bound: i128, width: usize) -> Self {
        assert!(width > NARROW || i64::try_from(bound).is_ok(), "a column could overflow");
        assert!(value.abs() <= bound, "the derivation of a bound is wrong");
        Self { value, bound }
    }
}

impl<const WIDTH: usize> ColumnSum<WIDTH> for BoundedColumn {
    type Limb = BoundedLimb;
    const ZERO: Self = Self { value: 0, bound: 0 };

    #[inline(never)]
    fn plus(self, a: BoundedLimb, b: BoundedLimb) -> Self {
        let bound = self.bound.checked_add(a.size() * b.size()).expect("a column could overflow");
        Self::with(self.value + i128::from(a.value) * i128::from(b.value), bound, WIDTH)
    }

    #[inline(never)]
    fn split(self) -> (BoundedLimb, Self) {
        let half = 1 << (WIDTH - 1);
        let shifted = Self::with(self.value + half, self.bound + half, WIDTH);
        let high = Self::with(shifted.value >> WIDTH, shifted.bound >> WIDTH, WIDTH);
        (BoundedLimb::with((self.value - (high.value << WIDTH)) as i64, half), high)
    }

    fn limb(self) -> BoundedLimb {
        BoundedLimb::with(self.value as i64, self.bound)
    }

    fn integer(a: BoundedLimb) -> i64 {
        assert!(a.bound < 1 << WIDTH, "not carried");
        a.value
    }

    /// The estimate drops less than 2^-19 of the divisor from each operand, and its reciprocal errs by 2^-20 at most.
    fn divide(a: BoundedLimb, divisor: i64) -> (BoundedLimb, BoundedLimb) {
        let (remainder, quotient) = <i64 as ColumnSum<NARROW>>::divide(a.value, divisor);
        let divisor = i128::from(divisor);
        assert!(a.size() / divisor < 1 << 22, "the estimate could overflow");
        let bound = ((divisor << 16) + a.size() + divisor) >> 17;
        (BoundedLimb::with(remainder, bound), BoundedLimb::with(quotient, (a.size() + bound) / divisor))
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
