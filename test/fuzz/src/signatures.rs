//! A signature and key that were edited in any way do not verify, in each kind of signature.

use fourfold::secp256k1::Secp256k1Curve;
use fourfold::secp256k1::bip340::{self, KeyPair};
use fourfold::secp256k1::ecdsa::{self, Signature};
use fourfold::secp256k1::keys::{self, SecretKey};
use fourfold::secp256k1::sec1::{self, Form};
use fourfold::{Format1, Schnorr, SchnorrQ, fourq, secp256k1, ted127};

use crate::edited;

const SECRET: [u8; 32] = [7; 32];
const MESSAGE: [u8; 32] = [9; 32];

fn check_edits(signature: &[u8], key: &[u8], edits: &[u8], verify: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let valid = [signature, key].concat();
    let changed = edited(&valid, edits);
    let (signature, key) = changed.split_at(signature.len().min(changed.len()));
    assert_eq!(verify(signature, key), changed == valid);
    changed == valid
}

fn check_schnorr(scheme: &impl Schnorr, edits: &[u8]) -> bool {
    let (signature, key) =
        (scheme.sign(&SECRET, &[0; 32], &MESSAGE[..]).unwrap(), scheme.public_key(&SECRET, true));
    check_edits(&signature, &key, edits, |signature, key| scheme.verify_vartime(signature, &MESSAGE[..], key))
}

fn check_bip340<C: Secp256k1Curve>(curve: &C, secret: &SecretKey, edits: &[u8]) -> bool {
    let pair = KeyPair::new(curve, secret);
    check_edits(
        &pair.sign(curve, &MESSAGE[..], &[0; 32]).unwrap(),
        &pair.to_bytes()[1],
        edits,
        |signature, key| bip340::verify_vartime(curve, signature, &MESSAGE[..], key),
    )
}

/// The recovery id comes first, so that -R is a change too. Recovery must agree with verification.
fn check_ecdsa(secret: &SecretKey, edits: &[u8]) -> bool {
    let curve = &secp256k1();
    let signature = ecdsa::sign(curve, secret, &MESSAGE, &[][..]);
    let bytes = [&[signature.recovery_id.unwrap()][..], &signature.to_bytes()].concat();
    let verify = |bytes: &[u8], key: &[u8]| {
        let (id, compact) = bytes.split_first()?;
        let signature = Signature::from_bytes_vartime(compact.try_into().ok()?, Some(*id))?;
        let recovered = ecdsa::recover_vartime(curve, &signature, &MESSAGE)?;
        assert!(ecdsa::verify_vartime(
            curve,
            &signature,
            &MESSAGE,
            &sec1::encode(&recovered, Form::Uncompressed)
        ));
        Some(ecdsa::verify_vartime(curve, &signature, &MESSAGE, key))
    };
    let key = keys::public_key(curve, secret, Form::Compressed);
    check_edits(&bytes, &key, edits, |bytes, key| verify(bytes, key) == Some(true))
}

pub fn check(data: &[u8]) -> bool {
    let [choice, edits @ ..] = data else { return false };
    let secret = SecretKey::from_bytes(&SECRET).unwrap();
    match choice % 4 {
        0 => check_schnorr(&Format1::new(&ted127()), edits),
        1 => check_schnorr(&SchnorrQ::new(&fourq()), edits),
        2 => check_bip340(&secp256k1(), &secret, edits),
        _ => check_ecdsa(&secret, edits),
    }
}
