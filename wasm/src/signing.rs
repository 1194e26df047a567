//! The exports behind keys and Schnorr signatures, in format 1 and on FourQ.

use fourfold::curves::{Curve, OnCurve, PublicKey};
use fourfold::limbs::U256;
use fourfold::model::Affine;
use fourfold::protocol::SIGNER_STATE_LENGTH;
use fourfold::{Schnorr, Signer};

use crate::io::{self, HostMessage, Slot};
use crate::point::Encoding;
use crate::workspace::with_workspace;

/// The points of a Schnorr scheme have the same encoding as its public keys.
impl<S: Schnorr> Encoding for S {
    fn decode_vartime(&self, bytes: &[u8]) -> Option<OnCurve> {
        S::ENCODING.decode_vartime(self.curve(), bytes)
    }

    fn output(&self, point: &Affine<U256>, compressed: bool) -> usize {
        io::output(&[&S::ENCODING.encode(self.curve().parameters(), point, compressed)])
    }
}

pub fn public_key(scheme: &impl Schnorr, compressed: bool) -> usize {
    io::output(&[&scheme.public_key(&Slot::Secret.array(), compressed)])
}

pub fn sign(scheme: &impl Schnorr) -> usize {
    io::output_signature(scheme.sign(&Slot::Secret.array(), &Slot::Extra.array(), &HostMessage).as_deref())
}

/// Outputs a signer's state: 64 secret bytes, then the public key.
pub fn signer_new(scheme: &impl Schnorr) -> usize {
    let (signer, mut state) = (Signer::new(scheme, &Slot::Secret.array()), [0; SIGNER_STATE_LENGTH]);
    signer.save(&mut state);
    io::output(&[&state[..64], signer.public_key()])
}

pub fn signer_sign(scheme: &impl Schnorr) -> usize {
    let signer = Signer::restore(scheme, &Slot::Secret.array());
    io::output_signature(signer.sign(&Slot::Extra.array(), &HostMessage).as_deref())
}

pub fn verify(scheme: &impl Schnorr) -> bool {
    scheme.verify_vartime(&Slot::Signature.bytes(), &HostMessage, &Slot::Point.bytes())
}

/// Precomputes a public key's table in the workspace. Returns its length in bytes, or 0 for an invalid key.
pub fn prepare_key(scheme: &impl Schnorr) -> usize {
    let key = scheme.decode_key_vartime(&Slot::Point.bytes());
    key.map_or(0, |key| with_workspace(|workspace| key.prepare(scheme.curve(), workspace)))
}

/// Verifies a signature under the prepared key in the workspace.
pub fn verify_prepared(scheme: &impl Schnorr) -> bool {
    with_workspace(|workspace| {
        scheme.verify_under_vartime(&Slot::Signature.bytes(), &HostMessage, &PublicKey::prepared(workspace))
    })
}

/// Defines the exports that `ts/operations/signing.ts` declares. See [`export`](crate::export).
#[macro_export]
macro_rules! export_signing {
    ($select:ident, $stack:expr) => {
        $crate::export! {
            on $select, scheme;
            fn public_key(compressed: bool) wiping $stack / 2
                => $crate::signing::public_key(scheme, compressed);
            fn sign() wiping $stack * 3 / 4 => $crate::signing::sign(scheme);
            fn signer_new() wiping $stack / 2 => $crate::signing::signer_new(scheme);
            fn signer_sign() wiping $stack * 3 / 4 => $crate::signing::signer_sign(scheme);
            fn verify() wiping 0 => $crate::signing::verify(scheme);
            fn prepare_key() wiping 0 => $crate::signing::prepare_key(scheme);
            fn verify_prepared() wiping 0 => $crate::signing::verify_prepared(scheme);
        }
    };
}
