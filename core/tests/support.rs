//! Big integers, seeded randomness and vectors, for all tests.

use fourfold::limbs::{self, U256};
use fourfold::model::Affine;
use num_bigint::{BigInt, BigUint};
use serde_json::Value;

pub fn big(words: &[u64]) -> BigInt {
    BigUint::from_bytes_le(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>()).into()
}

pub fn words<const N: usize>(value: &BigInt) -> [u64; N] {
    limbs::resize(&value.to_u64_digits().1)
}

pub fn power_of_two(bits: usize) -> BigInt {
    BigInt::from(1) << bits
}

pub struct Seeded(pub u64);

impl Seeded {
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0xd1342543de82ef95).wrapping_add(1);
        let mixed = (self.0 ^ self.0 >> 32).wrapping_mul(0x9e3779b97f4a7c15);
        mixed ^ mixed >> 32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.word() as usize % choices.len()]
    }

    /// Draws words, half of which are chosen to make carries propagate.
    pub fn words<const N: usize>(&mut self) -> [u64; N] {
        std::array::from_fn(|_| {
            let (a, b, c, d) = (self.word(), self.word(), self.word(), self.word());
            self.pick(&[0, 1, u64::MAX, 1 << 63, a, b, c, d])
        })
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.word() as u8)
    }
}

/// Loads a file from test/vectors, given its name without the extension.
pub fn vectors(name: &str) -> Value {
    let path = format!("{}/../test/vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// Returns the cases of a list, and fails if it is empty.
pub fn cases(list: &Value) -> &[Value] {
    list.as_array().filter(|cases| !cases.is_empty()).unwrap()
}

pub fn bytes(text: &Value) -> Vec<u8> {
    hex::decode(text.as_str().unwrap()).unwrap()
}

pub fn array<const N: usize>(text: &Value) -> [u8; N] {
    bytes(text).try_into().unwrap()
}

pub fn integer(text: &Value) -> BigInt {
    BigInt::parse_bytes(text.as_str().unwrap().replace("0x", "").as_bytes(), 16).unwrap()
}

pub fn coordinate(value: &Value) -> U256 {
    words(&if value.is_array() { integer(&value[0]) + (integer(&value[1]) << 128) } else { integer(value) })
}

/// The Weierstrass identity is (0, 0), as `Curve::store` gives it.
pub fn point(value: &Value) -> Affine<U256> {
    let [x, y] = ["x", "y"].map(|name| if value.is_null() { [0; 4] } else { coordinate(&value[name]) });
    Affine { x, y }
}
