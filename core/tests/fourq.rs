//! Tests SchnorrQ and Curve4Q against their reference outputs, on words that track their worst-case bounds.

use fourfold::Schnorr;
use fourfold::curves::Curve;
use fourfold::fourq::FOURQ_C;
use fourfold::fourq::{ENCODING, FourQMaps, SchnorrQ, curve4q};
use serde_json::Value;

use crate::curve::{BoundedFma, BoundedSimd, fourq_on, with_large_stack};
use crate::support::{array, bytes, cases, vectors};

fn check_signatures(scheme: &impl Schnorr, sign: &Value, seed_name: &str, verify: &Value) {
    for case in cases(sign) {
        let (seed, message) = (array(&case[seed_name]), bytes(&case["message"]));
        assert_eq!(*scheme.public_key(&seed, true), bytes(&case["publicKey"]));
        assert_eq!(*scheme.sign(&seed, &[0; 32], &message[..]).unwrap(), bytes(&case["signature"]));
    }
    for case in cases(verify) {
        let [signature, message, key] = ["signature", "message", "publicKey"].map(|name| bytes(&case[name]));
        assert_eq!(
            scheme.verify_vartime(&signature, &message[..], &key),
            case["valid"],
            "{}",
            case["comment"]
        );
    }
}

pub fn check_fourq<C: Curve<Endo = FourQMaps>>(curve: &C) {
    let vectors = vectors("fourq-schnorrq");
    check_signatures(&SchnorrQ::new(curve), &vectors["sign"], "secretKey", &vectors["verify"]);
    check_signatures(&SchnorrQ::qubic(curve), &vectors["qubicSign"], "subseed", &vectors["qubicVerify"]);
    for case in cases(&vectors["ecdh"]) {
        let secret = array(&case["secretKey"]);
        let key = curve4q::public_key(curve, &secret, true).ok().map(|key| hex::encode(&*key));
        assert_eq!(key.as_deref(), case["publicKey"].as_str());
        let shared = curve4q::shared_secret(curve, &secret, &bytes(&case["peerPublicKey"]));
        assert_eq!(shared.ok().map(|y| hex::encode(&*y)).as_deref(), case["sharedSecret"].as_str());
    }
    for case in cases(&vectors["badEncodings"]) {
        assert!(ENCODING.decode_vartime(curve, &bytes(&case["encoding"])).is_none(), "{}", case["comment"]);
    }
}

#[test]
fn protocols_keep_their_bounds() {
    with_large_stack(|| {
        check_fourq(&fourq_on::<BoundedSimd<FOURQ_C>>());
        check_fourq(&fourq_on::<BoundedFma<FOURQ_C>>());
    });
}
