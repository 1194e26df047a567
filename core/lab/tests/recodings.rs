//! The variable-time recodings, and the core's multiplications over the integers modulo n.

use fourfold::ct::Mask;
use fourfold::limbs;
use fourfold::scalar::SubScalar;
use fourfold_lab::papers::Sampler;
use fourfold_lab::zn::Zn;
use fourfold_study::mul::joint::joint_sparse_vartime;
use fourfold_study::mul::precompute::Images;
use fourfold_study::mul::windowed::{OddMultiples, Terms, multiply_vartime, multiply_with_fixed_vartime};
use fourfold_study::recode::jsf::jsf_vartime;
use fourfold_study::recode::sparse::Recoding;
use num_bigint::{BigInt, BigUint};

fn recodings() -> Vec<Recoding> {
    let fractional = [1, 3, 5, 7, 9, 13, 21, 127].map(|max_digit| Recoding::Fractional { max_digit });
    let sliding = (2..=7).map(|width| Recoding::SlidingNaf { width });
    [Recoding::Binary, Recoding::NAF, Recoding::Wnaf { width: 5 }]
        .into_iter()
        .chain(fractional)
        .chain(sliding)
        .collect()
}

fn digits(recoding: Recoding, k: &BigUint) -> Vec<i16> {
    let words: [u64; 4] = limbs::resize(&k.to_u64_digits());
    // The buffer is no longer than the contract requires.
    recoding.recode_vartime(&SubScalar::positive(words), &mut vec![0; k.bits() as usize + 1]).to_vec()
}

fn random(count: usize) -> Vec<BigUint> {
    let mut sampler = Sampler::new("recodings");
    (0..count).map(|_| sampler.below(&(BigUint::from(1u8) << 256))).collect()
}

fn signed(k: i64) -> SubScalar {
    SubScalar { magnitude: [k.unsigned_abs(), 0, 0, 0], negative: Mask::public(k < 0) }
}

#[test]
fn digits_sum_to_the_scalar_and_use_the_whole_table() {
    let all_ones = (1..=256).map(|bits| (BigUint::from(1u8) << bits) - 1u8);
    let scalars: Vec<BigUint> = (0..1024u32).map(BigUint::from).chain(all_ones).chain(random(50)).collect();
    for recoding in recodings() {
        let mut largest = 0;
        for k in &scalars {
            let digits = digits(recoding, k);
            let sum = digits.iter().rev().fold(BigInt::ZERO, |sum, &digit| 2 * sum + digit);
            assert_eq!(sum, k.clone().into(), "{recoding:?}");
            assert!(digits.iter().all(|digit| *digit == 0 || digit % 2 != 0) && digits.last() != Some(&0));
            largest = digits.iter().map(|digit| digit.unsigned_abs()).fold(largest, u16::max);
        }
        assert_eq!(usize::from(largest), 2 * recoding.table_size() - 1, "{recoding:?}");
    }
}

#[test]
fn densities_are_the_published_ones() {
    let scalars = random(200);
    let spacings = [
        (Recoding::Binary, 2.0),
        (Recoding::NAF, 3.0),
        (Recoding::Fractional { max_digit: 13 }, 5.75),
        (Recoding::Fractional { max_digit: 5 }, 4.5),
        (Recoding::SlidingNaf { width: 4 }, 5.25),
        (Recoding::SlidingNaf { width: 5 }, 6.375),
    ];
    for (recoding, spacing) in spacings {
        let weight = scalars.iter().flat_map(|k| digits(recoding, k)).filter(|&digit| digit != 0).count();
        let measured = 256.0 * 200.0 / weight as f64;
        assert!((measured / spacing - 1.0).abs() < 0.025, "{recoding:?}: one digit in {measured}");
    }
}

#[test]
fn a_full_fractional_window_is_the_wnaf() {
    for (k, width) in random(40).iter().zip((2..=8).cycle()) {
        let fractional = Recoding::Fractional { max_digit: (1 << (width - 1)) - 1 };
        assert_eq!(digits(fractional, k), digits(Recoding::Wnaf { width }, k));
    }
}

#[test]
fn the_joint_sparse_form_has_the_three_properties_that_define_it() {
    for k in (0..128u64).flat_map(|a| (0..128).map(move |b| [a, b])) {
        let mut columns = [[0; 2]; 10];
        jsf_vartime(&k.map(|k| SubScalar::positive([k])), &mut columns[..8]);
        assert!(columns.windows(3).all(|three| three.contains(&[0, 0])), "{k:?}");
        for row in 0..2 {
            assert_eq!(
                columns.iter().rev().fold(0, |sum, column| 2 * sum + i64::from(column[row])),
                k[row] as i64
            );
            for pair in columns.windows(2).filter(|pair| pair[0][row] * pair[1][row] != 0) {
                assert_eq!(pair[0][row], pair[1][row], "{k:?}");
                assert!(pair[1][1 - row] != 0 && pair[0][1 - row] == 0, "{k:?}");
            }
        }
    }
}

#[test]
fn each_single_call_returns_the_sum_over_the_integers() {
    const N: i64 = 1_000_003;
    let g = Zn(N as u64);
    // The points are 1 and 777, and their images under multiplication by 5000.
    let images = Images { bases: &[1, 777], sources: &[0, 1], map: &|_, p: &mut u64| *p = *p * 5000 % g.0 };
    let fixed_recoding = Recoding::SlidingNaf { width: 6 };
    let fixed_point = Images { bases: &[31], sources: &[], map: &|_, _| {} };
    let fixed_tables = OddMultiples::<u64, 21>::new_vartime(&g, &fixed_point, fixed_recoding.table_size());
    for k in -300..300 {
        let ks = [k, 3 * k + 1, k * k - 9, 40 - k];
        let (scalars, sum) = (ks.map(signed), ks[0] + 777 * ks[1] + 5000 * (ks[2] + 777 * ks[3]));
        let residue = |value: i64| value.rem_euclid(N) as u64;
        let fixed =
            Terms { recoding: fixed_recoding, scalars: &scalars[2..3], tables: fixed_tables.entries() };
        for recoding in recodings() {
            assert_eq!(multiply_vartime::<_, u64, 256>(&g, recoding, &scalars, &images), residue(sum));
            let both = multiply_with_fixed_vartime::<_, u64, _, 256>(&g, &fixed, recoding, &scalars, &images);
            assert_eq!(both, residue(sum + 31 * ks[2]));
        }
        let pair = [scalars[2], scalars[3]];
        let joint = joint_sparse_vartime::<_, u64, u64, 4>(&g, &pair, &[1, 777], &mut [[0; 2]; 64]);
        assert_eq!(joint, residue(ks[2] + 777 * ks[3]));
    }
}
