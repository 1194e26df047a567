//! Tests every set of 64-bit kernels against big integers, on words that are chosen to cause carries.

use fourfold::field::Encoded;
use fourfold::field::limb64::{Fp2, Fp256, Halves, Kernel, Kernels, Portable, fold_limit};
use num_bigint::BigInt;
use num_integer::Integer;

use crate::support::{Seeded, big, power_of_two, words};

/// Seeded words, three in four of them next to a point where a sum or a fold wraps.
struct CarryHeavy {
    random: Seeded,
    d: u64,
}

impl CarryHeavy {
    fn words<const N: usize>(&mut self) -> [u64; N] {
        let d = self.d;
        let edges = [0, 0, 0, u64::MAX, u64::MAX, u64::MAX, 1 << 63, 1 << 32, !0 << 32, d, !d, u64::MAX / d];
        std::array::from_fn(|_| {
            let choice = self.random.word() >> 32;
            let nudge = [0, 0, 1, u64::MAX][choice as usize / 16 % 4];
            edges
                .get(choice as usize % 16)
                .map_or_else(|| self.random.word(), |edge| edge.wrapping_add(nudge))
        })
    }

    /// A factor whose product with `a` is, modulo `modulus`, within a few d of zero. Random words reach
    /// the last fold of a product once in 2^90 tries; these reach it about every other time.
    fn cofactor_near_zero<const N: usize>(
        &mut self,
        a: &[u64; N],
        offset: &BigInt,
        modulus: &BigInt,
    ) -> [u64; N] {
        let target = BigInt::from(self.random.word() % (8 * self.d)) - 4 * self.d - offset;
        words(&(target * big(a).modinv(modulus).unwrap_or_default()).mod_floor(modulus))
    }
}

fn check_kernel<K: Kernel<N>, const N: usize>(kernel: K, d: u64) {
    let modulus = power_of_two(64 * N) - d;
    let mut source = CarryHeavy { random: Seeded(d), d };
    for round in 0..3000 {
        let a = source.words::<N>();
        let b =
            if round % 16 == 0 { source.cofactor_near_zero(&a, &0.into(), &modulus) } else { source.words() };
        let factor = source.words::<1>()[0] as u32;
        let (x, y) = (big(&a), big(&b));
        for (name, result, expected) in [
            ("add", kernel.add(&a, &b, d), &x + &y),
            ("sub", kernel.sub(&a, &b, d), &x - &y),
            ("mul", kernel.mul(&a, &b, d), &x * &y),
            ("sqr", kernel.sqr(&a, d), &x * &x),
            ("mul_small", kernel.mul_small(&a, factor, d), &x * factor),
        ] {
            assert!((big(&result) - expected).is_multiple_of(&modulus), "{name}, d = {d}: {a:x?} {b:x?}");
        }
    }
}

fn check_complex<K: Kernels>(kernel: K, d: u64) {
    let modulus = power_of_two(128) - d;
    let mut source = CarryHeavy { random: Seeded(d), d };
    for round in 0..4000 {
        let (a, mut b) = ([source.words(), source.words()], [source.words(), source.words()]);
        match round % 16 {
            0 => b[0] = source.cofactor_near_zero(&a[0], &-(big(&a[1]) * big(&b[1])), &modulus),
            1 => b[1] = source.cofactor_near_zero(&a[0], &(big(&a[1]) * big(&b[0])), &modulus),
            _ => {}
        }
        for (name, result, b) in
            [("mul", kernel.mul_complex(&a, &b, d), b), ("sqr", kernel.sqr_complex(&a, d), a)]
        {
            let [x, y, z, w] = [&a[0], &a[1], &b[0], &b[1]].map(|part| big(part));
            for (part, expected) in result.iter().zip([&x * &z - &y * &w, &x * &w + &y * &z]) {
                assert!((big(part) - expected).is_multiple_of(&modulus), "{name}, d = {d}: {a:x?} {b:x?}");
            }
        }
    }
}

