//! The exports behind ECDH on the papers' curves.

use fourfold::Format1;
use fourfold::curves::Curve;

use crate::io::{self, Slot};

/// Outputs the hashed shared secret, or returns 0 for an invalid public key.
pub fn shared_secret<C: Curve>(scheme: &Format1<C>) -> usize {
    let secret = scheme.shared_secret(&Slot::Secret.array(), &Slot::Point.bytes());
    secret.map_or(0, |secret| io::output(&[&*secret]))
}

/// Defines the exports that `ts/operations/scheme.ts` declares. See [`export`](crate::export).
#[macro_export]
macro_rules! export_scheme {
    ($select:ident, $stack:expr) => {
        $crate::export_points!($select, $stack);
        $crate::export_signing!($select, $stack);
        $crate::export! {
            on $select, scheme;
            fn shared_secret() wiping $stack => $crate::scheme::shared_secret(scheme);
            fn verify_batch(count: usize) wiping 0 => $crate::batch::verify(scheme, count);
            fn verify_each(count: usize) wiping 0 => $crate::batch::verify_each(scheme, count);
        }
    };
}
