//! secp256k1's field with fused multiply-add, on two elements at once, one in each SIMD lane. An element has six
//! limbs of 43 or 42 bits, held in doubles as [`f64x2`] describes.
//!
//! At magnitude 1, each limb is at most half its range. Three bounds apply:
//! - The carry out of a product's column must be below 2^51 times the next limb's weight. Column 5 is the fullest,
//!   with four terms of 2^41 such units and two of 2^42. So the product of the operands' magnitudes must be below
//!   128.
//! - A double holds 53 bits, so no limb may exceed magnitude 2048.
//! - A *loose* product skips the final carry, which saves a seventh of its time. Its limb k then holds up to k + 2
//!   remainders of magnitude 1, and up to k carries from the column below, each with the product of the operands'
//!   magnitudes. For reduced operands, that ranges from magnitude 2 in the lowest limb to 11.5 in the highest. Each
//!   column multiplies high limbs by low ones, so a loose product can still be an operand.
//!
//! The tests check these bounds by running this code on intervals, through every formula.

use super::FOLD;
use super::i29::{self, I29};
use crate::ct::{Mask, Words};
use crate::field::f64x2::{self, Column, Doubles, carry_all, magic, power_of_two};
use crate::field::{Arithmetic, Compact, Encoded, Field, Lanes, Load, invert_all};
use crate::limbs::{U256, bits_from};
use crate::unroll::array;
use core::mem::MaybeUninit;

const LIMBS: usize = 6;
const COLUMNS: usize = 2 * LIMBS - 1;

/// Returns the exponent of limb i's weight. Rounding it up makes every term of column k a multiple of limb k's
/// weight.
pub const fn weight(i: usize) -> i32 {
    (256 * i).div_ceil(LIMBS) as i32
}

/// The limbs of two field elements, one in each lane.
pub type Element<V> = [V; LIMBS];

/// The FMA kernel for secp256k1's field. It holds the constants that multiplication needs.
#[derive(Clone, Copy, Debug)]
pub struct F43<V> {
    /// Entry k is the magic number that rounds to the weight of column k + 1.
    magic: [V; COLUMNS],
    /// (2^32 + 977) / 2^256. Multiplying by it moves a value down by six limbs and preserves it modulo p.
    fold: V,
    /// The constants of [`F43::eighth`]: 1 / 8, the magic number for integers, and the lowest and highest limbs of
    /// p + 1.
    eighths: [V; 4],
}

/// The destination of a product. Its writes are volatile, which makes the compiler finish each column before it
/// starts the next. Otherwise it interleaves all columns and the engine runs out of registers, which is a tenth
/// slower.
#[repr(transparent)]
struct Output<V>([MaybeUninit<V>; LIMBS]);

impl<V: Copy> Output<V> {
    /// Returns the limbs that `fill` writes.
    ///
    /// # Safety
    /// `fill` must set every limb.
    #[inline(always)]
    unsafe fn of(fill: impl FnOnce(&mut Self)) -> Element<V> {
        let mut output = Self([MaybeUninit::uninit(); LIMBS]);
        fill(&mut output);
        // SAFETY: the caller guarantees that every limb is set.
        array(|i| unsafe { output.0[i].assume_init() })
    }

    #[inline(always)]
    fn set(&mut self, i: usize, limb: V) {
        // SAFETY: the pointer comes from a mutable reference.
        unsafe { self.0[i].as_mut_ptr().write_volatile(limb) }
    }
}

impl<V: Doubles> Default for F43<V> {
    #[inline(always)]
    fn default() -> Self {
        let [fold] = f64x2::constants([FOLD as f64 * power_of_two(-256)]);
        let eighths = f64x2::constants([0.125, magic(0), 1.0 - FOLD as f64, power_of_two(256)]);
        Self { magic: f64x2::constants(array(|k| magic(weight(k + 1)))), fold, eighths }
    }
}

impl<V: Doubles> F43<V> {
    /// Writes the loose, reduced sum of the limb products that `term(i, j)` gives. The columns are computed from
    /// the top down, so that each upper limb is ready to be folded into the column six places below it.
    #[inline(always)]
    fn sum(
        &self,
        out: &mut Output<V>,
        magic: impl Fn(usize) -> V,
        term: impl Fn(usize, usize) -> Option<(V, V)>,
    ) {
        let (mut limbs, mut column) = ([self.fold; 2 * LIMBS], Column { high: self.fold, low: self.fold });
        unroll!(from_top < COLUMNS => {
            let (k, above, mut started) = (COLUMNS - 1 - from_top, column.low, false);
            let magic = magic(k);
            unroll!(j < LIMBS => if j <= k && k - j < LIMBS && let Some((a, b)) = term(k - j, j) {
                column = match core::mem::replace(&mut started, true) {
                    true => column.plus(a, b),
                    false => Column::new(magic, a, b),
                };
            });
            if k < LIMBS {
                column = column.plus(limbs[k + LIMBS], self.fold);
            }
            let carried = column.high.sub(magic);
            limbs[k + 1] = if from_top == 0 { carried } else { above.add(carried) };
            out.set((k + 1) % LIMBS, limbs[k + 1]);
        });
        out.set(0, column.low);
    }

