//! Tests the defences against a message that changes during signing, and against a machine that multiplies wrongly.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fourfold::ct::Mask;
use fourfold::curves::Curve;
use fourfold::fourq::SchnorrQ;
use fourfold::model::Group;
use fourfold::protocol::{MessageChanged, Pieces};
use fourfold::secp256k1::bip340::KeyPair;
use fourfold::secp256k1::keys::SecretKey;
use fourfold::secp256k1::secp256k1;
use fourfold::{Format1, Schnorr};

/// Checks that `sign` gives the same signature whether or not a message is declared stable, and fails if the
/// message changes.
fn check_readings(sign: impl Fn(&Pieces) -> Result<Vec<u8>, MessageChanged>, expected: &[u8]) {
    assert_eq!(sign(&Pieces(&|sink| b"message".chunks(2).for_each(sink))).as_deref(), Ok(expected));
    for second in [&b"messagf"[..], b"message!", b""] {
        let next = Cell::new(&b"message"[..]);
        assert_eq!(sign(&Pieces(&|sink| sink(next.replace(second)))), Err(MessageChanged));
    }
}

fn check_scheme(scheme: &impl Schnorr) {
    let expected = scheme.sign(&[1; 32], &[2; 32], &b"message"[..]).unwrap();
    check_readings(|message| Ok(scheme.sign(&[1; 32], &[2; 32], message)?.to_vec()), &expected);
}

#[test]
fn a_message_that_changes_is_not_signed() {
    check_scheme(&Format1::new(&fourfold::ted127()));
    check_scheme(&SchnorrQ::new(&fourfold::fourq()));
    check_scheme(&SchnorrQ::qubic(&fourfold::fourq()));
    let curve = &secp256k1();
    let pair = KeyPair::new(curve, &SecretKey::from_bytes(&[1; 32]).unwrap());
    let expected = pair.sign(curve, &b"message"[..], &[2; 32]).unwrap();
    check_readings(|message| Ok(pair.sign(curve, message, &[2; 32])?.to_vec()), &expected);
}

fn check_products(curve: &impl Curve) {
    let passes = |point, vanishes| {
        let check = || curve.store_checked_or_identity(&point, Mask::public(vanishes));
        catch_unwind(AssertUnwindSafe(check)).is_ok()
    };
    let (mut words, identity) = (curve.parameters().generator, curve.model().identity());
    let generator = curve.load_trusted(&words);
    assert!(passes(generator, false) && passes(identity, true));
    assert!(!passes(generator, true) && !passes(identity, false));
    words.y[0] ^= 1;
    assert!(!passes(curve.load_trusted(&words), false));
}

#[test]
fn a_product_off_the_curve_or_wrongly_at_the_identity_is_never_given_out() {
    check_products(&fourfold::ted127());
    check_products(&secp256k1());
}
