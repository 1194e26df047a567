//! Kernels for machines with no 128-bit product, such as baseline WebAssembly.
//!
//! Two-word products are built from 32-bit halves, column by column. Each column keeps the sum of its products
//! modulo 2^64 and the sum of their high halves. Together these give the exact sum, so no carry is computed until
//! the end. All other operations use the portable code.

use super::kernel::{Complex, Kernel, Kernels};

const LOW_HALF: i64 = 0xffff_ffff;

/// The kernels that emulate 128-bit products with 32-bit halves. They are plain Rust, so they are tested natively
/// too.
#[derive(Clone, Copy, Debug)]
pub struct Halves;

#[inline(always)]
fn split(a: &[u64; 2]) -> [u64; 4] {
    [a[0] & LOW_HALF as u64, a[0] >> 32, a[1] & LOW_HALF as u64, a[1] >> 32]
}

/// A signed sum of products of 32-bit halves that all have the same weight.
#[derive(Clone, Copy, Default)]
struct Column {
    wrapped: i64,
    high: i64,
}

impl Column {
    /// Adds `weight` times the product `a b`. Callers pass a constant `weight`.
    #[inline(always)]
    fn add(&mut self, weight: i64, a: u64, b: u64) {
        let product = a.wrapping_mul(b);
        self.wrapped = self.wrapped.wrapping_add(weight.wrapping_mul(product as i64));
        self.high += weight * (product >> 32) as i64;
    }

    /// Returns the sum of the products' low halves.
    #[inline(always)]
    fn low(self) -> i64 {
        self.wrapped.wrapping_sub(self.high << 32)
    }
}

/// Reduces the seven columns modulo 2^128 - d.
///
/// Each column holds at most eight products. So a 32-bit digit with its carry is below 2^36 in absolute value, and
/// below 2^61 once the digit four places higher has been folded into it.
#[inline(always)]
fn reduce(columns: [Column; 7], d: i64) -> [u64; 2] {
    let digit = |k: usize| columns[k].low() + columns[k - 1].high;
    let digit_3 = digit(3) + columns[6].high * d;
    let digit_0 = columns[0].low() + (digit(4) + (digit_3 >> 32)) * d;
    let digit_1 = digit(1) + digit(5) * d + (digit_0 >> 32);
    let digit_2 = digit(2) + digit(6) * d + (digit_1 >> 32);
    let digit_3 = (digit_3 & LOW_HALF) + (digit_2 >> 32);

    // What is left above 2^128 is -1, 0 or 1. If it is not 0, digit 3 has just wrapped by less
    // than 2^30, so it absorbs the carry of this last fold.
    let digit_0 = (digit_0 & LOW_HALF) + (digit_3 >> 32) * d;
    let digit_1 = (digit_1 & LOW_HALF) + (digit_0 >> 32);
    let low = digit_0 & LOW_HALF | digit_1 << 32;
    let high = (digit_2 & LOW_HALF | digit_3 << 32).wrapping_add(digit_1 >> 32);
    [low as u64, high as u64]
}

/// Computes the sum of `weight a b` over all terms, with a single reduction.
#[inline(always)]
fn sum_of_products<const TERMS: usize>(terms: [(i64, &[u64; 4], &[u64; 4]); TERMS], d: u64) -> [u64; 2] {
    let mut columns = [Column::default(); 7];
    unroll!(k < 7 => for (weight, a, b) in terms {
        for i in k.saturating_sub(3)..k.min(3) + 1 {
            columns[k].add(weight, a[i], b[k - i]);
        }
    });
    reduce(columns, d as i64)
}

impl Kernel<2> for Halves {
    #[inline(never)]
    fn mul(self, a: &[u64; 2], b: &[u64; 2], d: u64) -> [u64; 2] {
        sum_of_products([(1, &split(a), &split(b))], d)
    }

    /// The compiler merges the equal products a_i a_j and a_j a_i.
    #[inline(never)]
    fn sqr(self, a: &[u64; 2], d: u64) -> [u64; 2] {
        sum_of_products([(1, &split(a), &split(a))], d)
    }
}

impl Kernel<4> for Halves {}

impl Kernels for Halves {
    #[inline(never)]
    fn mul_complex(self, a: &Complex, b: &Complex, d: u64) -> Complex {
        let (a_re, a_im, b_re, b_im) = (&split(&a[0]), &split(&a[1]), &split(&b[0]), &split(&b[1]));
        [
            sum_of_products([(1, a_re, b_re), (-1, a_im, b_im)], d),
            sum_of_products([(1, a_re, b_im), (1, a_im, b_re)], d),
        ]
    }

    #[inline(never)]
    fn sqr_complex(self, a: &Complex, d: u64) -> Complex {
        let (re, im) = (&split(&a[0]), &split(&a[1]));
        [sum_of_products([(1, re, re), (-1, im, im)], d), sum_of_products([(2, re, im)], d)]
    }
}
