//! The exports behind ECDH on the papers' curves.

use fourfold::curves::Curve;
use fourfold::protocol::scheme::Format1;

use crate::io::{self, Slot};

pub fn shared_secret<C: Curve>(curve: &C) -> usize {
    let secret = Format1::shared_secret(curve, &Slot::Secret.array(), &Slot::Point.bytes());
    secret.map_or(0, |secret| io::output(&[&*secret]))
}

/// Exports these functions and those of signing and `Point`, as `ts/scheme.ts` expects them. See
/// [`export_on_curves`](crate::export_on_curves).
#[macro_export]
macro_rules! export_scheme {
    ($select:ident, $stack:expr) => {
        $crate::export_points!($select, fourfold::protocol::scheme::Format1, $stack);
        $crate::export_signing!($select, fourfold::protocol::scheme::Format1, $stack);
        $crate::export_on_curves! {
            $select, curve;
            fn shared_secret() wiping $stack => $crate::scheme::shared_secret(curve);
            fn verify_batch(count: usize) wiping 0 => $crate::batch::verify::<_, fourfold::protocol::scheme::Format1>(curve, count);
        }
    };
}