    #[inline(always)]
    fn square(&self, out: &mut Output<V>, magic: impl Fn(usize) -> V, a: &Element<V>) {
        let twice = self.twice(a);
        self.sum(
            out,
            magic,
            #[inline(always)]
            |i, j| (i <= j).then_some((a[i], if i < j { twice[j] } else { a[j] })),
        );
    }

    /// This is not inlined. Inlining would speed up a loop of doublings, but slow down a whole scalar
    /// multiplication, whose code would outgrow the processor's cache of decoded instructions.
    #[inline(never)]
    fn write_product(&self, out: &mut Output<V>, a: &Element<V>, b: &Element<V>) {
        self.sum(
            out,
            |k| self.magic[k],
            #[inline(always)]
            |i, j| Some((a[i], b[j])),
        );
    }

    #[inline(never)]
    fn write_square(&self, out: &mut Output<V>, a: &Element<V>) {
        self.square(out, |k| self.magic[k], a);
    }

    /// Returns the loose product a b, which skips the final carry.
    #[inline(always)]
    pub fn mul_loose(&self, a: &Element<V>, b: &Element<V>) -> Element<V> {
        // SAFETY: `sum` sets every limb.
        unsafe { Output::of(|out| self.write_product(out, a, b)) }
    }

    /// Writes the loose product a b straight to `out`, which saves a copy.
    #[inline(always)]
    pub(crate) fn mul_loose_into(&self, out: &mut Element<V>, a: &Element<V>, b: &Element<V>) {
        // SAFETY: `Output` has the layout of an element, and `sum` writes only initialised limbs.
        self.write_product(unsafe { &mut *(&raw mut *out).cast() }, a, b);
    }

    /// Returns the loose square a^2, which skips the final carry.
    #[inline(always)]
    pub(crate) fn sqr_loose(&self, a: &Element<V>) -> Element<V> {
        // SAFETY: `sum` sets every limb.
        unsafe { Output::of(|out| self.write_square(out, a)) }
    }

    /// Multiplies each lane by its own small integer, without carrying.
    #[inline(always)]
    pub fn scale(&self, a: &Element<V>, factors: [i32; 2]) -> Element<V> {
        let factors = pair::<V>(factors);
        array(|i| a[i].mul(factors))
    }

    /// Multiplies each lane of `a` by its own small integer and adds `sum`, without carrying.
    #[inline(always)]
    pub(crate) fn add_scaled(&self, sum: &Element<V>, a: &Element<V>, factors: [i32; 2]) -> Element<V> {
        let factors = pair::<V>(factors);
        array(|i| a[i].mul_add(factors, sum[i]))
    }

    /// Returns the magic number that rounds to the weight of limb i.
    #[inline(always)]
    fn rounding_at(&self, i: usize) -> V {
        if i == 0 { self.eighths[1] } else { self.magic[i - 1] }
    }

    /// Returns a / 8. If `a` has magnitude at most 2, the result's is below 3.
    ///
    /// Each limb is divided by 8 and passes its fractional part to the limb below. The fraction k / 8 of the lowest
    /// limb is replaced by the integer k (p + 1) / 8, which is equal to it modulo p.
    #[inline(always)]
    pub fn eighth(&self, a: &Element<V>) -> Element<V> {
        let [eighth, _, low, high] = self.eighths;
        let cut: [_; LIMBS] = array(|i| a[i].mul(eighth).round(self.rounding_at(i)));
        array(|i| match i {
            0 => cut[0].0.mul_add(low, cut[0].1.add(cut[1].0)),
            5 => cut[0].0.mul_add(high, cut[5].1),
            _ => cut[i].1.add(cut[i + 1].0),
        })
    }

    /// Returns `factor / a` in each lane, and a false mask. If either lane of `a` is zero, it returns zeros and a
    /// true mask.
    #[inline(never)]
    pub fn divide(&self, factor: &U256, a: &Element<V>) -> (Element<V>, Mask) {
        let (f, mut inverses) = (I29::NEW, <[i29::Element; 2]>::ZEROED);
        invert_all(&f, &[self.lane(a, 0), self.lane(a, 1)], &mut inverses);
        let [low, high] = inverses.each_ref().map(|inverse| f.store(&f.mul(inverse, &f.load(factor))));
        (self.load_lanes([&low, &high]), Mask::all_zero(&low))
    }

