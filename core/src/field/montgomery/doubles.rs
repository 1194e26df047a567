//! The Montgomery kernel for a fused multiply-add: N signed limbs of W bits, held in pairs of doubles.
//! BLS12-381's field takes 8 limbs of 48 bits, and a field of up to 255 bits takes 6 of 43.
//!
//! Limb i has weight 2^(W (i - N)). An element is thus a fraction, and the division by R = 2^(W N) costs nothing.
//! Word-by-word Montgomery reduction would make each quotient digit wait for the last. Here the N - 1 low limbs of
//! a product fold upwards independently, through a table of powers of two modulo p, and only one limb takes a
//! quotient digit.
//!
//! Bounds. Magnitude 1 is a limb of at most 2^(W - 1). A column carries fewer than 2^51 units, which is
//! 2^(53 - W) products of such limbs. At 48 bits, the magnitudes of two factors thus multiply to at most 4, or to 2
//! in each half of a sum of products. A double holds 53 bits, which limits a magnitude to 2^(54 - W), and
//! `carry` needs that much room for the magnitude and the size of its input together.

mod product;

use core::marker::PhantomData;
use core::mem::MaybeUninit;

use self::product::reduce;
use super::lanes::Kernel;
use super::prime::{self, Prime, U384, centred_power, signed_limbs};
use crate::ct::Mask;
use crate::field::f64x2::{Doubles, magic, power_of_two};
use crate::unroll::array;

/// The widest limb that leaves the formulas enough room in a column.
pub const MAX_WIDTH: usize = 48;

/// The kernel for the prime `P`. `V` is a SIMD vector, except in the proof of bounds.
#[derive(Clone, Copy, Debug)]
pub struct DoubleKernel<P, V, const N: usize>(PhantomData<(P, V)>);

/// The constants of one prime, each at the weight at which it is used.
struct Table<const N: usize> {
    /// Entry k of the 2 N rounds to the weight above column k of a product. Column N + i has the weight of limb i.
    magic: [[f64; N]; 2],
    /// Low limb i of a product, times `fold[i][j]`, lands in column N - 1 + j. Row i is 2^(W (i + 1 - N)) modulo p,
    /// except for the last, which is p itself and multiplies the quotient digit.
    fold: [[f64; N]; N],
    /// -1 / p modulo 2^W.
    minus_inverse: f64,
    /// The limbs of p, of R and of R^2 modulo p, and of the integer 1.
    modulus: [f64; N],
    r: [f64; N],
    r_squared: [f64; N],
    unit: [f64; N],
    /// The reciprocal of the top limb of p, and the magic number that rounds to integers.
    division: [f64; 2],
}

impl<const N: usize> Table<N> {
    const fn new(p: &U384, width: usize) -> Self {
        let (w, n) = (width as i32, N as i32);
        let (mut magics, mut fold, mut i) = ([[0.0; N]; 2], [[0.0; N]; N], 0);
        while i < N {
            let k = i as i32;
            (magics[0][i], magics[1][i]) = (magic(w * (k + 1 - 2 * n)), magic(w * (k + 1 - n)));
            let row =
                if i + 1 < N { centred_power(p, w * (k + 1 - n), width) } else { signed_limbs(p, width) };
            fold[i] = Self::weigh(row, w, n - 1 - k);
            i += 1;
        }
        let modulus = Self::weigh(signed_limbs(p, width), w, -n);
        Self {
            magic: magics,
            fold,
            minus_inverse: prime::minus_inverse(p, width) as f64,
            modulus,
            r: Self::weigh(centred_power(p, w * n, width), w, -n),
            r_squared: Self::weigh(centred_power(p, 2 * w * n, width), w, -n),
            unit: Self::weigh(centred_power(p, 0, width), w, -n),
            division: [1.0 / modulus[N - 1], magic(0)],
        }
    }

    #[inline(always)]
    fn magic<V: Doubles>(&self, column: usize) -> V {
        constant(&self.magic[column / N][column % N])
    }

    /// Gives limb j the weight 2^(width (first + j)).
    const fn weigh(limbs: [i64; N], width: i32, first: i32) -> [f64; N] {
        let (mut weighed, mut j) = ([0.0; N], 0);
        while j < N {
            weighed[j] = limbs[j] as f64 * power_of_two(width * (first + j as i32));
            j += 1;
        }
        weighed
    }
}

/// Reads a value from memory at this very point. Left alone, the compiler would load all operands at the start, and
/// the engine would run out of registers.
#[inline(always)]
fn fetch<T: Copy>(place: &T) -> T {
    // SAFETY: the pointer is that of a live place.
    unsafe { (&raw const *place).read_volatile() }
}

/// A constant in both lanes. It is loaded, since V8 builds a vector literal from integer registers at each use.
#[inline(always)]
fn constant<V: Doubles>(value: &f64) -> V {
    V::splat(fetch(value))
}

