//! Arithmetic in Fp2 over p = 2^127 - C with fused multiply-add, on two elements at once, one in each SIMD lane.
//! Each part of an element has three limbs of 43, 42 and 42 bits, held in doubles as [`f64x2`] describes. C is odd
//! and below 2^13.
//!
//! Bounds: at magnitude 1, each limb is at most half its range (2^42, 2^84 and 2^126, including its weight) plus a
//! carry. The top column of a product sums three terms of 2^168 and must stay below 2^178, and Karatsuba's sums
//! make it four times larger. So the product of the two operands' magnitudes may be up to 64, and a squaring
//! accepts magnitude 8.

use super::f64x2::{self, Accumulated, Column, Doubles, carry_all, magic, power_of_two};
use super::roots::inverse_root;
use super::{Arithmetic, Compact, Lanes, Load, i43, products_by_writing};
use crate::limbs::{U256, bits_from};
use crate::unroll::array;

const WEIGHTS: [i32; 4] = [0, 43, 85, 127];

type Fp<V> = [V; 3];

/// The real and imaginary parts of two elements, one in each lane.
pub type Element<V> = [Fp<V>; 2];

/// The Fp2 kernel for p = 2^127 - C. It holds the constants that multiplication needs.
#[derive(Clone, Copy, Debug)]
pub struct F43<V, const C: i64> {
    /// Entry k is the magic number that rounds to the weight of limb k + 1.
    magic: [V; 3],
    /// The magic numbers that split limbs 1 and 2 after they have been multiplied by `fold`.
    folded_magic: [V; 2],
    /// C / 2^127. Multiplying by it moves a value down by three limbs and preserves it modulo p.
    fold: V,
}

#[inline(always)]
fn plus<V: Doubles>(a: &Fp<V>, b: &Fp<V>) -> Fp<V> {
    array(|i| a[i].add(b[i]))
}

#[inline(always)]
fn minus<V: Doubles>(a: &Fp<V>, b: &Fp<V>) -> Fp<V> {
    array(|i| a[i].sub(b[i]))
}

impl<V: Doubles, const C: i64> Default for F43<V, C> {
    #[inline(always)]
    fn default() -> Self {
        const { assert!(C % 2 == 1 && C < 1 << 13) };
        let [_, w1, w2, w3] = WEIGHTS;
        let fold = C as f64 * power_of_two(-w3);
        let [m1, m2, m3, f1, f2, fold] =
            f64x2::constants([magic(w1), magic(w2), magic(w3), magic(w2 - w3), magic(0), fold]);
        Self { magic: [m1, m2, m3], folded_magic: [f1, f2], fold }
    }
}

impl<V: Doubles, const C: i64> F43<V, C> {
    /// Returns `b` shifted up by 0, 1 and 2 limbs and reduced modulo p, so that a product has only three columns.
    #[inline(always)]
    fn rows(&self, b: &Fp<V>) -> [Fp<V>; 3] {
        if C == 1 {
            let (middle, top) = (b[1].mul(self.fold), b[2].mul(self.fold));
            return [*b, [top, b[0], b[1]], [middle, top, b[0]]];
        }
        // A limb times C exceeds 53 bits, so its upper part moves to the next column.
        let middle = self.folded_magic[0].accumulate(b[1], self.fold);
        let top = self.folded_magic[1].accumulate(b[2], self.fold);
        let low = b[0].sub(top.minus_rounded);
        [*b, [top.remainder, low, b[1]], [middle.remainder, top.remainder.sub(middle.minus_rounded), low]]
    }

    #[inline(always)]
    fn columns(&self, a: &Fp<V>, rows: &[Fp<V>; 3]) -> [Column<V>; 3] {
        array(
            #[inline(always)]
            |k| Column::new(self.magic[k], a[0], rows[0][k]).plus(a[1], rows[1][k]).plus(a[2], rows[2][k]),
        )
    }

