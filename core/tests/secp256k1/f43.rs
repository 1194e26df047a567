use super::{extreme_limb, reduced};
use crate::bounded::BoundedDoubles;
use crate::curve::with_large_stack;
use crate::support::Seeded;
use fourfold::ct::Words;
use fourfold::curves::Curve;
use fourfold::curves::generated::SECP256K1;
use fourfold::field::f64x2::Doubles;
use fourfold::field::{Arithmetic, Encoded, Lanes, Load};
use fourfold::model::projective::{self, Projective};
use fourfold::model::{Adds, Affine, Group};
use fourfold::recode::hexagonal::digits;
use fourfold::scalar::Scalar;
use fourfold::secp256k1::endo::Beta;
use fourfold::secp256k1::field::f43::{Element, F43, weight};
use fourfold::secp256k1::field::i29::I29;
use fourfold::secp256k1::model::lanewise::Lanewise;
use fourfold::secp256k1::model::paired::{Entry, PairedProjective, Point};
use fourfold::secp256k1::mul::batch_affine::{self, BatchDigits, Scratch};
use fourfold::secp256k1::{B, HEXAGONAL_DIGITS, secp256k1};
use num_bigint::BigInt;
use std::array::from_fn;

/// Two elements of magnitude 2^`log`, and their values.
fn extreme(random: &mut Seeded, log: u32) -> (Element<BoundedDoubles>, [BigInt; 2]) {
    let mut values = [BigInt::ZERO, BigInt::ZERO];
    let limbs = from_fn(|i| {
        let bits = (weight(i + 1) - weight(i) - 1) as u32 + log;
        let integers = [0, 1].map(|_| extreme_limb(random, -1 << bits, 1 << bits));
        values.iter_mut().zip(integers).for_each(|(value, limb)| *value += BigInt::from(limb) << weight(i));
        BoundedDoubles::from_integers(integers, bits, weight(i))
    });
    (limbs, values)
}

#[test]
fn products_of_extreme_limbs_match_big_integers() {
    let (f, mut random) = (F43::default(), Seeded(3));
    for round in 0..3000 {
        let log = round % 7;
        let [(a, x), (b, y), (c, z)] = [log, 6 - log, 3].map(|log| extreme(&mut random, log));
        for lane in 0..2 {
            assert_eq!(f.store_lane(&f.mul(&a, &b), lane), reduced(&(&x[lane] * &y[lane])));
            assert_eq!(f.store_lane(&f.sqr(&c), lane), reduced(&z[lane].pow(2)));
            assert_eq!(f.store_lane(&c, lane), reduced(&z[lane]));
            assert_eq!(f.store_lane(&f.load(&reduced(&x[lane])), lane), reduced(&x[lane]));
        }
    }
}

#[test]
#[should_panic(expected = "could leave its binade")]
fn the_intervals_flag_a_product_past_the_bound() {
    F43::default().sqr(&extreme(&mut Seeded(4), 4).0);
}

/// The models compute the same polynomials, so they agree on any coordinates, not only on points.
#[test]
fn lane_formulas_match_the_plain_ones_on_extreme_limbs() {
    let paired = PairedProjective::<_, B>(Lanewise { field: F43::default() });
    let plain = Projective { field: <I29>::NEW, constants: projective::J0::<B> };
    let (f, mut random) = (paired.lanes(), Seeded(5));
    let unpair =
        |p: &Point<_>| projective::Point { x: f.lane(&p.xz, 0), y: f.lane(&p.yy, 1), z: f.lane(&p.xz, 1) };
    let words = |p: &projective::Point<_>| [p.x, p.y, p.z].map(|coordinate| plain.field.store(&coordinate));
    for _ in 0..500 {
        let [p, q] = [0, 1].map(|_| {
            let [x, yz] = [1, 0].map(|log| extreme(&mut random, log).0);
            Point { xz: f.low_high(&x, &yz), yy: f.lows(&yz, &yz) }
        });
        let (mut found, mut expected, plain_q) = ([p; 4], [unpair(&p); 4], unpair(&q));
        paired.double(&mut found[0]);
        plain.double(&mut expected[0]);
        paired.add(&mut found[1], &q);
        plain.add(&mut expected[1], &plain_q);
        paired.add(&mut found[2], &Entry { xy: f.lows(&q.xz, &q.yy) });
        plain.add(&mut expected[2], &Affine { x: plain_q.x, y: plain_q.y });
        let [x, y, z, qx, qy] = [0; 5].map(|_| extreme(&mut random, 0).0);
        let (mut sums, term) = (projective::Point { x, y, z }, Affine { x: qx, y: qy });
        let high = |p: &projective::Point<_>| Point { xz: f.highs(&p.x, &p.z), yy: f.highs(&p.y, &p.y) };
        expected[3] = unpair(&high(&sums));
        paired.0.add(&mut sums, &term);
        found[3] = high(&sums);
        plain.add(&mut expected[3], &Affine { x: f.lane(&qx, 1), y: f.lane(&qy, 1) });
        assert_eq!(found.map(|p| words(&unpair(&p))), expected.map(|p| words(&p)));
    }
}

#[test]
fn an_eighth_of_extreme_limbs_matches_big_integers() {
    let (f, mut random) = (F43::default(), Seeded(6));
    for _ in 0..1000 {
        let (a, values) = extreme(&mut random, 1);
        for (lane, value) in values.iter().enumerate() {
            assert_eq!(f.store_lane(&f.mul_small(&f.eighth(&a), 8), lane), reduced(value));
        }
    }
}

/// Both odd and even numbers of slots are tested, because the shared inversion skips the carry of every second
/// product.
#[test]
fn batch_affine_sums_match_single_products_and_keep_their_bounds() {
    with_large_stack(|| {
        let (f, curve, mut random) = (F43::<BoundedDoubles>::default(), secp256k1(), Seeded(7));
        let (beta, mut scratch) = (Beta::new(&f, &SECP256K1.endomorphism[0]), Scratch::ZEROED);
        for count in [1, 7, 10] {
            let mut scalar = || curve.order().reduce::<Scalar>(&random.words());
            let points: Vec<_> = (0..count).map(|_| curve.multiply_base(&scalar().into())).collect();
            let mut scalars: Vec<_> = (0..count).map(|_| scalar()).collect();
            scalars[0] = curve.order().reduce(&[64, 0, 0, 0]);
            let digits_of = |k: &Scalar| {
                let [k0, k1, ..] = &curve.decompose(k.words());
                digits::<HEXAGONAL_DIGITS>([k0, k1])
            };
            let rows: Vec<_> = scalars.iter().map(digits_of).collect();
            let words = |i: usize| curve.store(&points[i]);
            let sums = batch_affine::multiply::<_, B, _>(
                &f,
                &beta,
                &mut scratch,
                (&words, count),
                BatchDigits::Public(&rows),
                &|_, _| (),
            );
            assert!(!sums.is_invalid.declassify());
            for (i, (point, k)) in points.iter().zip(&scalars).enumerate() {
                let (found, expected) = (sums.sum(i), curve.store(&curve.multiply_vartime(point, k)));
                assert_eq!((found.x, found.y), (expected.x, expected.y));
            }
        }
    });
}
