//! The exports behind ECDH and batches on the papers' curves.

use fourfold::curves::Curve;
use fourfold::protocol::scheme::{Batch, Format1};

use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

pub fn shared_secret<C: Curve>(curve: &C) -> usize {
    let secret = Format1::shared_secret(curve, &Slot::Secret.array(), &Slot::Point.bytes());
    secret.map_or(0, |secret| io::output(&[&*secret]))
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
            fn verify_batch(count: usize) wiping 0 => $crate::scheme::verify_batch(curve, count);
        }
    };
}
