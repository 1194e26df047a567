//! Tests the ten curves of format 1, and secp256k1 and FourQ, on every set of 64-bit kernels that this processor
//! supports.

use fourfold::curves::CURVES;
use fourfold::field::limb64::Backend;
use fourfold::{with_curve, with_kernels};
use fourfold_study::curves::{fourq, secp256k1};

use crate::curve::check_curve;
use crate::scheme::check_scheme;
use crate::support::vectors;

#[test]
fn the_rows_are_the_curves_of_format_1() {
    let mut ids = CURVES.each_ref().map(|row| row.parameters.id);
    ids.sort();
    let mut expected: Vec<_> = vectors("protocol")["curves"].as_object().unwrap().keys().cloned().collect();
    expected.sort();
    assert_eq!(expected, ids);
}

#[test]
fn multiplications_match_the_vectors() {
    for backend in Backend::assembly().into_iter().chain([Backend::Baseline]) {
        for row in &CURVES {
            println!("{} on {}", row.parameters.id, backend.name());
            with_kernels!(backend, kernel => with_curve!(row.instantiate(kernel), curve => check_curve(curve)));
        }
        with_kernels!(backend, kernel => check_curve(&secp256k1(kernel)));
        with_kernels!(backend, kernel => check_curve(&fourq(kernel)));
    }
}

#[test]
fn protocols_match_the_vectors() {
    for backend in Backend::assembly().into_iter().chain([Backend::Baseline]) {
        for row in &CURVES {
            println!("{} on {}", row.parameters.id, backend.name());
            with_kernels!(backend, kernel => with_curve!(row.instantiate(kernel), curve => check_scheme(curve)));
        }
    }
}
