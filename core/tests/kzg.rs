//! The blob prover's polynomials against big integers, on the kernels that track bounds. The points go through formulas
//! whose bounds `pairing` proves, and `test/node/kzg` compares whole proofs with other libraries.

use fourfold::ct::Words;
use fourfold::field::montgomery::prime::Prime;
use fourfold::kzg::{Blob, Domain, Element, ScalarKernel, Shape};
use fourfold::pairing::{Bls12_381, Bls12_381Scalars, PairingCurve};
use fourfold::workspace::Block;
use num_bigint::BigUint;

use crate::bounded::{BoundedColumn, BoundedDoubles};

const CELL_LENGTH: usize = 8;

fn integer(words: &[u64]) -> BigUint {
    words.iter().rfold(BigUint::ZERO, |high, word| (high << 64) + word)
}

fn order() -> BigUint {
    integer(Bls12_381::ORDER.n())
}

fn element(value: &BigUint) -> Element {
    hex::decode(format!("{value:064x}")).unwrap().try_into().unwrap()
}

/// The root of unity at this place of the bit-reversed order.
fn root(index: usize) -> BigUint {
    let exponent = ((order() - 1u8) >> 32) * (index as u32).reverse_bits();
    BigUint::from(7u8).modpow(&exponent, &order())
}

fn evaluate(coefficients: &[BigUint], x: &BigUint) -> BigUint {
    coefficients.iter().rfold(BigUint::ZERO, |sum, coefficient| (sum * x + coefficient) % order())
}

fn integers<K: ScalarKernel>(pairs: &[K::Pair]) -> Vec<BigUint> {
    pairs.iter().flat_map(Domain::<K>::store).map(|scalar| integer(scalar.words())).collect()
}

fn compare_with_integers<K: ScalarKernel>() {
    let (n, length) = (order(), 64);
    let mut scratch = vec![Block::ZEROED; 64 * length];
    let domain = Domain::<K>::new(&mut &mut scratch[..], length);
    let polynomial: Vec<_> = (0..length).map(|i| BigUint::from(i + 2).modpow(&1000u16.into(), &n)).collect();
    let values: Vec<_> = (0..2 * length).map(|i| element(&evaluate(&polynomial, &root(i)))).collect();
    let blob = Blob::new(&values[..length]).unwrap();

    let (mut remainders, mut extension) = (vec![K::Pair::ZEROED; length], vec![[0; 32]; length]);
    domain.cell_remainders(blob, CELL_LENGTH, &mut remainders);
    for (index, remainder) in integers::<K>(&remainders).iter().enumerate() {
        let column: Vec<_> =
            polynomial.iter().skip(index % CELL_LENGTH).step_by(CELL_LENGTH).cloned().collect();
        assert_eq!(*remainder, evaluate(&column, &root(index / CELL_LENGTH)));
    }
    domain.extend(&mut remainders[length / 2..], CELL_LENGTH, &mut extension);
    assert_eq!(extension, values[length..]);

    // No hash will ever give a challenge that is one of the blob's roots, so only this test can.
    for z in [&n - 5u8, root(3), BigUint::ZERO] {
        let mut pairs = vec![K::Pair::ZEROED; length / 2];
        domain.interpolate(blob, length, &mut pairs);
        assert_eq!(integers::<K>(&pairs), polynomial);
        let words = fourfold::limbs::resize(&z.to_u64_digits());
        Domain::<K>::divide_by_root(&mut pairs, &Bls12_381::ORDER.reduce(&words));
        let (quotient, x) = (integers::<K>(&pairs), BigUint::from(3u8).pow(150));
        let product = evaluate(&quotient, &x) * (&x + &n - &z);
        assert_eq!((product + evaluate(&polynomial, &z)) % &n, evaluate(&polynomial, &x));
        domain.evaluate(&mut pairs, 0, length);
        assert!(integers::<K>(&pairs).into_iter().eq((0..length).map(|i| evaluate(&quotient, &root(i)))));
    }
}

/// No branch depends on an element, so one blob of Ethereum's length takes every step that any can, and the stand-ins
/// fail if one of those could be inexact.
fn prove_bounds<K: ScalarKernel>() {
    let Shape { blob_length, cell_length } = Shape::ETHEREUM;
    let mut scratch = vec![Block::ZEROED; 64 * blob_length];
    let domain = Domain::<K>::new(&mut &mut scratch[..], blob_length);
    let constant = vec![element(&(order() - 1u8)); blob_length];
    let blob = Blob::new(&constant).unwrap();

    let (mut pairs, mut extension) = (vec![K::Pair::ZEROED; blob_length], vec![[0; 32]; blob_length]);
    domain.cell_remainders(blob, cell_length, &mut pairs);
    let (own, added) = pairs.split_at_mut(blob_length / 2);
    domain.extend(added, cell_length, &mut extension);
    assert!(extension == constant);

    domain.interpolate(blob, blob_length, own);
    Domain::<K>::divide_by_root(own, &Bls12_381::ORDER.reduce(&[5; 4]));
    domain.evaluate(own, 0, blob_length);
    assert!(integers::<K>(own).iter().all(|value| *value == BigUint::ZERO));
}

fn check<K: ScalarKernel>() {
    compare_with_integers::<K>();
    prove_bounds::<K>();
}

#[test]
fn polynomials_on_doubles() {
    check::<<Bls12_381Scalars as Prime>::Doubles<BoundedDoubles>>();
}

#[test]
fn polynomials_on_narrow_integers() {
    check::<<Bls12_381Scalars as Prime>::Narrow<BoundedColumn>>();
}

#[test]
fn polynomials_on_wide_integers() {
    check::<<Bls12_381Scalars as Prime>::Wide<BoundedColumn>>();
}
