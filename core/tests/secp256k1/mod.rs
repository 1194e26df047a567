//! secp256k1's kernels and formulas, against big integers and on intervals.

mod i29;

use fourfold::limbs::{self, U256};
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

fn p() -> BigInt {
    (BigInt::from(1) << 256) - (1u64 << 32) - 977
}

fn big(words: &U256) -> BigInt {
    BigInt::from_bytes_le(Sign::Plus, &limbs::to_le_bytes(words))
}

/// The canonical words of any integer.
fn reduced(value: &BigInt) -> U256 {
    limbs::resize(&value.mod_floor(&p()).to_u64_digits().1)
}

struct Seeded(u64);

impl Seeded {
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0 ^ self.0 >> 29
    }

    /// A limb from `low` to `high`, most often at one end or next to zero.
    fn limb(&mut self, low: i64, high: i64) -> i64 {
        let anywhere = low + (self.word() % (high - low + 1) as u64) as i64;
        [low, low, high, high, 0, -1, anywhere, anywhere][(self.word() >> 61) as usize].clamp(low, high)
    }
}
