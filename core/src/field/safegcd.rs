//! Constant-time modular inversion by division steps (safegcd): Bernstein and Yang, "Fast constant-time gcd
//! computation and modular inversion". As in libsecp256k1, delta starts at 1/2.
//!
//! Each batch of thirty steps runs on the low limbs alone and yields a 2 x 2 transition matrix, which is then
//! applied to the full numbers. With 30-bit limbs every product fits an `i64`, as baseline WebAssembly requires.

use crate::ct::Mask;
use crate::limbs;

const STEPS: usize = 30;
const RUN: usize = STEPS / 2;
const LIMB: i64 = (1 << STEPS) - 1;

/// A signed integer in base 2^30, whose highest used limb carries the sign. Thirteen limbs are enough for six
/// words.
type Signed = [i64; 13];

/// Returns the number of limbs needed for a signed value of up to twice a number of `words` words.
const fn limb_count(words: usize) -> usize {
    (64 * words + 2).div_ceil(STEPS)
}

/// A transition matrix. It maps (f, g) to (u f + v g, q f + r g) / 2^30. Both |u| + |v| and |q| + |r| are at most
/// 2^30.
struct Matrix {
    u: i64,
    v: i64,
    q: i64,
    r: i64,
}

/// Returns the inverse of `x` modulo an odd prime, or zero if `x` is zero. `x` must be below the modulus.
pub fn invert<const L: usize>(x: &[u64; L], modulus: &[u64; L]) -> [u64; L] {
    // For b bits, (45907 b + 26313) / 19929 steps suffice, by Wuille's convex-hull bound.
    let rounds = const { ((45907 * 64 * L + 26313) / 19929).div_ceil(STEPS) };
    let modulus_inverse = word_inverse(modulus[0]) as i64;
    let modulus = split(modulus);
    // Invariant: d x = f and e x = g modulo the modulus, and both d and e lie in (-2 modulus, modulus).
    let (mut f, mut g) = (modulus, split(x));
    let (mut d, mut e) = (split(&[0; L]), split::<L>(&limbs::resize(&[1])));
    let mut zeta = -1;
    for _ in 0..rounds {
        let m = divsteps(&mut zeta, f[0], g[0]);
        transform::<L>(&m, &mut f, &mut g, |_| (0, 0));
        // Adding a multiple of the modulus makes each sum divisible by 2^30 and keeps it in range.
        let (d_negative, e_negative) = (sign::<L>(&d), sign::<L>(&e));
        let multiple = |a: i64, b: i64| {
            let lift = (a & d_negative) + (b & e_negative);
            lift - (modulus_inverse.wrapping_mul(a * d[0] + b * e[0]).wrapping_add(lift) & LIMB)
        };
        let (for_d, for_e) = (multiple(m.u, m.v), multiple(m.q, m.r));
        transform::<L>(&m, &mut d, &mut e, |i| (for_d * modulus[i], for_e * modulus[i]));
    }
    // Now f is 1 or -1.
    add_modulus_if_negative::<L>(&mut d, &modulus, sign::<L>(&f));
    add_modulus_if_negative::<L>(&mut d, &modulus, 0);
    join(&d)
}

/// Returns the inverse of an odd word modulo 2^64. Newton's iteration starts with three correct bits and doubles
/// them at each step.
pub(crate) const fn word_inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    unroll!(_doubling < 5 => inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse))));
    inverse
}

/// Runs thirty division steps on the low limbs, in two batches of fifteen. `zeta` is -(delta + 1/2).
#[inline(always)]
fn divsteps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    let Matrix { u, v, q, r } = packed_divsteps(zeta, f, g);
    let m = packed_divsteps(zeta, (u * f + v * g) >> RUN, (q * f + r * g) >> RUN);
    Matrix { u: m.u * u + m.v * q, v: m.u * v + m.v * r, q: m.q * u + m.r * q, r: m.q * v + m.r * r }
}

/// Runs fifteen division steps.
///
/// They need only fifteen bits of f and g, so each row of the matrix is packed into the same word as f or g, and is
/// updated by the same instructions. The matrix starts as 2^15 times the identity, so that every halving is exact.
#[inline(always)]
fn packed_divsteps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    const FIRST: usize = 20;
    const SECOND: usize = 40;
    let pack = |low: i64, entry: usize| (low & ((1 << RUN) - 1)) + (1 << (entry + RUN));
    let (mut f, mut twice_g) = (pack(f, FIRST), pack(g, SECOND) << 1);
    // An arithmetic shift by an opaque 63 turns a bit into a mask, and keeps the barrier off the critical path.
    let top = (Mask::from_bit(1).word() & 63) as u32;
    unroll!(_step < RUN => {
        let (g, odd) = (twice_g >> 1, (twice_g << 62).wrapping_shr(top));
        let delta_positive = zeta.wrapping_shr(top);
        let swap = delta_positive & odd;
        twice_g = (g - swap) + ((f ^ delta_positive) & odd);
        f ^= (f ^ g) & swap;
        *zeta = (*zeta ^ swap) - 1;
    });
    let unpack = |word: i64| {
        let row = word + (1 << (FIRST - 1));
        (row << (64 - SECOND) >> (64 - SECOND + FIRST), (row + (1 << (SECOND - 1))) >> SECOND)
    };
    let ((u, v), (q, r)) = (unpack(f), unpack(twice_g >> 1));
    Matrix { u, v, q, r }
}

/// Sets (a, b) to (m (a, b) + extra) / 2^30, where `extra(i)` gives limb i of the two extra terms.
#[inline(always)]
fn transform<const L: usize>(
    m: &Matrix,
    a: &mut Signed,
    b: &mut Signed,
    extra: impl Fn(usize) -> (i64, i64),
) {
    let (mut next_a, mut next_b) = (0, 0);
    unroll!(i < limb_count(L) => {
        next_a += m.u * a[i] + m.v * b[i] + extra(i).0;
        next_b += m.q * a[i] + m.r * b[i] + extra(i).1;
        if let Some(below) = i.checked_sub(1) {
            (a[below], b[below]) = (next_a & LIMB, next_b & LIMB);
        }
        (next_a, next_b) = (next_a >> STEPS, next_b >> STEPS);
    });
    (a[limb_count(L) - 1], b[limb_count(L) - 1]) = (next_a, next_b);
}

/// Returns all ones if `a` is negative, and zero otherwise.
#[inline(always)]
fn sign<const L: usize>(a: &Signed) -> i64 {
    Mask::from_bit(a[limb_count(L) - 1] as u64 >> 63).word() as i64
}

/// Adds the modulus if `a` is negative, and then negates the result if `negate` is all ones.
fn add_modulus_if_negative<const L: usize>(a: &mut Signed, modulus: &Signed, negate: i64) {
    let (negative, mut carry) = (sign::<L>(a), 0);
    for (limb, modulus) in a.iter_mut().zip(modulus).take(limb_count(L)) {
        carry += ((*limb + (modulus & negative)) ^ negate) - negate;
        (*limb, carry) = (carry & LIMB, carry >> STEPS);
    }
    a[limb_count(L) - 1] += carry << STEPS;
}

#[inline(always)]
fn split<const L: usize>(words: &[u64; L]) -> Signed {
    crate::unroll::array(|i| limbs::bits_from(words, STEPS * i) as i64 & LIMB)
}

#[inline(always)]
fn join<const L: usize>(a: &Signed) -> [u64; L] {
    let mut words = [0; L];
    unroll!(i < limb_count(L) => limbs::insert(&mut words, STEPS * i, a[i] as u64));
    words
}
