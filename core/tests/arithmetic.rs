//! Tests masks, Montgomery arithmetic, inversion, powers and scalars against big integers.

use fourfold::ct::{self, Mask};
use fourfold::curves::generated::{FOURQ, SECP256K1, TED127};
use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, Field, roots, safegcd};
use fourfold::scalar::Scalar;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use crate::support::{Seeded, big, power_of_two, words};

#[test]
fn a_scan_reads_each_lane_from_its_own_entry() {
    let table: [[u64; 5]; 8] = std::array::from_fn(|entry| std::array::from_fn(|i| (10 * entry + i) as u64));
    for (even, odd) in (0..64).map(|both| (both / 8, both % 8)) {
        let mut found = [u64::MAX; 5];
        ct::scan(&mut found, &table, [even as u32, odd as u32]);
        assert_eq!(found, std::array::from_fn(|i| table[[even, odd][i % 2]][i]));
    }
    assert_eq!(Mask::per_lane([Mask::TRUE, Mask::FALSE]).select(&[1u64, 2, 3], &[4, 5, 6]), [1, 5, 3]);
}

fn check_montgomery<const L: usize>(p: BigInt) {
    let (f, mut random) = (Montgomery::<L>::new(words(&p)), Seeded(5));
    for _ in 0..500 {
        let (x, y) = (random.words::<L>(), random.words::<L>());
        let (a, b, x, y) = (f.element(&x), f.element(&y), big(&x), big(&y));
        let value = |element| big(&f.integer(&element));
        assert_eq!(value(f.add(&a, &b)), (&x + &y) % &p);
        assert_eq!(value(f.sub(&a, &b)), (&x - &y).mod_floor(&p));
        assert_eq!(value(f.mul(&a, &b)), &x * &y % &p);
        assert_eq!(value(f.inv(&a)), x.modinv(&p).unwrap_or_default());
    }
}

#[test]
fn montgomery_fields_of_every_width() {
    check_montgomery::<1>(power_of_two(64) - 59);
    check_montgomery::<2>(power_of_two(128) - 40557);
    check_montgomery::<4>(big(SECP256K1.order.n()));
    check_montgomery::<6>(power_of_two(384) - 317);
    check_montgomery::<6>(BigInt::from(251));
}

#[test]
fn inversion_of_every_residue_and_of_powers_of_two() {
    for x in 1..1009 {
        assert_eq!(safegcd::invert(&[x], &[1009])[0] * x % 1009, 1);
    }
    let n = big(SECP256K1.order.n());
    for x in (0..256).flat_map(|bits| [power_of_two(bits), &n - power_of_two(bits)]) {
        assert_eq!(big(&safegcd::invert(&words(&x), SECP256K1.order.n())), x.modinv(&n).unwrap());
    }
}

#[test]
fn powers_with_any_runs_of_ones() {
    let (f, mut random) = (Montgomery::new(SECP256K1.p), Seeded(6));
    for shift in 0..200 {
        let (base, mut exponent) = (random.words::<4>(), random.words::<4>());
        exponent[3] |= 1 << 10;
        let power = f.integer(&roots::power(&f, &f.element(&base), &exponent, shift % 4));
        assert_eq!(big(&power), big(&base).modpow(&(big(&exponent) >> (shift % 4)), &big(&SECP256K1.p)));
    }
}

#[test]
fn scalars_modulo_n() {
    let mut random = Seeded(7);
    for order in [TED127.order, FOURQ.order, SECP256K1.order] {
        let n = big(order.n());
        assert!(
            order.checked_vartime(order.n()).is_none() && order.checked_vartime(&words(&(&n - 1))).is_some()
        );
        for round in 0..300 {
            let wide = if round == 0 { [0xff; 64] } else { random.bytes() };
            let (a, b): (Scalar, Scalar) = (order.reduce_wide(&wide), order.reduce(&random.words()));
            assert_eq!(big(a.words()), BigInt::from_bytes_le(Sign::Plus, &wide) % &n);
            assert_eq!(big(order.mul(&a, &b).words()), big(a.words()) * big(b.words()) % &n);
            assert_eq!(big(order.half(&b).words()) * 2 % &n, big(b.words()));
        }
    }
}
