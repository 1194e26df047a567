//! Repeatable random integers, so that a mean is the same on every machine. `FOURFOLD_SEED` picks others.

use num_bigint::BigUint;
use sha2::{Digest, Sha512};

/// A random number generator that outputs the SHA-512 of a label and a counter.
pub struct Sampler {
    label: Sha512,
    counter: u64,
}

impl Sampler {
    pub fn new(label: &str) -> Self {
        Self::seeded(label, &std::env::var("FOURFOLD_SEED").unwrap_or_default())
    }

    pub fn seeded(label: &str, seed: &str) -> Self {
        Self { label: Sha512::new_with_prefix(label).chain_update(seed), counter: 0 }
    }

    /// Number `index` of a fixed sequence of integers below 2^`bits`.
    pub fn scalar(index: usize, bits: u32) -> BigUint {
        Self { counter: index as u64, ..Self::new("scalars") }.below(&(BigUint::from(1u8) << bits))
    }

    /// The first `count` of that sequence.
    pub fn scalars(count: usize, bits: u32) -> Vec<BigUint> {
        (0..count).map(|index| Self::scalar(index, bits)).collect()
    }

    /// An integer in [0, `bound`), uniform to within 2^-64.
    pub fn below(&mut self, bound: &BigUint) -> BigUint {
        let digests = (0..(bound.bits() + 64).div_ceil(512)).flat_map(|_| {
            self.counter += 1;
            self.label.clone().chain_update(self.counter.to_le_bytes()).finalize()
        });
        BigUint::from_bytes_le(&digests.collect::<Vec<u8>>()) % bound
    }
}
