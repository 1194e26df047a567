//! Keys, ECDH and signatures, from bytes to bytes, with compressed keys and 32-byte messages.

use fourfold::curves::Curve;
use fourfold::fourq::FourQMaps;
use fourfold::keys::SecretKey;
use fourfold::protocol::format1::Format1Curve;
use fourfold::protocol::{Bytes, SecretBytes};
use fourfold::secp256k1::Secp256k1Curve;
use fourfold::secp256k1::keys::Tweak;
use fourfold::secp256k1::sec1::Form;
use fourfold::{Format1, Schnorr, SchnorrQ, bip340, curve4q, ecdsa, keys};

use crate::case::{Kind, Subject, inputs, keep, next, seeded_bytes};

type Secret = [u8; 32];

/// Adds the cases of a signature scheme under these names: public key, signing and verification.
fn add_signatures<Key: AsBytes, Signature: AsBytes>(
    subject: &mut Subject,
    names: [&'static str; 3],
    public_key: impl Fn(&Secret) -> Key + Copy + 'static,
    sign: impl Fn(&Secret, &[u8; 32]) -> Signature + Copy + 'static,
    verify: impl Fn(&[u8], &[u8; 32], &[u8]) -> bool + Copy + 'static,
) {
    let secrets = inputs(|i| (seeded_bytes("secret", i), seeded_bytes("message", i)));
    let signed = inputs(move |i| (public_key(&secrets[i].0), sign(&secrets[i].0, &secrets[i].1)));
    let verifies = move |signature: &Signature, i: usize, key: &Key| {
        verify(signature.bytes(), &secrets[i].1, key.bytes())
    };
    subject.add(
        Kind::Protocol,
        names[0],
        move |i| public_key(&secrets[i].0),
        move |key, i| verifies(&signed[i].1, i, &key),
    );
    subject.add(
        Kind::Protocol,
        names[1],
        move |i| sign(&secrets[i].0, &secrets[i].1),
        move |signature, i| verifies(&signature, i, &signed[i].0),
    );
    let run = move |i: usize| verifies(&signed[i].1, i, &signed[i].0);
    let check = move |valid, i: usize| valid && !verifies(&signed[i].1, next(i), &signed[i].0);
    subject.add(Kind::Protocol, names[2], run, check).variable_time();
}

fn add_ecdh<Key: AsBytes, Shared: AsBytes>(
    subject: &mut Subject,
    public_key: impl Fn(&Secret) -> Key + 'static,
    shared_secret: impl Fn(&Secret, &[u8]) -> Option<Shared> + Copy + 'static,
) {
    let pairs = inputs(move |i| {
        let secret = seeded_bytes("secret", i);
        (secret, public_key(&secret))
    });
    let agree = move |own: usize, peer: usize| shared_secret(&pairs[own].0, pairs[peer].1.bytes());
    let check = move |shared: Option<Shared>, i| {
        shared.zip(agree(next(i), i)).is_some_and(|(ours, theirs)| ours.bytes() == theirs.bytes())
    };
    subject.add(Kind::Protocol, "ecdh", move |i| agree(i, next(i)), check);
}

trait AsBytes: 'static {
    fn bytes(&self) -> &[u8];
}

impl<const N: usize> AsBytes for [u8; N] {
    fn bytes(&self) -> &[u8] {
        self
    }
}

impl<const N: usize> AsBytes for Bytes<N> {
    fn bytes(&self) -> &[u8] {
        self
    }
}

impl<const N: usize> AsBytes for SecretBytes<N> {
    fn bytes(&self) -> &[u8] {
        self
    }
}

const STABLE: &str = "a slice cannot change";
const NAMES: [&str; 3] = ["public-key", "sign", "verify"];

fn add_schnorr(subject: &mut Subject, scheme: &'static impl Schnorr) {
    add_signatures(
        subject,
        NAMES,
        move |seed| scheme.public_key(seed, true),
        move |seed, message| scheme.sign(seed, &[0; 32], &message[..]).expect(STABLE),
        move |signature, message, key| scheme.verify_vartime(signature, &message[..], key),
    );
}

pub fn add_format_1<C: Format1Curve>(subject: &mut Subject, curve: &'static C) {
    let scheme = keep(Format1::new(curve));
    add_schnorr(subject, scheme);
    add_ecdh(
        subject,
        move |seed| scheme.public_key(seed, true),
        move |seed, peer| scheme.shared_secret(seed, peer),
    );
}

/// SchnorrQ and Curve4Q.
pub fn add_fourq<C: Curve<Endo = FourQMaps>>(subject: &mut Subject, curve: &'static C) {
    add_schnorr(subject, keep(SchnorrQ::new(curve)));
    add_ecdh(
        subject,
        move |secret| curve4q::public_key(curve, secret, true).expect("no multiple of n"),
        move |secret, peer| curve4q::shared_secret(curve, secret, peer).ok(),
    );
}

/// ECDSA on a digest, BIP-340 and ECDH.
pub fn add_secp256k1<C: Secp256k1Curve>(subject: &mut Subject, curve: &'static C) {
    let key = move |secret: &Secret| SecretKey::from_bytes(secret).expect("a scalar below n");
    let public_key = move |secret: &Secret| keys::public_key(curve, &key(secret), Form::Compressed);
    let verify = move |signature: &[u8], digest: &[u8; 32], public_key: &[u8]| {
        let signature = ecdsa::Signature::from_bytes_vartime(signature.try_into().ok()?, None)?;
        Some(ecdsa::verify_vartime(curve, &signature, digest, public_key))
    };
    add_signatures(
        subject,
        NAMES,
        public_key,
        move |secret, digest| ecdsa::sign(curve, &key(secret), digest, &[][..]).to_bytes(),
        move |signature, digest, public_key| verify(signature, digest, public_key) == Some(true),
    );
    add_signatures(
        subject,
        ["bip340-public-key", "bip340-sign", "bip340-verify"],
        move |secret| keys::public_key(curve, &key(secret), Form::XOnly),
        move |secret, message| {
            bip340::KeyPair::new(curve, &key(secret)).sign(curve, &message[..], &[0; 32]).expect(STABLE)
        },
        move |signature, message, key| bip340::verify_vartime(curve, signature, &message[..], key),
    );
    add_ecdh(subject, public_key, move |secret, peer| {
        keys::multiply(curve, peer, &Tweak::from_bytes(secret).expect("a scalar below n"), Form::Compressed)
    });
}