    /// Builds a reduced element from each column's remainder (`low`) and the carry out of it (`high`).
    #[inline(always)]
    fn reduce(&self, low: Fp<V>, high: Fp<V>) -> Fp<V> {
        let (middle, top) = (low[1].add(high[0]), low[2].add(high[1]));
        if C == 1 {
            return self.carry_part(&[high[2].mul_add(self.fold, low[0]), middle, top]);
        }
        let Accumulated { minus_rounded, remainder, .. } = self.magic[0].accumulate(high[2], self.fold);
        self.carry_part(&[low[0].add(remainder), middle.sub(minus_rounded), top])
    }

    #[inline(always)]
    fn carry_part(&self, a: &Fp<V>) -> Fp<V> {
        carry_all(a, &self.magic, self.fold)
    }

    #[inline(always)]
    fn mul_parts(&self, a: &Fp<V>, b: &Fp<V>) -> Fp<V> {
        let columns = self.columns(a, &self.rows(b));
        self.reduce(array(|k| columns[k].low), array(|k| columns[k].high.sub(self.magic[k])))
    }

    /// Squares an element of Fp with six limb products, where a multiplication takes nine.
    #[inline(always)]
    fn square_part(&self, a @ &[a0, a1, a2]: &Fp<V>) -> Fp<V> {
        let ([_, [low, high_a0, _], _], twice_a1) = (self.rows(a), a1.add(a1));
        let columns = [
            Column::new(self.magic[0], a0, a0).plus(twice_a1, low),
            Column::new(self.magic[1], twice_a1, high_a0).plus(a2, low),
            Column::new(self.magic[2], a1, a1).plus(a2, high_a0.add(a0)),
        ];
        self.reduce(array(|k| columns[k].low), array(|k| columns[k].high.sub(self.magic[k])))
    }
}

impl<V: Doubles, const C: i64> F43<V, C> {
    /// Multiplies in Fp2 by Karatsuba's method. The three products are combined before they are reduced.
    ///
    /// # Safety
    /// `out` must be valid for writes.
    #[inline(never)]
    unsafe fn write_product(&self, out: *mut [Fp<V>; 2], [a0, a1]: &[Fp<V>; 2], [b0, b1]: &[Fp<V>; 2]) {
        let (rows0, rows1) = (self.rows(b0), self.rows(b1));
        let (u, v) = (self.columns(a0, &rows0), self.columns(a1, &rows1));
        let re = self.reduce(array(|k| u[k].low.sub(v[k].low)), array(|k| u[k].high.sub(v[k].high)));
        let all = self.columns(&plus(a0, a1), &array(|i| plus(&rows0[i], &rows1[i])));
        let low = array(|k| all[k].low.sub(u[k].low.add(v[k].low)));
        let high = array(|k| all[k].high.sub(u[k].high).sub(v[k].high.sub(self.magic[k])));
        let product = [re, self.reduce(low, high)];
        // SAFETY: the caller guarantees that `out` is valid.
        unsafe { out.write(product) }
    }
}

impl<V: Doubles, const C: i64> Arithmetic for F43<V, C> {
    type El = [Fp<V>; 2];

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        let zero = V::splat(0.0);
        [[V::splat(value.into()), zero, zero], [zero; 3]]
    }

    #[inline(always)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [plus(&a[0], &b[0]), plus(&a[1], &b[1])]
    }

    #[inline(always)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        [minus(&a[0], &b[0]), minus(&a[1], &b[1])]
    }

    products_by_writing!();

    #[inline(never)]
    fn sqr(&self, [re, im]: &Self::El) -> Self::El {
        [self.mul_parts(&plus(re, im), &minus(re, im)), self.mul_parts(&plus(re, re), im)]
    }

    fn carry(&self, [re, im]: &Self::El) -> Self::El {
        [self.carry_part(re), self.carry_part(im)]
    }

    #[inline(always)]
    fn conjugate(&self, [re, im]: &Self::El) -> Self::El {
        [*re, minus(&[V::splat(0.0); 3], im)]
    }
}

