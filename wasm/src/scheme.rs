//! The exports behind keys, ECDH and signatures on the papers' curves.

use fourfold::curves::{Curve, Foreign};
use fourfold::limbs::U256;
use fourfold::model::Affine;
use fourfold::protocol::scheme::{self, Batch, Signer, encoding};

use crate::io::{self, HostMessage, Slot};
use crate::point::Encoding;
use crate::workspace::with_workspace;

/// The encoding of points in this scheme.
pub struct Format1;

impl Encoding for Format1 {
    fn decode_vartime<C: Curve>(curve: &C, bytes: &[u8]) -> Option<Foreign> {
        encoding::decode_vartime(curve, bytes)
    }

    fn output<C: Curve>(curve: &C, point: &Affine<U256>, compressed: bool) -> usize {
        io::output(&[&encoding::encode(curve.parameters(), point, compressed)])
    }
}

pub fn public_key<C: Curve>(curve: &C, compressed: bool) -> usize {
    io::output(&[&scheme::public_key(curve, &Slot::Secret.array(), compressed)])
}

pub fn shared_secret<C: Curve>(curve: &C) -> usize {
    let secret = scheme::shared_secret(curve, &Slot::Secret.array(), &Slot::Point.bytes());
    secret.map_or(0, |secret| io::output(&[&*secret]))
}

pub fn sign<C: Curve>(curve: &C) -> usize {
    io::output(&[&scheme::sign(curve, &Slot::Secret.array(), &Slot::Extra.array(), &HostMessage)])
}

/// The signer's state: 64 secret bytes, then the public key.
pub fn signer_new<C: Curve>(curve: &C) -> usize {
    let (signer, mut state) = (Signer::new(curve, &Slot::Secret.array()), [0; Signer::STATE_LENGTH]);
    signer.save(&mut state);
    io::output(&[&state[..64], signer.public_key()])
}

pub fn signer_sign<C: Curve>(curve: &C) -> usize {
    let signer = Signer::restore(curve, &Slot::Secret.array());
    io::output(&[&signer.sign(curve, &Slot::Extra.array(), &HostMessage)])
}

pub fn verify<C: Curve>(curve: &C) -> bool {
    scheme::verify_vartime(curve, &Slot::Signature.bytes(), &HostMessage, &Slot::Point.bytes())
}

/// With each item the host puts its random weight in the extra slot.
pub fn verify_batch<C: Curve>(curve: &C, count: usize) -> bool {
    with_workspace::<C, _>(|workspace| {
        let mut batch = Batch::new(curve, workspace);
        let well_formed = (0..count).all(|index| {
            io::load_item(index);
            batch.push_vartime(
                &Slot::Signature.bytes(),
                &HostMessage,
                &Slot::Point.bytes(),
                &Slot::Extra.array(),
            )
        });
        well_formed && batch.verify_vartime()
    })
}

/// Exports these functions and those of `Point`, as `ts/scheme.ts` expects them. See
/// [`export_on_curves`](crate::export_on_curves).
#[macro_export]
macro_rules! export_scheme {
    ($select:ident, $stack:expr) => {
        $crate::export_points!($select, $crate::scheme::Format1, $stack);
        $crate::export_on_curves! {
            $select, curve;
            fn public_key(compressed: bool) wiping $stack => $crate::scheme::public_key(curve, compressed);
            fn shared_secret() wiping $stack => $crate::scheme::shared_secret(curve);
            fn sign() wiping $stack => $crate::scheme::sign(curve);
            fn signer_new() wiping $stack => $crate::scheme::signer_new(curve);
            fn signer_sign() wiping $stack => $crate::scheme::signer_sign(curve);
            fn verify() wiping 0 => $crate::scheme::verify(curve);
            fn verify_batch(count: usize) wiping 0 => $crate::scheme::verify_batch(curve, count);
        }
    };
}
