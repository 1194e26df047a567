//! Tests that the digits of every recoding add up to its input, for all small integers and some long ones.

use fourfold::recode::columns::Columns;
use fourfold::recode::comb::Comb;
use fourfold::recode::regular::Regular;
use fourfold::recode::wnaf::wnaf_vartime;
use num_bigint::BigInt;

use crate::support::{Seeded, big};

/// Integers with the number of bits that they are recoded for.
fn samples() -> impl Iterator<Item = ([u64; 4], usize)> {
    let mut random = Seeded(8);
    (0..512).map(|k| ([k, 0, 0, 0], 9)).chain((0..200).map(move |_| (random.words(), 256)))
}

fn value(digits: impl IntoIterator<Item = (usize, i32)>) -> BigInt {
    digits.into_iter().map(|(position, digit)| BigInt::from(digit) << position).sum()
}

#[test]
fn wnaf_digits_are_odd_small_and_apart() {
    for ((k, bits), width) in samples().flat_map(|sample| [2, 3, 5, 16].map(|width| (sample, width))) {
        let (mut digits, negative) = (vec![0; bits + 1], k[0] & 2 == 0);
        let length = wnaf_vartime(&k, negative, width, &mut digits);
        let used: Vec<_> =
            digits.iter().map(|&d| i32::from(d)).enumerate().filter(|(_, d)| *d != 0).collect();
        assert_eq!(length, used.last().map_or(0, |(position, _)| position + 1));
        assert!(used.iter().all(|(_, digit)| digit % 2 != 0 && digit.abs() < 1 << (width - 1)));
        assert!(used.windows(2).all(|pair| pair[1].0 - pair[0].0 >= width));
        assert_eq!(value(used), if negative { -big(&k) } else { big(&k) });
    }
}

#[test]
fn regular_windows_equal_the_loop_of_algorithm_4() {
    for ((k, bits), w) in samples().flat_map(|sample| [2, 4, 6].map(|w| (sample, w))) {
        let (shape, mut rest) = (Regular::new(bits, w), big(&k) | BigInt::from(1));
        for i in 0..shape.digits {
            let expected =
                if i + 1 < shape.digits { &rest % (1 << w) - (1 << (w - 1)) } else { rest.clone() };
            let digit = shape.digit(&k, i);
            assert_eq!(BigInt::from(digit.signed(2 * digit.index + 1)), expected);
            rest = (rest - expected) >> (w - 1);
        }
    }
}

#[test]
fn sign_aligned_columns_give_back_each_row() {
    let mut random = Seeded(9);
    let small = (0..1 << 10).map(|both| ([both % 32, both / 32, 31, 0].map(|k| [k, 0]), 5));
    let long = (0..400).map(|i| (random.words::<4>().map(|k| [k >> (i % 2), 0]), 64 - i % 2));
    for (rows, bits) in small.chain(long) {
        let columns = Columns::new(&rows, bits);
        for (row, k) in rows.iter().enumerate() {
            let digits = (0..=bits)
                .map(|i| (i, columns.digit(i).signed((columns.digit(i).index << 1 | 1) >> row & 1)));
            assert_eq!(value(digits), BigInt::from(k[0] | u64::from(row == 0)));
        }
    }
}

#[test]
fn combs_read_every_digit_once() {
    for (blocks, teeth, spacing) in [(26, 5, 2), (1, 4, 64), (43, 6, 1)] {
        let comb = Comb { blocks, teeth, spacing };
        for (k, _) in samples().step_by(7) {
            let digits = (0..comb.bits()).map(|position| {
                let (block, tooth) = (position / spacing / teeth, position / spacing % teeth);
                let digit = comb.digit(&k, block, position % spacing);
                let agrees = tooth + 1 == teeth || digit.index >> tooth & 1 == 1;
                (position, if agrees { digit.signed(1) } else { -digit.signed(1) })
            });
            assert_eq!(value(digits), big(&k) | BigInt::from(1));
        }
    }
}