impl<V: Doubles, const C: i64> Load for F43<V, C> {
    #[inline(always)]
    fn load(&self, words: &U256) -> Self::El {
        self.load_lanes([words; 2])
    }
}

impl<V: Doubles, const C: i64> Lanes for F43<V, C> {
    #[inline(never)]
    fn load_lanes(&self, words: [&U256; 2]) -> Self::El {
        let limb = |part: usize, i: usize| {
            let (start, bits) = (128 * part + WEIGHTS[i] as usize, (WEIGHTS[i + 1] - WEIGHTS[i]) as u32);
            let integers = array(|lane| (bits_from(words[lane], start) & ((1 << bits) - 1)) as i64);
            V::from_integers(integers, bits, WEIGHTS[i])
        };
        [self.carry_part(&array(|i| limb(0, i))), self.carry_part(&array(|i| limb(1, i)))]
    }

    #[inline(never)]
    fn store_lane(&self, a: &Self::El, lane: usize) -> U256 {
        let [re, im] = a.map(|part| {
            let [low, middle, top] = array(|i| part[i].to_integer(lane, WEIGHTS[i]));
            // The integer kernel's top limb starts one bit higher.
            i43::canonical::<C>([low, middle + ((top & 1) << 42), top >> 1])
        });
        [re[0], re[1], im[0], im[1]]
    }

    #[inline(always)]
    fn shuffle<const I: usize, const J: usize>(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|part| array(|i| a[part][i].shuffle::<I, J>(b[part][i])))
    }
}

/// The packed form is the canonical words of each part, with the two lanes interleaved.
impl<V: Doubles, const C: i64> Compact for F43<V, C> {
    type Packed = [[[u64; 2]; 2]; 2];

    #[inline(never)]
    fn pack(&self, a: &Self::El) -> Self::Packed {
        let lanes: [_; 2] = array(|lane| self.store_lane(a, lane));
        array(|part| array(|word| array(|lane| lanes[lane][2 * part + word])))
    }

    #[inline(always)]
    fn unpack(&self, [re, im]: &Self::Packed) -> Self::El {
        let magic = [self.folded_magic[1], self.magic[0], self.magic[1]];
        let mut limbs = [magic; 2];
        unroll!(i < 3 => {
            let bits = [WEIGHTS[i], WEIGHTS[i + 1]];
            (limbs[0][i], limbs[1][i]) = (V::from_bits(re, bits, magic[i]), V::from_bits(im, bits, magic[i]));
        });
        limbs
    }
}

/// Arithmetic on four independent elements of Fp: the two parts of each lane are treated as separate values.
struct Parts<'a, V, const C: i64>(&'a F43<V, C>);

impl<V: Doubles, const C: i64> Arithmetic for Parts<'_, V, C> {
    type El = [Fp<V>; 2];

    fn small(&self, value: i32) -> Self::El {
        [self.0.small(value)[0]; 2]
    }

    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.0.add(a, b)
    }

    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.0.sub(a, b)
    }

    #[inline(never)]
    fn mul(&self, [a0, a1]: &Self::El, [b0, b1]: &Self::El) -> Self::El {
        [self.0.mul_parts(a0, b0), self.0.mul_parts(a1, b1)]
    }

    #[inline(never)]
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        (0..count).fold(*a, |[a0, a1], _| [self.0.square_part(&a0), self.0.square_part(&a1)])
    }
}

impl<V: Doubles, const C: i64> F43<V, C> {
    /// Applies [`inverse_root`] to each part of two elements. Takes and returns canonical words.
    #[inline(never)]
    pub(crate) fn inverse_roots(&self, words: [&U256; 2]) -> [U256; 2] {
        let roots =
            inverse_root(&Parts(self), &[C.wrapping_neg() as u64, u64::MAX >> 1], &self.load_lanes(words));
        array(|lane| self.store_lane(&roots, lane))
    }
}
