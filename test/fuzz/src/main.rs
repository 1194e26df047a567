//! The cargo-fuzz target. The first byte of an input selects the check that receives the rest.

#![no_main]

use fourfold_fuzz::TARGETS;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [choice, rest @ ..] = data {
        TARGETS[usize::from(*choice) % TARGETS.len()].1(rest);
    }
});
