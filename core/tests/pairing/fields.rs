use fourfold::field::montgomery::fp2::Fp2;
use fourfold::field::montgomery::lanes::{Fp, Kernel};
use fourfold::field::montgomery::prime::Prime;
use fourfold::field::{Arithmetic, Field};
use fourfold::pairing::{Bls12_381Prime, Bls12_381Scalars, Bn254Prime};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::model::{Element, Model};
use crate::bounded::{BoundedColumn, BoundedDoubles};
use crate::support::{Seeded, big, words};

/// Pairs of integers below p: the edges, then seeded ones with long runs of ones and zeros.
fn samples(p: &BigInt) -> Vec<Element> {
    let mut random = Seeded(381);
    let edges: [BigInt; 5] = [0.into(), 1.into(), p - 1, p >> 1, (p >> 1) + 1];
    let edges = edges.iter().flat_map(|a| edges.iter().map(move |b| [a.clone(), b.clone()]));
    edges.chain((0..60).map(|_| [0, 1].map(|_| big(&random.words::<6>()) % p))).collect()
}

fn load<K: Kernel>(a: &Element) -> K::Pair {
    K::load([&words(&a[0]), &words(&a[1])])
}

fn store<K: Kernel>(a: &K::Pair) -> Element {
    K::store(a).map(|integer| big(&integer))
}

fn check_fp<K: Kernel>() {
    let (f, p) = (Fp::<K>::NEW, big(&K::Prime::MODULUS));
    let samples = samples(&p);
    for (a, b) in samples.iter().zip(samples.iter().cycle().skip(7)) {
        let (x, y) = (load::<K>(a), load::<K>(b));
        let expect = |actual: K::Pair, lane: &dyn Fn(usize) -> BigInt| {
            assert_eq!(store::<K>(&actual), [0, 1].map(|i| lane(i).mod_floor(&p)), "{a:?} and {b:?}");
        };
        expect(x, &|i| a[i].clone());
        expect(f.mul(&f.add(&x, &y), &f.sub(&x, &y)), &|i| &a[i] * &a[i] - &b[i] * &b[i]);
        expect(f.sqr(&f.add(&x, &y)), &|i| (&a[i] + &b[i]).pow(2));
        expect(f.sum_of_products([&x, &y], [&f.swap(&x), &x]), &|i| &a[i] * (&b[i] + &a[1 - i]));
        expect(f.carry(&f.scale(&x, [12, -7])), &|i| &a[i] * [12, -7][i]);
        expect(f.power(&x, &[0xf000_0421, 1]), &|i| a[i].modpow(&big(&[0xf000_0421, 1]), &p));
        let is_invertible = a.iter().all(|part| !part.is_zero());
        expect(f.inv(&x), &|i| a[i].modinv(&p).filter(|_| is_invertible).unwrap_or_default());
        let difference = f.sub(&f.mul(&x, &f.one()), &y);
        assert_eq!(K::are_zero(&difference).map(|mask| mask.declassify()), [0, 1].map(|i| a[i] == b[i]));
    }
}

fn check_fp_and_fp2<K: Kernel>() {
    check_fp::<K>();
    let (f, model) = (Fp2::<K>::NEW, Model { p: big(&K::Prime::MODULUS), degree: 2 });
    let samples = samples(&model.p);
    for (a, b) in samples.iter().zip(samples.iter().cycle().skip(7)) {
        let (x, y) = (load::<K>(a), load::<K>(b));
        assert_eq!(store::<K>(&f.mul(&x, &y)), model.mul(a, b));
        assert_eq!(store::<K>(&f.sqr(&x)), model.mul(a, a));
        assert_eq!(store::<K>(&f.inv(&x)), model.inv(a));
    }
    // The edges have real squares of both kinds, and zero.
    for pair in samples[..32].chunks(2) {
        let squares = [0, 1].map(|i| model.mul(&pair[i], &pair[i]));
        let roots = f.sqrt_vartime(squares.each_ref().map(load::<K>).each_ref());
        assert_eq!(roots.map(|root| model.mul(&store::<K>(&root), &store::<K>(&root))), squares);
    }
}

/// Makes a test that runs a check on the three kernels of a prime, on intervals.
macro_rules! on_every_kernel {
    ($name:ident, $check:ident, $prime:ty) => {
        #[test]
        fn $name() {
            $check::<<$prime as Prime>::Doubles<BoundedDoubles>>();
            $check::<<$prime as Prime>::Narrow<BoundedColumn>>();
            $check::<<$prime as Prime>::Wide<BoundedColumn>>();
        }
    };
}
on_every_kernel!(bls12_381, check_fp_and_fp2, Bls12_381Prime);
on_every_kernel!(bn254, check_fp_and_fp2, Bn254Prime);
on_every_kernel!(a_scalar_field, check_fp, Bls12_381Scalars);
