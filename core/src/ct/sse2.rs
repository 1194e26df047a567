//! SSE2 versions of the WebAssembly SIMD operations that the table scan uses, under the same names. Every x86-64
//! processor has SSE2.

#![expect(non_camel_case_types, reason = "the name is WebAssembly's")]

use core::arch::x86_64::*;
use core::mem::transmute;

pub(crate) type v128 = __m128i;

macro_rules! operations {
    ($($name:ident($($argument:ident: $type:ty),*) => $body:expr;)*) => {
        $(
            #[inline(always)]
            pub(crate) fn $name($($argument: $type),*) -> v128 {
                // SAFETY: SSE2 is part of the target, and any sixteen bytes are a vector.
                unsafe { $body }
            }
        )*
    };
}

operations! {
    u32x4(a: u32, b: u32, c: u32, d: u32) => transmute::<[u32; 4], v128>([a, b, c, d]);
    u64x2(a: u64, b: u64) => transmute::<[u64; 2], v128>([a, b]);
    u32x4_splat(a: u32) => _mm_set1_epi32(a as i32);
    u64x2_splat(a: u64) => _mm_set1_epi64x(a as i64);
    u32x4_eq(a: v128, b: v128) => _mm_cmpeq_epi32(a, b);
    u32x4_sub(a: v128, b: v128) => _mm_sub_epi32(a, b);
    v128_and(a: v128, b: v128) => _mm_and_si128(a, b);
    v128_or(a: v128, b: v128) => _mm_or_si128(a, b);
    v128_bitselect(a: v128, b: v128, mask: v128) => _mm_or_si128(_mm_and_si128(mask, a), _mm_andnot_si128(mask, b));
}

#[inline(always)]
pub(crate) fn u64x2_extract_lane<const LANE: usize>(vector: v128) -> u64 {
    // SAFETY: both types are sixteen plain bytes.
    unsafe { transmute::<v128, [u64; 2]>(vector)[LANE] }
}

pub(crate) use core::arch::x86_64::{_mm_loadu_si128 as v128_load, _mm_storeu_si128 as v128_store};
