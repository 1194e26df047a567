//! Tests the kernels for 2^127 - c against big integers, with limbs at the edges of their stated bounds.

use fourfold::field::f43::F43;
use fourfold::field::f64x2::Doubles;
use fourfold::field::i43::{I43, I43Limb};
use fourfold::field::quadratic::Quadratic;
use fourfold::field::u127::U127;
use fourfold::field::{Arithmetic, Encoded, Field, Lanes, Load};
use fourfold::fourq::FOURQ_C;
use fourfold::limbs::U256;
use fourfold::ted127::TED127_C;
use num_bigint::BigInt;
use num_integer::Integer;

use crate::bounded::{BoundedDoubles, BoundedLimb};
use crate::support::{Seeded, big, power_of_two, words};

type Pair = [BigInt; 2];

fn canonical(c: i64, parts: Pair) -> U256 {
    let [re, im] = parts.map(|part| part.mod_floor(&(power_of_two(127) - c)));
    words(&(re + (im << 128)))
}

fn product([a, b]: &Pair, [c, d]: &Pair) -> Pair {
    [a * c - b * d, a * d + b * c]
}

/// Draws the limbs of an element of Fp2, and returns them with their value. Each limb is within `bounds`, and most
/// are at an edge.
fn extreme(random: &mut Seeded, bounds: [i64; 3], weights: [usize; 3]) -> ([[i64; 3]; 2], Pair) {
    let limbs = [0, 1].map(|_| {
        bounds.map(|bound| {
            // Set low bits maximise the error of the approximate sum.
            let (inside, ones) = (random.word() as i64 % bound, (bound - (1 << 14)) | ((1 << 14) - 1));
            random.pick(&[bound, -bound, bound, -bound, ones, -ones, inside, 0, -1])
        })
    });
    (
        limbs,
        limbs.map(|part| part.iter().zip(weights).map(|(&limb, weight)| BigInt::from(limb) << weight).sum()),
    )
}

/// Draws an element of this magnitude. A reduced limb can exceed half its range by a carry of less than 1 / 64 of
/// that.
fn integers<T: I43Limb>(random: &mut Seeded, magnitude: i64) -> ([[T; 3]; 2], Pair) {
    let bounds = [42, 42, 40].map(|bits| magnitude * (65 << (bits - 6)));
    let (limbs, value) = extreme(random, bounds, [0, 43, 86]);
    (limbs.map(|part| [0, 1, 2].map(|i| T::new(part[i], bounds[i]))), value)
}

/// Two elements of magnitude 2^`log`.
fn doubles(random: &mut Seeded, log: u32) -> ([[BoundedDoubles; 3]; 2], [Pair; 2]) {
    let (bits, weights) = ([42, 41, 41].map(|bits| bits + log), [0, 43, 85]);
    let [(low, low_value), (high, high_value)] =
        [0, 1].map(|_| extreme(random, bits.map(|b| 1 << b), weights));
    let limb = |part: usize, i: usize| {
        BoundedDoubles::from_integers([low[part][i], high[part][i]], bits[i], weights[i] as i32)
    };
    ([0, 1].map(|part| [0, 1, 2].map(|i| limb(part, i))), [low_value, high_value])
}

fn check_integer_kernel<const C: i64>() {
    let (f, mut random) = (I43::<C, BoundedLimb>::default(), Seeded(1));
    for _ in 0..5000 {
        let ((a, x), (b, y), (c, z)) =
            (integers(&mut random, 3), integers(&mut random, 4), integers(&mut random, 2));
        assert_eq!(f.store(&f.mul(&a, &b)), canonical(C, product(&x, &y)));
        assert_eq!(f.store(&f.sqr(&c)), canonical(C, product(&z, &z)));
        assert_eq!(f.store(&f.carry(&b)), canonical(C, y.clone()));
        assert_eq!(f.store(&b), canonical(C, y));
    }
}

fn check_double_kernel<const C: i64>() {
    let (f, mut random) = (F43::<BoundedDoubles, C>::default(), Seeded(2));
    for round in 0..3000 {
        let log = 1 + round % 5;
        let ((a, x), (b, y), (c, z)) =
            (doubles(&mut random, log), doubles(&mut random, 6 - log), doubles(&mut random, 3));
        for lane in 0..2 {
            assert_eq!(f.store_lane(&f.mul(&a, &b), lane), canonical(C, product(&x[lane], &y[lane])));
            assert_eq!(f.store_lane(&f.sqr(&c), lane), canonical(C, product(&z[lane], &z[lane])));
            assert_eq!(f.store_lane(&c, lane), canonical(C, z[lane].clone()));
        }
    }
}