impl<P: Prime, V: Doubles, const N: usize> DoubleKernel<P, V, N> {
    const WIDTH: usize = prime::limb_width(P::BITS, N);
    const TABLE: &Table<N> = &Table::new(&P::MODULUS, Self::WIDTH);

    #[inline(always)]
    const fn weight(limb: usize) -> i32 {
        Self::WIDTH as i32 * (limb as i32 - N as i32)
    }

    /// The limbs of one lane of a carried pair, as integers.
    #[inline(always)]
    fn integers(a: &[V; N], lane: usize) -> [i64; N] {
        array(|i| a[i].to_integer(lane, Self::weight(i)))
    }

    fn times_constant(a: &[V; N], factor: &[f64; N]) -> [V; N] {
        let mut product = array(|i| constant(&factor[i]));
        let place = &raw mut product;
        // SAFETY: the pointer is that of a live place.
        unsafe { Self::mul(place, place, a) };
        Self::carry(&product)
    }
}

impl<P: Prime, V: Doubles, const N: usize> Kernel for DoubleKernel<P, V, N> {
    type Prime = P;
    type Pair = [V; N];

    #[inline(always)]
    fn one() -> [V; N] {
        array(|i| constant::<V>(&Self::TABLE.r[i]))
    }

    #[inline(always)]
    fn add(a: &[V; N], b: &[V; N]) -> [V; N] {
        array(|i| a[i].add(b[i]))
    }

    #[inline(always)]
    fn sub(a: &[V; N], b: &[V; N]) -> [V; N] {
        array(|i| a[i].sub(b[i]))
    }

    #[inline(always)]
    fn scale(a: &[V; N], [low, high]: [i32; 2]) -> [V; N] {
        let factors = V::splat(low.into()).shuffle::<0, 2>(V::splat(high.into()));
        array(|i| a[i].mul(factors))
    }

    #[inline(always)]
    fn shuffle<const I: usize, const J: usize>(a: &[V; N], b: &[V; N]) -> [V; N] {
        array(|i| a[i].shuffle::<I, J>(b[i]))
    }

    /// Subtracts the multiple of p that the top limb suggests, then carries all limbs at once.
    #[inline(always)]
    fn carry(a: &[V; N]) -> [V; N] {
        let p = |i: usize| constant::<V>(&Self::TABLE.modulus[i]);
        let [reciprocal, to_integers] = Self::TABLE.division.each_ref().map(constant::<V>);
        let (top, minus_quotient) = a[N - 1].divide(p(N - 1), reciprocal, to_integers);
        let mut limbs = [top; N];
        let mut excess = top;
        unroll!(i < N - 1 => {
            let (limb, next) = minus_quotient.mul_add(p(i), a[i]).round(Self::TABLE.magic(N + i));
            (limbs[i], excess) = (if i == 0 { limb } else { limb.add(excess) }, next);
        });
        limbs[N - 1] = top.add(excess);
        limbs
    }

    #[inline(never)]
    unsafe fn mul(out: *mut [V; N], a: *const [V; N], b: &[V; N]) {
        // SAFETY: the caller's promise.
        unsafe {
            reduce(
                Self::TABLE,
                out,
                #[inline(always)]
                |block| block.add_product(&*a, b),
            )
        }
    }

    #[inline(never)]
    fn sqr(out: &mut MaybeUninit<[V; N]>, a: &[V; N]) {
        // SAFETY: the pointer is that of a live place.
        unsafe {
            reduce(
                Self::TABLE,
                out.as_mut_ptr(),
                #[inline(always)]
                |block| block.add_square(a),
            )
        }
    }

    #[inline(never)]
    fn sum_of_products(out: &mut MaybeUninit<[V; N]>, [a, b]: [&[V; N]; 2], [c, d]: [&[V; N]; 2]) {
        // SAFETY: the pointer is that of a live place.
        unsafe {
            reduce(
                Self::TABLE,
                out.as_mut_ptr(),
                #[inline(always)]
                |block| {
                    block.add_product(a, b);
                    block.add_product(c, d);
                },
            )
        }
    }

    #[inline(never)]
    fn load(integers: [&U384; 2]) -> [V; N] {
        let limbs = array(
            #[inline(always)]
            |i| {
                let [(low, bits), (high, _)] = integers.map(|x| prime::unsigned_limb::<P>(x, i, Self::WIDTH));
                V::from_integers([low, high], bits as u32, Self::weight(i))
            },
        );
        Self::times_constant(&limbs, &Self::TABLE.r_squared)
    }

    #[inline(never)]
    fn store(a: &[V; N]) -> [U384; 2] {
        let plain = Self::times_constant(a, &Self::TABLE.unit);
        [0, 1].map(|lane| prime::canonical::<P, N>(&Self::integers(&plain, lane), Self::WIDTH))
    }

    #[inline(never)]
    fn are_zero(a: &[V; N]) -> [Mask; 2] {
        let carried = Self::carry(a);
        [0, 1].map(|lane| Mask::all_zero(&Self::integers(&carried, lane).map(i64::cast_unsigned)))
    }
}
