//! Times native blst on one thread, on the operations of the suites for BLS12-381. The arguments are the lengths of
//! the multi-scalar multiplications.

use std::hint::black_box;
use std::time::Instant;

use blst::{MultiPoint, blst_p1, blst_p1_generator, blst_p1_mult, blst_p2, blst_p2_generator, blst_p2_mult};
use blst::{p1_affines, p2_affines};
use sha2::{Digest, Sha256};

/// Scalars have 254 random bits, so that they are below the order. blst is told that they have 255, as the order does.
const BITS: usize = 255;
const ROUNDS: usize = 7;
const MULTIPLICATIONS: usize = 256;

fn scalars(count: usize, seed: u8) -> Vec<[u8; 32]> {
    let scalar = |index: usize| {
        let mut bytes: [u8; 32] =
            Sha256::new().chain_update([seed]).chain_update(index.to_le_bytes()).finalize().into();
        bytes[31] >>= 2;
        bytes
    };
    (0..count).map(scalar).collect()
}

/// Prints the median time of `work`, divided by the number of operations that it does.
fn time<R>(name: &str, operations: usize, work: impl Fn() -> R) {
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort();
    println!("  {name:<24}{:>10.0}", times[ROUNDS / 2].as_secs_f64() * 1e6 / operations as f64);
}

macro_rules! time_group {
    ($name:literal, $point:ty, $generator:ident, $multiply:ident, $affines:ident, $lengths:expr) => {
        let multiply = |point: &$point, k: &[u8; 32]| {
            let mut product = <$point>::default();
            // SAFETY: the pointers are those of live values, and the scalar has enough bytes.
            unsafe { $multiply(&mut product, point, k.as_ptr(), BITS) };
            product
        };
        // SAFETY: blst returns the address of a constant.
        let generator = unsafe { *$generator() };
        let points = |count| scalars(count, 0).iter().map(|k| multiply(&generator, k)).collect::<Vec<_>>();
        let terms: Vec<_> = points(MULTIPLICATIONS).into_iter().zip(scalars(MULTIPLICATIONS, 1)).collect();
        time($name, terms.len(), || terms.iter().map(|(point, k)| multiply(point, k)).collect::<Vec<_>>());
        for &length in $lengths {
            let (points, scalars) = ($affines::from(&points(length)), scalars(length, 1));
            time(&format!("{}, {length} points", $name), 1, || {
                points.as_slice().mult(scalars.as_flattened(), BITS)
            });
        }
    };
}

fn main() {
    let lengths: Vec<usize> = std::env::args().skip(1).map(|text| text.parse().expect("a length")).collect();
    println!("\nNative blst on one thread: median microseconds of {ROUNDS} rounds");
    time_group!("G1", blst_p1, blst_p1_generator, blst_p1_mult, p1_affines, &lengths);
    time_group!("G2", blst_p2, blst_p2_generator, blst_p2_mult, p2_affines, &lengths);
}