/// The kernel's sums are largest where every word is, and the test profile stops on any overflow. So the words at
/// the ends of their ranges cover its bounds.
fn check_wide_kernel<const C: i64>() {
    let (f, p, mut random) = (U127::<C>::default(), power_of_two(127) - C, Seeded(5));
    let mut draw = || {
        let parts: Pair = [0, 1].map(|_| {
            let (any, minus_c) = ([random.word(), random.word() >> 1], C.wrapping_neg() as u64);
            let low = random.pick(&[0, 1, minus_c - 1, minus_c, u64::MAX, 1 << 63, any[0]]);
            let high = random.pick(&[0, 1, u64::MAX >> 1, (u64::MAX >> 1) - 1, 1 << 62, any[1]]);
            big(&[low, high, 0, 0]).min(&p - 1)
        });
        (f.load(&canonical(C, parts.clone())), parts)
    };
    for _ in 0..30_000 {
        let ((a, x), (b, y)) = (draw(), draw());
        assert_eq!(f.store(&f.mul(&a, &b)), canonical(C, product(&x, &y)));
        assert_eq!(f.store(&f.sqr(&a)), canonical(C, product(&x, &x)));
        assert_eq!(f.store(&f.add(&a, &b)), canonical(C, [&x[0] + &y[0], &x[1] + &y[1]]));
        assert_eq!(f.store(&f.sub(&a, &b)), canonical(C, [&x[0] - &y[0], &x[1] - &y[1]]));
        let in_base = [f.base().sqr(&a[0]), f.base().mul(&a[1], &b[1])];
        assert_eq!(f.store(&in_base), canonical(C, [&x[0] * &x[0], &x[1] * &y[1]]));
    }
}

#[test]
fn wide_kernel_is_exact_at_its_bounds() {
    check_wide_kernel::<TED127_C>();
    check_wide_kernel::<FOURQ_C>();
}

#[test]
fn integer_kernel_is_exact_at_its_bounds() {
    check_integer_kernel::<TED127_C>();
    check_integer_kernel::<FOURQ_C>();
}

#[test]
fn double_kernel_is_exact_at_its_bounds() {
    check_double_kernel::<TED127_C>();
    check_double_kernel::<FOURQ_C>();
}

#[test]
#[should_panic(expected = "could overflow")]
fn the_intervals_flag_integers_past_their_bounds() {
    let a = integers::<BoundedLimb>(&mut Seeded(3), 8).0;
    I43::<TED127_C, _>::default().mul(&a, &a);
}

#[test]
#[should_panic(expected = "could leave its binade")]
fn the_intervals_flag_doubles_past_their_bounds() {
    let a = doubles(&mut Seeded(3), 4).0;
    F43::<_, TED127_C>::default().mul(&a, &a);
}

#[test]
fn values_next_to_multiples_of_p_become_canonical() {
    let (f, p) = (I43::<TED127_C>::default(), power_of_two(127) - TED127_C);
    for multiple in -3..=3 {
        for offset in [-TED127_C - 1, -TED127_C, -1, 0, 1, TED127_C - 1, TED127_C, TED127_C + 1] {
            let limbs = [offset - multiple * TED127_C, 0, multiple << 41];
            let expected = BigInt::from(offset).mod_floor(&p);
            assert_eq!(big(&f.store(&[limbs, [0; 3]])), expected);
            assert_eq!(f.is_zero(&[[0; 3], limbs]).declassify(), offset == 0);
        }
    }
}

#[test]
fn inverses_and_roots_undo_products() {
    let (f, mut random) = (I43::<TED127_C, BoundedLimb>::default(), Seeded(4));
    let non_square = f.load(&[1, 0, 1, 0]);
    for round in 0..300 {
        let [mut x, v] = [0, 1].map(|_| f.carry(&integers(&mut random, 1).0));
        // A root with one part zero takes each of the special paths.
        if round % 3 < 2 {
            x[round % 3] = f.zero()[0];
        }
        if (f.is_zero(&x) | f.is_zero(&v)).declassify() {
            continue;
        }
        assert!(f.equal(&f.mul(&v, &f.inv(&v)), &f.one()).declassify());
        let u = f.mul(&f.sqr(&x), &v);
        let root = f.sqrt_ratio_vartime(&u, &v).unwrap();
        assert!((f.equal(&root, &x) | f.equal(&root, &f.neg(&x))).declassify());
        assert!(f.sqrt_ratio_vartime(&f.mul(&u, &non_square), &v).is_none());
        assert!(f.sqrt_ratio_vartime(&u, &f.zero()).is_none());
    }
    assert!(f.is_zero(&f.inv(&f.zero())).declassify());
}