    /// Converts one lane of a reduced value to an element of the integer kernel.
    #[inline(never)]
    pub fn lane(&self, a: &Element<V>, lane: usize) -> i29::Element {
        let mut limbs = [0; _];
        unroll!(i < LIMBS => {
            let (place, shift) = (weight(i) as usize / i29::WIDTH, weight(i) as usize % i29::WIDTH);
            let (limb, bits) = (a[i].to_integer(lane, weight(i)), i29::WIDTH - shift);
            limbs[place] += (limb & ((1 << bits) - 1)) << shift;
            limbs[place + 1] += limb >> bits;
        });
        I29::NEW.carry(&limbs)
    }
}

#[inline(always)]
fn pair<V: Doubles>([low, high]: [i32; 2]) -> V {
    V::splat(low.into()).shuffle::<0, 2>(V::splat(high.into()))
}

impl<V: Doubles> Arithmetic for F43<V> {
    type El = Element<V>;

    #[inline(always)]
    fn small(&self, value: i32) -> Self::El {
        array(|i| V::splat(if i == 0 { value.into() } else { 0.0 }))
    }

    #[inline(always)]
    fn add(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i].add(b[i]))
    }

    #[inline(always)]
    fn sub(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i].sub(b[i]))
    }

    #[inline(never)]
    fn mul(&self, a: &Self::El, b: &Self::El) -> Self::El {
        self.carry(&self.mul_loose(a, b))
    }

    #[inline(never)]
    fn sqr(&self, a: &Self::El) -> Self::El {
        self.carry(&self.sqr_loose(a))
    }

    #[inline(always)]
    fn mul_small(&self, a: &Self::El, factor: i32) -> Self::El {
        self.carry(&self.scale(a, [factor; 2]))
    }

    /// Only every second square is carried, since a loose square can be squared once more.
    #[inline(never)]
    fn sqr_times(&self, a: &Self::El, count: usize) -> Self::El {
        // The volatile read keeps the constants in memory. Hoisted out of the loop, they would take the registers
        // that the limbs need.
        // SAFETY: the pointer comes from a reference.
        let magic = |k: usize| unsafe { (&raw const self.magic[k]).read_volatile() };
        let mut power = *a;
        for remaining in (0..count).rev() {
            // SAFETY: `sum` sets every limb.
            power = unsafe {
                Output::of(
                    #[inline(always)]
                    |out| self.square(out, magic, &power),
                )
            };
            if remaining % 2 == 0 {
                power = self.carry(&power);
            }
        }
        power
    }

    #[inline(always)]
    fn carry(&self, a: &Self::El) -> Self::El {
        carry_all(a, &self.magic, self.fold)
    }
}

/// A pair counts as zero where either of its elements is, since it then has no inverse.
impl<V: Doubles> Field for F43<V> {
    fn inv(&self, a: &Self::El) -> Self::El {
        self.divide(&[1, 0, 0, 0], a).0
    }

    fn is_zero(&self, a: &Self::El) -> Mask {
        I29::NEW.is_zero(&self.lane(a, 0)) | I29::NEW.is_zero(&self.lane(a, 1))
    }
}

impl<V: Doubles> Load for F43<V> {
    #[inline(always)]
    fn load(&self, words: &U256) -> Self::El {
        self.load_lanes([words; 2])
    }
}

impl<V: Doubles> Lanes for F43<V> {
    #[inline(never)]
    fn load_lanes(&self, words: [&U256; 2]) -> Self::El {
        self.carry(&array(
            #[inline(always)]
            |i| {
                let bits = (weight(i + 1) - weight(i)) as u32;
                let limb =
                    |lane: usize| (bits_from(words[lane], weight(i) as usize) & ((1 << bits) - 1)) as i64;
                V::from_integers([limb(0), limb(1)], bits, weight(i))
            },
        ))
    }

    fn store_lane(&self, a: &Self::El, lane: usize) -> U256 {
        I29::NEW.store(&self.lane(a, lane))
    }

    #[inline(always)]
    fn shuffle<const I: usize, const J: usize>(&self, a: &Self::El, b: &Self::El) -> Self::El {
        array(|i| a[i].shuffle::<I, J>(b[i]))
    }
}

/// The packed form is the canonical words, with the two lanes interleaved.
impl<V: Doubles> Compact for F43<V> {
    type Packed = [[u64; 2]; 4];

    #[inline(never)]
    fn pack(&self, a: &Self::El) -> Self::Packed {
        let [low, high] = [self.store_lane(a, 0), self.store_lane(a, 1)];
        array(|i| [low[i], high[i]])
    }

    #[inline(always)]
    fn unpack(&self, words: &Self::Packed) -> Self::El {
        let mut limbs = [self.fold; LIMBS];
        unroll!(i < LIMBS => limbs[i] = V::from_bits(words, [weight(i), weight(i + 1)], self.rounding_at(i)));
        limbs
    }
}