/// `norm` maps an element's canonical words to Fp, where Euler's criterion tells the squares.
fn check_field<F: Encoded>(f: &F, p: &BigInt, part_words: usize, norm: impl Fn(&[u64; 4]) -> BigInt) {
    let mut source = CarryHeavy { random: Seeded(7), d: words::<1>(p)[0].wrapping_neg() };
    for multiple in [BigInt::ZERO, p.clone(), 2 * p].iter().filter(|m| m.bits() <= 64 * part_words as u64) {
        let zero = f.load(&words(multiple));
        assert!(f.is_zero(&zero).declassify() && f.is_zero_vartime(&zero));
    }
    assert!(f.is_zero(&f.inv(&f.zero())).declassify());
    assert!(f.sqrt_ratio_vartime(&f.one(), &f.zero()).is_none());
    for _ in 0..60 {
        let raw = source.words();
        let (u, v) = (f.load(&raw), f.load(&[source.random.word(), 1, 2, 3]));
        let stored = f.store(&u);
        for (part, raw) in stored.chunks(part_words).zip(raw.chunks(part_words)) {
            assert_eq!(big(part), big(raw) % p);
        }
        assert_eq!(f.is_zero(&u).declassify(), stored == [0; 4]);
        assert_eq!(f.is_zero_vartime(&u), stored == [0; 4]);
        assert_eq!(f.store(&f.mul(&f.mul(&u, &v), &f.inv(&v))), stored);
        assert_eq!(f.store(&f.mul_small(&u, -3)), f.store(&f.mul(&u, &f.small(-3))));
        for constant in [[5, 6, 0, 0], [0, 0, 5, 6], [5, 0, 0, 6]].map(|words| f.load(&words)) {
            assert_eq!(f.store(&f.mul_coefficient(&u, &constant)), f.store(&f.mul(&u, &constant)));
        }
        assert!(f.is_zero(&f.add(&f.small(-3), &f.small(3))).declassify());

        let is_square = norm(&f.store(&f.mul(&u, &v))).modpow(&(p >> 1), p) <= BigInt::from(1);
        let square = f.sqrt_ratio_vartime(&u, &v).map(|root| f.store(&f.mul(&f.sqr(&root), &v)));
        assert_eq!(square, is_square.then_some(stored));
    }
}

fn check_back_end<K: Kernels>(kernel: K) {
    for d in [2, 2 * 5997, 40557, 2 * 58309, fold_limit(2) - 1] {
        check_kernel::<K, 2>(kernel, d);
        check_complex(kernel, d);
    }
    for d in [189, 45717, (1 << 32) + 977, fold_limit(4) - 1] {
        check_kernel::<K, 4>(kernel, d);
    }
    for (bits, c) in [(127, 1), (127, 5997), (127, 58309), (128, 40557)] {
        let p = power_of_two(bits) - c;
        check_field(&Fp2::new(kernel, &words(&p)), &p, 2, |a| big(&a[..2]).pow(2) + big(&a[2..]).pow(2));
    }
    for (bits, c) in [(255, 19), (256, 189), (256, 1539), (256, (1u64 << 32) + 977)] {
        let p = power_of_two(bits) - c;
        check_field(&Fp256::new(kernel, &words(&p)), &p, 4, |a| big(a));
    }
}

#[test]
fn portable_kernels_match_big_integers() {
    check_back_end(Portable);
}

#[test]
fn kernels_on_halves_match_big_integers() {
    check_back_end(Halves);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn assembly_kernels_match_big_integers() {
    let kernel = fourfold::field::limb64::Adx::detect();
    assert_eq!(kernel.is_some(), is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("adx"));
    kernel.into_iter().for_each(check_back_end);
}

#[test]
#[should_panic]
fn a_prime_far_from_a_power_of_two_is_refused() {
    Fp2::new(Portable, &[3, 1 << 62, 0, 0]);
}
