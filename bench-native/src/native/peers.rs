//! The fastest native libraries that a user would otherwise choose, on the same kind of inputs.

use std::cell::RefCell;

use curve25519_dalek::{EdwardsPoint, MontgomeryPoint, Scalar};
use fourfold_bench::case::{Case, Kind, Subject, inputs, keep, next, seeded_bytes};
use openssl::derive::Deriver;
use openssl::pkey::{Id, PKey};
use secp256k1::{Keypair, Message, PublicKey, Secp256k1, SecretKey, XOnlyPublicKey, ecdh, ecdsa, schnorr};

pub fn add_all(cases: &mut Vec<Case>) {
    add_curve25519(cases);
    add_libsecp256k1(&mut Subject::new(cases, "secp256k1", "libsecp256k1"));
}

fn add_curve25519(cases: &mut Vec<Case>) {
    // The last item is the shared secret as the peer computes it.
    let exchanges = inputs(|index| {
        let [secret, other] = ["secret", "other"].map(|purpose| seeded_bytes(purpose, index));
        let [public, peer] = [secret, other].map(MontgomeryPoint::mul_base_clamped);
        (secret, public, peer, public.mul_clamped(other).0)
    });
    // OpenSSL's contexts are made beforehand, so that only the derivation is timed.
    let derivers = inputs(move |index| {
        let (secret, _, peer, _) = &exchanges[index];
        let secret = keep(PKey::private_key_from_raw_bytes(secret, Id::X25519).expect("any 32 bytes"));
        let peer = keep(PKey::public_key_from_raw_bytes(&peer.0, Id::X25519).expect("any 32 bytes"));
        let mut deriver = Deriver::new(secret).expect("an X25519 key");
        deriver.set_peer(peer).expect("an X25519 key");
        RefCell::new(deriver)
    });
    let products = inputs(|index| {
        let [k, logarithm] =
            ["k", "point"].map(|name| Scalar::from_bytes_mod_order(seeded_bytes(name, index)));
        (k, EdwardsPoint::mul_base(&logarithm), EdwardsPoint::mul_base(&(k * logarithm)).compress())
    });

    Subject::new(cases, "curve25519", "openssl").add(
        Kind::Protocol,
        "ecdh",
        move |index| {
            let mut shared = [0; 32];
            derivers[index].borrow_mut().derive(&mut shared).expect("a peer of large order");
            shared
        },
        move |shared, index| shared == exchanges[index].3,
    );
    let mut dalek = Subject::new(cases, "curve25519", "curve25519-dalek");
    dalek.add(
        Kind::Protocol,
        "ecdh",
        move |index| exchanges[index].2.mul_clamped(exchanges[index].0),
        move |shared, index| shared.0 == exchanges[index].3,
    );
    dalek.add(
        Kind::Protocol,
        "public-key",
        move |index| MontgomeryPoint::mul_base_clamped(exchanges[index].0),
        move |public, index| public == exchanges[index].1,
    );
    // dalek uses vector instructions on the Edwards form, but not in its Montgomery ladder.
    dalek.add(
        Kind::Method,
        "multiply",
        move |index| (products[index].1 * products[index].0).compress(),
        move |product, index| product == products[index].2,
    );
}

struct Signer {
    secret: SecretKey,
    public: [u8; 33],
    digest: [u8; 32],
    ecdsa: [u8; 64],
    schnorr: [u8; 64],
}

/// Keys and signatures go in and out as bytes, as they do in our own cases.
fn add_libsecp256k1(subject: &mut Subject) {
    let context = keep(Secp256k1::new());
    let public_key = move |secret: &SecretKey| secret.public_key(context).serialize();
    let sign = move |secret: &SecretKey, digest: &[u8; 32]| {
        context.sign_ecdsa(Message::from_digest(*digest), secret).serialize_compact()
    };
    let schnorr_sign = move |secret: &SecretKey, digest: &[u8; 32]| {
        context
            .sign_schnorr_with_aux_rand(digest, &Keypair::from_secret_key(context, secret), &[0; 32])
            .to_byte_array()
    };
    let signers = inputs(move |index| {
        let secret = SecretKey::from_byte_array(seeded_bytes("secret", index)).expect("a scalar below n");
        let digest = seeded_bytes("message", index);
        let (ecdsa, schnorr) = (sign(&secret, &digest), schnorr_sign(&secret, &digest));
        Signer { secret, public: public_key(&secret), digest, ecdsa, schnorr }
    });
    let parse = move |index: usize| PublicKey::from_slice(&signers[index].public).expect("a point");
    let shared = move |own: usize, peer: usize| ecdh::shared_secret_point(&parse(peer), &signers[own].secret);
    let verify = move |signature: &[u8; 64], index: usize| {
        let signature = ecdsa::Signature::from_compact(signature).expect("two scalars");
        context.verify_ecdsa(Message::from_digest(signers[index].digest), &signature, &parse(index)).is_ok()
    };
    let schnorr_verify = move |signature: &[u8; 64], index: usize| {
        let Signer { public: [_, x @ ..], digest, .. } = &signers[index];
        let key = XOnlyPublicKey::from_byte_array(*x).expect("a point");
        context.verify_schnorr(&schnorr::Signature::from_byte_array(*signature), digest, &key).is_ok()
    };

    subject.add(
        Kind::Protocol,
        "public-key",
        move |index| public_key(&signers[index].secret),
        move |public, index| public == signers[index].public,
    );
    subject.add(
        Kind::Protocol,
        "ecdh",
        move |index| shared(index, next(index)),
        move |point, index| point == shared(next(index), index),
    );
    subject.add(
        Kind::Protocol,
        "sign",
        move |index| sign(&signers[index].secret, &signers[index].digest),
        move |signature, index| verify(&signature, index),
    );
    subject
        .add(Kind::Protocol, "verify", move |index| verify(&signers[index].ecdsa, index), |valid, _| valid)
        .variable_time();
    subject.add(
        Kind::Protocol,
        "bip340-sign",
        move |index| schnorr_sign(&signers[index].secret, &signers[index].digest),
        move |signature, index| schnorr_verify(&signature, index),
    );
    subject
        .add(
            Kind::Protocol,
            "bip340-verify",
            move |index| schnorr_verify(&signers[index].schnorr, index),
            |valid, _| valid,
        )
        .variable_time();
}
