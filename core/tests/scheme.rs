//! Format 1 against its vectors.

use fourfold::ct::Words;
use fourfold::curves::Standard;
use fourfold::curves::generated::FOURQ;
use fourfold::limbs;
use fourfold::mul::buckets::Term;
use fourfold::protocol::SIGNER_STATE_LENGTH;
use fourfold::protocol::format1::{ENCODING, Format1Curve};
use fourfold::scalar::Scalar;
use fourfold::ted127::TED127_C;
use fourfold::{Batch, Format1, Schnorr, Signer};
use serde_json::Value;

use crate::curve::{BoundedFma, BoundedSimd, ted127_on, with_large_stack};
use crate::support::{array, bytes, cases, vectors};

/// Signature, message and public key.
type Item = [Vec<u8>; 3];

fn item(case: &Value) -> Item {
    ["signature", "message", "publicKey"].map(|name| bytes(&case[name]))
}

fn verify_batch<C: Format1Curve>(curve: &C, items: &[&Item]) -> bool {
    let mut workspace = vec![Term::ZEROED; 16];
    let scheme = Format1::new(curve);
    // A batch is sound even with a seed that everyone knows.
    let mut batch = Batch::new(&scheme, &[0; 32], &mut workspace);
    for [signature, message, key] in items {
        batch.push_vartime(fourfold::protocol::Item { signature, message: &message[..], public_key: key });
    }
    batch.verify_vartime()
}

pub fn check_scheme<C: Format1Curve>(curve: &C) {
    let scheme = &Format1::new(curve);
    let vectors = &vectors("protocol")["curves"][curve.parameters().id];
    for case in cases(&vectors["sign"]) {
        let (seed, [signature, message, key]) = (array(&case["secretKey"]), item(case));
        let entropy = if case["extraEntropy"].is_null() { [0; 32] } else { array(&case["extraEntropy"]) };
        assert_eq!(*scheme.public_key(&seed, true), key);
        assert_eq!(*scheme.public_key(&seed, false), bytes(&case["uncompressed"]));
        assert_eq!(*scheme.sign(&seed, &entropy, &message[..]).unwrap(), signature);
        assert!(scheme.verify_vartime(&signature, &message[..], &key));

        let mut state = [0; SIGNER_STATE_LENGTH];
        Signer::new(scheme, &seed).save(&mut state);
        assert_eq!(*Signer::restore(scheme, &state).sign(&entropy, &message[..]).unwrap(), signature);
    }
    let good = item(&vectors["sign"][0]);
    for case in cases(&vectors["verify"]) {
        let (item, valid) = (item(case), case["valid"].as_bool().unwrap());
        assert_eq!(scheme.verify_vartime(&item[0], &item[1][..], &item[2]), valid, "{}", case["note"]);
        assert_eq!(verify_batch(curve, &[&good, &item, &good]), valid, "{}", case["note"]);
    }
    for case in cases(&vectors["ecdh"]) {
        let found = scheme.shared_secret(&array(&case["secretKey"]), &bytes(&case["peer"]));
        assert_eq!(found.map(|secret| hex::encode(&*secret)).as_deref(), case["sharedSecret"].as_str());
    }
    for case in vectors["encodings"].as_array().into_iter().flatten() {
        for (from, to) in [("compressed", "uncompressed"), ("uncompressed", "compressed")] {
            let point = ENCODING.decode_vartime(curve, &bytes(&case[from])).unwrap();
            assert_eq!(
                *ENCODING.encode(curve.parameters(), point.words(), to == "compressed"),
                bytes(&case[to])
            );
        }
    }
    assert!(verify_batch(curve, &[]));
    check_cancelling_errors(curve, [good, item(&vectors["sign"][1])]);
}

/// With one s raised and another lowered by the same amount, the plain sum of the equations holds.
fn check_cancelling_errors<C: Format1Curve>(curve: &C, mut items: [Item; 2]) {
    assert!(verify_batch(curve, &[&items[0], &items[1]]));
    let (order, error): (_, Scalar) = (curve.order(), curve.order().reduce(&[77, 0, 0, 0]));
    for ([signature, ..], error) in items.iter_mut().zip([error, order.neg(&error)]) {
        let s = signature.last_chunk_mut::<32>().unwrap();
        *s = limbs::to_le_bytes(order.add(&order.reduce(&limbs::from_le_bytes(s)), &error).words());
    }
    assert!(!verify_batch(curve, &[&items[0], &items[1]]));
}

#[test]
fn ted127() {
    check_scheme(&fourfold::ted127());
}

#[test]
fn ted127_keeps_its_bounds() {
    with_large_stack(|| {
        check_scheme(&ted127_on::<BoundedSimd<TED127_C>>());
        check_scheme(&ted127_on::<BoundedFma<TED127_C>>());
    });
}

#[test]
#[should_panic(expected = "is_power_of_two")]
fn a_cofactor_that_verification_cannot_divide_by_is_refused() {
    Format1::new(&Standard { parameters: &FOURQ, ..fourfold::ted127() });
}
