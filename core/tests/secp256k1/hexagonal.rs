use crate::support::{big, power_of_two, words};
use fourfold::ct::Mask;
use fourfold::curves::generated::SECP256K1;
use fourfold::recode::hexagonal::{HexagonalDigit, ORBITS, STEP, digits};
use fourfold::scalar::SubScalar;
use fourfold::secp256k1::HEXAGONAL_DIGITS;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

fn value(digit: &HexagonalDigit) -> [i64; 2] {
    let turns = digit.power().map(|mask| usize::from(mask.declassify()));
    let turned = (0..turns[0] + 2 * turns[1]).fold(ORBITS[digit.orbit() as usize], |[a, b], _| [-b, a - b]);
    turned.map(|part| if digit.negative().declassify() { -part } else { part })
}

fn small(k: i64) -> SubScalar {
    SubScalar { magnitude: [k.unsigned_abs(), 0, 0, 0], negative: Mask::public(k < 0) }
}

fn sum(digits: &[HexagonalDigit]) -> [BigInt; 2] {
    [0, 1].map(|j| digits.iter().rev().fold(BigInt::ZERO, |sum, digit| (sum << STEP) + value(digit)[j]))
}

fn square(radius: i64) -> impl Iterator<Item = [i64; 2]> {
    (-radius..=radius).flat_map(move |a| (-radius..=radius).map(move |b| [a, b]))
}

fn basis() -> [[BigInt; 2]; 2] {
    let signed = |entry: &[u64; 3]| big(entry) - power_of_two(192) * (entry[2] >> 63);
    [0, 1].map(|row| [0, 1].map(|j| signed(&SECP256K1.lattice.basis[row][j])))
}

#[test]
fn digits_add_up_all_over_the_cell_and_at_its_corners() {
    let [u, v] = basis();
    for [s, t] in square(32) {
        let k: [BigInt; 2] = [0, 1].map(|j| (&u[j] * s + &v[j] * t) / 64);
        let [k0, k1] = k
            .each_ref()
            .map(|k| SubScalar { magnitude: words(k), negative: Mask::public(*k < BigInt::ZERO) });
        assert_eq!(sum(&digits::<HEXAGONAL_DIGITS>([&k0, &k1])), k);
    }
}

#[test]
fn digits_add_up_for_every_small_pair() {
    for [a, b] in square(130) {
        assert_eq!(sum(&digits::<3>([&small(a), &small(b)])), [a.into(), b.into()]);
    }
}

/// What remains for the top digit is within sqrt(19) / 7 of the decomposition's cell, scaled down. So every integer
/// point that is not a digit must be further from the cell than that.
#[test]
fn the_top_digit_holds_what_is_left_of_any_scalar() {
    let scaled = |entry: BigInt| entry.to_f64().unwrap() / 2f64.powi((STEP * (HEXAGONAL_DIGITS - 1)) as i32);
    let [u, v] = basis().map(|row| row.map(scaled));
    let length = |[a, b]: [f64; 2]| (a * a - a * b + b * b).sqrt();
    let area = |p: [f64; 2], q: [f64; 2]| (p[0] * q[1] - p[1] * q[0]).abs() * 0.75f64.sqrt();
    let longest_digit =
        ORBITS.map(|digit| length(digit.map(|part| part as f64))).into_iter().fold(0.0, f64::max);
    for [a, b] in square(12).filter(|&[a, b]| value(&digits::<1>([&small(a), &small(b)])[0]) != [a, b]) {
        // The distance past the pair of the cell's sides that is parallel to `side`.
        let past = |side| (area([a as f64, b as f64], side) - area(u, v) / 2.0) / length(side);
        assert!(past(u).max(past(v)) > longest_digit / 7.0 + 1e-6, "({a}, {b}) could be left over");
    }
}

/// The incomplete formulas rely on this: a partial sum, plus or minus a digit, is never a non-zero lattice point.
/// Each is within two digits of the cell or a scaled-down copy of it, so its coordinates in the basis are below 1.
#[test]
fn no_partial_sum_comes_near_another_point_of_the_lattice() {
    let [u, v] = basis();
    let determinant = (&u[0] * &v[1] - &u[1] * &v[0]).magnitude().clone();
    let longest_part = ORBITS.as_flattened().iter().max().unwrap();
    for row in [u, v] {
        let reach = (row[0].magnitude() + row[1].magnitude()) * (4 * longest_part) as u64;
        assert!(reach * 4u8 < determinant);
    }
}
